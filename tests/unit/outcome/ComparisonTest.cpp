//===- ComparisonTest.cpp -------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/outcome/Comparison.h"

#include "gtest/gtest.h"

#include <cmath>

using namespace assay;

static bool allows(double expected, Precision precision, double actual,
                   double tolerance = 0) {
  return !findDifference({{Observation::ofFloat(expected, 24, precision)}},
                         {{Observation::ofFloat(actual, 24)}}, tolerance);
}

TEST(Comparison, FloatsAreExactButForNaNs) {
  EXPECT_TRUE(allows(NAN, Precision::Exact, -NAN));
  EXPECT_FALSE(allows(NAN, Precision::Exact, 1));
  EXPECT_FALSE(allows(0.0, Precision::Exact, -0.0));
  EXPECT_FALSE(allows(1, Precision::Exact, 1.0000001));
}

TEST(Comparison, SlackAppliesOnlyWhereItIsGiven) {
  EXPECT_TRUE(allows(0.0, Precision::EitherZero, -0.0));
  EXPECT_FALSE(allows(0.0, Precision::EitherZero, 1e-30));
  EXPECT_TRUE(allows(1, Precision::Approximate, 1.0001));
  EXPECT_FALSE(allows(1, Precision::Approximate, 1.01));
  EXPECT_FALSE(allows(INFINITY, Precision::Approximate, 1));
  EXPECT_TRUE(allows(1, Precision::Exact, 1.01, /*tolerance=*/0.1));
}

TEST(Comparison, NamesTheFirstDifference) {
  Observation one = Observation::ofSigned(1), two = Observation::ofSigned(-2);
  EXPECT_EQ(findDifference({{one, one}}, {{one, two}}),
            "observation 2 is -2 instead of 1");
  EXPECT_EQ(findDifference({{one}}, {{one, two}}),
            "2 observations instead of 1");
}

TEST(Comparison, OnlyUnorderedCallsMayMove) {
  auto calls = [](bool unordered, std::vector<int> arguments) {
    Observations observations;
    for (int argument : arguments)
      observations.calls.push_back(
          {"f", {Observation::ofSigned(argument)}, unordered});
    return observations;
  };
  EXPECT_FALSE(findDifference(calls(true, {1, 2}), calls(false, {2, 1})));
  EXPECT_TRUE(findDifference(calls(false, {1, 2}), calls(false, {2, 1})));
  EXPECT_TRUE(findDifference(calls(true, {1, 2}), calls(true, {1, 1})));
  EXPECT_TRUE(findDifference(calls(true, {1}), calls(true, {1, 1})));
}
