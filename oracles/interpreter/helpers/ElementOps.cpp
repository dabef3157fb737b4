//===- ElementOps.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/helpers/ElementOps.h"

#include "oracles/interpreter/Machine.h"

#include <cmath>

using namespace assay;
using namespace assay::interp;
namespace arith = mlir::arith;

static ScalarType getOperandType(Operation *op) {
  return ScalarType::of(op->getOperand(0).getType());
}

FastMath interp::getFastMath(Operation *op) {
  auto flagged = dyn_cast<arith::ArithFastMathInterface>(op);
  arith::FastMathFlagsAttr flags =
      flagged ? flagged.getFastMathFlagsAttr() : nullptr;
  return flags ? flags.getValue() : FastMath::none;
}

namespace {
/// The kinds of overflow that make an op's result poison.
struct NoWrap {
  explicit NoWrap(Operation *op) {
    if (auto flagged =
            dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op)) {
      isSigned = flagged.hasNoSignedWrap();
      isUnsigned = flagged.hasNoUnsignedWrap();
    }
  }
  explicit operator bool() const { return isSigned || isUnsigned; }

  bool isSigned = false;
  bool isUnsigned = false;
};
} // namespace

static bool wraps(Combiner combiner, const APInt &lhs, const APInt &rhs,
                  bool isSigned) {
  bool overflow = false;
  if (combiner == Combiner::AddI)
    (void)(isSigned ? lhs.sadd_ov(rhs, overflow) : lhs.uadd_ov(rhs, overflow));
  else if (combiner == Combiner::SubI)
    (void)(isSigned ? lhs.ssub_ov(rhs, overflow) : lhs.usub_ov(rhs, overflow));
  else
    (void)(isSigned ? lhs.smul_ov(rhs, overflow) : lhs.umul_ov(rhs, overflow));
  return overflow;
}

/// Computes the commonest ops in place while their operands are plain. `Number`
/// is the host's type for the operands.
template <typename Number, typename Operator>
static Action prepareDirect(Combiner combiner, ScalarType type) {
  uint64_t mask = llvm::maskTrailingOnes<uint64_t>(type.width);
  return [=](Machine &m) {
    using Bits = std::conditional_t<sizeof(Number) == 4, uint32_t, uint64_t>;
    const Scalar &lhs = m.operand(0).scalar, &rhs = m.operand(1).scalar;
    Number result = Operator()(llvm::bit_cast<Number>(Bits(lhs.bits)),
                               llvm::bit_cast<Number>(Bits(rhs.bits)));
    if (LLVM_LIKELY(lhs.isPlain() && rhs.isPlain() && !std::isnan(result)))
      m.setResult(0, Scalar{llvm::bit_cast<Bits>(result) & mask});
    else
      m.setResult(0, combine(m, combiner, type, lhs, rhs));
    return success();
  };
}

/// Empty for the other ops.
template <typename Number>
static Action prepareDirect(Combiner combiner, ScalarType type) {
  switch (combiner) {
  case Combiner::AddI:
  case Combiner::AddF:
    return prepareDirect<Number, std::plus<>>(combiner, type);
  case Combiner::SubI:
  case Combiner::SubF:
    return prepareDirect<Number, std::minus<>>(combiner, type);
  case Combiner::MulI:
  case Combiner::MulF:
    return prepareDirect<Number, std::multiplies<>>(combiner, type);
  default:
    return nullptr;
  }
}

static Action prepareScalarCombine(Combiner combiner, ScalarType type,
                                   FastMath flags, bool tracksBounds) {
  Action direct;
  bool isExact = flags == FastMath::none && !tracksBounds;
  if (!type.isFloat() && !type.isWide())
    direct = prepareDirect<uint64_t>(combiner, type);
  else if (type.type.isF32() && isExact)
    direct = prepareDirect<float>(combiner, type);
  else if (type.type.isF64() && isExact)
    direct = prepareDirect<double>(combiner, type);
  if (direct)
    return direct;
  return [=](Machine &m) {
    m.setResult(0, combine(m, combiner, type, m.operand(0).scalar,
                           m.operand(1).scalar, flags));
    return success();
  };
}

static Action prepareCombine(Operation *op, Machine &m, Combiner combiner) {
  ScalarType type = getOperandType(op);
  FastMath flags = takesFloats(combiner) ? getFastMath(op) : FastMath::none;
  NoWrap noWrap(op);
  if (!noWrap && !isa<mlir::ShapedType>(op->getResult(0).getType()))
    return prepareScalarCombine(combiner, type, flags,
                                m.getOptions().floats.has_value());

  return mapElements(op, [=](Machine &m, Operands in, Results out) {
    out[0] = combine(m, combiner, type, in[0], in[1], flags);
    if (!noWrap || !out[0].isDefined() || m.hasStopped())
      return success();
    APInt lhs = in[0].toAPInt(type.width), rhs = in[1].toAPInt(type.width);
    if ((noWrap.isSigned && wraps(combiner, lhs, rhs, /*isSigned=*/true)) ||
        (noWrap.isUnsigned && wraps(combiner, lhs, rhs, /*isSigned=*/false)))
      out[0] = m.makePoison();
    return success();
  });
}

static bool isExact(Operation *op) {
  return llvm::TypeSwitch<Operation *, bool>(op)
      .Case<arith::DivSIOp, arith::DivUIOp, arith::ShRSIOp, arith::ShRUIOp>(
          [](auto flagged) { return flagged.getIsExact(); })
      .Default(false);
}

static Action prepareDivision(Operation *op, Division division, bool isSigned) {
  unsigned width = getOperandType(op).width;
  return mapElements(op, [=, type = getOperandType(op),
                          mustBeExact = isExact(op)](Machine &m, Operands in,
                                                     Results out) {
    if (!in[1].isDefined())
      return m.require(in[1], "a divisor");
    if (in[1].bits == 0)
      return m.undefinedBehavior("divides by zero");
    if (failed(m.charge(2)) || failed(chargeForWidth(m, type)))
      return failure();
    APInt lhs = in[0].toAPInt(width), rhs = in[1].toAPInt(width);
    if (isSigned && division != Division::Remainder && lhs.isMinSignedValue() &&
        rhs.isAllOnes())
      return m.undefinedBehavior("divides the least integer by -1");

    APInt quotient, remainder;
    if (isSigned)
      APInt::sdivrem(lhs, rhs, quotient, remainder);
    else
      APInt::udivrem(lhs, rhs, quotient, remainder);
    if (!remainder.isZero()) {
      bool isNegative = isSigned && lhs.isNegative() != rhs.isNegative();
      if (division == Division::Ceiling && !isNegative)
        ++quotient;
      if (division == Division::Floor && isNegative)
        --quotient;
    }
    if (mustBeExact && !remainder.isZero())
      out[0] = m.makePoison();
    else
      out[0] =
          m.makeScalar(division == Division::Remainder ? remainder : quotient);
    out[0].inherit(in[0]);
    out[0].inherit(in[1]);
    return success();
  });
}

static Action prepareShift(Operation *op, Shift shift) {
  return mapElements(
      op, [shift, width = getOperandType(op).width, noWrap = NoWrap(op),
           mustBeExact = isExact(op)](Machine &m, Operands in, Results out) {
        APInt value = in[0].toAPInt(width);
        unsigned amount = in[1].toAPInt(width).getLimitedValue(width);
        APInt result = shift == Shift::Left           ? value.shl(amount)
                       : shift == Shift::RightLogical ? value.lshr(amount)
                                                      : value.ashr(amount);
        bool isPoison = amount == width ||
                        (mustBeExact && result.shl(amount) != value) ||
                        (noWrap.isSigned && result.ashr(amount) != value) ||
                        (noWrap.isUnsigned && result.lshr(amount) != value);
        out[0] = isPoison ? m.makePoison() : m.makeScalar(result);
        out[0].inherit(in[0]);
        out[0].inherit(in[1]);
        return success();
      });
}

static bool compare(arith::CmpIPredicate predicate, const APInt &lhs,
                    const APInt &rhs) {
  using Predicate = arith::CmpIPredicate;
  switch (predicate) {
  case Predicate::eq:
    return lhs == rhs;
  case Predicate::ne:
    return lhs != rhs;
  case Predicate::slt:
    return lhs.slt(rhs);
  case Predicate::sle:
    return lhs.sle(rhs);
  case Predicate::sgt:
    return lhs.sgt(rhs);
  case Predicate::sge:
    return lhs.sge(rhs);
  case Predicate::ult:
    return lhs.ult(rhs);
  case Predicate::ule:
    return lhs.ule(rhs);
  case Predicate::ugt:
    return lhs.ugt(rhs);
  case Predicate::uge:
    return lhs.uge(rhs);
  }
  llvm_unreachable("unknown predicate");
}

Action interp::prepareComparison(Operation *op,
                                 arith::CmpIPredicate predicate) {
  return mapElements(op, [predicate, width = getOperandType(op).width](
                             Machine &, Operands in, Results out) {
    out[0] = {compare(predicate, in[0].toAPInt(width), in[1].toAPInt(width))};
    out[0].inherit(in[0]);
    out[0].inherit(in[1]);
    return success();
  });
}

static Action prepareConversion(Operation *op, bool isSigned) {
  if (isa<mlir::BaseMemRefType>(op->getResult(0).getType()))
    return [](Machine &m) { return m.unsupported("a cast of a memref"); };
  return mapElements(
      op, [isSigned, from = getOperandType(op),
           to = ScalarType::of(op->getResult(0).getType()),
           noWrap = NoWrap(op)](Machine &m, Operands in, Results out) {
        out[0] = convert(m, in[0], from, to, isSigned);
        if (!noWrap)
          return success();
        APInt value = in[0].toAPInt(from.width);
        if ((noWrap.isSigned && !value.isSignedIntN(to.width)) ||
            (noWrap.isUnsigned && !value.isIntN(to.width)))
          out[0] = m.makePoison();
        return success();
      });
}

Action interp::prepareConstant(FailureOr<RuntimeValue> value) {
  if (failed(value))
    return nullptr;
  if (!value->object)
    return [scalar = value->scalar](Machine &m) {
      m.setResult(0, scalar);
      return success();
    };
  return [value = *value](Machine &m) {
    m.setResult(0, value);
    return success();
  };
}

Preparer interp::combining(Combiner combiner) {
  return [=](Operation *op, Machine &m) {
    return prepareCombine(op, m, combiner);
  };
}

Preparer interp::dividing(Division division, bool isSigned) {
  return [=](Operation *op, Machine &) {
    return prepareDivision(op, division, isSigned);
  };
}

Preparer interp::shifting(Shift shift) {
  return [=](Operation *op, Machine &) { return prepareShift(op, shift); };
}

Preparer interp::converting(bool isSigned) {
  return
      [=](Operation *op, Machine &) { return prepareConversion(op, isSigned); };
}
