//===- Arith.cpp - The arith dialect --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/Machine.h"
#include "oracles/interpreter/helpers/ElementOps.h"

#include <cmath>

using namespace assay;
using namespace assay::interp;
using namespace mlir::arith;

/// The two halves of an operation in twice the width.
static Preparer extending(Combiner combiner, bool isSigned) {
  return [=](Operation *op, Machine &) {
    ScalarType type = ScalarType::of(op->getOperand(0).getType());
    unsigned highWidth = ScalarType::of(op->getResult(1).getType()).width;
    return mapElements(op, [=](Machine &m, Operands in, Results out) {
      if (failed(m.charge(4)) || failed(chargeForWidth(m, type)))
        return failure();
      auto widen = [&](Scalar value) {
        APInt narrow = value.toAPInt(type.width);
        return isSigned ? narrow.sext(2 * type.width)
                        : narrow.zext(2 * type.width);
      };
      APInt whole = combiner == Combiner::AddI ? widen(in[0]) + widen(in[1])
                                               : widen(in[0]) * widen(in[1]);
      out[0] = m.makeScalar(whole.trunc(type.width));
      out[1] = m.makeScalar(whole.extractBits(highWidth, type.width));
      for (Scalar &result : out) {
        result.inherit(in[0]);
        result.inherit(in[1]);
      }
      return success();
    });
  };
}

static Action prepareNegF(NegFOp op, Machine &) {
  ScalarType type = ScalarType::of(op.getType());
  return mapElements(op, [type, flags = op.getFastmath()](
                             Machine &m, Operands in, Results out) {
    out[0] = negate(m, type, in[0], flags);
    return success();
  });
}

static Action prepareCmpF(CmpFOp op, Machine &) {
  ScalarType type = ScalarType::of(op.getLhs().getType());
  return mapElements(
      op, [type, predicate = op.getPredicate(),
           flags = op.getFastmath()](Machine &m, Operands in, Results out) {
        out[0] = compareFloats(m, predicate, type, in[0], in[1], flags);
        return m.charge(4);
      });
}

static llvm::RoundingMode getRounding(std::optional<RoundingMode> mode) {
  switch (mode.value_or(RoundingMode::to_nearest_even)) {
  case RoundingMode::to_nearest_even:
    return llvm::RoundingMode::NearestTiesToEven;
  case RoundingMode::downward:
    return llvm::RoundingMode::TowardNegative;
  case RoundingMode::upward:
    return llvm::RoundingMode::TowardPositive;
  case RoundingMode::toward_zero:
    return llvm::RoundingMode::TowardZero;
  case RoundingMode::to_nearest_away:
    return llvm::RoundingMode::NearestTiesToAway;
  }
  llvm_unreachable("unknown rounding mode");
}

static Action prepareFloatCast(Operation *op, llvm::RoundingMode mode) {
  return mapElements(op, [mode, flags = getFastMath(op),
                          from = ScalarType::of(op->getOperand(0).getType()),
                          to = ScalarType::of(op->getResult(0).getType())](
                             Machine &m, Operands in, Results out) {
    out[0] = convertFloat(m, in[0], from, to, mode, flags);
    return success();
  });
}

/// A scale counts only with its exponent, which is what f8E8M0FNU keeps of it.
static Scalar convertScale(Machine &m, Scalar scale, const ScalarType &from,
                           const ScalarType &to) {
  double value = toDouble(scale, from);
  Scalar result = fromDouble(
      m, std::isfinite(value) ? std::exp2(std::logb(value)) : NAN, to);
  if (!(value > 0) || std::exp2(std::logb(value)) != value)
    result.precision = Precision::Unspecified;
  result.inherit(scale);
  return result;
}

static Action prepareScaling(Operation *op, bool isExtension,
                             llvm::RoundingMode mode) {
  return mapElements(op, [=, from = ScalarType::of(op->getOperand(0).getType()),
                          scale = ScalarType::of(op->getOperand(1).getType()),
                          to = ScalarType::of(op->getResult(0).getType()),
                          flags = getFastMath(op)](Machine &m, Operands in,
                                                   Results out) {
    if (isExtension)
      out[0] =
          combine(m, Combiner::MulF, to, convertFloat(m, in[0], from, to, mode),
                  convertScale(m, in[1], scale, to), flags);
    else
      out[0] = convertFloat(m,
                            combine(m, Combiner::DivF, from, in[0],
                                    convertScale(m, in[1], scale, from), flags),
                            from, to, mode);
    return success();
  });
}

static Action prepareBitcast(BitcastOp op, Machine &) {
  if (isa<mlir::BaseMemRefType>(op.getType()))
    return [](Machine &m) { return m.unsupported("a cast of a memref"); };
  return mapElements(op, [from = ScalarType::of(op.getIn().getType()),
                          keepsType = op.getIn().getType() == op.getType()](
                             Machine &, Operands in, Results out) {
    out[0] = keepsType ? in[0] : reinterpret(in[0], from);
    return success();
  });
}

static Action prepareSelect(SelectOp op, Machine &) {
  if (isa<mlir::ShapedType>(op.getCondition().getType()) ||
      op.getType().isIntOrIndexOrFloat())
    return mapElements(op, [type = ScalarType::of(op.getType())](
                               Machine &, Operands in, Results out) {
      out[0] = selectScalar(type, in[0], in[1], in[2]);
      return success();
    });

  return [type = op.getType()](Machine &m) {
    Scalar condition = m.operand(0).scalar;
    if (condition.isDefined()) {
      m.setResult(0, m.takeOperand(condition.bits ? 1 : 2));
      return m.require(condition, "a condition");
    }
    FailureOr<RuntimeValue> undefined = m.makeFilled(type, condition);
    if (succeeded(undefined))
      m.setResult(0, *undefined);
    return LogicalResult(undefined);
  };
}

void interp::addArithHandlers(HandlerTable &table) {
  table.addPrepared<ConstantOp>([](ConstantOp op, Machine &m) {
    if (isa<mlir::BaseMemRefType>(op.getType()))
      return prepareConstant(m.unsupported("a constant that is a memref"));
    return prepareConstant(m.makeConstant(op.getValue()));
  });
  table.addShared<AddIOp>(combining(Combiner::AddI));
  table.addShared<SubIOp>(combining(Combiner::SubI));
  table.addShared<MulIOp>(combining(Combiner::MulI));
  table.addShared<AndIOp>(combining(Combiner::And));
  table.addShared<OrIOp>(combining(Combiner::Or));
  table.addShared<XOrIOp>(combining(Combiner::Xor));
  table.addShared<MinSIOp>(combining(Combiner::MinS));
  table.addShared<MinUIOp>(combining(Combiner::MinU));
  table.addShared<MaxSIOp>(combining(Combiner::MaxS));
  table.addShared<MaxUIOp>(combining(Combiner::MaxU));
  table.addShared<AddUIExtendedOp>(
      extending(Combiner::AddI, /*isSigned=*/false));
  table.addShared<MulUIExtendedOp>(
      extending(Combiner::MulI, /*isSigned=*/false));
  table.addShared<MulSIExtendedOp>(
      extending(Combiner::MulI, /*isSigned=*/true));

  table.addShared<DivSIOp>(dividing(Division::Quotient, /*isSigned=*/true));
  table.addShared<DivUIOp>(dividing(Division::Quotient, /*isSigned=*/false));
  table.addShared<CeilDivSIOp>(dividing(Division::Ceiling, /*isSigned=*/true));
  table.addShared<CeilDivUIOp>(dividing(Division::Ceiling, /*isSigned=*/false));
  table.addShared<FloorDivSIOp>(dividing(Division::Floor, /*isSigned=*/true));
  table.addShared<RemSIOp>(dividing(Division::Remainder, /*isSigned=*/true));
  table.addShared<RemUIOp>(dividing(Division::Remainder, /*isSigned=*/false));
  table.addShared<ShLIOp>(shifting(Shift::Left));
  table.addShared<ShRUIOp>(shifting(Shift::RightLogical));
  table.addShared<ShRSIOp>(shifting(Shift::RightArithmetic));

  table.addShared<AddFOp>(combining(Combiner::AddF));
  table.addShared<SubFOp>(combining(Combiner::SubF));
  table.addShared<MulFOp>(combining(Combiner::MulF));
  table.addShared<DivFOp>(combining(Combiner::DivF));
  table.addShared<RemFOp>(combining(Combiner::RemF));
  table.addShared<MinimumFOp>(combining(Combiner::MinimumF));
  table.addShared<MaximumFOp>(combining(Combiner::MaximumF));
  table.addShared<MinNumFOp>(combining(Combiner::MinNumF));
  table.addShared<MaxNumFOp>(combining(Combiner::MaxNumF));
  table.addPrepared<NegFOp>(prepareNegF);

  table.addPrepared<CmpIOp>([](CmpIOp op, Machine &) {
    return prepareComparison(op, op.getPredicate());
  });
  table.addPrepared<CmpFOp>(prepareCmpF);
  table.addPrepared<SelectOp>(prepareSelect);

  table.addShared<ExtSIOp, TruncIOp, IndexCastOp, SIToFPOp, FPToSIOp>(
      converting(/*isSigned=*/true));
  table.addShared<ExtUIOp, IndexCastUIOp, UIToFPOp, FPToUIOp>(
      converting(/*isSigned=*/false));
  table.addPrepared<BitcastOp>(prepareBitcast);
  table.addPrepared<ExtFOp>([](ExtFOp op, Machine &) {
    return prepareFloatCast(op, getRounding({}));
  });
  table.addPrepared<TruncFOp>([](TruncFOp op, Machine &) {
    return prepareFloatCast(op, getRounding(op.getRoundingmode()));
  });
  table.addPrepared<ScalingExtFOp>([](ScalingExtFOp op, Machine &) {
    return prepareScaling(op, /*isExtension=*/true, getRounding({}));
  });
  table.addPrepared<ScalingTruncFOp>([](ScalingTruncFOp op, Machine &) {
    return prepareScaling(op, /*isExtension=*/false,
                          getRounding(op.getRoundingmode()));
  });
}
