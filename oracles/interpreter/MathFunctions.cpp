//===- MathFunctions.cpp - The functions of a math library ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/MathFunctions.h"

#include "oracles/interpreter/ErrorBounds.h"
#include "oracles/interpreter/Machine.h"

#include <cmath>

using namespace assay;
using namespace assay::interp;

namespace {
enum class Accuracy {
  /// The result is a value of the type, with no rounding.
  Exact,
  /// Correctly rounded.
  Rounded,
  /// From a library, as are all below. Monotonic on either side of zero.
  Smooth,
  Periodic,
  Poles,
  /// These two are documented as formulas, which may be computed as written.
  ExpLessOne,
  LogOfOneMore,
};
} // namespace

struct interp::MathFunction {
  llvm::StringLiteral name;
  unsigned numOperands;
  Accuracy accuracy;
  /// In doubles unless `isWide`, which gives what compiled code gets.
  Real (*compute)(ArrayRef<Real> operands, bool isWide);
  /// For an exact function, the same with all the digits of a wide type.
  APFloat (*computeWide)(APFloat first, const APFloat &last) = nullptr;
};

template <double (*Narrow)(double), Real (*Wide)(Real)>
static Real unary(ArrayRef<Real> x, bool isWide) {
  return isWide ? Wide(x[0]) : Narrow(double(x[0]));
}

template <double (*Narrow)(double, double), Real (*Wide)(Real, Real)>
static Real binary(ArrayRef<Real> x, bool isWide) {
  return isWide ? Wide(x[0], x[1]) : Narrow(double(x[0]), double(x[1]));
}

template <llvm::RoundingMode Mode>
static APFloat roundWide(APFloat x, const APFloat &) {
  x.roundToIntegral(Mode);
  return x;
}

static const MathFunction functions[] = {
    {"acos", 1, Accuracy::Smooth, unary<::acos, ::acosl>},
    {"acosh", 1, Accuracy::Smooth, unary<::acosh, ::acoshl>},
    {"asin", 1, Accuracy::Smooth, unary<::asin, ::asinl>},
    {"asinh", 1, Accuracy::Smooth, unary<::asinh, ::asinhl>},
    {"atan", 1, Accuracy::Smooth, unary<::atan, ::atanl>},
    {"atanh", 1, Accuracy::Smooth, unary<::atanh, ::atanhl>},
    {"cbrt", 1, Accuracy::Smooth, unary<::cbrt, ::cbrtl>},
    {"cos", 1, Accuracy::Periodic, unary<::cos, ::cosl>},
    {"cosh", 1, Accuracy::Smooth, unary<::cosh, ::coshl>},
    {"erf", 1, Accuracy::Smooth, unary<::erf, ::erfl>},
    {"erfc", 1, Accuracy::Smooth, unary<::erfc, ::erfcl>},
    {"exp", 1, Accuracy::Smooth, unary<::exp, ::expl>},
    {"exp2", 1, Accuracy::Smooth, unary<::exp2, ::exp2l>},
    {"expm1", 1, Accuracy::ExpLessOne, unary<::expm1, ::expm1l>},
    {"log", 1, Accuracy::Smooth, unary<::log, ::logl>},
    {"log10", 1, Accuracy::Smooth, unary<::log10, ::log10l>},
    {"log1p", 1, Accuracy::LogOfOneMore, unary<::log1p, ::log1pl>},
    {"log2", 1, Accuracy::Smooth, unary<::log2, ::log2l>},
    {"sin", 1, Accuracy::Periodic, unary<::sin, ::sinl>},
    {"sinh", 1, Accuracy::Smooth, unary<::sinh, ::sinhl>},
    {"tan", 1, Accuracy::Poles, unary<::tan, ::tanl>},
    {"tanh", 1, Accuracy::Smooth, unary<::tanh, ::tanhl>},
    {"atan2", 2, Accuracy::Smooth, binary<::atan2, ::atan2l>},
    {"pow", 2, Accuracy::Smooth, binary<::pow, ::powl>},
    {"rsqrt", 1, Accuracy::Smooth,
     [](ArrayRef<Real> x, bool isWide) {
       return 1 / unary<::sqrt, ::sqrtl>(x, isWide);
     }},
    {"sqrt", 1, Accuracy::Rounded, unary<::sqrt, ::sqrtl>},
    {"ceil", 1, Accuracy::Exact, unary<::ceil, ::ceill>,
     roundWide<APFloat::rmTowardPositive>},
    {"floor", 1, Accuracy::Exact, unary<::floor, ::floorl>,
     roundWide<APFloat::rmTowardNegative>},
    {"trunc", 1, Accuracy::Exact, unary<::trunc, ::truncl>,
     roundWide<APFloat::rmTowardZero>},
    {"round", 1, Accuracy::Exact, unary<::round, ::roundl>,
     roundWide<APFloat::rmNearestTiesToAway>},
    {"roundeven", 1, Accuracy::Exact, unary<::rint, ::rintl>,
     roundWide<APFloat::rmNearestTiesToEven>},
    {"fabs", 1, Accuracy::Exact, unary<::fabs, ::fabsl>,
     [](APFloat x, const APFloat &) { return llvm::abs(std::move(x)); }},
    {"copysign", 2, Accuracy::Exact, binary<::copysign, ::copysignl>,
     [](APFloat x, const APFloat &sign) {
       return APFloat::copySign(std::move(x), sign);
     }},
};

const MathFunction *interp::findMathFunction(StringRef name) {
  const MathFunction *found = llvm::find_if(
      functions, [&](const MathFunction &each) { return each.name == name; });
  return found == std::end(functions) ? nullptr : found;
}

unsigned interp::getNumOperands(const MathFunction &function) {
  return function.numOperands;
}

/// How far two implementations may be apart, for a result of this size.
static Real getLibraryError(Real size, const ScalarType &type, FastMath flags) {
  unsigned digits = APFloat::semanticsPrecision(*type.semantics);
  // Narrow types are computed as f32, and rounded once more.
  Real error = getRoundingGap(size, type) * (digits < 24 ? 1 : 4);
  if (!bitEnumContainsAny(flags, FastMath::afn))
    return error;
  // An approximation may also flush what is not normal to zero.
  return std::max(
      {error, size * std::exp2(-Real(std::min(digits, 53U)) / 2),
       std::ldexp(Real(1), APFloat::semanticsMinExponent(*type.semantics))});
}

/// An approximation rounds its operand as it reduces or scales it, which near a
/// zero of the function costs more than any share of the result.
static Real getScalingError(const MathFunction &function,
                            const ScalarType &type, ArrayRef<Scalar> operands) {
  SmallVector<Real, 2> middles;
  SmallVector<Range, 2> ranges;
  for (Scalar operand : operands) {
    Real x = middles.emplace_back(toReal(operand, type));
    Real gap = std::isfinite(x) && x != 0 ? 2 * getRoundingGap(x, type) : 0;
    ranges.push_back({x - gap, x + gap});
  }
  Real middle = function.compute(middles, true), error = 0;
  forEachCorner(ranges, [&](ArrayRef<Real> corner) {
    Real distance = std::abs(function.compute(corner, true) - middle);
    if (std::isfinite(distance))
      error = std::max(error, distance);
  });
  return error;
}

/// Whether the ends and the middle of the operand's range tell where a periodic
/// function goes in it.
static bool isCalm(Accuracy accuracy, Range range) {
  if (accuracy != Accuracy::Periodic && accuracy != Accuracy::Poles)
    return true;
  return range.high - range.low < 1 &&
         (accuracy == Accuracy::Periodic ||
          std::tan(range.low) <= std::tan(range.high));
}

static Real findRadius(const MathFunction &function, const ScalarType &type,
                       ArrayRef<Scalar> operands, Real result, FastMath flags) {
  Accuracy accuracy = function.accuracy;
  Range range = Range::of(operands[0], type);
  if (!isCalm(accuracy, range))
    return accuracy == Accuracy::Periodic ? 2 : INFINITY;
  Real spread = findSpread(operands, type, [&](ArrayRef<Real> x) {
    return function.compute(x, true);
  });
  Real size = std::abs(result) + spread;
  bool isRough = bitEnumContainsAny(flags, FastMath::afn);
  if (accuracy == Accuracy::Exact)
    return spread;
  if (accuracy == Accuracy::Rounded && !isRough && !type.isWide())
    return spread > 0 || (bitEnumContainsAny(flags, FastMath::contract) &&
                          result * result != range.low)
               ? spread + getRoundingGap(size, type)
               : 0;

  Real radius = spread + getLibraryError(size, type, flags);
  if (accuracy == Accuracy::ExpLessOne)
    radius += getLibraryError(size + 1, type, FastMath::none);
  if (accuracy == Accuracy::LogOfOneMore)
    radius += getRoundingGap(1, type);
  // toReal rounds the operands of a wide type too.
  if (isRough || type.isWide())
    radius += getScalingError(function, type, operands);
  return radius;
}

Scalar interp::applyMathFunction(Machine &m, const MathFunction &function,
                                 const ScalarType &type,
                                 ArrayRef<Scalar> operands, FastMath flags) {
  auto compute = [&](ArrayRef<Scalar> in) {
    if (type.isWide() && function.computeWide)
      return m.makeScalar(function.computeWide(in.front().toAPFloat(type),
                                               in.back().toAPFloat(type)));
    Real x[] = {toReal(in.front(), type), toReal(in.back(), type)};
    return fromReal(m, function.compute(x, type.isWide()), type);
  };
  return computeFloat(m, type, operands, flags, compute,
                      [&](FastMath allowed, Scalar &result) {
                        applyRadius(result,
                                    findRadius(function, type, operands,
                                               toReal(result, type), allowed),
                                    type);
                      });
}

Scalar interp::raiseToInteger(Machine &m, const ScalarType &type, Scalar base,
                              Scalar power, unsigned width, FastMath flags) {
  APInt integer = power.toAPInt(width);
  double exponent = integer.signedRoundToDouble();
  // A large power has no parity left as a double.
  auto raise = [&](ArrayRef<Real> x) {
    Real magnitude = type.isWide() ? std::pow(std::abs(x[0]), Real(exponent))
                                   : std::pow(std::abs(double(x[0])), exponent);
    return integer[0] ? std::copysign(magnitude, x[0]) : magnitude;
  };
  auto bound = [&](FastMath allowed, Scalar &result) {
    Real spread = findSpread(base, type, raise);
    Real size = std::abs(toReal(result, type)) + spread;
    // Repeated multiplication rounds for each factor. For a negative power it
    // may overflow, and then gives 0 for a result that is tiny.
    Real error = getLibraryError(size, type, allowed) +
                 std::abs(exponent) * getRoundingGap(size, type);
    if (exponent < 0 &&
        getRoundingGap(size / 8, type) == getRoundingGap(0, type))
      error += size;
    applyRadius(result, spread + error, type);
  };
  Scalar result = computeFloat(
      m, type, base, flags,
      [&](ArrayRef<Scalar> in) {
        return fromReal(m, raise(toReal(in[0], type)), type);
      },
      bound);
  result.inherit(power);
  return result;
}
