//===- WorkerStatus.h - Memory shared with a supervisor -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_PROCESS_WORKERSTATUS_H
#define ASSAY_SUPPORT_PROCESS_WORKERSTATUS_H

#include "support/process/Activity.h"

#include <atomic>

namespace assay {

/// The sums behind ActivitySeconds, which several processes add to.
struct ActivityAccount {
  std::atomic<int64_t> nanoseconds[size_t(Activity::Execution) + 1];
  std::atomic<int64_t> fatalNanoseconds;
  /// The time of live processes, which the system tells no one until they are
  /// waited for, and never if their worker is killed.
  std::atomic<int64_t> unreapedNanoseconds;
};

/// Written by a worker, and read by its supervisor, also after its death.
struct WorkerStatus {
  static constexpr int maxFrames = 48;
  static constexpr size_t maxNoteBytes = 1 << 20;

  /// Counts announcements; while it stands still, the hang timer runs.
  std::atomic<uint64_t> ticks;
  std::atomic<Activity> activity;
  /// The worker's CPU time at the last announcement.
  std::atomic<int64_t> announcedNanoseconds;
  /// That of the processes that it had waited for at its last message.
  std::atomic<double> childSeconds;
  /// The workers of a worker add to its account, and not to their own.
  ActivityAccount *account;
  ActivityAccount ownAccount;
  /// See support/process/Sanitizers.h.
  std::atomic<bool> hasOwnFault;
  /// The time limit of an activity.
  double hangSeconds;
  /// That of a pass, which the worker may lower.
  std::atomic<double> passSeconds;
  /// The job of runInterleaved whose turn it is.
  size_t job;
  bool overflowedStack;
  int numFrames;
  void *frames[maxFrames];
  size_t noteBytes;
  char note[maxNoteBytes];
};

/// Makes this process announce its activities in `status`.
void announceActivitiesIn(WorkerStatus *status);

/// Announces `activity`, and returns the one that it ends.
Activity announce(Activity activity);

/// The status that this process writes; null unless it is a worker.
WorkerStatus *getOwnWorkerStatus();

} // namespace assay

#endif // ASSAY_SUPPORT_PROCESS_WORKERSTATUS_H
