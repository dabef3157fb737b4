//===- SourceHandlers.h - The stricter reading of a source ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Some ops are undefined on bad operands and are declared pure all the same, so
// a pass may hoist one to where it is undefined and never used. The standard
// handlers forgive that. A program that no pass has touched has no such excuse.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_SOURCEHANDLERS_H
#define ASSAY_ORACLES_INTERPRETER_SOURCEHANDLERS_H

#include "oracles/interpreter/HandlerTable.h"
#include "oracles/interpreter/Interpreter.h"

namespace assay::interp {

/// The standard handlers, but a `memref.subview` that is out of bounds faults
/// at once, not at its first access. So does a view op or `memref.dim` with an
/// operand that is poison or uninitialised.
const HandlerTable &getSourceHandlers();

/// Chooses those handlers, and lets no affine sum wrap: MLIR simplifies affine
/// expressions as if none did. Nor may a divisor be zero or negative.
inline void readAsSource(InterpreterOptions &options) {
  options.handlers = &getSourceHandlers();
  options.affineSumsWrap = false;
  options.affineFaultsWait = false;
}

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_SOURCEHANDLERS_H
