//===- Linalg.cpp - Handlers of linalg's structured ops -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One handler runs them all, from their indexing maps and their region.
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/bulk/Contraction.h"
#include "oracles/interpreter/helpers/AffineEvaluator.h"
#include "oracles/interpreter/helpers/Shaped.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;

namespace assay::interp {
namespace {

/// Maps a point of the iteration space to the indices of one operand.
class IndexingMap {
public:
  explicit IndexingMap(AffineMap map) : map(map) {
    for (AffineExpr result : map.getResults()) {
      auto dim = dyn_cast<AffineDimExpr>(result);
      loops.push_back(dim ? int64_t(dim.getPosition()) : noLoop);
    }
    if (llvm::is_contained(loops, noLoop))
      evaluator.emplace(map);
  }

  /// `indices` has the operand's rank already.
  LogicalResult apply(Machine &m, ArrayRef<int64_t> point,
                      Indices &indices) const {
    if (evaluator)
      return evaluator->evaluate(m, point, indices);
    for (size_t dim = 0; dim < loops.size(); ++dim)
      indices[dim] = point[loops[dim]];
    return success();
  }

  static constexpr int64_t noLoop = -1;

  AffineMap map;
  /// For each dimension, the loop that is its index.
  Indices loops;

private:
  std::optional<AffineEvaluator> evaluator;
};

/// What is known of an operand before the op runs.
struct OperandPlan {
  Value value;
  IndexingMap indexing;
  /// Otherwise the whole value goes to the body, as the scalar of a fill does.
  bool isIndexed = false;
  bool hasScalarElements = false;
  /// The block argument that gets its elements, unless nothing uses that.
  std::optional<unsigned> argument;
};

struct OperandState {
  ShapedOperand shaped;
  Indices indices;
};

class StructuredOp {
public:
  StructuredOp(linalg::LinalgOp op, Machine &m);

  LogicalResult operator()(Machine &m) const;

private:
  using States = MutableArrayRef<OperandState>;

  FailureOr<Indices> getLoopSizes(Machine &m, States states) const;
  LogicalResult requireOneWriter(Machine &m, const IndexingMap &indexing,
                                 OperandState &output,
                                 ArrayRef<int64_t> sizes) const;
  bool mayOverlap(States states) const;
  LogicalResult runInParallel(Machine &m, States states,
                              ArrayRef<int64_t> sizes) const;
  LogicalResult runPoint(Machine &m, States states,
                         ArrayRef<int64_t> point) const;

  RegionCode *body;
  bool bodyHasEffects;
  unsigned numInputs;
  SmallVector<OperandPlan, 3> operands;
  SmallVector<bool> isParallel;
  /// The slot of each `linalg.index`, and the loop that it gives.
  SmallVector<std::pair<uint32_t, unsigned>> indexSlots;
};

} // namespace

StructuredOp::StructuredOp(linalg::LinalgOp op, Machine &m)
    : body(m.getStep().regions[0]),
      bodyHasEffects(hasEffects(op->getRegion(0))),
      numInputs(op.getNumDpsInputs()) {
  for (auto [value, map] :
       llvm::zip(op->getOperands(), op.getIndexingMapsArray())) {
    Type type = value.getType();
    operands.push_back({value, IndexingMap(map),
                        isa<TensorType, BaseMemRefType>(type),
                        !isa<ShapedType>(getElementTypeOrSelf(type))});
  }
  for (auto [operand, argument] : llvm::zip(op.getOpOperandsMatchingBBargs(),
                                            op.getBlock()->getArguments()))
    if (!argument.use_empty())
      operands[operand->getOperandNumber()].argument = argument.getArgNumber();
  for (utils::IteratorType type : op.getIteratorTypesArray())
    isParallel.push_back(type == utils::IteratorType::parallel);
  for (linalg::IndexOp index : op.getBlock()->getOps<linalg::IndexOp>())
    indexSlots.push_back(
        {m.getFrame().code->slots.lookup(index), index.getDim()});
}

FailureOr<Indices> StructuredOp::getLoopSizes(Machine &m, States states) const {
  constexpr int64_t unknown = -1;
  Indices sizes(isParallel.size(), unknown);
  for (auto [plan, state] : llvm::zip(operands, states)) {
    if (!plan.isIndexed)
      continue;
    for (auto [dim, loop, size] :
         llvm::enumerate(plan.indexing.loops, state.shaped.getShape())) {
      if (loop == IndexingMap::noLoop)
        continue;
      if (sizes[loop] != unknown && sizes[loop] != size) {
        Indices needed(state.shaped.getShape());
        needed[dim] = sizes[loop];
        return m.reportOtherShape("has operands that give loop " + Twine(loop) +
                                      " the sizes " + Twine(sizes[loop]) +
                                      " and " + Twine(size),
                                  state.shaped.getShape(), needed);
      }
      sizes[loop] = size;
    }
  }
  if (llvm::is_contained(sizes, unknown))
    return m.unsupported("a loop whose size no operand gives");
  return sizes;
}

/// Faults if two parallel iterations write one element of an output. Tensors
/// count too, or the race would be blamed on a pass that lowers the op.
LogicalResult StructuredOp::requireOneWriter(Machine &m,
                                             const IndexingMap &indexing,
                                             OperandState &output,
                                             ArrayRef<int64_t> sizes) const {
  auto tellsIterationsApart = [&](int64_t loop) {
    return !isParallel[loop] || sizes[loop] == 1 ||
           llvm::is_contained(indexing.loops, loop);
  };
  if (llvm::all_of(llvm::seq<int64_t>(sizes.size()), tellsIterationsApart))
    return success();

  ArrayRef<int64_t> shape = output.shaped.getShape();
  FailureOr<Reservation> room =
      m.reserve(countElements({countElements(shape), sizeof(int64_t)}));
  if (failed(room) || failed(m.charge(countElements(shape))) ||
      failed(m.charge(countElements(sizes))))
    return failure();
  constexpr int64_t nobody = -1;
  std::vector<int64_t> writers(countElements(shape), nobody);
  return forEachIndex(sizes, [&](ArrayRef<int64_t> point) {
    if (failed(indexing.apply(m, point, output.indices)))
      return failure();
    // The access itself reports that.
    if (!isInBounds(output.indices, shape))
      return success();
    int64_t iteration = 0;
    for (auto [parallel, size, index] : llvm::zip(isParallel, sizes, point))
      if (parallel)
        iteration = iteration * size + index;
    int64_t other =
        std::exchange(writers[linearize(output.indices, shape)], iteration);
    if (other == nobody || other == iteration)
      return success();
    return m.fault(FindingKind::DataRace,
                   "writes the element " + formatIndices(output.indices) +
                       " of an output in two parallel iterations");
  });
}

/// Whether one iteration could touch an element that another one writes, other
/// than through one operand.
bool StructuredOp::mayOverlap(States states) const {
  for (unsigned out = numInputs; out < states.size(); ++out) {
    const MemRef *written = states[out].shaped.getView();
    for (unsigned other = 0; written && other < out; ++other) {
      const MemRef *view = states[other].shaped.getView();
      if (!view || view->buffer != written->buffer)
        continue;
      if (view->baseByte != written->baseByte ||
          view->offset != written->offset ||
          view->strides != written->strides ||
          operands[other].indexing.map != operands[out].indexing.map)
        return true;
    }
  }
  return false;
}

LogicalResult StructuredOp::runPoint(Machine &m, States states,
                                     ArrayRef<int64_t> point) const {
  BlockCode &block = body->blocks.front();
  RuntimeValue *slots = m.getSlots();
  for (size_t index = 0; index < states.size(); ++index) {
    const OperandPlan &plan = operands[index];
    OperandState &state = states[index];
    if (plan.isIndexed && failed(plan.indexing.apply(m, point, state.indices)))
      return failure();
    if (!plan.argument) {
      // Passes take sizes from an operand even if the body ignores it.
      if (plan.isIndexed && index < numInputs &&
          !isInBounds(state.indices, state.shaped.getShape()))
        return m.reportOutOfBounds("indexes " + formatIndices(state.indices) +
                                       ", outside the shape " +
                                       formatIndices(state.shaped.getShape()),
                                   state.indices, state.shaped.getShape());
      continue;
    }
    RuntimeValue &argument = slots[block.firstArgument + *plan.argument];
    if (!plan.isIndexed)
      argument = m.operand(index);
    else if (failed(plan.hasScalarElements
                        ? state.shaped.load(m, state.indices, argument.scalar)
                        : m.getMemory().loadElement(*state.shaped.getView(),
                                                    state.indices, argument)))
      return failure();
  }
  for (auto [slot, loop] : indexSlots)
    slots[slot].scalar = Scalar::ofInt(point[loop]);

  if (!m.runBlocks(*body, block))
    return failure();

  for (size_t index = numInputs; index < states.size(); ++index) {
    OperandState &state = states[index];
    const RuntimeValue &value =
        slots[block.terminator->operands[index - numInputs]];
    if (failed(operands[index].hasScalarElements
                   ? state.shaped.store(m, state.indices, value.scalar)
                   : m.getMemory().storeElement(*state.shaped.getView(),
                                                state.indices, value)))
      return failure();
  }
  return success();
}

/// Runs the parallel loops as such, so that an overlap is seen as a race and
/// the effects of the body have no order.
LogicalResult StructuredOp::runInParallel(Machine &m, States states,
                                          ArrayRef<int64_t> sizes) const {
  Indices outer(sizes), inner(sizes), point(sizes);
  for (auto [loop, parallel] : llvm::enumerate(isParallel))
    (parallel ? inner : outer)[loop] = 1;
  return m.runParallel(outer, [&](ArrayRef<int64_t> parallel) {
    return forEachIndex(inner, [&](ArrayRef<int64_t> reduction) {
      for (size_t loop = 0; loop < point.size(); ++loop)
        point[loop] = parallel[loop] + reduction[loop];
      return runPoint(m, states, point);
    });
  });
}

LogicalResult StructuredOp::operator()(Machine &m) const {
  SmallVector<OperandState, 3> states(operands.size());
  for (auto [index, plan, state] : llvm::enumerate(operands, states)) {
    if (!plan.isIndexed) {
      if (index >= numInputs)
        return m.unsupported("an output that is no tensor or memref");
      continue;
    }
    FailureOr<ShapedOperand> shaped =
        index < numInputs ? ShapedOperand::forReading(m, plan.value)
                          : ShapedOperand::forWriting(m, plan.value);
    if (failed(shaped))
      return failure();
    state = {std::move(*shaped), Indices(plan.indexing.loops.size())};
  }
  FailureOr<Indices> sizes = getLoopSizes(m, states);
  if (failed(sizes))
    return failure();
  for (size_t index = numInputs; index < states.size(); ++index)
    if (failed(requireOneWriter(m, operands[index].indexing, states[index],
                                *sizes)))
      return failure();

  auto run = [&](ArrayRef<int64_t> point) {
    return runPoint(m, states, point);
  };
  std::optional<LogicalResult> result;
  if (countElements(*sizes) > 1 && (bodyHasEffects || mayOverlap(states)))
    result = runInParallel(m, states, *sizes);
  else if (numInputs == 2 && states.size() == 3 &&
           llvm::all_of(operands, [](const OperandPlan &plan) {
             return plan.isIndexed && plan.hasScalarElements;
           }))
    result = runLargeContraction(
        m, {&states[0].shaped, &states[1].shaped, &states[2].shaped}, *sizes);
  if (failed(result ? *result : forEachIndex(*sizes, run)))
    return failure();

  unsigned nextResult = 0;
  for (OperandState &state : llvm::drop_begin(states, numInputs))
    if (!state.shaped.getView() &&
        failed(state.shaped.finishWriting(m, nextResult++)))
      return failure();
  return success();
}

static Action prepareStructuredOp(Operation *op, Machine &m) {
  return StructuredOp(cast<linalg::LinalgOp>(op), m);
}

void addLinalgHandlers(HandlerTable &table) {
  table.addShared<
#define GET_OP_LIST
#include "mlir/Dialect/Linalg/IR/LinalgStructuredOps.cpp.inc"
      >(prepareStructuredOp);
  // The enclosing op sets the result of a linalg.index.
  table.addInert<linalg::IndexOp, linalg::YieldOp>();
}

} // namespace assay::interp
