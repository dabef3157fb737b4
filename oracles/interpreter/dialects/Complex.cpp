//===- Complex.cpp - The complex dialect ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Sums and products are computed part by part. The documentation gives no
// formula for the other ops, and is silent on infinities. So their results get
// an error bound, and may be anything where a formula could overflow or is
// singular.
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/ErrorBounds.h"
#include "oracles/interpreter/helpers/ComplexParts.h"
#include "oracles/interpreter/helpers/ElementOps.h"

#include "mlir/Dialect/Complex/IR/Complex.h"

#include <complex>

using namespace assay;
using namespace assay::interp;
using namespace mlir::complex;

namespace {
using Number = std::complex<Real>;

/// What an op computes with: the two parts of each operand, in a row.
struct Parts {
  Scalar apply(Combiner combiner, Scalar lhs, Scalar rhs,
               FastMath more = FastMath::none) const {
    return combine(m, combiner, type, lhs, rhs, flags | more);
  }
  Scalar join(Scalar real, Scalar imaginary) const {
    return joinComplex(m, real, imaginary, type);
  }
  bool anyIs(bool (APFloat::*test)() const) const {
    return llvm::any_of(
        x, [&](Scalar part) { return (part.toAPFloat(type).*test)(); });
  }

  Machine &m;
  ScalarType type;
  FastMath flags;
  SmallVector<Scalar, 4> x;
};
} // namespace

static Preparer onParts(std::function<Scalar(Parts &)> compute) {
  return [compute = std::move(compute)](Operation *op, Machine &) {
    return mapElements(op, [compute, op, flags = getFastMath(op),
                            type = getPartType(op->getOperand(0).getType())](
                               Machine &m, Operands in, Results out) {
      Parts parts = {m, type, flags};
      for (auto [operand, given] : llvm::zip(in, op->getOperandTypes())) {
        ScalarType whole = ScalarType::of(given);
        if (isa<mlir::ComplexType>(whole.type))
          llvm::append_range(parts.x, splitComplex(m, operand, type));
        else
          parts.x.append({convert(m, operand, whole, type, true), Scalar()});
      }
      out[0] = compute(parts);
      return m.charge(8);
    });
  };
}

static Preparer partwise(Combiner combiner) {
  return onParts([combiner](Parts &p) {
    return p.join(p.apply(combiner, p.x[0], p.x[2]),
                  p.apply(combiner, p.x[1], p.x[3]));
  });
}

static Preparer comparing(mlir::arith::CmpFPredicate predicate, Combiner both) {
  return onParts([=](Parts &p) {
    auto compare = [&](unsigned part) {
      return compareFloats(p.m, predicate, p.type, p.x[part], p.x[2 + part]);
    };
    return combine(p.m, both,
                   ScalarType::of(p.m.getOp()->getResult(0).getType()),
                   compare(0), compare(1));
  });
}

static void leaveOpen(Machine &m, Scalar &value) {
  if (m.getOptions().floats && value.isDefined())
    value.precision = Precision::Unspecified;
}

static Scalar multiply(Parts &p) {
  auto times = [&](unsigned lhs, unsigned rhs) {
    return p.apply(Combiner::MulF, p.x[lhs], p.x[rhs], FastMath::contract);
  };
  Scalar real =
      p.apply(Combiner::SubF, times(0, 2), times(1, 3), FastMath::contract);
  Scalar imaginary =
      p.apply(Combiner::AddF, times(1, 2), times(0, 3), FastMath::contract);
  // C turns some of these NaNs back into infinities, and Fortran does not.
  if (p.anyIs(&APFloat::isInfinity) ||
      (!p.anyIs(&APFloat::isNaN) &&
       (real.toAPFloat(p.type).isNaN() || imaginary.toAPFloat(p.type).isNaN())))
    leaveOpen(p.m, real);
  return p.join(real, imaginary);
}

//===----------------------------------------------------------------------===//
// Functions without a formula
//===----------------------------------------------------------------------===//

using Function = Number (*)(Number, Number);

static Number evaluate(Function function, ArrayRef<Real> x) {
  return function({x[0], x[1]}, x.size() > 2 ? Number(x[2], x[3]) : Number());
}

/// Whether a formula could square `value` and stay within the normal floats.
static bool isModerate(Real value, const ScalarType &type) {
  int limit = APFloat::semanticsMaxExponent(*type.semantics) / 2 - 2;
  return value == 0 ||
         (std::isfinite(value) && std::abs(std::ilogb(value)) < limit);
}

/// A right result is near the exact one of operands that are near the true
/// ones. That allows for all that a formula loses by cancellation.
static Real findRadius(Parts &p, Function function, ArrayRef<Real> x,
                       Number exact) {
  constexpr Real numRoundings = 8;
  Real error = numRoundings * getRoundingGap(1, p.type);
  if (bitEnumContainsAny(addLicences(p.m, p.flags), FastMath::afn))
    error = std::sqrt(error);
  Real radius = error * std::abs(exact);
  for (auto [index, part] : llvm::enumerate(p.x)) {
    Real step = part.getRadius() + error * std::abs(x[index]), worst = 0;
    bool isSignOpen = part.precision == Precision::EitherZero ||
                      bitEnumContainsAny(p.flags, FastMath::nsz);
    if (step == 0 && !isSignOpen)
      continue;
    for (Real end : {x[index] - step, x[index] + step, -x[index]}) {
      SmallVector<Real, 4> moved(x);
      moved[index] = end;
      Real change = std::abs(evaluate(function, moved) - exact);
      if (end != -x[index] || step == 0)
        worst = std::isnan(change) ? INFINITY : std::max(worst, change);
    }
    radius += 2 * worst;
  }
  return radius;
}

static Scalar approximate(Parts &p, Function function) {
  Scalar worst;
  SmallVector<Real, 4> x;
  for (Scalar part : p.x) {
    if (!part.isDefined() || part.precision == Precision::Unspecified)
      worst.inherit(part);
    x.push_back(toReal(part, p.type));
  }
  if (!worst.isDefined())
    return worst;
  Operation *op = p.m.getOp();
  bool hasNaN = p.anyIs(&APFloat::isNaN);
  bool hasInfinity = p.anyIs(&APFloat::isInfinity);
  Number exact = evaluate(function, x);
  if ((bitEnumContainsAny(p.flags, FastMath::nnan) && hasNaN) ||
      (bitEnumContainsAny(p.flags, FastMath::ninf) && hasInfinity))
    return p.m.makePoison();

  // Every formula for a quotient spreads a NaN to both parts.
  if (isa<DivOp>(op) && hasNaN && !hasInfinity && worst.isPlain() &&
      Number(x[2], x[3]) != Number()) {
    Scalar nan = fromReal(p.m, NAN, p.type);
    nan.precision = Precision::EitherZero;
    return p.join(nan, nan);
  }

  Scalar real = fromReal(p.m, exact.real(), p.type);
  Scalar imaginary = fromReal(p.m, exact.imag(), p.type);
  auto breaksFlags = [&](Scalar part) {
    APFloat value = part.toAPFloat(p.type);
    return (value.isNaN() && bitEnumContainsAny(p.flags, FastMath::nnan)) ||
           (value.isInfinity() && bitEnumContainsAny(p.flags, FastMath::ninf));
  };
  if (breaksFlags(real) || breaksFlags(imaginary))
    return p.m.makePoison();
  auto isSafe = [&](Real value) { return isModerate(value, p.type); };
  bool isSingular = isa<PowOp, PowiOp, Atan2Op>(op) && x[0] == 0 && x[1] == 0;
  if (!worst.isPlain() || isSingular || !llvm::all_of(x, isSafe) ||
      !isSafe(std::abs(exact)))
    leaveOpen(p.m, real);
  else if (p.m.getOptions().floats && real.isDefined())
    applyRadius(
        real,
        std::max(findRadius(p, function, x, exact), getRoundingGap(0, p.type)),
        p.type);
  return isa<AbsOp, AngleOp>(op) ? real : p.join(real, imaginary);
}

static Preparer approximating(Function function) {
  return onParts([function](Parts &p) { return approximate(p, function); });
}

static void addFunctions(HandlerTable &table) {
  table.addShared<DivOp>(
      approximating([](Number x, Number y) { return x / y; }));
  table.addShared<AbsOp>(
      approximating([](Number x, Number) { return Number(std::abs(x)); }));
  table.addShared<AngleOp>(
      approximating([](Number x, Number) { return Number(std::arg(x)); }));
  table.addShared<SignOp>(approximating(
      [](Number x, Number) { return x == Number() ? x : x / std::abs(x); }));
  table.addShared<ExpOp>(
      approximating([](Number x, Number) { return std::exp(x); }));
  table.addShared<Expm1Op>(approximating([](Number x, Number) {
    Real half = std::sin(x.imag() / 2);
    return Number(std::expm1(x.real()) * std::cos(x.imag()) - 2 * half * half,
                  std::exp(x.real()) * std::sin(x.imag()));
  }));
  table.addShared<LogOp>(
      approximating([](Number x, Number) { return std::log(x); }));
  table.addShared<Log1pOp>(approximating([](Number x, Number) {
    return Number(std::abs(x) < 0.5
                      ? std::log1p(2 * x.real() + std::norm(x)) / 2
                      : std::log(std::abs(x + Real(1))),
                  std::atan2(x.imag(), 1 + x.real()));
  }));
  table.addShared<SqrtOp>(
      approximating([](Number x, Number) { return std::sqrt(x); }));
  table.addShared<RsqrtOp>(
      approximating([](Number x, Number) { return Real(1) / std::sqrt(x); }));
  table.addShared<SinOp>(
      approximating([](Number x, Number) { return std::sin(x); }));
  table.addShared<CosOp>(
      approximating([](Number x, Number) { return std::cos(x); }));
  table.addShared<TanOp>(
      approximating([](Number x, Number) { return std::tan(x); }));
  table.addShared<TanhOp>(
      approximating([](Number x, Number) { return std::tanh(x); }));
  table.addShared<PowOp, PowiOp>(
      approximating([](Number x, Number y) { return std::pow(x, y); }));
  table.addShared<Atan2Op>(approximating([](Number y, Number x) {
    Number i(0, 1);
    return -i * std::log((x + i * y) / std::sqrt(x * x + y * y));
  }));
}

void interp::addComplexHandlers(HandlerTable &table) {
  table.addPrepared<ConstantOp>([](ConstantOp op, Machine &m) {
    auto getPart = [&](unsigned index) {
      return m.makeConstant(op.getValue()[index]).value_or(Scalar()).scalar;
    };
    return prepareConstant(RuntimeValue(
        joinComplex(m, getPart(0), getPart(1), getPartType(op.getType()))));
  });
  table.addPrepared<CreateOp>([](CreateOp op, Machine &) {
    return mapElements(op, [type = getPartType(op.getType())](
                               Machine &m, Operands in, Results out) {
      out[0] = joinComplex(m, in[0], in[1], type);
      return success();
    });
  });
  table.add<BitcastOp>([](BitcastOp op, Machine &m) {
    if (isa<mlir::ShapedType>(op.getType()) ||
        isa<mlir::ShapedType>(op.getOperand().getType()))
      return m.unsupported("a cast of a shaped value");
    Scalar result = {m.operand(0).scalar.bits};
    result.inherit(m.operand(0).scalar);
    return m.setResult(RuntimeValue(result));
  });
  table.addShared<ReOp>(onParts([](Parts &p) { return p.x[0]; }));
  table.addShared<ImOp>(onParts([](Parts &p) { return p.x[1]; }));
  table.addShared<ConjOp>(onParts([](Parts &p) {
    return p.join(p.x[0], negate(p.m, p.type, p.x[1], p.flags));
  }));
  table.addShared<NegOp>(onParts([](Parts &p) {
    return p.join(negate(p.m, p.type, p.x[0], p.flags),
                  negate(p.m, p.type, p.x[1], p.flags));
  }));
  table.addShared<AddOp>(partwise(Combiner::AddF));
  table.addShared<SubOp>(partwise(Combiner::SubF));
  table.addShared<MulOp>(onParts(multiply));
  table.addShared<EqualOp>(
      comparing(mlir::arith::CmpFPredicate::OEQ, Combiner::And));
  table.addShared<NotEqualOp>(
      comparing(mlir::arith::CmpFPredicate::UNE, Combiner::Or));
  addFunctions(table);
}
