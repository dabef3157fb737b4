//===- Reductions.cpp - Nests that accumulate -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A reduction has some outer loops that select an element of an output, and
// some inner loops that accumulate. Operands are indexed by any of the
// counters, which gives sums, dot products, matrix products and their
// relatives.
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Buffers.h"
#include "generators/programs/Combiners.h"
#include "generators/programs/Loops.h"
#include "generators/programs/Scalars.h"
#include "generators/programs/Subscripts.h"
#include "generators/programs/recipes/Recipes.h"

using namespace assay;
using namespace mlir;

namespace {
enum class Home { Carried, Cell, Output };

struct Accumulator {
  Type type;
  Combiner combiner;
  Home home;
  /// Unless it is carried.
  Value buffer;
  Subscripts at;
  /// If set, the loop records the running value, read by this other name.
  Value alias;
};

class Reduction {
public:
  Reduction(ProgramBuilder &b, bool affine, Home home);
  /// Emits the loops that are not open yet.
  void emitOuterLoops();

private:
  using Body = llvm::function_ref<SmallVector<Value>(ValueRange)>;
  ValueRange emitLoop(ValueRange initial, Body body);
  SmallVector<Value> emitInnerLoops(ValueRange carried);
  void emitAccumulation();
  Value drawOperand(Type type, Interval range);
  Value drawTerm(const Accumulator &accumulator);
  /// A buffer with one dimension for each of `indices`, and its element there.
  std::pair<Value, Subscripts> drawElement(Type type, ArrayRef<Known> indices,
                                           Access access, Interval range = {});

  ProgramBuilder &b;
  bool affine;
  size_t numOuter, numLoops;
  SmallVector<Accumulator, 2> accumulators;
  SmallVector<Known, 4> counters;
};
} // namespace

Reduction::Reduction(ProgramBuilder &b, bool affine, Home home)
    : b(b), affine(affine),
      numOuter(home == Home::Output ? b.choices.pick({1, 2})
                                    : b.choices.pick({0, 0, 1, 2})),
      numLoops(numOuter + (numOuter < 2 && b.choices.percent(30) ? 2 : 1)) {
  for (unsigned count = b.choices.pick({1, 1, 2, 3}); count > 0; --count) {
    Type type = drawElementType(b);
    accumulators.push_back({type, drawCombiner(b, type), home});
    if (b.choices.percent(30))
      home = b.choices.pick({Home::Carried, Home::Cell});
  }
}

ValueRange Reduction::emitLoop(ValueRange initial, Body body) {
  Trips trips = drawTrips(b, b.getMaxTrips(), /*maxSpan=*/9);
  auto enter = [&](const Known &counter, ValueRange carried) {
    counters.push_back(counter);
    SmallVector<Value> yields = body(carried);
    counters.pop_back();
    return yields;
  };
  if (affine)
    return emitAffineFor(b, trips, /*exact=*/true, initial, enter);
  return emitScfFor(b, drawOperands(b, trips, b.ops.getIndexType()), initial,
                    enter);
}

std::pair<Value, Subscripts> Reduction::drawElement(Type type,
                                                    ArrayRef<Known> indices,
                                                    Access access,
                                                    Interval range) {
  Shape shape;
  for (const Known &index : indices)
    shape.push_back(index.range.getSpan() + 1);
  if (shape.empty() && (!b.allows(feature::BeyondC) || b.choices.percent(50)))
    shape.push_back(1);
  Known buffer = drawBuffer(b, access, {type, shape, range});
  return {buffer.value, drawSubscripts(b, shape, affine, indices)};
}

Value Reduction::drawOperand(Type type, Interval range) {
  SmallVector<Known, 2> indices = {counters.back()};
  if (counters.size() > 1 && b.choices.percent(80)) {
    indices.push_back(b.choices.pick(ArrayRef(counters).drop_back()));
    if (b.choices.percent(60))
      std::swap(indices[0], indices[1]);
  }
  auto [buffer, at] = drawElement(type, indices, Access::Read, range);
  return load(b, buffer, at);
}

Value Reduction::drawTerm(const Accumulator &accumulator) {
  Type type = accumulator.type;
  const Combiner &combiner = accumulator.combiner;
  if (b.choices.percent(25))
    return combiner.drawTerm(b, type);
  bool isSum = combiner.opName.starts_with("arith.add");
  if (!isSum || !b.choices.percent(60))
    return drawOperand(type, combiner.terms);
  Interval factors = type.isFloat() ? Interval{1, 8} : Interval();
  return b.createNamed(type.isFloat() ? "arith.mulf" : "arith.muli",
                       {drawOperand(type, factors), drawOperand(type, factors)},
                       type);
}

SmallVector<Value> Reduction::emitInnerLoops(ValueRange carried) {
  if (counters.size() < numLoops)
    return emitLoop(carried,
                    [&](ValueRange inner) { return emitInnerLoops(inner); });
  if (b.choices.percent(25))
    b.emitStatements(2);
  SmallVector<Value> yields;
  for (const Accumulator &accumulator : accumulators) {
    Value term = drawTerm(accumulator);
    Value old = accumulator.home == Home::Carried
                    ? carried[yields.size()]
                    : load(b, accumulator.buffer, accumulator.at);
    if (b.choices.percent(25))
      std::swap(old, term);
    Value next = accumulator.combiner.emit(b, old, term);
    if (accumulator.home == Home::Carried)
      yields.push_back(next);
    else
      store(b, next, accumulator.buffer, accumulator.at);
    if (accumulator.alias) {
      Value running = load(b, accumulator.alias, accumulator.at);
      auto [record, at] =
          drawElement(accumulator.type, counters.back(), Access::Write);
      store(b, running, record, at);
    }
  }
  return yields;
}

static Value castAwayLayout(ProgramBuilder &b, Value buffer) {
  auto type = cast<MemRefType>(buffer.getType());
  auto anyLayout = StridedLayoutAttr::get(
      type.getContext(), ShapedType::kDynamic,
      SmallVector<int64_t>(type.getRank(), ShapedType::kDynamic));
  return b.createNamed(
      "memref.cast", {buffer},
      MemRefType(MemRefType::Builder(type).setLayout(anyLayout)));
}

void Reduction::emitAccumulation() {
  SmallVector<Value> initial;
  for (Accumulator &accumulator : accumulators) {
    auto drawStart = [&] {
      return drawScalar(b, accumulator.type, accumulator.combiner.terms).value;
    };
    if (accumulator.home == Home::Carried) {
      initial.push_back(drawStart());
      continue;
    }
    ArrayRef<Known> indices = counters;
    std::tie(accumulator.buffer, accumulator.at) = drawElement(
        accumulator.type,
        accumulator.home == Home::Output ? indices : ArrayRef<Known>(),
        Access::Write);
    if (b.choices.percent(50))
      store(b, drawStart(), accumulator.buffer, accumulator.at);
    if (b.allows(feature::BeyondC) && b.choices.percent(12))
      accumulator.alias = castAwayLayout(b, accumulator.buffer);
  }
  SmallVector<Value> results = emitInnerLoops(initial);
  for (const Accumulator &accumulator : accumulators)
    if (accumulator.home == Home::Cell)
      results.push_back(load(b, accumulator.buffer, accumulator.at));
  for (Value result : results) {
    b.add(result);
    if (counters.empty())
      continue;
    auto [buffer, at] = drawElement(result.getType(), counters, Access::Write);
    store(b, result, buffer, at);
  }
}

void Reduction::emitOuterLoops() {
  if (counters.size() == numOuter)
    return emitAccumulation();
  emitLoop({}, [&](ValueRange) {
    emitOuterLoops();
    return SmallVector<Value>();
  });
}

void assay::addReductionRecipes(RecipeList &recipes) {
  for (bool affine : {true, false}) {
    FeatureSet needs =
        feature::Reductions |
        (affine ? feature::Affine : feature::Scf | feature::Memory);
    auto add = [&](const char *name, Home home) {
      recipes.push_back({std::string(affine ? "affine." : "scf.") + name, 7,
                         needs,
                         [=](ProgramBuilder &b) {
                           Reduction(b, affine, home).emitOuterLoops();
                         },
                         canNest});
    };
    add("reduce-carried", Home::Carried);
    add("reduce-in-cell", Home::Cell);
    add("reduce-in-output", Home::Output);
  }
}
