//===- Math.cpp - The math dialect ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/Machine.h"
#include "oracles/interpreter/helpers/ElementOps.h"

#include "mlir/Dialect/Math/IR/Math.h"

#include <cmath>

using namespace assay;
using namespace assay::interp;
using namespace mlir::math;

/// The cost of a call of the C library.
static constexpr uint64_t stepsPerFunction = 4;

using FloatFunction =
    std::function<Scalar(Machine &, const ScalarType &, Operands)>;

/// An op whose operands and result are floats of one type.
static Preparer onFloats(const FloatFunction &function) {
  return [function](Operation *op, Machine &) {
    return mapElements(op, [function, flags = getFastMath(op),
                            type = ScalarType::of(op->getResult(0).getType())](
                               Machine &m, Operands in, Results out) {
      out[0] = computeFloat(m, type, in, flags,
                            [&](Operands x) { return function(m, type, x); });
      return m.charge(stepsPerFunction);
    });
  };
}

/// The result of a function that MLIR may approximate. It is computed in a
/// double, and so says little about a wider type.
static Scalar approximate(Machine &m, double value, const ScalarType &type,
                          Operands operands) {
  Scalar result = fromDouble(m, value, type);
  // Near a zero or a pole, a function magnifies its operand's error at will.
  bool isOpen = type.isWide() || llvm::any_of(operands, [](Scalar operand) {
                  return operand.precision >= Precision::Approximate;
                });
  if (result.isDefined())
    result.precision = isOpen ? Precision::Unspecified : Precision::Approximate;
  return result;
}

static Preparer approximating(double (*function)(double)) {
  return onFloats([function](Machine &m, const ScalarType &type, Operands x) {
    return approximate(m, function(toDouble(x[0], type)), type, x);
  });
}

static Preparer approximating2(double (*function)(double, double)) {
  return onFloats([function](Machine &m, const ScalarType &type, Operands x) {
    return approximate(m, function(toDouble(x[0], type), toDouble(x[1], type)),
                       type, x);
  });
}

static Preparer rounding(llvm::RoundingMode mode) {
  return onFloats([mode](Machine &m, const ScalarType &type, Operands x) {
    // APFloat cannot round in the narrowest types.
    APFloat value =
        type.isWide() ? x[0].toAPFloat(type) : APFloat(toDouble(x[0], type));
    value.roundToIntegral(mode);
    Scalar result = roundFloat(m, value, type);
    if (x[0].precision == Precision::Approximate)
      result.inherit(x[0]);
    return result;
  });
}

static Scalar squareRoot(Machine &m, const ScalarType &type, Operands x) {
  double root = std::sqrt(toDouble(x[0], type));
  return type.isWide() ? approximate(m, root, type, x)
                       : fromDouble(m, root, type);
}

static Scalar absolute(Machine &m, const ScalarType &type, Operands x) {
  return m.makeScalar(llvm::abs(x[0].toAPFloat(type)));
}

static Scalar copySign(Machine &m, const ScalarType &type, Operands x) {
  return m.makeScalar(
      APFloat::copySign(x[0].toAPFloat(type), x[1].toAPFloat(type)));
}

static Scalar clamp(Machine &m, const ScalarType &type, Operands x) {
  Scalar result =
      combine(m, Combiner::MaxNumF, type,
              combine(m, Combiner::MinNumF, type, x[0], x[2]), x[1]);
  // The documentation does not say what a NaN or crossed bounds give.
  if (x[0].toAPFloat(type).isNaN() ||
      !(x[1].toAPFloat(type) <= x[2].toAPFloat(type)))
    result.precision = Precision::Unspecified;
  return result;
}

static Action prepareFma(FmaOp op, Machine &) {
  return mapElements(
      op, [type = ScalarType::of(op.getType()),
           flags = op.getFastmath()](Machine &m, Operands in, Results out) {
        out[0] = fusedMultiplyAdd(m, type, in[0], in[1], in[2], flags);
        return m.charge(stepsPerFunction);
      });
}

static Action prepareSincos(SincosOp op, Machine &) {
  return mapElements(
      op, [type = ScalarType::of(op.getOperand().getType()),
           flags = op.getFastmath()](Machine &m, Operands in, Results out) {
        out[0] = computeFloat(m, type, in, flags, [&](Operands x) {
          return approximate(m, std::sin(toDouble(x[0], type)), type, x);
        });
        out[1] = computeFloat(m, type, in, flags, [&](Operands x) {
          return approximate(m, std::cos(toDouble(x[0], type)), type, x);
        });
        return m.charge(2 * stepsPerFunction);
      });
}

static Action prepareFPowI(FPowIOp op, Machine &) {
  return mapElements(op, [type = ScalarType::of(op.getType()),
                          width = ScalarType::of(op.getRhs().getType()).width,
                          flags = op.getFastmath()](Machine &m, Operands in,
                                                    Results out) {
    APInt power = in[1].toAPInt(width);
    out[0] = computeFloat(m, type, in.take_front(), flags, [&](Operands x) {
      // A large power has no parity left as a double.
      double base = toDouble(x[0], type);
      double magnitude = std::pow(std::abs(base), power.signedRoundToDouble());
      return approximate(
          m, power[0] ? std::copysign(magnitude, base) : magnitude, type, x);
    });
    out[0].inherit(in[1]);
    return m.charge(stepsPerFunction);
  });
}

static Preparer classifying(bool (APFloat::*test)() const) {
  return [test](Operation *op, Machine &) {
    return mapElements(op, [test, flags = getFastMath(op),
                            type = ScalarType::of(op->getOperand(0).getType())](
                               Machine &m, Operands in, Results out) {
      Scalar value =
          computeFloat(m, type, in, flags, [](Operands x) { return x[0]; });
      if (value.precision == Precision::EitherZero)
        value.precision = Precision::Exact;
      out[0] = {(value.toAPFloat(type).*test)()};
      out[0].inherit(value);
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
  table.addShared<AcosOp>(approximating(::acos));
  table.addShared<AcoshOp>(approximating(::acosh));
  table.addShared<AsinOp>(approximating(::asin));
  table.addShared<AsinhOp>(approximating(::asinh));
  table.addShared<AtanOp>(approximating(::atan));
  table.addShared<AtanhOp>(approximating(::atanh));
  table.addShared<CbrtOp>(approximating(::cbrt));
  table.addShared<CosOp>(approximating(::cos));
  table.addShared<CoshOp>(approximating(::cosh));
  table.addShared<ErfOp>(approximating(::erf));
  table.addShared<ErfcOp>(approximating(::erfc));
  table.addShared<ExpOp>(approximating(::exp));
  table.addShared<Exp2Op>(approximating(::exp2));
  table.addShared<ExpM1Op>(approximating(::expm1));
  table.addShared<LogOp>(approximating(::log));
  table.addShared<Log10Op>(approximating(::log10));
  table.addShared<Log1pOp>(approximating(::log1p));
  table.addShared<Log2Op>(approximating(::log2));
  table.addShared<SinOp>(approximating(::sin));
  table.addShared<SinhOp>(approximating(::sinh));
  table.addShared<TanOp>(approximating(::tan));
  table.addShared<TanhOp>(approximating(::tanh));
  table.addShared<RsqrtOp>(
      approximating([](double x) { return 1 / std::sqrt(x); }));
  table.addShared<Atan2Op>(approximating2(::atan2));
  table.addShared<PowFOp>(approximating2(::pow));
  table.addPrepared<SincosOp>(prepareSincos);
  table.addPrepared<FPowIOp>(prepareFPowI);

  table.addShared<SqrtOp>(onFloats(squareRoot));
  table.addShared<AbsFOp>(onFloats(absolute));
  table.addShared<CopySignOp>(onFloats(copySign));
  table.addShared<ClampFOp>(onFloats(clamp));
  table.addPrepared<FmaOp>(prepareFma);
  table.addShared<CeilOp>(rounding(APFloat::rmTowardPositive));
  table.addShared<FloorOp>(rounding(APFloat::rmTowardNegative));
  table.addShared<TruncOp>(rounding(APFloat::rmTowardZero));
  table.addShared<RoundOp>(rounding(APFloat::rmNearestTiesToAway));
  table.addShared<RoundEvenOp>(rounding(APFloat::rmNearestTiesToEven));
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
