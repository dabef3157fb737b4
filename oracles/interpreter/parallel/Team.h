//===- Team.h - Threads that run one body together ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each thread of an OpenMP team or of a GPU's block is a task. So the checks of
// races, lifetimes and deadlocks hold for them as they do for `async`.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_PARALLEL_TEAM_H
#define ASSAY_ORACLES_INTERPRETER_PARALLEL_TEAM_H

#include "oracles/interpreter/Machine.h"
#include "oracles/interpreter/Scheduler.h"

namespace assay::interp {

/// Runs `body` on `size` new tasks, each with `team` and its rank in that, and
/// waits for them all.
LogicalResult runTeam(Machine &m, unsigned size, const Ref<Object> &team,
                      function_ref<LogicalResult(unsigned rank)> body);

/// Runs a detached region in a copy of `prototype`, which holds its captures.
LogicalResult runCopyOfFrame(Machine &m, const Frame &prototype,
                             MutableArrayRef<RuntimeValue> arguments);

/// Where some threads wait for each other, again and again.
class Meeting {
public:
  /// What each thread brought, by its position.
  struct Offers : Object {
    std::vector<RuntimeValue> values;
  };

  /// Waits until `size` threads have come to the same op. If the meeting
  /// `ordersMemory`, all that each did before is ordered before what any does
  /// next. Null on failure.
  Ref<Offers> attend(Machine &m, unsigned position, unsigned size,
                     bool ordersMemory, RuntimeValue offer = {});

private:
  Operation *place = nullptr;
  std::vector<Task *> waiters;
  VectorClock clock;
  Ref<Offers> offers;
};

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_PARALLEL_TEAM_H
