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
  EXPECT_FALSE(allows(1e-4, Precision::Exact, 0, /*tolerance=*/0.1));
  EXPECT_FALSE(allows(INFINITY, Precision::Exact, 1, /*tolerance=*/0.1));
  EXPECT_TRUE(allows(1, Precision::Exact, 1.01, /*tolerance=*/0.1));
}

TEST(Comparison, ABoundIsTheOnlySlackOfAnApproximateValue) {
  Observation tiny = Observation::ofFloat(1e-4, 24, Precision::Approximate);
  tiny.radius = 1e-10;
  EXPECT_FALSE(
      findDifference({{tiny}}, {{Observation::ofFloat(1.0000001e-4, 24)}}));
  EXPECT_EQ(findDifference({{tiny}}, {{Observation::ofFloat(0, 24)}}),
            "observation 1 is 0 instead of 1e-04 +/- 1.0e-10");
}

TEST(Comparison, CountsWhatDiffersAndMayBeRight) {
  Observation one = Observation::ofSigned(1), two = Observation::ofSigned(2);
  Observation open = one, undefined = one;
  open.precision = Precision::Unspecified;
  undefined.precision = Precision::Undefined;
  EXPECT_TRUE(compareRuns({{open, undefined}}, {{one, two}}).isMatch());
  EXPECT_EQ(compareRuns({{open, one}}, {{two, one}}).numUncompared, 1U);
  EXPECT_TRUE(compareRuns({{open, one}}, {{two, two}}).difference);
  EXPECT_TRUE(compareRuns({{one}}, {{undefined}}).difference);
  EXPECT_EQ(countValues({{open, undefined}}), 1U);
}

TEST(Comparison, AnOpenBranchExcusesOnlyWhatFollowsIt) {
  Observation one = Observation::ofSigned(1), two = Observation::ofSigned(2);
  Observations expected = {{one, one, one}, {}, {{1, 0}}};
  EXPECT_TRUE(compareRuns(expected, {{one, one, one}}).isMatch());
  EXPECT_EQ(compareRuns(expected, {{one, two}}).numUncompared, 2U);
  EXPECT_TRUE(compareRuns(expected, {{two, one, one}}).difference);
}

TEST(Comparison, NamesTheFirstDifference) {
  Observation one = Observation::ofSigned(1), two = Observation::ofSigned(-2);
  EXPECT_EQ(findDifference({{one, one}}, {{one, two}}),
            "observation 2 is -2 instead of 1");
  EXPECT_EQ(findDifference({{one}}, {{one, two}}),
            "2 observations instead of 1");
}

TEST(Comparison, LocatesAndCountsTheWrongElements) {
  Observation one = Observation::ofSigned(1), two = Observation::ofSigned(2);
  Observation size{Observation::Kind::Extent, 2};
  EXPECT_EQ(findDifference({{size, size, one, one, one, one, one}},
                           {{size, size, one, one, two, two, two}}),
            "observation 5 is 2 instead of 1, at [1, 0]; 2 of 4 elements are "
            "wrong");
  EXPECT_EQ(findDifference({{size, one, one, one}}, {{size, one, one, two}}),
            "observation 4 is 2 instead of 1");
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
