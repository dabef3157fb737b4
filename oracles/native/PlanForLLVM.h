//===- PlanForLLVM.h - The passes that lead to the llvm dialect -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_NATIVE_PLANFORLLVM_H
#define ASSAY_ORACLES_NATIVE_PLANFORLLVM_H

#include "support/case/Pipeline.h"

namespace assay::native {

/// The next pass on the way to the llvm dialect, or nothing at its end.
Pipeline planLoweringToLLVM(ModuleOp module, ArrayRef<PassStep> history,
                            uint64_t route);

/// Names the op at which the road ended early, if it did.
std::optional<StringRef> findUnloweredOp(ModuleOp module);

} // namespace assay::native

#endif // ASSAY_ORACLES_NATIVE_PLANFORLLVM_H
