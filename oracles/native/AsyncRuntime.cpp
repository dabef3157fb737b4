//===- AsyncRuntime.cpp - A seeded runtime for tasks ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/native/AsyncRuntime.h"

#include "oracles/native/Run.h"
#include "oracles/native/Sandbox.h"
#include "support/Choices.h"

#include <deque>

using namespace assay;
using namespace assay::native;
using sandbox::RuntimeCall;

namespace {

/// What the program holds for a token, a value or a group. It is no address.
using Handle = uint64_t;
using Resume = void (*)(void *);

/// Work that can go on: a coroutine to resume, or a fiber that was stopped.
struct Job {
  Resume resume = nullptr;
  void *coroutine = nullptr;
  Fiber *fiber = nullptr;
};

/// A token or a value waits for one event, and a group for one a member.
struct Object {
  StringRef kind;
  int64_t references;
  int64_t pendingEvents;
  bool isError = false;
  int64_t numMembers = 0;
  void *storage = nullptr;
  SmallVector<Job, 1> waiters;
  SmallVector<Object *, 1> groups;
};

class Scheduler {
public:
  explicit Scheduler(const Schedule &schedule);

  Handle create(StringRef kind, int64_t references, int64_t pendingEvents);
  Object &use(Handle handle);
  void dropReferences(Object &object, int64_t count);
  void signal(Object &object, bool isError);

  void spawn(Job job);
  void resumeAfter(Object &object, Job job);
  void blockOn(Object &object);
  void offerTurn();
  void preempt();
  [[noreturn]] void work();

  /// Accesses until the next preemption; 0 if there will be none.
  uint64_t countdown = 0;
  /// Null once the entry has returned.
  Fiber *entryFiber = nullptr;
  bool hadChoice = false;
  bool blockedInTask = false;
  bool hasStuckTasks = false;

private:
  enum class Order { Oldest, Newest, Random };

  uint64_t draw(uint64_t bound) { return mixSeeds(seed, ++numDraws) % bound; }
  Job takeJob();
  void yield();
  void suspend();
  [[noreturn]] void endRun();

  static constexpr Handle firstHandle = 0xA5C0'0000'0000'0000;

  uint64_t seed;
  uint64_t numDraws = 0;
  bool checkRefCounts;
  Order order;
  /// How often, in quarters, a task gives way when it makes another ready.
  uint64_t eagerness;
  bool preempts;
  std::deque<Object> objects;
  std::deque<Job> ready;
  /// The job for which the newest fiber was started.
  std::optional<Job> firstJob;
};

} // namespace

static Scheduler *scheduler = nullptr;

Scheduler::Scheduler(const Schedule &schedule)
    : seed(schedule.seed), checkRefCounts(schedule.checkRefCounts) {
  // Consecutive seeds cover the extremes: tasks as late and as early as can be.
  constexpr uint64_t eagernesses[] = {0, 4, 1, 2};
  eagerness = eagernesses[seed % 4];
  preempts = seed % 4 >= 2;
  order = preempts ? Order::Random : Order(draw(3));
}

Handle Scheduler::create(StringRef kind, int64_t references,
                         int64_t pendingEvents) {
  constexpr size_t maxObjects = 3'000'000;
  if (objects.size() == maxObjects)
    sandbox::reachLimit("tasks: more than " + Twine(maxObjects) +
                        " tokens, values and groups");
  objects.push_back({kind, references, pendingEvents});
  return firstHandle + objects.size() - 1;
}

Object &Scheduler::use(Handle handle) {
  if (handle - firstHandle >= objects.size())
    sandbox::fault(FindingKind::RuntimeCrash,
                   "the async runtime was given something that is no token, "
                   "value or group");
  Object &object = objects[handle - firstHandle];
  if (checkRefCounts && object.references <= 0)
    sandbox::fault(FindingKind::RefCount,
                   "use of an async " + object.kind +
                       " after its last reference was dropped");
  return object;
}

void Scheduler::dropReferences(Object &object, int64_t count) {
  object.references -= count;
  if (checkRefCounts && object.references < 0)
    sandbox::fault(FindingKind::RefCount,
                   "an async " + object.kind +
                       " lost more references than it had");
}

void Scheduler::signal(Object &object, bool isError) {
  object.isError |= isError;
  if (--object.pendingEvents != 0)
    return;
  llvm::append_range(ready, object.waiters);
  object.waiters.clear();
  for (Object *group : object.groups)
    signal(*group, object.isError);
}

Job Scheduler::takeJob() {
  if (ready.empty())
    endRun();
  if (order == Order::Random)
    std::swap(ready[draw(ready.size())], ready.back());
  bool takesOldest = order == Order::Oldest;
  Job job = takesOldest ? ready.front() : ready.back();
  takesOldest ? ready.pop_front() : ready.pop_back();
  return job;
}

void Scheduler::endRun() {
  if (entryFiber)
    sandbox::fault(FindingKind::Deadlock,
                   "the entry awaits something that no task will make ready");
  hasStuckTasks = llvm::any_of(
      objects, [](const Object &object) { return !object.waiters.empty(); });
  if (!checkRefCounts || hasStuckTasks)
    sandbox::finish();
  // The runtime itself holds a token or a value that was never made ready.
  for (const Object &object : objects)
    if (object.references >
        (object.kind != "group" && object.pendingEvents > 0))
      sandbox::fault(FindingKind::RefCount,
                     "an async " + object.kind + " is never released");
  sandbox::finish();
}

void Scheduler::work() {
  while (true) {
    Job job = firstJob ? *std::exchange(firstJob, std::nullopt) : takeJob();
    if (job.fiber)
      sandbox::exitTo(job.fiber);
    sandbox::callProgram(job.resume, job.coroutine);
  }
}

/// Runs other jobs until one of them is the current fiber.
void Scheduler::suspend() {
  Job job = takeJob();
  if (!job.fiber) {
    firstJob = job;
    job.fiber = sandbox::createFiber([] { scheduler->work(); });
  }
  sandbox::switchTo(job.fiber);
}

void Scheduler::yield() {
  constexpr size_t maxInterruptedFibers = 48;
  if (ready.empty() || sandbox::getNumLiveFibers() >= maxInterruptedFibers)
    return;
  Job self = {nullptr, nullptr, sandbox::getCurrentFiber()};
  order == Order::Newest ? ready.push_front(self) : ready.push_back(self);
  suspend();
}

void Scheduler::offerTurn() {
  if (draw(4) < eagerness)
    yield();
}

void Scheduler::preempt() {
  // Ever rarer, so that a long run is not slowed down much.
  countdown = 1 + draw(8 + numDraws / 16);
  yield();
}

void Scheduler::spawn(Job job) {
  hadChoice = true;
  if (preempts && countdown == 0)
    countdown = 1 + draw(8);
  ready.push_back(job);
  offerTurn();
}

void Scheduler::resumeAfter(Object &object, Job job) {
  // As MLIR's runtime does, go on at once; but a loop of awaits must not use up
  // the stack that way.
  constexpr size_t maxNestedBytes = size_t(256) << 10;
  if (object.pendingEvents != 0)
    object.waiters.push_back(job);
  else if (sandbox::getUsedStackBytes() > maxNestedBytes)
    ready.push_back(job);
  else
    sandbox::callProgram(job.resume, job.coroutine);
}

void Scheduler::blockOn(Object &object) {
  blockedInTask |= isInTask();
  if (object.pendingEvents == 0)
    return;
  object.waiters.push_back({nullptr, nullptr, sandbox::getCurrentFiber()});
  suspend();
}

ScheduledRun native::runScheduled(const Schedule &schedule,
                                  const Outcome &source) {
  Scheduler state(schedule);
  scheduler = &state;
  Outcome ending = sandbox::run(
      [] {
        scheduler->entryFiber = sandbox::getCurrentFiber();
        sandbox::callProgram(Run::get().program.image->start, nullptr);
        scheduler->entryFiber = nullptr;
        scheduler->work();
      },
      source);
  scheduler = nullptr;

  Outcome outcome = Run::get().complete(std::move(ending));
  outcome.usedSchedule = state.hadChoice;
  // The frame of a coroutine that never ends is not the program's leak.
  if (state.hasStuckTasks)
    outcome.leak.reset();
  return {std::move(outcome), state.blockedInTask};
}

void native::offerPreemption() {
  if (scheduler && scheduler->countdown != 0 && --scheduler->countdown == 0) {
    RuntimeCall call;
    scheduler->preempt();
  }
}

bool native::isInTask() {
  return scheduler && sandbox::getCurrentFiber() != scheduler->entryFiber;
}

//===----------------------------------------------------------------------===//
// The functions of mlir/ExecutionEngine/AsyncRuntime.h
//===----------------------------------------------------------------------===//

static void addRef(Handle handle, int64_t count) {
  scheduler->use(handle).references += count;
}

static void dropRef(Handle handle, int64_t count) {
  scheduler->dropReferences(scheduler->use(handle), count);
}

/// A token or a value starts with a reference for its creator, and one that is
/// dropped when it becomes ready.
static Handle createToken() { return scheduler->create("token", 2, 1); }

static Handle createValue(int64_t size) {
  Handle handle = scheduler->create("value", 2, 1);
  void *storage = Run::get().heap.allocate(size, 1);
  Run::get().heap.excuse(storage);
  scheduler->use(handle).storage = storage;
  return handle;
}

static Handle createGroup(int64_t size) {
  return scheduler->create("group", 1, size);
}

static int64_t addToGroup(Handle tokenHandle, Handle groupHandle) {
  Object &token = scheduler->use(tokenHandle);
  Object &group = scheduler->use(groupHandle);
  if (token.pendingEvents == 0)
    scheduler->signal(group, token.isError);
  else
    token.groups.push_back(&group);
  return group.numMembers++;
}

template <bool IsError>
static void makeReady(Handle handle) {
  Object &object = scheduler->use(handle);
  if (object.pendingEvents != 1)
    sandbox::fault(FindingKind::UndefinedBehavior,
                   "an async " + object.kind + " is made ready twice");
  scheduler->signal(object, IsError);
  scheduler->dropReferences(object, 1);
  scheduler->offerTurn();
}

static bool isError(Handle handle) { return scheduler->use(handle).isError; }
static void await(Handle handle) { scheduler->blockOn(scheduler->use(handle)); }
static void *getStorage(Handle value) { return scheduler->use(value).storage; }

static void execute(void *coroutine, Resume resume) {
  scheduler->spawn({resume, coroutine});
}

static void awaitAndExecute(Handle handle, void *coroutine, Resume resume) {
  scheduler->resumeAfter(scheduler->use(handle), {resume, coroutine});
}

static int64_t getNumWorkerThreads() { return 4; }

namespace {
/// One function of the runtime, which compiled code enters through `call`. The
/// same code can so run on MLIR's runtime too.
template <int Id, auto Seeded>
struct Entrance;

template <int Id, typename Result, typename... Arguments,
          Result (*Seeded)(Arguments...)>
struct Entrance<Id, Seeded> {
  static Result call(Arguments... arguments) {
    if (redirection)
      return reinterpret_cast<decltype(Seeded)>(redirection)(arguments...);
    RuntimeCall runtimeCall;
    return Seeded(arguments...);
  }
  static inline void *redirection = nullptr;
};

struct RuntimeFunction {
  RuntimeSymbol symbol;
  void **redirection;
};
} // namespace

static ArrayRef<RuntimeFunction> getRuntimeFunctions() {
#define FUNCTION(NAME, SEEDED)                                                 \
  {                                                                            \
    {NAME, Entrance<__LINE__, SEEDED>::call},                                  \
        &Entrance<__LINE__, SEEDED>::redirection                               \
  }
  static const RuntimeFunction functions[] = {
      FUNCTION("mlirAsyncRuntimeAddRef", addRef),
      FUNCTION("mlirAsyncRuntimeDropRef", dropRef),
      FUNCTION("mlirAsyncRuntimeCreateToken", createToken),
      FUNCTION("mlirAsyncRuntimeCreateValue", createValue),
      FUNCTION("mlirAsyncRuntimeCreateGroup", createGroup),
      FUNCTION("mlirAsyncRuntimeAddTokenToGroup", addToGroup),
      FUNCTION("mlirAsyncRuntimeEmplaceToken", makeReady<false>),
      FUNCTION("mlirAsyncRuntimeEmplaceValue", makeReady<false>),
      FUNCTION("mlirAsyncRuntimeSetTokenError", makeReady<true>),
      FUNCTION("mlirAsyncRuntimeSetValueError", makeReady<true>),
      FUNCTION("mlirAsyncRuntimeIsTokenError", isError),
      FUNCTION("mlirAsyncRuntimeIsValueError", isError),
      FUNCTION("mlirAsyncRuntimeIsGroupError", isError),
      FUNCTION("mlirAsyncRuntimeAwaitToken", await),
      FUNCTION("mlirAsyncRuntimeAwaitValue", await),
      FUNCTION("mlirAsyncRuntimeAwaitAllInGroup", await),
      FUNCTION("mlirAsyncRuntimeGetValueStorage", getStorage),
      FUNCTION("mlirAsyncRuntimeExecute", execute),
      FUNCTION("mlirAsyncRuntimeAwaitTokenAndExecute", awaitAndExecute),
      FUNCTION("mlirAsyncRuntimeAwaitValueAndExecute", awaitAndExecute),
      FUNCTION("mlirAsyncRuntimeAwaitAllInGroupAndExecute", awaitAndExecute),
      // MLIR spells this one without the 'e'.
      FUNCTION("mlirAsyncRuntimGetNumWorkerThreads", getNumWorkerThreads),
  };
#undef FUNCTION
  return functions;
}

void native::addAsyncSymbols(std::vector<RuntimeSymbol> &symbols) {
  for (const RuntimeFunction &function : getRuntimeFunctions())
    symbols.push_back(function.symbol);
}

void native::redirectAsyncSymbols(function_ref<void *(StringRef)> lookUp) {
  for (const RuntimeFunction &function : getRuntimeFunctions())
    *function.redirection = lookUp(function.symbol.name);
}
