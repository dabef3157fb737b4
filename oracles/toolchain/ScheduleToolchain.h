//===- ScheduleToolchain.h - Runs the steps that hold a schedule ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_TOOLCHAIN_SCHEDULETOOLCHAIN_H
#define ASSAY_ORACLES_TOOLCHAIN_SCHEDULETOOLCHAIN_H

#include "oracles/toolchain/Toolchain.h"

namespace assay {

/// Adds the steps of support/case/Schedule.h to a toolchain that knows only the
/// passes of mlir-opt.
std::unique_ptr<Toolchain> withSchedules(std::unique_ptr<Toolchain> stock,
                                         MLIRContext &context);

} // namespace assay

#endif // ASSAY_ORACLES_TOOLCHAIN_SCHEDULETOOLCHAIN_H
