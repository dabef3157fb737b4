//===- Heap.h - The checking allocator ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Blocks are cut from one arena and no address is used twice in a run, so an
// address always tells which block it belongs to and whether that was freed.
// Small blocks lie between red zones. Large ones end at a guard page, and are
// unmapped when they are freed.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_NATIVE_HEAP_H
#define ASSAY_ORACLES_NATIVE_HEAP_H

#include "oracles/outcome/Outcome.h"

namespace assay::native {

/// Faults end the sandbox's run.
class Heap {
public:
  Heap();

  /// Forgets every block.
  void reset();

  void *allocate(uint64_t size, uint64_t alignment);
  void deallocate(void *address);
  /// Excuses the block around `address`, if there is one, from being freed.
  void excuse(const void *address);

  bool contains(const void *address) const {
    return uintptr_t(address) - uintptr_t(arena) < arenaBytes;
  }
  /// Faults unless these bytes of the arena lie within one live block.
  void check(const void *address, uint64_t size, bool isWrite) const;

  std::optional<Fault> findLeak() const;

private:
  struct Block {
    uint32_t begin;
    uint32_t size;
    bool isLive;
    bool isExcused;
  };

  static constexpr uint64_t arenaBytes = uint64_t(2) << 30;

  /// The block whose bytes or red zones hold the address, or null.
  Block *findBlock(const void *address) const;

  char *arena;
  /// The number of the block that owns each granule of the arena.
  uint32_t *owners;
  /// Never moves, so that threads can check accesses without a lock.
  Block *blocks;
  uint32_t numBlocks = 0;
  uint64_t usedBytes = 0;
  uint64_t residentBytes = 0;
  bool hasProtectedPages = false;
};

} // namespace assay::native

#endif // ASSAY_ORACLES_NATIVE_HEAP_H
