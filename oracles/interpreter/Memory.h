//===- Memory.h - Checked access to buffers -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every function here checks lifetime, bounds, write protection and races. It
// fails once it has reported a fault at the op that is running.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_MEMORY_H
#define ASSAY_ORACLES_INTERPRETER_MEMORY_H

#include "oracles/interpreter/values/Buffer.h"
#include "oracles/outcome/Outcome.h"

namespace assay::interp {

class Machine;
class RaceDetector;

enum class AccessKind : uint8_t { Read, Write, Atomic };

class Memory {
public:
  explicit Memory(Machine &machine);
  ~Memory();

  /// A new, uninitialised buffer with the layout of `type`, whose `symbols` may
  /// be given. Strides that this leaves open are row-major. `sizes` has every
  /// dimension. It is aligned to its elements, or to `alignment`, and to no
  /// more, so that no access is right by luck.
  FailureOr<Ref<MemRef>> allocate(Buffer::Kind kind, mlir::BaseMemRefType type,
                                  ArrayRef<int64_t> sizes,
                                  uint64_t alignment = 1,
                                  ArrayRef<int64_t> symbols = {});
  FailureOr<Ref<Buffer>> allocateBytes(Buffer::Kind kind, uint64_t numBytes,
                                       uint64_t alignment);

  /// Frees the buffer of `view`, which must point at the start of a heap one.
  LogicalResult free(const MemRef &view);

  /// Accesses one scalar: an element, or a lane of an element that is a vector.
  LogicalResult load(const MemRef &view, ArrayRef<int64_t> indices,
                     Scalar &result, int64_t lane = 0);
  LogicalResult store(const MemRef &view, ArrayRef<int64_t> indices,
                      Scalar value, int64_t lane = 0);
  /// Replaces an element in one step that does not race with others like it.
  LogicalResult update(const MemRef &view, ArrayRef<int64_t> indices,
                       function_ref<LogicalResult(Scalar &)> change);

  /// Accesses one element of any type: a scalar, a vector or a memref.
  LogicalResult loadElement(const MemRef &view, ArrayRef<int64_t> indices,
                            RuntimeValue &result) {
    return view.element.isScalar() ? load(view, indices, result.scalar)
                                   : loadObject(view, indices, result);
  }
  LogicalResult storeElement(const MemRef &view, ArrayRef<int64_t> indices,
                             const RuntimeValue &value) {
    return view.element.isScalar() ? store(view, indices, value.scalar)
                                   : storeObject(view, indices, value);
  }

  /// Accesses all of a view. The shape of elements that are vectors follows the
  /// view's own in the dense value.
  FailureOr<Ref<Dense>> loadAll(const MemRef &view);
  LogicalResult storeAll(const MemRef &view, const Dense &value);
  /// Like storeAll, for a new global: as if before any task began.
  LogicalResult initialize(const MemRef &view, const Dense &value);
  /// The shapes must agree. To copy a view onto itself accesses nothing.
  LogicalResult copy(const MemRef &source, const MemRef &target);

  /// The address of a buffer, for the program to compute with.
  uint64_t expose(Buffer &buffer);
  /// The buffer, live or not, from whose address `address` was derived, if any.
  Buffer *findBuffer(uint64_t address) const;
  FailureOr<RuntimeValue> getFunctionAddress(Operation *function);

  /// These are like those above, through pointers.
  LogicalResult load(Scalar pointer, const ElementType &type, Scalar &result,
                     AccessKind kind = AccessKind::Read);
  LogicalResult store(Scalar pointer, const ElementType &type, Scalar value,
                      AccessKind kind = AccessKind::Write);
  LogicalResult copy(Scalar source, Scalar target, uint64_t numBytes,
                     bool mayOverlap);
  LogicalResult fill(Scalar target, Scalar byte, uint64_t numBytes);
  LogicalResult free(Scalar pointer);
  LogicalResult checkAlignment(Scalar pointer, uint64_t alignment);

  /// Makes the accesses so far count as made before any task began.
  void forgetAccesses(Buffer &buffer);
  bool isAligned(const Buffer &buffer, uint64_t byte, uint64_t alignment);
  /// Faults unless an element has the alignment that the op promises, if any.
  LogicalResult checkAlignment(const MemRef &view, ArrayRef<int64_t> indices,
                               std::optional<uint64_t> alignment);
  /// The bytes that the elements of a view take.
  FailureOr<ByteSet> getBytes(const MemRef &view);

  LogicalResult checkLive(const MemRef &view) {
    return checkLive(*view.buffer);
  }
  LogicalResult checkLive(const Buffer &buffer);

  /// Ends the life of a buffer of any kind, in the name of `op`.
  LogicalResult release(Buffer &buffer, Operation *op);
  /// The heap buffers that are live, oldest first.
  std::vector<Buffer *> getLiveHeapBuffers() const;
  /// A write of an element that another iteration of a forall wrote too.
  Operation *getUnorderedWrite() const { return unorderedWrite; }

  LogicalResult reportStackOverflow();

private:
  LogicalResult loadObject(const MemRef &view, ArrayRef<int64_t> indices,
                           RuntimeValue &result);
  LogicalResult storeObject(const MemRef &view, ArrayRef<int64_t> indices,
                            const RuntimeValue &value);
  bool locate(const MemRef &view, ArrayRef<int64_t> indices, int64_t lane,
              AccessKind kind, uint64_t &byte);
  Buffer *locate(Scalar pointer, uint64_t numBytes, AccessKind kind,
                 uint64_t &byte);
  LogicalResult reportMisalignment(const Buffer &buffer, int64_t byte,
                                   uint64_t alignment);
  void reportBadAccess(const MemRef &view, ArrayRef<int64_t> indices,
                       AccessKind kind);
  void reportBadAccess(const Buffer &buffer, const Twine &access,
                       AccessKind kind);
  bool admit(Buffer &buffer, uint64_t byte, unsigned numBytes, AccessKind kind);
  LogicalResult checkClaims(Buffer &buffer, uint64_t byte, unsigned numBytes,
                            AccessKind kind);
  uint64_t chooseAddress(const Buffer &buffer) const;
  LogicalResult checkStack(const Buffer &newest);
  LogicalResult checkRace(Buffer &buffer, uint64_t byte, unsigned numBytes,
                          AccessKind kind);
  LogicalResult reportRace(const Buffer &buffer, uint64_t byte, AccessKind kind,
                           const Fault::Note &other);
  Scalar read(const Buffer &buffer, uint64_t byte, const ElementType &element);
  Scalar readUnusual(const Buffer &buffer, uint64_t byte,
                     const ElementType &element);
  void write(Buffer &buffer, uint64_t byte, const ElementType &element,
             Scalar value);
  static void moveBytes(const Buffer &from, uint64_t fromByte, Buffer &to,
                        uint64_t toByte, uint64_t count);

  Machine &machine;
  std::unique_ptr<RaceDetector> races;
  Operation *unorderedWrite = nullptr;
  llvm::DenseMap<Buffer *, Ref<Buffer>> liveHeapBuffers;
  /// By the number of their range of addresses.
  llvm::DenseMap<uint64_t, Ref<Buffer>> exposedBuffers;
  llvm::DenseMap<Operation *, uint64_t> functionAddresses;
  uint64_t numBuffers = 0;
  uint64_t stackBytes = 0;
  uint64_t liveBytes = 0;
};

/// Gives `view`, which has its sizes, the offset and the strides of `type`.
/// Returns whether the layout map has any.
FailureOr<bool> applyLayout(Machine &m, mlir::BaseMemRefType type,
                            ArrayRef<int64_t> symbols, MemRef &view);

/// The words of diagnostics.
StringRef getVerb(AccessKind kind);
std::vector<Fault::Note> describe(const Buffer &buffer);
Fault::Note describeOtherAccess(Operation *op, AccessKind kind);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_MEMORY_H
