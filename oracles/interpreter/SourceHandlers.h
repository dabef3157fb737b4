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

inline void readAsSource(InterpreterOptions &options) {
  options.isSource = true;
}

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_SOURCEHANDLERS_H
