//===- Forall.cpp - Handlers of scf.forall and its terminator -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every iteration sees the shared outputs as they were before the loop. The
// inserts go to a copy, in which each element may be written once.
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/dialects/Loop.h"
#include "oracles/interpreter/helpers/Shaped.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace assay::interp {
namespace {

struct SharedOutput {
  Ref<Dense> initial;
  Ref<Dense> result;
  /// The insert that wrote each element, if any.
  std::vector<Operation *> writers;
};

/// The outputs of the loops that are running. A frame is in a loop only once.
struct RunningLoops : Object {
  llvm::DenseMap<std::pair<Frame *, Operation *>, MutableArrayRef<SharedOutput>>
      outputs;
};

} // namespace

static LogicalResult runBody(scf::ForallOp op, Machine &m,
                             ArrayRef<SharedOutput> outputs) {
  FailureOr<Indices> lower, upper, steps;
  if (failed(lower = m.getInts(op.getMixedLowerBound())) ||
      failed(upper = m.getInts(op.getMixedUpperBound())) ||
      failed(steps = m.getInts(op.getMixedStep())))
    return failure();
  return runIterations(m, {*lower, *upper, *steps}, [&](Values &values) {
    for (const SharedOutput &output : outputs)
      values.push_back(output.initial);
    return m.runRegion(op.getRegion(), values, values);
  });
}

static LogicalResult runForall(scf::ForallOp op, Machine &m) {
  if (op.getOutputs().empty())
    return runBody(op, m, {});

  SmallVector<SharedOutput, 2> outputs(op.getNumResults());
  for (auto [output, value] : llvm::zip(outputs, op.getOutputs()))
    if (!(output.initial = readDense(m, value)))
      return failure();
  for (auto [output, value] : llvm::zip(outputs, op.getOutputs())) {
    if (!(output.result = takeDestination(m, value)))
      return failure();
    output.writers.resize(output.result->elements.size());
  }

  auto &running = m.getState<RunningLoops>().outputs;
  std::pair<Frame *, Operation *> key(&m.getFrame(), op);
  running[key] = outputs;
  LogicalResult status = runBody(op, m, outputs);
  running.erase(key);
  if (failed(status))
    return failure();
  for (auto [index, output] : llvm::enumerate(outputs))
    m.setResult(index, std::move(output.result));
  return success();
}

static LogicalResult runInParallel(scf::InParallelOp op, Machine &m) {
  Values none;
  return op.getRegion().front().empty() ? success()
                                        : m.runRegion(op.getRegion(), {}, none);
}

static LogicalResult runParallelInsertSlice(tensor::ParallelInsertSliceOp op,
                                            Machine &m) {
  auto loop = dyn_cast<scf::ForallOp>(op->getParentOp()->getParentOp());
  auto dest = dyn_cast<BlockArgument>(op.getDest());
  if (!loop || !dest || dest.getOwner() != loop.getBody())
    return m.unsupported("a parallel insert into other than a shared output");
  SharedOutput &output = m.getState<RunningLoops>().outputs.lookup(
      {&m.getFrame(), loop})[dest.getArgNumber() - loop.getRank()];

  Ref<Dense> source = readDense(m, op.getSource());
  FailureOr<Slice> slice;
  if (!source || failed(slice = Slice::of(m, op, output.result->shape)) ||
      failed(requireShape(m, "a source", source->shape,
                          slice->getReducedShape(op.getSourceType()))) ||
      failed(m.charge(source->elements.size())))
    return failure();
  const Scalar *next = source->elements.begin();
  return slice->forEachPosition([&](uint64_t position) {
    if (Operation *other = std::exchange(output.writers[position], op))
      return m.fault(FindingKind::DataRace,
                     "overlaps another insert into the same shared output",
                     {{other->getLoc(), "the other insert is here"}});
    output.result->elements[position] = *next++;
    return success();
  });
}

void addForallHandlers(HandlerTable &table) {
  table.add(runForall);
  table.add(runInParallel);
  table.add(runParallelInsertSlice);
}

} // namespace assay::interp
