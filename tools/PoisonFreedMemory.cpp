//===- PoisonFreedMemory.cpp - Makes a pass trip over what it has freed ---===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A pass that uses an erased op mostly finds its remains intact, and fails
// later or never, depending on what the heap held before. With freed memory
// overwritten it fails at that use, in every run. This replaces a function of
// the C library, so it belongs to the program, and not to a library that others
// link.
//
//===----------------------------------------------------------------------===//

#include "support/process/WorkerStatus.h"

#include <cstring>
#include <dlfcn.h>
#include <malloc.h>

// A sanitizer has its own free.
#if !LLVM_ADDRESS_SANITIZER_BUILD && !LLVM_MEMORY_SANITIZER_BUILD &&           \
    !LLVM_THREAD_SANITIZER_BUILD

/// As in repro.sh. Eight of these are no valid address.
static constexpr int poison = 165;

extern "C" void free(void *memory) noexcept {
  static void (*nextFree)(void *) = nullptr;
  static bool isLookingUp = false;
  if (!nextFree) {
    // dlsym may free its last error message.
    if (std::exchange(isLookingUp, true))
      return;
    nextFree = reinterpret_cast<decltype(nextFree)>(dlsym(RTLD_NEXT, "free"));
  }
  assay::WorkerStatus *status = assay::getOwnWorkerStatus();
  if (memory && status && status->activity == assay::Activity::Pass)
    memset(memory, poison, malloc_usable_size(memory));
  nextFree(memory);
}

#endif
