//===- Lowered.h - Values before and after lowering to LLVM ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// MLIR's "LLVM IR Target" page says what each builtin type becomes: an index an
// i64, a memref its descriptor, a vector of several dimensions an array. Each
// is a row of scalars, and two types with the same row hold the same values.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_HELPERS_LOWERED_H
#define ASSAY_ORACLES_INTERPRETER_HELPERS_LOWERED_H

#include "oracles/interpreter/Machine.h"

namespace assay::interp {

/// Whether both lists of types lower to the same row of scalars.
bool lowerAlike(mlir::TypeRange lhs, mlir::TypeRange rhs);

/// Gives `values` the types `to`, which must lower like their own.
LogicalResult convertLowered(Machine &m, mlir::TypeRange from,
                             mlir::TypeRange to,
                             SmallVectorImpl<RuntimeValue> &values);

/// The memref whose descriptor is stored at `pointer`.
FailureOr<RuntimeValue> loadDescriptor(Machine &m, Scalar pointer,
                                       mlir::BaseMemRefType type);

/// `pointer`, moved on by some bytes.
inline Scalar addBytes(Scalar pointer, uint64_t numBytes) {
  pointer.bits += numBytes;
  return pointer;
}

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_HELPERS_LOWERED_H
