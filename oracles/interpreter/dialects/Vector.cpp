//===- Vector.cpp - Handlers that build and rearrange vectors -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/helpers/Shaped.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace assay::interp {

/// The lanes of a vector, or a scalar as one lane. Unlike a tensor, a vector is
/// never poison as a whole.
static ArrayRef<Scalar> getLanes(Machine &m, Value value) {
  return getScalars(m.get(value));
}

static const Dense &getVector(Machine &m, Value value) {
  return *m.get(value).getAs<Dense>();
}

/// Sets a result, a vector or a scalar, from the position of each lane.
static LogicalResult setLanes(Machine &m, function_ref<Scalar(size_t)> compute,
                              unsigned index = 0) {
  auto type = dyn_cast<VectorType>(m.getOp()->getResult(index).getType());
  if (!type) {
    m.setResult(index, compute(0));
    return success();
  }
  Ref<Dense> result = m.createDense(type.getShape());
  if (!result)
    return failure();
  for (auto [position, lane] : llvm::enumerate(result->elements))
    lane = compute(position);
  m.setResult(index, std::move(result));
  return success();
}

static LogicalResult poisonResult(Machine &m) {
  return setLanes(m, [poison = m.makePoison()](size_t) { return poison; });
}

static Indices getIntegers(ArrayAttr array) {
  Indices integers;
  for (auto element : array.getAsRange<IntegerAttr>())
    integers.push_back(element.getInt());
  return integers;
}

static LogicalResult runStep(vector::StepOp, Machine &m) {
  return setLanes(m, [](size_t lane) { return Scalar::ofInt(lane); });
}

static LogicalResult runFromElements(vector::FromElementsOp, Machine &m) {
  return setLanes(m, [&](size_t lane) { return m.operand(lane).scalar; });
}

static LogicalResult runToElements(vector::ToElementsOp op, Machine &m) {
  for (auto [index, lane] : llvm::enumerate(getLanes(m, op.getSource())))
    m.setResult(index, lane);
  return success();
}

static LogicalResult runBroadcast(vector::BroadcastOp op, Machine &m) {
  ArrayRef<Scalar> source = getLanes(m, op.getSource());
  auto type = dyn_cast<VectorType>(op.getSourceType());
  ArrayRef<int64_t> shape = type ? type.getShape() : ArrayRef<int64_t>();
  return generateResult(
      m, op.getType().getShape(), [&](ArrayRef<int64_t> indices) {
        int64_t position = 0;
        for (auto [index, size] :
             llvm::zip(indices.take_back(shape.size()), shape))
          position = position * size + (size == 1 ? 0 : index);
        return source[position];
      });
}

/// The first lane at the position of an extract or an insert, or nothing if the
/// position is poison or out of bounds.
template <typename OpTy>
static std::optional<int64_t>
findFirstLane(Machine &m, OpTy op, ArrayRef<int64_t> shape, Scalar &doubt) {
  ArrayRef<int64_t> position = op.getStaticPosition();
  auto dynamic = op.getDynamicPosition().begin();
  int64_t first = 0;
  for (auto [dim, size] : llvm::enumerate(shape)) {
    int64_t index = dim < position.size() ? position[dim] : 0;
    // Without an operand, the mark of a dynamic index is just out of bounds.
    if (ShapedType::isDynamic(index) &&
        dynamic != op.getDynamicPosition().end()) {
      Scalar value = m.getScalar(*dynamic++);
      doubt.inherit(value);
      index = value.getSigned();
    }
    if (!doubt.isDefined() || !isInBounds(index, size))
      return std::nullopt;
    first = first * size + index;
  }
  return first;
}

static LogicalResult runExtract(vector::ExtractOp op, Machine &m) {
  const Dense &source = getVector(m, op.getSource());
  Scalar doubt;
  std::optional<int64_t> first = findFirstLane(m, op, source.shape, doubt);
  if (!first)
    return poisonResult(m);
  return setLanes(m, [&](size_t lane) {
    Scalar result = source.elements[*first + lane];
    result.inherit(doubt);
    return result;
  });
}

static LogicalResult runInsert(vector::InsertOp op, Machine &m) {
  // The verifier compares only the ranks.
  if (auto stored = dyn_cast<VectorType>(op.getValueToStoreType());
      stored && failed(requireShape(m, "a value", stored.getShape(),
                                    op.getDestVectorType().getShape().take_back(
                                        stored.getRank()))))
    return failure();
  Scalar doubt;
  std::optional<int64_t> first =
      findFirstLane(m, op, op.getDestVectorType().getShape(), doubt);
  if (!first)
    return poisonResult(m);
  SmallVector<Scalar> lanes(getLanes(m, op.getValueToStore()));
  Ref<Dense> result = takeDestination(m, op.getDest());
  if (!result || failed(m.charge(lanes.size())))
    return failure();
  llvm::copy(lanes, result->elements.begin() + *first);
  if (!doubt.isPlain())
    for (Scalar &lane : result->elements)
      lane.inherit(doubt);
  m.setResult(0, std::move(result));
  return success();
}

static LogicalResult runExtractStridedSlice(vector::ExtractStridedSliceOp op,
                                            Machine &m) {
  const Dense &source = getVector(m, op.getSource());
  Indices offsets = getIntegers(op.getOffsets());
  return generateResult(
      m, op.getType().getShape(), [&](ArrayRef<int64_t> inner) {
        Indices indices(inner);
        for (auto [index, offset] : llvm::zip(indices, offsets))
          index += offset;
        return source.elements[source.linearize(indices)];
      });
}

static LogicalResult runInsertStridedSlice(vector::InsertStridedSliceOp op,
                                           Machine &m) {
  Ref<Dense> source = readDense(m, op.getValueToStore());
  Ref<Dense> result = takeDestination(m, op.getDest());
  if (!result || failed(m.charge(source->elements.size())))
    return failure();
  Indices offsets = getIntegers(op.getOffsets());
  const Scalar *next = source->elements.begin();
  (void)forEachIndex(source->shape, [&](ArrayRef<int64_t> inner) {
    Indices indices = offsets;
    for (auto [index, step] :
         llvm::zip(llvm::reverse(indices), llvm::reverse(inner)))
      index += step;
    result->elements[result->linearize(indices)] = *next++;
    return success();
  });
  m.setResult(0, std::move(result));
  return success();
}

static LogicalResult runShuffle(vector::ShuffleOp op, Machine &m) {
  ArrayRef<Scalar> first = getLanes(m, op.getV1());
  ArrayRef<Scalar> second = getLanes(m, op.getV2());
  ArrayRef<int64_t> rows = op.getMask();
  size_t rowSize = op.getResultVectorType().getNumElements() / rows.size();
  return setLanes(m, [&](size_t lane) {
    int64_t row = rows[lane / rowSize];
    if (row < 0)
      return m.makePoison();
    size_t position = row * rowSize + lane % rowSize;
    return position < first.size() ? first[position]
                                   : second[position - first.size()];
  });
}

static LogicalResult runInterleave(vector::InterleaveOp op, Machine &m) {
  ArrayRef<Scalar> sources[] = {getLanes(m, op.getLhs()),
                                getLanes(m, op.getRhs())};
  return setLanes(m, [&](size_t lane) { return sources[lane % 2][lane / 2]; });
}

static LogicalResult runDeinterleave(vector::DeinterleaveOp op, Machine &m) {
  ArrayRef<Scalar> source = getLanes(m, op.getSource());
  for (unsigned parity : {0, 1})
    if (failed(setLanes(
            m, [&](size_t lane) { return source[2 * lane + parity]; }, parity)))
      return failure();
  return success();
}

static LogicalResult runTranspose(vector::TransposeOp op, Machine &m) {
  const Dense &source = getVector(m, op.getVector());
  ArrayRef<int64_t> permutation = op.getPermutation();
  Indices from(source.getRank());
  return generateResult(
      m, op.getType().getShape(), [&](ArrayRef<int64_t> indices) {
        for (auto [dim, index] : llvm::zip(permutation, indices))
          from[dim] = index;
        return source.elements[source.linearize(from)];
      });
}

static LogicalResult runShapeCast(vector::ShapeCastOp op, Machine &m) {
  Ref<Dense> result = takeDestination(m, op.getSource());
  if (result)
    result->shape = Indices(op.getType().getShape());
  return setDenseResult(m, std::move(result));
}

/// Lanes lie side by side, the first in the lowest bits.
static LogicalResult runBitCast(vector::BitCastOp op, Machine &m) {
  ArrayRef<Scalar> source = getLanes(m, op.getSource());
  uint64_t from = ScalarType::of(op.getSourceVectorType()).width;
  uint64_t to = ScalarType::of(op.getResultVectorType()).width;
  if (source.size() * from != op.getResultVectorType().getNumElements() * to)
    return m.unsupported("a bitcast under a data layout of its own");
  return setLanes(m, [&](size_t lane) {
    APInt bits(to, 0);
    Scalar doubt;
    for (uint64_t done = 0; done < to;) {
      uint64_t bit = lane * to + done;
      uint64_t count = std::min(to - done, from - bit % from);
      Scalar part = source[bit / from];
      bits.insertBits(part.toAPInt(from).extractBits(count, bit % from), done);
      doubt.inherit(part);
      done += count;
    }
    Scalar result = m.makeScalar(bits);
    result.inherit(doubt);
    if (!result.isDefined())
      result.bits = 0;
    return result;
  });
}

/// The lanes that `vector.scalable.extract` or `insert` moves must exist.
static LogicalResult checkPart(Machine &m, uint64_t first, uint64_t count,
                               uint64_t length) {
  if (first <= length && count <= length - first)
    return success();
  return m.fault(FindingKind::OutOfBounds,
                 "has " + Twine(count) + " lanes from lane " + Twine(first) +
                     " of " + Twine(length));
}

static LogicalResult runScalableExtract(vector::ScalableExtractOp op,
                                        Machine &m) {
  ArrayRef<Scalar> whole = getLanes(m, op.getSource());
  if (failed(
          checkPart(m, op.getPos(), countScalars(op.getType()), whole.size())))
    return failure();
  return m.setResult(m.makeValue(op.getType(), whole.drop_front(op.getPos())));
}

static LogicalResult runScalableInsert(vector::ScalableInsertOp op,
                                       Machine &m) {
  ArrayRef<Scalar> part = getLanes(m, op.getValueToStore());
  ArrayRef<Scalar> whole = getLanes(m, op.getDest());
  uint64_t first = op.getPos();
  if (failed(checkPart(m, first, part.size(), whole.size())))
    return failure();
  return setLanes(m, [&](size_t lane) {
    return lane - first < part.size() ? part[lane - first] : whole[lane];
  });
}

void addVectorHandlers(HandlerTable &table) {
  table.add(runBitCast);
  table.add(runBroadcast);
  table.add(runDeinterleave);
  table.add(runExtract);
  table.add(runExtractStridedSlice);
  table.add(runFromElements);
  table.add(runInsert);
  table.add(runInsertStridedSlice);
  table.add(runInterleave);
  table.add(runShapeCast);
  table.add(runShuffle);
  table.add(runStep);
  table.add(runToElements);
  table.add(runTranspose);
  table.add(runScalableExtract);
  table.add(runScalableInsert);
  table.addShared<vector::VectorScaleOp>(always([](Machine &m) {
    return m.setResult(RuntimeValue(Scalar{m.getOptions().vscale}));
  }));
}

} // namespace assay::interp
