//===- OpenMP.cpp - The omp dialect ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The dialect's documentation leaves most to the OpenMP specification. Where
// that leaves a choice to the runtime, such as the size of a team, the schedule
// seed makes it.
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/helpers/Shaped.h"
#include "oracles/interpreter/llvm/TypeLayout.h"
#include "oracles/interpreter/parallel/Team.h"

#include "mlir/Dialect/OpenMP/OpenMPDialect.h"

using namespace mlir;

namespace assay::interp {

namespace {
struct Team : Object {
  Meeting barrier;
  /// For each thread, how many constructs that share work it has entered.
  std::vector<uint64_t> numShared;
  /// Varies which thread gets which part of such a construct.
  uint64_t rotation = 0;
};

struct Locks : Object {
  struct Lock {
    VectorClock released;
    bool isHeld = false;
  };
  /// By the name of the critical section.
  std::map<const void *, Lock> locks;
};
} // namespace

/// Null outside a parallel region, where the one thread does everything.
static Team *getTeam(Machine &m) {
  const Task &task = m.getScheduler().getCurrent();
  return task.team && isa<omp::ParallelOp>(task.startedBy.front())
             ? static_cast<Team *>(task.team.get())
             : nullptr;
}

static LogicalResult runBarrier(Machine &m) {
  Team *team = getTeam(m);
  const Task &task = m.getScheduler().getCurrent();
  return success(!team || team->barrier.attend(m, task.rank, task.teamSize,
                                               /*ordersMemory=*/true));
}

/// Whether a part of the current construct falls to the running thread. Unless
/// the schedule `isStatic`, that changes from one construct to the next.
static bool isOwnPart(Machine &m, uint64_t part, bool isStatic = false) {
  Team *team = getTeam(m);
  if (!team)
    return true;
  const Task &task = m.getScheduler().getCurrent();
  if (!isStatic)
    part += team->rotation + team->numShared[task.rank];
  return part % task.teamSize == task.rank;
}

static LogicalResult runBody(Machine &m) {
  Values none;
  return m.runRegion(m.getOp()->getRegion(0), {}, none);
}

//===----------------------------------------------------------------------===//
// Private variables and reductions
//===----------------------------------------------------------------------===//

namespace {
/// The variables of which each thread has a copy of its own.
class Variables {
public:
  template <typename OpTy>
  static FailureOr<Variables> of(Machine &m, OpTy op);

  /// Runs `body` with new copies as the arguments of the construct's region.
  LogicalResult run(Machine &m,
                    function_ref<LogicalResult(Values &)> body) const;

private:
  struct Variable {
    Operation *recipe;
    Type type;
    Scalar original;
  };

  LogicalResult add(Machine &m, ValueRange values, ArrayAttr recipes);
  static LogicalResult initialize(Machine &m, const Variable &variable,
                                  Scalar copy);
  static LogicalResult finish(Machine &m, const Variable &variable,
                              Scalar copy);

  SmallVector<Variable> variables;
};
} // namespace

LogicalResult Variables::add(Machine &m, ValueRange values, ArrayAttr recipes) {
  for (auto [index, value] : llvm::enumerate(values)) {
    Operation *recipe = m.lookupSymbol(cast<SymbolRefAttr>(recipes[index]));
    if (!recipe || !isa<LLVM::LLVMPointerType>(value.getType()))
      return m.unsupported("a variable that is no pointer");
    Type type = recipe->getAttrOfType<TypeAttr>("type").getValue();
    if (!LLVM::isCompatibleType(type) || ScalarType::of(type).width == 0)
      return m.unsupported("a variable that is no number or vector");
    variables.push_back({recipe, type, m.getScalar(value)});
  }
  return success();
}

template <typename OpTy>
FailureOr<Variables> Variables::of(Machine &m, OpTy op) {
  Variables all;
  if (failed(all.add(m, op.getPrivateVars(), op.getPrivateSymsAttr())))
    return failure();
  if constexpr (!std::is_same_v<OpTy, omp::SingleOp>) {
    if (op.getReductionByref() &&
        llvm::is_contained(*op.getReductionByref(), true))
      return m.unsupported("a reduction by reference");
    if (failed(all.add(m, op.getReductionVars(), op.getReductionSymsAttr())))
      return failure();
  }
  // Linear, aligned and copied variables are operands of other kinds.
  if (op.getRegion().getNumArguments() != all.variables.size())
    return m.unsupported("a clause with variables");
  return all;
}

static LogicalResult callIfAny(Machine &m, Region &region, Values arguments) {
  return region.empty() ? success() : m.call(region, arguments, arguments);
}

LogicalResult Variables::initialize(Machine &m, const Variable &variable,
                                    Scalar copy) {
  if (auto recipe = dyn_cast<omp::PrivateClauseOp>(variable.recipe)) {
    for (Region &region : recipe->getRegions())
      if (!llvm::all_of(region.getArgumentTypes(),
                        llvm::IsaPred<LLVM::LLVMPointerType>))
        return m.unsupported("a private variable that is passed by value");
    return failed(
               callIfAny(m, recipe.getInitRegion(), {variable.original, copy}))
               ? failure()
               : callIfAny(m, recipe.getCopyRegion(),
                           {variable.original, copy});
  }
  auto recipe = cast<omp::DeclareReductionOp>(variable.recipe);
  if (!recipe.getAllocRegion().empty() || !recipe.getCleanupRegion().empty() ||
      !recipe.getInitializerMoldArg().use_empty())
    return m.unsupported("a reduction that starts from more than a constant");
  Values values(1);
  if (failed(m.call(recipe.getInitializerRegion(), values, values)))
    return failure();
  return Accessor(variable.type).store(m, copy, getScalars(values.front()));
}

LogicalResult Variables::finish(Machine &m, const Variable &variable,
                                Scalar copy) {
  if (auto recipe = dyn_cast<omp::PrivateClauseOp>(variable.recipe))
    return callIfAny(m, recipe.getDeallocRegion(), {copy});
  // The runtime may use either region, and the schedule picks one.
  auto recipe = cast<omp::DeclareReductionOp>(variable.recipe);
  if (!recipe.getAtomicReductionRegion().empty() && m.choose(2))
    return callIfAny(m, recipe.getAtomicReductionRegion(),
                     {variable.original, copy});
  Accessor accessor(variable.type);
  FailureOr<RuntimeValue> total, part;
  if (failed(total = accessor.load(m, variable.original, AccessKind::Atomic)) ||
      failed(part = accessor.load(m, copy)))
    return failure();
  Values values = {*total, *part};
  if (failed(m.call(recipe.getReductionRegion(), values, values)))
    return failure();
  return accessor.store(m, variable.original, getScalars(values.front()),
                        AccessKind::Atomic);
}

LogicalResult Variables::run(Machine &m,
                             function_ref<LogicalResult(Values &)> body) const {
  Memory &memory = m.getMemory();
  SmallVector<Ref<Buffer>> copies;
  Values arguments;
  for (const Variable &variable : variables) {
    TypeLayout layout = TypeLayout::of(variable.type);
    if (!copies.emplace_back(memory
                                 .allocateBytes(Buffer::Kind::Tensor,
                                                layout.numBytes,
                                                layout.alignment)
                                 .value_or(nullptr)))
      return failure();
    arguments.push_back(Scalar{memory.expose(*copies.back())});
    if (failed(initialize(m, variable, arguments.back().scalar)))
      return failure();
  }
  if (failed(body(arguments)))
    return failure();
  for (auto [variable, copy] : llvm::zip(variables, copies))
    if (failed(finish(m, variable, {copy->address})) ||
        failed(memory.release(*copy, m.getOp())))
      return failure();
  return success();
}

//===----------------------------------------------------------------------===//
// Teams, and sharing work
//===----------------------------------------------------------------------===//

static LogicalResult runParallel(Machine &m) {
  auto op = cast<omp::ParallelOp>(m.getOp());
  // Two iterations can race only on two threads, so the schedule varies which
  // of them share one.
  FailureOr<int64_t> size =
      op.getNumThreads() ? m.getInt(op.getNumThreads()) : 3 + m.choose(3);
  FailureOr<int64_t> isParallel = op.getIfExpr() ? m.getInt(op.getIfExpr()) : 1;
  FailureOr<Variables> variables = Variables::of(m, op);
  Ref<Frame> frame = m.createDetachedFrame();
  if (m.hasStopped())
    return failure();
  if (*size <= 0)
    return m.undefinedBehavior("asks for " + Twine(*size) + " threads");
  if (uint64_t(*size) > m.getOptions().limits.tasks)
    return m.reachLimit("tasks", m.getOptions().limits.tasks);

  auto team = llvm::makeIntrusiveRefCnt<Team>();
  team->numShared.resize(*isParallel ? *size : 1);
  team->rotation = m.choose(team->numShared.size());
  return runTeam(m, team->numShared.size(), team, [&](unsigned) {
    return variables->run(m, [&](Values &arguments) {
      return runCopyOfFrame(m, *frame, arguments);
    });
  });
}

/// Every thread enters the region, and the ops in it take the thread's part.
template <typename OpTy>
static LogicalResult shareWork(OpTy op, Machine &m) {
  if constexpr (std::is_same_v<OpTy, omp::WsloopOp>)
    if (!op.getLinearVars().empty())
      return m.unsupported("a linear clause");
  if constexpr (std::is_same_v<OpTy, omp::SingleOp>)
    if (!op.getCopyprivateVars().empty())
      return m.unsupported("a copyprivate clause");
  if (Team *team = getTeam(m))
    ++team->numShared[m.getScheduler().getCurrent().rank];
  FailureOr<Variables> variables = Variables::of(m, op);
  bool enters = !std::is_same_v<OpTy, omp::SingleOp> || isOwnPart(m, 0);
  if (failed(variables) ||
      (enters && failed(variables->run(m, [&](Values &arguments) {
         return m.runRegion(op.getRegion(), arguments, arguments);
       }))))
    return failure();
  return op.getNowait() ? success() : runBarrier(m);
}

static LogicalResult runSection(omp::SectionOp op, Machine &m) {
  if (!isOwnPart(m, std::distance(op->getBlock()->begin(), op->getIterator())))
    return success();
  Values arguments = m.take(op->getBlock()->getArguments());
  arguments.resize(op.getRegion().getNumArguments());
  return m.runRegion(op.getRegion(), arguments, arguments);
}

static LogicalResult runSimd(omp::SimdOp op, Machine &m) {
  if (!op.getLinearVars().empty())
    return m.unsupported("a linear clause");
  FailureOr<Variables> variables = Variables::of(m, op);
  return failed(variables)
             ? failure()
             : variables->run(m, [&](Values &arguments) {
                 return m.runRegion(op.getRegion(), arguments, arguments);
               });
}

static LogicalResult runLoopNest(omp::LoopNestOp op, Machine &m) {
  FailureOr<Indices> lower = m.getInts(op.getLoopLowerBounds());
  FailureOr<Indices> upper = m.getInts(op.getLoopUpperBounds());
  FailureOr<Indices> steps = m.getInts(op.getLoopSteps());
  Operation *wrapper = op->getParentOp();
  auto loop = dyn_cast<omp::WsloopOp>(
      isa<omp::SimdOp>(wrapper) ? wrapper->getParentOp() : wrapper);
  FailureOr<int64_t> chunk =
      loop && loop.getScheduleChunk() ? m.getInt(loop.getScheduleChunk()) : 1;
  if (m.hasStopped())
    return failure();
  unsigned width = ScalarType::of(op.getLoopSteps().front().getType()).width;
  if (width > 64)
    return m.unsupported("a counter of over 64 bits");
  if (*chunk <= 0 || llvm::is_contained(*steps, 0))
    return m.undefinedBehavior("has a step of zero, or an empty chunk");

  Indices counts;
  for (auto [first, bound, step] : llvm::zip(*lower, *upper, *steps)) {
    __int128 span =
        (__int128(bound) - first) * (step < 0 ? -1 : 1) + op.getLoopInclusive();
    __int128 count = span <= 0 ? 0 : (span - 1) / llvm::AbsoluteValue(step) + 1;
    counts.push_back(int64_t(std::min<__int128>(count, INT64_MAX)));
  }
  // Only the loops that are collapsed are shared out.
  uint64_t numInner = countElements(ArrayRef(counts).drop_front(
      std::min<uint64_t>(op.getCollapseNumLoops(), counts.size())));
  bool isStatic = loop && loop.getScheduleKind().value_or(
                              omp::ClauseScheduleKind::Static) ==
                              omp::ClauseScheduleKind::Static;
  uint64_t number = 0;
  return forEachIndex(counts, [&](ArrayRef<int64_t> point) {
    if (loop && !isOwnPart(m, number++ / numInner / *chunk, isStatic))
      return m.charge(1);
    Values values;
    for (auto [first, step, index] : llvm::zip(*lower, *steps, point))
      values.push_back(Scalar::ofInt(first + uint64_t(step) * index, width));
    return m.runRegion(op.getRegion(), values, values);
  });
}

static LogicalResult runOnThread(Machine &m, FailureOr<int64_t> rank) {
  if (failed(rank))
    return failure();
  int64_t own = getTeam(m) ? m.getScheduler().getCurrent().rank : 0;
  return own == *rank ? runBody(m) : success();
}

//===----------------------------------------------------------------------===//
// Critical sections and atomics
//===----------------------------------------------------------------------===//

static LogicalResult runCritical(omp::CriticalOp op, Machine &m) {
  Locks::Lock &lock =
      m.getState<Locks>().locks[op.getNameAttr().getAsOpaquePointer()];
  // Threads change only where one waits, so this takes a body that does.
  if (std::exchange(lock.isHeld, true))
    return m.unsupported("a critical section that a waiting thread holds");
  m.getScheduler().getCurrent().strand.clock.join(lock.released);
  if (failed(runBody(m)))
    return failure();
  lock = {m.getScheduler().publish()};
  return success();
}

/// The variable of an atomic op is a pointer, or the start of a memref.
static Scalar getAddress(Machine &m, Value variable) {
  const RuntimeValue &value = m.get(variable);
  const auto *view = value.getAs<MemRef>();
  if (!view)
    return value.scalar;
  return {m.getMemory().expose(*view->buffer) + view->findByte({}).value_or(0)};
}

static LogicalResult runAtomicRead(omp::AtomicReadOp op, Machine &m) {
  Accessor accessor(op.getElementType());
  FailureOr<RuntimeValue> value =
      accessor.load(m, getAddress(m, op.getX()), AccessKind::Atomic);
  return failed(value)
             ? failure()
             : accessor.store(m, getAddress(m, op.getV()), getScalars(*value));
}

static LogicalResult runAtomicWrite(omp::AtomicWriteOp op, Machine &m) {
  return Accessor(op.getExpr().getType())
      .store(m, getAddress(m, op.getX()), getScalars(m.get(op.getExpr())),
             AccessKind::Atomic);
}

static LogicalResult runAtomicUpdate(omp::AtomicUpdateOp op, Machine &m) {
  Accessor accessor(op.getRegion().getArgument(0).getType());
  Scalar address = getAddress(m, op.getX());
  FailureOr<RuntimeValue> old = accessor.load(m, address, AccessKind::Atomic);
  if (failed(old))
    return failure();
  Values values = {*old};
  if (failed(m.runRegion(op.getRegion(), values, values)))
    return failure();
  return accessor.store(m, address, getScalars(values.front()),
                        AccessKind::Atomic);
}

void addOpenMPHandlers(HandlerTable &table) {
  table.addInert<omp::TerminatorOp, omp::YieldOp, omp::FlushOp,
                 omp::DeclareReductionOp, omp::PrivateClauseOp,
                 omp::CriticalDeclareOp>();
  table.set(
      omp::ParallelOp::getOperationName(),
      {always(runParallel), /*reasonLeftOut=*/"", /*detachesRegion=*/true});
  table.addShared<omp::BarrierOp>(always(runBarrier));
  table.add(shareWork<omp::WsloopOp>);
  table.add(shareWork<omp::SectionsOp>);
  table.add(shareWork<omp::SingleOp>);
  table.add(runSection);
  table.add(runSimd);
  table.add(runLoopNest);
  table.addShared<omp::MasterOp>(
      always([](Machine &m) { return runOnThread(m, 0); }));
  table.add<omp::MaskedOp>([](omp::MaskedOp op, Machine &m) {
    Value rank = op.getFilteredThreadId();
    return runOnThread(m, rank ? m.getInt(rank) : 0);
  });
  table.add(runCritical);
  table.add(runAtomicRead);
  table.add(runAtomicWrite);
  table.add(runAtomicUpdate);
  table.addShared<omp::AtomicCaptureOp>(always(runBody));
}

} // namespace assay::interp
