//===- PlanForC.h - The passes that lead to the emitc dialect -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_EMITC_PLANFORC_H
#define ASSAY_ORACLES_EMITC_PLANFORC_H

#include "oracles/lowering/OpInventory.h"
#include "support/case/Pipeline.h"

namespace assay::c {

/// The next pass on the way to the emitc dialect, or nothing at its end.
Pipeline planLoweringToC(ModuleOp module, ArrayRef<PassStep> history,
                         uint64_t route);

/// Names an op or a type that the conversions to EmitC do not take.
std::optional<std::string> findObstacle(const OpInventory &ops);

} // namespace assay::c

#endif // ASSAY_ORACLES_EMITC_PLANFORC_H
