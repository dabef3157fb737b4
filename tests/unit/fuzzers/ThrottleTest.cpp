//===- ThrottleTest.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/Throttle.h"

#include "gtest/gtest.h"

using namespace assay;

TEST(Throttle, SlowsAPassOnlyWhereItsKnownBugCanShow) {
  FindingRecord record;
  record.finding.pass = "cse";
  record.recipes = {"a", "c"};
  record.repeatSeconds = 100;
  Throttle throttle;
  throttle.update({{"signature", record}}, /*workerSeconds=*/200);

  std::vector<std::string> atRisk = {"a", "b", "c"}, safe = {"a", "b"};
  EXPECT_LT(throttle.getPercent("cse", atRisk), 10u);
  EXPECT_GT(throttle.getPercent("cse", atRisk), 0u);
  EXPECT_EQ(throttle.getPercent("cse", safe), 100u);
  EXPECT_EQ(throttle.getPercent("sccp", atRisk), 100u);
}
