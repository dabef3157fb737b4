//===- Tensor.cpp - Elements, slices and scf.forall -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Loops.h"
#include "generators/programs/Scalars.h"
#include "generators/programs/Tensors.h"
#include "generators/programs/recipes/Recipes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace assay;
using namespace mlir;

static Known drawRankedTensor(ProgramBuilder &b) {
  ShapedNeed need;
  need.minRank = 1;
  return drawTensor(b, need);
}

/// Reads an element of a tensor that has just been superseded, which forbids
/// the update to happen in place.
static void maybeReadOld(ProgramBuilder &b, const Known &old) {
  if (b.choices.percent(b.hasHabit("old tensors", 60) ? 25 : 5))
    b.add(b.create<tensor::ExtractOp>(old.value, drawIndices(b, old.shape)),
          old.range);
}

static void emitExtract(ProgramBuilder &b) {
  Known source = drawTensor(b);
  b.add(b.create<tensor::ExtractOp>(source.value, drawIndices(b, source.shape)),
        source.range);
}

static Known insertInto(ProgramBuilder &b, const Known &destination) {
  Known element = drawResult(b, destination.getElementType());
  Value result = b.create<tensor::InsertOp>(element.value, destination.value,
                                            drawIndices(b, destination.shape));
  maybeReadOld(b, destination);
  return addUpdatedTensor(b, result, destination, element.range);
}

static Known fill(ProgramBuilder &b, const Known &destination) {
  Known element = drawResult(b, destination.getElementType());
  auto op = b.create<linalg::FillOp>(element.value, destination.value);
  maybeReadOld(b, destination);
  return addUpdatedTensor(b, op.getResult(0), destination, element.range);
}

static Known extractSlice(ProgramBuilder &b, const Known &source,
                          const Slice &slice, bool dropsUnit = false) {
  Shape shape = slice.shape, sizes;
  for (auto [size, actual] : llvm::zip(slice.sizes, shape))
    sizes.push_back(isa<Value>(size) ? ShapedType::kDynamic : actual);
  if (auto *unit = llvm::find(sizes, 1); dropsUnit && unit != sizes.end()) {
    shape.erase(shape.begin() + (unit - sizes.begin()));
    sizes.erase(unit);
  }
  auto type = RankedTensorType::get(sizes, source.getElementType());
  Value part = b.create<tensor::ExtractSliceOp>(
      type, source.value, slice.offsets, slice.sizes, slice.strides);
  return b.add(part, {type, source.range, shape});
}

static void insertSlice(ProgramBuilder &b, const Known &part,
                        const Known &destination, const Slice &slice) {
  Value result = b.create<tensor::InsertSliceOp>(
      part.value, destination.value, slice.offsets, slice.sizes, slice.strides);
  maybeReadOld(b, destination);
  addUpdatedTensor(b, result, destination, part.range);
}

static void emitExtractSlice(ProgramBuilder &b) {
  Known source = drawRankedTensor(b);
  Slice slice = drawSlice(b, source.shape);
  extractSlice(b, source, slice, b.choices.percent(40));
}

static void emitInsertSlice(ProgramBuilder &b) {
  Known destination = drawRankedTensor(b);
  auto fits = [&](const Known &known) {
    return known.isTensor() && known.initialized &&
           known.getElementType() == destination.getElementType() &&
           known.getRank() == destination.getRank() &&
           std::equal(known.shape.begin(), known.shape.end(),
                      destination.shape.begin(), std::less_equal<>()) &&
           known.value != destination.value;
  };
  std::optional<Known> part = b.pick(fits);
  if (!part || b.choices.percent(25)) {
    Shape shape;
    for (int64_t size : destination.shape)
      shape.push_back(b.choices.between(1, size));
    part = drawTensor(b, {destination.getElementType(), shape});
  }
  Slice slice = drawSlice(b, destination.shape, part->shape);
  for (auto [dim, size] : llvm::enumerate(part->shape)) {
    if (cast<ShapedType>(part->type).isDynamicDim(dim))
      slice.sizes[dim] = drawExactly(b, b.ops.getIndexType(), size).value;
    else
      slice.sizes[dim] = b.ops.getIndexAttr(size);
  }
  insertSlice(b, *part, destination, slice);
}

/// Changes a tensor by some statements, and returns a tensor like it.
static Known drawUpdate(ProgramBuilder &b, const Known &tensor) {
  if (b.choices.percent(70))
    b.choices.percent(35) ? fill(b, tensor) : insertInto(b, tensor);
  if (b.choices.percent(40))
    b.emitStatements(2);
  Facts need{tensor.type, {}, tensor.shape};
  need.origin = tensor.getOrigin();
  return drawTensorLike(b, need);
}

/// Takes a slice, updates it and puts it back, mostly where it came from.
static void emitUpdateOfSlice(ProgramBuilder &b) {
  Known whole = drawRankedTensor(b);
  Slice slice = drawSlice(b, whole.shape);
  Known part = drawUpdate(b, extractSlice(b, whole, slice));
  if (b.choices.percent(25)) {
    Slice other = drawSlice(b, whole.shape, slice.shape);
    other.sizes = slice.sizes;
    slice = other;
  }
  if (b.choices.percent(25))
    whole = drawTensorLike(b, {whole.type, {}, whole.shape});
  insertSlice(b, part, whole, slice);
}

static void emitEmptyInsertion(ProgramBuilder &b) {
  Known whole = drawRankedTensor(b);
  Known source = drawTensor(b, {whole.getElementType(), whole.shape});
  Slice slice = drawEmptySlice(b, whole.shape);
  Value nothing = b.create<tensor::ExtractSliceOp>(source.value, slice.offsets,
                                                   slice.sizes, slice.strides);
  insertSlice(b, b.describe(nothing, {{}, whole.range}), whole, slice);
}

static void emitCast(ProgramBuilder &b) {
  Known source = drawRankedTensor(b);
  Shape sizes = source.shape;
  for (int64_t &size : sizes)
    if (b.choices.percent(50))
      size = ShapedType::kDynamic;
  auto type = RankedTensorType::get(sizes, source.getElementType());
  addUpdatedTensor(b, b.create<tensor::CastOp>(type, source.value), source,
                   source.range);
}

static void emitDim(ProgramBuilder &b) {
  Known source = drawRankedTensor(b);
  int64_t dim = b.choices.below(source.getRank());
  b.add(b.create<tensor::DimOp>(source.value, indexConstant(b, dim)),
        Interval::exactly(source.shape[dim]));
}

static void emitSelect(ProgramBuilder &b) {
  Known first = drawTensor(b);
  Facts facts{first.type, {}, first.shape};
  Known second = drawTensorLike(b, facts);
  if (second.value == first.value)
    second = insertInto(b, first);
  b.add(b.create<arith::SelectOp>(drawCondition(b).value, first.value,
                                  second.value),
        facts);
}

//===----------------------------------------------------------------------===//
// scf.forall
//===----------------------------------------------------------------------===//

namespace {
/// One loop of a forall, and how it tiles a dimension of the outputs.
struct Axis {
  Trips trips;
  /// A tile starts at (counter - lower) * scale.
  int64_t scale, tileSize;
};
} // namespace

static Axis drawAxis(ProgramBuilder &b, int64_t extent, int64_t room) {
  Axis axis;
  axis.scale = b.choices.percent(40) ? b.choices.between(1, extent) : 1;
  axis.trips = drawTrips(b, room, extent / axis.scale);
  int64_t lastStart = axis.trips.getRange().getSpan() * axis.scale;
  axis.tileSize = std::min(axis.trips.step * axis.scale, extent - lastStart);
  return axis;
}

/// The part of an output that one iteration owns.
static Slice getTile(ProgramBuilder &b, ArrayRef<Axis> axes,
                     ArrayRef<Value> starts, ArrayRef<int64_t> whole) {
  Slice tile;
  for (auto [dim, extent] : llvm::enumerate(whole)) {
    bool isTiled = dim < axes.size();
    tile.shape.push_back(isTiled ? axes[dim].tileSize : extent);
    tile.offsets.push_back(isTiled ? OpFoldResult(starts[dim])
                                   : b.ops.getIndexAttr(0));
    tile.sizes.push_back(b.ops.getIndexAttr(tile.shape.back()));
    tile.strides.push_back(b.choices.percent(15) ? drawStaticOrDynamic(b, 1)
                                                 : b.ops.getIndexAttr(1));
  }
  return tile;
}

/// A part of a larger tensor that has just been updated, or that tensor in
/// another form: an alias of its buffer, and not the buffer itself.
static Known drawAliasOfUpdate(ProgramBuilder &b, Type elementType,
                               const Slice &tile) {
  Shape whole = tile.shape;
  size_t form = b.choices.weighted({4, 1});
  if (form == 0)
    whole[b.choices.below(whole.size())] += b.choices.between(1, 2);
  else
    whole.insert(whole.begin(), 1);
  ShapedNeed need{elementType, whole};
  need.plain = true;
  Known updated = drawUpdate(b, drawTensor(b, need));
  auto type = RankedTensorType::get(tile.shape, elementType);
  SmallVector<ReassociationIndices> groups = {{0, 1}};
  while (groups.size() < tile.shape.size())
    groups.push_back({int64_t(groups.size() + 1)});
  if (form == 1)
    return b.add(b.create<tensor::CollapseShapeOp>(type, updated.value, groups),
                 updated.range);
  Slice slice = drawSlice(b, whole, tile.shape);
  slice.sizes = tile.sizes;
  return extractSlice(b, updated, slice);
}

static void emitForallBody(ProgramBuilder &b, scf::ForallOp loop,
                           ArrayRef<Axis> axes, ArrayRef<Known> outputs) {
  SmallVector<Value> starts = loop.getInductionVars();
  for (auto [start, axis] : llvm::zip(starts, axes)) {
    b.add(start, axis.trips.getRange());
    if (axis.trips.lower != 0)
      start =
          b.create<arith::SubIOp>(start, indexConstant(b, axis.trips.lower));
    if (axis.scale != 1)
      start = b.create<arith::MulIOp>(start, indexConstant(b, axis.scale));
  }
  // A shared output is not pooled: an iteration may read only its own tile.
  SmallVector<std::tuple<Value, Value, Slice>> inserts;
  for (auto [shared, output] : llvm::zip(loop.getRegionIterArgs(), outputs)) {
    if (outputs.size() > 1 && b.choices.percent(8))
      continue;
    Slice tile = getTile(b, axes, starts, output.shape);
    Known part;
    bool isAlias = b.choices.percent(20);
    if (isAlias) {
      part = drawAliasOfUpdate(b, output.getElementType(), tile);
    } else if (b.choices.percent(55)) {
      part = extractSlice(b, b.describe(shared, {{}, {}, output.shape}), tile);
    } else if (b.choices.percent(30)) {
      part = extractSlice(b, output, tile);
    } else {
      ShapedNeed need{output.getElementType(), tile.shape};
      need.plain = true;
      part = drawTensor(b, need);
    }
    inserts.emplace_back((isAlias ? part : drawUpdate(b, part)).value, shared,
                         tile);
    std::swap(inserts.back(), inserts[b.choices.below(inserts.size())]);
  }
  auto terminator = b.create<scf::InParallelOp>();
  OpBuilder::InsertionGuard guard(b.ops);
  b.ops.setInsertionPointToEnd(terminator.getBody());
  for (auto &[part, shared, tile] : inserts)
    b.create<tensor::ParallelInsertSliceOp>(part, shared, tile.offsets,
                                            tile.sizes, tile.strides);
}

static void emitForall(ProgramBuilder &b) {
  SmallVector<Known, 3> outputs = {drawRankedTensor(b)};
  Shape extents = outputs.front().shape;
  for (unsigned count = b.choices.pick({0, 1, 0, 1, 2}); count > 0; --count)
    outputs.push_back(drawTensor(b, {nullptr, extents}));
  if (b.choices.percent(50))
    extents.resize(1);

  SmallVector<Axis> axes;
  SmallVector<OpFoldResult> lower, upper, steps;
  ScopeOptions options;
  options.parallel = true;
  for (int64_t extent : extents) {
    axes.push_back(drawAxis(
        b, extent, b.getMaxTrips() / std::max<int64_t>(options.trips, 1)));
    const Trips &trips = axes.back().trips;
    options.trips *= trips.count;
    lower.push_back(drawStaticOrDynamic(b, trips.lower));
    upper.push_back(drawStaticOrDynamic(b, trips.upper));
    steps.push_back(drawStaticOrDynamic(b, trips.step));
  }
  auto loop = b.create<scf::ForallOp>(lower, upper, steps, getValues(outputs),
                                      std::nullopt);
  {
    Scope scope(b, loop.getBody(), options);
    emitForallBody(b, loop, axes, outputs);
  }
  for (auto [result, output] : llvm::zip(loop.getResults(), outputs)) {
    maybeReadOld(b, output);
    addUpdatedTensor(b, result, output);
  }
}

void assay::addTensorRecipes(RecipeList &recipes) {
  using namespace feature;
  recipes.insert(
      recipes.end(),
      {{"tensor.new", 2, Tensors, [](ProgramBuilder &b) { drawNewTensor(b); }},
       {"tensor.extract", 6, Tensors, emitExtract},
       {"tensor.insert", 12, Tensors,
        [](ProgramBuilder &b) { insertInto(b, drawTensor(b)); }},
       {"tensor.fill", 3, Tensors,
        [](ProgramBuilder &b) { fill(b, drawTensor(b)); }},
       {"tensor.extract_slice", 6, Tensors, emitExtractSlice},
       {"tensor.insert_slice", 6, Tensors, emitInsertSlice},
       {"tensor.update-slice", 5, Tensors, emitUpdateOfSlice, canNest},
       {"tensor.insert-nothing", 1, Tensors, emitEmptyInsertion},
       {"tensor.cast", 1, Tensors, emitCast},
       {"tensor.dim", 1, Tensors, emitDim},
       {"tensor.select", 2, Tensors, emitSelect},
       {"tensor.forall", 12, Tensors | Parallel, emitForall, canNest}});
}
