//===- Interrupt.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/process/Interrupt.h"

#include <atomic>
#include <csignal>

static std::atomic<unsigned> numInterrupts;

void assay::catchInterrupts() {
  struct sigaction action{};
  action.sa_handler = [](int) { ++numInterrupts; };
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
}

unsigned assay::countInterrupts() { return numInterrupts; }
