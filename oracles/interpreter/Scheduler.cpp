//===- Scheduler.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Scheduler.h"

#include "oracles/interpreter/Machine.h"
#include "support/Choices.h"

#include <numeric>

using namespace assay;
using namespace assay::interp;

/// Rough costs, so that the limits bound the time and memory of any program.
static constexpr uint64_t stepsPerSwitch = 100;
static constexpr uint64_t stepsPerIteration = 2;
static constexpr uint64_t bytesPerTask = 1 << 10;
static constexpr uint64_t bytesPerStartedTask = 16 << 10;

static constexpr size_t maxNotedFrames = 8;

uint64_t Scheduler::choose(uint64_t count) {
  if (count <= 1)
    return 0;
  machine.outcome.usedSchedule = true;
  return seed == 0 ? 0 : mixSeeds(seed, ++numChoices) % count;
}

FailureOr<uint32_t> Scheduler::getNewStrandId() {
  if (numStrands == UINT32_MAX)
    return machine.unsupported("over 2^32 tasks and parallel iterations");
  return numStrands++;
}

VectorClock Scheduler::publish() {
  Strand &strand = current->strand;
  VectorClock clock = strand.clock;
  clock.raise(strand.id, strand.time++);
  return clock;
}

VectorClock Scheduler::publishEnd() {
  VectorClock clock = current->strand.clock;
  clock.raise(current->strand.id, VectorClock::endOfStrand);
  return clock;
}

Task *Scheduler::create(Action body) {
  uint64_t limit = machine.options.limits.tasks;
  if (live.size() > limit) {
    (void)machine.reachLimit("tasks", limit);
    return nullptr;
  }
  FailureOr<uint32_t> id = getNewStrandId();
  FailureOr<Reservation> reservation = machine.reserve(bytesPerTask);
  if (failed(id) || failed(reservation))
    return nullptr;

  auto task = llvm::makeIntrusiveRefCnt<Task>();
  task->number = numTasks++;
  task->strand.id = *id;
  task->body = std::move(body);
  task->reservation = std::move(*reservation);
  if (current) {
    machine.outcome.usedSchedule = true;
    task->strand.clock = publish();
    task->waitsAt = machine.getOp();
    task->startStep = machine.step;
    task->startedBy.push_back(machine.getOp());
    llvm::append_range(task->startedBy,
                       ArrayRef(current->startedBy).take_front(3));
  }
  task->position = live.size();
  live.push_back(task);
  return task.get();
}

LogicalResult Scheduler::start(Task &task) {
  if (task.numAwaited > 0)
    return success();
  if (current->numAwaited == 0)
    ready.push_back(current);
  ready.push_back(&task);
  return suspend();
}

LogicalResult Scheduler::wait() {
  return current->numAwaited == 0 ? success() : suspend();
}

void Scheduler::notify(Task &task, const VectorClock &event) {
  task.strand.clock.join(event);
  if (--task.numAwaited == 0)
    ready.push_back(&task);
}

LogicalResult Scheduler::suspend() {
  if (failed(machine.charge(stepsPerSwitch)))
    return failure();
  const Step *step = machine.step;
  RuntimeValue *slots = machine.slots;
  Frame *frame = machine.frame;
  current->waitsAt = step->op;
  current->fiber->suspend();
  machine.step = step;
  machine.slots = slots;
  machine.frame = frame;
  return failure(machine.hasStopped());
}

void Scheduler::switchTo(Task &task) {
  current = machine.task = &task;
  if (task.fiber) {
    task.fiber->resume();
  } else {
    machine.step = task.startStep;
    FailureOr<Reservation> reservation = machine.reserve(bytesPerStartedTask);
    if (failed(reservation))
      return;
    task.reservation = std::move(*reservation);
    task.fiber = Fiber::acquire();
    if (!task.fiber) {
      (void)machine.reachLimit("memory", machine.reservedBytes);
      return;
    }
    task.lowWaterMark = task.fiber->getLowWaterMark();
    task.fiber->start([this] {
      Task &self = *current;
      Machine &m = machine;
      if (failed(self.body(m)) && !m.hasStopped())
        (void)m.unsupported("an op whose handler failed without a reason");
      self.body = nullptr;
    });
  }

  while (hostCall) {
    std::exchange(hostCall, nullptr)();
    task.fiber->resume();
  }

  machine.step = nullptr;
  current = machine.task = nullptr;
  if (task.body)
    return;
  size_t position = task.position;
  live.back()->position = position;
  std::swap(live[position], live.back());
  live.pop_back();
}

void Scheduler::runOnHostStack(function_ref<void()> function) {
  hostCall = function;
  current->fiber->suspend();
}

void Scheduler::run(Action entry) {
  if (Task *first = create(std::move(entry)))
    ready.push_back(first);
  while (!ready.empty() && !machine.hasStopped()) {
    std::swap(ready[ready.size() - 1 - choose(ready.size())], ready.back());
    Task *next = ready.back();
    ready.pop_back();
    switchTo(*next);
  }
  if (!live.empty() && !machine.hasStopped())
    reportDeadlock();

  // Suspended tasks see that the machine has stopped, and unwind their stacks.
  for (const Ref<Task> &task : std::vector(live))
    if (task->fiber)
      switchTo(*task);
  live.clear();
}

void Scheduler::reportDeadlock() {
  std::vector<Ref<Task>> waiting = live;
  llvm::sort(waiting, [](const Ref<Task> &lhs, const Ref<Task> &rhs) {
    return lhs->number < rhs->number;
  });
  std::vector<Fault::Note> notes;
  for (const Ref<Task> &other :
       ArrayRef(waiting).drop_front().take_front(maxNotedFrames))
    notes.push_back({other->waitsAt->getLoc(), "another task waits here"});

  Step waitingStep;
  waitingStep.op = waiting.front()->waitsAt;
  machine.step = &waitingStep;
  current = waiting.front().get();
  (void)machine.fault(FindingKind::Deadlock,
                      "waits for something that no task is left to complete",
                      notes);
  machine.step = nullptr;
  current = nullptr;
}

LogicalResult
Scheduler::runParallel(uint64_t count,
                       function_ref<LogicalResult(uint64_t)> body) {
  if (count <= 1)
    return count == 0 ? success() : body(0);

  // Any start and any stride that is coprime to the count give a permutation.
  uint64_t iteration = choose(count);
  uint64_t stride = 1 + choose(count - 1);
  while (std::gcd(stride, count) != 1)
    ++stride;

  VectorClock before = publish();
  Strand &strand = current->strand;
  Strand outer = strand;
  auto &forks = current->forks;
  forks.emplace_back(machine.getOp(), numStrands);
  LogicalResult result = success();
  for (uint64_t done = 0; done < count && succeeded(result); ++done) {
    FailureOr<uint32_t> id = getNewStrandId();
    if (failed(id) || failed(machine.charge(stepsPerIteration)))
      return failure();
    strand = {*id, 1, before};
    result = body(iteration);
    if (!strand.clock.isCopyOf(before))
      outer.clock.join(strand.clock);
    outer.clock.raise(*id, VectorClock::endOfStrand);
    iteration += stride;
    if (iteration >= count)
      iteration -= count;
  }
  forks.pop_back();
  strand = outer;
  return result;
}

Operation *Scheduler::findFork(uint32_t other) const {
  for (auto [op, firstStrand] : llvm::reverse(current->forks))
    if (firstStrand <= other)
      return op;
  return nullptr;
}

void Scheduler::appendStack(std::vector<Fault::Note> &notes) const {
  if (!current)
    return;
  ArrayRef<Operation *> calls = current->calls;
  for (Operation *call : llvm::reverse(calls.take_back(maxNotedFrames)))
    notes.push_back({call->getLoc(), "called from here"});
  if (calls.size() > maxNotedFrames)
    notes.push_back(
        {calls.front()->getLoc(), "called from here, the outermost of " +
                                      std::to_string(calls.size()) + " calls"});
  for (Operation *start : current->startedBy)
    notes.push_back({start->getLoc(), "in a task started here"});
}
