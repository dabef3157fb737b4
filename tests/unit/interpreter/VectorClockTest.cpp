//===- VectorClockTest.cpp ------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/values/VectorClock.h"

#include "support/Choices.h"

#include "gtest/gtest.h"

#include <array>

using namespace assay;
using interp::VectorClock;

TEST(VectorClockTest, AgreesWithPlainArrays) {
  constexpr uint32_t numStrands = 1500;
  std::array<VectorClock, 4> clocks;
  std::array<std::array<uint32_t, numStrands>, 4> models = {};
  Choices choices = Choices::fromSeed(1);
  for (unsigned round = 0; round < 400; ++round) {
    unsigned to = choices.below(4), from = choices.below(4);
    switch (choices.below(4)) {
    case 0:
      clocks[to] = clocks[from];
      models[to] = models[from];
      break;
    case 1:
      clocks[to].join(clocks[from]);
      for (uint32_t strand = 0; strand < numStrands; ++strand)
        models[to][strand] = std::max(models[to][strand], models[from][strand]);
      break;
    default:
      // Runs of ended strands make whole subtrees collapse.
      uint32_t time = choices.percent(30) ? VectorClock::endOfStrand : round;
      uint32_t first = choices.below(std::min(numStrands - 200, 8 * round + 1));
      uint32_t end = first + choices.below(std::min(200U, round + 1));
      for (uint32_t strand = first; strand < end; ++strand) {
        clocks[to].raise(strand, time);
        models[to][strand] = std::max(models[to][strand], time);
      }
    }
    for (auto [clock, model] : llvm::zip(clocks, models))
      for (uint32_t strand = 0; strand < numStrands; ++strand)
        ASSERT_EQ(clock.get(strand), model[strand]) << round;
  }
}
