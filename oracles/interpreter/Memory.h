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

  /// A new, uninitialised buffer with the layout of `type`, and row-major
  /// strides where that leaves them open. `sizes` has every dimension.
  FailureOr<Ref<MemRef>> allocate(Buffer::Kind kind, mlir::BaseMemRefType type,
                                  ArrayRef<int64_t> sizes);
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

  LogicalResult checkLive(const MemRef &view);

  /// Ends the life of a buffer of any kind, in the name of `op`.
  LogicalResult release(Buffer &buffer, Operation *op);
  /// The heap buffers that are live, oldest first.
  std::vector<Buffer *> getLiveHeapBuffers() const;
  /// A write of an element that another iteration of a forall wrote too.
  Operation *getUnorderedWrite() const { return unorderedWrite; }

private:
  LogicalResult loadObject(const MemRef &view, ArrayRef<int64_t> indices,
                           RuntimeValue &result);
  LogicalResult storeObject(const MemRef &view, ArrayRef<int64_t> indices,
                            const RuntimeValue &value);
  bool locate(const MemRef &view, ArrayRef<int64_t> indices, int64_t lane,
              AccessKind kind, uint64_t &byte);
  void reportBadAccess(const MemRef &view, ArrayRef<int64_t> indices,
                       AccessKind kind);
  LogicalResult checkRace(Buffer &buffer, uint64_t byte, unsigned numBytes,
                          AccessKind kind);
  LogicalResult reportRace(const Buffer &buffer, uint64_t byte, AccessKind kind,
                           const Fault::Note &other);
  Scalar read(const MemRef &view, uint64_t byte);
  Scalar readUnusual(const MemRef &view, uint64_t byte);
  void write(const MemRef &view, uint64_t byte, Scalar value);

  Machine &machine;
  std::unique_ptr<RaceDetector> races;
  Operation *unorderedWrite = nullptr;
  llvm::DenseMap<Buffer *, Ref<Buffer>> liveHeapBuffers;
  uint64_t nextAddress = 0x10000;
  uint64_t liveBytes = 0;
};

/// The words of diagnostics.
StringRef getVerb(AccessKind kind);
std::vector<Fault::Note> describe(const Buffer &buffer);
Fault::Note describeOtherAccess(Operation *op, AccessKind kind);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_MEMORY_H
