//===- Loops.cpp ----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Loops.h"

#include "generators/programs/Scalars.h"
#include "generators/programs/Subscripts.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace assay;
using namespace mlir;

Trips assay::drawTrips(ProgramBuilder &b, int64_t maxCount, int64_t maxSpan) {
  Choices &choices = b.choices;
  unsigned odd = b.hasHabit("odd loops", 50) ? 45 : 8;
  Trips trips;
  if (choices.percent(odd))
    trips.lower = choices.percent(40) ? -choices.between(1, 7)
                                      : choices.pick({1, 1, 2, 3, 5, 9});
  if (choices.percent(odd))
    trips.step = choices.pick({2, 3, 2, 4, 5});

  unsigned empty = b.hasHabit("empty loops", 25) ? 10 : 1;
  trips.count = b.style.extent;
  switch (choices.weighted({14, 3, 4, 2, empty})) {
  case 1:
    trips.count -= 1;
    break;
  case 2:
    trips.count = choices.between(2, 9);
    break;
  case 3:
    trips.count = 1;
    break;
  case 4:
    trips.count = 0;
    trips.upper = trips.lower - choices.pick({0, 1, 0, 2, 3, 5, 6});
    return trips;
  }
  trips.count =
      std::min({trips.count, maxCount, (maxSpan - 1) / trips.step + 1});
  trips.upper = trips.lower + trips.count * trips.step;
  trips.upper -= choices.below(trips.step);
  return trips;
}

Type assay::drawCounterType(ProgramBuilder &b) {
  if (b.allows(feature::BeyondC) && !b.choices.percent(50))
    return b.ops.getIndexType();
  return b.ops.getI32Type();
}

Bounds assay::drawOperands(ProgramBuilder &b, const Trips &trips, Type type) {
  bool isStatic = !b.choices.percent(65);
  auto make = [&](int64_t number, unsigned share) {
    return isStatic || !b.choices.percent(share)
               ? constant(b, type, number).value
               : drawExactly(b, type, number).value;
  };
  return {make(trips.lower, 75), make(trips.upper, 100), make(trips.step, 35),
          trips.getRange(), trips.count};
}

/// A loop of few long steps, or one at the end of its type, where computing the
/// trip count can overflow. The induction variable itself never wraps.
static Bounds drawExtremeBounds(ProgramBuilder &b, Type type) {
  unsigned width = getBitWidth(type);
  bool isUnsigned = b.allows(feature::BeyondC) && b.choices.percent(40);
  uint64_t all = llvm::maxUIntN(width);
  uint64_t count = b.choices.between(1, std::min<int64_t>(b.getMaxTrips(), 5));
  uint64_t step = b.choices.percent(50) ? all / (count + 2)
                                        : uint64_t(b.choices.between(1, 4));
  uint64_t slack = all - count * step;
  uint64_t offset = b.choices.pick({slack, uint64_t(0), slack / 2});
  uint64_t lower = offset + (isUnsigned ? 0 : llvm::minIntN(width));
  uint64_t upper =
      lower + count * step - b.choices.below(std::min<uint64_t>(step, 4));
  Trips trips{llvm::SignExtend64(lower, width),
              llvm::SignExtend64(upper, width), int64_t(step), int64_t(count)};
  Bounds bounds = drawOperands(b, trips, type);
  bounds.isUnsigned = isUnsigned;
  if (isUnsigned)
    bounds.range = {};
  return bounds;
}

Bounds assay::drawBounds(ProgramBuilder &b) {
  Type type = b.ops.getIndexType();
  if (b.hasHabit("integer loops", 20) && b.choices.percent(60))
    type = b.ops.getIntegerType(b.favour("counter", {32, 64, 16, 8}));
  // In C an index has no sign, so most loops that need one count in i64.
  Type signedType = type;
  if (type.isIndex() && !b.allows(feature::BeyondC) &&
      !b.hasHabit("negative indices", 10))
    signedType = b.ops.getI64Type();
  if (b.hasHabit("extreme loops", 12) && b.choices.percent(50))
    return drawExtremeBounds(b, signedType);

  Trips trips = drawTrips(b, b.getMaxTrips());
  bool varies = trips.count > 1 && b.choices.percent(20);
  if (std::min(trips.lower - 2 * varies, trips.upper) < 0)
    type = signedType;
  Bounds bounds = drawOperands(b, trips, type);
  if (varies) {
    if (b.choices.percent(60)) {
      bounds.upper = drawScalar(b, type, {trips.lower - 2, trips.upper}).value;
    } else {
      bounds.lower = drawScalar(b, type, {trips.lower, trips.upper + 2}).value;
      bounds.range.high = trips.upper - 1;
    }
  } else if (trips.lower >= 0 && trips.upper >= 0) {
    bounds.isUnsigned = b.allows(feature::BeyondC) &&
                        b.hasHabit("unsigned loops", 10) &&
                        b.choices.percent(60);
  }
  return bounds;
}

ValueRange assay::emitScfFor(ProgramBuilder &b, const Bounds &bounds,
                             ValueRange initial, LoopBody body) {
  auto loop = b.create<scf::ForOp>(bounds.lower, bounds.upper, bounds.step,
                                   initial, nullptr, bounds.isUnsigned);
  Scope scope(b, loop.getBody(), {bounds.maxTrips});
  Known counter = b.add(loop.getInductionVar(), bounds.range);
  b.create<scf::YieldOp>(body(counter, loop.getRegionIterArgs()));
  return loop.getResults();
}

ValueRange assay::emitAffineFor(ProgramBuilder &b, const Trips &trips,
                                bool exact, ValueRange initial, LoopBody body) {
  AffineOperands lower, upper;
  SmallVector<AffineExpr> lowers = {drawAffineNumber(b, lower, trips.lower)};
  SmallVector<AffineExpr> uppers = {drawAffineNumber(b, upper, trips.upper)};
  Interval range = trips.getRange();
  if (!exact && trips.count > 1 && b.hasHabit("skewed bounds", 30) &&
      b.choices.percent(50)) {
    // Triangles and tiles: a bound that depends on the loops around.
    bool movesLower = b.choices.percent(35);
    SmallVector<AffineExpr> &bounds = movesLower ? lowers : uppers;
    if (b.choices.percent(50))
      bounds.clear();
    int64_t excess = bounds.empty() ? 0 : 2;
    bounds.push_back(
        drawAffineExpr(b, movesLower ? lower : upper,
                       {trips.lower - excess, trips.upper + excess})
            .expr);
    range.high = trips.upper - 1;
  }
  auto loop = b.create<affine::AffineForOp>(
      lower.getValues(), lower.getMap(lowers), upper.getValues(),
      upper.getMap(uppers), trips.step, initial);
  Scope scope(b, loop.getBody(), {trips.count});
  Facts facts{b.ops.getIndexType(), range};
  facts.role = AffineRole::Dimension;
  Known counter = b.add(loop.getInductionVar(), facts);
  b.create<affine::AffineYieldOp>(body(counter, loop.getRegionIterArgs()));
  return loop.getResults();
}

void assay::emitLoopsOver(ProgramBuilder &b, ArrayRef<int64_t> shape,
                          function_ref<void(ValueRange)> body) {
  OpBuilder::InsertionGuard guard(b.ops);
  SmallVector<Value> indices;
  for (int64_t size : shape) {
    Value zero = indexConstant(b, 0);
    if (size == 1) {
      indices.push_back(zero);
      continue;
    }
    Value upper = indexConstant(b, size);
    Value one = indexConstant(b, 1);
    auto loop = b.create<scf::ForOp>(zero, upper, one);
    indices.push_back(loop.getInductionVar());
    b.ops.setInsertionPointToStart(loop.getBody());
  }
  body(indices);
}

void assay::emitSink(ProgramBuilder &b) {
  bool canStore = b.allows(feature::Memory) || b.allows(feature::Affine);
  if (b.allows(feature::Prints) && (!canStore || b.choices.percent(30))) {
    Type type = drawScalarType(b);
    b.create<vector::PrintOp>(drawResult(b, type).value);
  } else if (canStore) {
    emitStore(b, drawsAffineAccess(b));
  }
}
