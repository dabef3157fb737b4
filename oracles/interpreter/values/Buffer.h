//===- Buffer.h - Allocations and the views of them -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_VALUES_BUFFER_H
#define ASSAY_ORACLES_INTERPRETER_VALUES_BUFFER_H

#include "oracles/interpreter/values/RuntimeValue.h"
#include "oracles/outcome/FindingKind.h"

#include <map>

namespace assay::interp {

struct AccessHistory;

/// A set of the bytes of a buffer.
class ByteSet {
public:
  void insert(uint64_t first, uint64_t count);
  bool intersects(uint64_t first, uint64_t count) const;
  bool intersects(const ByteSet &other) const;

private:
  /// The end of each run of bytes, by its start. No two runs touch.
  std::map<uint64_t, uint64_t> runs;
};

/// An op's demand that some bytes be left alone for a while.
struct Claim {
  /// Shared by all the claims that end together.
  struct Term : Object {
    bool hasEnded = false;
  };

  Operation *op;
  Ref<Term> term;
  ByteSet bytes;
  bool forbidsReads;
  /// What it is to break the claim, and the words after "writes [0] of".
  FindingKind kind;
  const char *subject;
};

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
  /// Buffers are numbered as they are made.
  uint64_t number = 0;
  /// No address is used twice.
  uint64_t address = 0;
  /// The alignment that the allocation promises.
  uint64_t alignment = 1;
  /// Whether its layout map has no strides. Its elements lie in row-major order
  /// all the same, which serves for as long as no op asks where they are.
  bool hidesLayout = false;
  /// Whether LLVM would lay its elements out otherwise; see ElementType.
  bool hasOwnElements = false;
  Operation *allocatedBy = nullptr;
  /// The dealloc, or the op whose scope ended.
  Operation *freedBy = nullptr;
  /// While this is set, a write is a `write-to-constant` that points at it.
  Operation *protectedBy = nullptr;
  /// To free the buffer ends these.
  std::vector<Claim> claims;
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
  /// The floats that have an error bound, with their types, by byte offset.
  llvm::DenseMap<uint64_t, std::pair<Scalar, mlir::Type>> boundedFloats;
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
  /// LLVM packs narrow lanes, pads the rows of a vector to a power of two, and
  /// stores a memref as its descriptor. We do none of that.
  bool isLaidOutAsInLLVM() const;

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

  /// Where an element lies in the buffer, if that fits 64 bits.
  std::optional<int64_t> findByte(ArrayRef<int64_t> indices) const {
    int64_t position = offset, term;
    bool overflows = false;
    for (size_t dim = 0; dim < indices.size(); ++dim) {
      overflows |= __builtin_mul_overflow(indices[dim], strides[dim], &term);
      overflows |= __builtin_add_overflow(position, term, &position);
    }
    overflows |= __builtin_mul_overflow(position, element.numLanes, &position);
    overflows |=
        __builtin_mul_overflow(position, element.scalarBytes, &position);
    overflows |= __builtin_add_overflow(position, baseByte, &position);
    return overflows ? std::nullopt : std::optional(position);
  }

  Ref<Buffer> buffer;
  ElementType element;
  /// Where the aligned pointer is in the buffer. Only `memref.view` moves it.
  int64_t baseByte = 0;
  /// In elements, like the strides.
  int64_t offset = 0;
  Indices sizes;
  Indices strides;
  /// The op that made a view which must not be accessed, such as one that
  /// reaches beyond its source. Such ops may be speculated, so the fault waits
  /// for an access.
  Operation *spoiledBy = nullptr;
};

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_VALUES_BUFFER_H
