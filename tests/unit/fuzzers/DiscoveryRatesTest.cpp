//===- DiscoveryRatesTest.cpp ---------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/DiscoveryRates.h"

#include "gtest/gtest.h"

using namespace assay;

TEST(DiscoveryRatesTest, FavoursThePassThatReachesNewCodeNow) {
  DiscoveryRates rates;
  for (int run = 0; run < 1000; ++run) {
    rates.count("spent", 1, run < 400);
    rates.count("fertile", 1, run % 10 == 0);
  }
  EXPECT_GT(rates.getFactor("fertile"), 1.5);
  EXPECT_LT(rates.getFactor("spent"), 0.5);
  EXPECT_GT(rates.getFactor("spent"), 0.1);
  EXPECT_GT(rates.getFactor("untried"), 1);
  EXPECT_NEAR(rates.getRunsPerDiscovery(), 20, 1);
}
