//===- ChoicesTest.cpp ----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/Choices.h"

#include "gtest/gtest.h"

using namespace assay;

TEST(Choices, ExhaustedBytesGiveTheSimplestDecisions) {
  Choices choices = Choices::fromBytes({});
  EXPECT_EQ(choices.below(10), 0u);
  EXPECT_EQ(choices.between(-3, 9), -3);
  EXPECT_FALSE(choices.percent(99));
  EXPECT_EQ(choices.weighted({0, 1, 50}), 1u);
}

TEST(Choices, ConsumedBytesRepeatTheDecisions) {
  Choices seeded = Choices::fromSeed(7);
  std::vector<uint64_t> drawn;
  for (uint64_t bound = 1; bound < uint64_t(1) << 62; bound *= 3)
    drawn.push_back(seeded.below(bound));

  Choices replayed = Choices::fromBytes(seeded.getConsumedBytes());
  uint64_t bound = 1;
  for (uint64_t value : drawn) {
    EXPECT_LT(value, bound);
    EXPECT_EQ(replayed.below(bound), value);
    bound *= 3;
  }
}

TEST(Choices, PercentKeepsItsShare) {
  Choices choices = Choices::fromSeed(1);
  int hits = 0;
  for (int i = 0; i < 10000; ++i) {
    hits += choices.percent(30);
    ASSERT_FALSE(choices.percent(0));
    ASSERT_TRUE(choices.percent(100));
  }
  EXPECT_NEAR(hits, 3000, 200);
}

/// Draws `firstCount` numbers in one group, and returns the draw of the next.
static uint64_t drawAfterGroup(Choices &choices, unsigned firstCount) {
  {
    Choices::Group group(choices);
    for (unsigned i = 0; i < firstCount; ++i)
      choices.anyBits();
  }
  Choices::Group group(choices);
  return choices.anyBits();
}

TEST(Choices, AGroupDoesNotShiftTheNext) {
  Choices seeded = Choices::fromSeed(3);
  uint64_t drawn = drawAfterGroup(seeded, 200);
  for (unsigned firstCount : {0, 200, 300}) {
    Choices replayed = Choices::fromBytes(seeded.getConsumedBytes());
    EXPECT_EQ(drawAfterGroup(replayed, firstCount), drawn);
  }
}

TEST(Choices, BytesWithoutGroupsServeEveryGroup) {
  Choices choices = Choices::fromBytes({1, 0, 0, 0, 0, 0, 0, 0, 2});
  EXPECT_EQ(drawAfterGroup(choices, 1), 2u);
}
