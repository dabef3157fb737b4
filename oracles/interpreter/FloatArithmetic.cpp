//===- FloatArithmetic.cpp - Float arithmetic and casts -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Arithmetic.h"
#include "oracles/interpreter/ErrorBounds.h"
#include "oracles/interpreter/Machine.h"

#include "llvm/ADT/APSInt.h"

#include <cmath>

using namespace assay;
using namespace assay::interp;
using mlir::arith::CmpFPredicate;

static constexpr uint64_t stepsPerSoftFloat = 12;
static constexpr auto toNearest = APFloat::rmNearestTiesToEven;

static bool isF32(const ScalarType &type) {
  return type.semantics == &APFloat::IEEEsingle();
}
static bool isF64(const ScalarType &type) {
  return type.semantics == &APFloat::IEEEdouble();
}

double interp::toDouble(Scalar value, const ScalarType &type) {
  if (isF64(type))
    return llvm::bit_cast<double>(value.bits);
  if (isF32(type))
    return llvm::bit_cast<float>(uint32_t(value.bits));
  APFloat real = value.toAPFloat(type);
  bool losesInfo;
  bool isOrdinary = real.isFiniteNonZero();
  real.convert(APFloat::IEEEdouble(), toNearest, &losesInfo);
  if (isOrdinary && real.isInfinity())
    real = APFloat::getLargest(APFloat::IEEEdouble(), real.isNegative());
  else if (isOrdinary && real.isZero())
    real = APFloat::getSmallest(APFloat::IEEEdouble(), real.isNegative());
  return real.convertToDouble();
}

Scalar interp::roundFloat(Machine &m, APFloat value, const ScalarType &type,
                          llvm::RoundingMode mode) {
  const llvm::fltSemantics &semantics = *type.semantics;
  // Some narrow types have no value to round these to.
  if ((!value.isFinite() && !APFloat::semanticsHasNaN(semantics)) ||
      (value.isNegative() && !APFloat::semanticsHasSignedRepr(semantics)))
    return m.makePoison();
  bool losesInfo;
  value.convert(semantics, mode, &losesInfo);
  return m.makeScalar(value);
}

Scalar interp::fromDouble(Machine &m, double value, const ScalarType &type) {
  if (isF64(type))
    return {llvm::bit_cast<uint64_t>(value)};
  if (isF32(type))
    return {llvm::bit_cast<uint32_t>(float(value))};
  return roundFloat(m, APFloat(value), type);
}

static Scalar flipSign(Machine &m, Scalar value, const ScalarType &type) {
  APFloat real = value.toAPFloat(type);
  if (APFloat::semanticsHasSignedRepr(*type.semantics))
    real.changeSign();
  return m.makeScalar(real);
}

/// How precise `result` is, given the other signs that operands may have.
static Precision tryOtherSigns(Machine &m, const ScalarType &type,
                               ArrayRef<Scalar> operands, unsigned openSigns,
                               Scalar result,
                               function_ref<Scalar(ArrayRef<Scalar>)> compute) {
  Precision precision = Precision::Exact;
  for (unsigned flips = openSigns; flips; flips = (flips - 1) & openSigns) {
    SmallVector<Scalar, 3> others(operands);
    for (auto [index, other] : llvm::enumerate(others))
      if (flips >> index & 1)
        other = flipSign(m, other, type);
    Scalar other = compute(others);
    if (other.bits == result.bits)
      continue;
    double lhs = toDouble(result, type), rhs = toDouble(other, type);
    if (lhs != rhs && !(std::isnan(lhs) && std::isnan(rhs)))
      return Precision::Unspecified;
    precision = Precision::EitherZero;
  }
  return precision;
}

static bool hasRadius(Scalar value) { return value.getRadius() > 0; }

/// Whether an infinity or a NaN comes out wherever in their ranges the operands
/// are, and whatever else the op is `allowed`.
static bool isCertain(Machine &m, const ScalarType &type, Scalar result,
                      ArrayRef<Scalar> operands, FastMath allowed,
                      function_ref<Scalar(ArrayRef<Scalar>)> compute) {
  // A fused or reordered operation may not overflow where this one does.
  auto isOrdinary = [&](Scalar x) {
    return x.toAPFloat(type).isFiniteNonZero();
  };
  if (operands.size() > 1 && llvm::all_of(operands, isOrdinary) &&
      !result.toAPFloat(type).isNaN() &&
      bitEnumContainsAny(allowed, FastMath::reassoc | FastMath::contract))
    return false;
  if (llvm::none_of(operands, hasRadius))
    return true;
  auto ranges = llvm::map_to_vector<3>(
      operands, [&](Scalar operand) { return Range::of(operand, type); });
  bool isAlike = true;
  forEachCorner(ranges, [&](ArrayRef<Real> corner) {
    SmallVector<Scalar, 3> others(operands);
    for (auto [other, value] : llvm::zip(others, corner))
      if (hasRadius(other))
        other = fromReal(m, value, type);
    Scalar other = compute(others);
    isAlike &= other.bits == result.bits || (other.toAPFloat(type).isNaN() &&
                                             result.toAPFloat(type).isNaN());
  });
  return isAlike;
}

Scalar interp::computeFloat(Machine &m, const ScalarType &type,
                            ArrayRef<Scalar> operands, FastMath flags,
                            function_ref<Scalar(ArrayRef<Scalar>)> compute,
                            BoundRule rule) {
  Scalar undefined;
  for (Scalar operand : operands)
    undefined.inherit(operand);
  if (!undefined.isDefined())
    return undefined;
  if (!isF32(type) && !isF64(type))
    (void)m.charge(stepsPerSoftFloat);
  Scalar result = compute(operands);
  if (!result.isDefined())
    return result;

  auto has = [&](FastMath some) { return bitEnumContainsAny(flags, some); };
  auto isRuledOut = [&](double value) {
    return (has(FastMath::nnan) && std::isnan(value)) ||
           (has(FastMath::ninf) && std::isinf(value));
  };
  double value = toDouble(result, type);
  if (isRuledOut(value))
    return m.makePoison();

  Precision precision = result.precision;
  unsigned openSigns = 0;
  for (auto [index, operand] : llvm::enumerate(operands)) {
    double input = toDouble(operand, type);
    if (isRuledOut(input))
      return m.makePoison();
    if (operand.precision == Precision::EitherZero ||
        (input == 0 && (has(FastMath::nsz) || !operand.isPlain())))
      openSigns |= 1 << index;
    if (operand.precision == Precision::Unspecified)
      precision = Precision::Unspecified;
  }
  if (openSigns)
    precision = std::max(precision, tryOtherSigns(m, type, operands, openSigns,
                                                  result, compute));
  bool isBounded = llvm::any_of(operands, hasRadius);
  if (std::isnan(value) || (value == 0 && (has(FastMath::nsz) || isBounded)))
    precision = std::max(precision, Precision::EitherZero);
  result = {result.bits, Definedness::Defined, precision};
  if (!m.getOptions().floats || precision == Precision::Unspecified)
    return result;

  FastMath allowed = addLicences(m, flags);
  if (std::isfinite(value) && rule)
    rule(allowed, result);
  else if (std::isfinite(value)
               ? isBounded
               : !isCertain(m, type, result, operands, allowed, compute))
    result.precision = Precision::Unspecified;
  return result;
}

template <typename Float>
static Float applyBasic(Combiner combiner, Float lhs, Float rhs) {
  switch (combiner) {
  case Combiner::AddF:
    return lhs + rhs;
  case Combiner::SubF:
    return lhs - rhs;
  case Combiner::MulF:
    return lhs * rhs;
  default:
    return lhs / rhs;
  }
}

static Scalar applyMinMax(Combiner combiner, const ScalarType &type, Scalar lhs,
                          Scalar rhs) {
  bool isMin = combiner == Combiner::MinimumF || combiner == Combiner::MinNumF;
  bool skipsNaN =
      combiner == Combiner::MinNumF || combiner == Combiner::MaxNumF;
  APFloat left = lhs.toAPFloat(type), right = rhs.toAPFloat(type);
  if (left.isNaN() || right.isNaN())
    return {left.isNaN() == skipsNaN ? rhs.bits : lhs.bits};
  if (left.isZero() && right.isZero() && lhs.bits != rhs.bits)
    return {left.isNegative() == isMin ? lhs.bits : rhs.bits,
            Definedness::Defined,
            skipsNaN ? Precision::EitherZero : Precision::Exact};
  return {(left < right) == isMin ? lhs.bits : rhs.bits};
}

static Scalar applyFloat(Machine &m, Combiner combiner, const ScalarType &type,
                         Scalar lhs, Scalar rhs) {
  if (isFloatMinOrMax(combiner))
    return applyMinMax(combiner, type, lhs, rhs);
  // A double has over twice the digits of every narrower type, so rounding
  // twice gives what rounding once would.
  if (!type.isWide()) {
    double left = toDouble(lhs, type), right = toDouble(rhs, type);
    return fromDouble(m,
                      combiner == Combiner::RemF
                          ? std::fmod(left, right)
                          : applyBasic(combiner, left, right),
                      type);
  }
  APFloat left = lhs.toAPFloat(type), right = rhs.toAPFloat(type);
  if (combiner != Combiner::RemF)
    return m.makeScalar(applyBasic(combiner, left, right));
  left.mod(right);
  return m.makeScalar(left);
}

Scalar interp::combineFloats(Machine &m, Combiner combiner,
                             const ScalarType &type, Scalar lhs, Scalar rhs,
                             FastMath flags) {
  bool isBasic = combiner != Combiner::RemF && !isFloatMinOrMax(combiner);
  if (lhs.isPlain() && rhs.isPlain() && flags == FastMath::none && isBasic &&
      (isF32(type) || isF64(type)) && !m.getOptions().floats) {
    double value =
        applyBasic(combiner, toDouble(lhs, type), toDouble(rhs, type));
    if (!std::isnan(value))
      return fromDouble(m, value, type);
  }
  return computeFloat(
      m, type, {lhs, rhs}, flags,
      [&](ArrayRef<Scalar> in) {
        return applyFloat(m, combiner, type, in[0], in[1]);
      },
      [&](FastMath allowed, Scalar &result) {
        boundCombination(m, combiner, type, lhs, rhs, allowed, result);
      });
}

Scalar interp::fusedMultiplyAdd(Machine &m, const ScalarType &type, Scalar a,
                                Scalar b, Scalar c, FastMath flags) {
  auto compute = [&](ArrayRef<Scalar> in) {
    // APFloat cannot compute in types that lack infinities.
    if (isF64(type) || !APFloat::semanticsHasInf(*type.semantics))
      return fromDouble(m,
                        std::fma(toDouble(in[0], type), toDouble(in[1], type),
                                 toDouble(in[2], type)),
                        type);
    APFloat value = in[0].toAPFloat(type);
    value.fusedMultiplyAdd(in[1].toAPFloat(type), in[2].toAPFloat(type),
                           toNearest);
    return m.makeScalar(value);
  };
  auto bound = [&](FastMath allowed, Scalar &result) {
    if (!bitEnumContainsAny(allowed, FastMath::reassoc | FastMath::contract) &&
        !hasRadius(a) && !hasRadius(b) && !hasRadius(c))
      return;
    // The bound of the two operations holds the fused result too.
    Scalar product = combine(m, Combiner::MulF, type, a, b, FastMath::contract);
    Scalar sum = combine(m, Combiner::AddF, type, product, c, flags);
    if (!sum.isDefined() || sum.precision == Precision::Unspecified)
      result.precision = Precision::Unspecified;
    applyRadius(result,
                sum.getRadius() +
                    std::abs(toReal(sum, type) - toReal(result, type)),
                type);
  };
  return computeFloat(m, type, {a, b, c}, flags, compute, bound);
}

Scalar interp::negate(Machine &m, const ScalarType &type, Scalar value,
                      FastMath flags) {
  return computeFloat(
      m, type, value, flags,
      [&](ArrayRef<Scalar> in) {
        return APFloat::semanticsHasSignedRepr(*type.semantics)
                   ? m.makeScalar(-in[0].toAPFloat(type))
                   : m.makePoison();
      },
      [&](FastMath, Scalar &result) {
        applyRadius(result, value.getRadius(), type);
      });
}

static bool holds(CmpFPredicate predicate, APFloat::cmpResult order) {
  bool less = order == APFloat::cmpLessThan;
  bool equal = order == APFloat::cmpEqual;
  bool greater = order == APFloat::cmpGreaterThan;
  switch (predicate) {
  case CmpFPredicate::AlwaysFalse:
    return false;
  case CmpFPredicate::OEQ:
    return equal;
  case CmpFPredicate::OGT:
    return greater;
  case CmpFPredicate::OGE:
    return greater || equal;
  case CmpFPredicate::OLT:
    return less;
  case CmpFPredicate::OLE:
    return less || equal;
  case CmpFPredicate::ONE:
    return less || greater;
  case CmpFPredicate::ORD:
    return less || equal || greater;
  case CmpFPredicate::UEQ:
    return !less && !greater;
  case CmpFPredicate::UGT:
    return !less && !equal;
  case CmpFPredicate::UGE:
    return !less;
  case CmpFPredicate::ULT:
    return !greater && !equal;
  case CmpFPredicate::ULE:
    return !greater;
  case CmpFPredicate::UNE:
    return !equal;
  case CmpFPredicate::UNO:
    return !less && !equal && !greater;
  case CmpFPredicate::AlwaysTrue:
    return true;
  }
  llvm_unreachable("unknown predicate");
}

Scalar interp::compareFloats(Machine &m, CmpFPredicate predicate,
                             const ScalarType &type, Scalar lhs, Scalar rhs,
                             FastMath flags) {
  APFloat left = lhs.toAPFloat(type), right = rhs.toAPFloat(type);
  APFloat::cmpResult order = left.compare(right);
  Scalar result = {holds(predicate, order)};
  for (Scalar operand : {lhs, rhs})
    if (!operand.isDefined() || operand.precision == Precision::Unspecified)
      result.inherit(operand);
  if (!result.isDefined())
    return result;
  if ((bitEnumContainsAny(flags, FastMath::nnan) &&
       order == APFloat::cmpUnordered) ||
      (bitEnumContainsAny(flags, FastMath::ninf) &&
       (left.isInfinity() || right.isInfinity())))
    return m.makePoison();
  if (!hasRadius(lhs) && !hasRadius(rhs))
    return result;

  Range a = Range::of(lhs, type), b = Range::of(rhs, type);
  std::pair<APFloat::cmpResult, bool> possible[] = {
      {APFloat::cmpLessThan, a.low < b.high},
      {APFloat::cmpEqual, a.low <= b.high && b.low <= a.high},
      {APFloat::cmpGreaterThan, a.high > b.low}};
  for (auto [other, isPossible] : possible)
    if (isPossible && holds(predicate, other) != holds(predicate, order))
      result.precision = Precision::Unspecified;
  return result;
}

Scalar interp::selectScalar(const ScalarType &type, Scalar condition,
                            Scalar ifTrue, Scalar ifFalse) {
  Scalar result = condition.bits ? ifTrue : ifFalse;
  if (LLVM_LIKELY(condition.isPlain()))
    return result;
  Scalar other = condition.bits ? ifFalse : ifTrue;
  bool areAlike =
      result.isPlain() && other.isPlain() && result.bits == other.bits;
  if (areAlike && condition.state != Definedness::Poison)
    return result;

  // Where the choice is between floats that are about as close as their bounds,
  // as at the bend of a ReLU, one bound holds both.
  if (condition.isDefined() && type.isFloat() && other.isDefined() &&
      other.precision != Precision::Unspecified) {
    Real distance = std::abs(toReal(result, type) - toReal(other, type));
    Real radii = result.getRadius() + other.getRadius();
    if (radii > 0 && distance <= 2 * radii) {
      result.chain = 0;
      applyRadius(result, distance + radii, type);
      return result;
    }
  }
  result.inherit(condition);
  return result;
}

Scalar interp::reinterpret(Scalar value, const ScalarType &from) {
  Scalar result = {value.bits};
  bool isExact = value.isDefined() && from.isFloat() &&
                 value.precision == Precision::Approximate &&
                 !hasRadius(value) && toDouble(value, from) != 0;
  if (!isExact)
    result.inherit(value);
  return result;
}

Scalar interp::convertFloat(Machine &m, Scalar value, const ScalarType &from,
                            const ScalarType &to, llvm::RoundingMode mode,
                            FastMath flags) {
  if (!value.isDefined())
    return value;
  (void)m.charge(stepsPerSoftFloat);
  Scalar result = roundFloat(m, value.toAPFloat(from), to, mode);
  if (!result.isDefined())
    return result;
  double rounded = toDouble(result, to);
  if (value.precision == Precision::Unspecified)
    result.precision = Precision::Unspecified;
  else if (std::isnan(rounded) || (rounded == 0 && !value.isPlain()))
    result.precision = Precision::EitherZero;
  if (flags != FastMath::none)
    result = computeFloat(m, to, result, flags, [](ArrayRef<Scalar> in) {
      return Scalar{in[0].bits};
    });
  if (!m.getOptions().floats || !result.isDefined())
    return result;

  // Rounding keeps order, so the ends of the range give those of the result.
  Range range = Range::of(value, from);
  Real middle = toReal(result, to), radius = 0;
  // A cast that may be fused with the next one may also keep all its digits.
  bool mayBeSkipped =
      bitEnumContainsAny(addLicences(m, flags), FastMath::contract) ||
      to.width > from.width;
  for (Real end : {range.low, range.high}) {
    Real other = middle;
    if (hasRadius(value))
      other = toReal(roundFloat(m, APFloat(double(end)), to, mode), to);
    if (other != middle && !(std::isnan(other) && std::isnan(middle)))
      radius = std::isfinite(other - middle)
                   ? std::max(radius, std::abs(other - middle))
                   : INFINITY;
    if (mayBeSkipped && std::isfinite(end))
      radius = std::fmax(radius, std::abs(end - middle));
  }
  applyRadius(result, radius, to);
  return result;
}

Scalar interp::convert(Machine &m, Scalar value, const ScalarType &from,
                       const ScalarType &to, bool isSigned) {
  if (!value.isDefined())
    return value;
  if (from.isFloat() != to.isFloat())
    (void)m.charge(stepsPerSoftFloat);
  if (from.isFloat() && to.isFloat())
    return convertFloat(m, value, from, to, toNearest);

  Scalar result;
  if (from.isFloat()) {
    llvm::APSInt integer(to.width, !isSigned);
    bool isExact;
    if (value.toAPFloat(from).convertToInteger(integer, APFloat::rmTowardZero,
                                               &isExact) &
        APFloat::opInvalidOp)
      return m.makePoison();
    result = m.makeScalar(integer);
    Range range = Range::of(value, from);
    if (value.precision != Precision::Unspecified &&
        std::trunc(range.low) == std::trunc(range.high))
      return result;
  } else if (to.isFloat()) {
    bool isUsual = APFloat::semanticsHasInf(*to.semantics);
    APFloat real(isUsual ? *to.semantics : APFloat::IEEEquad());
    real.convertFromAPInt(value.toAPInt(from.width), isSigned, toNearest);
    result = roundFloat(m, real, to);
  } else if (!from.isWide() && !to.isWide()) {
    result = Scalar::ofInt(isSigned ? value.getSigned(from.width) : value.bits,
                           to.width);
  } else {
    APInt integer = value.toAPInt(from.width);
    result = m.makeScalar(isSigned ? integer.sextOrTrunc(to.width)
                                   : integer.zextOrTrunc(to.width));
  }
  result.inherit(value);
  return result;
}
