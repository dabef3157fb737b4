//===- Buffer.h - Allocations and the views of them -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_VALUES_BUFFER_H
#define ASSAY_ORACLES_INTERPRETER_VALUES_BUFFER_H

#include "oracles/interpreter/values/RuntimeValue.h"

namespace assay::interp {

struct AccessHistory;

/// One allocation. It outlives its free, so that a late use can be explained.
struct Buffer : Object {
  enum class Kind : uint8_t {
    /// Must be freed once.
    Heap,
    /// Ends with the enclosing automatic allocation scope.
    Stack,
    Global,
    /// Stands for a tensor's storage: it cannot leak, and must not be freed.
    Tensor,
  };

  Buffer();
  ~Buffer() override;

  bool isLive() const { return freedBy == nullptr; }

  Kind kind = Kind::Heap;
  uint64_t numBytes = 0;
  /// What `extract_aligned_pointer_as_index` sees. No address is used twice.
  uint64_t address = 0;
  Operation *allocatedBy = nullptr;
  /// The dealloc, or the op whose scope ended.
  Operation *freedBy = nullptr;
  /// While this is set, a write is a `write-to-constant` that points at it.
  Operation *protectedBy = nullptr;
  /// These tell whether, and by what, a buffer was changed since some moment.
  uint64_t numWrites = 0;
  Operation *lastWrittenBy = nullptr;

private:
  friend class Memory;

  /// `numBytes` of data, then as many that give each one's Definedness and
  /// Precision.
  uint8_t *storage = nullptr;
  /// Elements that are objects, such as memrefs, by byte offset.
  llvm::DenseMap<uint64_t, RuntimeValue> objects;
  /// The offset in the layout that it was allocated with.
  int64_t firstOffset = 0;
  /// Made by the first access that could race, with a cell for each 2^cellShift
  /// bytes.
  std::unique_ptr<AccessHistory> history;
  unsigned cellShift = 0;
  /// A write whose order against another is open, so that a read would race.
  Operation *unorderedWrite = nullptr;
  Reservation reservation;
};

/// The element type of a memref.
struct ElementType {
  static ElementType of(mlir::Type type);

  bool isScalar() const { return scalar.type == type && scalar.width != 0; }

  mlir::Type type;
  /// The type itself, or that of its lanes if it is a vector.
  ScalarType scalar;
  /// The scalars in one element, which lie side by side without padding.
  int64_t numLanes = 1;
  /// Of one lane.
  unsigned scalarBytes = 0;
};

/// A memref, ranked or not. It never changes once it is a value: to derive
/// another, copy it.
struct MemRef : Object {
  int64_t getRank() const { return sizes.size(); }
  int64_t getElementBytes() const {
    return countElements({element.numLanes, element.scalarBytes});
  }

  Ref<Buffer> buffer;
  ElementType element;
  /// Where the aligned pointer is in the buffer. Only `memref.view` moves it.
  int64_t baseByte = 0;
  /// In elements, like the strides.
  int64_t offset = 0;
  Indices sizes;
  Indices strides;
  /// The op that made this view reach beyond its source. Such ops may be
  /// speculated, so the fault waits for an access.
  Operation *overreachedBy = nullptr;
};

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_VALUES_BUFFER_H
