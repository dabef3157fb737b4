//===- Math.cpp - The math dialect ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/ErrorBounds.h"
#include "oracles/interpreter/Machine.h"
#include "oracles/interpreter/MathFunctions.h"
#include "oracles/interpreter/helpers/ElementOps.h"

#include "mlir/Dialect/Math/IR/Math.h"

using namespace assay;
using namespace assay::interp;
using namespace mlir::math;

/// The cost of a call of the C library.
static constexpr uint64_t stepsPerFunction = 4;

/// Each result is one of the named functions of the operands.
static Preparer calling(ArrayRef<StringRef> names) {
  auto functions = llvm::map_to_vector<2>(names, findMathFunction);
  return [functions](Operation *op, Machine &) {
    return mapElements(op, [functions, flags = getFastMath(op),
                            type = ScalarType::of(op->getResult(0).getType())](
                               Machine &m, Operands in, Results out) {
      for (auto [function, result] : llvm::zip(functions, out))
        result = applyMathFunction(m, *function, type, in, flags);
      return m.charge(stepsPerFunction * functions.size());
    });
  };
}

static Action prepareClamp(ClampFOp op, Machine &) {
  return mapElements(op, [type = ScalarType::of(op.getType()),
                          flags = op.getFastmath()](Machine &m, Operands in,
                                                    Results out) {
    out[0] = combine(m, Combiner::MaxNumF, type,
                     combine(m, Combiner::MinNumF, type, in[0], in[2], flags),
                     in[1], flags);
    // The documentation does not say what a NaN or crossed bounds give.
    if (in[0].toAPFloat(type).isNaN() ||
        !(in[1].toAPFloat(type) <= in[2].toAPFloat(type)))
      out[0].inherit({0, Definedness::Defined, Precision::Unspecified});
    return m.charge(stepsPerFunction);
  });
}

static Action prepareFma(FmaOp op, Machine &) {
  return mapElements(
      op, [type = ScalarType::of(op.getType()),
           flags = op.getFastmath()](Machine &m, Operands in, Results out) {
        out[0] = fusedMultiplyAdd(m, type, in[0], in[1], in[2], flags);
        return m.charge(stepsPerFunction);
      });
}

static Action prepareFPowI(FPowIOp op, Machine &) {
  return mapElements(
      op, [type = ScalarType::of(op.getType()),
           width = ScalarType::of(op.getRhs().getType()).width,
           flags = op.getFastmath()](Machine &m, Operands in, Results out) {
        out[0] = raiseToInteger(m, type, in[0], in[1], width, flags);
        return m.charge(stepsPerFunction);
      });
}

static Preparer classifying(bool (APFloat::*test)() const) {
  return [test](Operation *op, Machine &) {
    return mapElements(op, [test, flags = getFastMath(op),
                            type = ScalarType::of(op->getOperand(0).getType())](
                               Machine &m, Operands in, Results out) {
      Scalar value = computeFloat(
          m, type, in, flags, [](Operands x) { return Scalar{x[0].bits}; },
          [](FastMath, Scalar &) {});
      out[0] = {(value.toAPFloat(type).*test)()};
      if (value.precision != Precision::EitherZero)
        out[0].inherit(value);
      if (in[0].getRadius() == 0)
        return success();
      // A value with a bound is finite, but may be normal or not.
      auto classify = [&](ArrayRef<Real> x) -> Real {
        return (fromReal(m, x[0], type).toAPFloat(type).*test)();
      };
      if (findSpread(in, type, classify) > 0)
        out[0].inherit(in[0]);
      return success();
    });
  };
}

static Preparer onInteger(APInt (*function)(const APInt &)) {
  return [function](Operation *op, Machine &) {
    unsigned width = ScalarType::of(op->getResult(0).getType()).width;
    return mapElements(op, [=](Machine &m, Operands in, Results out) {
      out[0] = m.makeScalar(function(in[0].toAPInt(width)));
      out[0].inherit(in[0]);
      return success();
    });
  };
}

static Action prepareIPowI(IPowIOp op, Machine &) {
  ScalarType type = ScalarType::of(op.getType());
  return mapElements(op, [type](Machine &m, Operands in, Results out) {
    APInt base = in[0].toAPInt(type.width), power = in[1].toAPInt(type.width);
    APInt result(type.width, 1);
    for (unsigned bit = 0; bit < power.getActiveBits(); ++bit, base *= base) {
      if (failed(m.charge(1)) || failed(chargeForWidth(m, type)))
        return failure();
      if (power[bit])
        result *= base;
    }
    // A negative power is a reciprocal, rounded toward zero.
    base = in[0].toAPInt(type.width);
    if (power.isNegative() && !base.isOne() && !base.isAllOnes())
      result = 0;
    bool dividesByZero =
        power.isNegative() && base.isZero() && in[0].isDefined();
    out[0] = dividesByZero ? m.makePoison() : m.makeScalar(result);
    out[0].inherit(in[0]);
    out[0].inherit(in[1]);
    return success();
  });
}

void interp::addMathHandlers(HandlerTable &table) {
  table.addShared<AcosOp>(calling({"acos"}));
  table.addShared<AcoshOp>(calling({"acosh"}));
  table.addShared<AsinOp>(calling({"asin"}));
  table.addShared<AsinhOp>(calling({"asinh"}));
  table.addShared<AtanOp>(calling({"atan"}));
  table.addShared<Atan2Op>(calling({"atan2"}));
  table.addShared<AtanhOp>(calling({"atanh"}));
  table.addShared<CbrtOp>(calling({"cbrt"}));
  table.addShared<CosOp>(calling({"cos"}));
  table.addShared<CoshOp>(calling({"cosh"}));
  table.addShared<ErfOp>(calling({"erf"}));
  table.addShared<ErfcOp>(calling({"erfc"}));
  table.addShared<ExpOp>(calling({"exp"}));
  table.addShared<Exp2Op>(calling({"exp2"}));
  table.addShared<ExpM1Op>(calling({"expm1"}));
  table.addShared<LogOp>(calling({"log"}));
  table.addShared<Log10Op>(calling({"log10"}));
  table.addShared<Log1pOp>(calling({"log1p"}));
  table.addShared<Log2Op>(calling({"log2"}));
  table.addShared<PowFOp>(calling({"pow"}));
  table.addShared<RsqrtOp>(calling({"rsqrt"}));
  table.addShared<SinOp>(calling({"sin"}));
  table.addShared<SinhOp>(calling({"sinh"}));
  table.addShared<SqrtOp>(calling({"sqrt"}));
  table.addShared<TanOp>(calling({"tan"}));
  table.addShared<TanhOp>(calling({"tanh"}));
  table.addShared<AbsFOp>(calling({"fabs"}));
  table.addShared<CopySignOp>(calling({"copysign"}));
  table.addShared<CeilOp>(calling({"ceil"}));
  table.addShared<FloorOp>(calling({"floor"}));
  table.addShared<TruncOp>(calling({"trunc"}));
  table.addShared<RoundOp>(calling({"round"}));
  table.addShared<RoundEvenOp>(calling({"roundeven"}));
  table.addShared<SincosOp>(calling({"sin", "cos"}));
  table.addPrepared<FPowIOp>(prepareFPowI);
  table.addPrepared<ClampFOp>(prepareClamp);
  table.addPrepared<FmaOp>(prepareFma);
  table.addShared<IsFiniteOp>(classifying(&APFloat::isFinite));
  table.addShared<IsInfOp>(classifying(&APFloat::isInfinity));
  table.addShared<IsNaNOp>(classifying(&APFloat::isNaN));
  table.addShared<IsNormalOp>(classifying(&APFloat::isNormal));

  table.addShared<AbsIOp>(onInteger([](const APInt &x) { return x.abs(); }));
  table.addShared<CountLeadingZerosOp>(onInteger(
      [](const APInt &x) { return APInt(x.getBitWidth(), x.countl_zero()); }));
  table.addShared<CountTrailingZerosOp>(onInteger(
      [](const APInt &x) { return APInt(x.getBitWidth(), x.countr_zero()); }));
  table.addShared<CtPopOp>(onInteger(
      [](const APInt &x) { return APInt(x.getBitWidth(), x.popcount()); }));
  table.addPrepared<IPowIOp>(prepareIPowI);
}
