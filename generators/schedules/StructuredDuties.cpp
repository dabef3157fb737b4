//===- StructuredDuties.cpp - When tiling and padding are legal -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/schedules/StructuredDuties.h"

#include "mlir/Analysis/SliceAnalysis.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

using namespace assay;
using namespace mlir;
using linalg::LinalgOp;

//===----------------------------------------------------------------------===//
// Loops
//===----------------------------------------------------------------------===//

bool assay::hasLoops(Operation *op) {
  auto tiling = dyn_cast<TilingInterface>(op);
  return tiling && !tiling.getLoopIteratorTypes().empty();
}

bool assay::isOnTensors(Operation *op) {
  return isa<LinalgOp>(op) && hasLoops(op) && op->getNumResults() > 0;
}

bool assay::hasDynamicShape(Operation *op) {
  return isa<LinalgOp>(op) && cast<LinalgOp>(op).hasDynamicShape();
}

static OpLoop describeDimension(Value shaped, int64_t dim) {
  auto type = cast<ShapedType>(shaped.getType());
  if (!type.isDynamicDim(dim))
    return {false, type.getDimSize(dim), true};
  FailureOr<int64_t> bound = ValueBoundsConstraintSet::computeConstantBound(
      presburger::BoundType::UB, {shaped, dim}, nullptr, /*closedUB=*/true);
  return {false, bound};
}

static SmallVector<OpLoop> describeShape(Value shaped) {
  SmallVector<OpLoop> loops;
  for (int64_t dim = 0; dim < cast<ShapedType>(shaped.getType()).getRank();
       ++dim)
    loops.push_back(describeDimension(shaped, dim));
  return loops;
}

static OpLoop describeLoop(LinalgOp op, unsigned loop) {
  SmallVector<std::pair<Value, unsigned>> dimensions;
  op.mapIterationSpaceDimToAllOperandDims(loop, dimensions);
  OpLoop best;
  for (auto [operand, dim] : dimensions)
    if (OpLoop found = describeDimension(operand, dim);
        found.isStatic || (!best.bound && found.bound))
      best = found;
  best.isReduction =
      op.getIteratorTypesArray()[loop] == utils::IteratorType::reduction;
  return best;
}

SmallVector<OpLoop> assay::getLoops(Operation *op) {
  SmallVector<OpLoop> loops;
  if (auto structured = dyn_cast<LinalgOp>(op)) {
    for (unsigned loop = 0; loop < structured.getNumLoops(); ++loop)
      loops.push_back(describeLoop(structured, loop));
  } else if (auto tileable = dyn_cast<TilingInterface>(op)) {
    // The loops of the other ops run over their results' leading dimensions.
    SmallVector<utils::IteratorType> kinds = tileable.getLoopIteratorTypes();
    if (op->getNumResults() == 1 &&
        isa<RankedTensorType>(op->getResultTypes()[0]))
      loops = describeShape(op->getResult(0));
    loops.resize(kinds.size());
    for (auto [loop, kind] : llvm::zip(loops, kinds))
      loop.isReduction = kind == utils::IteratorType::reduction;
  }
  return loops;
}

SmallVector<OpLoop> assay::getVectorizedLoops(Operation *op) {
  if (isa<tensor::InsertSliceOp, linalg::UnPackOp>(op))
    return describeShape(op->getOperand(0));
  if (isa<linalg::PackOp>(op))
    return describeShape(op->getOperand(1));
  return getLoops(op);
}

/// The numbers of an attribute, in either spelling of an array.
static SmallVector<int64_t> getNumbers(Operation *op, StringRef name) {
  if (auto dense = op->getAttrOfType<DenseI64ArrayAttr>(name))
    return SmallVector<int64_t>(dense.asArrayRef());
  if (auto list = op->getAttrOfType<ArrayAttr>(name))
    return extractFromIntegerArrayAttr<int64_t>(list);
  return {};
}

static bool tilesReduction(const TransformUse &use) {
  SmallVector<int64_t> sizes;
  for (StringRef name :
       {"static_tile_sizes", "static_num_threads", "static_sizes"})
    if (sizes.empty())
      sizes = getNumbers(use.transform, name);
  // One handle may stand for all sizes.
  bool areUnknown = sizes.empty() && use.transform->getNumOperands() > 1;
  for (auto [index, loop] : llvm::enumerate(getLoops(use.target)))
    if (loop.isReduction &&
        (areUnknown || (index < sizes.size() && sizes[index])))
      return true;
  return false;
}

Violation assay::findParallelReduction(const TransformUse &use) {
  if (!tilesReduction(use))
    return std::nullopt;
  return "a reduction loop is spread over parallel iterations";
}

Violation assay::findTiledSoftmax(const TransformUse &use) {
  if (!isa<linalg::SoftmaxOp>(use.target) || !tilesReduction(use))
    return std::nullopt;
  return "a softmax is tiled along the dimension that it normalizes";
}

Violation assay::findFusionAlongReduction(const TransformUse &use) {
  if (!tilesReduction(use))
    return std::nullopt;
  return "a reduction loop is tiled, and nothing says who must keep the "
         "producer of its accumulator out of that loop";
}

Violation assay::findShortVectorSize(const TransformUse &use) {
  SmallVector<int64_t> sizes = getNumbers(use.transform, "static_vector_sizes");
  bool assumesEqual =
      use.transform->hasAttr("assume_dynamic_dims_match_vec_sizes");
  for (auto [loop, size] : llvm::zip(getVectorizedLoops(use.target), sizes)) {
    if (assumesEqual && !loop.isStatic)
      return "only the author can know that dynamic sizes match the vector "
             "sizes";
    if (!loop.bound || *loop.bound > size)
      return "a loop may be longer than its vector size";
  }
  return std::nullopt;
}

//===----------------------------------------------------------------------===//
// Reductions
//===----------------------------------------------------------------------===//

namespace {
/// One output that is `combiner(output, term)`.
struct Reduction {
  Value term;
  /// Null unless the combiner is commutative and associative.
  TypedAttr neutral;
};
} // namespace

static Reduction matchOutput(LinalgOp op, unsigned output) {
  SmallVector<Operation *, 4> combiners;
  Value term = matchReduction(op.getRegionOutputArgs(), output, combiners);
  if (!term || combiners.size() != 1)
    return {};
  ScopedDiagnosticHandler silence(op.getContext(), [](Diagnostic &) {});
  return {term, arith::getNeutralElement(combiners.front()).value_or(nullptr)};
}

TypedAttr assay::getNeutralElement(Operation *op) {
  auto structured = dyn_cast<LinalgOp>(op);
  return structured && structured.getNumDpsInits() > 0
             ? matchOutput(structured, 0).neutral
             : nullptr;
}

Violation assay::findReorderedReduction(const TransformUse &use) {
  auto op = dyn_cast<LinalgOp>(use.target);
  if (!op || op.getNumReductionLoops() < 2)
    return std::nullopt;
  for (int64_t output = 0; output < op.getNumDpsInits(); ++output)
    if (!matchOutput(op, output).neutral)
      return "the op's body may depend on the order of its reduction loops, "
             "and nothing says that this order is kept";
  return std::nullopt;
}

//===----------------------------------------------------------------------===//
// Padding
//===----------------------------------------------------------------------===//

static bool isZero(Attribute value) {
  return matchPattern(value, m_Zero()) || matchPattern(value, m_AnyZeroFloat());
}

/// Whether `term` is `wanted` in the iterations that padding adds to `loop`.
/// `values` has one for each operand; without any, all are zero.
static bool isPaddedTo(LinalgOp op, Value term, TypedAttr wanted, unsigned loop,
                       ArrayRef<Attribute> values) {
  if (auto argument = dyn_cast<BlockArgument>(term)) {
    if (argument.getOwner() != op.getBlock())
      return false;
    OpOperand *operand = op.getMatchingOpOperand(argument);
    if (!llvm::is_contained(op.getMatchingIndexingMap(operand).getResults(),
                            getAffineDimExpr(loop, op.getContext())))
      return false;
    if (operand->getOperandNumber() >= values.size())
      return isZero(wanted);
    Attribute value = values[operand->getOperandNumber()];
    return value == wanted || (isZero(value) && isZero(wanted));
  }
  Operation *producer = term.getDefiningOp();
  return isZero(wanted) &&
         isa<arith::MulIOp, arith::MulFOp, arith::AndIOp, arith::ExtSIOp,
             arith::ExtUIOp, arith::ExtFOp, arith::TruncIOp, arith::TruncFOp,
             arith::SIToFPOp, arith::UIToFPOp>(producer) &&
         llvm::any_of(producer->getOperands(), [&](Value factor) {
           return isPaddedTo(op, factor, wanted, loop, values);
         });
}

/// The loops that a pad or pack op may lengthen.
static SmallVector<unsigned> getPaddedLoops(const TransformUse &use) {
  Operation *op = use.transform;
  SmallVector<int64_t> sizes = getNumbers(op, "static_packed_sizes");
  bool areMultiples = !sizes.empty() || op->hasAttr("pad_to_multiple_of");
  if (sizes.empty())
    sizes = getNumbers(op, "static_padding_sizes");
  SmallVector<int64_t> named = getNumbers(op, "padding_dimensions");
  SmallVector<unsigned> padded;
  for (auto [index, loop] : llvm::enumerate(getLoops(use.target))) {
    if (!sizes.empty() && (index >= sizes.size() || sizes[index] == 0))
      continue;
    if (!sizes.empty() && areMultiples && loop.isStatic &&
        *loop.bound % sizes[index] == 0)
      continue;
    if (named.empty() || llvm::is_contained(named, int64_t(index)))
      padded.push_back(index);
  }
  return padded;
}

static bool padsReductionWrongly(const TransformUse &use,
                                 ArrayRef<Attribute> values) {
  auto op = dyn_cast<LinalgOp>(use.target);
  if (!op)
    return false;
  for (unsigned loop : getPaddedLoops(use)) {
    if (op.getIteratorTypesArray()[loop] != utils::IteratorType::reduction)
      continue;
    for (int64_t output = 0; output < op.getNumDpsInits(); ++output)
      if (auto [term, neutral] = matchOutput(op, output);
          !neutral || !isPaddedTo(op, term, neutral, loop, values))
        return true;
  }
  return false;
}

Violation assay::findHarmfulPaddingValue(const TransformUse &use) {
  auto values = use.transform->getAttrOfType<ArrayAttr>("padding_values");
  if (values && !values.empty() && padsReductionWrongly(use, values.getValue()))
    return "the padding values may not be neutral to a padded reduction";
  if (use.transform->hasAttr("use_prescribed_tensor_shapes"))
    return "only the author can know that the prescribed shapes are large "
           "enough";
  if (use.transform->hasAttr("pad_to_multiple_of"))
    return std::nullopt;
  for (auto [loop, size] :
       llvm::zip(getLoops(use.target),
                 getNumbers(use.transform, "static_padding_sizes")))
    if (size != 0 && (!loop.bound || *loop.bound > size))
      return "a loop may be longer than the size that it is padded to";
  return std::nullopt;
}

Violation assay::findUnpaddableSubscript(const TransformUse &use) {
  auto op = dyn_cast<LinalgOp>(use.target);
  if (op && !op.hasOnlyProjectedPermutations() &&
      !isa<linalg::ConvolutionOpInterface>(use.target))
    return "the op supports only projected permutations and convolutions";
  return findHarmfulPaddingValue(use);
}

Violation assay::findHarmfulZeroPadding(const TransformUse &use) {
  auto values = use.transform->getAttrOfType<ArrayAttr>("padding_values");
  if ((!values || values.empty()) && padsReductionWrongly(use, {}))
    return "a reduction is padded with zeros, and nothing says who must check "
           "that they are neutral";
  auto op = dyn_cast<LinalgOp>(use.target);
  if (op && !getPaddedLoops(use).empty() &&
      llvm::any_of(op.getBlock()->without_terminator(), [](Operation &inner) {
        return !isPure(&inner) ||
               isa<tensor::ExtractOp, arith::RemSIOp, arith::RemUIOp>(inner);
      }))
    return "the added iterations run the op's body, and nothing says who must "
           "check that this is safe";
  return std::nullopt;
}
