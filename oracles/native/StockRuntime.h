//===- StockRuntime.h - Runs tasks on MLIR's own threads ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_NATIVE_STOCKRUNTIME_H
#define ASSAY_ORACLES_NATIVE_STOCKRUNTIME_H

#include "oracles/outcome/Outcome.h"

namespace assay::native {

/// Runs the current Run's program on MLIR's async runtime, within a
/// sandbox::Scope. That happens in a forked child, since a process cannot fork
/// once the runtime's threads have started.
Outcome runOnStockRuntime(double cpuSeconds);

} // namespace assay::native

#endif // ASSAY_ORACLES_NATIVE_STOCKRUNTIME_H
