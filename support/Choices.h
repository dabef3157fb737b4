//===- Choices.h - The only source of randomness --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_CHOICES_H
#define ASSAY_SUPPORT_CHOICES_H

#include "support/ChoiceTree.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace assay {

/// A stream of decisions, read from bytes that come from a seed or a fuzzer.
/// Zero bytes mean the simplest decision, and exhausted bytes read as zeros, so
/// any byte string is a valid input.
///
/// C++ leaves the order of a call's arguments open. To give the same decisions
/// with every compiler, never draw twice within one argument list.
class Choices {
public:
  static Choices fromSeed(uint64_t seed);
  static Choices fromBytes(ArrayRef<uint8_t> bytes);
  /// Where the tree runs out, bytes come from `fillerSeed` if there is one.
  static Choices fromTree(ChoiceTree tree, std::optional<uint64_t> fillerSeed);

  /// While it lives, choices belong to one statement or one pass, which a
  /// mutator may move or redraw as a whole.
  class Group {
  public:
    explicit Group(Choices &choices);
    ~Group();
    Group(const Group &) = delete;
    Group &operator=(const Group &) = delete;

  private:
    Choices &choices;
  };

  /// A number in [0, bound).
  uint64_t below(uint64_t bound);
  /// A number in [low, high]; the simplest is `low`.
  int64_t between(int64_t low, int64_t high);
  uint64_t anyBits();
  /// True `share` times in a hundred; the simplest is false.
  bool percent(unsigned share);
  /// An index drawn in proportion to `weights`, of which one must be positive.
  size_t weighted(ArrayRef<unsigned> weights);

  template <typename Range>
  auto pick(const Range &items) {
    return *std::next(std::begin(items), below(llvm::range_size(items)));
  }
  template <typename T>
  T pick(std::initializer_list<T> items) {
    return items.begin()[below(items.size())];
  }

  /// The bytes read so far, from which fromBytes repeats the same decisions.
  std::vector<uint8_t> getConsumedBytes() const {
    return levels.front().consumed.encode();
  }

private:
  Choices() = default;
  uint64_t read(unsigned numBytes);

  struct Level {
    ChoiceTree input, consumed;
    size_t position = 0;
  };

  /// The root, and the groups that are open.
  std::vector<Level> levels;
  /// An input without groups serves all of them from its root.
  bool isFlat = false;
  /// Present if bytes are made on demand.
  std::optional<uint64_t> generatorState;
};

/// Mixes two numbers into a seed, alike on every machine.
uint64_t mixSeeds(uint64_t first, uint64_t second);

} // namespace assay

#endif // ASSAY_SUPPORT_CHOICES_H
