//===- TensorShapes.cpp - Recipes that make and reshape tensors -----------===//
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
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace assay;
using namespace mlir;

static RankedTensorType getType(const Known &tensor) {
  return cast<RankedTensorType>(tensor.type);
}

static Known addTensor(ProgramBuilder &b, Value value, ArrayRef<int64_t> shape,
                       Interval range) {
  return b.add(value, Facts{value.getType(), range, Shape(shape)});
}

/// A tensor of exactly `type`.
static Known drawTensorOf(ProgramBuilder &b, Type type, ArrayRef<int64_t> shape,
                          Interval range = {}) {
  return drawTensorLike(b, Facts{type, range, Shape(shape)});
}

static bool canGrow(const Known &tensor) {
  return hasDimensions(tensor) && tensor.getNumElements() <= 24;
}

/// Fills a region that gives an element for each index of `shape`.
static Interval emitElementRegion(ProgramBuilder &b, Region &region,
                                  ArrayRef<int64_t> shape, Type elementType) {
  Block &block = region.emplaceBlock();
  Scope scope(b, &block, {ShapedType::getNumElements(shape), feature::Scalars});
  SmallVector<Known, 3> indices;
  for (int64_t size : shape)
    indices.push_back(b.add(block.addArgument(b.ops.getIndexType(), b.getLoc()),
                            Interval{0, size - 1}));
  if (!indices.empty() && b.choices.percent(60))
    b.add(convert(b, b.choices.pick(indices), elementType).value);
  b.emitStatements(2);
  Known element = drawResult(b, elementType);
  b.create<tensor::YieldOp>(element.value);
  return element.range;
}

//===----------------------------------------------------------------------===//
// New tensors
//===----------------------------------------------------------------------===//

static std::pair<RankedTensorType, Shape> drawTensorType(ProgramBuilder &b) {
  Shape shape = drawShape(b);
  Shape sizes = drawDynamicSizes(b, shape);
  return {RankedTensorType::get(sizes, drawElementType(b)), shape};
}

static Known emitGenerate(ProgramBuilder &b) {
  auto [type, shape] = drawTensorType(b);
  auto op =
      b.create<tensor::GenerateOp>(type, drawSizeOperands(b, type, shape));
  Interval range =
      emitElementRegion(b, op.getBody(), shape, type.getElementType());
  return addTensor(b, op, shape, range);
}

static Known emitSplat(ProgramBuilder &b) {
  auto [type, shape] = drawTensorType(b);
  Known element = drawScalar(b, type.getElementType());
  SmallVector<Value> sizes = drawSizeOperands(b, type, shape);
  return addTensor(b, b.create<tensor::SplatOp>(type, element.value, sizes),
                   shape, element.range);
}

static Known emitFromElements(ProgramBuilder &b) {
  Shape shape = drawReshaped(b, b.choices.between(1, 6));
  auto type = RankedTensorType::get(shape, drawElementType(b));
  SmallVector<Value> elements;
  while (int64_t(elements.size()) < type.getNumElements())
    elements.push_back(drawScalar(b, type.getElementType()).value);
  return b.add(b.create<tensor::FromElementsOp>(type, elements));
}

static Known drawSource(ProgramBuilder &b) {
  if (b.choices.percent(25))
    return b.choices.pick({emitSplat, emitFromElements, emitGenerate})(b);
  ShapedNeed need;
  need.minRank = b.choices.pick({0, 1, 2});
  return drawNewTensor(b, need);
}

//===----------------------------------------------------------------------===//
// Links
//===----------------------------------------------------------------------===//

static Known emitPad(ProgramBuilder &b, const Known &source) {
  SmallVector<OpFoldResult> low, high;
  Shape shape = source.shape;
  for (int64_t &size : shape)
    for (SmallVector<OpFoldResult> *side : {&high, &low}) {
      int64_t amount = b.choices.pick({0, 1, 0, 2});
      if (ShapedType::getNumElements(shape) > 48)
        amount = 0;
      side->push_back(drawStaticOrDynamic(b, amount));
      size += amount;
    }
  bool nofold = b.choices.percent(15);
  if (b.choices.percent(25)) {
    auto op = b.create<tensor::PadOp>(Type(), source.value, low, high, nofold);
    Interval range =
        emitElementRegion(b, op.getRegion(), shape, source.getElementType());
    return addTensor(b, op, shape, source.range.join(range));
  }
  Known padding = drawScalar(b, source.getElementType());
  auto op = b.create<tensor::PadOp>(Type(), source.value, low, high,
                                    padding.value, nofold);
  return addTensor(b, op, shape, source.range.join(padding.range));
}

static Known emitConcat(ProgramBuilder &b, const Known &source) {
  int64_t dim = b.choices.below(source.getRank());
  SmallVector<Value> inputs = {source.value};
  Shape shape = source.shape;
  Interval range = source.range;
  for (unsigned count = b.choices.pick({1, 1, 2, 0}); count > 0; --count) {
    Shape part = source.shape;
    if (b.choices.percent(50))
      part[dim] = b.choices.between(1, 3);
    Known other = drawTensor(b, {source.getElementType(), part});
    inputs.insert(b.choices.percent(35) ? inputs.begin() : inputs.end(),
                  other.value);
    shape[dim] += part[dim];
    range = range.join(other.range);
  }
  if (b.choices.percent(10)) {
    Shape none = source.shape;
    none[dim] = 0;
    auto type = getType(source).clone(drawDynamicSizes(b, none));
    Value empty = drawEmptyTensor(b, type, none).value;
    inputs.insert(inputs.begin() + b.choices.below(inputs.size() + 1), empty);
  }
  return addTensor(b, b.create<tensor::ConcatOp>(dim, inputs), shape, range);
}

static Known emitExpand(ProgramBuilder &b, const Known &source) {
  SmallVector<ReassociationIndices> groups;
  SmallVector<OpFoldResult> sizes;
  Shape shape, stated;
  auto append = [&](int64_t size, bool isDynamic) {
    shape.push_back(size);
    stated.push_back(isDynamic ? ShapedType::kDynamic : size);
    if (isDynamic)
      sizes.push_back(drawExactly(b, b.ops.getIndexType(), size).value);
    else
      sizes.push_back(b.ops.getIndexAttr(size));
  };
  // expand-strided-metadata takes only one dynamic size in a group.
  unsigned morePercent = b.hasHabit("several dynamic factors", 12) ? 40 : 0;
  for (auto [dim, size] : llvm::enumerate(source.shape)) {
    int64_t count = shape.size() - dim < 2 ? b.choices.pick({2, 1, 2, 3}) : 1;
    int64_t dynamic =
        getType(source).isDynamicDim(dim) ? b.choices.below(count) : -1;
    ReassociationIndices &group = groups.emplace_back();
    for (int64_t part = 0, rest = size; part < count; ++part) {
      int64_t factor = part + 1 < count ? drawFactor(b, rest) : rest;
      rest /= factor;
      group.push_back(shape.size());
      append(factor, part == dynamic ||
                         (dynamic >= 0 && b.choices.percent(morePercent)));
    }
  }
  if (shape.empty())
    append(1, false);
  auto op = b.create<tensor::ExpandShapeOp>(getType(source).clone(stated),
                                            source.value, groups, sizes);
  return addTensor(b, op, shape, source.range);
}

static Known emitCollapse(ProgramBuilder &b, const Known &source) {
  SmallVector<ReassociationIndices> groups;
  Shape shape;
  bool toScalar = source.getNumElements() == 1 &&
                  getType(source).hasStaticShape() && b.choices.percent(40);
  for (int64_t dim = 0; !toScalar && dim < source.getRank(); ++dim) {
    if (dim == 0 || b.choices.percent(35)) {
      groups.emplace_back();
      shape.push_back(1);
    }
    groups.back().push_back(dim);
    shape.back() *= source.shape[dim];
  }
  return addTensor(b, b.create<tensor::CollapseShapeOp>(source.value, groups),
                   shape, source.range);
}

static Known emitReshape(ProgramBuilder &b, const Known &source) {
  Shape shape = drawReshaped(b, source.shape);
  if (shape.empty())
    shape.push_back(1);
  SmallVector<Value> sizes;
  for (int64_t size : shape) {
    const int64_t *same = llvm::find(source.shape, size);
    if (same != source.shape.end() && b.choices.percent(50)) {
      Value dim = indexConstant(b, same - source.shape.begin());
      sizes.push_back(b.create<tensor::DimOp>(source.value, dim));
    } else {
      sizes.push_back(drawExactly(b, b.ops.getIndexType(), size).value);
    }
  }
  Value sizeTensor = b.create<tensor::FromElementsOp>(sizes);
  Type type = getType(source).clone(drawDynamicSizes(b, shape));
  return addTensor(b,
                   b.create<tensor::ReshapeOp>(type, source.value, sizeTensor),
                   shape, source.range);
}

static Known emitCast(ProgramBuilder &b, const Known &source) {
  Shape sizes = source.shape;
  for (int64_t &size : sizes)
    if (b.choices.percent(50))
      size = ShapedType::kDynamic;
  Value value = source.value;
  if (b.choices.percent(10)) {
    value = b.create<tensor::CastOp>(
        UnrankedTensorType::get(source.getElementType()), value);
    b.add(b.create<tensor::RankOp>(value), Interval::exactly(source.getRank()));
  }
  return addTensor(
      b, b.create<tensor::CastOp>(getType(source).clone(sizes), value),
      source.shape, source.range);
}

/// The type and shape of a slice, perhaps without some of its unit dimensions.
static std::pair<RankedTensorType, Shape>
drawSliceType(ProgramBuilder &b, const Slice &slice, Type elementType) {
  Shape stated, shape;
  for (auto [size, extent] : llvm::zip(slice.sizes, slice.shape)) {
    bool isStatic = isa<Attribute>(size);
    if (isStatic && extent == 1 && b.choices.percent(50))
      continue;
    stated.push_back(isStatic ? extent : ShapedType::kDynamic);
    shape.push_back(extent);
  }
  return {RankedTensorType::get(stated, elementType), shape};
}

static Known emitExtractSlice(ProgramBuilder &b, const Known &source) {
  Slice slice = drawSlice(b, source.shape);
  auto [type, shape] = drawSliceType(b, slice, source.getElementType());
  auto op = b.create<tensor::ExtractSliceOp>(type, source.value, slice.offsets,
                                             slice.sizes, slice.strides);
  return addTensor(b, op, shape, source.range);
}

/// Inserts `source` into a tensor that is as large or larger, in size or rank.
static Known emitEmbed(ProgramBuilder &b, const Known &source) {
  Shape part = source.shape, stated(getType(source).getShape());
  if (part.empty() || (part.size() < 3 && b.choices.percent(30))) {
    size_t dim = b.choices.below(part.size() + 1);
    part.insert(part.begin() + dim, 1);
    stated.insert(stated.begin() + dim, 1);
  }
  Shape whole = part;
  for (int64_t &size : whole)
    if (ShapedType::getNumElements(whole) <= 32)
      size += b.choices.pick<int64_t>({0, 1, 2, size});
  Known dest = drawTensor(b, {source.getElementType(), whole});
  Slice slice = drawSlice(b, whole, part);
  for (auto [size, extent, wanted] : llvm::zip(slice.sizes, part, stated)) {
    if (ShapedType::isStatic(wanted))
      size = b.ops.getIndexAttr(extent);
    else if (isa<Attribute>(size))
      size = drawExactly(b, b.ops.getIndexType(), extent).value;
  }
  auto op = b.create<tensor::InsertSliceOp>(
      source.value, dest.value, slice.offsets, slice.sizes, slice.strides);
  return addUpdatedTensor(b, op, dest, source.range);
}

/// Asks for a size and an element, which fold through most producers.
static Known emitQueries(ProgramBuilder &b, const Known &source) {
  if (hasDimensions(source) && b.choices.percent(60)) {
    int64_t dim = b.choices.below(source.getRank());
    Value index = drawExactly(b, b.ops.getIndexType(), dim).value;
    b.add(b.create<tensor::DimOp>(source.value, index),
          Interval::exactly(source.shape[dim]));
  }
  SmallVector<Value> indices = drawIndices(b, source.shape);
  b.add(b.create<tensor::ExtractOp>(source.value, indices), source.range);
  return source;
}

static Known emitArithmetic(ProgramBuilder &b, const Known &source) {
  Value result = emitElementwise(b, source, [&](Interval need) {
    return drawTensorOf(b, source.type, source.shape, need).value;
  });
  return addTensor(b, result, source.shape, {});
}

namespace {
struct Tiling {
  Shape dims, tiles, outerOrder;

  Shape getPackedShape(Shape plain) const {
    for (auto [dim, tile] : llvm::zip(dims, tiles))
      plain[dim] = llvm::divideCeil(plain[dim], tile);
    if (!outerOrder.empty())
      applyPermutationToVector(plain, outerOrder);
    llvm::append_range(plain, tiles);
    return plain;
  }
};
} // namespace

static Known emitPackWith(ProgramBuilder &b, const Known &source,
                          const Tiling &tiling, bool mayBeDynamic) {
  Shape shape = tiling.getPackedShape(source.shape);
  std::optional<Value> padding;
  if (ShapedType::getNumElements(shape) > source.getNumElements() ||
      b.choices.percent(30))
    padding = drawScalar(b, source.getElementType()).value;
  SmallVector<OpFoldResult> tiles;
  Shape stated = shape;
  for (auto [index, tile] : llvm::enumerate(tiling.tiles)) {
    tiles.push_back(mayBeDynamic ? drawStaticOrDynamic(b, tile)
                                 : b.ops.getIndexAttr(tile));
    if (isa<Value>(tiles.back()))
      stated[source.getRank() + index] = ShapedType::kDynamic;
  }
  if (stated != shape)
    std::fill_n(stated.begin(), source.getRank(), ShapedType::kDynamic);
  auto type = getType(source).clone(stated);
  Value dest =
      b.create<tensor::EmptyOp>(type, drawSizeOperands(b, type, shape));
  auto op = b.create<linalg::PackOp>(source.value, dest, tiling.dims, tiles,
                                     padding, tiling.outerOrder);
  return addTensor(b, op, shape, padding ? Interval() : source.range);
}

/// Packs, and perhaps unpacks and packs again, with tilings that nearly agree.
static Known emitPack(ProgramBuilder &b, const Known &source) {
  Tiling tiling;
  tiling.dims = drawPermutation(b, source.getRank());
  tiling.dims.truncate(b.choices.between(1, source.getRank()));
  for (int64_t dim : tiling.dims)
    tiling.tiles.push_back(b.choices.percent(40)
                               ? b.choices.between(1, 3)
                               : drawFactor(b, source.shape[dim]));
  if (b.choices.percent(40))
    tiling.outerOrder = drawPermutation(b, source.getRank());
  bool unpacks = b.choices.percent(55);
  Known packed = emitPackWith(b, source, tiling, /*mayBeDynamic=*/!unpacks);
  if (!unpacks)
    return packed;

  if (b.choices.percent(30))
    tiling.outerOrder = drawPermutation(b, source.getRank());
  Shape shape(ArrayRef(packed.shape).take_front(source.getRank()));
  if (!tiling.outerOrder.empty())
    applyPermutationToVector(shape, invertPermutationVector(tiling.outerOrder));
  for (auto [dim, tile] : llvm::zip(tiling.dims, tiling.tiles))
    shape[dim] = shape[dim] * tile - b.choices.below(tile);
  Value dest = b.create<tensor::EmptyOp>(shape, source.getElementType());
  auto op = b.create<linalg::UnPackOp>(
      packed.value, dest, tiling.dims,
      getAsIndexOpFoldResult(b.getContext(), tiling.tiles), tiling.outerOrder);
  Known plain = addTensor(b, op, shape, packed.range);
  return b.choices.percent(30)
             ? emitPackWith(b, plain, tiling, /*mayBeDynamic=*/true)
             : plain;
}

static bool canPack(const Known &tensor) {
  return canGrow(tensor) && tensor.getRank() < 4;
}

static const Link links[] = {
    {"tensor.pad", 5, canGrow, emitPad},
    {"tensor.concat", 3, canGrow, emitConcat},
    {"tensor.expand", 4, [](const Known &k) { return k.getRank() < 4; },
     emitExpand},
    {"tensor.collapse", 4,
     [](const Known &k) { return k.getRank() > 1 || k.shape == Shape{1}; },
     emitCollapse},
    {"tensor.reshape", 2, nullptr, emitReshape},
    {"tensor.cast-link", 3, hasDimensions, emitCast},
    {"tensor.extract_slice-link", 3, hasDimensions, emitExtractSlice},
    {"tensor.embed", 3, nullptr, emitEmbed},
    {"tensor.query", 2, nullptr, emitQueries},
    {"tensor.arithmetic", 3, nullptr, emitArithmetic},
    // Few passes know these ops, but schedules do.
    {"linalg.pack", 8, canPack, emitPack, feature::Linalg, 8},
    {"linalg.pack-kernel", 8, canPack, emitPack,
     feature::Linalg | feature::Kernels},
    {"tensor.pad-kernel", 8, canGrow, emitPad,
     feature::Linalg | feature::Kernels},
};

/// The other programs are left to updates in place, which test bufferization.
static const LinkFamily tensors = {"tensor links",
                                   links,
                                   feature::Tensors,
                                   60,
                                   [](const Known &k) {
                                     return k.isTensor() && k.initialized &&
                                            k.getNumElements() > 0;
                                   },
                                   drawSource};

Known assay::continueFromTensor(ProgramBuilder &b, const Known &tensor) {
  return continueChain(b, tensors, tensor);
}

void assay::addTensorShapeRecipes(RecipeList &recipes) {
  auto addSource = [&](const char *name, Known (*emit)(ProgramBuilder &)) {
    recipes.push_back(
        {name, 2, feature::Tensors,
         [emit](ProgramBuilder &b) { continueFromTensor(b, emit(b)); },
         [](const ProgramBuilder &b) { return tensors.isAllowed(b); }});
  };
  addSource("tensor.generate", emitGenerate);
  addSource("tensor.splat", emitSplat);
  addSource("tensor.from-elements", emitFromElements);
  addChainRecipes(recipes, tensors);
}
