//===- Lanes.cpp ----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Lanes.h"

#include "generators/programs/Buffers.h"
#include "generators/programs/Combiners.h"
#include "generators/programs/Scalars.h"
#include "generators/programs/Subscripts.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace assay;
using namespace mlir;

int64_t Lanes::getCount() const {
  int64_t count = 1;
  for (const Trips &axis : trips)
    count *= axis.count;
  return count;
}

ScopeOptions Lanes::getScopeOptions() const {
  ScopeOptions options{getCount()};
  options.parallel = true;
  return options;
}

Lanes assay::drawLanes(ProgramBuilder &b, bool needsOutput) {
  Lanes lanes;
  Shape extents;
  needsOutput &= !b.allows(feature::Atomics) || b.choices.percent(65);
  if (needsOutput || b.choices.percent(20)) {
    ShapedNeed need;
    need.minRank = b.choices.percent(30) ? 2 : 1;
    lanes.outputs.push_back(drawBuffer(b, Access::Write, need));
    extents = lanes.outputs.front().shape;
    if (b.choices.percent(20)) {
      need.shape = extents;
      need.apartFrom = lanes.outputs.front().storages;
      lanes.outputs.push_back(drawBuffer(b, Access::Write, need));
    }
    if (b.choices.percent(35))
      extents.resize(1);
  } else {
    extents.assign(b.choices.pick({1, 2, 1, 2, 3}), 40);
  }
  int64_t room = std::min<int64_t>(b.getMaxTrips(), 32);
  for (int64_t extent : extents) {
    // Axes are often alike, also when they are empty.
    const Trips *last = lanes.trips.empty() ? nullptr : &lanes.trips.back();
    bool repeats = last && last->count <= room &&
                   int64_t(last->getRange().getSpan()) < extent &&
                   b.choices.percent(30);
    lanes.trips.push_back(repeats ? Trips(*last) : drawTrips(b, room, extent));
    room /= std::max<int64_t>(lanes.trips.back().count, 1);
  }
  return lanes;
}

/// Pools the lane's part of an output as a buffer of its own.
static Known exposePart(ProgramBuilder &b, const Known &output,
                        ArrayRef<Known> counters) {
  Subscripts start = drawSubscripts(
      b, ArrayRef(output.shape).take_front(counters.size()), false, counters);
  Shape shape = output.shape;
  SmallVector<OpFoldResult> offsets, sizes, strides;
  for (auto [dim, size] : llvm::enumerate(shape)) {
    offsets.push_back(b.ops.getIndexAttr(0));
    if (dim < counters.size()) {
      offsets.back() = start.operands[dim];
      size = 1;
    }
    sizes.push_back(b.ops.getIndexAttr(size));
    strides.push_back(b.ops.getIndexAttr(1));
  }
  Value part =
      b.create<memref::SubViewOp>(output.value, offsets, sizes, strides);
  return b.add(part, {part.getType(), {}, shape, b.createStorage()});
}

void assay::emitLane(ProgramBuilder &b, const Lanes &lanes, ValueRange counters,
                     bool affine) {
  SmallVector<Known, 3> own;
  for (auto [counter, trips] : llvm::zip_equal(counters, lanes.trips)) {
    Facts facts{counter.getType(), trips.getRange()};
    facts.role = affine ? AffineRole::Dimension : AffineRole::None;
    own.push_back(b.add(counter, facts));
  }
  SmallVector<Known, 2> outputs = lanes.outputs;
  for (const Known &output : outputs)
    b.getScope().hidden |= output.storages;
  bool exposes = b.allows(feature::Aliases) && b.choices.percent(35);
  if (exposes) {
    for (Known &output : outputs)
      output = exposePart(b, output, own);
    own.clear();
  }

  for (const Known &output : outputs)
    if (b.choices.percent(40))
      b.add(
          load(b, output.value, drawSubscripts(b, output.shape, affine, own)));
  if (b.choices.percent(40))
    emitLoad(b, affine);
  if (b.allows(feature::Async) && b.canNest() && b.choices.percent(50))
    b.emitStatement(feature::Async);
  b.emitStatements();
  if (b.allows(feature::Atomics) &&
      b.choices.percent(outputs.empty() ? 90 : 25))
    emitAtomicUpdate(b, b.choices.percent(30));
  for (const Known &output : outputs) {
    if (exposes && !b.mayAccess(output.storages, Access::Write))
      continue;
    Known element = drawResult(b, output.getElementType());
    store(b, element.value, output.value,
          drawSubscripts(b, output.shape, affine, own));
  }
}
