//===- LLVMArithmetic.cpp - Arithmetic, casts and math intrinsics ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// For most of these ops, LLVM's Language Reference says what the documentation
// of an op of `arith` or `math` says. Such an op runs the handler of that twin,
// and this file adds only where the two differ.
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/Machine.h"
#include "oracles/interpreter/MathFunctions.h"
#include "oracles/interpreter/helpers/ElementOps.h"
#include "oracles/interpreter/llvm/Flags.h"
#include "oracles/interpreter/llvm/TypeLayout.h"

using namespace assay;
using namespace assay::interp;
using namespace mlir::LLVM;
using mlir::Type;
namespace arith = mlir::arith;

/// An op of the llvm dialect, and one that means the same.
static constexpr std::pair<StringRef, StringRef> twins[] = {
    {"add", "arith.addi"},
    {"sub", "arith.subi"},
    {"mul", "arith.muli"},
    {"sdiv", "arith.divsi"},
    {"udiv", "arith.divui"},
    {"srem", "arith.remsi"},
    {"urem", "arith.remui"},
    {"and", "arith.andi"},
    {"or", "arith.ori"},
    {"xor", "arith.xori"},
    {"shl", "arith.shli"},
    {"ashr", "arith.shrsi"},
    {"lshr", "arith.shrui"},
    {"fadd", "arith.addf"},
    {"fsub", "arith.subf"},
    {"fmul", "arith.mulf"},
    {"fdiv", "arith.divf"},
    {"frem", "arith.remf"},
    {"fneg", "arith.negf"},
    {"icmp", "arith.cmpi"},
    {"fcmp", "arith.cmpf"},
    {"select", "arith.select"},
    {"sext", "arith.extsi"},
    {"zext", "arith.extui"},
    {"trunc", "arith.trunci"},
    {"ptrtoint", "arith.index_castui"},
    {"inttoptr", "arith.index_castui"},
    {"fpext", "arith.extf"},
    {"fptrunc", "arith.truncf"},
    {"sitofp", "arith.sitofp"},
    {"uitofp", "arith.uitofp"},
    {"fptosi", "arith.fptosi"},
    {"fptoui", "arith.fptoui"},
    {"intr.smax", "arith.maxsi"},
    {"intr.smin", "arith.minsi"},
    {"intr.umax", "arith.maxui"},
    {"intr.umin", "arith.minui"},
    {"intr.maximum", "arith.maximumf"},
    {"intr.minimum", "arith.minimumf"},
    {"intr.maxnum", "arith.maxnumf"},
    {"intr.minnum", "arith.minnumf"},
    {"intr.abs", "math.absi"},
    {"intr.ctlz", "math.ctlz"},
    {"intr.cttz", "math.cttz"},
    {"intr.ctpop", "math.ctpop"},
    {"intr.fabs", "math.absf"},
    {"intr.copysign", "math.copysign"},
    {"intr.fma", "math.fma"},
    {"intr.pow", "math.powf"},
    {"intr.powi", "math.fpowi"},
    {"intr.sqrt", "math.sqrt"},
    {"intr.exp", "math.exp"},
    {"intr.exp2", "math.exp2"},
    {"intr.log", "math.log"},
    {"intr.log2", "math.log2"},
    {"intr.log10", "math.log10"},
    {"intr.sin", "math.sin"},
    {"intr.cos", "math.cos"},
    {"intr.tan", "math.tan"},
    {"intr.asin", "math.asin"},
    {"intr.acos", "math.acos"},
    {"intr.atan", "math.atan"},
    {"intr.atan2", "math.atan2"},
    {"intr.sinh", "math.sinh"},
    {"intr.cosh", "math.cosh"},
    {"intr.tanh", "math.tanh"},
    {"intr.ceil", "math.ceil"},
    {"intr.floor", "math.floor"},
    {"intr.trunc", "math.trunc"},
    {"intr.round", "math.round"},
    {"intr.roundeven", "math.roundeven"},
    {"intr.rint", "math.roundeven"},
    {"intr.nearbyint", "math.roundeven"},
};

namespace {
/// Holds the twins that a run has made, and their stand-in operands.
struct Twins : Object {
  mlir::Block block;
};
} // namespace

static Type replacePointers(Type type) {
  if (!isa<LLVMPointerType>(mlir::getElementTypeOrSelf(type)))
    return type;
  Type index = mlir::IndexType::get(type.getContext());
  auto vector = dyn_cast<mlir::VectorType>(type);
  return vector ? vector.clone(index) : index;
}

static void translateAttributes(Operation *op, mlir::OperationState &twin) {
  MLIRContext *context = op->getContext();
  FastMath flags = getLLVMFastMath(op);
  if (flags != FastMath::none)
    twin.addAttribute("fastmath",
                      arith::FastMathFlagsAttr::get(context, flags));
  if (auto flagged = dyn_cast<IntegerOverflowFlagsInterface>(op)) {
    using Flags = arith::IntegerOverflowFlags;
    twin.addAttribute(
        "overflowFlags",
        arith::IntegerOverflowFlagsAttr::get(
            context,
            (flagged.hasNoSignedWrap() ? Flags::nsw : Flags::none) |
                (flagged.hasNoUnsignedWrap() ? Flags::nuw : Flags::none)));
  }
  if (auto flagged = dyn_cast<ExactFlagInterface>(op);
      flagged && flagged.getIsExact())
    twin.addAttribute("isExact", mlir::UnitAttr::get(context));
  if (auto compare = dyn_cast<ICmpOp>(op))
    twin.addAttribute("predicate",
                      arith::CmpIPredicateAttr::get(
                          context, *arith::symbolizeCmpIPredicate(
                                       stringifyEnum(compare.getPredicate()))));
  if (auto compare = dyn_cast<FCmpOp>(op))
    twin.addAttribute(
        "predicate",
        arith::CmpFPredicateAttr::get(
            context, *arith::symbolizeCmpFPredicate(
                         stringifyEnum(compare.getPredicate()).ltrim('_'))));
}

/// Given one lane of the first and of the last operand.
using LaneTest = bool (*)(const APInt &, const APInt &);

/// Where a flag makes the result poison, though the twin gives a value.
static LaneTest findPoisonRule(Operation *op) {
  auto isZero = [](const APInt &x, const APInt &) { return x.isZero(); };
  if (auto flagged = dyn_cast<DisjointFlagInterface>(op);
      flagged && flagged.getIsDisjoint())
    return [](const APInt &x, const APInt &y) { return x.intersects(y); };
  if (auto flagged = dyn_cast<NonNegFlagInterface>(op);
      flagged && flagged.getNonNeg())
    return [](const APInt &x, const APInt &) { return x.isNegative(); };
  if (auto abs = dyn_cast<AbsOp>(op); abs && abs.getIsIntMinPoison())
    return [](const APInt &x, const APInt &) { return x.isMinSignedValue(); };
  if (auto count = dyn_cast<CountLeadingZerosOp>(op);
      count && count.getIsZeroPoison())
    return isZero;
  if (auto count = dyn_cast<CountTrailingZerosOp>(op);
      count && count.getIsZeroPoison())
    return isZero;
  if (isa<SRemOp>(op))
    return [](const APInt &x, const APInt &y) {
      return x.isMinSignedValue() && y.isAllOnes();
    };
  return nullptr;
}

static Action addPoisonRule(Operation *op, Action compute, LaneTest isPoison) {
  return [op, compute = std::move(compute), isPoison,
          width = ScalarType::of(op->getOperand(0).getType()).width](
             Machine &m) mutable {
    SmallVector<size_t> spoiled;
    for (auto [lane, x, y] :
         llvm::enumerate(getScalars(m.operand(0)),
                         getScalars(m.operand(op->getNumOperands() - 1))))
      if (x.isDefined() && y.isDefined() &&
          isPoison(x.toAPInt(width), y.toAPInt(width)))
        spoiled.push_back(lane);
    if (!spoiled.empty() && isa<SRemOp>(op))
      return m.undefinedBehavior("divides the least integer by -1");
    if (failed(compute(m)))
      return failure();
    RuntimeValue &result = m.getSlots()[m.getStep().firstResult];
    for (size_t lane : spoiled)
      (result.object ? result.getAs<Dense>()->elements[lane] : result.scalar) =
          m.makePoison();
    return success();
  };
}

/// The twin's handler is prepared on an op that is never run. Its action reads
/// and writes by position, and so serves the op that is.
static Action prepareAsTwin(Operation *op, Machine &m, StringRef name) {
  if (isa<SelectOp>(op) && getLLVMFastMath(op) != FastMath::none)
    return prepareConstant(m.unsupported("fast-math flags on a selection"));
  mlir::Block &block = m.getState<Twins>().block;
  mlir::OperationState state(op->getLoc(), name);
  for (Type type : op->getOperandTypes())
    state.addOperands(block.addArgument(replacePointers(type), op->getLoc()));
  state.addTypes(replacePointers(op->getResult(0).getType()));
  translateAttributes(op, state);
  block.push_back(Operation::create(state));

  Action action = getStandardHandlers().lookup(name)->prepare(&block.back(), m);
  LaneTest isPoison = findPoisonRule(op);
  return isPoison ? addPoisonRule(op, std::move(action), isPoison)
                  : std::move(action);
}

//===----------------------------------------------------------------------===//
// Ops without a twin
//===----------------------------------------------------------------------===//

static LogicalResult runBitcast(BitcastOp op, Machine &m) {
  ScalarType from = ScalarType::of(op.getArg().getType());
  ScalarType to = ScalarType::of(op.getType());
  ArrayRef<Scalar> lanes = getScalars(m.operand(0));
  if (from.type == to.type &&
      int64_t(lanes.size()) == countScalars(op.getType()))
    return m.setResult(m.makeValue(op.getType(), lanes));
  if (to.width == 0 ||
      int64_t(lanes.size() * from.width) !=
          countElements({countScalars(op.getType()), to.width}))
    return m.unsupported("a cast between types of different sizes");
  return m.setResult(
      m.makeValue(op.getType(), regroupBits(m, lanes, from, to.width,
                                            countScalars(op.getType()))));
}

/// It may round once or twice. Twice is the choice that shows a pass wrong for
/// giving it the place of a fused op, on any machine.
static Action prepareMulAdd(FMulAddOp op, Machine &) {
  return mapElements(op, [type = ScalarType::of(op.getType()),
                          flags = getLLVMFastMath(op) | FastMath::contract](
                             Machine &m, Operands in, Results out) {
    Scalar product = combine(m, Combiner::MulF, type, in[0], in[1], flags);
    out[0] = combine(m, Combiner::AddF, type, product, in[2], flags);
    return success();
  });
}

static Preparer onIntegers(APInt (*function)(ArrayRef<APInt>)) {
  return [function](Operation *op, Machine &) {
    unsigned width = ScalarType::of(op->getOperand(0).getType()).width;
    unsigned resultWidth = ScalarType::of(op->getResult(0).getType()).width;
    return mapElements(op, [=](Machine &m, Operands in, Results out) {
      SmallVector<APInt, 3> integers;
      for (Scalar operand : in)
        integers.push_back(operand.toAPInt(width));
      out[0] = m.makeScalar(function(integers).sextOrTrunc(resultWidth));
      for (Scalar operand : in)
        out[0].inherit(operand);
      return success();
    });
  };
}

template <APInt (APInt::*function)(const APInt &) const>
static APInt applyMember(ArrayRef<APInt> x) {
  return (x[0].*function)(x[1]);
}

/// An op whose result is a struct of a value and of whether that overflowed.
static Preparer withOverflow(APInt (APInt::*function)(const APInt &, bool &)
                                 const) {
  return [function](Operation *op, Machine &) -> Action {
    return [function, op](Machine &m) {
      Type type = op->getOperand(0).getType();
      if (countScalars(op->getResult(0).getType()) != 2 * countScalars(type))
        return m.unsupported("a result of another shape");
      ScalarType lane = ScalarType::of(type);
      SmallVector<Scalar> values, flags;
      for (auto [x, y] :
           llvm::zip(getScalars(m.operand(0)), getScalars(m.operand(1)))) {
        bool overflows;
        if (failed(chargeForWidth(m, lane)))
          return failure();
        values.push_back(m.makeScalar((x.toAPInt(lane.width).*function)(
            y.toAPInt(lane.width), overflows)));
        flags.push_back({overflows});
        for (Scalar *result : {&values.back(), &flags.back()}) {
          result->inherit(x);
          result->inherit(y);
        }
      }
      values.append(flags);
      return m.setResult(m.makeValue(op->getResult(0).getType(), values));
    };
  };
}

static Action prepareIsFPClass(IsFPClass op, Machine &) {
  return mapElements(
      op, [type = ScalarType::of(op.getIn().getType()),
           classes = op.getBit()](Machine &, Operands in, Results out) {
        APFloat value = in[0].toAPFloat(type);
        out[0] = {(value.classify() & classes) != 0};
        Scalar doubt = in[0];
        if (doubt.precision == Precision::EitherZero &&
            (((-value).classify() & classes) != 0) == out[0].bits)
          doubt.precision = Precision::Exact;
        out[0].inherit(doubt);
        return success();
      });
}

static LogicalResult runSincos(SincosOp op, Machine &m) {
  ScalarType type = ScalarType::of(op.getVal().getType());
  SmallVector<Scalar> results;
  for (StringRef name : {"sin", "cos"})
    for (Scalar angle : getScalars(m.operand(0)))
      results.push_back(applyMathFunction(m, *findMathFunction(name), type,
                                          angle, getLLVMFastMath(op)));
  return m.setResult(m.makeValue(op.getType(), results));
}

void interp::addLLVMArithmeticHandlers(HandlerTable &table) {
  for (auto [name, twin] : twins)
    table.set(("llvm." + name).str(),
              {[twin = twin](Operation *op, Machine &m) {
                return prepareAsTwin(op, m, twin);
              }});

  table.addPrepared(prepareMulAdd);
  table.add(runBitcast);
  table.add(runSincos);
  table.addPrepared(prepareIsFPClass);
  table.addShared<SAddSat>(onIntegers(applyMember<&APInt::sadd_sat>));
  table.addShared<UAddSat>(onIntegers(applyMember<&APInt::uadd_sat>));
  table.addShared<SSubSat>(onIntegers(applyMember<&APInt::ssub_sat>));
  table.addShared<USubSat>(onIntegers(applyMember<&APInt::usub_sat>));
  table.addShared<BitReverseOp>(
      onIntegers([](ArrayRef<APInt> x) { return x[0].reverseBits(); }));
  table.addShared<FshlOp>(onIntegers([](ArrayRef<APInt> x) {
    return llvm::APIntOps::fshl(x[0], x[1], x[2]);
  }));
  table.addShared<FshrOp>(onIntegers([](ArrayRef<APInt> x) {
    return llvm::APIntOps::fshr(x[0], x[1], x[2]);
  }));
  table.addShared<SCmpOp>(onIntegers([](ArrayRef<APInt> x) {
    return APInt(2, x[0].sgt(x[1]) - x[0].slt(x[1]), /*isSigned=*/true);
  }));
  table.addShared<UCmpOp>(onIntegers([](ArrayRef<APInt> x) {
    return APInt(2, x[0].ugt(x[1]) - x[0].ult(x[1]), /*isSigned=*/true);
  }));
  table.addShared<SAddWithOverflowOp>(withOverflow(&APInt::sadd_ov));
  table.addShared<UAddWithOverflowOp>(withOverflow(&APInt::uadd_ov));
  table.addShared<SSubWithOverflowOp>(withOverflow(&APInt::ssub_ov));
  table.addShared<USubWithOverflowOp>(withOverflow(&APInt::usub_ov));
  table.addShared<SMulWithOverflowOp>(withOverflow(&APInt::smul_ov));
  table.addShared<UMulWithOverflowOp>(withOverflow(&APInt::umul_ov));
}
