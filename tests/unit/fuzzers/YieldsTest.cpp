//===- YieldsTest.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/Yields.h"

#include "gtest/gtest.h"

using namespace assay;

TEST(YieldsTest, FavoursThePassThatReachesNewCodeNow) {
  Yields yields;
  for (int run = 0; run < 1000; ++run) {
    yields.count("spent", 1, run < 400);
    yields.count("fertile", 1, run % 10 == 0);
  }
  EXPECT_GT(yields.getFactor("fertile"), 1.5);
  EXPECT_LT(yields.getFactor("spent"), 0.5);
  EXPECT_GT(yields.getFactor("spent"), 0.1);
  EXPECT_GT(yields.getFactor("untried"), 1);
  EXPECT_NEAR(yields.getRunsPerDiscovery(), 20, 1);
}
