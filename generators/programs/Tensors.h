//===- Tensors.h - Tensor and vector operands, by need --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PROGRAMS_TENSORS_H
#define ASSAY_GENERATORS_PROGRAMS_TENSORS_H

#include "generators/programs/Buffers.h"

namespace assay {

/// An initialised tensor, of the pool or new.
Known drawTensor(ProgramBuilder &b, const ShapedNeed &need = {});
Known drawNewTensor(ProgramBuilder &b, const ShapedNeed &need = {});
/// An initialised tensor of exactly the type and shape of `need`. It is mostly
/// an updated version of `need.origin`, if that is set.
Known drawTensorLike(ProgramBuilder &b, const Facts &need);
/// A tensor.empty or an alloc_tensor, which is not pooled.
Known drawEmptyTensor(ProgramBuilder &b, mlir::RankedTensorType type,
                      ArrayRef<int64_t> shape);
/// Pools `result`, which is `destination` with some elements replaced by ones
/// within `written`.
Known addUpdatedTensor(ProgramBuilder &b, Value result,
                       const Known &destination, Interval written = {});

/// A vector of the pool, a constant or a broadcast.
Known drawVector(ProgramBuilder &b, mlir::VectorType type, Interval need = {});

} // namespace assay

#endif // ASSAY_GENERATORS_PROGRAMS_TENSORS_H
