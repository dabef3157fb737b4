//===- Fingerprint.cpp ----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/Fingerprint.h"

using namespace assay;

namespace {
class Hasher {
public:
  void add(Operation *op) {
    mix(op->getName().getAsOpaquePointer());
    mix(op->getRawDictionaryAttrs().getAsOpaquePointer());
    mix(size_t(op->hashProperties()));
    mix(op->getNumOperands());
    for (mlir::Value operand : op->getOperands())
      mixNumberOf(operand.getAsOpaquePointer());
    for (mlir::Value result : op->getResults())
      define(result);
    for (mlir::Block *successor : op->getSuccessors())
      mixNumberOf(successor);
    for (mlir::Region &region : op->getRegions()) {
      for (mlir::Block &block : region)
        add(block);
      mix(endOfRegion);
    }
  }

  uint64_t hash = 0;

private:
  static constexpr uint64_t endOfRegion = ~uint64_t(0);

  void add(mlir::Block &block) {
    mixNumberOf(&block);
    for (mlir::Value argument : block.getArguments())
      define(argument);
    for (Operation &op : block)
      add(&op);
  }

  void define(mlir::Value value) {
    mixNumberOf(value.getAsOpaquePointer());
    mix(value.getType().getAsOpaquePointer());
  }

  /// Values and blocks are numbered in the order of their first mention.
  void mixNumberOf(const void *entity) {
    mix(numbers.try_emplace(entity, numbers.size()).first->second);
  }

  void mix(const void *uniqued) { mix(reinterpret_cast<uintptr_t>(uniqued)); }
  void mix(uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15 + 1;
    hash ^= hash >> 29;
  }

  llvm::DenseMap<const void *, unsigned> numbers{512};
};
} // namespace

uint64_t assay::getFingerprint(Operation *root) {
  Hasher hasher;
  hasher.add(root);
  return hasher.hash;
}
