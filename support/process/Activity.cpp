//===- Activity.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/Clock.h"
#include "support/process/WorkerStatus.h"

using namespace assay;

static WorkerStatus *ownStatus = nullptr;

void assay::announceActivitiesIn(WorkerStatus *status) { ownStatus = status; }

WorkerStatus *assay::getOwnWorkerStatus() { return ownStatus; }

Activity assay::announce(Activity activity) {
  if (!ownStatus)
    return Activity::Harness;
  ++ownStatus->ticks;
  Activity ended = ownStatus->activity.exchange(activity);
  int64_t now = readNanoseconds(CLOCK_PROCESS_CPUTIME_ID);
  ownStatus->account->nanoseconds[size_t(ended)] +=
      now - ownStatus->announcedNanoseconds.exchange(now);
  return ended;
}

ActivityScope::ActivityScope(Activity activity) : outer(announce(activity)) {}

ActivityScope::~ActivityScope() { announce(outer); }

void assay::leaveNoteForSupervisor(function_ref<std::string()> makeNote) {
  if (!ownStatus)
    return;
  std::string note = makeNote();
  ownStatus->noteBytes = note.copy(ownStatus->note, WorkerStatus::maxNoteBytes);
}
