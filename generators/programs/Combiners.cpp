//===- Combiners.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Combiners.h"

#include "generators/programs/Buffers.h"
#include "generators/programs/Scalars.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace assay;
using namespace mlir;
using Kind = arith::AtomicRMWKind;

/// The basic ones come first; sums are listed twice for their weight.
static const Combiner integerCombiners[] = {
    {Kind::addi, "arith.addi"},  {Kind::addi, "arith.addi"},
    {Kind::muli, "arith.muli"},  {Kind::ori, "arith.ori"},
    {Kind::andi, "arith.andi"},  {Kind::xori, "arith.xori"},
    {Kind::maxs, "arith.maxsi"}, {Kind::mins, "arith.minsi"},
    {Kind::maxu, "arith.maxui"}, {Kind::minu, "arith.minui"}};

static constexpr size_t numBasicIntegerCombiners = 5;

/// Those that round come first; C has no other.
static const Combiner floatCombiners[] = {{Kind::addf, "arith.addf", {1, 64}},
                                          {Kind::addf, "arith.addf", {1, 64}},
                                          {Kind::mulf, "arith.mulf", {1, 2}},
                                          {Kind::maximumf, "arith.maximumf"},
                                          {Kind::minimumf, "arith.minimumf"}};
static constexpr size_t numRoundingCombiners = 3;

Value Combiner::drawTerm(ProgramBuilder &b, Type type) const {
  return (terms.isAny() ? drawResult(b, type) : drawScalar(b, type, terms))
      .value;
}

const Combiner &assay::drawCombiner(ProgramBuilder &b, Type type, bool basic) {
  bool beyondC = b.allows(feature::BeyondC);
  if (type.isFloat())
    return floatCombiners[b.favour("combiner", beyondC
                                                   ? std::size(floatCombiners)
                                                   : numRoundingCombiners)];
  return integerCombiners[b.favour(
      "combiner", basic || !beyondC ? numBasicIntegerCombiners
                                    : std::size(integerCombiners))];
}

static const Combiner &getAtomicCombiner(const ProgramBuilder &b,
                                         const Known &buffer) {
  if ((buffer.storages & b.sumStorages).any())
    return floatCombiners[0];
  size_t id = 0;
  while (!buffer.storages[id])
    ++id;
  uint64_t hash = mixSeeds(b.style.salt, id);
  if (buffer.getElementType().isFloat()) {
    auto exact = ArrayRef(floatCombiners).drop_front(numRoundingCombiners);
    return exact[hash % exact.size()];
  }
  // The places beyond the table go to sums.
  size_t place = hash % 16;
  return integerCombiners[place < std::size(integerCombiners) ? place : 0];
}

static Known drawAccumulator(ProgramBuilder &b) {
  if (b.choices.percent(85))
    if (auto known = b.pick([&](const Known &k) {
          return k.isBuffer() && k.storages.count() == 1 &&
                 !k.getElementType().isIndex() &&
                 b.mayAccess(k.storages, Access::Update);
        })) {
      b.noteAccess(known->storages, Access::Update);
      return *known;
    }
  ShapedNeed need{drawElementType(b)};
  if (need.elementType.isIndex())
    need.elementType = b.ops.getI64Type();
  if (b.choices.percent(70))
    need.shape = Shape(b.choices.below(2), 1);
  if (!need.elementType.isFloat())
    return drawNewBuffer(b, Access::Update, need);

  // A sum of floats must start from whole numbers, and get nothing else.
  std::pair<Type, Shape> form = need.complete(b);
  Known sum = b.hoist(0, [&] {
    Known buffer = allocate(b, MemRefType::get(form.second, form.first),
                            form.second, Placement::Heap);
    initialize(b, buffer, floatCombiners[0].terms);
    b.sumStorages |= buffer.storages;
    return adopt(b, buffer, Placement::Heap);
  });
  b.noteAccess(sum.storages, Access::Update);
  return sum;
}

void assay::emitAtomicUpdate(ProgramBuilder &b, bool withRegion) {
  Known buffer = drawAccumulator(b);
  const Combiner &combiner = getAtomicCombiner(b, buffer);
  Type type = buffer.getElementType();
  Value term = combiner.drawTerm(b, type);
  SmallVector<Value> indices = drawIndices(b, buffer.shape);
  // MLIR lowers neither an atomic product nor a region on floats.
  if ((combiner.kind == Kind::muli || type.isFloat()) &&
      !b.hasHabit("unlowered atomics", 10))
    withRegion = !type.isFloat();
  if (!withRegion) {
    b.create<memref::AtomicRMWOp>(combiner.kind, term, buffer.value, indices);
    return;
  }
  auto update = b.create<memref::GenericAtomicRMWOp>(buffer.value, indices);
  OpBuilder::InsertionGuard guard(b.ops);
  b.ops.setInsertionPointToStart(&update.getRegion().front());
  b.create<memref::AtomicYieldOp>(
      combiner.emit(b, update.getCurrentValue(), term));
}
