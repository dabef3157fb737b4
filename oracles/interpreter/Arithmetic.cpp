//===- Arithmetic.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Arithmetic.h"

#include "oracles/interpreter/Machine.h"

#include "llvm/ADT/APSInt.h"

#include <cmath>

using namespace assay;
using namespace assay::interp;

/// What APFloat costs. A charge that fails stops the machine at its next step.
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
  real.convert(APFloat::IEEEdouble(), toNearest, &losesInfo);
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

//===----------------------------------------------------------------------===//
// Precision
//===----------------------------------------------------------------------===//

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

Scalar interp::computeFloat(Machine &m, const ScalarType &type,
                            ArrayRef<Scalar> operands, FastMath flags,
                            function_ref<Scalar(ArrayRef<Scalar>)> compute) {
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
        (has(FastMath::nsz) && input == 0))
      openSigns |= 1 << index;
    if (operand.precision != Precision::EitherZero)
      precision = std::max(precision, operand.precision);
  }
  if (openSigns)
    precision = std::max(precision, tryOtherSigns(m, type, operands, openSigns,
                                                  result, compute));
  if (std::isnan(value) || (has(FastMath::nsz) && value == 0))
    precision = std::max(precision, Precision::EitherZero);
  if (has(FastMath::reassoc | FastMath::arcp | FastMath::contract |
          FastMath::afn))
    precision = std::max(precision, Precision::Approximate);
  result.precision = precision;
  return result;
}

/// A sum that is far smaller than a term has all of that term's error.
static Scalar noteCancellation(Scalar sum, Scalar term,
                               const ScalarType &type) {
  if (sum.precision == Precision::Approximate &&
      std::abs(toDouble(sum, type)) * 16 < std::abs(toDouble(term, type)))
    sum.precision = Precision::Unspecified;
  return sum;
}

//===----------------------------------------------------------------------===//
// Combiners
//===----------------------------------------------------------------------===//

template <typename Real>
static Real applyBasic(Combiner combiner, Real lhs, Real rhs) {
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

static Scalar combineFloats(Machine &m, Combiner combiner,
                            const ScalarType &type, Scalar lhs, Scalar rhs,
                            FastMath flags) {
  bool isBasic = combiner != Combiner::RemF && !isFloatMinOrMax(combiner);
  if (lhs.isPlain() && rhs.isPlain() && flags == FastMath::none && isBasic &&
      (isF32(type) || isF64(type))) {
    double value =
        applyBasic(combiner, toDouble(lhs, type), toDouble(rhs, type));
    if (!std::isnan(value))
      return fromDouble(m, value, type);
  }
  Scalar result =
      computeFloat(m, type, {lhs, rhs}, flags, [&](ArrayRef<Scalar> in) {
        return applyFloat(m, combiner, type, in[0], in[1]);
      });
  if (combiner == Combiner::AddF || combiner == Combiner::SubF)
    return noteCancellation(result, lhs, type);
  if (combiner == Combiner::RemF && result.precision == Precision::Approximate)
    result.precision = Precision::Unspecified;
  return result;
}

/// `Int` is uint64_t or APInt.
template <typename Int>
static Int applyInteger(Combiner combiner, const Int &lhs, const Int &rhs,
                        bool isLessSigned, bool isLessUnsigned) {
  switch (combiner) {
  case Combiner::AddI:
    return lhs + rhs;
  case Combiner::SubI:
    return lhs - rhs;
  case Combiner::MulI:
    return lhs * rhs;
  case Combiner::And:
    return lhs & rhs;
  case Combiner::Or:
    return lhs | rhs;
  case Combiner::Xor:
    return lhs ^ rhs;
  case Combiner::MinS:
    return isLessSigned ? lhs : rhs;
  case Combiner::MinU:
    return isLessUnsigned ? lhs : rhs;
  case Combiner::MaxS:
    return isLessSigned ? rhs : lhs;
  default:
    return isLessUnsigned ? rhs : lhs;
  }
}

/// Whether `value` decides the result, whatever bits the other operand has.
static bool absorbs(Combiner combiner, const ScalarType &type, Scalar value) {
  if (!value.isPlain())
    return false;
  if (combiner == Combiner::And || combiner == Combiner::MulI)
    return value.bits == 0;
  return combiner == Combiner::Or && value.toAPInt(type.width).isAllOnes();
}

LogicalResult interp::chargeForWidth(Machine &m, const ScalarType &type) {
  uint64_t numWords = type.width / 64;
  return type.isWide() ? m.charge(numWords * numWords / 4) : success();
}

Scalar interp::combine(Machine &m, Combiner combiner, const ScalarType &type,
                       Scalar lhs, Scalar rhs, FastMath flags) {
  if (combiner == Combiner::Assign)
    return rhs;
  if (takesFloats(combiner))
    return combineFloats(m, combiner, type, lhs, rhs, flags);

  Scalar result;
  if (LLVM_LIKELY(!type.isWide())) {
    bool isLessSigned = lhs.getSigned(type.width) < rhs.getSigned(type.width);
    result = Scalar::ofInt(applyInteger(combiner, lhs.bits, rhs.bits,
                                        isLessSigned, lhs.bits < rhs.bits),
                           type.width);
  } else if (combiner != Combiner::MulI || succeeded(chargeForWidth(m, type))) {
    APInt left = lhs.toAPInt(type.width), right = rhs.toAPInt(type.width);
    result = m.makeScalar(
        applyInteger(combiner, left, right, left.slt(right), left.ult(right)));
  }
  if (LLVM_LIKELY(lhs.isPlain() && rhs.isPlain()))
    return result;

  if (lhs.state != Definedness::Poison && rhs.state != Definedness::Poison &&
      (absorbs(combiner, type, lhs) || absorbs(combiner, type, rhs)))
    return result;
  result.inherit(lhs);
  result.inherit(rhs);
  return result;
}

Combiner interp::getCombiner(mlir::arith::AtomicRMWKind kind) {
  using Kind = mlir::arith::AtomicRMWKind;
  switch (kind) {
  case Kind::addf:
    return Combiner::AddF;
  case Kind::addi:
    return Combiner::AddI;
  case Kind::andi:
    return Combiner::And;
  case Kind::assign:
    return Combiner::Assign;
  case Kind::maximumf:
    return Combiner::MaximumF;
  case Kind::maxnumf:
    return Combiner::MaxNumF;
  case Kind::maxs:
    return Combiner::MaxS;
  case Kind::maxu:
    return Combiner::MaxU;
  case Kind::minimumf:
    return Combiner::MinimumF;
  case Kind::minnumf:
    return Combiner::MinNumF;
  case Kind::mins:
    return Combiner::MinS;
  case Kind::minu:
    return Combiner::MinU;
  case Kind::mulf:
    return Combiner::MulF;
  case Kind::muli:
    return Combiner::MulI;
  case Kind::ori:
    return Combiner::Or;
  case Kind::xori:
    return Combiner::Xor;
  }
  llvm_unreachable("unknown kind of atomic update");
}

Scalar interp::getIdentity(Machine &m, Combiner combiner,
                           const ScalarType &type) {
  switch (combiner) {
  case Combiner::MulI:
    return m.makeScalar(APInt(type.width, 1));
  case Combiner::And:
  case Combiner::MinU:
    return m.makeScalar(APInt::getAllOnes(type.width));
  case Combiner::MinS:
    return m.makeScalar(APInt::getSignedMaxValue(type.width));
  case Combiner::MaxS:
    return m.makeScalar(APInt::getSignedMinValue(type.width));
  case Combiner::MulF:
  case Combiner::DivF:
    return fromDouble(m, 1, type);
  case Combiner::MinimumF:
    return fromDouble(m, INFINITY, type);
  case Combiner::MaximumF:
    return fromDouble(m, -INFINITY, type);
  case Combiner::MinNumF:
  case Combiner::MaxNumF:
    return fromDouble(m, NAN, type);
  default:
    return {};
  }
}

Scalar interp::fusedMultiplyAdd(Machine &m, const ScalarType &type, Scalar a,
                                Scalar b, Scalar c, FastMath flags) {
  Scalar result =
      computeFloat(m, type, {a, b, c}, flags, [&](ArrayRef<Scalar> in) {
        // APFloat cannot compute in types that lack infinities.
        if (isF64(type) || !APFloat::semanticsHasInf(*type.semantics))
          return fromDouble(m,
                            std::fma(toDouble(in[0], type),
                                     toDouble(in[1], type),
                                     toDouble(in[2], type)),
                            type);
        APFloat value = in[0].toAPFloat(type);
        value.fusedMultiplyAdd(in[1].toAPFloat(type), in[2].toAPFloat(type),
                               toNearest);
        return m.makeScalar(value);
      });
  return noteCancellation(result, c, type);
}

//===----------------------------------------------------------------------===//
// Conversions
//===----------------------------------------------------------------------===//

Scalar interp::convertFloat(Machine &m, Scalar value, const ScalarType &from,
                            const ScalarType &to, llvm::RoundingMode mode) {
  if (!value.isDefined())
    return value;
  (void)m.charge(stepsPerSoftFloat);
  APFloat real = value.toAPFloat(from);
  Scalar result = roundFloat(m, real, to, mode);
  if (!result.isDefined())
    return result;
  result.precision = value.precision;
  if (std::isnan(toDouble(result, to)))
    result.precision = std::max(result.precision, Precision::EitherZero);
  // The error of the narrow type is far beyond the wide type's tolerance.
  if (value.precision == Precision::Approximate && to.width > from.width)
    result.precision = Precision::Unspecified;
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
    if (value.precision == Precision::EitherZero)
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
