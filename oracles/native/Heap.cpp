//===- Heap.cpp - The checking allocator ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/native/Heap.h"

#include "oracles/native/Program.h"
#include "oracles/native/Sandbox.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"

#include <sys/mman.h>

using namespace assay;
using namespace assay::native;

/// Also the least alignment, and the least size of a red zone.
static constexpr uint64_t granuleBytes = 64;
static constexpr uint64_t largeBlockBytes = uint64_t(64) << 10;
static constexpr uint64_t maxResidentBytes = uint64_t(1) << 30;
static constexpr int freedPattern = 0xDD;

static uint64_t getPageBytes() {
  return llvm::sys::Process::getPageSizeEstimate();
}

Heap::Heap() {
  constexpr uint64_t numGranules = arenaBytes / granuleBytes;
  arena = reserveMemory(arenaBytes, /*accessible=*/true);
  owners = reinterpret_cast<uint32_t *>(
      reserveMemory(numGranules * sizeof(uint32_t), /*accessible=*/true));
  blocks = reinterpret_cast<Block *>(
      reserveMemory(numGranules * sizeof(Block), /*accessible=*/true));
}

void Heap::reset() {
  constexpr uint64_t maxWarmBytes = uint64_t(4) << 20;
  if (hasProtectedPages)
    mprotect(arena, usedBytes, PROT_READ | PROT_WRITE);
  if (usedBytes > maxWarmBytes) {
    madvise(arena, usedBytes, MADV_DONTNEED);
    madvise(owners, usedBytes / granuleBytes * sizeof(uint32_t), MADV_DONTNEED);
    madvise(blocks, numBlocks * sizeof(Block), MADV_DONTNEED);
  }
  numBlocks = 0;
  usedBytes = residentBytes = 0;
  hasProtectedPages = false;
}

void *Heap::allocate(uint64_t size, uint64_t alignment) {
  if (int64_t(size) < 0)
    sandbox::fault(FindingKind::RuntimeCrash,
                   "the program allocated a buffer of negative size");
  if (size > maxResidentBytes || alignment > maxResidentBytes)
    sandbox::reachLimit("memory: one buffer of " + Twine(size) + " bytes");
  sandbox::Untimed untimed(size);
  alignment = std::max(llvm::PowerOf2Ceil(alignment), granuleBytes);

  uint64_t begin = llvm::alignTo(usedBytes + granuleBytes, alignment);
  uint64_t end = llvm::alignTo(begin + size, granuleBytes) + granuleBytes;
  bool isLarge = size >= largeBlockBytes;
  if (isLarge) {
    uint64_t unit = std::max(alignment, getPageBytes());
    uint64_t guard = llvm::alignTo(begin, unit) + llvm::alignTo(size, unit);
    begin = llvm::alignDown(guard - size, alignment);
    end = guard + getPageBytes();
  }
  residentBytes += isLarge ? size : end - usedBytes;
  if (end > arenaBytes || residentBytes > maxResidentBytes)
    sandbox::reachLimit("memory: the checking allocator is full");
  if (isLarge) {
    mprotect(arena + end - getPageBytes(), getPageBytes(), PROT_NONE);
    hasProtectedPages = true;
  }

  std::fill(owners + usedBytes / granuleBytes, owners + end / granuleBytes,
            numBlocks);
  blocks[numBlocks++] = {uint32_t(begin), uint32_t(size), true, false};
  usedBytes = end;
  return memset(arena + begin, freshPattern, size);
}

Heap::Block *Heap::findBlock(const void *address) const {
  uint64_t offset = uintptr_t(address) - uintptr_t(arena);
  return offset < usedBytes ? &blocks[owners[offset / granuleBytes]] : nullptr;
}

void Heap::deallocate(void *address) {
  if (!address)
    return;
  Block *block = findBlock(address);
  if (!block || address != arena + block->begin)
    sandbox::fault(FindingKind::InvalidFree,
                   block ? "free of a pointer into a heap buffer"
                         : "free of memory that is not on the heap");
  if (!block->isLive)
    sandbox::fault(FindingKind::DoubleFree,
                   llvm::formatv("second free of heap buffer #{0} ({1} bytes)",
                                 block - blocks, block->size));
  block->isLive = false;
  sandbox::Untimed untimed(block->size);
  if (block->size < largeBlockBytes) {
    memset(address, freedPattern, block->size);
    return;
  }
  uint64_t first = llvm::alignDown(block->begin, getPageBytes());
  uint64_t bytes = block->begin + block->size - first;
  madvise(arena + first, bytes, MADV_DONTNEED);
  mprotect(arena + first, bytes, PROT_NONE);
  residentBytes -= block->size;
}

void Heap::excuse(const void *address) {
  if (Block *block = findBlock(address))
    block->isExcused = true;
}

void Heap::check(const void *address, uint64_t size, bool isWrite) const {
  const char *access = isWrite ? "write" : "read";
  const Block *block = findBlock(address);
  if (!block)
    sandbox::fault(FindingKind::OutOfBounds,
                   Twine(access) + " far beyond any heap buffer");
  int64_t offset = static_cast<const char *>(address) - (arena + block->begin);
  bool isInside =
      offset >= 0 && size <= block->size && offset + size <= block->size;
  if (isInside && block->isLive)
    return;
  sandbox::RuntimeCall call;
  sandbox::fault(
      isInside ? FindingKind::UseAfterFree : FindingKind::OutOfBounds,
      llvm::formatv("{0} of {1} bytes at offset {2} of {3}heap buffer #{4} "
                    "({5} bytes)",
                    access, size, offset, block->isLive ? "" : "freed ",
                    block - blocks, block->size));
}

std::optional<Fault> Heap::findLeak() const {
  uint64_t count = 0, bytes = 0;
  for (const Block &block : ArrayRef(blocks, numBlocks)) {
    if (block.isLive && !block.isExcused) {
      ++count;
      bytes += block.size;
    }
  }
  if (count == 0)
    return std::nullopt;
  return Fault{FindingKind::Leak,
               llvm::formatv("{0} heap buffer{1} of {2} bytes never freed",
                             count, count == 1 ? "" : "s", bytes)};
}
