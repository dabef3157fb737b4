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

Choices Choices::fromSeed(uint64_t seed) { return fromTree({}, seed); }

Choices Choices::fromBytes(ArrayRef<uint8_t> bytes) {
  return fromTree(ChoiceTree::decode(bytes), std::nullopt);
}

Choices Choices::fromTree(ChoiceTree tree, std::optional<uint64_t> fillerSeed) {
  Choices choices;
  choices.isFlat = tree.children.empty();
  choices.levels.push_back({std::move(tree)});
  if (fillerSeed)
    choices.generatorState = nextRandom(*fillerSeed);
  return choices;
}

Choices::Group::Group(Choices &choices) : choices(choices) {
  Level &parent = choices.levels.back();
  Level level;
  if (size_t next = parent.consumed.children.size();
      next < parent.input.children.size())
    level.input = std::move(parent.input.children[next]);
  choices.levels.push_back(std::move(level));
}

Choices::Group::~Group() {
  ChoiceTree consumed = std::move(choices.levels.back().consumed);
  choices.levels.pop_back();
  choices.levels.back().consumed.children.push_back(std::move(consumed));
}

uint64_t Choices::read(unsigned numBytes) {
  Level &source = isFlat ? levels.front() : levels.back();
  uint64_t value = 0;
  for (unsigned i = 0; i < numBytes; ++i) {
    uint8_t byte = 0;
    if (source.position < source.input.bytes.size())
      byte = source.input.bytes[source.position++];
    else if (generatorState)
      byte = nextRandom(*generatorState);
    levels.back().consumed.bytes.push_back(byte);
    value |= uint64_t(byte) << (8 * i);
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
