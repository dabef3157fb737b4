//===- AsyncRuntime.h - A seeded runtime for tasks ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Stands in for MLIR's async runtime on one thread. A seed decides which ready
// task runs next and where a task is interrupted, so a run can be repeated.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_NATIVE_ASYNCRUNTIME_H
#define ASSAY_ORACLES_NATIVE_ASYNCRUNTIME_H

#include "oracles/native/Program.h"
#include "oracles/outcome/Outcome.h"

namespace assay::native {

struct Schedule {
  uint64_t seed = 0;
  bool checkRefCounts = false;
};

struct ScheduledRun {
  Outcome outcome;
  /// Whether a task blocked its thread, which can starve a pool of threads.
  bool blockedInTask = false;
};

/// Runs the current Run's program and all its tasks, within a sandbox::Scope.
ScheduledRun runScheduled(const Schedule &schedule, const Outcome &source);

/// Called before each checked access, where another task may get its turn.
void offerPreemption();
bool isInTask();

void addAsyncSymbols(std::vector<RuntimeSymbol> &symbols);
/// In a forked child, passes each call on to the function that `lookUp` gives.
void redirectAsyncSymbols(function_ref<void *(StringRef name)> lookUp);

} // namespace assay::native

#endif // ASSAY_ORACLES_NATIVE_ASYNCRUNTIME_H
