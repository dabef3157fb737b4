//===- Extremes.cpp - Operands at the ends of their range -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Observe.h"
#include "generators/programs/Scalars.h"
#include "generators/programs/Subscripts.h"
#include "generators/programs/recipes/Recipes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"

using namespace assay;
using namespace mlir;

static void addAndShow(ProgramBuilder &b, Value result) {
  Known known = b.add(result);
  if (b.allows(feature::Prints))
    observe(b, known);
}

/// Terms that are defined for every operand.
static AffineExpr drawTotalTerm(ProgramBuilder &b, AffineOperands &operands) {
  AffineExpr term = operands.bind(drawExtreme(b, b.ops.getIndexType()));
  int64_t divisor =
      b.choices.pick<int64_t>({2, 3, 4, 8, int64_t(1) << 32, INT64_MAX});
  return b.choices.pick(
      {term.floorDiv(divisor), term.ceilDiv(divisor), term % divisor, term});
}

static void emitAffine(ProgramBuilder &b) {
  for (unsigned count = b.choices.between(1, 3); count > 0; --count) {
    AffineOperands operands;
    StringRef name = b.choices.pick(
        {"affine.apply", "affine.apply", "affine.min", "affine.max"});
    SmallVector<AffineExpr> terms = {drawTotalTerm(b, operands)};
    if (name != "affine.apply")
      terms.push_back(drawTotalTerm(b, operands));
    Value result =
        b.createNamed(name, operands.getValues(), b.ops.getIndexType());
    result.getDefiningOp()->setAttr("map",
                                    AffineMapAttr::get(operands.getMap(terms)));
    addAndShow(b, result);
  }
}

static void emitUnary(ProgramBuilder &b) {
  Type narrow = b.ops.getIntegerType(b.choices.pick({32, 16, 8}));
  Type wide = b.ops.getI64Type(), any = b.choices.pick({wide, narrow});
  Type real = drawFloatType(b);
  struct Unary {
    StringRef name;
    Type from, to;
    FeatureSet needs = 0;
  };
  const Unary ops[] = {
      {"arith.extui", narrow, wide},
      {"arith.extsi", narrow, wide},
      {"arith.trunci", wide, narrow},
      {"arith.index_castui", any, b.ops.getIndexType()},
      {"arith.uitofp", any, real, feature::Floats},
      {"arith.sitofp", any, real, feature::Floats},
      {"arith.extf", b.ops.getF32Type(), b.ops.getF64Type(), feature::Floats},
      {"arith.truncf", b.ops.getF64Type(), b.ops.getF32Type(), feature::Floats},
      {"math.absi", any, any, feature::Math},
      {"math.ctlz", any, any, feature::Math},
      {"math.cttz", any, any, feature::Math},
      {"math.ctpop", any, any, feature::Math}};
  for (unsigned count = b.choices.between(2, 4); count > 0; --count)
    if (const Unary &op = b.favour("extreme unary", ops); b.allows(op.needs))
      addAndShow(b,
                 b.createNamed(op.name, drawExtreme(b, op.from).value, op.to));
}

/// The greatest and least floats that still fit the integer.
static void emitFloatToInteger(ProgramBuilder &b) {
  unsigned width = b.choices.pick({32, 64, 16});
  bool isSigned = b.choices.percent(50),
       isLeast = isSigned && b.choices.percent(40);
  auto type = cast<FloatType>(drawFloatType(b));
  APFloat number = scalbn(APFloat::getOne(type.getFloatSemantics(), isLeast),
                          int(width) - isSigned, APFloat::rmTowardZero);
  if (!isLeast)
    number.next(/*nextDown=*/true);
  Value limit = b.create<arith::ConstantOp>(FloatAttr::get(type, number));
  limit = b.create<arith::MulFOp>(limit, drawExactly(b, type, 1).value);
  addAndShow(b, b.createNamed(isSigned ? "arith.fptosi" : "arith.fptoui", limit,
                              b.ops.getIntegerType(width)));
}

/// Ops whose flags promise that no bit is lost, on operands that lose none.
static void emitLossless(ProgramBuilder &b) {
  Type type = b.ops.getIntegerType(b.choices.pick({32, 64}));
  bool isSigned = b.choices.percent(50);
  Value small =
      drawScalar(b, type, {isSigned ? -128 : 0, isSigned ? 127 : 255}).value;
  if (b.choices.percent(30)) {
    auto narrow = b.create<arith::TruncIOp>(b.ops.getI8Type(), small);
    narrow.setOverflowFlags(isSigned ? arith::IntegerOverflowFlags::nsw
                                     : arith::IntegerOverflowFlags::nuw);
    b.add(narrow);
    return;
  }
  bool shifts = b.choices.percent(50);
  Value amount = drawScalar(b, type, {1, 12}).value;
  Value scaled = b.createNamed(shifts ? "arith.shli" : "arith.muli",
                               {small, amount}, type);
  StringRef name = shifts ? (isSigned ? "arith.shrsi" : "arith.shrui")
                          : (isSigned ? "arith.divsi" : "arith.divui");
  Value result = b.createNamed(name, {scaled, amount}, type);
  result.getDefiningOp()->setAttr("isExact", b.ops.getUnitAttr());
  b.add(result);
}

static void emitIndexConstant(ProgramBuilder &b) {
  int64_t number = drawNumber(b, b.ops.getIndexType());
  if (b.choices.percent(70))
    b.add(b.create<index::ConstantOp>(number), Interval::exactly(number));
  else if (b.choices.percent(50))
    b.add(b.create<index::BoolConstantOp>(number > 0));
  else
    b.add(b.create<index::SizeOfOp>());
}

void assay::addExtremeRecipes(RecipeList &recipes) {
  using namespace feature;
  recipes.insert(
      recipes.end(),
      {{"affine.extremes", 1, Affine | BeyondC, emitAffine},
       {"arith.extreme-unary", 2, BeyondC, emitUnary},
       {"arith.extreme-float", 1, BeyondC | Floats, emitFloatToInteger},
       {"arith.lossless", 2, BeyondC, emitLossless},
       {"index.constant", 3, IndexOps | BeyondC, emitIndexConstant}});
}
