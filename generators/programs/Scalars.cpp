//===- Scalars.cpp --------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Scalars.h"

#include "generators/programs/Observe.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace assay;
using namespace mlir;

/// Whole numbers up to here are exact in every float type that is generated.
static constexpr Interval exactFloats = {-(1 << 24), 1 << 24};

//===----------------------------------------------------------------------===//
// Types and numbers
//===----------------------------------------------------------------------===//

Type assay::drawElementType(ProgramBuilder &b) {
  return b.choices.pick(b.style.elementTypes);
}

Type assay::drawIntegerType(ProgramBuilder &b) {
  if (b.choices.percent(8)) {
    if (b.allows(feature::BeyondC) && b.hasHabit("odd widths", 15))
      return b.ops.getIntegerType(b.favour("width", {3, 4, 7, 13, 24, 33, 63}));
    return b.ops.getIntegerType(b.favour("width", {32, 64, 16, 8, 1}));
  }
  if (b.choices.percent(65))
    if (auto known = b.pick([](const Known &k) {
          return k.type.isIntOrIndex() && !k.type.isInteger(1);
        }))
      return known->type;
  Type type = drawElementType(b);
  return type.isIntOrIndex() ? type : b.ops.getIndexType();
}

Type assay::drawFloatType(ProgramBuilder &b) {
  if (auto known = b.pick([](const Known &k) { return k.type.isFloat(); }))
    return known->type;
  return b.choices.percent(40) ? b.ops.getF64Type() : b.ops.getF32Type();
}

Type assay::drawScalarType(ProgramBuilder &b) {
  if (b.choices.percent(60))
    if (auto known = b.pick([](const Known &k) { return k.isScalar(); }))
      return known->type;
  return drawElementType(b);
}

int64_t assay::drawNumber(ProgramBuilder &b, Type type, Interval need) {
  need = need.meet(type.isFloat() ? exactFloats : Interval::of(type));
  Choices &choices = b.choices;
  unsigned boundaries = b.hasHabit("boundaries", 40) ? 6 : 1;
  int64_t number = 0;
  switch (choices.weighted({4, 6, 2, boundaries, boundaries, 1})) {
  case 0:
    number = choices.pick({1, 0, -1, 2});
    break;
  case 1:
    number = choices.between(2, 17);
    break;
  case 2:
    number = -choices.between(2, 17);
    break;
  case 3:
    if (choices.percent(25) && !need.isExact())
      return choices.pick({need.low + 1, need.high - 1});
    return choices.pick({need.low, need.high});
  case 4: {
    unsigned bit = choices.percent(50) ? choices.pick({7, 8, 15, 16, 31, 32})
                                       : choices.below(63);
    number = (int64_t(1) << bit) + choices.between(-1, 1);
    number = choices.percent(30) ? -number : number;
    break;
  }
  default:
    return choices.between(need.low, need.high);
  }
  return need.contains(number) ? number : choices.between(need.low, need.high);
}

static TypedAttr getNumberAttr(Type type, int64_t number) {
  if (type.isFloat())
    return FloatAttr::get(type, double(number));
  return IntegerAttr::get(type,
                          APInt(getBitWidth(type), number, /*isSigned=*/true));
}

std::pair<DenseElementsAttr, Interval>
assay::drawElements(ProgramBuilder &b, ShapedType type, Interval need) {
  Type elementType = type.getElementType();
  if (b.choices.percent(15) || type.getNumElements() == 0) {
    int64_t number = drawNumber(b, elementType, need);
    Attribute splat = getNumberAttr(elementType, number);
    return {DenseElementsAttr::get(type, splat), Interval::exactly(number)};
  }
  // Small numbers read well. One choice stands for all of them, so that a
  // change of shape does not shift the choices that follow.
  Interval bounds = need.meet(Interval::of(elementType));
  Interval small = bounds.meet({-20, 79});
  if (small.low > small.high)
    small = bounds;
  uint64_t seed = b.choices.below(4096);
  bool hasBoundary = b.choices.percent(20);
  SmallVector<Attribute> elements;
  std::optional<Interval> range;
  for (int64_t i = 0; i < type.getNumElements(); ++i) {
    int64_t number = small.low + mixSeeds(seed, i) % (small.getSpan() + 1);
    if (hasBoundary && uint64_t(i) == seed % type.getNumElements())
      number = drawNumber(b, elementType, need);
    elements.push_back(getNumberAttr(elementType, number));
    range = Interval::exactly(number).join(
        range.value_or(Interval::exactly(number)));
  }
  return {DenseElementsAttr::get(type, elements), *range};
}

//===----------------------------------------------------------------------===//
// Inputs
//===----------------------------------------------------------------------===//

static Known makeConstant(ProgramBuilder &b, TypedAttr attr, Interval range) {
  Facts facts{attr.getType(), range};
  facts.role = facts.type.isIndex() ? AffineRole::Symbol : AffineRole::None;
  if (b.style.localConstants)
    return b.describe(b.create<arith::ConstantOp>(attr), facts);
  Scope &function = *b.getVisibleScopes().front();
  Value &value = function.constants[attr];
  if (!value) {
    OpBuilder::InsertionGuard guard(b.ops);
    b.ops.setInsertionPointToStart(function.entry);
    value = b.create<arith::ConstantOp>(attr);
  }
  return b.describe(value, facts);
}

static Known makeOpaque(ProgramBuilder &b, TypedAttr attr, Interval range) {
  size_t depth = b.getScopes().size() - b.getVisibleScopes().size();
  if (depth > 0)
    return b.hoist(depth - 1, [&] { return makeConstant(b, attr, range); });
  return b.hoist(0, [&] {
    if (attr.getType().isIndex() && !b.allows(feature::BeyondC)) {
      Known wide = opaque(b, b.ops.getI64Type(), range.low);
      return b.add(convert(b, wide, attr.getType()).value, range);
    }
    Shape shape(b.allows(feature::BeyondC) ? 0 : 1, 1);
    auto type = MemRefType::get(shape, attr.getType());
    std::string name = b.makeSymbolName("input");
    OpBuilder top = b.atModuleStart();
    memref::GlobalOp::create(
        top, b.getLoc(), name, top.getStringAttr("private"), type,
        DenseElementsAttr::get(RankedTensorType::get(shape, attr.getType()),
                               Attribute(attr)),
        /*constant=*/false, /*alignment=*/nullptr);
    SmallVector<Value> indices;
    if (!shape.empty())
      indices.push_back(indexConstant(b, 0));
    Value global = b.create<memref::GetGlobalOp>(type, name);
    return b.add(b.create<memref::LoadOp>(global, indices), range);
  });
}

Known assay::constant(ProgramBuilder &b, Type type, int64_t number) {
  return makeConstant(b, getNumberAttr(type, number),
                      Interval::exactly(number));
}

Value assay::indexConstant(ProgramBuilder &b, int64_t number) {
  return constant(b, b.ops.getIndexType(), number).value;
}

Known assay::opaque(ProgramBuilder &b, Type type, int64_t number) {
  return makeOpaque(b, getNumberAttr(type, number), Interval::exactly(number));
}

Known assay::drawExactly(ProgramBuilder &b, Type type, int64_t number) {
  if (!b.choices.percent(b.style.opaquePercent))
    return constant(b, type, number);
  if (auto known = b.pick([&](const Known &k) {
        return k.type == type && type.isIntOrIndex() && k.range.isExact() &&
               k.range.low == number &&
               (!type.isIndex() || k.role == AffineRole::Symbol);
      }))
    return *known;
  return opaque(b, type, number);
}

OpFoldResult assay::drawStaticOrDynamic(ProgramBuilder &b, int64_t number) {
  if (b.choices.percent(b.style.dynamicPercent))
    return drawExactly(b, b.ops.getIndexType(), number).value;
  return b.ops.getIndexAttr(number);
}

/// A float that is no small whole number, or is the negative zero.
static TypedAttr drawSpecialFloat(ProgramBuilder &b, FloatType type) {
  const llvm::fltSemantics &semantics = type.getFloatSemantics();
  bool negative = b.choices.percent(40);
  switch (b.choices.weighted({4, 4, 2, 2, 1, 1})) {
  case 0: {
    double number = b.choices.pick({0.5, 1.5, 2.5, 0.1, 0.25, 1e10, 8388609.0});
    return FloatAttr::get(type, negative ? -number : number);
  }
  case 1:
    return FloatAttr::get(type, APFloat::getZero(semantics, !negative));
  case 2:
    return FloatAttr::get(type, APFloat::getInf(semantics, negative));
  case 3:
    return FloatAttr::get(type, APFloat::getQNaN(semantics));
  case 4:
    return FloatAttr::get(type, APFloat::getLargest(semantics, negative));
  default:
    return FloatAttr::get(type, APFloat::getSmallest(semantics, negative));
  }
}

Known assay::drawBoundary(ProgramBuilder &b, Type type) {
  // Constants try the folders, and opaque values the lowerings.
  auto make = b.choices.percent(60) ? makeOpaque : makeConstant;
  if (auto real = dyn_cast<FloatType>(type))
    return make(b, drawSpecialFloat(b, real), {});
  auto [low, high] = Interval::of(type);
  int64_t number =
      b.choices.pick<int64_t>({0, -1, low, low, low + 1, high, high, 1});
  number = std::min(number, high);
  return make(b, getNumberAttr(type, number), Interval::exactly(number));
}

Known assay::drawExtreme(ProgramBuilder &b, Type type) {
  if (type.isFloat() || getBitWidth(type) < 64 || b.choices.percent(55))
    return drawBoundary(b, type);
  int64_t number = int64_t(1) << b.choices.pick({31, 32, 32, 33});
  number += b.choices.between(-1, 2);
  number = b.choices.percent(25) ? -number : number;
  return b.choices.percent(70) ? opaque(b, type, number)
                               : constant(b, type, number);
}

Known assay::drawInput(ProgramBuilder &b, Type type, Interval need) {
  auto make =
      b.choices.percent(b.style.opaquePercent) ? makeOpaque : makeConstant;
  if (type.isFloat() && need.isAny() && b.choices.percent(35))
    return make(b, drawSpecialFloat(b, cast<FloatType>(type)), {});
  int64_t number = drawNumber(b, type, need);
  return make(b, getNumberAttr(type, number), Interval::exactly(number));
}

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

static Known convertInteger(ProgramBuilder &b, const Known &from, Type type) {
  Interval all = Interval::of(type);
  Facts facts{type, all.contains(from.range) ? from.range : all};
  StringRef name = from.type.isIndex() || type.isIndex() ? "arith.index_cast"
                   : getBitWidth(type) < getBitWidth(from.type) ? "arith.trunci"
                                                                : "arith.extsi";
  return b.describe(b.createNamed(name, from.value, type), facts);
}

Known assay::convert(ProgramBuilder &b, const Known &scalar, Type type) {
  if (scalar.type == type)
    return scalar;
  if (scalar.type.isInteger(1)) {
    Type wider = type.isInteger() ? type : b.ops.getI32Type();
    Value bit = b.create<arith::ExtUIOp>(wider, scalar.value);
    return convert(b, b.describe(bit, {wider, {0, 1}}), type);
  }
  if (scalar.type.isIntOrIndex() && type.isIntOrIndex())
    return convertInteger(b, scalar, type);
  Facts facts{type};
  if (exactFloats.contains(scalar.range))
    facts.range = scalar.range;
  if (scalar.type.isIndex())
    return convert(b, convertInteger(b, scalar, b.ops.getI64Type()), type);
  if (type.isFloat()) {
    StringRef name = !scalar.type.isFloat() ? "arith.sitofp"
                     : getBitWidth(type) < getBitWidth(scalar.type)
                         ? "arith.truncf"
                         : "arith.extf";
    return b.describe(b.createNamed(name, scalar.value, type), facts);
  }
  if (exactFloats.contains(scalar.range)) {
    Value whole = b.create<arith::FPToSIOp>(b.ops.getI32Type(), scalar.value);
    return convert(b, b.describe(whole, facts), type);
  }
  Value limit = constant(b, scalar.type, 3).value;
  Value above =
      b.create<arith::CmpFOp>(arith::CmpFPredicate::OGT, scalar.value, limit);
  return convert(b, b.describe(above, {}), type);
}

/// Maps an integer into `need` with at most two ops.
static Known fitInto(ProgramBuilder &b, Known known, Interval need) {
  Type type = known.type;
  if (known.range.getSpan() > need.getSpan()) {
    int64_t count = std::min<uint64_t>(need.getSpan(), 62) + 1;
    bool masks = llvm::isPowerOf2_64(count) && b.choices.percent(50);
    Value operand = constant(b, type, masks ? count - 1 : count).value;
    Value reduced = b.createNamed(masks ? "arith.andi" : "arith.remui",
                                  {known.value, operand}, type);
    known = b.describe(reduced, {type, {0, count - 1}});
  }
  if (need.contains(known.range))
    return known;
  int64_t offset = llvm::SignExtend64(
      uint64_t(need.low) - uint64_t(known.range.low), getBitWidth(type));
  Value shift = constant(b, type, offset).value;
  Interval range = {need.low, int64_t(need.low + known.range.getSpan())};
  return b.describe(b.create<arith::AddIOp>(known.value, shift), {type, range});
}

Known assay::drawScalar(ProgramBuilder &b, Type type, Interval need) {
  need = need.meet(Interval::of(type));
  if (!b.choices.percent(85))
    return drawInput(b, type, need);
  if (auto known = b.pick([&](const Known &k) {
        return k.type == type && need.contains(k.range);
      }))
    return *known;
  if (need.isExact() || !b.choices.percent(55))
    return drawInput(b, type, need);

  std::optional<Known> source = b.pick([&](const Known &k) {
    return k.type.isIntOrIndex() && !k.type.isInteger(1) && !k.range.isExact();
  });
  if (!source || (type.isIntOrIndex() && getBitWidth(type) < 8))
    return drawInput(b, type, need);
  Known result;
  if (type.isIndex() && !b.allows(feature::BeyondC)) {
    Known wide = convert(b, *source, b.ops.getI64Type());
    result = convert(b, fitInto(b, wide, need), type);
  } else if (type.isIntOrIndex()) {
    result = fitInto(b, convert(b, *source, type), need);
  } else {
    Known whole = convert(b, *source, b.ops.getI32Type());
    if (!need.isAny())
      whole = fitInto(b, whole, need.meet(exactFloats));
    result = convert(b, whole, type);
  }
  return result.value == source->value ? result : b.add(result.value, result);
}

Known assay::drawSecondOperand(ProgramBuilder &b, const Known &first,
                               Interval need) {
  Operation *producer = first.value.getDefiningOp();
  if (producer && b.choices.percent(15))
    if (auto known = b.pick([&](const Known &k) {
          return k.type == first.type && need.contains(k.range) &&
                 llvm::is_contained(producer->getOperands(), k.value);
        }))
      return *known;
  if (b.choices.percent(40))
    return drawInput(b, first.type, need);
  return drawScalar(b, first.type, need);
}

SmallVector<Value> assay::drawIndices(ProgramBuilder &b,
                                      ArrayRef<int64_t> shape) {
  SmallVector<Value> indices;
  for (int64_t size : shape) {
    Interval need = {0, size - 1};
    std::optional<Known> index;
    if (b.choices.percent(40))
      index = b.pick([&](const Known &k) {
        return k.type.isIndex() && need.contains(k.range) && !k.range.isExact();
      });
    if (!index)
      index = b.choices.percent(20) ? drawInput(b, b.ops.getIndexType(), need)
                                    : drawScalar(b, b.ops.getIndexType(), need);
    indices.push_back(index->value);
  }
  return indices;
}

/// What is known of a comparison of integers.
static Interval decide(arith::CmpIPredicate predicate, Interval lhs,
                       Interval rhs) {
  if (!lhs.isExact() || !rhs.isExact())
    return {};
  // Sign extension keeps the unsigned order too.
  int64_t x = lhs.low, y = rhs.low;
  uint64_t ux = x, uy = y;
  // In the order of CmpIPredicate.
  const bool outcomes[] = {(x == y),  (x != y),  (x < y),   (x <= y),
                           (x > y),   (x >= y),  (ux < uy), (ux <= uy),
                           (ux > uy), (ux >= uy)};
  return Interval::exactly(outcomes[size_t(predicate)] ? -1 : 0);
}

Known assay::drawComparison(ProgramBuilder &b) {
  Type type = drawScalarType(b);
  Known lhs = drawScalar(b, type);
  if (type.isFloat()) {
    Known rhs = drawScalar(b, type);
    auto predicate = arith::CmpFPredicate(
        b.favour("cmpf", arith::getMaxEnumValForCmpFPredicate() + 1));
    return b.add(b.create<arith::CmpFOp>(predicate, lhs.value, rhs.value));
  }
  // A bound from the range of the value makes both outcomes likely.
  Known rhs = b.choices.percent(50) ? drawInput(b, type, lhs.range)
                                    : drawScalar(b, type);
  auto predicate = arith::CmpIPredicate(
      b.favour("cmpi", arith::getMaxEnumValForCmpIPredicate() + 1));
  return b.add(b.create<arith::CmpIOp>(predicate, lhs.value, rhs.value),
               decide(predicate, lhs.range, rhs.range));
}

Known assay::drawCondition(ProgramBuilder &b) {
  if (b.choices.percent(65))
    if (auto known = b.pick([](const Known &k) { return k.type.isInteger(1); }))
      return *known;
  return b.choices.percent(75) ? drawComparison(b)
                               : drawInput(b, b.ops.getI1Type());
}

Known assay::drawResult(ProgramBuilder &b, Type type) {
  Known result = drawScalar(b, type);
  for (unsigned i = 0; i < 3; ++i) {
    std::optional<Known> unused = sampleUnusedValue(b, result.value);
    if (!unused)
      break;
    Value term = convert(b, *unused, type).value;
    StringRef name =
        b.favour("mix", {"arith.addi", "arith.xori", "arith.subi"});
    if (type.isFloat())
      name = "arith.addf";
    else if (type.isInteger(1))
      name = "arith.xori";
    else if (type.isIndex())
      name = "arith.addi";
    result = b.describe(b.createNamed(name, {result.value, term}, type), {});
  }
  return result;
}
