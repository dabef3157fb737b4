//===- Attributes.h - What the handlers make of attributes ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An attribute may change what an op means, and a new MLIR may add one. So each
// is listed, and an op that has one which is not gets no verdict.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_ATTRIBUTES_H
#define ASSAY_ORACLES_INTERPRETER_ATTRIBUTES_H

#include "oracles/interpreter/HandlerTable.h"
#include "oracles/interpreter/values/RuntimeValue.h"

namespace assay::interp {

/// Sets Handler::heededAttributes for all the standard handlers.
void listHeededAttributes(HandlerTable &table);

/// Whether an attribute of this name changes nothing that a program may rely
/// on, whatever op it is on.
bool isHint(StringRef attribute);

/// Stops the machine if `op` has an attribute that its handler does not heed.
LogicalResult checkAttributes(Machine &m, Operation *op,
                              const Handler &handler);

/// Stops the machine unless each `llvm.noalias` argument of a call is the only
/// way to its buffer.
LogicalResult checkNoAlias(Machine &m, Operation *function,
                           ArrayRef<RuntimeValue> arguments);

/// Stops the machine unless the data layout around `function` is ours: little
/// endian, with 64 bits to an index and to a pointer.
LogicalResult checkDataLayout(Machine &m, Operation *function);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_ATTRIBUTES_H
