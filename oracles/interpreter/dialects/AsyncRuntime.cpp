//===- AsyncRuntime.cpp - The async.runtime and async.coro ops ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// When a coroutine suspends, its frame goes to a new task that waits to be
// resumed, while the current one takes the branch that returns to the caller.
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/helpers/AsyncObject.h"

#include "mlir/Dialect/Async/IR/Async.h"

using namespace assay;
using namespace assay::interp;
using namespace mlir::async;

static constexpr uint64_t numWorkerThreads = 4;

namespace {
/// The value of a coroutine's id, handle and saved state alike.
struct Coroutine : Object {
  /// The task that will go on, if nothing is yet set to resume it.
  Task *suspended = nullptr;
  /// What resumes it, if that was said before it suspended.
  Ref<AsyncObject> trigger;
  /// When that was said. From then on, it may run on in another thread.
  VectorClock released;
  std::vector<Ref<Buffer>> stackBuffers;
  Operation *freedBy = nullptr;
};

/// The objects whose reference counts must reach zero, oldest first.
struct CountedObjects : Object {
  std::vector<Ref<AsyncObject>> objects;
  size_t nextSweep = 64;
};
} // namespace

//===----------------------------------------------------------------------===//
// Tokens, values and groups
//===----------------------------------------------------------------------===//

/// The runtime holds a token or a value until it is made ready, and no pass can
/// drop that reference for a program that never does so.
static bool isHeldOnlyByRuntime(const AsyncObject &object) {
  return object.references == 1 && !object.isReady() &&
         isa<mlir::async::RuntimeCreateOp>(object.createdBy);
}

static void checkAllReleased(Machine &m) {
  for (const Ref<AsyncObject> &object : m.getState<CountedObjects>().objects)
    if (!object->releasedBy && !object->hasEscaped &&
        !isHeldOnlyByRuntime(*object))
      (void)m.faultAt(object->createdBy, FindingKind::RefCount,
                      "creates an object that still has " +
                          Twine(object->references) +
                          " references when the program ends");
}

static LogicalResult countResult(Machine &m) {
  if (!m.getOptions().checkRefCounts)
    return success();
  auto &counted = m.getState<CountedObjects>();
  if (counted.objects.empty())
    m.addFinalCheck(checkAllReleased);
  if (counted.objects.size() >= counted.nextSweep) {
    llvm::erase_if(counted.objects, [](const Ref<AsyncObject> &object) {
      return object->releasedBy;
    });
    counted.nextSweep = 2 * counted.objects.size() + 64;
  }
  counted.objects.emplace_back(
      m.getSlots()[m.getStep().firstResult].getAs<AsyncObject>());
  return success();
}

static LogicalResult runCreate(Machine &m) {
  Ref<AsyncObject> object = AsyncObject::create(m);
  // The runtime keeps a second reference until the object is ready.
  object->references = 2;
  m.setResult(0, std::move(object));
  return countResult(m);
}

static LogicalResult makeReady(Machine &m, bool isError) {
  AsyncObject *object = useAsyncOperand(m, 0);
  if (!object)
    return failure();
  if (object->isReady())
    return m.undefinedBehavior("completes an object that is already ready");
  object->complete(m, m.getScheduler().publish(), isError);
  return object->dropReferences(m, 1);
}

/// Faults unless the store to `value`, if any, is before the running op.
static LogicalResult checkAfterStore(Machine &m, const AsyncObject &value) {
  const std::optional<AsyncObject::Moment> &store = value.storedAt;
  if (!store ||
      m.getScheduler().getCurrent().strand.isAfter(store->strand, store->time))
    return success();
  return m.fault(
      FindingKind::DataRace,
      "accesses an async value, and nothing orders that with a store",
      {{store->op->getLoc(), "another task stores it here"}});
}

static LogicalResult runStore(Machine &m) {
  AsyncObject *value = useAsyncOperand(m, 1);
  if (!value || failed(checkAfterStore(m, *value)))
    return failure();
  value->payload = m.takeOperand(0);
  value->storedAt = getMoment(m);
  return success();
}

static LogicalResult runLoad(Machine &m) {
  AsyncObject *value = useAsyncOperand(m, 0);
  if (!value || failed(checkAfterStore(m, *value)))
    return failure();
  return loadPayload(m, *value);
}

static LogicalResult runIsError(Machine &m) {
  AsyncObject *object = useAsyncOperand(m, 0);
  if (object)
    m.setResult(0, Scalar{object->isError});
  return success(object != nullptr);
}

static LogicalResult runAddRef(RuntimeAddRefOp op, Machine &m) {
  AsyncObject *object = useAsyncOperand(m, 0);
  if (object && llvm::AddOverflow<int64_t>(object->references, op.getCount(),
                                           object->references))
    return m.fault(FindingKind::RefCount, "overflows a reference count");
  return success(object != nullptr);
}

//===----------------------------------------------------------------------===//
// Coroutines
//===----------------------------------------------------------------------===//

/// Null on failure.
static Coroutine *getCoroutine(Machine &m, unsigned operand) {
  auto *coroutine = m.expect<Coroutine>(m.operand(operand));
  if (!coroutine || !coroutine->freedBy)
    return coroutine;
  (void)m.fault(isa<CoroFreeOp>(m.getOp()) ? FindingKind::DoubleFree
                                           : FindingKind::UseAfterFree,
                "uses a coroutine after it was freed",
                {{coroutine->freedBy->getLoc(), "it was freed here"}});
  return nullptr;
}

static LogicalResult resumeAfter(Machine &m, Coroutine *coroutine,
                                 Ref<AsyncObject> trigger) {
  if (!coroutine || !trigger)
    return failure();
  if (coroutine->trigger)
    return m.undefinedBehavior("resumes a coroutine twice");
  if (Task *task = std::exchange(coroutine->suspended, nullptr)) {
    trigger->addWaiter(*task);
    m.getScheduler().notify(*task, m.getScheduler().publish());
  } else {
    coroutine->trigger = std::move(trigger);
    coroutine->released = m.getScheduler().publish();
  }
  return success();
}

static LogicalResult runSuspend(CoroSuspendOp op, Machine &m) {
  Coroutine *coroutine = getCoroutine(m, 0);
  if (!coroutine)
    return failure();
  Frame &frame = m.getFrame();
  if (op->getParentRegion() != frame.code->body->region)
    return m.unsupported("a suspension inside a nested region");

  Scheduler &scheduler = m.getScheduler();
  std::vector<Ref<Buffer>> &stack = scheduler.getCurrent().stackBuffers;
  for (; stack.size() > frame.firstStackBuffer; stack.pop_back())
    coroutine->stackBuffers.push_back(std::move(stack.back()));

  Task *task =
      scheduler.create([frame = Ref<Frame>(&frame),
                        resume = m.getStep().successors[1]](Machine &m) {
        Values ignored;
        return m.runFrame(*frame, *resume, ignored);
      });
  if (!task)
    return failure();
  if (Ref<AsyncObject> trigger = std::move(coroutine->trigger)) {
    task->strand.clock = coroutine->released;
    trigger->addWaiter(*task);
  } else {
    ++task->numAwaited;
    coroutine->suspended = task;
  }
  return failed(scheduler.start(*task)) ? failure() : m.branch(0);
}

static LogicalResult runFree(Machine &m) {
  Coroutine *coroutine = getCoroutine(m, 1);
  if (!coroutine)
    return failure();
  coroutine->freedBy = m.getOp();
  for (const Ref<Buffer> &buffer : coroutine->stackBuffers)
    if (failed(m.getMemory().release(*buffer, m.getOp())))
      return failure();
  return success();
}

static void addCoroutineHandlers(HandlerTable &table) {
  table.addInert<CoroEndOp>();
  table.add<CoroIdOp>([](CoroIdOp, Machine &m) {
    m.setResult(0, llvm::makeIntrusiveRefCnt<Coroutine>());
    return success();
  });
  table.addShared<CoroBeginOp, CoroSaveOp>(always([](Machine &m) {
    m.setResult(0, m.operand(0));
    return success();
  }));
  table.add<CoroSuspendOp>(runSuspend);
  table.addShared<CoroFreeOp>(always(runFree));
  table.add<RuntimeResumeOp>([](RuntimeResumeOp, Machine &m) {
    return resumeAfter(m, getCoroutine(m, 0),
                       AsyncObject::create(m, /*numMissing=*/0));
  });
  table.add<RuntimeAwaitAndResumeOp>([](RuntimeAwaitAndResumeOp, Machine &m) {
    AsyncObject *awaited = useAsyncOperand(m, 0);
    return resumeAfter(m, getCoroutine(m, 1), awaited);
  });
}

void interp::addAsyncRuntimeHandlers(HandlerTable &table) {
  table.addShared<RuntimeCreateOp>(always(runCreate));
  table.add<RuntimeCreateGroupOp>([](RuntimeCreateGroupOp, Machine &m) {
    return failed(createGroup(m)) ? failure() : countResult(m);
  });
  table.addShared<RuntimeAddToGroupOp>(always(addToGroup));
  table.add<RuntimeSetAvailableOp>([](RuntimeSetAvailableOp, Machine &m) {
    return makeReady(m, /*isError=*/false);
  });
  table.add<RuntimeSetErrorOp>([](RuntimeSetErrorOp, Machine &m) {
    return makeReady(m, /*isError=*/true);
  });
  table.addShared<RuntimeIsErrorOp>(always(runIsError));
  table.add<RuntimeAwaitOp>([](RuntimeAwaitOp, Machine &m) {
    AsyncObject *object = useAsyncOperand(m, 0);
    return object ? block(m, *object) : failure();
  });
  table.addShared<RuntimeStoreOp>(always(runStore));
  table.addShared<RuntimeLoadOp>(always(runLoad));
  table.add<RuntimeAddRefOp>(runAddRef);
  table.add<RuntimeDropRefOp>([](RuntimeDropRefOp op, Machine &m) {
    AsyncObject *object = useAsyncOperand(m, 0);
    return object ? object->dropReferences(m, op.getCount()) : failure();
  });
  table.add<RuntimeNumWorkerThreadsOp>(
      [](RuntimeNumWorkerThreadsOp, Machine &m) {
        m.setResult(0, Scalar{numWorkerThreads});
        return success();
      });
  addCoroutineHandlers(table);
}
