//===- Scheduler.h - Tasks and their order --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Tasks take turns on one thread, and change only where one starts or waits.
// Finer interleaving is not needed, since accesses that could be interleaved
// are reported as races.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_SCHEDULER_H
#define ASSAY_ORACLES_INTERPRETER_SCHEDULER_H

#include "oracles/interpreter/Code.h"
#include "oracles/interpreter/values/Buffer.h"
#include "oracles/interpreter/values/VectorClock.h"
#include "oracles/outcome/Outcome.h"
#include "support/process/Fiber.h"

namespace assay::interp {

/// A sequence of ops that are ordered among themselves: a task, or an iteration
/// of a parallel loop. Its time advances whenever it publishes its clock.
struct Strand {
  bool isAfter(uint32_t otherId, uint32_t otherTime) const {
    return otherId == id || clock.get(otherId) >= otherTime;
  }

  uint32_t id = 0;
  uint32_t time = 1;
  /// What it knows of the others.
  VectorClock clock;
};

struct Task : Object {
  uint32_t number = 0;
  Strand strand;
  Action body;
  /// The ops that started this task and its nearest ancestors, innermost first.
  SmallVector<Operation *, 4> startedBy;
  const Step *startStep = nullptr;
  SmallVector<Operation *, 2> calls;
  /// The parallel ops that it is running, outermost first, each with the number
  /// of its first strand.
  SmallVector<std::pair<Operation *, uint32_t>, 2> forks;
  /// The depth of the `async.call` that started the task.
  uint64_t outerCallDepth = 0;
  /// The live stack buffers, oldest first.
  std::vector<Ref<Buffer>> stackBuffers;
  /// The stack that dead buffers of running loops take; see
  /// Machine::leaveScope.
  uint64_t piledBytes = 0;

  /// The frame of the `async.execute` or `async.func` that the task runs. An
  /// error in that frame fails the task; one elsewhere aborts the program.
  const Frame *asyncFrame = nullptr;
  /// For a thread of OpenMP or of a GPU: its team, and its place in that.
  Ref<Object> team;
  unsigned rank = 0;
  unsigned teamSize = 1;
  /// The caller of an `async.func`, which waits until the first await.
  Task *caller = nullptr;

  /// The events that it still waits for, and the op that waits.
  unsigned numAwaited = 0;
  Operation *waitsAt = nullptr;

  Fiber::Handle fiber;
  const char *lowWaterMark = nullptr;
  /// Its place among the scheduler's live tasks.
  size_t position = 0;
  Reservation reservation;
};

class Scheduler {
public:
  Scheduler(Machine &machine, uint64_t seed) : machine(machine), seed(seed) {}

  /// Runs `entry` as the first task, until all have ended or the machine stops.
  void run(Action entry);

  Task &getCurrent() { return *current; }
  /// Whether no access so far can be unordered with this one or a later one.
  bool isAlone() const { return current->strand.id == 0 && numTasks == 1; }
  /// Whether the running op is before all that is yet to happen.
  bool isBeforeAllElse() const {
    return current->strand.id == 0 && live.size() == 1;
  }

  /// A task that comes after all that the current one has done. It is not ready
  /// until `start`. Null on failure.
  Task *create(Action body);
  /// Readies the task unless it waits for events, and may run it at once.
  LogicalResult start(Task &task);
  /// Suspends the current task until it waits for no event.
  LogicalResult wait();
  /// Tells `task` that one of the events that it waits for has happened.
  void notify(Task &task, const VectorClock &event);

  /// All that the current strand has done so far.
  VectorClock publish();
  /// Like publish, if the strand will access no more memory.
  VectorClock publishEnd();

  LogicalResult runParallel(uint64_t count,
                            function_ref<LogicalResult(uint64_t)> body);
  /// The parallel op whose iterations are the current strand and `other`, or
  /// hold them. That is an unordered strand of the current task.
  Operation *findFork(uint32_t other) const;
  uint64_t choose(uint64_t count);

  /// Runs code that may recurse as deep as the program nests on the stack that
  /// parsed the program. A task's own is too small.
  void runOnHostStack(function_ref<void()> function);

  /// Describes how the current task got where it is.
  void appendStack(std::vector<Fault::Note> &notes) const;

private:
  LogicalResult suspend();
  void switchTo(Task &task);
  FailureOr<uint32_t> getNewStrandId();
  void reportDeadlock();

  Machine &machine;
  uint64_t seed;
  uint64_t numChoices = 0;
  uint32_t numTasks = 0;
  uint32_t numStrands = 0;
  Task *current = nullptr;
  function_ref<void()> hostCall;
  std::vector<Ref<Task>> live;
  /// Under seed 0 the last runs first, which gives program order.
  std::vector<Task *> ready;
};

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_SCHEDULER_H
