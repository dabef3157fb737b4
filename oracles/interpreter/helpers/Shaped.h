//===- Shaped.h - What tensors, vectors and buffers share -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_HELPERS_SHAPED_H
#define ASSAY_ORACLES_INTERPRETER_HELPERS_SHAPED_H

#include "oracles/interpreter/Machine.h"

namespace assay::interp {

/// Calls `visit` with each index of `shape`, in row-major order, until it
/// fails.
template <typename Visit>
LogicalResult forEachIndex(ArrayRef<int64_t> shape, Visit visit) {
  if (llvm::is_contained(shape, 0))
    return success();
  Indices indices(shape.size(), 0);
  do {
    if (failed(visit(ArrayRef<int64_t>(indices))))
      return failure();
  } while (advance(indices, shape));
  return success();
}

/// Addresses wrap, as index arithmetic does.
inline int64_t addWrapping(int64_t lhs, int64_t rhs) {
  return int64_t(uint64_t(lhs) + uint64_t(rhs));
}

/// Like forEachIndex, for an op that runs `body` at each index and promises no
/// order. If the body has effects, they are checked as a parallel loop's are.
LogicalResult
forEachIndexInAnyOrder(Machine &m, mlir::Region &body, ArrayRef<int64_t> shape,
                       function_ref<LogicalResult(ArrayRef<int64_t>)> visit);
bool hasEffects(mlir::Region &body);

/// Prints as "2x3", for messages.
std::string formatShape(ArrayRef<int64_t> shape);

/// Faults unless the two shapes are equal. `role` is what has the first.
LogicalResult requireShape(Machine &m, const Twine &role,
                           ArrayRef<int64_t> actual,
                           ArrayRef<int64_t> expected);

/// `stated`, with the next of `dynamic` in place of each number that is left
/// open: how ops give their sizes, offsets and strides.
FailureOr<Indices> getMixedInts(Machine &m, ArrayRef<int64_t> stated,
                                mlir::ValueRange dynamic);

/// The verifiers of reshapes do not check that groups hold each of the `rank`
/// expanded dimensions in turn.
LogicalResult checkGroups(Machine &m, ArrayRef<SmallVector<int64_t, 2>> groups,
                          int64_t rank);

/// Whether the `size` indices from `offset` on, which are at least one, lie
/// between zero and `bound`.
bool isRangeInBounds(int64_t offset, int64_t size, int64_t stride,
                     int64_t bound);

/// A target packs the lanes of a vector such as `vector<8xi1>`, but not the
/// elements of a memref. MLIR does not say what an access of the one to the
/// other means, so a source that has one gets no verdict.
LogicalResult requireWholeBytes(Machine &m, const MemRef &view,
                                ArrayRef<int64_t> vectorShape);

/// Sets a result, which must fit its type. A null `value` passes a failure on.
LogicalResult setDenseResult(Machine &m, Ref<Dense> value, unsigned index = 0);

/// Sets the op's result to a new value, of which `compute` gives each element.
LogicalResult generateResult(Machine &m, ArrayRef<int64_t> shape,
                             function_ref<Scalar(ArrayRef<int64_t>)> compute);

/// A tensor or a vector whose elements the op reads. Null on failure.
Ref<Dense> readDense(Machine &m, mlir::Value value);
/// The op's destination, for it to change and return. Read all other operands
/// first. Null on failure.
Ref<Dense> takeDestination(Machine &m, mlir::Value value);

/// The provenance of a tensor that `bufferization.to_tensor` made. Such a
/// tensor is a copy here, but will be the buffer itself once it is bufferized,
/// so the two must not come to differ while it is still read.
struct TensorSource : Object {
  Ref<const MemRef> view;
  Operation *toTensor = nullptr;
  /// The buffer's write count when the two were last known to agree.
  uint64_t numWrites = 0;
  /// Whether an op that changes the tensor may do so in the buffer.
  bool isWritable = false;
  /// Whether one has, which left the buffer's contents open.
  bool wasOverwritten = false;
};

/// An operand of an op that takes tensors and memrefs alike.
class ShapedOperand {
public:
  static FailureOr<ShapedOperand> forReading(Machine &m, mlir::Value value);
  /// Like takeDestination, if it is a tensor.
  static FailureOr<ShapedOperand> forWriting(Machine &m, mlir::Value value);

  ArrayRef<int64_t> getShape() const {
    return tensor ? ArrayRef<int64_t>(tensor->shape) : view->sizes;
  }
  /// Null for a tensor.
  const MemRef *getView() const { return view.get(); }

  LogicalResult load(Machine &m, ArrayRef<int64_t> indices, Scalar &result,
                     int64_t lane = 0) const {
    if (view)
      return m.getMemory().load(*view, indices, result, lane);
    const Scalar *element = locate(m, indices);
    if (element)
      result = *element;
    return success(element);
  }
  LogicalResult store(Machine &m, ArrayRef<int64_t> indices, Scalar value,
                      int64_t lane = 0) {
    if (view)
      return m.getMemory().store(*view, indices, value, lane);
    Scalar *element = locate(m, indices);
    if (element)
      *element = value;
    return success(element);
  }

  /// Makes a tensor the op's result. A memref has been changed in place.
  LogicalResult finishWriting(Machine &m, unsigned resultIndex = 0);

private:
  /// An element of the tensor; null, after a fault, if there is none.
  Scalar *locate(Machine &m, ArrayRef<int64_t> indices) const {
    uint64_t position = 0;
    for (size_t dim = 0; dim < indices.size(); ++dim) {
      uint64_t size = tensor->shape[dim];
      if (LLVM_UNLIKELY(uint64_t(indices[dim]) >= size)) {
        (void)reportOutOfBounds(m, indices);
        return nullptr;
      }
      position = position * size + indices[dim];
    }
    return &tensor->elements[position];
  }
  LogicalResult reportOutOfBounds(Machine &m, ArrayRef<int64_t> indices) const;

  Ref<Dense> tensor;
  Ref<const MemRef> view;
};

/// The operands of an op that takes a part of a tensor or of a memref.
struct OffsetsSizesAndStrides {
  static FailureOr<OffsetsSizesAndStrides>
  of(Machine &m, mlir::OffsetSizeAndStrideOpInterface op);

  /// In each dimension the greatest index, or the least if that is negative.
  Indices getFarthestIndices() const;

  Indices offsets, sizes, strides;
};

/// The elements of a tensor that an op's offsets, sizes and strides select.
class Slice {
public:
  /// Faults unless the slice lies within `shape`.
  static FailureOr<Slice> of(Machine &m,
                             mlir::OffsetSizeAndStrideOpInterface op,
                             ArrayRef<int64_t> shape);

  /// The sizes, less the unit dimensions that `type` leaves out.
  Indices getReducedShape(mlir::ShapedType type) const;

  /// Calls `visit` with the position of each element in the whole, in order.
  template <typename Visit>
  LogicalResult forEachPosition(Visit visit) const {
    return forEachIndex(sizes, [&](ArrayRef<int64_t> indices) {
      uint64_t position = start;
      for (size_t dim = 0; dim < indices.size(); ++dim)
        position += indices[dim] * steps[dim];
      return visit(position);
    });
  }

private:
  ArrayRef<int64_t> staticSizes;
  Indices sizes;
  uint64_t start = 0;
  SmallVector<uint64_t, 4> steps;
};

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_HELPERS_SHAPED_H
