//===- Approximate.cpp - Floats that may differ within a bound ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These results are printed at once and never pooled. A later recipe might
// branch on one, and the program would then have more than one right output.
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Observe.h"
#include "generators/programs/Scalars.h"
#include "generators/programs/recipes/Structured.h"

#include "mlir/Dialect/Math/IR/Math.h"

using namespace assay;
using namespace mlir;

/// A multiple of a quarter, mostly within `quarters`, or a special value.
static Value drawArgument(ProgramBuilder &b, Type type, Interval quarters) {
  if (b.choices.percent(15))
    return drawBoundary(b, type).value;
  if (b.choices.percent(40))
    return drawInput(b, type, {quarters.low / 4, quarters.high / 4}).value;
  Value whole = drawInput(b, type, quarters).value;
  return b.create<arith::DivFOp>(whole, constant(b, type, 4).value);
}

static void print(ProgramBuilder &b, Value value) {
  observe(b, b.describe(value, {}));
}

static void emitFunction(ProgramBuilder &b) {
  struct Function {
    StringRef name;
    Interval quarters;
    unsigned numOperands = 1;
  };
  static const Interval any = {-40, 40}, unit = {-4, 4}, positive = {4, 400};
  // Those of two operands have the most cases, and are listed more often.
  static const Function functions[] = {
      {"exp", any},          {"exp2", any},          {"expm1", any},
      {"log", positive},     {"log2", positive},     {"log10", positive},
      {"log1p", {0, 400}},   {"rsqrt", positive},    {"cbrt", any},
      {"sin", any},          {"cos", any},           {"tan", unit},
      {"asin", unit},        {"acos", unit},         {"atan", any},
      {"sinh", any},         {"cosh", any},          {"tanh", any},
      {"asinh", any},        {"acosh", positive},    {"atanh", unit},
      {"erf", any},          {"erfc", unit},         {"atan2", any, 2},
      {"atan2", any, 2},     {"powf", {-24, 24}, 2}, {"powf", {-24, 24}, 2},
      {"powf", {-24, 24}, 2}};
  Type type = drawFloatType(b);
  for (unsigned count = b.choices.between(1, 3); count > 0; --count) {
    const Function &function = b.favour("function", functions);
    SmallVector<Value> operands;
    while (operands.size() < function.numOperands)
      operands.push_back(drawArgument(b, type, function.quarters));
    print(b, b.createNamed(("math." + function.name).str(), operands, type));
  }
}

static void emitOtherFunction(ProgramBuilder &b) {
  Type type = drawFloatType(b);
  Value x = drawArgument(b, type, {-24, 24});
  switch (b.choices.below(5)) {
  case 0:
    return print(b, b.create<math::FPowIOp>(
                        x, drawInput(b, b.ops.getI32Type(), {-6, 6}).value));
  case 1:
    for (Value result : b.create<math::SincosOp>(x).getResults())
      print(b, result);
    return;
  case 2: {
    Value low = drawInput(b, type, {-5, -1}).value;
    Value high = drawInput(b, type, {1, 5}).value;
    return print(b, b.create<math::ClampFOp>(drawInput(b, type, {-9, 9}).value,
                                             low, high));
  }
  case 3:
    return print(b, b.create<math::IsNormalOp>(x));
  default: {
    Value wide = drawInput(b, b.ops.getF64Type()).value;
    auto narrow = b.create<arith::TruncFOp>(b.ops.getF32Type(), wide);
    narrow.setRoundingmode(arith::RoundingMode(b.choices.below(4)));
    print(b, narrow);
  }
  }
}

/// A chain of ops on small positive numbers, for which every flag holds.
static void emitFastMath(ProgramBuilder &b) {
  using Flags = arith::FastMathFlags;
  Type type = drawFloatType(b);
  Value value = drawScalar(b, type, {1, 20}).value;
  for (unsigned count = b.choices.between(1, 4); count > 0; --count) {
    StringRef name = b.favour("fast", {"arith.addf", "arith.mulf", "arith.divf",
                                       "arith.maximumf", "arith.minnumf",
                                       "arith.maxnumf", "arith.minimumf",
                                       "math.fma", "math.sqrt", "math.absf"});
    SmallVector<Value> operands = {value};
    while (operands.size() < (name == "math.fma"           ? 3U
                              : name.starts_with("arith.") ? 2U
                                                           : 1U))
      operands.push_back(drawScalar(b, type, {1, 20}).value);
    std::swap(operands.front(), operands[b.choices.below(operands.size())]);
    value = b.createNamed(name, operands, type);
    auto flags = b.choices.percent(40)
                     ? Flags::fast
                     : Flags(b.choices.below(uint32_t(Flags::fast)));
    value.getDefiningOp()->setAttr(
        "fastmath", arith::FastMathFlagsAttr::get(b.getContext(), flags));
  }
  print(b, value);
}

static void emitFunctionOfTensor(ProgramBuilder &b) {
  using Kind = linalg::ElementwiseKind;
  struct Function {
    StructuredBuilder::NamedCreator create;
    Kind kind;
  };
  static const Function functions[] = {
      {StructuredBuilder::createNamed<linalg::ExpOp>, Kind::exp},
      {StructuredBuilder::createNamed<linalg::LogOp>, Kind::log},
      {StructuredBuilder::createNamed<linalg::SqrtOp>, Kind::sqrt},
      {StructuredBuilder::createNamed<linalg::RsqrtOp>, Kind::rsqrt},
      {StructuredBuilder::createNamed<linalg::TanhOp>, Kind::tanh},
      {StructuredBuilder::createNamed<linalg::ErfOp>, Kind::erf},
      {StructuredBuilder::createNamed<linalg::RoundOp>, Kind::round},
      {StructuredBuilder::createNamed<linalg::PowFOp>, Kind::powf}};
  const Function &function = b.favour("linalg function", functions);
  StructuredBuilder s(b, /*onTensors=*/true);
  Type type = drawFloatType(b);
  Shape shape = drawShape(b);
  while (s.inputs.size() < (function.kind == Kind::powf ? 2U : 1U))
    s.addInput(type, shape, {1, 9});
  s.addOutput(type, shape);
  SmallVector<AffineMap> maps(s.inputs.size() + 1,
                              b.ops.getMultiDimIdentityMap(shape.size()));
  Operation *op =
      b.choices.percent(50)
          ? function.create(s, {})
          : b.create<linalg::ElementwiseOp>(
                s.getInputs(), s.getOutputs(),
                linalg::ElementwiseKindAttr::get(b.getContext(), function.kind),
                b.ops.getAffineMapArrayAttr(maps));
  observe(b, b.describe(op->getResult(0), {{}, {}, shape}));
}

void assay::addApproximateRecipes(RecipeList &recipes) {
  using namespace feature;
  constexpr FeatureSet shown = Floats | BeyondC | Prints;
  recipes.insert(recipes.end(),
                 {{"math.function", 14, shown | Math, emitFunction},
                  {"math.other-function", 4, shown | Math, emitOtherFunction},
                  {"arith.fast-math", 4, shown, emitFastMath},
                  {"linalg.function", 2, shown | Math | Linalg | Tensors,
                   emitFunctionOfTensor}});
}
