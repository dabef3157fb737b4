//===- Subscripts.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Subscripts.h"

#include "generators/programs/Buffers.h"
#include "generators/programs/Scalars.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace assay;
using namespace mlir;

AffineExpr AffineOperands::bind(const Known &known) {
  isAffine &= known.role != AffineRole::None;
  bool isSymbol = known.role == AffineRole::Symbol;
  SmallVector<Value> &list = isSymbol ? symbols : dimensions;
  size_t position = llvm::find(list, known.value) - list.begin();
  if (position == list.size())
    list.push_back(known.value);
  MLIRContext *context = known.type.getContext();
  return isSymbol ? getAffineSymbolExpr(position, context)
                  : getAffineDimExpr(position, context);
}

SmallVector<Value> AffineOperands::getValues() const {
  SmallVector<Value> values = dimensions;
  values.append(symbols);
  return values;
}

AffineMap AffineOperands::getMap(ArrayRef<AffineExpr> results,
                                 MLIRContext *context) const {
  return AffineMap::get(dimensions.size(), symbols.size(), results,
                        context ? context : results.front().getContext());
}

AffineExpr assay::drawAffineNumber(ProgramBuilder &b, AffineOperands &operands,
                                   int64_t number) {
  if (b.hasHabit("symbolic bounds", 30) && b.choices.percent(number ? 60 : 15))
    return operands.bind(drawExactly(b, b.ops.getIndexType(), number));
  return b.ops.getAffineConstantExpr(number);
}

static BoundedExpr shift(BoundedExpr term, int64_t offset) {
  return {term.expr + offset,
          {term.range.low + offset, term.range.high + offset}};
}

static BoundedExpr drawTerm(ProgramBuilder &b, AffineOperands &operands,
                            unsigned depth) {
  if (depth == 0) {
    std::optional<Known> known = b.pick([&](const Known &k) {
      // A few operations on it must stay far from overflow.
      return k.type.isIndex() && Interval{-10000, 10000}.contains(k.range) &&
             (operands.takesAnyIndex || k.role != AffineRole::None);
    });
    if (!known)
      known = drawExactly(b, b.ops.getIndexType(), b.choices.between(-3, 9));
    return {operands.bind(*known), known->range};
  }
  BoundedExpr term = drawTerm(b, operands, depth - 1);
  auto [low, high] = term.range;
  int64_t number = b.choices.pick({2, 3, 4, 2, 5, 8, 1});
  size_t kind = b.favour("affine", 8);
  auto getDivisor = [&] {
    if (b.hasHabit("semi-affine", 10) && b.choices.percent(50))
      return operands.bind(drawExactly(b, b.ops.getIndexType(), number));
    return b.ops.getAffineConstantExpr(number);
  };
  switch (kind) {
  case 0:
    return shift(term, b.choices.between(-4, 9));
  case 1:
    return {term.expr * number, {low * number, high * number}};
  case 2:
    number = b.choices.percent(30) ? number : 1;
    return {term.expr * -number, {-high * number, -low * number}};
  case 3:
    return {term.expr % getDivisor(), {0, number - 1}};
  case 4:
    return {term.expr.floorDiv(getDivisor()),
            {llvm::divideFloorSigned(low, number),
             llvm::divideFloorSigned(high, number)}};
  case 5:
    return {term.expr.ceilDiv(getDivisor()),
            {llvm::divideCeilSigned(low, number),
             llvm::divideCeilSigned(high, number)}};
  default: {
    BoundedExpr other = drawTerm(b, operands, b.choices.below(depth));
    return {term.expr + other.expr,
            {low + other.range.low, high + other.range.high}};
  }
  }
}

BoundedExpr assay::drawAffineExpr(ProgramBuilder &b, AffineOperands &operands) {
  return drawTerm(b, operands, b.choices.pick({1, 2, 1, 3, 4}));
}

BoundedExpr assay::drawAffineExpr(ProgramBuilder &b, AffineOperands &operands,
                                  Interval need, unsigned level) {
  auto counters = b.collect([](const Known &known) {
    return known.role == AffineRole::Dimension &&
           isa<BlockArgument>(known.value);
  });
  auto drawConstant = [&]() -> BoundedExpr {
    int64_t number = b.choices.percent(60)
                         ? b.choices.between(need.low, need.high)
                         : need.low;
    return {b.ops.getAffineConstantExpr(number), Interval::exactly(number)};
  };
  bool intricate = b.hasHabit("intricate subscripts", 35);
  bool nested = !counters.empty();
  size_t form = b.choices.weighted(
      {nested ? 14u : 0, nested ? 2u : 0, 3, intricate ? 8u : nested});
  if (form == 2 || (need.isExact() && form == 3))
    return drawConstant();

  BoundedExpr term;
  if (form == 3) {
    term = drawTerm(b, operands, b.choices.between(0, 2));
  } else {
    const Known &counter = form == 0 && level < counters.size()
                               ? *counters[counters.size() - 1 - level]
                               : *b.choices.pick(counters);
    if (counter.range.getSpan() > need.getSpan() && !intricate)
      return drawConstant();
    term = {operands.bind(counter), counter.range};
  }
  if (term.range.getSpan() > need.getSpan()) {
    int64_t count = need.getSpan() + 1;
    term = {term.expr % count, {0, count - 1}};
  }
  if (need.contains(term.range) && !b.choices.percent(45))
    return term;
  return shift(term, b.choices.between(need.low - term.range.low,
                                       need.high - term.range.high));
}

Subscripts assay::drawSubscripts(ProgramBuilder &b, ArrayRef<int64_t> shape,
                                 bool affine, ArrayRef<Known> counters) {
  shape = shape.drop_front(counters.size());
  if (!affine) {
    SmallVector<Value> indices;
    for (const Known &counter : counters) {
      indices.push_back(counter.value);
      if (counter.range.low != 0) {
        Value least = indexConstant(b, counter.range.low);
        indices.back() = b.create<arith::SubIOp>(counter.value, least);
      }
    }
    indices.append(drawIndices(b, shape));
    return {AffineMap(), indices};
  }
  AffineOperands operands;
  SmallVector<AffineExpr> results;
  for (const Known &counter : counters)
    results.push_back(operands.bind(counter) - counter.range.low);
  for (auto [dim, size] : llvm::enumerate(shape))
    results.push_back(
        drawAffineExpr(b, operands, {0, size - 1}, shape.size() - 1 - dim)
            .expr);
  return {operands.getMap(results, b.getContext()), operands.getValues()};
}

/// The address of a load or store of at least `width` elements.
static std::optional<Subscripts> getAddress(Operation *op, bool affine,
                                            int64_t width) {
  auto ofAffine = [&](auto access, Value data) -> std::optional<Subscripts> {
    auto vector = dyn_cast<VectorType>(data.getType());
    if (!affine || (vector ? vector.getNumElements() : 1) < width)
      return std::nullopt;
    return Subscripts{access.getAffineMap(), access.getMapOperands()};
  };
  if (auto read = dyn_cast<affine::AffineReadOpInterface>(op))
    return ofAffine(read, read.getValue());
  if (auto write = dyn_cast<affine::AffineWriteOpInterface>(op))
    return ofAffine(write, write.getValueToStore());
  if (affine || width > 1)
    return std::nullopt;
  if (auto read = dyn_cast<memref::LoadOp>(op))
    return Subscripts{AffineMap(), read.getIndices()};
  auto write = dyn_cast<memref::StoreOp>(op);
  if (!write || isa<MemRefType>(write.getValue().getType()))
    return std::nullopt;
  return Subscripts{AffineMap(), write.getIndices()};
}

Subscripts assay::drawAddress(ProgramBuilder &b, const Known &buffer,
                              bool affine, int64_t width) {
  if (b.choices.percent(35))
    for (Operation *user : buffer.value.getUsers()) {
      // The operands of an op in an enclosing block are visible here.
      Block *here = b.ops.getInsertionBlock();
      if (user->getBlock() == here ||
          user->getBlock()->findAncestorOpInBlock(*here->getParentOp()))
        if (std::optional<Subscripts> at = getAddress(user, affine, width))
          return *at;
    }
  Shape starts = buffer.shape;
  if (width > 1)
    starts.back() -= width - 1;
  return drawSubscripts(b, starts, affine);
}

bool assay::drawsAffineAccess(ProgramBuilder &b) {
  return b.allows(feature::Affine) &&
         !(b.allows(feature::Memory) && b.choices.percent(25));
}

Value assay::load(ProgramBuilder &b, Value buffer, const Subscripts &at) {
  if (at.map)
    return b.create<affine::AffineLoadOp>(buffer, at.map, at.operands);
  return b.create<memref::LoadOp>(buffer, at.operands);
}

void assay::store(ProgramBuilder &b, Value element, Value buffer,
                  const Subscripts &at) {
  if (at.map)
    b.create<affine::AffineStoreOp>(element, buffer, at.map, at.operands);
  else
    b.create<memref::StoreOp>(element, buffer, at.operands);
}

Known assay::emitLoad(ProgramBuilder &b, bool affine) {
  Known buffer = drawBuffer(b, Access::Read);
  Subscripts at = drawAddress(b, buffer, affine);
  return b.add(load(b, buffer.value, at), buffer.range);
}

void assay::emitStore(ProgramBuilder &b, bool affine) {
  Known buffer = drawBuffer(b, Access::Write);
  Known element = drawResult(b, buffer.getElementType());
  store(b, element.value, buffer.value, drawAddress(b, buffer, affine));
}
