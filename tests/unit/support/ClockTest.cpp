//===- ClockTest.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/Clock.h"

#include "gtest/gtest.h"

using namespace assay;

TEST(CPUStopwatch, LeavesOutWhatWasSpentBeforeIt) {
  CPUStopwatch earlier;
  while (earlier.getSeconds() == 0) {
  }
  double head = earlier.getSeconds();
  double tail = CPUStopwatch().getSeconds();
  EXPECT_LE(head + tail, earlier.getSeconds() + 1e-9);
}
