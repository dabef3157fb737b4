//===- Call.h - One call of a function without a body ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_LIBRARY_CALL_H
#define ASSAY_ORACLES_INTERPRETER_LIBRARY_CALL_H

#include "oracles/interpreter/Machine.h"

namespace assay::interp {

struct Call {
  /// Stops the machine: the library's function has other types than these.
  LogicalResult reportSignature() const {
    return m.unsupported("the library has another signature for @" + name);
  }

  Machine &m;
  /// Without the prefix of the C interface.
  StringRef name;
  SmallVector<mlir::Type> types;
  Values arguments;
  ArrayRef<mlir::Type> resultTypes;
  /// What each result is filled with.
  Scalar result;
};

/// These give nothing if their library has no such function.
std::optional<LogicalResult> callRunnerFunction(Call &call);
std::optional<LogicalResult> callCFunction(Call &call);
std::optional<LogicalResult> callAPFloatFunction(Call &call);

/// The types of the arguments of one of the runner's functions on memrefs, for
/// when lowering has erased them. Empty for other functions.
SmallVector<mlir::Type> getRunnerArgumentTypes(StringRef name,
                                               MLIRContext *context);

/// Writes the string that ends in a zero byte at the call's only argument.
LogicalResult printString(Call &call, StringRef suffix);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_LIBRARY_CALL_H
