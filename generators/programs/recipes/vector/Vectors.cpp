//===- Vectors.cpp - Recipes that make and rearrange vectors --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Scalars.h"
#include "generators/programs/Tensors.h"
#include "generators/programs/recipes/Chains.h"
#include "generators/programs/recipes/Elementwise.h"
#include "generators/programs/recipes/Shaped.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace assay;
using namespace mlir;

static constexpr int64_t maxLanes = 36;

static bool canGrow(const Known &vector) {
  return vector.getNumElements() <= maxLanes / 2;
}

/// A vector with the elements of `model`; a scalar if there is no shape.
static Known drawLike(ProgramBuilder &b, const Known &model,
                      std::optional<ArrayRef<int64_t>> shape) {
  Type type = model.getElementType();
  if (!shape)
    return drawScalar(b, type);
  if (type.isInteger(1) && !shape->empty())
    return drawMask(b, *shape);
  return drawVector(b, VectorType::get(*shape, type));
}

//===----------------------------------------------------------------------===//
// New vectors
//===----------------------------------------------------------------------===//

int64_t assay::drawLaneCount(ProgramBuilder &b) {
  if (b.choices.percent(55))
    return b.choices.pick({2, 1, 4, 3, 1});
  return std::min<int64_t>(b.style.extent, 8);
}

static Shape drawVectorShape(ProgramBuilder &b) {
  Shape shape;
  for (int rank = b.choices.pick({1, 2, 1, 2, 3}); rank > 0; --rank)
    shape.push_back(std::min(drawLaneCount(b),
                             maxLanes / ShapedType::getNumElements(shape)));
  return shape;
}

Known assay::drawMask(ProgramBuilder &b, ArrayRef<int64_t> shape) {
  auto type = VectorType::get(shape, b.ops.getI1Type());
  if (b.choices.percent(35))
    if (auto known = b.pick([&](const Known &k) { return k.type == type; }))
      return *known;
  switch (b.choices.weighted({3, 5, 2})) {
  case 0: {
    Shape sizes(shape.size(), 0);
    if (b.choices.percent(88))
      for (auto [size, extent] : llvm::zip(sizes, shape))
        size = extent - b.choices.below(extent);
    return b.add(b.create<vector::ConstantMaskOp>(type, sizes));
  }
  case 1: {
    SmallVector<Value> sizes;
    for (int64_t extent : shape)
      sizes.push_back(
          b.hasHabit("extreme masks", 15) && b.choices.percent(50)
              ? drawExtreme(b, b.ops.getIndexType()).value
          : b.choices.percent(40)
              ? drawScalar(b, b.ops.getIndexType(), {-1, extent + 1}).value
              : drawExactly(b, b.ops.getIndexType(),
                            extent - b.choices.below(extent))
                    .value);
    return b.add(b.create<vector::CreateMaskOp>(type, sizes));
  }
  default:
    return drawVector(b, type);
  }
}

static Known emitMask(ProgramBuilder &b) {
  return drawMask(b, drawVectorShape(b));
}

/// A step, or its comparison with a number near its ends.
static Known emitStep(ProgramBuilder &b) {
  int64_t count = drawLaneCount(b);
  auto type = VectorType::get(count, b.ops.getIndexType());
  Known step = b.add(b.create<vector::StepOp>(type), Interval{0, count - 1});
  if (!b.choices.percent(50))
    return step;
  Value operands[] = {
      step.value,
      drawVector(b, type, Interval::exactly(b.choices.between(-1, count + 1)))
          .value};
  if (b.choices.percent(30))
    std::swap(operands[0], operands[1]);
  auto predicate = arith::CmpIPredicate(
      b.favour("cmpi", arith::getMaxEnumValForCmpIPredicate() + 1));
  return b.add(b.create<arith::CmpIOp>(predicate, operands[0], operands[1]));
}

/// Inserts every row or lane, some of them twice, into poison or a vector.
static Known emitAssembly(ProgramBuilder &b) {
  Shape shape = drawReshaped(b, b.choices.between(2, 6));
  auto type = VectorType::get(shape, drawElementType(b));
  Known result = b.choices.percent(50)
                     ? b.describe(b.create<ub::PoisonOp>(type), {})
                     : drawVector(b, type);
  size_t depth = b.choices.between(1, shape.size());
  ArrayRef<int64_t> outer = ArrayRef(shape).take_front(depth);
  std::optional<ArrayRef<int64_t>> inner;
  if (depth < shape.size())
    inner = ArrayRef(shape).drop_front(depth);
  Shape order = drawPermutation(b, ShapedType::getNumElements(outer));
  if (b.choices.percent(30))
    order.push_back(b.choices.pick(order));
  for (int64_t position : order) {
    Value part = drawLike(b, result, inner).value;
    result.value = b.create<vector::InsertOp>(
        part, result.value, delinearize(position, computeStrides(outer)));
  }
  return b.add(result.value);
}

static Known emitPlainVector(ProgramBuilder &b) {
  Shape shape = drawVectorShape(b);
  return drawVector(b, VectorType::get(shape, drawElementType(b)));
}

static Known drawSource(ProgramBuilder &b) {
  if (!b.choices.percent(30))
    return emitPlainVector(b);
  return b.choices.pick({emitMask, emitMask, emitStep, emitAssembly})(b);
}

Known assay::drawAnyVector(ProgramBuilder &b) {
  if (b.choices.percent(80))
    if (auto known = b.pick([](const Known &k) {
          return k.isVector() && hasDimensions(k) &&
                 !k.getElementType().isInteger(1);
        }))
      return *known;
  return emitPlainVector(b);
}

Operation *assay::wrapInMask(ProgramBuilder &b, Operation *op, Value mask) {
  return vector::maskOperation(b.ops, op, mask);
}

//===----------------------------------------------------------------------===//
// Links
//===----------------------------------------------------------------------===//

static VectorType withShape(const Known &vector, ArrayRef<int64_t> shape) {
  return VectorType::get(shape, vector.getElementType());
}

static Known emitBroadcast(ProgramBuilder &b, const Known &source) {
  Shape shape = source.shape;
  if (shape.size() < 3 && b.choices.percent(75))
    shape.insert(shape.begin(), 1);
  for (int64_t &size : shape)
    if (size == 1 && b.choices.percent(60))
      size = std::clamp<int64_t>(maxLanes / ShapedType::getNumElements(shape),
                                 1, drawLaneCount(b));
  return b.add(
      b.create<vector::BroadcastOp>(withShape(source, shape), source.value),
      source.range);
}

/// A position of any depth. Only the index of a lane lowers if it is dynamic.
static SmallVector<OpFoldResult> drawPosition(ProgramBuilder &b,
                                              ArrayRef<int64_t> shape) {
  size_t depth = shape.empty() ? 0 : b.choices.between(1, shape.size());
  SmallVector<OpFoldResult> position;
  for (int64_t size : shape.take_front(depth))
    position.push_back(b.ops.getIndexAttr(b.choices.below(size)));
  if (depth > 0 && depth == shape.size() && b.choices.percent(25))
    position.back() = drawIndices(b, shape.back()).front();
  return position;
}

static Known emitExtract(ProgramBuilder &b, const Known &source) {
  return b.add(
      b.create<vector::ExtractOp>(source.value, drawPosition(b, source.shape)),
      source.range);
}

static Known emitInsert(ProgramBuilder &b, const Known &dest) {
  SmallVector<OpFoldResult> position = drawPosition(b, dest.shape);
  std::optional<ArrayRef<int64_t>> shape;
  if (position.size() < dest.shape.size())
    shape = ArrayRef(dest.shape).drop_front(position.size());
  Known part = drawLike(b, dest, shape);
  return b.add(b.create<vector::InsertOp>(part.value, dest.value, position),
               dest.range.join(part.range));
}

/// Makes `part` a row of a vector of higher rank.
static Known emitEmbed(ProgramBuilder &b, const Known &part) {
  Shape shape = part.shape;
  shape.insert(shape.begin(), b.choices.pick({2, 1}));
  Known dest = drawLike(b, part, ArrayRef(shape));
  int64_t row = b.choices.below(shape.front());
  return b.add(b.create<vector::InsertOp>(part.value, dest.value, row),
               dest.range.join(part.range));
}

static Known emitShuffle(ProgramBuilder &b, const Known &source) {
  Shape shape = source.shape;
  int64_t rows = shape.empty() ? 1 : shape.front();
  if (!shape.empty() && b.choices.percent(30))
    shape.front() = b.choices.between(1, rows + 1);
  Known operands[] = {source, drawLike(b, source, ArrayRef(shape))};
  int64_t total = rows + (shape.empty() ? 1 : shape.front());
  if (b.choices.percent(30))
    std::swap(operands[0], operands[1]);
  int64_t count = b.choices.percent(50)
                      ? b.choices.between(1, canGrow(source) ? total : rows)
                      : rows;
  // Runs and interleavings fold; other masks show whether a fold is too eager.
  size_t pattern = b.choices.below(4);
  int64_t start = b.choices.pick<int64_t>({0, rows, 1});
  Shape mask;
  for (int64_t lane = 0; lane < count; ++lane) {
    int64_t regular = pattern == 0 ? start + lane : lane / 2 + lane % 2 * rows;
    mask.push_back(pattern < 2 && !b.choices.percent(10)
                       ? regular % total
                       : b.choices.below(total));
  }
  return b.add(
      b.create<vector::ShuffleOp>(operands[0].value, operands[1].value, mask),
      operands[0].range.join(operands[1].range));
}

static Known emitTranspose(ProgramBuilder &b, const Known &source) {
  Shape order = drawPermutation(b, source.getRank());
  if (b.choices.percent(60))
    std::reverse(order.begin(), order.end());
  return b.add(b.create<vector::TransposeOp>(source.value, order),
               source.range);
}

static Known emitShapeCast(ProgramBuilder &b, const Known &source) {
  Shape shape = source.shape;
  if (b.choices.percent(50)) {
    shape = drawReshaped(b, shape);
  } else {
    llvm::erase_if(shape, [&](int64_t size) {
      return size == 1 && b.choices.percent(70);
    });
    if (shape.empty() || (shape.size() < 3 && b.choices.percent(60)))
      shape.insert(shape.begin() + b.choices.below(shape.size() + 1), 1);
  }
  return b.add(
      b.create<vector::ShapeCastOp>(withShape(source, shape), source.value),
      source.range);
}

static Known emitExtractSlice(ProgramBuilder &b, const Known &source) {
  Shape offsets, sizes;
  for (int64_t extent :
       ArrayRef(source.shape)
           .take_front(b.choices.between(1, source.getRank()))) {
    sizes.push_back(extent - b.choices.below(extent));
    offsets.push_back(b.choices.between(0, extent - sizes.back()));
  }
  return b.add(b.create<vector::ExtractStridedSliceOp>(
                   source.value, offsets, sizes, Shape(sizes.size(), 1)),
               source.range);
}

static Known emitInsertSlice(ProgramBuilder &b, const Known &source) {
  Known part = source, dest = source;
  Shape shape = source.shape;
  if (canGrow(source) && b.choices.percent(50)) {
    shape[b.choices.below(shape.size())] += 1;
    if (shape.size() < 3 && b.choices.percent(25))
      shape.insert(shape.begin(), b.choices.pick({1, 2}));
    dest = drawLike(b, source, ArrayRef(shape));
  } else {
    shape.erase(shape.begin(), shape.begin() + b.choices.below(shape.size()));
    for (int64_t &size : shape)
      size -= b.choices.below(size);
    part = drawLike(b, source, ArrayRef(shape));
  }
  Shape extents(dest.getRank() - part.getRank(), 1), offsets;
  llvm::append_range(extents, part.shape);
  for (auto [whole, extent] : llvm::zip(dest.shape, extents))
    offsets.push_back(b.choices.between(0, whole - extent));
  return b.add(b.create<vector::InsertStridedSliceOp>(
                   part.value, dest.value, offsets, Shape(part.getRank(), 1)),
               dest.range.join(part.range));
}

static Known emitInterleave(ProgramBuilder &b, const Known &source) {
  if (hasDimensions(source) && source.shape.back() % 2 == 0 &&
      b.choices.percent(50)) {
    auto op = b.create<vector::DeinterleaveOp>(source.value);
    Known halves[] = {b.add(op.getRes1(), source.range),
                      b.add(op.getRes2(), source.range)};
    return b.choices.pick(halves);
  }
  Known other = drawLike(b, source, ArrayRef(source.shape));
  return b.add(b.create<vector::InterleaveOp>(source.value, other.value),
               source.range.join(other.range));
}

static bool canBitCast(const Known &vector) {
  Type type = vector.getElementType();
  return hasDimensions(vector) && isa<IntegerType>(type) &&
         getBitWidth(type) % 8 == 0;
}

static Known emitBitCast(ProgramBuilder &b, const Known &source) {
  Shape shape = source.shape;
  int64_t width = getBitWidth(source.getElementType());
  int64_t bits = shape.back() * width;
  int64_t wanted = b.choices.pick({16, 32, 64, 8});
  if (bits % wanted == 0 &&
      source.getNumElements() * width / wanted <= maxLanes)
    width = wanted;
  shape.back() = bits / width;
  return b.add(b.create<vector::BitCastOp>(
      VectorType::get(shape, b.ops.getIntegerType(width)), source.value));
}

/// Takes a vector apart, and builds one from a run of its lanes or from any.
static Known emitRebuild(ProgramBuilder &b, const Known &source) {
  int64_t total = source.getNumElements();
  SmallVector<Value> lanes(total);
  if (b.choices.percent(50))
    lanes = b.create<vector::ToElementsOp>(source.value).getElements();
  int64_t count = b.choices.percent(50) ? b.choices.between(1, total) : total;
  int64_t start = b.choices.between(0, total - count);
  unsigned strayPercent = b.choices.pick({0, 15, 80});
  SmallVector<Value> elements;
  for (int64_t lane = start; lane < start + count; ++lane) {
    int64_t from =
        b.choices.percent(strayPercent) ? b.choices.below(total) : lane;
    if (!lanes[from])
      lanes[from] = b.create<vector::ExtractOp>(
          source.value, delinearize(from, computeStrides(source.shape)));
    elements.push_back(lanes[from]);
  }
  Interval range = source.range;
  if (b.choices.percent(20)) {
    Known foreign = drawScalar(b, source.getElementType());
    elements[b.choices.below(count)] = foreign.value;
    range = range.join(foreign.range);
  }
  Shape shape = b.choices.percent(50) ? drawReshaped(b, count) : Shape{count};
  return b.add(
      b.create<vector::FromElementsOp>(withShape(source, shape), elements),
      range);
}

static Known emitArithmetic(ProgramBuilder &b, const Known &source) {
  auto draw = [&](Interval need) {
    return drawVector(b, cast<VectorType>(source.type), need).value;
  };
  if (source.getElementType().isFloat() && b.choices.percent(15)) {
    Value factor = draw({});
    return b.add(b.create<vector::FMAOp>(source.value, factor, draw({})));
  }
  return b.add(emitElementwise(b, source, draw));
}

static const Link links[] = {
    {"vector.extract", 5, nullptr, emitExtract},
    {"vector.insert", 4, nullptr, emitInsert},
    {"vector.embed", 1,
     [](const Known &k) {
       return canGrow(k) && hasDimensions(k) && k.getRank() < 3;
     },
     emitEmbed},
    {"vector.broadcast", 4, nullptr, emitBroadcast},
    {"vector.shuffle", 3, nullptr, emitShuffle},
    {"vector.transpose", 4, [](const Known &k) { return k.getRank() > 1; },
     emitTranspose},
    {"vector.shape-cast", 4, nullptr, emitShapeCast},
    {"vector.extract-slice", 4, hasDimensions, emitExtractSlice},
    {"vector.insert-slice", 3, hasDimensions, emitInsertSlice},
    {"vector.interleave", 1, canGrow, emitInterleave},
    {"vector.bitcast", 2, canBitCast, emitBitCast},
    {"vector.rebuild", 3,
     [](const Known &k) { return k.getNumElements() <= 12; }, emitRebuild},
    {"vector.arithmetic", 8, nullptr, emitArithmetic},
};

static const LinkFamily vectors = {"vector links",
                                   links,
                                   feature::Vectors,
                                   100,
                                   [](const Known &k) { return k.isVector(); },
                                   drawSource};

Known assay::continueFromVector(ProgramBuilder &b, const Known &vector) {
  return continueChain(b, vectors, vector);
}

void assay::addVectorRecipes(RecipeList &recipes) {
  auto addSource = [&](const char *name, Known (*emit)(ProgramBuilder &)) {
    recipes.push_back({name, 2, feature::Vectors, [emit](ProgramBuilder &b) {
                         continueFromVector(b, emit(b));
                       }});
  };
  addSource("vector.mask", emitMask);
  addSource("vector.step", emitStep);
  addSource("vector.assembly", emitAssembly);
  addChainRecipes(recipes, vectors);
}
