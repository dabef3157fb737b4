//===- MemoryAccess.cpp - Loads, stores and copies ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Memory.h"

#include "oracles/interpreter/Machine.h"
#include "oracles/interpreter/RaceDetector.h"
#include "oracles/interpreter/Scheduler.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

#include <cstring>

using namespace assay;
using namespace assay::interp;

// The state of a byte. Zero is uninitialised, so that fresh pages need no
// write.
static constexpr uint8_t uninitializedByte = 0;
static constexpr uint8_t poisonByte = 1;
/// Plus the Precision.
static constexpr uint8_t definedByte = 2;

//===----------------------------------------------------------------------===//
// Checks
//===----------------------------------------------------------------------===//

void Memory::reportBadAccess(const MemRef &view, ArrayRef<int64_t> indices,
                             AccessKind kind) {
  if (failed(checkLive(view)))
    return;
  const Buffer &buffer = *view.buffer;
  std::vector<Fault::Note> notes = describe(buffer);
  std::string access = (getVerb(kind) + " " + formatIndices(indices)).str();
  FindingKind finding = FindingKind::OutOfBounds;
  if (!isInBounds(indices, view.sizes)) {
    access += ", outside the shape " + formatIndices(view.sizes);
  } else if (view.overreachedBy) {
    access += " of a view that reaches beyond its source";
    notes.insert(notes.begin(),
                 {view.overreachedBy->getLoc(), "the view was made here"});
  } else if (kind != AccessKind::Write && buffer.unorderedWrite) {
    finding = FindingKind::DataRace;
    access += " of a buffer that two iterations have written in no order";
    notes.insert(notes.begin(),
                 describeOtherAccess(buffer.unorderedWrite, AccessKind::Write));
  } else if (kind != AccessKind::Read && buffer.protectedBy) {
    finding = FindingKind::WriteToConstant;
    access += " of a buffer that must not change";
    if (buffer.protectedBy == buffer.allocatedBy)
      notes.clear();
    notes.push_back(
        {buffer.protectedBy->getLoc(), "this op makes it constant"});
  } else {
    access += " of a view, outside the " + std::to_string(buffer.numBytes) +
              " bytes of its allocation";
  }
  (void)machine.fault(finding, access, notes);
}

LogicalResult Memory::reportRace(const Buffer &buffer, uint64_t byte,
                                 AccessKind kind, const Fault::Note &other) {
  std::vector<Fault::Note> notes = describe(buffer);
  notes.insert(notes.begin(), other);
  return machine.fault(FindingKind::DataRace,
                       getVerb(kind) + " the element at byte " + Twine(byte) +
                           ", and nothing orders that with another access",
                       notes);
}

/// Other parallel loops make a race undefined. A forall only leaves the order
/// of effects open, and that of two writes shows only to a later read.
static bool mayWriteInAnyOrder(Scheduler &scheduler,
                               const RaceDetector::Access &other) {
  return other.task == scheduler.getCurrent().number &&
         llvm::isa_and_present<mlir::scf::ForallOp>(
             scheduler.findFork(other.strand));
}

LogicalResult Memory::checkRace(Buffer &buffer, uint64_t byte,
                                unsigned numBytes, AccessKind kind) {
  Scheduler &scheduler = machine.getScheduler();
  if (!buffer.history) {
    bool isConstant = buffer.kind == Buffer::Kind::Global && buffer.protectedBy;
    if (isConstant || scheduler.isBeforeAllElse())
      return success();
    uint64_t numCells = buffer.numBytes >> buffer.cellShift;
    FailureOr<Reservation> reservation =
        machine.reserve(numCells * sizeof(AccessHistory::Cell));
    if (failed(reservation) || failed(machine.charge(numCells / 8)))
      return failure();
    buffer.history = std::make_unique<AccessHistory>();
    buffer.history->cells.resize(numCells);
    buffer.history->reservation = std::move(*reservation);
  }

  uint64_t last = (byte + numBytes - 1) >> buffer.cellShift;
  for (uint64_t cell = byte >> buffer.cellShift; cell <= last; ++cell) {
    const RaceDetector::Access *other =
        races->record(buffer.history->cells[cell], scheduler.getCurrent(),
                      machine.getOp(), kind);
    if (LLVM_LIKELY(!other))
      continue;
    if (kind != AccessKind::Write || other->kind != AccessKind::Write ||
        !mayWriteInAnyOrder(scheduler, *other))
      return reportRace(buffer, byte, kind,
                        describeOtherAccess(other->op, other->kind));
    buffer.unorderedWrite = unorderedWrite = machine.getOp();
  }
  return success();
}

LLVM_ATTRIBUTE_ALWAYS_INLINE bool Memory::locate(const MemRef &view,
                                                 ArrayRef<int64_t> indices,
                                                 int64_t lane, AccessKind kind,
                                                 uint64_t &byte) {
  Buffer &buffer = *view.buffer;
  auto refuse = [&] {
    reportBadAccess(view, indices, kind);
    return false;
  };
  if (LLVM_UNLIKELY(buffer.freedBy || view.overreachedBy ||
                    (kind != AccessKind::Read && buffer.protectedBy) ||
                    (kind != AccessKind::Write && buffer.unorderedWrite)))
    return refuse();
  uint64_t position = view.offset;
  for (size_t dim = 0; dim < indices.size(); ++dim) {
    if (LLVM_UNLIKELY(uint64_t(indices[dim]) >= uint64_t(view.sizes[dim])))
      return refuse();
    position += uint64_t(indices[dim]) * view.strides[dim];
  }
  unsigned numBytes = view.element.scalarBytes;
  byte = view.baseByte + (position * view.element.numLanes + lane) * numBytes;
  if (LLVM_UNLIKELY(byte >= buffer.numBytes ||
                    byte + numBytes > buffer.numBytes))
    return refuse();
  if (kind != AccessKind::Read) {
    ++buffer.numWrites;
    buffer.lastWrittenBy = machine.getOp();
  }
  return machine.getScheduler().isAlone() ||
         succeeded(checkRace(buffer, byte, numBytes, kind));
}

//===----------------------------------------------------------------------===//
// Scalars
//===----------------------------------------------------------------------===//

Scalar Memory::readUnusual(const MemRef &view, uint64_t byte) {
  const Buffer &buffer = *view.buffer;
  unsigned width = view.element.scalar.width;
  const uint8_t *data = buffer.storage + byte;
  ArrayRef states(data + buffer.numBytes, view.element.scalarBytes);
  if (llvm::is_contained(states, poisonByte))
    return machine.makeUndefined(Definedness::Poison, buffer.allocatedBy);
  if (llvm::is_contained(states, uninitializedByte))
    return machine.makeUndefined(Definedness::Uninitialized,
                                 buffer.allocatedBy);
  if (width == 0)
    return {};

  APInt bits(states.size() * 8, 0);
  llvm::LoadIntFromMemory(bits, data, states.size());
  Scalar value = machine.makeScalar(bits.trunc(width));
  value.precision = Precision(*llvm::max_element(states) - definedByte);
  return value;
}

/// The state of each byte of a `Word`, if all are `state`.
template <typename Word>
static Word repeat(uint8_t state) {
  return Word(state * 0x0101010101010101ULL);
}

template <typename Word>
static bool readPlain(const uint8_t *data, uint64_t toStates, uint64_t &bits) {
  Word word, states;
  std::memcpy(&word, data, sizeof(Word));
  std::memcpy(&states, data + toStates, sizeof(Word));
  bits = word;
  return states == repeat<Word>(definedByte);
}

LLVM_ATTRIBUTE_ALWAYS_INLINE Scalar Memory::read(const MemRef &view,
                                                 uint64_t byte) {
  const uint8_t *data = view.buffer->storage + byte;
  uint64_t toStates = view.buffer->numBytes, bits = 0;
  unsigned size = view.element.scalarBytes;
  bool isPlain =
      LLVM_LIKELY(size == 4) ? readPlain<uint32_t>(data, toStates, bits)
      : size == 8            ? readPlain<uint64_t>(data, toStates, bits)
      : size == 2 ? readPlain<uint16_t>(data, toStates, bits)
                  : size == 1 && readPlain<uint8_t>(data, toStates, bits);
  if (LLVM_LIKELY(isPlain))
    return {bits & ~uint64_t(0) >> (64 - view.element.scalar.width) % 64};
  return readUnusual(view, byte);
}

template <typename Word>
static void writeWord(uint8_t *data, uint64_t toStates, Word word,
                      uint8_t state) {
  Word states = repeat<Word>(state);
  std::memcpy(data, &word, sizeof(Word));
  std::memcpy(data + toStates, &states, sizeof(Word));
}

LLVM_ATTRIBUTE_NOINLINE static void writeWide(uint8_t *data, unsigned size,
                                              Scalar value, unsigned width) {
  llvm::StoreIntToMemory(value.toAPInt(width).zext(size * 8), data, size);
}

LLVM_ATTRIBUTE_ALWAYS_INLINE void Memory::write(const MemRef &view,
                                                uint64_t byte, Scalar value) {
  uint8_t *data = view.buffer->storage + byte;
  uint64_t toStates = view.buffer->numBytes;
  uint8_t state = value.isDefined() ? definedByte + uint8_t(value.precision)
                  : value.state == Definedness::Poison ? poisonByte
                                                       : uninitializedByte;
  switch (unsigned size = view.element.scalarBytes) {
  case 1:
    return writeWord<uint8_t>(data, toStates, value.bits, state);
  case 2:
    return writeWord<uint16_t>(data, toStates, value.bits, state);
  case 4:
    return writeWord<uint32_t>(data, toStates, value.bits, state);
  case 8:
    return writeWord<uint64_t>(data, toStates, value.bits, state);
  default:
    writeWide(data, size, value, view.element.scalar.width);
    std::memset(data + toStates, state, size);
  }
}

LogicalResult Memory::load(const MemRef &view, ArrayRef<int64_t> indices,
                           Scalar &result, int64_t lane) {
  uint64_t byte;
  if (!locate(view, indices, lane, AccessKind::Read, byte))
    return failure();
  result = read(view, byte);
  return success();
}

LogicalResult Memory::store(const MemRef &view, ArrayRef<int64_t> indices,
                            Scalar value, int64_t lane) {
  uint64_t byte;
  if (!locate(view, indices, lane, AccessKind::Write, byte))
    return failure();
  write(view, byte, value);
  return success();
}

LogicalResult Memory::update(const MemRef &view, ArrayRef<int64_t> indices,
                             function_ref<LogicalResult(Scalar &)> change) {
  uint64_t byte;
  if (!locate(view, indices, 0, AccessKind::Atomic, byte))
    return failure();
  Scalar value = read(view, byte);
  if (failed(change(value)) || failed(checkLive(view)))
    return failure();
  write(view, byte, value);
  return success();
}

//===----------------------------------------------------------------------===//
// Elements and whole views
//===----------------------------------------------------------------------===//

static ArrayRef<int64_t> getLaneShape(const MemRef &view) {
  auto vector = dyn_cast<mlir::VectorType>(view.element.type);
  return vector ? vector.getShape() : ArrayRef<int64_t>();
}

LogicalResult Memory::loadObject(const MemRef &view, ArrayRef<int64_t> indices,
                                 RuntimeValue &result) {
  if (isa<mlir::VectorType>(view.element.type)) {
    Ref<Dense> vector = machine.createDense(getLaneShape(view));
    if (!vector)
      return failure();
    for (auto [lane, scalar] : llvm::enumerate(vector->elements))
      if (failed(load(view, indices, scalar, lane)))
        return failure();
    result = std::move(vector);
    return success();
  }
  uint64_t byte;
  if (!locate(view, indices, 0, AccessKind::Read, byte))
    return failure();
  result = read(view, byte);
  if (result.scalar.isDefined())
    result = view.buffer->objects.lookup(byte);
  return success();
}

LogicalResult Memory::storeObject(const MemRef &view, ArrayRef<int64_t> indices,
                                  const RuntimeValue &value) {
  if (isa<mlir::VectorType>(view.element.type)) {
    for (auto [lane, scalar] : llvm::enumerate(value.getAs<Dense>()->elements))
      if (failed(store(view, indices, scalar, lane)))
        return failure();
    return machine.charge(view.element.numLanes);
  }
  uint64_t byte;
  if (!locate(view, indices, 0, AccessKind::Write, byte))
    return failure();
  write(view, byte, value.scalar);
  view.buffer->objects[byte] = value;
  return success();
}

/// Visits each scalar of a view in row-major order.
template <typename Visitor>
static LogicalResult forEachScalar(const MemRef &view, Visitor visit) {
  if (llvm::is_contained(view.sizes, 0))
    return success();
  Indices indices(view.getRank(), 0);
  do {
    for (int64_t lane = 0; lane < view.element.numLanes; ++lane)
      if (failed(visit(indices, lane)))
        return failure();
  } while (advance(indices, view.sizes));
  return success();
}

FailureOr<Ref<Dense>> Memory::loadAll(const MemRef &view) {
  if (view.element.scalar.width == 0)
    return machine.unsupported("a buffer of memrefs as one value");
  Indices shape = view.sizes;
  llvm::append_range(shape, getLaneShape(view));
  Ref<Dense> result = machine.createDense(shape);
  if (!result)
    return failure();
  Scalar *next = result->elements.data();
  if (failed(forEachScalar(view, [&](ArrayRef<int64_t> indices, int64_t lane) {
        return load(view, indices, *next++, lane);
      })))
    return failure();
  return result;
}

LogicalResult Memory::storeAll(const MemRef &view, const Dense &value) {
  Indices shape = view.sizes;
  llvm::append_range(shape, getLaneShape(view));
  if (shape != value.shape)
    return machine.undefinedBehavior(
        "stores a value of shape " + formatIndices(value.shape) +
        " into a buffer of shape " + formatIndices(shape));
  if (failed(machine.charge(value.elements.size())))
    return failure();
  const Scalar *next = value.elements.data();
  return forEachScalar(view, [&](ArrayRef<int64_t> indices, int64_t lane) {
    return store(view, indices, *next++, lane);
  });
}

LogicalResult Memory::initialize(const MemRef &view, const Dense &value) {
  LogicalResult result = storeAll(view, value);
  if (std::unique_ptr<AccessHistory> history = std::move(view.buffer->history))
    races->retire(*history, machine.getScheduler().getCurrent());
  return result;
}

static bool isSameView(const MemRef &lhs, const MemRef &rhs) {
  if (lhs.buffer != rhs.buffer || lhs.baseByte != rhs.baseByte ||
      lhs.offset != rhs.offset)
    return false;
  for (int64_t dim = 0; dim < lhs.getRank(); ++dim)
    if (lhs.sizes[dim] > 1 && lhs.strides[dim] != rhs.strides[dim])
      return false;
  return true;
}

/// Whether two sets of scalars of `size` bytes, each given by its first byte,
/// overlap. Sorts `rhs`.
static bool shareBytes(ArrayRef<uint64_t> lhs, MutableArrayRef<uint64_t> rhs,
                       unsigned size) {
  llvm::sort(rhs);
  return llvm::any_of(lhs, [&](uint64_t start) {
    const uint64_t *next = llvm::partition_point(
        rhs, [&](uint64_t other) { return other + size <= start; });
    return next != rhs.end() && *next < start + size;
  });
}

LogicalResult Memory::copy(const MemRef &source, const MemRef &target) {
  if (source.sizes != target.sizes)
    return machine.undefinedBehavior(
        "copies the shape " + formatIndices(source.sizes) + " to the shape " +
        formatIndices(target.sizes));
  ++machine.getOutcome().statistics.copies;
  uint64_t count = llvm::SaturatingMultiply<uint64_t>(
      countElements(source.sizes), source.element.numLanes);
  if (count == 0)
    return success();
  // Machine code does write, which only a constant global's pages notice.
  bool isConstant =
      target.buffer->kind == Buffer::Kind::Global && target.buffer->protectedBy;
  if (isSameView(source, target) && !isConstant)
    return checkLive(source);
  if (failed(machine.charge(count)))
    return failure();

  // The order of the source's writes shows only once the copy is read.
  if (Operation *write = source.buffer->unorderedWrite) {
    target.buffer->unorderedWrite = write;
    return failure(failed(checkLive(source)) || failed(checkLive(target)));
  }
  // Bytes and their states move as they are, also of a value that a view of
  // another type has written only in part.
  Buffer &from = *source.buffer, &to = *target.buffer;
  unsigned size = source.element.scalarBytes;
  SmallVector<uint64_t> movedFrom, movedTo;
  auto copyScalar = [&](ArrayRef<int64_t> indices, int64_t lane) {
    uint64_t fromByte, toByte;
    if (!locate(source, indices, lane, AccessKind::Read, fromByte) ||
        !locate(target, indices, lane, AccessKind::Write, toByte))
      return failure();
    std::memmove(to.storage + toByte, from.storage + fromByte, size);
    std::memmove(to.storage + to.numBytes + toByte,
                 from.storage + from.numBytes + fromByte, size);
    if (source.element.scalar.width == 0)
      to.objects[toByte] = from.objects.lookup(fromByte);
    if (&from == &to && fromByte != toByte) {
      movedFrom.push_back(fromByte);
      movedTo.push_back(toByte);
    }
    return success();
  };
  if (failed(forEachScalar(source, copyScalar)))
    return failure();
  // The op promises no order of its reads and writes.
  if (shareBytes(movedFrom, movedTo, size))
    return machine.undefinedBehavior("overwrites elements that it copies");
  return success();
}
