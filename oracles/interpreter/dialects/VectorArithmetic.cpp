//===- VectorArithmetic.cpp - Handlers of vector products and reductions --===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Lanes are combined in row-major order, starting from the accumulator. The
// error bound of a float result holds every other order.
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Arithmetic.h"
#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/dialects/VectorMask.h"
#include "oracles/interpreter/helpers/AffineEvaluator.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using vector::CombiningKind;

namespace assay::interp {

static Combiner getCombiner(CombiningKind kind, const ScalarType &type) {
  switch (kind) {
  case CombiningKind::ADD:
    return type.isFloat() ? Combiner::AddF : Combiner::AddI;
  case CombiningKind::MUL:
    return type.isFloat() ? Combiner::MulF : Combiner::MulI;
  case CombiningKind::MINUI:
    return Combiner::MinU;
  case CombiningKind::MINSI:
    return Combiner::MinS;
  case CombiningKind::MAXUI:
    return Combiner::MaxU;
  case CombiningKind::MAXSI:
    return Combiner::MaxS;
  case CombiningKind::AND:
    return Combiner::And;
  case CombiningKind::OR:
    return Combiner::Or;
  case CombiningKind::XOR:
    return Combiner::Xor;
  case CombiningKind::MINNUMF:
    return Combiner::MinNumF;
  case CombiningKind::MAXNUMF:
    return Combiner::MaxNumF;
  case CombiningKind::MINIMUMF:
    return Combiner::MinimumF;
  case CombiningKind::MAXIMUMF:
    return Combiner::MaximumF;
  }
  llvm_unreachable("unknown combining kind");
}

namespace {
/// An op's `kind`, applied to the elements of its result.
struct Kind {
  /// Not every verifier checks that the kind suits the type.
  static FailureOr<Kind> of(Machine &m, CombiningKind kind) {
    ScalarType type = ScalarType::of(m.getOp()->getResult(0).getType());
    Combiner combiner = getCombiner(kind, type);
    if (!type.type.isIntOrIndexOrFloat() ||
        type.isFloat() != takesFloats(combiner))
      return m.unsupported("a combining kind that does not suit its type");
    return Kind{type, combiner};
  }

  Scalar apply(Machine &m, Scalar lhs, Scalar rhs) const {
    return combine(m, combiner, type, lhs, rhs);
  }
  Scalar multiply(Machine &m, Scalar lhs, Scalar rhs) const {
    return combine(m, getCombiner(CombiningKind::MUL, type), type, lhs, rhs);
  }

  /// A sum may start from +0, which turns a result of -0 into +0.
  void finishSum(Scalar &sum) const {
    if (combiner == Combiner::AddF && sum.isPlain() &&
        sum.toAPFloat(type).isNegZero())
      sum.precision = Precision::EitherZero;
  }

  ScalarType type;
  Combiner combiner;
};
} // namespace

/// An accumulator to change, a scalar being one of rank 0.
static Ref<Dense> takeAccumulator(Machine &m, Value value) {
  if (isa<VectorType>(value.getType()))
    return takeDestination(m, value);
  return m.createDense({}, m.getScalar(value));
}

static LogicalResult setAccumulator(Machine &m, const Kind &kind,
                                    Ref<Dense> value) {
  for (Scalar &sum : value->elements)
    kind.finishSum(sum);
  if (isa<VectorType>(m.getOp()->getResult(0).getType()))
    return setDenseResult(m, std::move(value));
  m.setResult(0, value->elements.front());
  return success();
}

static Action prepareFMA(vector::FMAOp op, Machine &) {
  return mapElements(op, [type = ScalarType::of(op.getType())](
                             Machine &m, ArrayRef<Scalar> operands,
                             MutableArrayRef<Scalar> results) {
    results[0] =
        fusedMultiplyAdd(m, type, operands[0], operands[1], operands[2]);
    return success();
  });
}

static LogicalResult runReduction(vector::ReductionOp op, Machine &m) {
  Ref<Dense> source = readDense(m, op.getVector());
  FailureOr<Kind> kind;
  FailureOr<LaneMask> mask;
  if (failed(kind = Kind::of(m, op.getKind())) ||
      failed(mask = LaneMask::of(m)) ||
      failed(m.charge(source->elements.size())))
    return failure();
  std::optional<Scalar> total;
  if (op.getAcc())
    total = m.getScalar(op.getAcc());
  for (auto [lane, value] : llvm::enumerate(source->elements))
    if (mask->isOn(lane))
      total = total ? combine(m, kind->combiner, kind->type, *total, value,
                              op.getFastmath())
                    : value;
  if (!total) {
    // Several values are neutral to a float combiner, such as both zeros.
    total = getIdentity(m, kind->combiner, kind->type);
    if (kind->combiner == Combiner::AddF)
      total = Scalar{0, Definedness::Defined, Precision::EitherZero};
    else if (isFloatMinOrMax(kind->combiner))
      total->precision = Precision::Unspecified;
  }
  if (!op.getAcc())
    kind->finishSum(*total);
  m.setResult(0, *total);
  return success();
}

static LogicalResult runMultiReduction(vector::MultiDimReductionOp op,
                                       Machine &m) {
  // The documentation is silent here, and MLIR's maintainers have settled it:
  // https://github.com/llvm/llvm-project/pull/188983
  if (op.getReductionDims().empty()) {
    m.setResult(0, m.take(op.getSource()));
    return success();
  }
  Ref<Dense> source = readDense(m, op.getSource());
  FailureOr<Kind> kind;
  FailureOr<LaneMask> mask;
  Ref<Dense> result;
  if (failed(kind = Kind::of(m, op.getKind())) ||
      failed(mask = LaneMask::of(m)) ||
      failed(m.charge(source->elements.size())) ||
      !(result = takeAccumulator(m, op.getAcc())))
    return failure();
  ArrayRef<int64_t> reduced = op.getReductionDims();
  Indices indices(source->getRank(), 0);
  for (auto [lane, value] : llvm::enumerate(source->elements)) {
    int64_t position = 0;
    for (int64_t dim = 0; dim < source->getRank(); ++dim)
      if (!llvm::is_contained(reduced, dim))
        position = position * source->shape[dim] + indices[dim];
    if (mask->isOn(lane))
      result->elements[position] =
          kind->apply(m, result->elements[position], value);
    advance(indices, source->shape);
  }
  return setAccumulator(m, *kind, std::move(result));
}

/// The step in each operand of a contraction for each of its loops.
static FailureOr<Indices> getLoopSteps(Machine &m, AffineMap map,
                                       ArrayRef<int64_t> shape,
                                       Indices &loopSizes) {
  Indices steps(loopSizes.size(), 0);
  for (auto [result, size, stride] :
       llvm::zip(map.getResults(), shape, getRowMajorStrides(shape))) {
    unsigned loop = cast<AffineDimExpr>(result).getPosition();
    if (loopSizes[loop] && loopSizes[loop] != size)
      return m.undefinedBehavior(
          "has operands that disagree on the size of loop " + Twine(loop));
    loopSizes[loop] = size;
    steps[loop] += stride;
  }
  return steps;
}

static LogicalResult runContract(vector::ContractionOp op, Machine &m) {
  Ref<Dense> operands[] = {readDense(m, op.getLhs()), readDense(m, op.getRhs()),
                           takeAccumulator(m, op.getAcc())};
  FailureOr<Kind> kind;
  FailureOr<LaneMask> mask;
  if (!operands[2] || failed(kind = Kind::of(m, op.getKind())) ||
      failed(mask = LaneMask::of(m)))
    return failure();
  ScalarType types[] = {ScalarType::of(op.getLhsType()),
                        ScalarType::of(op.getRhsType())};
  if (!types[0].type.isIntOrIndexOrFloat() ||
      !types[1].type.isIntOrIndexOrFloat())
    return m.unsupported("a contraction of other than integers and floats");

  Indices sizes(op.getIteratorTypes().size(), 0);
  SmallVector<Indices, 3> steps;
  for (auto [map, operand] : llvm::zip(op.getIndexingMapsArray(), operands)) {
    FailureOr<Indices> found = getLoopSteps(m, map, operand->shape, sizes);
    if (failed(found))
      return failure();
    steps.push_back(std::move(*found));
  }
  if (failed(m.charge(countElements(sizes))))
    return failure();

  auto at = [&](unsigned operand, ArrayRef<int64_t> point) -> Scalar & {
    return operands[operand]->elements[std::inner_product(
        point.begin(), point.end(), steps[operand].begin(), int64_t(0))];
  };
  auto promote = [&](unsigned operand, ArrayRef<int64_t> point) {
    if (types[operand].type == kind->type.type)
      return at(operand, point);
    return convert(m, at(operand, point), types[operand], kind->type,
                   /*isSigned=*/true);
  };
  int64_t lane = 0;
  (void)forEachIndex(sizes, [&](ArrayRef<int64_t> point) {
    if (mask->isOn(lane++))
      at(2, point) =
          kind->apply(m, at(2, point),
                      kind->multiply(m, promote(0, point), promote(1, point)));
    return success();
  });
  return setAccumulator(m, *kind, std::move(operands[2]));
}

static LogicalResult runOuterProduct(vector::OuterProductOp op, Machine &m) {
  Ref<Dense> lhs = readDense(m, op.getLhs());
  Ref<Dense> acc = op.getAcc() ? readDense(m, op.getAcc()) : nullptr;
  const RuntimeValue &rhs = m.get(op.getRhs());
  FailureOr<Kind> kind;
  FailureOr<LaneMask> mask;
  if (failed(kind = Kind::of(m, acc ? op.getKind() : CombiningKind::ADD)) ||
      failed(mask = LaneMask::of(m)))
    return failure();
  for (Type type : op->getOperandTypes())
    if (getElementTypeOrSelf(type) != kind->type.type)
      return m.unsupported("an outer product of mixed types");
  return generateResult(
      m, op.getResultVectorType().getShape(), [&](ArrayRef<int64_t> indices) {
        Scalar left = lhs->elements[indices[0]];
        Scalar right =
            rhs.object ? rhs.getAs<Dense>()->elements[indices[1]] : rhs.scalar;
        if (!acc)
          return kind->multiply(m, left, right);
        int64_t lane = acc->linearize(indices);
        Scalar before = acc->elements[lane];
        if (!mask->isOn(lane))
          return before;
        if (kind->combiner == Combiner::AddF)
          return fusedMultiplyAdd(m, kind->type, left, right, before);
        return kind->apply(m, kind->multiply(m, left, right), before);
      });
}

/// Only an exclusive scan starts from the initial value.
static LogicalResult runScan(vector::ScanOp op, Machine &m) {
  Ref<Dense> source = readDense(m, op.getSource());
  Ref<Dense> totals = takeDestination(m, op.getInitialValue());
  FailureOr<Kind> kind;
  if (!totals || failed(kind = Kind::of(m, op.getKind())))
    return failure();
  size_t dim = op.getReductionDim();
  if (dim >= source->shape.size())
    return m.undefinedBehavior("scans a dimension that its source lacks");
  int64_t stride = getRowMajorStrides(source->shape)[dim];
  bool isInclusive = op.getInclusive();
  if (failed(generateResult(m, source->shape, [&](ArrayRef<int64_t> indices) {
        Indices others(indices);
        others.erase(others.begin() + dim);
        Scalar &total = totals->elements[totals->linearize(others)];
        int64_t lane = source->linearize(indices);
        if (indices[dim] > 0)
          total = kind->apply(
              m, total, source->elements[isInclusive ? lane : lane - stride]);
        else if (isInclusive)
          total = source->elements[lane];
        return total;
      })))
    return failure();
  return setDenseResult(m, std::move(totals), 1);
}

void addVectorArithmeticHandlers(HandlerTable &table) {
  table.add(runContract);
  table.add(runMultiReduction);
  table.add(runOuterProduct);
  table.add(runReduction);
  table.add(runScan);
  table.addPrepared(prepareFMA);
}

} // namespace assay::interp
