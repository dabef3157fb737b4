//===- LinalgAggregates.cpp - Handlers of linalg's ops without a region ---===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Arithmetic.h"
#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/MathFunctions.h"
#include "oracles/interpreter/helpers/Shaped.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;

namespace assay::interp {
namespace {

/// How a packed tensor holds the elements of a plain one.
class Tiling {
public:
  /// Faults unless the two shapes fit together.
  template <typename OpTy>
  static FailureOr<Tiling> of(Machine &m, OpTy op, ArrayRef<int64_t> plainShape,
                              ArrayRef<int64_t> packedShape) {
    FailureOr<Indices> tiles =
        getMixedInts(m, op.getStaticInnerTiles(), op.getInnerTiles());
    if (failed(tiles))
      return failure();
    if (llvm::any_of(*tiles, [](int64_t size) { return size <= 0; }))
      return m.undefinedBehavior("has the tile sizes " + formatIndices(*tiles));
    Tiling tiling;
    tiling.tiles = *tiles;
    tiling.tiledDims = op.getInnerDimsPos();
    tiling.outerDims = Indices(op.getOuterDimsPerm());
    if (tiling.outerDims.empty())
      llvm::append_range(tiling.outerDims,
                         llvm::seq<int64_t>(plainShape.size()));
    Indices needed = tiling.getPackedShape(plainShape);
    // An unpack may drop whole tiles, but a pack must not add any.
    if (std::is_same_v<OpTy, linalg::UnPackOp>)
      for (auto [dim, size, present] :
           llvm::zip(tiling.outerDims, needed, packedShape))
        if (llvm::is_contained(tiling.tiledDims, dim))
          size = std::max(size, present);
    if (failed(requireShape(m, "a packed tensor", packedShape, needed)))
      return failure();
    return tiling;
  }

  /// The result lies beyond the plain tensor where the packed one is padded.
  Indices getPlainIndices(ArrayRef<int64_t> packed) const {
    Indices plain(outerDims.size());
    for (auto [dim, index] : llvm::zip(outerDims, packed))
      plain[dim] = index;
    for (auto [dim, tile, index] :
         llvm::zip(tiledDims, tiles, packed.take_back(tiles.size())))
      plain[dim] = plain[dim] * tile + index;
    return plain;
  }

private:
  Indices getPackedShape(ArrayRef<int64_t> plainShape) const {
    Indices counts(plainShape);
    for (auto [dim, tile] : llvm::zip(tiledDims, tiles))
      counts[dim] = llvm::divideCeilSigned(counts[dim], tile);
    Indices shape;
    for (int64_t dim : outerDims)
      shape.push_back(counts[dim]);
    llvm::append_range(shape, tiles);
    return shape;
  }

  Indices tiles;
  ArrayRef<int64_t> tiledDims;
  Indices outerDims;
};

} // namespace

static LogicalResult runPack(linalg::PackOp op, Machine &m) {
  Ref<Dense> source = readDense(m, op.getSource());
  Ref<Dense> dest = source ? takeDestination(m, op.getDest()) : nullptr;
  FailureOr<Tiling> tiling;
  if (!dest || failed(tiling = Tiling::of(m, op, source->shape, dest->shape)) ||
      failed(m.charge(dest->elements.size())))
    return failure();
  Value padding = op.getPaddingValue();
  if (!padding && source->elements.size() != dest->elements.size())
    return m.undefinedBehavior("has no padding value for its incomplete tiles");
  Scalar *next = dest->elements.begin();
  (void)forEachIndex(dest->shape, [&](ArrayRef<int64_t> packed) {
    Indices plain = tiling->getPlainIndices(packed);
    *next++ = isInBounds(plain, source->shape)
                  ? source->elements[source->linearize(plain)]
                  : m.getScalar(padding);
    return success();
  });
  return setDenseResult(m, std::move(dest));
}

static LogicalResult runUnpack(linalg::UnPackOp op, Machine &m) {
  Ref<Dense> source = readDense(m, op.getSource());
  Ref<Dense> dest = source ? takeDestination(m, op.getDest()) : nullptr;
  FailureOr<Tiling> tiling;
  if (!dest || failed(tiling = Tiling::of(m, op, dest->shape, source->shape)) ||
      failed(m.charge(source->elements.size())))
    return failure();
  const Scalar *next = source->elements.begin();
  (void)forEachIndex(source->shape, [&](ArrayRef<int64_t> packed) {
    Indices plain = tiling->getPlainIndices(packed);
    if (isInBounds(plain, dest->shape))
      dest->elements[dest->linearize(plain)] = *next;
    ++next;
    return success();
  });
  return setDenseResult(m, std::move(dest));
}

static void applySoftmax(Machine &m, const ScalarType &type,
                         MutableArrayRef<Scalar> row) {
  Scalar largest = row.front();
  for (Scalar element : row)
    largest = combine(m, Combiner::MaximumF, type, largest, element);
  static const MathFunction &exponential = *findMathFunction("exp");
  Scalar sum;
  for (Scalar &element : row) {
    element =
        applyMathFunction(m, exponential, type,
                          combine(m, Combiner::SubF, type, element, largest));
    sum = combine(m, Combiner::AddF, type, sum, element);
  }
  for (Scalar &element : row)
    element = combine(m, Combiner::DivF, type, element, sum);
}

static LogicalResult runSoftmax(linalg::SoftmaxOp op, Machine &m) {
  ScalarType type = ScalarType::of(op.getInput().getType());
  if (!type.isFloat() || !op.getInput().getType().hasRank() ||
      type.type != op.getOutput().getType().getElementType() ||
      type.type != op.getInput().getType().getElementType())
    return m.unsupported("a softmax of other than one float type");
  FailureOr<ShapedOperand> input, output;
  if (failed(input = ShapedOperand::forReading(m, op.getInput())) ||
      failed(output = ShapedOperand::forWriting(m, op.getOutput())) ||
      failed(requireShape(m, "an output", output->getShape(),
                          input->getShape())) ||
      failed(m.charge(countElements(input->getShape()))))
    return failure();
  if (countElements(input->getShape()) == 0)
    return output->finishWriting(m);

  size_t dim = op.getDimension();
  Indices rows(input->getShape());
  Ref<Dense> row = m.createDense(std::exchange(rows[dim], 1));
  if (!row || failed(forEachIndex(rows, [&](ArrayRef<int64_t> start) {
        Indices indices(start);
        for (Scalar &element : row->elements) {
          if (failed(input->load(m, indices, element)))
            return failure();
          ++indices[dim];
        }
        applySoftmax(m, type, row->elements);
        for (Scalar element : llvm::reverse(row->elements)) {
          --indices[dim];
          if (failed(output->store(m, indices, element)))
            return failure();
        }
        return success();
      })))
    return failure();
  return output->finishWriting(m);
}

void addLinalgAggregateHandlers(HandlerTable &table) {
  table.add(runPack);
  table.add(runSoftmax);
  table.add(runUnpack);
  for (StringRef name : {linalg::WinogradFilterTransformOp::getOperationName(),
                         linalg::WinogradInputTransformOp::getOperationName(),
                         linalg::WinogradOutputTransformOp::getOperationName()})
    table.leaveOut(name, "its documentation does not give the matrices");
}

} // namespace assay::interp
