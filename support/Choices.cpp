//===- Choices.cpp --------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/Choices.h"

#include <numeric>

using namespace assay;

/// One round of SplitMix64.
static uint64_t nextRandom(uint64_t &state) {
  uint64_t bits = state += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

uint64_t assay::mixSeeds(uint64_t first, uint64_t second) {
  uint64_t state = nextRandom(first) ^ second;
  return nextRandom(state);
}

Choices Choices::fromSeed(uint64_t seed) {
  Choices choices;
  choices.generatorState = nextRandom(seed);
  return choices;
}

Choices Choices::fromBytes(ArrayRef<uint8_t> bytes) {
  Choices choices;
  choices.bytes = bytes.vec();
  return choices;
}

uint64_t Choices::read(unsigned numBytes) {
  uint64_t value = 0;
  for (unsigned i = 0; i < numBytes; ++i) {
    if (position == bytes.size()) {
      if (!generatorState)
        break;
      bytes.push_back(nextRandom(*generatorState));
    }
    value |= uint64_t(bytes[position++]) << (8 * i);
  }
  return value;
}

uint64_t Choices::below(uint64_t bound) {
  if (bound <= 1)
    return 0;
  // Four spare bits keep the bias of the modulo under one part in sixteen.
  unsigned numBytes = llvm::divideCeil(llvm::Log2_64_Ceil(bound) + 4, 8);
  return read(std::min(numBytes, 8u)) % bound;
}

int64_t Choices::between(int64_t low, int64_t high) {
  uint64_t count = uint64_t(high) - uint64_t(low) + 1;
  return uint64_t(low) + (count ? below(count) : anyBits());
}

uint64_t Choices::anyBits() { return read(8); }

bool Choices::percent(unsigned share) { return below(100) + share >= 100; }

size_t Choices::weighted(ArrayRef<unsigned> weights) {
  uint64_t point =
      below(std::accumulate(weights.begin(), weights.end(), uint64_t(0)));
  for (auto [index, weight] : llvm::enumerate(weights)) {
    if (point < weight)
      return index;
    point -= weight;
  }
  llvm::report_fatal_error("a weighted choice needs a positive weight");
}
