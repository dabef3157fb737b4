//===- RunnerLibrary.h - Functions that have no body ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_RUNNERLIBRARY_H
#define ASSAY_ORACLES_INTERPRETER_RUNNERLIBRARY_H

#include "oracles/interpreter/Machine.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace assay::interp {

/// Runs a function of MLIR's runner libraries. The call of any other is
/// recorded among the observations, and gives zeros. `results` may hold
/// `arguments`.
LogicalResult callExternal(Machine &m, mlir::FunctionOpInterface function,
                           ArrayRef<RuntimeValue> arguments,
                           SmallVectorImpl<RuntimeValue> &results);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_RUNNERLIBRARY_H
