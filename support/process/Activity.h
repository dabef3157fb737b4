//===- Activity.h - What a worker is doing --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A worker announces each activity in memory that it shares with its
// supervisor. When it crashes or hangs, the last announcement says whose fault
// that is. Outside a worker, announcing does nothing.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_PROCESS_ACTIVITY_H
#define ASSAY_SUPPORT_PROCESS_ACTIVITY_H

#include "support/LLVM.h"

namespace assay {

enum class Activity {
  /// Our own code: a death here is never a finding.
  Harness,
  /// A pass, or the verifier on its output.
  Pass,
  /// Translation to LLVM IR, LLVM's optimiser and its code generator.
  Codegen,
  /// The compiled program.
  Execution,
};

/// CPU seconds by activity. Our own code has the rest.
struct ActivitySeconds {
  double passes = 0;
  double codegen = 0;
  double execution = 0;
  /// Whatever the activity, if the worker died in it of a crash or a hang.
  double fatal = 0;
};

/// Announces an activity for as long as it lives, and restarts the hang timer.
class ActivityScope {
public:
  explicit ActivityScope(Activity activity);
  ~ActivityScope();
  ActivityScope(const ActivityScope &) = delete;
  ActivityScope &operator=(const ActivityScope &) = delete;

private:
  Activity outer;
};

/// Replaces the note that the supervisor reads if this worker dies.
void leaveNoteForSupervisor(function_ref<std::string()> makeNote);

} // namespace assay

#endif // ASSAY_SUPPORT_PROCESS_ACTIVITY_H
