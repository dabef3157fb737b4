//===- SCF.cpp - The scf dialect ------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/dialects/Loop.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace assay;
using namespace assay::interp;
using namespace mlir::scf;

static LogicalResult reportBadStep(Machine &m) {
  return m.undefinedBehavior("has a step that is not positive");
}

static LogicalResult reportOverflow(Machine &m) {
  return m.undefinedBehavior("has a counter that overflows at its last step");
}

LogicalResult interp::checkLastStep(Machine &m, int64_t lowerBound,
                                    int64_t tripCount, int64_t step) {
  int64_t last = lowerBound + uint64_t(tripCount - 1) * step;
  return tripCount > 0 && llvm::AddOverflow(last, step, last)
             ? reportOverflow(m)
             : success();
}

static Action prepareFor(ForOp op, Machine &) {
  return [width = ScalarType::of(op.getStep().getType()).width,
          isUnsigned = op.getUnsignedCmp()](Machine &m) {
    for (unsigned index = 0; index < 3; ++index)
      if (failed(m.require(m.operand(index).scalar, "a loop bound")))
        return failure();
    APInt lower = m.operand(0).scalar.toAPInt(width);
    APInt upper = m.operand(1).scalar.toAPInt(width);
    APInt step = m.operand(2).scalar.toAPInt(width);

    if (isUnsigned ? step.isZero() : step.isNonPositive())
      return reportBadStep(m);
    uint64_t tripCount = 0;
    if (isUnsigned ? lower.ult(upper) : lower.slt(upper)) {
      APInt numSteps = (upper - lower - 1).udiv(step);
      APInt last = lower + numSteps * step;
      bool overflows;
      (void)(isUnsigned ? last.uadd_ov(step, overflows)
                        : last.sadd_ov(step, overflows));
      if (overflows)
        return reportOverflow(m);
      tripCount = numSteps.getLimitedValue(INT64_MAX) + 1;
    }
    if (width > 64)
      return runLoop(m, tripCount, 3, [&](uint64_t iteration) {
        return m.makeScalar(lower + step * iteration);
      });
    return runLoop(m, tripCount, 3,
                   [width, first = lower.getZExtValue(),
                    stride = step.getZExtValue()](uint64_t iteration) {
                     return Scalar::ofInt(first + stride * iteration, width);
                   });
  };
}

static LogicalResult runWhile(WhileOp op, Machine &m) {
  Values values = m.take(op.getInits());
  while (true) {
    if (failed(m.runRegion(op.getBefore(), values, values)))
      return failure();
    bool continues = values.front().scalar.bits;
    MutableArrayRef<RuntimeValue> forwarded =
        MutableArrayRef(values).drop_front();
    if (!continues) {
      m.setResults(forwarded);
      return success();
    }
    if (failed(m.runRegion(op.getAfter(), forwarded, values)))
      return failure();
  }
}

static LogicalResult runIf(IfOp op, Machine &m) {
  Scalar condition = m.operand(0).scalar;
  if (failed(m.require(condition, "a condition")))
    return failure();
  return runForResults(m, condition.bits ? op.getThenRegion()
                                         : op.getElseRegion());
}

static LogicalResult runIndexSwitch(IndexSwitchOp op, Machine &m) {
  FailureOr<int64_t> value = m.getInt(op.getArg());
  if (failed(value) || failed(m.charge(op.getNumCases() / 8)))
    return failure();
  for (auto [candidate, region] : llvm::zip(op.getCases(), op.getCaseRegions()))
    if (candidate == *value)
      return runForResults(m, region);
  return runForResults(m, op.getDefaultRegion());
}

LogicalResult
interp::runIterations(Machine &m, const IterationSpace &space,
                      function_ref<LogicalResult(Values &)> body) {
  Indices tripCounts;
  for (auto [lower, upper, step] :
       llvm::zip(space.lowerBounds, space.upperBounds, space.steps)) {
    if (step <= 0)
      return reportBadStep(m);
    tripCounts.push_back(getTripCount(lower, upper, step));
    if (failed(checkLastStep(m, lower, tripCounts.back(), step)))
      return failure();
  }
  Values inductions;
  return m.runParallel(tripCounts, [&](ArrayRef<int64_t> point) {
    inductions.clear();
    for (auto [lower, step, number] :
         llvm::zip(space.lowerBounds, space.steps, point))
      inductions.push_back(Scalar{lower + uint64_t(step) * number});
    return body(inductions);
  });
}

static LogicalResult runParallel(ParallelOp op, Machine &m) {
  unsigned rank = op.getNumLoops();
  IterationSpace space;
  if (failed(m.getIndexOperands(0, rank, space.lowerBounds)) ||
      failed(m.getIndexOperands(rank, rank, space.upperBounds)) ||
      failed(m.getIndexOperands(2 * rank, rank, space.steps)))
    return failure();

  Values totals = m.take(op.getInitVals());
  Operation *reduce = op.getBody()->getTerminator();
  if (failed(runIterations(m, space, [&](Values &values) {
        if (failed(m.runRegion(op.getRegion(), values, values)))
          return failure();
        for (auto [total, value, region] :
             llvm::zip(totals, values, reduce->getRegions())) {
          Values pair = {std::move(total), std::move(value)};
          if (failed(m.runRegion(region, pair, pair)))
            return failure();
          total = std::move(pair.front());
        }
        return success();
      })))
    return failure();
  m.setResults(totals);
  return success();
}

void interp::addSCFHandlers(HandlerTable &table) {
  table.addInert<YieldOp, ReduceOp, ReduceReturnOp>();
  table.addPrepared<ForOp>(prepareFor);
  table.add<WhileOp>(runWhile);
  table.add<ConditionOp>([](ConditionOp, Machine &m) {
    return m.require(m.operand(0).scalar, "a condition");
  });
  table.add<IfOp>(runIf);
  table.add<IndexSwitchOp>(runIndexSwitch);
  table.add<ExecuteRegionOp>([](ExecuteRegionOp op, Machine &m) {
    return runForResults(m, op.getRegion());
  });
  table.add<ParallelOp>(runParallel);
}
