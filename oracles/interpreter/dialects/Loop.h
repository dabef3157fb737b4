//===- Loop.h - The sequential loops of scf and affine --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_DIALECTS_LOOP_H
#define ASSAY_ORACLES_INTERPRETER_DIALECTS_LOOP_H

#include "oracles/interpreter/Machine.h"

namespace assay::interp {

/// Runs the region of the current op `tripCount` times. Its arguments are the
/// induction variable and the carried values, which start as the operands from
/// `firstInit` on and end as the op's results.
template <typename InductionFunction>
LogicalResult runLoop(Machine &m, uint64_t tripCount, unsigned firstInit,
                      InductionFunction getInduction) {
  const Step &step = m.getStep();
  RegionCode &region = *step.regions[0];
  BlockCode &body = region.blocks.front();
  RuntimeValue *arguments = m.getSlots() + body.firstArgument;

  Values carried;
  for (unsigned index = firstInit; index < step.operands.size(); ++index)
    carried.push_back(m.takeOperand(index));
  for (uint64_t iteration = 0; iteration < tripCount; ++iteration) {
    arguments[0].scalar = getInduction(iteration);
    llvm::move(carried, arguments + 1);
    if (!m.runBlocks(region, body))
      return failure();
    if (carried.empty())
      continue;
    carried.clear();
    m.collectYield(body, carried);
  }
  m.setResults(carried);
  return success();
}

/// Runs a region that has no arguments, and gives the op what it yields.
inline LogicalResult runForResults(Machine &m, mlir::Region &region) {
  Values results;
  if (failed(m.runRegion(region, {}, results)))
    return failure();
  m.setResults(results);
  return success();
}

/// A loop is undefined if the step that ends it overflows its counter:
/// https://github.com/llvm/llvm-project/pull/203713
LogicalResult checkLastStep(Machine &m, int64_t lowerBound, int64_t tripCount,
                            int64_t step);

/// The bounds of a parallel loop nest.
struct IterationSpace {
  Indices lowerBounds;
  Indices upperBounds;
  Indices steps;
};

/// Runs `body` with the induction variables of each iteration, as
/// Machine::runParallel does. `body` may change them.
LogicalResult runIterations(Machine &m, const IterationSpace &space,
                            function_ref<LogicalResult(Values &)> body);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_DIALECTS_LOOP_H
