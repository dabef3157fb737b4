//===- Elementwise.cpp ----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/recipes/Elementwise.h"

#include "generators/programs/Scalars.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace assay;
using namespace mlir;

Type assay::withoutIndex(Type type) {
  return type.isIndex() ? IntegerType::get(type.getContext(), 64) : type;
}

Value assay::emitUnary(ProgramBuilder &b, Value operand) {
  Type element = getElementTypeOrSelf(operand);
  if (element.isIndex())
    return b.create<arith::AddIOp>(operand, operand);
  StringRef name =
      element.isFloat()
          ? b.favour("float unary",
                     {"arith.negf", "math.absf", "math.ceil", "math.floor"})
          : b.favour("integer unary", {"math.absi", "math.ctpop", "math.ctlz"});
  return b.createNamed(name, operand, operand.getType());
}

StringRef assay::drawBinaryName(ProgramBuilder &b, Type elementType) {
  if (elementType.isFloat())
    return b.favour("float binary", {"arith.addf", "arith.mulf", "arith.subf",
                                     "arith.maximumf", "arith.minimumf"});
  return b.favour("integer binary",
                  {"arith.addi", "arith.muli", "arith.subi", "arith.andi",
                   "arith.ori", "arith.xori", "arith.maxsi", "arith.minsi",
                   "arith.maxui", "arith.minui"});
}

static Value emitDivisionOrShift(ProgramBuilder &b, const Known &first,
                                 OperandSource draw) {
  Type element = first.getElementType();
  int64_t width = getBitWidth(element);
  StringRef name = "arith.divf";
  Interval need;
  if (!element.isFloat() && b.choices.percent(50)) {
    name = b.favour("shift", {"arith.shli", "arith.shrsi", "arith.shrui"});
    need = {0, width - 1};
  } else if (!element.isFloat()) {
    name = b.favour("division",
                    {"arith.divsi", "arith.divui", "arith.remsi", "arith.remui",
                     "arith.ceildivsi", "arith.ceildivui", "arith.floordivsi"});
    need = b.choices.percent(30) ? Interval{llvm::minIntN(width), -2}
                                 : Interval{1, llvm::maxIntN(width)};
  }
  return b.createNamed(name, {first.value, draw(need)}, first.type);
}

static Value emitSelection(ProgramBuilder &b, const Known &first,
                           OperandSource draw) {
  Value second = draw({});
  Value condition;
  if (b.choices.percent(25))
    condition = drawCondition(b).value;
  else if (first.getElementType().isFloat())
    condition = b.create<arith::CmpFOp>(
        arith::CmpFPredicate(
            b.favour("cmpf", arith::getMaxEnumValForCmpFPredicate() + 1)),
        first.value, second);
  else
    condition = b.create<arith::CmpIOp>(
        arith::CmpIPredicate(
            b.favour("cmpi", arith::getMaxEnumValForCmpIPredicate() + 1)),
        first.value, second);
  Value chosen = b.choices.percent(50) ? draw({}) : first.value;
  return b.create<arith::SelectOp>(condition, chosen, second);
}

/// Null if no cast without poison leads to the type that is drawn.
static Value emitCast(ProgramBuilder &b, const Known &first) {
  Type from = first.getElementType();
  Type to = b.choices.percent(50)
                ? drawElementType(b)
                : b.ops.getIntegerType(b.choices.pick({32, 64, 16, 8}));
  bool isSigned = !b.choices.percent(40);
  bool widens = getBitWidth(to) > getBitWidth(from);
  StringRef name;
  if (from == to || (from.isFloat() && !to.isFloat()) ||
      (from.isIndex() && to.isFloat()))
    return nullptr;
  if (from.isFloat())
    name = widens ? "arith.extf" : "arith.truncf";
  else if (to.isFloat())
    name = isSigned ? "arith.sitofp" : "arith.uitofp";
  else if (from.isIndex() || to.isIndex())
    name = isSigned ? "arith.index_cast" : "arith.index_castui";
  else
    name = !widens ? "arith.trunci" : isSigned ? "arith.extsi" : "arith.extui";
  return b.createNamed(name, first.value,
                       cast<ShapedType>(first.type).clone(to));
}

Value assay::emitElementwise(ProgramBuilder &b, const Known &first,
                             OperandSource draw) {
  bool isMask = first.getElementType().isInteger(1);
  switch (b.choices.weighted({6, 2, 2, isMask ? 0U : 2U, isMask ? 0U : 1U})) {
  case 1:
    return emitSelection(b, first, draw);
  case 2:
    if (Value result = emitCast(b, first))
      return result;
    break;
  case 3:
    return emitDivisionOrShift(b, first, draw);
  case 4:
    return emitUnary(b, first.value);
  }
  Value operands[] = {first.value, draw({})};
  if (b.choices.percent(30))
    std::swap(operands[0], operands[1]);
  return b.createNamed(drawBinaryName(b, first.getElementType()), operands,
                       first.type);
}
