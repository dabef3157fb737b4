//===- Tensor.cpp - Handlers of the tensor dialect ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/helpers/Shaped.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/DenseSet.h"

using namespace mlir;

namespace assay::interp {

//===----------------------------------------------------------------------===//
// Making tensors
//===----------------------------------------------------------------------===//

static LogicalResult fillResult(Machine &m, ShapedType type,
                                ValueRange dynamicSizes, Scalar fill) {
  FailureOr<Indices> shape = getMixedInts(m, type.getShape(), dynamicSizes);
  if (failed(shape))
    return failure();
  return setDenseResult(m, m.createDense(*shape, fill));
}

static LogicalResult runEmpty(tensor::EmptyOp op, Machine &m) {
  return fillResult(m, op.getType(), op.getDynamicSizes(),
                    m.makeUninitialized());
}

static LogicalResult runSplat(tensor::SplatOp op, Machine &m) {
  return fillResult(m, op.getType(), op.getDynamicSizes(),
                    m.getScalar(op.getInput()));
}

static LogicalResult runFromElements(tensor::FromElementsOp op, Machine &m) {
  unsigned next = 0;
  return generateResult(m, op.getType().getShape(), [&](ArrayRef<int64_t>) {
    return m.operand(next++).scalar;
  });
}

static LogicalResult computeElement(Machine &m, Region &body,
                                    ArrayRef<int64_t> indices, Scalar &result) {
  Values values;
  for (int64_t index : indices)
    values.push_back(Scalar::ofInt(index));
  if (failed(m.runRegion(body, values, values)))
    return failure();
  result = values.front().scalar;
  return success();
}

static LogicalResult runGenerate(tensor::GenerateOp op, Machine &m) {
  FailureOr<Indices> shape =
      getMixedInts(m, op.getType().getShape(), op.getDynamicExtents());
  Ref<Dense> result = failed(shape) ? nullptr : m.createDense(*shape);
  if (!result)
    return failure();
  if (failed(forEachIndexInAnyOrder(
          m, op.getBody(), *shape, [&](ArrayRef<int64_t> indices) {
            return computeElement(m, op.getBody(), indices,
                                  result->elements[result->linearize(indices)]);
          })))
    return failure();
  return setDenseResult(m, std::move(result));
}

static LogicalResult runPad(tensor::PadOp op, Machine &m) {
  Ref<Dense> source = readDense(m, op.getSource());
  FailureOr<Indices> low, high;
  if (!source ||
      failed(low = getMixedInts(m, op.getStaticLow(), op.getLow())) ||
      failed(high = getMixedInts(m, op.getStaticHigh(), op.getHigh())))
    return failure();
  Indices shape = source->shape;
  for (auto [size, before, after] : llvm::zip(shape, *low, *high))
    if (before < 0 || after < 0 || llvm::AddOverflow(size, before, size) ||
        llvm::AddOverflow(size, after, size))
      return m.undefinedBehavior("pads by " + formatIndices(*low) + " and " +
                                 formatIndices(*high));
  Ref<Dense> result = m.createDense(shape);
  if (!result)
    return failure();
  Indices inner(shape.size());
  if (failed(forEachIndexInAnyOrder(
          m, op.getRegion(), shape, [&](ArrayRef<int64_t> indices) {
            Scalar &element = result->elements[result->linearize(indices)];
            for (size_t dim = 0; dim < inner.size(); ++dim)
              inner[dim] = indices[dim] - (*low)[dim];
            if (!isInBounds(inner, source->shape))
              return computeElement(m, op.getRegion(), indices, element);
            element = source->elements[source->linearize(inner)];
            return success();
          })))
    return failure();
  return setDenseResult(m, std::move(result));
}

static LogicalResult runConcat(tensor::ConcatOp op, Machine &m) {
  SmallVector<Ref<Dense>> inputs;
  size_t dim = op.getDim();
  int64_t total = 0;
  for (Value value : op.getInputs()) {
    Ref<Dense> input = inputs.emplace_back(readDense(m, value));
    if (!input)
      return failure();
    Indices expected = inputs.front()->shape;
    expected[dim] = input->shape[dim];
    if (failed(requireShape(m, "an input", input->shape, expected)))
      return failure();
    if (llvm::AddOverflow(total, input->shape[dim], total))
      return m.undefinedBehavior("has a size that overflows");
  }
  Indices shape = inputs.front()->shape;
  shape[dim] = total;
  return generateResult(m, shape, [&](ArrayRef<int64_t> indices) {
    Indices inner(indices);
    const Ref<Dense> *input = inputs.begin();
    for (; inner[dim] >= (*input)->shape[dim]; ++input)
      inner[dim] -= (*input)->shape[dim];
    return (*input)->elements[(*input)->linearize(inner)];
  });
}

//===----------------------------------------------------------------------===//
// Shapes
//===----------------------------------------------------------------------===//

static LogicalResult runRank(tensor::RankOp op, Machine &m) {
  const Dense *source = m.getDense(op.getTensor());
  if (!source)
    return failure();
  m.setResult(0, Scalar::ofInt(source->getRank()));
  return success();
}

static LogicalResult runDim(tensor::DimOp op, Machine &m) {
  const Dense *source = m.getDense(op.getSource());
  FailureOr<int64_t> dim;
  if (!source || failed(dim = m.getInt(op.getIndex())))
    return failure();
  if (!isInBounds(*dim, source->getRank()))
    return m.undefinedBehavior("asks for dimension " + Twine(*dim) +
                               " of a tensor of rank " +
                               Twine(source->getRank()));
  m.setResult(0, Scalar::ofInt(source->shape[*dim]));
  return success();
}

static LogicalResult runCast(tensor::CastOp op, Machine &m) {
  return setDenseResult(m, m.expect<Dense>(m.take(op.getSource())));
}

/// The op's first operand, for it to turn into its result.
static Ref<Dense> takeSource(Machine &m) {
  if (!readDense(m, m.getOp()->getOperand(0)))
    return nullptr;
  return m.makeUnique(m.takeOperand(0));
}

static LogicalResult runBitcast(tensor::BitcastOp op, Machine &m) {
  Ref<Dense> result = takeSource(m);
  if (!result || failed(m.charge(result->elements.size())))
    return failure();
  bool keepsType = op.getSource().getType().getElementType() ==
                   op.getType().getElementType();
  for (Scalar &element : result->elements)
    if (!keepsType && element.precision != Precision::Exact)
      element.precision = Precision::Unspecified;
  return setDenseResult(m, std::move(result));
}

static LogicalResult reshapeSource(Machine &m, ArrayRef<int64_t> shape) {
  Ref<Dense> result = takeSource(m);
  if (!result)
    return failure();
  if (llvm::any_of(shape, [](int64_t size) { return size < 0; }) ||
      countElements(shape) != int64_t(result->elements.size()))
    return m.reportOtherShape("reshapes " + formatShape(result->shape) +
                                  " to " + formatShape(shape),
                              result->shape, shape);
  result->shape.assign(shape.begin(), shape.end());
  return setDenseResult(m, std::move(result));
}

static FailureOr<Indices>
getIntegers(Machine &m, TypedValue<RankedTensorType> value, const char *role) {
  Ref<Dense> dense = readDense(m, value);
  if (!dense || failed(m.charge(dense->elements.size())))
    return failure();
  unsigned width = ScalarType::of(value.getType()).width;
  Indices integers;
  for (Scalar element : dense->elements) {
    if (failed(m.require(element, role)))
      return failure();
    integers.push_back(element.toAPInt(width).trySExtValue().value_or(-1));
  }
  return integers;
}

static LogicalResult runReshape(tensor::ReshapeOp op, Machine &m) {
  FailureOr<Indices> shape = getIntegers(m, op.getShape(), "a size");
  return failed(shape) ? failure() : reshapeSource(m, *shape);
}

static Indices collapse(ArrayRef<int64_t> shape,
                        ArrayRef<ReassociationIndices> groups) {
  Indices collapsed;
  for (const ReassociationIndices &group : groups)
    collapsed.push_back(
        countElements(shape.slice(group.front(), group.size())));
  return collapsed;
}

static LogicalResult runCollapseShape(tensor::CollapseShapeOp op, Machine &m) {
  const Dense *source = m.getDense(op.getSrc());
  if (!source || failed(checkGroups(m, op.getReassociationIndices(),
                                    source->shape.size())))
    return failure();
  return reshapeSource(m,
                       collapse(source->shape, op.getReassociationIndices()));
}

static LogicalResult runExpandShape(tensor::ExpandShapeOp op, Machine &m) {
  const Dense *source = m.getDense(op.getSrc());
  FailureOr<Indices> shape;
  if (!source || failed(shape = getMixedInts(m, op.getStaticOutputShape(),
                                             op.getOutputShape())))
    return failure();
  if (failed(checkGroups(m, op.getReassociationIndices(), shape->size())) ||
      failed(requireShape(m, "a source", source->shape,
                          collapse(*shape, op.getReassociationIndices()))))
    return failure();
  return reshapeSource(m, *shape);
}

//===----------------------------------------------------------------------===//
// Elements and slices
//===----------------------------------------------------------------------===//

static LogicalResult runExtract(tensor::ExtractOp op, Machine &m) {
  FailureOr<ShapedOperand> source =
      ShapedOperand::forReading(m, op.getTensor());
  Indices indices;
  Scalar element;
  if (failed(source) ||
      failed(m.getIndexOperands(1, op->getNumOperands() - 1, indices)) ||
      failed(source->load(m, indices, element)))
    return failure();
  m.setResult(0, element);
  return success();
}

static LogicalResult runInsert(tensor::InsertOp op, Machine &m) {
  FailureOr<ShapedOperand> dest = ShapedOperand::forWriting(m, op.getDest());
  Indices indices;
  if (failed(dest) ||
      failed(m.getIndexOperands(2, op->getNumOperands() - 2, indices)) ||
      failed(dest->store(m, indices, m.operand(0).scalar)))
    return failure();
  return dest->finishWriting(m);
}

static LogicalResult runExtractSlice(tensor::ExtractSliceOp op, Machine &m) {
  Ref<Dense> source = readDense(m, op.getSource());
  FailureOr<Slice> slice;
  if (!source || failed(slice = Slice::of(m, op, source->shape)))
    return failure();
  Ref<Dense> result = m.createDense(slice->getReducedShape(op.getType()));
  if (!result)
    return failure();
  Scalar *next = result->elements.begin();
  (void)slice->forEachPosition([&](uint64_t position) {
    *next++ = source->elements[position];
    return success();
  });
  return setDenseResult(m, std::move(result));
}

static LogicalResult runInsertSlice(tensor::InsertSliceOp op, Machine &m) {
  Ref<Dense> source = readDense(m, op.getSource());
  Ref<Dense> dest = source ? takeDestination(m, op.getDest()) : nullptr;
  FailureOr<Slice> slice;
  if (!dest || failed(slice = Slice::of(m, op, dest->shape)) ||
      failed(requireShape(m, "a source", source->shape,
                          slice->getReducedShape(op.getSourceType()))) ||
      failed(m.charge(source->elements.size())))
    return failure();
  const Scalar *next = source->elements.begin();
  (void)slice->forEachPosition([&](uint64_t position) {
    dest->elements[position] = *next++;
    return success();
  });
  return setDenseResult(m, std::move(dest));
}

//===----------------------------------------------------------------------===//
// Gather and scatter
//===----------------------------------------------------------------------===//

namespace {
/// The slices of a whole tensor that a tensor of coordinates names.
class CoordinateSlices {
public:
  static FailureOr<CoordinateSlices>
  of(Machine &m, TypedValue<RankedTensorType> indices, ArrayRef<int64_t> dims,
     ArrayRef<int64_t> wholeShape, bool mustBeUnique) {
    FailureOr<Indices> coordinates = getIntegers(m, indices, "an index");
    if (failed(coordinates))
      return failure();
    CoordinateSlices slices;
    slices.coordinates = std::move(*coordinates);
    slices.dims = dims;
    slices.batchShape = m.getDense(indices)->shape;
    slices.batchShape.pop_back();
    slices.sliceShape = Indices(wholeShape);
    for (int64_t dim : dims)
      slices.sliceShape[dim] = 1;
    llvm::DenseSet<ArrayRef<int64_t>> seen;
    for (ArrayRef<int64_t> rest = slices.coordinates;
         mustBeUnique && !rest.empty(); rest = rest.drop_front(dims.size()))
      if (!seen.insert(rest.take_front(dims.size())).second)
        return m.undefinedBehavior("is 'unique', but repeats the coordinates " +
                                   formatIndices(rest.take_front(dims.size())));
    return slices;
  }

  /// The shape of all slices together, in a tensor of the given rank.
  Indices getShape(size_t rank) const {
    bool keepsUnitDims = rank == batchShape.size() + sliceShape.size();
    Indices shape = batchShape;
    for (auto [dim, size] : llvm::enumerate(sliceShape))
      if (keepsUnitDims || !llvm::is_contained(dims, int64_t(dim)))
        shape.push_back(size);
    return shape;
  }

  /// Visits the indices in the whole of each element of each slice, in order.
  LogicalResult
  forEach(function_ref<LogicalResult(ArrayRef<int64_t>)> visit) const {
    for (ArrayRef<int64_t> rest = coordinates; !rest.empty();
         rest = rest.drop_front(dims.size()))
      if (failed(forEachIndex(sliceShape, [&](ArrayRef<int64_t> inner) {
            Indices indices(inner);
            for (auto [dim, coordinate] : llvm::zip(dims, rest))
              indices[dim] = coordinate;
            return visit(indices);
          })))
        return failure();
    return success();
  }

private:
  Indices coordinates;
  ArrayRef<int64_t> dims;
  Indices batchShape;
  Indices sliceShape;
};
} // namespace

static LogicalResult runGather(tensor::GatherOp op, Machine &m) {
  FailureOr<ShapedOperand> source =
      ShapedOperand::forReading(m, op.getSource());
  if (failed(source))
    return failure();
  FailureOr<CoordinateSlices> slices =
      CoordinateSlices::of(m, op.getIndices(), op.getGatherDims(),
                           source->getShape(), op.getUnique());
  if (failed(slices))
    return failure();
  Ref<Dense> result = m.createDense(slices->getShape(op.getType().getRank()));
  if (!result)
    return failure();
  Scalar *next = result->elements.begin();
  if (failed(slices->forEach([&](ArrayRef<int64_t> indices) {
        return source->load(m, indices, *next++);
      })))
    return failure();
  return setDenseResult(m, std::move(result));
}

static LogicalResult runScatter(tensor::ScatterOp op, Machine &m) {
  Ref<Dense> source = readDense(m, op.getSource());
  const Dense *whole = source ? m.getDense(op.getDest()) : nullptr;
  if (!whole)
    return failure();
  FailureOr<CoordinateSlices> slices = CoordinateSlices::of(
      m, op.getIndices(), op.getScatterDims(), whole->shape, op.getUnique());
  FailureOr<ShapedOperand> dest;
  if (failed(slices) ||
      failed(requireShape(m, "a source", source->shape,
                          slices->getShape(source->getRank()))) ||
      failed(m.charge(source->elements.size())) ||
      failed(dest = ShapedOperand::forWriting(m, op.getDest())))
    return failure();
  const Scalar *next = source->elements.begin();
  if (failed(slices->forEach([&](ArrayRef<int64_t> indices) {
        return dest->store(m, indices, *next++);
      })))
    return failure();
  return dest->finishWriting(m);
}

void addTensorHandlers(HandlerTable &table) {
  table.add(runBitcast);
  table.add(runCast);
  table.add(runCollapseShape);
  table.add(runConcat);
  table.add(runDim);
  table.add(runEmpty);
  table.add(runExpandShape);
  table.add(runExtract);
  table.add(runExtractSlice);
  table.add(runFromElements);
  table.add(runGather);
  table.add(runGenerate);
  table.add(runInsert);
  table.add(runInsertSlice);
  table.add(runPad);
  table.add(runRank);
  table.add(runReshape);
  table.add(runScatter);
  table.add(runSplat);
  table.addInert<tensor::YieldOp>();
}

} // namespace assay::interp
