//===- Integers.cpp - Integer ops, selects and prints ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Observe.h"
#include "generators/programs/Scalars.h"
#include "generators/programs/recipes/Elementwise.h"
#include "generators/programs/recipes/Recipes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "llvm/IR/ConstantRange.h"

using namespace assay;
using namespace mlir;
using llvm::ConstantRange;

static ConstantRange toRange(const Known &known) {
  unsigned width = getBitWidth(known.type);
  return ConstantRange::getNonEmpty(APInt(width, known.range.low, true),
                                    APInt(width, known.range.high, true) + 1);
}

static Interval toInterval(const ConstantRange &range) {
  if (range.isEmptySet())
    return {};
  return {range.getSignedMin().getSExtValue(),
          range.getSignedMax().getSExtValue()};
}

namespace {
/// What the second operand must be for the op to be defined.
enum class Operand { Any, SignedDivisor, Divisor, ShiftAmount };

struct IntegerOp {
  const char *arithName, *indexName;
  ConstantRange (ConstantRange::*bound)(const ConstantRange &) const;
  Operand second = Operand::Any;
  /// The result may be one away from what `bound` gives.
  bool rounds = false;
};
} // namespace

static const IntegerOp wrappingOps[] = {
    {"addi", "add", &ConstantRange::add},
    {"subi", "sub", &ConstantRange::sub},
    {"muli", "mul", &ConstantRange::multiply}};
static const IntegerOp bitwiseOps[] = {
    {"andi", "and", &ConstantRange::binaryAnd},
    {"ori", "or", &ConstantRange::binaryOr},
    {"xori", "xor", &ConstantRange::binaryXor}};
static const IntegerOp shiftOps[] = {
    {"shli", "shl", &ConstantRange::shl, Operand::ShiftAmount},
    {"shrsi", "shrs", &ConstantRange::ashr, Operand::ShiftAmount},
    {"shrui", "shru", &ConstantRange::lshr, Operand::ShiftAmount}};
static const IntegerOp divisionOps[] = {
    {"divsi", "divs", &ConstantRange::sdiv, Operand::SignedDivisor},
    {"remsi", "rems", &ConstantRange::srem, Operand::SignedDivisor},
    {"divui", "divu", &ConstantRange::udiv, Operand::Divisor},
    {"remui", "remu", &ConstantRange::urem, Operand::Divisor}};
static const IntegerOp roundingOps[] = {
    {"ceildivsi", "ceildivs", &ConstantRange::sdiv, Operand::SignedDivisor,
     true},
    {"floordivsi", "floordivs", &ConstantRange::sdiv, Operand::SignedDivisor,
     true},
    {"ceildivui", "ceildivu", &ConstantRange::udiv, Operand::Divisor, true}};
static const IntegerOp extremumOps[] = {
    {"maxsi", "maxs", &ConstantRange::smax},
    {"minsi", "mins", &ConstantRange::smin},
    {"maxui", "maxu", &ConstantRange::umax},
    {"minui", "minu", &ConstantRange::umin}};

static Known drawDivisor(ProgramBuilder &b, const Known &dividend,
                         bool isSigned) {
  // A pass must not move this to where it would run.
  if (b.getScope().unreachable && b.choices.percent(60))
    return opaque(b, dividend.type, 0);
  Interval all = Interval::of(dividend.type);
  Interval need = {1, all.high};
  if (b.choices.percent(35))
    need = {all.low, isSigned && dividend.range.contains(all.low) ? -2 : -1};
  return drawSecondOperand(b, dividend, need);
}

/// The flags that hold for all operands, by the same op at twice the width.
static arith::IntegerOverflowFlags findOverflowFlags(const IntegerOp &op,
                                                     const ConstantRange &lhs,
                                                     const ConstantRange &rhs) {
  unsigned width = lhs.getBitWidth(), wide = 2 * width + 2;
  auto flags = arith::IntegerOverflowFlags::none;
  if ((lhs.signExtend(wide).*op.bound)(rhs.signExtend(wide))
          .getMinSignedBits() <= width)
    flags = flags | arith::IntegerOverflowFlags::nsw;
  if ((lhs.zeroExtend(wide).*op.bound)(rhs.zeroExtend(wide)).getActiveBits() <=
      width)
    flags = flags | arith::IntegerOverflowFlags::nuw;
  return flags;
}

static void emitIntegerOp(ProgramBuilder &b, ArrayRef<IntegerOp> family,
                          bool inIndexDialect, bool atBoundary = false) {
  const IntegerOp &op = family[b.favour(family[0].arithName, family.size())];
  Type type = inIndexDialect ? b.ops.getIndexType() : drawIntegerType(b);
  if (type.isInteger(1) && op.second != Operand::Any)
    type = b.ops.getI8Type();
  // EmitC takes only bitwise ops on i1, and only wrapping ones on indices.
  if (!b.allows(feature::BeyondC) &&
      ((type.isInteger(1) && family.data() != bitwiseOps) ||
       (type.isIndex() && family.data() != wrappingOps)))
    type = b.ops.getI64Type();
  Known lhs = atBoundary ? drawBoundary(b, type)
              : b.choices.percent(op.second == Operand::Any ? 5 : 25)
                  ? drawInput(b, type)
                  : drawScalar(b, type);
  Known rhs;
  if (op.second == Operand::Any)
    rhs = atBoundary && b.choices.percent(50) ? drawBoundary(b, type)
                                              : drawSecondOperand(b, lhs);
  else if (op.second == Operand::ShiftAmount)
    rhs = drawSecondOperand(b, lhs, {0, getBitWidth(type) - 1});
  else
    rhs = drawDivisor(b, lhs, op.second == Operand::SignedDivisor);
  if (op.second == Operand::Any && b.choices.percent(25))
    std::swap(lhs, rhs);

  std::string name = inIndexDialect ? std::string("index.") + op.indexName
                                    : std::string("arith.") + op.arithName;
  Value result = b.createNamed(name, {lhs.value, rhs.value}, type);
  auto flagged =
      result.getDefiningOp<arith::ArithIntegerOverflowFlagsInterface>();
  if (flagged && b.hasHabit("overflow flags", 40) && b.choices.percent(70))
    flagged->setAttr(
        flagged.getIntegerOverflowAttrName(),
        arith::IntegerOverflowFlagsAttr::get(
            b.getContext(), findOverflowFlags(op, toRange(lhs), toRange(rhs))));

  ConstantRange range = (toRange(lhs).*op.bound)(toRange(rhs));
  if (op.rounds) {
    unsigned width = range.getBitWidth();
    range = range.add({APInt::getAllOnes(width), APInt(width, 2)});
  }
  b.add(result, toInterval(range));
}

/// A few ops, each on a limit of its type, and each result printed by itself.
static void emitBoundaryCases(ProgramBuilder &b, bool inIndexDialect) {
  for (unsigned count = b.choices.between(2, 5); count > 0; --count) {
    // The ops with the longest lowerings are listed twice.
    auto family = b.choices.pick<ArrayRef<IntegerOp>>(
        {wrappingOps, shiftOps, extremumOps, divisionOps, divisionOps,
         roundingOps, roundingOps});
    emitIntegerOp(b, family, inIndexDialect, /*atBoundary=*/true);
    if (b.allows(feature::Prints))
      observe(b, Known(b.getScope().values.back()));
  }
}

static void emitExtendedOp(ProgramBuilder &b) {
  Type type = withoutIndex(drawIntegerType(b));
  Known lhs = drawScalar(b, type);
  Value rhs = drawSecondOperand(b, lhs).value;
  Operation *op;
  switch (b.favour("extended", 3)) {
  case 0:
    op = b.create<arith::AddUIExtendedOp>(lhs.value, rhs);
    break;
  case 1:
    op = b.create<arith::MulSIExtendedOp>(lhs.value, rhs);
    break;
  default:
    op = b.create<arith::MulUIExtendedOp>(lhs.value, rhs);
  }
  for (Value result : op->getResults())
    if (!b.choices.percent(25))
      b.add(result);
}

static Known castInteger(ProgramBuilder &b, const Known &from, Type type,
                         bool isUnsigned) {
  unsigned width = getBitWidth(type);
  StringRef name = isUnsigned ? "arith.extui" : "arith.extsi";
  if (from.type.isIndex() || type.isIndex()) {
    name = isUnsigned ? "arith.index_castui" : "arith.index_cast";
    if (b.allows(feature::IndexOps) && b.choices.percent(40))
      name = isUnsigned ? "index.castu" : "index.casts";
  } else if (width < getBitWidth(from.type)) {
    name = "arith.trunci";
  }
  ConstantRange range = isUnsigned ? toRange(from).zextOrTrunc(width)
                                   : toRange(from).sextOrTrunc(width);
  return b.add(b.createNamed(name, from.value, type), toInterval(range));
}

/// A short chain of casts, which often ends at the type that it began with.
static void emitIntegerCasts(ProgramBuilder &b) {
  Type start =
      b.choices.percent(25) ? b.ops.getIndexType() : drawIntegerType(b);
  Known known =
      b.choices.percent(30) ? drawInput(b, start) : drawScalar(b, start);
  bool isUnsigned = b.choices.percent(40);
  for (unsigned count = b.choices.pick({1, 2, 2, 3}); count > 0; --count) {
    unsigned width = b.choices.pick({32, 0, 64, 16, 8, 0, 1});
    Type type =
        width ? Type(b.ops.getIntegerType(width)) : b.ops.getIndexType();
    if (known.type != start && b.choices.percent(60))
      type = start;
    if (known.type.isInteger(1) && !b.allows(feature::BeyondC))
      known = convert(b, known, type);
    else if (type != known.type)
      known = castInteger(b, known, type, isUnsigned);
    isUnsigned ^= b.choices.percent(25);
  }
}

static void emitIndexComparison(ProgramBuilder &b) {
  Known lhs = drawScalar(b, b.ops.getIndexType());
  Value rhs = drawSecondOperand(b, lhs).value;
  auto predicate = index::IndexCmpPredicate(
      b.favour("cmpi", index::getMaxEnumValForIndexCmpPredicate() + 1));
  b.add(b.create<index::CmpOp>(predicate, lhs.value, rhs));
}

static void emitSelect(ProgramBuilder &b) {
  Known condition = drawCondition(b);
  auto isCompared = [&](const Known &known) {
    Operation *comparison = condition.value.getDefiningOp();
    return comparison && known.isScalar() &&
           llvm::is_contained(comparison->getOperands(), known.value);
  };
  std::optional<Known> first;
  if (b.choices.percent(40))
    first = b.pick(isCompared);
  if (!first) {
    Type type = b.choices.percent(15) ? b.ops.getI1Type() : drawScalarType(b);
    first = drawScalar(b, type);
  }
  Known second = drawSecondOperand(b, *first);
  if (b.choices.percent(50))
    std::swap(*first, second);
  b.add(b.create<arith::SelectOp>(condition.value, first->value, second.value),
        first->range.join(second.range));
}

/// Poison is harmless for as long as it is not chosen.
static void emitSelectOverPoison(ProgramBuilder &b) {
  Type type = drawScalarType(b);
  Known chosen = drawScalar(b, type);
  Value poison = b.create<ub::PoisonOp>(type);
  if (type.isIntOrIndex() && b.choices.percent(50))
    poison = b.createNamed(
        b.favour("poisoned", {"arith.addi", "arith.andi", "arith.muli"}),
        {poison, chosen.value}, type);
  bool truth = b.choices.percent(50);
  Value condition = drawExactly(b, b.ops.getI1Type(), truth ? -1 : 0).value;
  b.add(b.create<arith::SelectOp>(condition, truth ? chosen.value : poison,
                                  truth ? poison : chosen.value),
        chosen.range);
}

static void emitIntegerPower(ProgramBuilder &b) {
  Type type = b.ops.getIntegerType(b.favour("whole", {32, 64, 16, 8}));
  Known base = drawScalar(b, type);
  Value exponent =
      drawSecondOperand(b, base, {base.range.contains(0) ? 0 : -3, 9}).value;
  b.add(b.createNamed("math.ipowi", {base.value, exponent}, type));
}

static void emitLogic(ProgramBuilder &b) {
  Type type = b.ops.getI1Type();
  Value lhs = drawCondition(b).value;
  Value rhs =
      (b.choices.percent(30) ? constant(b, type, -1) : drawCondition(b)).value;
  StringRef name = b.favour("logic", {"arith.xori", "arith.andi", "arith.ori"});
  b.add(b.createNamed(name, {lhs, rhs}, type));
}

static void emitIntegerMath(ProgramBuilder &b) {
  Type type = drawIntegerType(b);
  if (type.isIndex())
    type = b.ops.getI32Type();
  StringRef name =
      b.favour("bits", {"math.absi", "math.ctlz", "math.cttz", "math.ctpop"});
  b.add(b.createNamed(name, drawScalar(b, type).value, type));
}

static void emitPrint(ProgramBuilder &b) {
  if (auto known = b.pick([&](const Known &k) {
        return k.initialized && b.mayAccess(k.storages, Access::Read) &&
               k.getNumElements() <= b.getMaxTrips();
      }))
    observe(b, *known);
}

void assay::addIntegerRecipes(RecipeList &recipes) {
  using namespace feature;
  struct Family {
    const char *name;
    unsigned weight;
    ArrayRef<IntegerOp> ops;
  };
  for (Family family :
       {Family{"wrapping", 24, wrappingOps}, Family{"bitwise", 6, bitwiseOps},
        Family{"shift", 4, shiftOps}, Family{"division", 6, divisionOps},
        Family{"rounding-division", 6, roundingOps},
        Family{"extremum", 4, extremumOps}}) {
    ArrayRef<IntegerOp> ops = family.ops;
    recipes.push_back({std::string("arith.") + family.name, family.weight,
                       /*needs=*/0, [ops](ProgramBuilder &b) {
                         emitIntegerOp(b, ops, /*inIndexDialect=*/false);
                       }});
    recipes.push_back({std::string("index.") + family.name,
                       std::min(family.weight, 8u), IndexOps,
                       [ops](ProgramBuilder &b) {
                         emitIntegerOp(b, ops, /*inIndexDialect=*/true);
                       }});
  }
  recipes.insert(recipes.end(),
                 {{"arith.extended", 2, BeyondC, emitExtendedOp},
                  {"arith.boundaries", 4, 0,
                   [](ProgramBuilder &b) {
                     emitBoundaryCases(b, /*inIndexDialect=*/false);
                   }},
                  {"index.boundaries", 12, IndexOps,
                   [](ProgramBuilder &b) {
                     emitBoundaryCases(b, /*inIndexDialect=*/true);
                   }},
                  {"arith.integer-casts", 8, 0, emitIntegerCasts},
                  {"arith.compare", 6, 0, drawComparison},
                  {"arith.select", 6, 0, emitSelect},
                  {"ub.poison", 1, BeyondC, emitSelectOverPoison},
                  {"math.ipowi", 2, Math, emitIntegerPower},
                  {"arith.logic", 2, 0, emitLogic},
                  {"index.cmp", 3, IndexOps, emitIndexComparison},
                  {"math.integer", 5, Math, emitIntegerMath},
                  {"print", 3, Prints, emitPrint}});
}
