//===- VectorClock.h - What happens before a point ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_VALUES_VECTORCLOCK_H
#define ASSAY_ORACLES_INTERPRETER_VALUES_VECTORCLOCK_H

#include <cstdint>
#include <utility>

namespace assay::interp {

/// For each strand, the last of its times that happens before some point.
///
/// A run may have millions of strands, so a clock is a trie that shares nodes
/// with its copies. To copy one is free, a join skips the subtrees that are
/// shared, and a subtree whose strands have all ended is not stored.
class VectorClock {
public:
  /// The time of a strand that has ended.
  static constexpr uint32_t endOfStrand = UINT32_MAX;

  VectorClock() = default;
  VectorClock(const VectorClock &other);
  VectorClock &operator=(VectorClock other) {
    std::swap(root, other.root);
    std::swap(height, other.height);
    return *this;
  }
  ~VectorClock();

  /// 0 if nothing of the strand is known.
  uint32_t get(uint32_t strand) const;
  void raise(uint32_t strand, uint32_t time);
  void join(VectorClock other);
  bool isCopyOf(const VectorClock &other) const { return root == other.root; }

  struct Node;

private:
  void grow();

  Node *root = nullptr;
  /// The levels above the leaves.
  unsigned height = 0;
};

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_VALUES_VECTORCLOCK_H
