//===- Arithmetic.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Arithmetic.h"

#include "oracles/interpreter/Machine.h"

#include <cmath>

using namespace assay;
using namespace assay::interp;

/// What APFloat costs. A charge that fails stops the machine at its next step.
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
