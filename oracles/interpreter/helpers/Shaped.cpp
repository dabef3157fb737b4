//===- Shaped.cpp ---------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/helpers/Shaped.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace assay::interp {

std::string formatShape(ArrayRef<int64_t> shape) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  llvm::interleave(shape, stream, "x");
  return shape.empty() ? "()" : text;
}

bool hasEffects(Region &body) {
  return !llvm::all_of(body.getOps(),
                       [](Operation &op) { return isMemoryEffectFree(&op); });
}

LogicalResult
forEachIndexInAnyOrder(Machine &m, Region &body, ArrayRef<int64_t> shape,
                       function_ref<LogicalResult(ArrayRef<int64_t>)> visit) {
  return hasEffects(body) ? m.runParallel(shape, visit)
                          : forEachIndex(shape, visit);
}

LogicalResult requireShape(Machine &m, const Twine &role,
                           ArrayRef<int64_t> actual,
                           ArrayRef<int64_t> expected) {
  if (actual == expected)
    return success();
  return m.reportOtherShape("has " + role + " of shape " + formatShape(actual) +
                                " where it needs " + formatShape(expected),
                            actual, expected);
}

FailureOr<Indices> getMixedInts(Machine &m, ArrayRef<int64_t> stated,
                                ValueRange dynamic) {
  // Not every verifier checks this.
  if (size_t(llvm::count_if(stated, ShapedType::isDynamic)) > dynamic.size())
    return m.unsupported("a dynamic entry that has no operand");
  Indices values(stated);
  auto next = dynamic.begin();
  for (int64_t &value : values) {
    if (!ShapedType::isDynamic(value))
      continue;
    FailureOr<int64_t> known = m.getInt(*next++);
    if (failed(known))
      return failure();
    value = *known;
  }
  return values;
}

LogicalResult requireWholeBytes(Machine &m, const MemRef &view,
                                ArrayRef<int64_t> vectorShape) {
  const ElementType &element = view.element;
  if (!m.isSource() || !element.isScalar() ||
      element.scalar.width == 8 * element.scalarBytes || vectorShape.empty() ||
      vectorShape.back() == 1)
    return success();
  return m.unsupported(llvm::formatv(
      "a vector in a buffer of {0}, whose lanes a target may pack",
      element.type));
}

static bool fitsType(ArrayRef<int64_t> shape, ShapedType type) {
  return !type.hasRank() ||
         llvm::equal(type.getShape(), shape, [](int64_t stated, int64_t size) {
           return ShapedType::isDynamic(stated) || stated == size;
         });
}

LogicalResult setDenseResult(Machine &m, Ref<Dense> value, unsigned index) {
  if (!value)
    return failure();
  auto type = cast<ShapedType>(m.getOp()->getResult(index).getType());
  if (!fitsType(value->shape, type))
    return m.reportOtherShape(
        llvm::formatv("gives the type {0} to a value of shape {1}", type,
                      formatShape(value->shape)),
        value->shape, type.getShape());
  m.setResult(index, std::move(value));
  return success();
}

LogicalResult generateResult(Machine &m, ArrayRef<int64_t> shape,
                             function_ref<Scalar(ArrayRef<int64_t>)> compute) {
  Ref<Dense> result = m.createDense(shape);
  if (!result)
    return failure();
  Indices indices(shape.size(), 0);
  for (Scalar &element : result->elements) {
    element = compute(indices);
    advance(indices, shape);
  }
  return setDenseResult(m, std::move(result));
}

/// Faults if the buffer behind a `to_tensor` no longer holds the tensor. Writes
/// to other parts of the allocation do no harm.
static LogicalResult checkSource(Machine &m, const Dense &tensor) {
  auto &source = static_cast<TensorSource &>(*tensor.provenance);
  const Buffer &buffer = *source.view->buffer;
  if (failed(m.getMemory().checkLive(*source.view)))
    return failure();
  if (source.wasOverwritten || buffer.numWrites == source.numWrites)
    return success();
  FailureOr<Ref<Dense>> contents = m.getMemory().loadAll(*source.view);
  if (failed(contents))
    return failure();
  auto isKept = [](Scalar before, Scalar now) {
    return !before.isDefined() || (now.isDefined() && now.bits == before.bits);
  };
  if (llvm::equal(tensor.elements, (*contents)->elements, isKept)) {
    source.numWrites = buffer.numWrites;
    return success();
  }
  SmallVector<Fault::Note> notes = {
      {source.toTensor->getLoc(), "the buffer became a tensor here"}};
  if (buffer.lastWrittenBy)
    notes.push_back({buffer.lastWrittenBy->getLoc(), "last written here"});
  return m.fault(FindingKind::WriteToConstant,
                 "reads a tensor whose buffer was written after 'to_tensor'",
                 notes);
}

Ref<Dense> readDense(Machine &m, Value value) {
  Dense *dense = m.expect<Dense>(m.get(value));
  if (dense && dense->provenance && failed(checkSource(m, *dense)))
    return nullptr;
  return dense;
}

/// Whether a changed tensor stays in its buffer is for the bufferization to
/// decide, so the program cannot know what the buffer holds afterwards.
static LogicalResult overwriteSource(Machine &m, const Dense &tensor) {
  auto &source = static_cast<TensorSource &>(*tensor.provenance);
  if (!source.isWritable || std::exchange(source.wasOverwritten, true))
    return success();
  Ref<Dense> unknown = m.createDense(tensor.shape, m.makeUninitialized());
  return unknown ? m.getMemory().storeAll(*source.view, *unknown) : failure();
}

Ref<Dense> takeDestination(Machine &m, Value value) {
  const Dense *dense = m.getDense(value);
  if (!dense)
    return nullptr;
  if (dense->provenance &&
      (failed(checkSource(m, *dense)) || failed(overwriteSource(m, *dense))))
    return nullptr;
  return m.makeUnique(m.take(value));
}

//===----------------------------------------------------------------------===//
// ShapedOperand
//===----------------------------------------------------------------------===//

FailureOr<ShapedOperand> ShapedOperand::forReading(Machine &m, Value value) {
  ShapedOperand operand;
  if (isa<BaseMemRefType>(value.getType()))
    operand.view = m.getMemRef(value);
  else
    operand.tensor = readDense(m, value);
  if (!operand.view && !operand.tensor)
    return failure();
  return operand;
}

FailureOr<ShapedOperand> ShapedOperand::forWriting(Machine &m, Value value) {
  if (isa<BaseMemRefType>(value.getType()))
    return forReading(m, value);
  ShapedOperand operand;
  operand.tensor = takeDestination(m, value);
  if (!operand.tensor)
    return failure();
  return operand;
}

LogicalResult ShapedOperand::finishWriting(Machine &m, unsigned resultIndex) {
  if (!tensor || resultIndex >= m.getOp()->getNumResults())
    return success();
  return setDenseResult(m, std::move(tensor), resultIndex);
}

LogicalResult
ShapedOperand::reportOutOfBounds(Machine &m, ArrayRef<int64_t> indices) const {
  return m.reportOutOfBounds("accesses element " + formatIndices(indices) +
                                 " of a tensor of shape " +
                                 formatShape(tensor->shape),
                             indices, tensor->shape);
}

//===----------------------------------------------------------------------===//
// Slice
//===----------------------------------------------------------------------===//

bool isRangeInBounds(int64_t offset, int64_t size, int64_t stride,
                     int64_t bound) {
  int64_t last = 0;
  return !llvm::MulOverflow(size - 1, stride, last) &&
         !llvm::AddOverflow(offset, last, last) &&
         isInBounds({offset, last}, {bound, bound});
}

FailureOr<OffsetsSizesAndStrides>
OffsetsSizesAndStrides::of(Machine &m, OffsetSizeAndStrideOpInterface op) {
  FailureOr<Indices> offsets, sizes, strides;
  if (failed(offsets =
                 getMixedInts(m, op.getStaticOffsets(), op.getOffsets())) ||
      failed(sizes = getMixedInts(m, op.getStaticSizes(), op.getSizes())) ||
      failed(strides = getMixedInts(m, op.getStaticStrides(), op.getStrides())))
    return failure();
  return OffsetsSizesAndStrides{*offsets, *sizes, *strides};
}

Indices OffsetsSizesAndStrides::getFarthestIndices() const {
  Indices farthest;
  for (auto [offset, size, stride] : llvm::zip(offsets, sizes, strides)) {
    int64_t last =
        addWrapping(offset, uint64_t(std::max<int64_t>(size, 1) - 1) * stride);
    farthest.push_back(std::min(offset, last) < 0 ? std::min(offset, last)
                                                  : std::max(offset, last));
  }
  return farthest;
}

FailureOr<Slice> Slice::of(Machine &m, OffsetSizeAndStrideOpInterface op,
                           ArrayRef<int64_t> shape) {
  FailureOr<OffsetsSizesAndStrides> part = OffsetsSizesAndStrides::of(m, op);
  if (failed(part))
    return failure();
  const auto &[offsets, sizes, strides] = *part;
  if (llvm::any_of(sizes, [](int64_t size) { return size < 0; }))
    return m.undefinedBehavior("has a negative size among " +
                               formatIndices(sizes));

  Slice slice;
  slice.staticSizes = op.getStaticSizes();
  slice.sizes = sizes;
  if (llvm::is_contained(sizes, 0))
    return slice;
  for (auto [offset, size, stride, bound] :
       llvm::zip(offsets, sizes, strides, shape))
    if (!isRangeInBounds(offset, size, stride, bound))
      return m.reportOutOfBounds(
          "has the slice " + formatIndices(offsets) + formatIndices(sizes) +
              formatIndices(strides) + " of a tensor of shape " +
              formatShape(shape),
          part->getFarthestIndices(), shape);
  for (auto [offset, stride, step] :
       llvm::zip(offsets, strides, getRowMajorStrides(shape))) {
    slice.start += offset * step;
    slice.steps.push_back(uint64_t(stride) * step);
  }
  return slice;
}

Indices Slice::getReducedShape(ShapedType type) const {
  ArrayRef<int64_t> wanted = type.getShape();
  Indices shape;
  for (auto [dim, stated] : llvm::enumerate(staticSizes)) {
    size_t next = shape.size();
    bool mayDrop = stated == 1 && sizes.size() - dim > wanted.size() - next;
    if (!mayDrop || (next < wanted.size() && wanted[next] == 1))
      shape.push_back(sizes[dim]);
  }
  return shape;
}

LogicalResult checkGroups(Machine &m, ArrayRef<SmallVector<int64_t, 2>> groups,
                          int64_t rank) {
  int64_t next = 0;
  auto isInTurn = [&](ArrayRef<int64_t> group) {
    return !group.empty() &&
           llvm::all_of(group, [&](int64_t dim) { return dim == next++; });
  };
  if (groups.empty() || (llvm::all_of(groups, isInTurn) && next == rank))
    return success();
  return m.unsupported("groups that do not hold each dimension in turn");
}

} // namespace assay::interp
