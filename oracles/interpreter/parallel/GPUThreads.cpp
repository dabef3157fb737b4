//===- GPUThreads.cpp - What the threads of a kernel do -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Arithmetic.h"
#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/parallel/Workgroup.h"

#include "mlir/Dialect/GPU/IR/GPUDialect.h"

using namespace mlir;

namespace assay::interp {

static constexpr unsigned subgroupSize = Workgroup::subgroupSize;

Workgroup *Workgroup::of(Machine &m) {
  const Task &task = m.getScheduler().getCurrent();
  if (task.team &&
      isa<gpu::LaunchOp, gpu::LaunchFuncOp>(task.startedBy.front()))
    return static_cast<Workgroup *>(task.team.get());
  (void)m.unsupported("it runs outside a launch");
  return nullptr;
}

namespace {
struct Thread {
  unsigned getLane() const { return rank % subgroupSize; }
  /// The last subgroup may lack some.
  unsigned getNumLanes() const {
    return std::min(subgroupSize, size - (rank - getLane()));
  }
  /// Gives each of the first `count` lanes the first operands of them all.
  Ref<Meeting::Offers> exchange(Machine &m, unsigned count) const {
    return group.subgroups[{rank / subgroupSize, count}].attend(
        m, getLane(), count, /*ordersMemory=*/false, m.operand(0));
  }

  Workgroup &group;
  unsigned rank, size;
};
} // namespace

template <typename OpTy, typename Run>
static void addOnThread(HandlerTable &table, Run run) {
  table.addShared<OpTy>([run](Operation *op, Machine &) -> Action {
    return [run, op](Machine &m) {
      Workgroup *group = Workgroup::of(m);
      const Task &task = m.getScheduler().getCurrent();
      return group ? run(OpTy(op), m, Thread{*group, task.rank, task.teamSize})
                   : failure();
    };
  });
}

//===----------------------------------------------------------------------===//
// Ids and sizes
//===----------------------------------------------------------------------===//

/// An id must be below its `upper_bound`, and a size may reach it.
template <typename OpTy, bool isSize, typename Query>
static void addQuery(HandlerTable &table, Query query) {
  addOnThread<OpTy>(table, [query](OpTy op, Machine &m, Thread thread) {
    uint64_t answer = query(op, thread);
    if (std::optional<APInt> bound = op.getUpperBound();
        bound && !(isSize ? bound->uge(answer) : bound->ugt(answer)))
      return m.undefinedBehavior("gives " + Twine(answer) +
                                 ", beyond its upper bound");
    return m.setResult(RuntimeValue(Scalar{answer}));
  });
}

static void addQueries(HandlerTable &table) {
  auto along = [](auto op, const Dim3 &triple) {
    return triple[unsigned(op.getDimension())];
  };
  addQuery<gpu::ThreadIdOp, false>(table, [=](auto op, Thread t) {
    return along(op, t.group.getThreadId(t.rank));
  });
  addQuery<gpu::BlockIdOp, false>(
      table, [=](auto op, Thread t) { return along(op, t.group.blockId); });
  addQuery<gpu::GlobalIdOp, false>(table, [=](auto op, Thread t) {
    return along(op, t.group.blockId) * along(op, t.group.blockSize) +
           along(op, t.group.getThreadId(t.rank));
  });
  addQuery<gpu::BlockDimOp, true>(
      table, [=](auto op, Thread t) { return along(op, t.group.blockSize); });
  addQuery<gpu::GridDimOp, true>(
      table, [=](auto op, Thread t) { return along(op, t.group.gridSize); });
  addQuery<gpu::LaneIdOp, false>(table,
                                 [](auto, Thread t) { return t.getLane(); });
  addQuery<gpu::SubgroupIdOp, false>(
      table, [](auto, Thread t) { return t.rank / subgroupSize; });
  addQuery<gpu::NumSubgroupsOp, true>(table, [](auto, Thread t) {
    return llvm::divideCeil(t.size, subgroupSize);
  });
  addQuery<gpu::SubgroupSizeOp, true>(
      table, [](auto, Thread) { return subgroupSize; });
}

//===----------------------------------------------------------------------===//
// Reductions
//===----------------------------------------------------------------------===//

static Combiner getCombiner(gpu::AllReduceOperation kind, bool isFloat) {
  using Kind = gpu::AllReduceOperation;
  switch (kind) {
  case Kind::ADD:
    return isFloat ? Combiner::AddF : Combiner::AddI;
  case Kind::MUL:
    return isFloat ? Combiner::MulF : Combiner::MulI;
  case Kind::MINUI:
    return Combiner::MinU;
  case Kind::MINSI:
    return Combiner::MinS;
  case Kind::MINNUMF:
    return Combiner::MinNumF;
  case Kind::MAXUI:
    return Combiner::MaxU;
  case Kind::MAXSI:
    return Combiner::MaxS;
  case Kind::MAXNUMF:
    return Combiner::MaxNumF;
  case Kind::AND:
    return Combiner::And;
  case Kind::OR:
    return Combiner::Or;
  case Kind::XOR:
    return Combiner::Xor;
  case Kind::MINIMUMF:
    return Combiner::MinimumF;
  case Kind::MAXIMUMF:
    return Combiner::MaximumF;
  }
  llvm_unreachable("unknown reduction");
}

static FailureOr<RuntimeValue> reduce(Machine &m, gpu::AllReduceOperation kind,
                                      ArrayRef<RuntimeValue> values) {
  Type type = m.getOp()->getResult(0).getType();
  ScalarType scalar = ScalarType::of(type);
  SmallVector<Scalar> totals(getScalars(values.front()));
  if (failed(m.charge(values.size() * totals.size())))
    return failure();
  for (const RuntimeValue &value : values.drop_front())
    for (auto [total, term] : llvm::zip(totals, getScalars(value)))
      total =
          combine(m, getCombiner(kind, scalar.isFloat()), scalar, total, term);
  return m.makeValue(type, totals);
}

static LogicalResult runAllReduce(gpu::AllReduceOp op, Machine &m, Thread t) {
  Ref<Meeting::Offers> offers = t.group.barrier.attend(
      m, t.rank, t.size, /*ordersMemory=*/false, m.operand(0));
  if (!offers)
    return failure();
  // The first thread to go on works out the result for all.
  std::vector<RuntimeValue> &values = offers->values;
  if (values.size() > 1 && op.getOp()) {
    FailureOr<RuntimeValue> total = reduce(m, *op.getOp(), values);
    if (failed(total))
      return failure();
    values = {*total};
  }
  while (values.size() > 1) {
    Values pair = {values[values.size() - 2], values.back()};
    if (failed(m.runRegion(op.getBody(), pair, pair)))
      return failure();
    values.pop_back();
    values.back() = pair.front();
  }
  return m.setResult(FailureOr<RuntimeValue>(values.front()));
}

static LogicalResult runSubgroupReduce(gpu::SubgroupReduceOp op, Machine &m,
                                       Thread t) {
  Ref<Meeting::Offers> offers = t.exchange(m, t.getNumLanes());
  if (!offers)
    return failure();
  uint64_t stride = op.getClusterStride();
  uint64_t span = stride * op.getClusterSize().value_or(subgroupSize);
  Values cluster;
  for (auto [lane, value] : llvm::enumerate(offers->values))
    if (lane / span == t.getLane() / span &&
        lane % stride == t.getLane() % stride)
      cluster.push_back(value);
  return m.setResult(reduce(m, op.getOp(), cluster));
}

//===----------------------------------------------------------------------===//
// Shuffles
//===----------------------------------------------------------------------===//

/// Gives the value of lane `source`, and whether that is among the `width`.
static LogicalResult takeFromLane(Machine &m, Thread t, int64_t source,
                                  int64_t width) {
  if (width < 0 || width > t.getNumLanes())
    return m.unsupported("a width beyond the lanes of a subgroup of " +
                         Twine(t.getNumLanes()));
  Ref<Meeting::Offers> offers;
  if (t.getLane() < width && !(offers = t.exchange(m, width)))
    return failure();
  bool isValid = offers && isInBounds(source, width);
  m.setResult(1, Scalar{isValid});
  return m.setResult(isValid ? offers->values[source]
                             : m.makeFilled(m.getOp()->getResult(0).getType(),
                                            m.makePoison()));
}

static LogicalResult runShuffle(gpu::ShuffleOp op, Machine &m, Thread t) {
  FailureOr<int64_t> offset, width;
  if (failed(offset = m.getInt(op.getOffset())) ||
      failed(width = m.getInt(op.getWidth())))
    return failure();
  int64_t lane = t.getLane();
  switch (op.getMode()) {
  case gpu::ShuffleMode::XOR:
    return takeFromLane(m, t, lane ^ *offset, *width);
  case gpu::ShuffleMode::DOWN:
    return takeFromLane(m, t, lane + *offset, *width);
  case gpu::ShuffleMode::UP:
    return takeFromLane(m, t, lane - *offset, *width);
  case gpu::ShuffleMode::IDX:
    return takeFromLane(m, t, *offset, *width);
  }
  llvm_unreachable("unknown mode of shuffle");
}

void addGPUThreadHandlers(HandlerTable &table) {
  addQueries(table);
  addOnThread<gpu::BarrierOp>(table, [](auto, Machine &m, Thread t) {
    return success(
        bool(t.group.barrier.attend(m, t.rank, t.size, /*ordersMemory=*/true)));
  });
  addOnThread<gpu::DynamicSharedMemoryOp>(
      table, [](auto, Machine &m, Thread t) {
        return m.setResult(RuntimeValue(t.group.dynamicMemory));
      });
  addOnThread<gpu::AllReduceOp>(table, runAllReduce);
  addOnThread<gpu::SubgroupReduceOp>(table, runSubgroupReduce);
  addOnThread<gpu::ShuffleOp>(table, runShuffle);
  addOnThread<gpu::RotateOp>(table, [](gpu::RotateOp op, Machine &m, Thread t) {
    return takeFromLane(m, t, (t.getLane() + op.getOffset()) % op.getWidth(),
                        op.getWidth());
  });
  table.addInert<gpu::YieldOp>();
  // Threads print in no order, as they make external calls.
  table.addShared<gpu::PrintfOp>(always(runAsCall));
}

} // namespace assay::interp
