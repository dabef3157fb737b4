//===- Parallel.cpp - Parallel loops over buffers -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Buffers.h"
#include "generators/programs/Combiners.h"
#include "generators/programs/Lanes.h"
#include "generators/programs/Scalars.h"
#include "generators/programs/Subscripts.h"
#include "generators/programs/recipes/Elementwise.h"
#include "generators/programs/recipes/Recipes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace assay;
using namespace mlir;

namespace {
struct Reductions {
  SmallVector<Type> types;
  SmallVector<Combiner, 2> combiners;

  SmallVector<Value> drawTerms(ProgramBuilder &b) const {
    SmallVector<Value> terms;
    for (auto [type, combiner] : llvm::zip(types, combiners))
      terms.push_back(combiner.drawTerm(b, type));
    return terms;
  }
};

struct Space {
  SmallVector<Value> lower, upper, steps;
};
} // namespace

/// The same number, as the bound of a tile that is full or cut short.
static Value clampBound(ProgramBuilder &b, Value bound, int64_t number) {
  int64_t limit = number + b.choices.pick({0, 0, 1, 3});
  AffineMap map = AffineMap::get(
      1, 0, {b.ops.getAffineConstantExpr(limit), b.ops.getAffineDimExpr(0)},
      b.getContext());
  return b.create<affine::AffineMinOp>(map, bound);
}

static Space drawSpace(ProgramBuilder &b, const Lanes &lanes) {
  Space space;
  for (const Trips &trips : lanes.trips) {
    Bounds bounds = drawOperands(b, trips, b.ops.getIndexType());
    if (b.hasHabit("clamped bounds", 15))
      bounds.upper = clampBound(b, bounds.upper, trips.upper);
    space.lower.push_back(bounds.lower);
    space.upper.push_back(bounds.upper);
    space.steps.push_back(bounds.step);
  }
  return space;
}

static Reductions drawReductions(ProgramBuilder &b, unsigned count,
                                 bool affine) {
  Reductions reductions;
  while (reductions.types.size() < count) {
    Type type = drawElementType(b);
    if (affine)
      type = withoutIndex(type);
    reductions.types.push_back(type);
    reductions.combiners.push_back(drawCombiner(b, type, /*basic=*/affine));
  }
  return reductions;
}

static void emitScfParallel(ProgramBuilder &b, unsigned numReductions) {
  Reductions reductions = drawReductions(b, numReductions, /*affine=*/false);
  SmallVector<Value> initial;
  for (auto [type, combiner] :
       llvm::zip(reductions.types, reductions.combiners))
    initial.push_back(drawScalar(b, type, combiner.terms).value);
  Lanes lanes = drawLanes(b, /*needsOutput=*/initial.empty());
  Space space = drawSpace(b, lanes);
  auto loop =
      b.create<scf::ParallelOp>(space.lower, space.upper, space.steps, initial);
  {
    Scope scope(b, loop.getBody(), lanes.getScopeOptions());
    emitLane(b, lanes, loop.getInductionVars(), /*affine=*/false);
    auto reduce = b.create<scf::ReduceOp>(reductions.drawTerms(b));
    for (auto [region, combiner] :
         llvm::zip(reduce.getReductions(), reductions.combiners)) {
      OpBuilder::InsertionGuard guard(b.ops);
      b.ops.setInsertionPointToEnd(&region.front());
      b.create<scf::ReduceReturnOp>(
          combiner.emit(b, region.getArgument(0), region.getArgument(1)));
    }
  }
  for (Value result : loop.getResults())
    b.add(result);
}

/// Two loops over the same space, of which the second reads what the first
/// wrote, at its own position or at another.
static void emitParallelPair(ProgramBuilder &b) {
  Lanes first = drawLanes(b, /*needsOutput=*/true), second = first;
  for (Known &output : second.outputs)
    if (b.choices.percent(70))
      output = drawNewBuffer(b, Access::Write,
                             {output.getElementType(), output.shape});
  Space space = drawSpace(b, first);
  for (const Lanes *lanes : {&first, &second}) {
    auto loop =
        b.create<scf::ParallelOp>(space.lower, space.upper, space.steps);
    Scope scope(b, loop.getBody(), lanes->getScopeOptions());
    SmallVector<Known, 3> counters;
    for (auto [counter, trips] :
         llvm::zip(loop.getInductionVars(), first.trips))
      counters.push_back(
          b.describe(counter, {counter.getType(), trips.getRange()}));
    for (auto [source, target] : llvm::zip(first.outputs, second.outputs)) {
      if (lanes == &first || source.mayAlias(target))
        continue;
      b.noteAccess(source.storages, Access::Read);
      if (b.choices.percent(25))
        counters.clear();
      b.add(load(b, source.value,
                 drawSubscripts(b, source.shape, false, counters)));
    }
    emitLane(b, *lanes, loop.getInductionVars(), /*affine=*/false);
    b.create<scf::ReduceOp>();
  }
}

static void emitAffineParallel(ProgramBuilder &b, unsigned numReductions) {
  Reductions reductions = drawReductions(b, numReductions, /*affine=*/true);
  SmallVector<arith::AtomicRMWKind> kinds;
  for (const Combiner &combiner : reductions.combiners)
    kinds.push_back(combiner.kind);
  Lanes lanes = drawLanes(b, /*needsOutput=*/kinds.empty());
  AffineOperands lower, upper;
  SmallVector<AffineExpr> lowers, uppers;
  SmallVector<int64_t> steps;
  for (const Trips &trips : lanes.trips) {
    lowers.push_back(drawAffineNumber(b, lower, trips.lower));
    uppers.push_back(drawAffineNumber(b, upper, trips.upper));
    steps.push_back(trips.step);
  }
  SmallVector<AffineMap> lowerMaps, upperMaps;
  for (auto [from, to] : llvm::zip(lowers, uppers)) {
    lowerMaps.push_back(lower.getMap(from));
    upperMaps.push_back(upper.getMap(to));
  }
  auto loop = b.create<affine::AffineParallelOp>(
      reductions.types, kinds, lowerMaps, lower.getValues(), upperMaps,
      upper.getValues(), steps);
  {
    Scope scope(b, loop.getBody(), lanes.getScopeOptions());
    emitLane(b, lanes, loop.getIVs(), /*affine=*/true);
    b.create<affine::AffineYieldOp>(reductions.drawTerms(b));
  }
  for (Value result : loop.getResults())
    b.add(result);
}

static void emitForall(ProgramBuilder &b) {
  Lanes lanes = drawLanes(b, /*needsOutput=*/true);
  SmallVector<OpFoldResult> lower, upper, steps;
  for (const Trips &trips : lanes.trips) {
    lower.push_back(drawStaticOrDynamic(b, trips.lower));
    upper.push_back(drawStaticOrDynamic(b, trips.upper));
    steps.push_back(drawStaticOrDynamic(b, trips.step));
  }
  auto loop =
      b.create<scf::ForallOp>(lower, upper, steps, ValueRange(), std::nullopt);
  Scope scope(b, loop.getBody(), lanes.getScopeOptions());
  emitLane(b, lanes, loop.getInductionVars(), /*affine=*/false);
  b.create<scf::InParallelOp>();
}

void assay::addParallelRecipes(RecipeList &recipes) {
  using namespace feature;
  auto with = [](void (*emit)(ProgramBuilder &, unsigned), bool reduces) {
    return [=](ProgramBuilder &b) {
      emit(b, reduces ? b.choices.pick({1, 1, 2}) : 0);
    };
  };
  recipes.insert(
      recipes.end(),
      {{"scf.parallel", 12, Parallel | Memory, with(emitScfParallel, false),
        canNest},
       {"scf.reduce", 8, Parallel | Memory | feature::Reductions,
        with(emitScfParallel, true), canNest},
       {"scf.parallel-pair", 6, Parallel | Memory, emitParallelPair, canNest},
       {"scf.forall", 5, Parallel | Memory, emitForall, canNest},
       {"affine.parallel", 10, Parallel | Affine,
        with(emitAffineParallel, false), canNest},
       {"affine.parallel-reduce", 5, Parallel | Affine | feature::Reductions,
        with(emitAffineParallel, true), canNest},
       {"memref.atomic_rmw", 6, Atomics,
        [](ProgramBuilder &b) { emitAtomicUpdate(b, /*withRegion=*/false); }},
       {"memref.generic_atomic_rmw", 4, Atomics,
        [](ProgramBuilder &b) { emitAtomicUpdate(b, /*withRegion=*/true); }}});
}
