//===- Floats.cpp - arith and math on floats ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Observe.h"
#include "generators/programs/Scalars.h"
#include "generators/programs/recipes/Recipes.h"

using namespace assay;
using namespace mlir;

static void emitFloatOp(ProgramBuilder &b, Known lhs) {
  Type type = lhs.type;
  static constexpr StringRef names[] = {
      "arith.addf",    "arith.subf",     "arith.mulf",     "arith.divf",
      "arith.negf",    "arith.maximumf", "arith.minimumf", "arith.maxnumf",
      "arith.minnumf", "arith.remf"};
  constexpr size_t numInC = 5;
  StringRef name = names[b.favour(
      "float", b.allows(feature::BeyondC) ? std::size(names) : numInC)];
  if (name == "arith.negf") {
    b.add(b.createNamed(name, lhs.value, type));
    return;
  }
  // Between two zeros, maxnumf and minnumf may choose either.
  Interval need;
  if (name.ends_with("numf") && lhs.range.contains(0))
    need = b.choices.percent(50) ? Interval{-99, -1} : Interval{1, 99};
  Known rhs = drawSecondOperand(b, lhs, need);
  if (b.choices.percent(30))
    std::swap(lhs, rhs);
  b.add(b.createNamed(name, {lhs.value, rhs.value}, type));
}

static void emitFloatCast(ProgramBuilder &b) {
  Type real = drawFloatType(b);
  Type whole = b.ops.getIntegerType(b.favour("whole", {32, 64, 16, 8}));
  Type sameWidth = b.ops.getIntegerType(getBitWidth(real));
  auto emit = [&](StringRef name, Type from, Interval need, Type to) {
    b.add(b.createNamed(name, drawScalar(b, from, need).value, to));
  };
  switch (b.favour("float cast", b.allows(feature::BeyondC) ? 7 : 5)) {
  case 0:
    return emit("arith.sitofp", whole, {}, real);
  case 1:
    return emit("arith.uitofp", whole, {}, real);
  case 2:
    return emit("arith.fptosi", real, {-128, 127}, whole);
  case 3:
    return emit("arith.fptoui", real, {0, 255}, whole);
  case 4:
    if (real.isF32())
      return emit("arith.extf", real, {}, b.ops.getF64Type());
    return emit("arith.truncf", real, {}, b.ops.getF32Type());
  // The bits of a NaN are unspecified, so neither of these meets one.
  case 5:
    return emit("arith.bitcast", real, {-1000, 1000}, sameWidth);
  default:
    return emit("arith.bitcast", sameWidth, {0, 0x7f000000}, real);
  }
}

/// The math ops whose results are exact.
static void emitFloatMath(ProgramBuilder &b, Known first) {
  Type type = first.type;
  StringRef name = b.favour(
      "math", {"math.absf", "math.ceil", "math.floor", "math.round",
               "math.roundeven", "math.trunc", "math.sqrt", "math.copysign",
               "math.fma", "math.isnan", "math.isinf", "math.isfinite"});
  Interval small = {-1000, 1000};
  SmallVector<Value> operands = {first.value};
  if (name == "math.fma")
    operands = {drawScalar(b, type, small).value,
                drawScalar(b, type, small).value,
                drawScalar(b, type, small).value};
  else if (name == "math.copysign")
    operands.push_back(drawScalar(b, type, small).value);
  b.add(b.createNamed(name, operands,
                      name.starts_with("math.is") ? b.ops.getI1Type() : type));
}

/// A few ops, each on a special value, and each result printed by itself.
static void emitBoundaryCases(ProgramBuilder &b) {
  for (unsigned count = b.choices.between(2, 4); count > 0; --count) {
    Known operand = drawBoundary(b, drawFloatType(b));
    if (b.allows(feature::Math) && b.choices.percent(50))
      emitFloatMath(b, operand);
    else
      emitFloatOp(b, operand);
    if (b.allows(feature::Prints))
      observe(b, Known(b.getScope().values.back()));
  }
}

void assay::addFloatRecipes(RecipeList &recipes) {
  using namespace feature;
  auto onAnyFloat = [](void (*emit)(ProgramBuilder &, Known)) {
    return [=](ProgramBuilder &b) { emit(b, drawScalar(b, drawFloatType(b))); };
  };
  recipes.insert(
      recipes.end(),
      {{"arith.float", 20, Floats, onAnyFloat(emitFloatOp)},
       {"arith.float-cast", 5, Floats, emitFloatCast},
       {"arith.float-boundaries", 4, Floats, emitBoundaryCases},
       {"math.float", 12, Floats | Math, onAnyFloat(emitFloatMath)}});
}
