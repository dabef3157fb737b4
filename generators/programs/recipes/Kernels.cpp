//===- Kernels.cpp - The code that schedules are written for --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Combiners.h"
#include "generators/programs/Loops.h"
#include "generators/programs/Observe.h"
#include "generators/programs/Scalars.h"
#include "generators/programs/Subscripts.h"
#include "generators/programs/recipes/Chains.h"
#include "generators/programs/recipes/Elementwise.h"
#include "generators/programs/recipes/Shaped.h"
#include "generators/programs/recipes/Structured.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace assay;
using namespace mlir;

//===----------------------------------------------------------------------===//
// Structured ops
//===----------------------------------------------------------------------===//

/// A reduction whose terms depend on their place: a weighted one, or one that
/// gives the greatest element and where it first occurs.
static void emitIndexedReduction(StructuredBuilder &s) {
  ProgramBuilder &b = s.b;
  Shape sizes = drawShape(b, b.choices.pick({1, 2, 2}));
  Type type = b.ops.getI32Type();
  int64_t reduced = b.choices.below(sizes.size());
  bool findsPlace = b.choices.percent(30);
  SmallVector<AffineMap> maps = {b.ops.getMultiDimIdentityMap(sizes.size())};
  s.addInput(type, sizes);
  maps.append(findsPlace ? 2 : 1, maps.front().dropResult(reduced));
  while (s.outputs.size() + 1 < maps.size())
    s.addAccumulator(type, getOperandShape(maps.back(), sizes));
  s.finish(s.createGeneric(
      sizes, maps, [&](ArrayRef<Known> ins, ArrayRef<Known> outs) {
        int64_t loop = findsPlace || !b.choices.percent(30)
                           ? reduced
                           : b.choices.below(sizes.size());
        Value place =
            convert(b, b.describe(b.create<linalg::IndexOp>(loop), {}), type)
                .value;
        Value element = ins[0].value, best = outs[0].value;
        if (!findsPlace) {
          Value term =
              b.createNamed(drawBinaryName(b, type), {element, place}, type);
          return SmallVector<Value>{drawCombiner(b, type).emit(b, best, term)};
        }
        // Ties go to the least place, so the order of the elements does not
        // matter.
        using Predicate = arith::CmpIPredicate;
        Value isGreater =
            b.create<arith::CmpIOp>(Predicate::sgt, element, best);
        Value isEqual = b.create<arith::CmpIOp>(Predicate::eq, element, best);
        Value earlier = b.create<arith::MinSIOp>(place, outs[1].value);
        Value kept = b.create<arith::SelectOp>(isEqual, earlier, outs[1].value);
        return SmallVector<Value>{
            b.create<arith::MaxSIOp>(element, best),
            b.create<arith::SelectOp>(isGreater, place, kept)};
      }));
}

/// Upsamples, repeats or skews a tensor, by the subscripts alone.
static void emitResampling(StructuredBuilder &s) {
  ProgramBuilder &b = s.b;
  Shape sizes = drawShape(b, b.choices.pick({1, 2}));
  Type type = drawElementType(b);
  SmallVector<AffineExpr> subscripts;
  Shape shape;
  for (auto [loop, size] : llvm::enumerate(sizes)) {
    AffineExpr counter = b.ops.getAffineDimExpr(loop);
    int64_t number = b.choices.between(2, 3), last = size - 1;
    auto [subscript, most] = b.choices.pick<std::pair<AffineExpr, int64_t>>(
        {{counter.floorDiv(number), last / number},
         {counter % number, std::min(last, number - 1)},
         {counter.ceilDiv(number), llvm::divideCeilSigned(last, number)},
         {counter * number + 1, last * number + 1},
         {counter + b.ops.getAffineDimExpr(0), last + sizes[0] - 1},
         {counter, last}});
    subscripts.push_back(subscript);
    shape.push_back(most + 1);
  }
  s.addInput(type, shape);
  s.addOutput(type, sizes);
  AffineMap maps[] = {
      AffineMap::get(sizes.size(), 0, subscripts, b.getContext()),
      b.ops.getMultiDimIdentityMap(sizes.size())};
  s.finish(
      s.createGeneric(sizes, maps, [](ArrayRef<Known> ins, ArrayRef<Known>) {
        return SmallVector<Value>{ins[0].value};
      }));
}

static void emitSoftmax(ProgramBuilder &b) {
  ShapedNeed need{b.ops.getF32Type()};
  need.range = {-9, 9};
  need.minRank = 1;
  Known input = drawTensor(b, need);
  Value empty =
      drawEmptyTensor(b, cast<RankedTensorType>(input.type), input.shape).value;
  auto op = b.create<linalg::SoftmaxOp>(input.type, input.value, empty,
                                        b.choices.below(input.getRank()));
  // Its results are approximate, so no later recipe may rely on them.
  observe(b, b.describe(op->getResult(0), {{}, {}, input.shape}));
}

/// An op on a slice of no elements, which goes back where it came from.
static void emitOpOnNothing(ProgramBuilder &b) {
  ShapedNeed need{withoutIndex(drawElementType(b))};
  need.minRank = 1;
  Known whole = drawTensor(b, need);
  Slice slice = drawEmptySlice(b, whole.shape);
  Value part = b.create<tensor::ExtractSliceOp>(whole.value, slice.offsets,
                                                slice.sizes, slice.strides);
  part = b.create<linalg::AddOp>(ValueRange{part, part}, part).getResult(0);
  addUpdatedTensor(b,
                   b.create<tensor::InsertSliceOp>(part, whole.value,
                                                   slice.offsets, slice.sizes,
                                                   slice.strides),
                   whole, whole.range);
}

static void emitScan(ProgramBuilder &b) {
  using Kind = vector::CombiningKind;
  Shape shape = {drawLaneCount(b)};
  if (b.choices.percent(60))
    shape.push_back(b.choices.between(1, 3));
  auto type = VectorType::get(shape, b.ops.getI32Type());
  int64_t dim = b.choices.below(shape.size());
  shape.erase(shape.begin() + dim);
  Value source = drawVector(b, type).value;
  Value initial =
      drawVector(b, VectorType::get(shape, type.getElementType())).value;
  Kind kind = b.choices.pick(
      {Kind::ADD, Kind::MUL, Kind::MAXSI, Kind::MINUI, Kind::XOR});
  // The documentation does not say what the second result is.
  b.add(b.create<vector::ScanOp>(kind, source, initial, dim,
                                 b.choices.percent(50))
            .getDest());
}

//===----------------------------------------------------------------------===//
// Loops
//===----------------------------------------------------------------------===//

/// Most transforms of loops want constant bounds.
static Bounds drawConstantBounds(ProgramBuilder &b, int64_t maxTrips = 5) {
  Trips trips = drawTrips(b, std::min(b.getMaxTrips(), maxTrips));
  return {indexConstant(b, trips.lower), indexConstant(b, trips.upper),
          indexConstant(b, trips.step), trips.getRange(), trips.count};
}

static void emitPlainLoop(ProgramBuilder &b, llvm::function_ref<void()> body) {
  emitScfFor(b, drawConstantBounds(b), {}, [&](const Known &, ValueRange) {
    body();
    return SmallVector<Value>();
  });
}

/// Reads and writes one buffer, so that iterations depend on each other.
static void emitRecurrence(ProgramBuilder &b) {
  Known buffer = drawBuffer(b, Access::Write);
  auto update = [&] {
    if (b.choices.percent(70))
      b.add(load(b, buffer.value, drawAddress(b, buffer, /*affine=*/false)));
    Value element = drawResult(b, buffer.getElementType()).value;
    store(b, element, buffer.value, drawAddress(b, buffer, /*affine=*/false));
  };
  emitPlainLoop(
      b, [&] { b.choices.percent(60) ? emitPlainLoop(b, update) : update(); });
}

/// Another name for the buffer, or the same one.
static Value drawAlias(ProgramBuilder &b, const Known &buffer) {
  auto type = cast<MemRefType>(buffer.type);
  switch (b.choices.below(3)) {
  case 1:
    return b.create<arith::SelectOp>(drawCondition(b).value, buffer.value,
                                     buffer.value);
  case 2:
    return b.create<memref::CastOp>(
        type.clone(Shape(type.getRank(), ShapedType::kDynamic)), buffer.value);
  default:
    return buffer.value;
  }
}

/// Accumulates into one tile of a buffer or a tensor, as a vectorized reduction
/// does. The loop may also look at the buffer in other ways.
static void emitTileAccumulation(ProgramBuilder &b, bool onTensor) {
  ShapedNeed need{withoutIndex(drawElementType(b))};
  need.minRank = 1;
  need.plain = true;
  Known base =
      onTensor ? drawTensor(b, need) : drawBuffer(b, Access::Write, need);
  Shape starts = base.shape;
  auto type =
      VectorType::get(b.choices.between(1, starts.back()), need.elementType);
  starts.back() -= type.getNumElements() - 1;
  SmallVector<Value> indices = drawIndices(b, starts);
  Value padding = drawScalar(b, need.elementType).value;
  Value alias =
      !onTensor && b.choices.percent(50) ? drawAlias(b, base) : nullptr;
  SmallVector<Value> initial(onTensor, base.value);
  const bool inBounds[] = {!b.choices.percent(20)};
  ValueRange results = emitScfFor(
      b, drawConstantBounds(b), initial,
      [&](const Known &, ValueRange carried) {
        Value home = onTensor ? carried.front() : base.value;
        Value sum = b.create<vector::TransferReadOp>(type, home, indices,
                                                     padding, inBounds);
        Value term = drawVector(b, type).value;
        sum = b.createNamed(drawBinaryName(b, need.elementType), {sum, term},
                            type);
        Operation *write =
            b.create<vector::TransferWriteOp>(sum, home, indices, inBounds);
        if (alias) {
          b.add(b.create<memref::LoadOp>(alias, indices));
          emitSink(b);
        }
        return SmallVector<Value>(write->getResults());
      });
  if (onTensor)
    addUpdatedTensor(b, results.front(), base);
}

/// Each trip copies a buffer into one temporary, and goes on from that.
static void emitStaging(ProgramBuilder &b) {
  ShapedNeed need;
  need.minRank = 1;
  need.plain = true;
  Known source = drawBuffer(b, Access::Write, need);
  Known stage =
      allocate(b, cast<MemRefType>(source.type), source.shape, Placement::Heap);
  emitPlainLoop(b, [&] {
    b.create<memref::CopyOp>(source.value, stage.value);
    b.add(
        load(b, stage.value, drawSubscripts(b, stage.shape, /*affine=*/false)));
    Value element = drawResult(b, source.getElementType()).value;
    store(b, element, source.value,
          drawSubscripts(b, source.shape, /*affine=*/false));
  });
  if (b.style.freesBuffers)
    b.create<memref::DeallocOp>(stage.value);
}

/// Two loops with the same bounds and no effects.
static void emitSiblings(ProgramBuilder &b) {
  Bounds bounds = drawConstantBounds(b);
  for (int sibling = 0; sibling < 2; ++sibling) {
    Type type = drawElementType(b);
    Value initial = drawScalar(b, type).value;
    b.add(
        emitScfFor(b, bounds, initial, [&](const Known &, ValueRange carried) {
          Value term = drawScalar(b, type).value;
          return SmallVector<Value>{b.createNamed(
              drawBinaryName(b, type), {carried.front(), term}, type)};
        }).front());
  }
}

/// A temporary whose size depends on the trip, as a partial tile's does.
static void emitPartialTiles(ProgramBuilder &b) {
  Type type = drawElementType(b);
  int64_t tile = b.choices.between(2, 3), extent = b.choices.between(3, 7);
  Bounds bounds{indexConstant(b, 0),
                indexConstant(b, extent),
                indexConstant(b, tile),
                {0, extent - 1},
                llvm::divideCeilSigned(extent, tile)};
  emitScfFor(b, bounds, {}, [&](const Known &start, ValueRange) {
    AffineExpr rest[] = {b.ops.getAffineConstantExpr(tile),
                         extent - b.ops.getAffineDimExpr(0)};
    Value size = b.create<affine::AffineMinOp>(
        AffineMap::get(1, 0, rest, b.getContext()), start.value);
    Value scratch = b.create<memref::AllocaOp>(
        MemRefType::get(ShapedType::kDynamic, type), size);
    Value first = indexConstant(b, 0);
    b.create<memref::StoreOp>(drawScalar(b, type).value, scratch, first);
    b.add(b.create<memref::LoadOp>(scratch, first));
    b.add(b.create<memref::DimOp>(scratch, first), Interval{1, tile});
    emitSink(b);
    return SmallVector<Value>();
  });
}

void assay::addKernelRecipes(RecipeList &recipes) {
  using namespace feature;
  size_t first = recipes.size();
  addStructuredRecipes(recipes, "indexed-reduction", 5, emitIndexedReduction);
  addStructuredRecipes(recipes, "resampling", 3, emitResampling);
  recipes.insert(
      recipes.end(),
      {{"linalg.softmax", 1, Linalg | Tensors | Floats | Prints, emitSoftmax},
       {"linalg.nothing", 1, Linalg | Tensors, emitOpOnNothing},
       {"vector.scan", 2, Vectors, emitScan},
       {"scf.recurrence", 16, Scf | Memory, emitRecurrence, canNest},
       {"scf.staging", 5, Scf | Memory | Allocation, emitStaging, canNest},
       {"scf.siblings", 2, Scf, emitSiblings, canNest},
       {"scf.partial-tiles", 3, Scf | Memory | Stack, emitPartialTiles,
        canNest},
       {"vector.accumulate-buffer", 12, Vectors | Scf | Memory,
        [](ProgramBuilder &b) { emitTileAccumulation(b, /*onTensor=*/false); },
        canNest},
       {"vector.accumulate", 6, Vectors | Scf | Tensors,
        [](ProgramBuilder &b) { emitTileAccumulation(b, /*onTensor=*/true); },
        canNest}});
  for (Recipe &recipe : llvm::drop_begin(recipes, first))
    recipe.needs |= Kernels;
}
