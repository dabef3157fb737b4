//===- Functions.h - Functions made for a call ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A function is generated at its first call, so its parameters inherit the
// facts of the arguments, and its body obeys the caller's rules of access.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PROGRAMS_FUNCTIONS_H
#define ASSAY_GENERATORS_PROGRAMS_FUNCTIONS_H

#include "generators/programs/ProgramBuilder.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace assay {

/// Creates a function without parameters or results, and with an empty block.
mlir::func::FuncOp createFunction(ProgramBuilder &b, StringRef stem);

/// Values of the pool to pass to a new function, some perhaps twice.
SmallVector<Known, 4> drawArguments(ProgramBuilder &b);
/// Makes each a parameter of the function whose scope is the current one.
void addParameters(ProgramBuilder &b, ArrayRef<Known> arguments);

/// Calls a new function, which `emitBody` fills with what `allowed` allows.
void emitCallOfNewFunction(ProgramBuilder &b, FeatureSet allowed,
                           function_ref<void()> emitBody);

} // namespace assay

#endif // ASSAY_GENERATORS_PROGRAMS_FUNCTIONS_H
