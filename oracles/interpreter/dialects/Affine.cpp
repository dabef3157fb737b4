//===- Affine.cpp - The affine dialect ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Ops that only compute an index may be speculated, so where their result is
// not defined they give poison and do not fault.
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Arithmetic.h"
#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/dialects/Loop.h"
#include "oracles/interpreter/helpers/AffineEvaluator.h"
#include "oracles/interpreter/helpers/Shaped.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/IR/IntegerSet.h"

using namespace assay;
using namespace assay::interp;
using namespace mlir::affine;

/// Appends all operands, and returns what a result inherits from them.
static Scalar getInputs(Machine &m, SmallVectorImpl<int64_t> &inputs) {
  Scalar inherited;
  for (unsigned index = 0; index < m.getStep().operands.size(); ++index) {
    const Scalar &operand = m.operand(index).scalar;
    inputs.push_back(operand.bits);
    inherited.inherit(operand);
  }
  return inherited;
}

static Scalar makeIndex(int64_t value, Scalar inherited) {
  Scalar result = Scalar::ofInt(value);
  result.inherit(inherited);
  return result;
}

/// The least or the greatest result of a map; `affine.apply` has just one.
static Action prepareExtreme(mlir::AffineMap map, bool isMax) {
  return [evaluator = AffineEvaluator(map), isMax](Machine &m) {
    SmallVector<int64_t, 8> inputs, results;
    Scalar inherited = getInputs(m, inputs);
    using Status = AffineEvaluator::Status;
    Status status = evaluator.tryEvaluate(m, inputs, results);
    if (status == Status::DivisorNotPositive && m.isSource())
      return m.undefinedBehavior("has a divisor that is not positive");
    if (status == Status::Done && !results.empty())
      m.setResult(0, makeIndex(isMax ? *llvm::max_element(results)
                                     : *llvm::min_element(results),
                               inherited));
    else
      m.setResult(0, m.makePoison());
    return m.charge(evaluator.getCost());
  };
}

static Indices getBasis(ArrayRef<int64_t> staticBasis,
                        ArrayRef<int64_t> dynamicBasis) {
  Indices basis(staticBasis);
  const int64_t *next = dynamicBasis.begin();
  for (int64_t &size : basis)
    if (mlir::ShapedType::isDynamic(size))
      size = *next++;
  return basis;
}

static LogicalResult runDelinearize(AffineDelinearizeIndexOp op, Machine &m) {
  Indices inputs;
  Scalar inherited = getInputs(m, inputs);
  Indices basis = getBasis(op.getStaticBasis(), ArrayRef(inputs).drop_front());
  if (llvm::any_of(basis, [](int64_t size) { return size <= 0; }))
    return m.undefinedBehavior("has a basis that is not positive");

  int64_t rest = inputs.front(), product = 1;
  for (int64_t size : basis)
    if (llvm::MulOverflow(product, size, product))
      return m.undefinedBehavior("has a basis whose product overflows");
  // Passes may rely on the outer bound, though it is no part of the result.
  if (op.hasOuterBound() && m.isSource() && inherited.isDefined() &&
      !isInBounds(rest, product))
    return m.reportOutOfBounds("has the index " + Twine(rest) +
                                   ", beyond its basis " + formatIndices(basis),
                               rest, product);
  for (unsigned dim = op.getNumResults(); dim-- > 0;) {
    int64_t digit = rest;
    if (dim > 0) {
      int64_t size = basis.pop_back_val();
      digit = rest % size + (rest % size < 0 ? size : 0);
      rest = rest / size - (rest % size < 0);
    }
    m.setResult(dim, makeIndex(digit, inherited));
  }
  return success();
}

static LogicalResult runLinearize(AffineLinearizeIndexOp op, Machine &m) {
  Indices inputs;
  Scalar inherited = getInputs(m, inputs);
  size_t rank = op.getMultiIndex().size();
  Indices basis =
      getBasis(op.getStaticBasis(), ArrayRef(inputs).drop_front(rank));
  int64_t result = rank == 0 ? 0 : inputs.front();
  bool isValid = true;
  if (op.hasOuterBound() && rank > 0 && m.isSource() && inherited.isDefined() &&
      (result >= basis.front() || (op.getDisjoint() && basis.front() < 0)))
    return m.reportOutOfBounds("has the index " + Twine(result) +
                                   ", beyond its outer bound " +
                                   Twine(basis.front()),
                               result, basis.front());
  for (size_t dim = 1; dim < rank; ++dim) {
    int64_t size = basis[dim + basis.size() - rank], digit = inputs[dim];
    if (llvm::MulOverflow(result, size, result) ||
        llvm::AddOverflow(result, digit, result) ||
        (op.getDisjoint() && (digit < 0 || digit >= size)))
      isValid = false;
  }
  if (!isValid && m.isSource() && inherited.isDefined())
    return m.undefinedBehavior("overflows, or is wrongly 'disjoint'");
  m.setResult(0, isValid ? makeIndex(result, inherited) : m.makePoison());
  return success();
}

static Action prepareFor(AffineForOp op, Machine &) {
  return [lower = AffineEvaluator(op.getLowerBoundMap()),
          upper = AffineEvaluator(op.getUpperBoundMap()),
          numLower = unsigned(op.getLowerBoundOperands().size()),
          numUpper = unsigned(op.getUpperBoundOperands().size()),
          step = op.getStepAsInt()](Machine &m) {
    Indices lowers, uppers;
    if (failed(lower.evaluateOperands(m, 0, numLower, lowers)) ||
        failed(upper.evaluateOperands(m, numLower, numUpper, uppers)))
      return failure();
    if (lowers.empty() || uppers.empty() || step <= 0)
      return m.undefinedBehavior("lacks a bound or a positive step");
    int64_t first = *llvm::max_element(lowers);
    int64_t tripCount = getTripCount(first, *llvm::min_element(uppers), step);
    if (failed(checkLastStep(m, first, tripCount, step)))
      return failure();
    return runLoop(m, tripCount, numLower + numUpper, [&](uint64_t iteration) {
      return Scalar{first + iteration * step};
    });
  };
}

static Action prepareIf(AffineIfOp op, Machine &) {
  mlir::IntegerSet set = op.getIntegerSet();
  return [op, set,
          constraints = AffineEvaluator(set.getConstraints(),
                                        set.getNumDims())](Machine &m) mutable {
    Indices values;
    if (failed(
            constraints.evaluateOperands(m, 0, op->getNumOperands(), values)))
      return failure();
    bool holds = true;
    for (auto [value, isEquality] : llvm::zip(values, set.getEqFlags()))
      holds &= isEquality ? value == 0 : value >= 0;
    return runForResults(m, holds ? op.getThenRegion() : op.getElseRegion());
  };
}

/// Evaluates the bounds of `affine.parallel`, each the extreme of a group.
static LogicalResult evaluateGroups(Machine &m, mlir::AffineMap map,
                                    unsigned firstOperand,
                                    mlir::DenseIntElementsAttr groups,
                                    bool isMax, Indices &bounds) {
  Indices values;
  if (failed(AffineEvaluator(map).evaluateOperands(m, firstOperand,
                                                   map.getNumInputs(), values)))
    return failure();
  ArrayRef<int64_t> rest = values;
  for (int32_t size : groups.getValues<int32_t>()) {
    if (size <= 0)
      return m.undefinedBehavior("lacks a bound");
    ArrayRef<int64_t> group = rest.take_front(size);
    bounds.push_back(isMax ? *llvm::max_element(group)
                           : *llvm::min_element(group));
    rest = rest.drop_front(size);
  }
  return success();
}

static LogicalResult accumulate(Machine &m, Combiner combiner,
                                const ScalarType &type, RuntimeValue &total,
                                const RuntimeValue &value) {
  if (!total.object) {
    total = combine(m, combiner, type, total.scalar, value.scalar);
    return success();
  }
  for (auto [sum, term] : llvm::zip(total.getAs<Dense>()->elements,
                                    value.getAs<Dense>()->elements))
    sum = combine(m, combiner, type, sum, term);
  return m.charge(total.getAs<Dense>()->elements.size());
}

static LogicalResult runParallel(AffineParallelOp op, Machine &m) {
  IterationSpace space;
  llvm::append_range(space.steps, op.getSteps());
  if (failed(m.charge(8)) ||
      failed(evaluateGroups(m, op.getLowerBoundsMap(), 0,
                            op.getLowerBoundsGroups(),
                            /*isMax=*/true, space.lowerBounds)) ||
      failed(evaluateGroups(
          m, op.getUpperBoundsMap(), op.getLowerBoundsMap().getNumInputs(),
          op.getUpperBoundsGroups(), /*isMax=*/false, space.upperBounds)))
    return failure();

  Values totals;
  SmallVector<std::pair<Combiner, ScalarType>> reductions;
  for (auto [kind, type] : llvm::zip(op.getReductions(), op.getResultTypes())) {
    Combiner combiner =
        getCombiner(cast<mlir::arith::AtomicRMWKindAttr>(kind).getValue());
    ScalarType scalar = ScalarType::of(type);
    FailureOr<RuntimeValue> identity =
        m.makeFilled(type, getIdentity(m, combiner, scalar));
    if (failed(identity))
      return failure();
    totals.push_back(std::move(*identity));
    reductions.emplace_back(combiner, scalar);
  }
  uint64_t tripCount = 0;
  if (failed(runIterations(m, space, [&](Values &values) {
        ++tripCount;
        if (failed(m.runRegion(op.getRegion(), values, values)))
          return failure();
        for (auto [reduction, total, value] :
             llvm::zip(reductions, totals, values))
          if (failed(accumulate(m, reduction.first, reduction.second, total,
                                value)))
            return failure();
        return success();
      })))
    return failure();
  for (auto [reduction, total, type] :
       llvm::zip(reductions, totals, op.getResultTypes()))
    if (reduction.first == Combiner::Assign && tripCount != 1)
      total = m.makeFilled(type, m.makeUninitialized()).value_or(total);
  m.setResults(totals);
  return success();
}

namespace {
/// An index of the form `input + constant`, which nearly all are.
struct Subscript {
  unsigned input;
  int64_t constant;
};
} // namespace

static constexpr unsigned maxSimpleRank = 4;
using Subscripts = SmallVector<Subscript, maxSimpleRank>;

static std::optional<Subscripts> matchSubscripts(mlir::AffineMap map) {
  Subscripts subscripts;
  for (mlir::AffineExpr index : map.getResults()) {
    int64_t constant = 0;
    if (index.getKind() == mlir::AffineExprKind::Add) {
      auto sum = cast<mlir::AffineBinaryOpExpr>(index);
      auto term = dyn_cast<mlir::AffineConstantExpr>(sum.getRHS());
      if (!term)
        return std::nullopt;
      constant = term.getValue();
      index = sum.getLHS();
    }
    auto dim = dyn_cast<mlir::AffineDimExpr>(index);
    if (!dim || subscripts.size() == maxSimpleRank)
      return std::nullopt;
    subscripts.push_back({dim.getPosition(), constant});
  }
  return subscripts;
}

/// Prepares an op whose operands end with a memref and the inputs of `map`.
template <typename Access>
static Action prepareAccess(unsigned memrefOperand, mlir::AffineMap map,
                            Access access) {
  if (std::optional<Subscripts> subscripts = matchSubscripts(map))
    return [=, subscripts = std::move(*subscripts)](Machine &m) {
      int64_t indices[maxSimpleRank], *next = indices;
      for (Subscript subscript : subscripts) {
        const Scalar &input =
            m.operand(memrefOperand + 1 + subscript.input).scalar;
        if (failed(m.require(input, "an index")))
          return failure();
        *next++ = input.bits + subscript.constant;
      }
      const MemRef *view = m.expect<MemRef>(m.operand(memrefOperand));
      return view ? access(m, *view, ArrayRef(indices, next)) : failure();
    };
  return [=, evaluator = AffineEvaluator(map),
          numInputs = map.getNumInputs()](Machine &m) {
    const MemRef *view = m.expect<MemRef>(m.operand(memrefOperand));
    SmallVector<int64_t, 8> indices;
    if (!view || failed(evaluator.evaluateOperands(m, memrefOperand + 1,
                                                   numInputs, indices)))
      return failure();
    return access(m, *view, indices);
  };
}

/// Visits the lanes of a vector that covers the last dimensions of `view`.
static LogicalResult
forEachLane(Machine &m, const MemRef &view, ArrayRef<int64_t> start,
            ArrayRef<int64_t> shape,
            function_ref<LogicalResult(ArrayRef<int64_t>, size_t)> visit) {
  if (view.element.numLanes != 1)
    return m.unsupported("a memref of vectors");
  if (failed(requireWholeBytes(m, view, shape)))
    return failure();
  Indices lane(shape.size(), 0);
  size_t position = 0;
  do {
    Indices indices(start);
    for (auto [index, offset] :
         llvm::zip(llvm::reverse(indices), llvm::reverse(lane)))
      index = uint64_t(index) + offset;
    if (shape.size() > start.size() &&
        int64_t(position) >= countElements(shape.take_back(start.size())))
      return m.fault(FindingKind::OutOfBounds,
                     "has more dimensions than its memref");
    if (failed(m.charge(1)) || failed(visit(indices, position++)))
      return failure();
  } while (advance(lane, shape));
  return success();
}

static Action prepareVectorLoad(AffineVectorLoadOp op, Machine &) {
  return prepareAccess(
      0, op.getAffineMap(),
      [shape = op.getVectorType().getShape()](Machine &m, const MemRef &view,
                                              ArrayRef<int64_t> start) {
        Ref<Dense> vector = m.createDense(shape);
        if (!vector)
          return failure();
        m.setResult(0, vector);
        return forEachLane(m, view, start, shape,
                           [&](ArrayRef<int64_t> indices, size_t position) {
                             return m.getMemory().load(
                                 view, indices, vector->elements[position]);
                           });
      });
}

static LogicalResult storeVector(Machine &m, const MemRef &view,
                                 ArrayRef<int64_t> start) {
  const Dense &vector = *m.operand(0).getAs<Dense>();
  return forEachLane(m, view, start, vector.shape,
                     [&](ArrayRef<int64_t> indices, size_t position) {
                       return m.getMemory().store(view, indices,
                                                  vector.elements[position]);
                     });
}

static Action prepareLoad(AffineLoadOp op, Machine &) {
  return prepareAccess(
      0, op.getAffineMap(),
      [](Machine &m, const MemRef &view, ArrayRef<int64_t> indices) {
        return m.getMemory().loadElement(view, indices,
                                         m.getSlots()[m.getStep().firstResult]);
      });
}

static Action prepareStore(AffineStoreOp op, Machine &) {
  return prepareAccess(
      1, op.getAffineMap(),
      [](Machine &m, const MemRef &view, ArrayRef<int64_t> indices) {
        return m.getMemory().storeElement(view, indices, m.operand(0));
      });
}

void interp::addAffineHandlers(HandlerTable &table) {
  table.addInert<AffineYieldOp, AffinePrefetchOp>();
  table.addPrepared<AffineApplyOp>([](AffineApplyOp op, Machine &) {
    return prepareExtreme(op.getAffineMap(), /*isMax=*/false);
  });
  table.addPrepared<AffineMinOp>([](AffineMinOp op, Machine &) {
    return prepareExtreme(op.getAffineMap(), /*isMax=*/false);
  });
  table.addPrepared<AffineMaxOp>([](AffineMaxOp op, Machine &) {
    return prepareExtreme(op.getAffineMap(), /*isMax=*/true);
  });
  table.add<AffineDelinearizeIndexOp>(runDelinearize);
  table.add<AffineLinearizeIndexOp>(runLinearize);
  table.addPrepared<AffineForOp>(prepareFor);
  table.addPrepared<AffineIfOp>(prepareIf);
  table.add<AffineParallelOp>(runParallel);
  table.addPrepared<AffineLoadOp>(prepareLoad);
  table.addPrepared<AffineStoreOp>(prepareStore);
  table.addPrepared<AffineVectorLoadOp>(prepareVectorLoad);
  table.addPrepared<AffineVectorStoreOp>([](AffineVectorStoreOp op, Machine &) {
    return prepareAccess(1, op.getAffineMap(), storeVector);
  });
}
