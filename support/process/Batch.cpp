//===- Batch.cpp ----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/process/Batch.h"

#include "support/process/Fiber.h"
#include "support/process/WorkerStatus.h"

#include "llvm/Support/Memory.h"

#include <deque>
#include <sys/mman.h>
#include <unistd.h>

using namespace assay;
namespace sys = llvm::sys;

/// Only the pages that a job touches cost memory.
static constexpr size_t stackBytes = 16 << 20;

/// The fiber whose turn it is; null outside of runInterleaved.
static Fiber *running = nullptr;

static void announceJob(size_t job) {
  if (WorkerStatus *status = getOwnWorkerStatus())
    status->job = job;
}

static sys::OwningMemoryBlock mapGuardedStack() {
  std::error_code error;
  sys::MemoryBlock stack = sys::Memory::allocateMappedMemory(
      stackBytes, nullptr, sys::Memory::MF_READ | sys::Memory::MF_WRITE, error);
  if (error)
    llvm::report_bad_alloc_error("no memory for the stack of a job");
  mprotect(stack.base(), getpagesize(), PROT_NONE);
  return sys::OwningMemoryBlock(stack);
}

void assay::runInterleaved(size_t numJobs, size_t width,
                           function_ref<void(size_t)> job) {
  size_t next = 0;
  bool isNested = running;
  auto takeJobs = [&] {
    while (next < numJobs) {
      if (!isNested)
        announceJob(next);
      job(next++);
    }
  };
  if (isNested || numJobs < 2 || width < 2)
    return takeJobs();

  std::vector<sys::OwningMemoryBlock> stacks;
  std::deque<Fiber> fibers;
  while (fibers.size() < std::min(numJobs, width)) {
    void *stack = stacks.emplace_back(mapGuardedStack()).base();
    fibers.emplace_back(static_cast<char *>(stack), stackBytes)
        .prepare(takeJobs);
  }
  while (!llvm::all_of(fibers, std::mem_fn(&Fiber::isDone)))
    for (Fiber &fiber : fibers)
      if (!fiber.isDone())
        (running = &fiber)->resume();
  running = nullptr;
}

void assay::waitForOtherJobs() {
  if (!running)
    return;
  ActivityScope waiting(Activity::Harness);
  WorkerStatus *status = getOwnWorkerStatus();
  if (!status)
    return running->suspend();
  // The other jobs announce themselves, and leave notes of their own.
  size_t job = status->job;
  std::string note(status->note, status->noteBytes);
  running->suspend();
  status->job = job;
  status->noteBytes = note.copy(status->note, note.size());
}

void assay::abandonJobs() { running = nullptr; }
