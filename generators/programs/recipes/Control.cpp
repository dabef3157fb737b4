//===- Control.cpp - Structured control flow ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Loops.h"
#include "generators/programs/Scalars.h"
#include "generators/programs/Slots.h"
#include "generators/programs/Subscripts.h"
#include "generators/programs/recipes/Recipes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace assay;
using namespace mlir;

static void emitIf(ProgramBuilder &b);

/// Fills the body of a loop, and returns what it yields.
static SmallVector<Value> emitBody(ProgramBuilder &b, ArrayRef<Slot> slots,
                                   ArrayRef<Known> carried) {
  if (b.allows(feature::Memory) && b.choices.percent(40))
    emitLoad(b, drawsAffineAccess(b));
  if (llvm::any_of(slots, [](const Slot &slot) { return slot.isTensor(); }))
    b.emitStatement(feature::Tensors);
  else if (!slots.empty())
    b.emitStatement();
  if (b.allows(feature::Scf) && b.canNest() &&
      b.hasHabit("branches in loops", 30) && b.choices.percent(60))
    emitIf(b);
  b.emitStatements();
  if (slots.empty() || b.choices.percent(15))
    emitSink(b);
  return drawYields(b, slots, carried);
}

/// Loops, each within the last, that carry the same slots. In an imperfect nest
/// the outer bodies work on them too, before or after the inner loop.
static ValueRange emitLevels(ProgramBuilder &b, unsigned depth, bool affine,
                             ArrayRef<Slot> slots, ValueRange initial) {
  auto body = [&](const Known &, ValueRange values) -> SmallVector<Value> {
    SmallVector<Known, 3> carried = receive(b, slots, values);
    if (depth == 1)
      return emitBody(b, slots, carried);
    if (!b.hasHabit("imperfect nests", 40))
      return emitLevels(b, depth - 1, affine, slots, values);
    SmallVector<Value> entering = values;
    if (b.choices.percent(40))
      entering = emitBody(b, slots, carried);
    ValueRange results = emitLevels(b, depth - 1, affine, slots, entering);
    if (b.choices.percent(30))
      return results;
    return emitBody(b, slots, receive(b, slots, results));
  };
  if (affine)
    return emitAffineFor(b, drawTrips(b, b.getMaxTrips()), /*exact=*/false,
                         initial, body);
  return emitScfFor(b, drawBounds(b), initial, body);
}

static void emitLoops(ProgramBuilder &b, unsigned depth, bool affine) {
  SlotOptions options;
  options.least = !b.choices.percent(depth == 1 ? 35 : 20);
  options.most = options.least ? b.choices.pick({1, 2, 3}) : 0;
  options.allowsOwnership = depth == 1;
  options.allowsFloats = !affine;
  SmallVector<Slot, 3> slots = drawSlots(b, options);
  SmallVector<Value> initial = drawInitialValues(b, slots);
  receive(b, slots, emitLevels(b, depth, affine, slots, initial));
}

/// A loop over tiles, whose last one is cut short by an affine.min, and often a
/// loop within each tile.
static void emitTiledLoop(ProgramBuilder &b) {
  Trips trips = drawTrips(b, b.getMaxTrips() / 4 + 1);
  int64_t size = b.choices.between(2, 4);
  trips.upper = trips.lower + trips.count * size - b.choices.below(size);
  trips.step = size;
  Bounds bounds = drawOperands(b, trips, b.ops.getIndexType());
  SmallVector<Slot, 3> slots = drawSlots(b, {0, 2, /*allowsOwnership=*/false});
  auto emitTile = [&](const Known &start,
                      ValueRange values) -> SmallVector<Value> {
    AffineExpr d0, d1;
    bindDims(b.getContext(), d0, d1);
    AffineMap map = AffineMap::get(
        2, 0, {b.ops.getAffineConstantExpr(size), d1 - d0}, b.getContext());
    Known length = b.add(b.create<affine::AffineMinOp>(
                             map, ValueRange{start.value, bounds.upper}),
                         Interval{1, size});
    auto emitInner = [&](const Known &, ValueRange inner) {
      return emitBody(b, slots, receive(b, slots, inner));
    };
    if (b.choices.percent(40))
      return emitInner(start, values);
    Bounds within{indexConstant(b, 0),
                  length.value,
                  indexConstant(b, 1),
                  {0, size - 1},
                  size};
    return emitScfFor(b, within, values, emitInner);
  };
  SmallVector<Value> initial = drawInitialValues(b, slots);
  receive(b, slots, emitScfFor(b, bounds, initial, emitTile));
}

/// A loop whose small body adds to a sum.
static void emitSumLoop(ProgramBuilder &b, const Trips &trips, Type counterType,
                        FeatureSet allowed) {
  Type type = b.ops.getI64Type();
  Value initial = drawScalar(b, type).value;
  Bounds bounds = drawOperands(b, trips, counterType);
  auto loop =
      b.create<scf::ForOp>(bounds.lower, bounds.upper, bounds.step, initial);
  {
    Scope scope(b, loop.getBody(), {trips.count, allowed});
    b.add(loop.getInductionVar(), bounds.range);
    b.emitStatement(feature::Memory);
    Value term = drawResult(b, type).value;
    b.create<scf::YieldOp>(
        b.createNamed("arith.addi", {loop.getRegionIterArg(0), term}, type));
  }
  b.add(loop.getResult(0));
}

/// Enough trips to exhaust the stack if a pass makes each of them take some.
/// Such a program costs as much as a hundred others, so it is very rare.
static void emitLongLoop(ProgramBuilder &b) {
  emitSumLoop(b, Trips::upTo(300'000), b.ops.getIndexType(),
              feature::Scalars | feature::Memory | feature::Vectors);
}

/// More trips than passes simulate or unroll, or than half of a narrow type.
static void emitLoopOfManyTrips(ProgramBuilder &b) {
  unsigned width = b.choices.pick({0, 8, 16, 32});
  Type type = width ? Type(b.ops.getIntegerType(width)) : b.ops.getIndexType();
  Trips trips;
  trips.count = width == 8 ? b.choices.between(128, 250)
                           : b.choices.pick({257, 129, 1000, 1025});
  trips.step = width == 8 ? 1 : b.choices.pick({1, 3, 60});
  if (width)
    trips.lower = -trips.count * trips.step / 2;
  trips.upper = trips.lower + trips.count * trips.step;
  emitSumLoop(b, trips, type, feature::Scalars);
}

static bool runsOnce(const ProgramBuilder &b) {
  return b.getScope().peakExecutions < 1000 && b.getScope().options.function &&
         b.getScope().executions == 1 && b.getScopes().size() <= 2;
}

static bool mayRunLong(const ProgramBuilder &b) {
  return b.hasHabit("long loops", 2) && runsOnce(b);
}

/// Fills a region of which at most one execution follows each of its op.
static void emitArm(ProgramBuilder &b, Region &region, ArrayRef<Slot> slots,
                    bool mayRun) {
  Scope scope(b, &region.emplaceBlock(), {mayRun});
  b.emitStatements();
  if (slots.empty())
    emitSink(b);
  b.create<scf::YieldOp>(drawYields(b, slots));
}

static void emitIf(ProgramBuilder &b) {
  Known condition = drawCondition(b);
  SmallVector<Slot, 3> slots = drawSlots(b, {0, b.choices.pick({1u, 2u, 3u})});
  auto op = b.create<scf::IfOp>(getTypes(slots), condition.value);
  emitArm(b, op.getThenRegion(), slots, condition.range.contains(-1));
  if (!slots.empty() && b.choices.percent(25)) {
    Scope scope(b, &op.getElseRegion().emplaceBlock());
    b.create<scf::YieldOp>(drawInitialValues(b, slots));
  } else if (!slots.empty() || b.choices.percent(40)) {
    emitArm(b, op.getElseRegion(), slots, condition.range.contains(0));
  }
  receive(b, slots, op.getResults());
}

static void emitIndexSwitch(ProgramBuilder &b) {
  Interval need = b.choices.percent(30) ? Interval() : Interval{-1, 4};
  Known selector = drawScalar(b, b.ops.getIndexType(), need);
  SmallVector<int64_t> cases;
  for (unsigned count = b.choices.below(4); count > 0; --count) {
    int64_t number = drawNumber(b, selector.type,
                                b.choices.percent(60) ? selector.range : need);
    // The verifier keeps the cases in a DenseSet, which reserves these numbers.
    number = std::clamp(number, INT64_MIN + 1, INT64_MAX - 2);
    if (!llvm::is_contained(cases, number))
      cases.push_back(number);
  }
  SmallVector<Slot, 3> slots = drawSlots(b, {0, 2});
  auto op = b.create<scf::IndexSwitchOp>(getTypes(slots), selector.value, cases,
                                         cases.size());
  for (auto [number, region] : llvm::zip(cases, op.getCaseRegions()))
    emitArm(b, region, slots, selector.range.contains(number));
  emitArm(b, op.getDefaultRegion(), slots, /*mayRun=*/true);
  receive(b, slots, op.getResults());
}

static void emitExecuteRegion(ProgramBuilder &b) {
  SmallVector<Slot, 3> slots = drawSlots(b, {0, 2});
  auto op =
      b.create<scf::ExecuteRegionOp>(getTypes(slots), b.choices.percent(15));
  {
    ScopeOptions options;
    options.takesBlocks = true;
    Scope scope(b, &op.getRegion().emplaceBlock(), options);
    b.emitStatement(feature::Branches);
    b.emitStatements(2);
    b.create<scf::YieldOp>(drawYields(b, slots));
  }
  receive(b, slots, op.getResults());
}

namespace {
/// An scf.while that a counter ends. The counter goes first or last among the
/// values of each region.
class WhileLoop {
public:
  explicit WhileLoop(ProgramBuilder &b) : b(b) {}
  void emit();

private:
  template <typename T>
  SmallVector<T> withCounter(SmallVector<T> others, T counter) const {
    others.insert(counterIsLast ? others.end() : others.begin(), counter);
    return others;
  }
  Block *addBlock(Region &region, TypeRange types) const;
  /// Pools the counter, which is returned, and the other values.
  Value receiveAll(ValueRange values, ArrayRef<Slot> slots);
  void emitBefore(Block *block);
  void emitAfter(Block *block);

  ProgramBuilder &b;
  Trips trips;
  Bounds bounds;
  SmallVector<Slot, 3> entering, leaving;
  SmallVector<Known, 3> carried;
  bool counterIsLast = false, stepsBefore = false, sameSlots = false;
};
} // namespace

Block *WhileLoop::addBlock(Region &region, TypeRange types) const {
  Block &block = region.emplaceBlock();
  for (Type type : types)
    block.addArgument(type, b.getLoc());
  return &block;
}

Value WhileLoop::receiveAll(ValueRange values, ArrayRef<Slot> slots) {
  Value counter = counterIsLast ? values.back() : values.front();
  b.add(counter,
        Interval{trips.lower, trips.lower + (trips.count + 1) * trips.step});
  carried = receive(b, slots,
                    counterIsLast ? values.drop_back() : values.drop_front());
  return counter;
}

void WhileLoop::emitBefore(Block *block) {
  using Predicate = arith::CmpIPredicate;
  Scope scope(b, block, {trips.count + 1});
  Value counter = receiveAll(block->getArguments(), entering);
  bool hitsBound = trips.upper == trips.lower + trips.count * trips.step;
  Value proceeds;
  if (b.choices.percent(20))
    proceeds = b.create<arith::CmpIOp>(Predicate::sgt, bounds.upper, counter);
  else
    proceeds = b.create<arith::CmpIOp>(
        hitsBound && b.choices.percent(25) ? Predicate::ne : Predicate::slt,
        counter, bounds.upper);
  if (stepsBefore)
    counter = b.create<arith::AddIOp>(counter, bounds.step);

  SmallVector<Value> values = getValues(carried);
  if (!sameSlots || b.choices.percent(50)) {
    b.add(proceeds);
    b.emitStatement(b.choices.percent(50) ? feature::Scf : 0);
    if (b.choices.percent(30))
      b.emitStatements(2);
    values = drawYields(b, leaving, sameSlots ? carried : ArrayRef<Known>());
  }
  b.create<scf::ConditionOp>(proceeds, withCounter(values, counter));
}

void WhileLoop::emitAfter(Block *block) {
  Scope scope(b, block, {trips.count});
  Value counter = receiveAll(block->getArguments(), leaving);
  SmallVector<Value> values =
      emitBody(b, entering, sameSlots ? carried : ArrayRef<Known>());
  if (!stepsBefore)
    counter = b.create<arith::AddIOp>(counter, bounds.step);
  b.create<scf::YieldOp>(withCounter(values, counter));
}

void WhileLoop::emit() {
  Type type = drawCounterType(b);
  trips = drawTrips(b, std::max<int64_t>(b.getMaxTrips() - 1, 1));
  bounds = drawOperands(b, trips, type);
  counterIsLast = b.choices.percent(30);
  stepsBefore = b.choices.percent(25);
  sameSlots = !b.choices.percent(b.allows(feature::Tensors) ? 10 : 45);
  SlotOptions options{1, 3, /*allowsOwnership=*/false};
  // Each set of slots has its own storages, which the other would not cover.
  options.allowsBuffers = sameSlots;
  entering = drawSlots(b, options);
  leaving = sameSlots ? entering : drawSlots(b, options);

  SmallVector<Value> initial =
      withCounter(drawInitialValues(b, entering), bounds.lower);
  auto loop =
      b.create<scf::WhileOp>(withCounter(getTypes(leaving), type), initial);
  emitBefore(addBlock(loop.getBefore(), ValueRange(initial).getTypes()));
  emitAfter(addBlock(loop.getAfter(), loop.getResultTypes()));
  receiveAll(loop.getResults(), leaving);
}

void assay::addControlRecipes(RecipeList &recipes) {
  using namespace feature;
  auto loops = [](bool nested, bool affine) {
    return [=](ProgramBuilder &b) {
      emitLoops(b, nested ? b.choices.pick({2, 2, 3}) : 1, affine);
    };
  };
  auto scfLoop = loops(/*nested=*/false, /*affine=*/false);
  auto scfNest = loops(/*nested=*/true, /*affine=*/false);
  auto affineLoop = loops(/*nested=*/false, /*affine=*/true);
  auto affineNest = loops(/*nested=*/true, /*affine=*/true);
  recipes.insert(
      recipes.end(),
      {{"scf.for", 14, Scf, scfLoop, canNest},
       {"scf.for-nest", 5, Scf, scfNest, canNest},
       {"scf.for-tiles", 4, Scf | BeyondC, emitTiledLoop, canNest},
       {"scf.for-long", 30, Memory | Vectors, emitLongLoop, mayRunLong},
       {"scf.for-many", 2, Scf, emitLoopOfManyTrips, runsOnce},
       {"affine.for", 8, Affine, affineLoop, canNest},
       {"affine.for-nest", 3, Affine, affineNest, canNest},
       {"scf.if", 12, Scf, emitIf, canNest},
       // The same two, drawn more often where tensors are the focus.
       {"tensor.for", 8, Scf | Tensors, scfLoop, canNest},
       {"tensor.if", 5, Scf | Tensors, emitIf, canNest},
       {"scf.index_switch", 3, Scf, emitIndexSwitch, canNest},
       {"scf.execute_region", 2, Scf | BeyondC, emitExecuteRegion, canNest},
       {"scf.while", 7, Scf, [](ProgramBuilder &b) { WhileLoop(b).emit(); },
        canNest}});
}
