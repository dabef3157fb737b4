//===- Batch.cpp ----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/process/Batch.h"

#include "support/process/WorkerStatus.h"

#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

using namespace assay;

/// Only the pages that a job touches cost memory.
static constexpr size_t stackBytes = 16 << 20;

namespace {
/// A coroutine that takes one job after another.
struct Lane {
  Lane() = default;
  Lane(const Lane &) = delete;
  Lane &operator=(const Lane &) = delete;
  ~Lane() { munmap(stack, stackBytes); }

  void *stack =
      mmap(nullptr, stackBytes, PROT_READ | PROT_WRITE,
           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
  ucontext_t context;
  size_t job = 0;
  bool isDone = false;
};

struct Scheduler {
  size_t numJobs;
  function_ref<void(size_t)> job;
  size_t numStarted = 0;
  Lane *running = nullptr;
  ucontext_t context;
};
} // namespace

static Scheduler *scheduler = nullptr;

static void announceJob(size_t job) {
  if (WorkerStatus *status = getOwnWorkerStatus())
    status->job = job;
}

static void takeJobs() {
  Lane &lane = *scheduler->running;
  while (scheduler->numStarted < scheduler->numJobs) {
    lane.job = scheduler->numStarted++;
    announceJob(lane.job);
    scheduler->job(lane.job);
  }
  lane.isDone = true;
}

void assay::runInterleaved(size_t numJobs, size_t width,
                           function_ref<void(size_t)> job) {
  if (scheduler || numJobs < 2 || width < 2) {
    for (size_t index = 0; index < numJobs; ++index) {
      if (!scheduler)
        announceJob(index);
      job(index);
    }
    return;
  }

  Scheduler state{numJobs, job};
  std::vector<Lane> lanes(std::min(numJobs, width));
  for (Lane &lane : lanes) {
    if (lane.stack == MAP_FAILED)
      llvm::report_bad_alloc_error("no memory for the stack of a job");
    mprotect(lane.stack, getpagesize(), PROT_NONE);
    getcontext(&lane.context);
    lane.context.uc_stack = {lane.stack, 0, stackBytes};
    lane.context.uc_link = &state.context;
    makecontext(&lane.context, takeJobs, 0);
  }
  scheduler = &state;
  while (!llvm::all_of(lanes, std::mem_fn(&Lane::isDone))) {
    for (Lane &lane : lanes) {
      if (lane.isDone)
        continue;
      state.running = &lane;
      announceJob(lane.job);
      swapcontext(&state.context, &lane.context);
    }
  }
  scheduler = nullptr;
}

void assay::waitForOtherJobs() {
  if (!scheduler)
    return;
  // The other jobs leave notes of their own.
  WorkerStatus *status = getOwnWorkerStatus();
  std::string note = status ? std::string(status->note, status->noteBytes) : "";
  ActivityScope waiting(Activity::Harness);
  swapcontext(&scheduler->running->context, &scheduler->context);
  if (status)
    status->noteBytes = note.copy(status->note, note.size());
}

void assay::abandonJobs() { scheduler = nullptr; }
