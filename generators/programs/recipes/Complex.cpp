//===- Complex.cpp - Recipes on complex numbers ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Most results are approximate, so they are printed at once and never pooled.
//
//===----------------------------------------------------------------------===//

#include "generators/programs/recipes/Recipes.h"

#include "generators/programs/Observe.h"
#include "generators/programs/Scalars.h"

#include "mlir/Dialect/Complex/IR/Complex.h"

using namespace assay;
using namespace mlir;

/// Small, so that no function overflows. With `avoidsAxes`, neither part is 0,
/// which keeps it off every pole and branch cut.
static Value drawComplex(ProgramBuilder &b, ComplexType type, bool avoidsAxes) {
  Type part = type.getElementType();
  auto drawRange = [&]() -> Interval {
    if (!avoidsAxes)
      return {-4, 4};
    return b.choices.percent(50) ? Interval{1, 4} : Interval{-4, -1};
  };
  Interval re = drawRange(), im = drawRange();
  if (b.choices.percent(35)) {
    Attribute parts[] = {b.ops.getFloatAttr(part, drawNumber(b, part, re)),
                         b.ops.getFloatAttr(part, drawNumber(b, part, im))};
    return b.create<complex::ConstantOp>(type, b.ops.getArrayAttr(parts));
  }
  Value parts[] = {drawInput(b, part, re).value, drawInput(b, part, im).value};
  return b.create<complex::CreateOp>(type, parts[0], parts[1]);
}

static void print(ProgramBuilder &b, Value value) {
  if (!isa<ComplexType>(value.getType()))
    return observe(b, b.describe(value, {}));
  print(b, b.create<complex::ReOp>(value));
  print(b, b.create<complex::ImOp>(value));
}

/// Folders match an op with its producer, so operands are often reused.
static void emitArithmetic(ProgramBuilder &b) {
  auto type = ComplexType::get(drawFloatType(b));
  SmallVector<Value> values = {drawComplex(b, type, /*avoidsAxes=*/false)};
  for (unsigned count = b.choices.between(1, 4); count > 0; --count) {
    StringRef name =
        b.favour("complex", {"complex.add", "complex.sub", "complex.mul",
                             "complex.neg", "complex.conj"});
    SmallVector<Value> operands = {values.back()};
    if (name != "complex.neg" && name != "complex.conj")
      operands.push_back(b.choices.percent(40)
                             ? b.choices.pick(values)
                             : drawComplex(b, type, /*avoidsAxes=*/false));
    llvm::append_range(values, operands);
    std::swap(operands.front(), operands[b.choices.below(operands.size())]);
    values.push_back(b.createNamed(name, operands, type));
  }
  print(b, values.back());
  if (b.choices.percent(20)) {
    StringRef name = b.choices.pick({"complex.eq", "complex.neq"});
    print(b, b.createNamed(name, {values.front(), values.back()},
                           b.ops.getI1Type()));
  }
}

static void emitFunction(ProgramBuilder &b) {
  auto type = ComplexType::get(drawFloatType(b));
  StringRef name =
      b.favour("complex function",
               {"div", "pow", "atan2", "abs", "angle", "sign", "exp", "expm1",
                "log", "log1p", "sqrt", "rsqrt", "sin", "cos", "tan", "tanh"});
  SmallVector<Value> operands = {drawComplex(b, type, /*avoidsAxes=*/true)};
  if (llvm::is_contained({"div", "pow", "atan2"}, name))
    operands.push_back(drawComplex(b, type, /*avoidsAxes=*/true));
  bool isReal = name == "abs" || name == "angle";
  Value result = b.createNamed(("complex." + name).str(), operands,
                               isReal ? type.getElementType() : type);
  if ((name == "exp" || name == "log") && b.choices.percent(40))
    result = b.createNamed(name == "exp" ? "complex.log" : "complex.exp",
                           result, type);
  print(b, result);
}

void assay::addComplexRecipes(RecipeList &recipes) {
  using namespace feature;
  constexpr FeatureSet needs = Complex | Floats | BeyondC | Prints;
  recipes.insert(recipes.end(),
                 {{"complex.arithmetic", 20, needs, emitArithmetic},
                  {"complex.function", 30, needs, emitFunction}});
}
