//===- MemoryAccess.cpp - Loads, stores and copies ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Memory.h"

#include "oracles/interpreter/Machine.h"
#include "oracles/interpreter/RaceDetector.h"
#include "oracles/interpreter/Scheduler.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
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

static uint8_t getState(Scalar value) {
  if (value.isDefined())
    return definedByte + uint8_t(value.precision);
  return value.state == Definedness::Poison ? poisonByte : uninitializedByte;
}

//===----------------------------------------------------------------------===//
// Checks
//===----------------------------------------------------------------------===//

void Memory::reportBadAccess(const MemRef &view, ArrayRef<int64_t> indices,
                             AccessKind kind) {
  if (failed(checkLive(view)))
    return;
  std::vector<Fault::Note> notes = describe(*view.buffer);
  std::string access = (getVerb(kind) + " " + formatIndices(indices)).str();
  if (!isInBounds(indices, view.sizes))
    return (void)machine.reportOutOfBounds(access + ", outside the shape " +
                                               formatIndices(view.sizes),
                                           indices, view.sizes, notes);
  if (!view.spoiledBy)
    return reportBadAccess(*view.buffer, access, kind);

  if (isa<mlir::UnrealizedConversionCastOp>(view.spoiledBy))
    return (void)machine.unsupported(
        "a descriptor that has no meaning as a memref");
  notes.insert(notes.begin(),
               {view.spoiledBy->getLoc(), "the view was made here"});
  if (isa<mlir::memref::DistinctObjectsOp>(view.spoiledBy))
    (void)machine.fault(FindingKind::UndefinedBehavior,
                        access + " of a view that overlaps one which it was "
                                 "promised to be distinct from",
                        notes);
  else
    (void)machine.fault(FindingKind::OutOfBounds,
                        access + " of a view that reaches beyond its source",
                        notes);
}

void Memory::reportBadAccess(const Buffer &buffer, const Twine &access,
                             AccessKind kind) {
  if (failed(checkLive(buffer)))
    return;
  std::vector<Fault::Note> notes = describe(buffer);
  FindingKind finding = FindingKind::OutOfBounds;
  std::string what = ", outside the " + std::to_string(buffer.numBytes) +
                     " bytes of its allocation";
  if (kind != AccessKind::Write && buffer.unorderedWrite) {
    finding = FindingKind::DataRace;
    what = " of a buffer that two iterations have written in no order";
    notes.insert(notes.begin(),
                 describeOtherAccess(buffer.unorderedWrite, AccessKind::Write));
  } else if (kind != AccessKind::Read && buffer.protectedBy) {
    finding = FindingKind::WriteToConstant;
    what = " of a buffer that must not change";
    if (buffer.protectedBy == buffer.allocatedBy)
      notes.clear();
    notes.push_back(
        {buffer.protectedBy->getLoc(), "this op makes it constant"});
  }
  (void)machine.fault(finding, access + what, notes);
}

LogicalResult Memory::checkClaims(Buffer &buffer, uint64_t byte,
                                  unsigned numBytes, AccessKind kind) {
  llvm::erase_if(buffer.claims,
                 [](const Claim &claim) { return claim.term->hasEnded; });
  for (const Claim &claim : buffer.claims)
    if ((kind != AccessKind::Read || claim.forbidsReads) &&
        claim.bytes.intersects(byte, numBytes))
      return machine.fault(claim.kind,
                           getVerb(kind) + " byte " + Twine(byte) + " of " +
                               claim.subject,
                           {{claim.op->getLoc(), "that began here"}});
  return machine.charge(buffer.claims.size());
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

/// Whether a buffer allows an access of some bytes, but for races and claims.
static bool allows(const Buffer &buffer, uint64_t byte, uint64_t numBytes,
                   AccessKind kind) {
  return buffer.isLive() && (kind == AccessKind::Read || !buffer.protectedBy) &&
         byte < buffer.numBytes && numBytes <= buffer.numBytes - byte;
}

/// Records an access that the buffer allows.
LLVM_ATTRIBUTE_ALWAYS_INLINE bool Memory::admit(Buffer &buffer, uint64_t byte,
                                                unsigned numBytes,
                                                AccessKind kind) {
  if (LLVM_UNLIKELY(!buffer.claims.empty()) &&
      failed(checkClaims(buffer, byte, numBytes, kind)))
    return false;
  if (kind != AccessKind::Read) {
    ++buffer.numWrites;
    buffer.lastWrittenBy = machine.getOp();
  }
  return machine.getScheduler().isAlone() ||
         succeeded(checkRace(buffer, byte, numBytes, kind));
}

LLVM_ATTRIBUTE_ALWAYS_INLINE bool Memory::locate(const MemRef &view,
                                                 ArrayRef<int64_t> indices,
                                                 int64_t lane, AccessKind kind,
                                                 uint64_t &byte) {
  Buffer &buffer = *view.buffer;
  unsigned numBytes = view.element.scalarBytes;
  std::optional<int64_t> start = view.findByte(indices);
  byte = uint64_t(start.value_or(0)) + lane * numBytes;
  if (LLVM_LIKELY(start && !view.spoiledBy && isInBounds(indices, view.sizes) &&
                  allows(buffer, byte, numBytes, kind) &&
                  (kind == AccessKind::Write || !buffer.unorderedWrite)))
    return admit(buffer, byte, numBytes, kind);
  reportBadAccess(view, indices, kind);
  return false;
}

//===----------------------------------------------------------------------===//
// Scalars
//===----------------------------------------------------------------------===//

Scalar Memory::readUnusual(const Buffer &buffer, uint64_t byte,
                           const ElementType &element) {
  unsigned width = element.scalar.width;
  const uint8_t *data = buffer.storage + byte;
  ArrayRef states(data + buffer.numBytes, element.scalarBytes);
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
  if (value.precision != Precision::Approximate)
    return value;
  auto [stored, type] = buffer.boundedFloats.lookup(byte);
  if (type == element.scalar.type && stored.bits == value.bits)
    return stored;
  value.precision = Precision::Unspecified;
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

LLVM_ATTRIBUTE_ALWAYS_INLINE Scalar Memory::read(const Buffer &buffer,
                                                 uint64_t byte,
                                                 const ElementType &element) {
  const uint8_t *data = buffer.storage + byte;
  uint64_t toStates = buffer.numBytes, bits = 0;
  unsigned size = element.scalarBytes;
  bool isPlain =
      LLVM_LIKELY(size == 4) ? readPlain<uint32_t>(data, toStates, bits)
      : size == 8            ? readPlain<uint64_t>(data, toStates, bits)
      : size == 2 ? readPlain<uint16_t>(data, toStates, bits)
                  : size == 1 && readPlain<uint8_t>(data, toStates, bits);
  if (LLVM_LIKELY(isPlain))
    return {bits & ~uint64_t(0) >> (64 - element.scalar.width) % 64};
  return readUnusual(buffer, byte, element);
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

LLVM_ATTRIBUTE_ALWAYS_INLINE void Memory::write(Buffer &buffer, uint64_t byte,
                                                const ElementType &element,
                                                Scalar value) {
  uint8_t *data = buffer.storage + byte;
  uint64_t toStates = buffer.numBytes;
  uint8_t state = getState(value);
  if (LLVM_UNLIKELY(state == definedByte + uint8_t(Precision::Approximate)))
    buffer.boundedFloats[byte] = {value, element.scalar.type};
  switch (unsigned size = element.scalarBytes) {
  case 1:
    return writeWord<uint8_t>(data, toStates, value.bits, state);
  case 2:
    return writeWord<uint16_t>(data, toStates, value.bits, state);
  case 4:
    return writeWord<uint32_t>(data, toStates, value.bits, state);
  case 8:
    return writeWord<uint64_t>(data, toStates, value.bits, state);
  default:
    writeWide(data, size, value, element.scalar.width);
    std::memset(data + toStates, state, size);
  }
}

/// Bytes and their states move as they are, also of a value that a view of
/// another type has written only in part.
void Memory::moveBytes(const Buffer &from, uint64_t fromByte, Buffer &to,
                       uint64_t toByte, uint64_t count) {
  std::memmove(to.storage + toByte, from.storage + fromByte, count);
  std::memmove(to.storage + to.numBytes + toByte,
               from.storage + from.numBytes + fromByte, count);
  if (from.objects.empty() && from.boundedFloats.empty())
    return;
  bool runsBackwards = toByte > fromByte;
  for (uint64_t done = 0; done < count; ++done) {
    uint64_t next = runsBackwards ? count - 1 - done : done;
    if (from.objects.contains(fromByte + next))
      to.objects[toByte + next] = from.objects.lookup(fromByte + next);
    if (from.boundedFloats.contains(fromByte + next))
      to.boundedFloats[toByte + next] =
          from.boundedFloats.lookup(fromByte + next);
  }
}

LogicalResult Memory::load(const MemRef &view, ArrayRef<int64_t> indices,
                           Scalar &result, int64_t lane) {
  uint64_t byte;
  if (!locate(view, indices, lane, AccessKind::Read, byte))
    return failure();
  result = read(*view.buffer, byte, view.element);
  return success();
}

LogicalResult Memory::store(const MemRef &view, ArrayRef<int64_t> indices,
                            Scalar value, int64_t lane) {
  uint64_t byte;
  if (!locate(view, indices, lane, AccessKind::Write, byte))
    return failure();
  write(*view.buffer, byte, view.element, value);
  return success();
}

LogicalResult Memory::update(const MemRef &view, ArrayRef<int64_t> indices,
                             function_ref<LogicalResult(Scalar &)> change) {
  uint64_t byte;
  if (!locate(view, indices, 0, AccessKind::Atomic, byte))
    return failure();
  Scalar value = read(*view.buffer, byte, view.element);
  if (failed(change(value)) || failed(checkLive(view)))
    return failure();
  write(*view.buffer, byte, view.element, value);
  return success();
}

//===----------------------------------------------------------------------===//
// Pointers
//===----------------------------------------------------------------------===//

/// Null on failure.
Buffer *Memory::locate(Scalar pointer, uint64_t numBytes, AccessKind kind,
                       uint64_t &byte) {
  if (failed(machine.require(pointer, "a pointer")))
    return nullptr;
  Buffer *buffer = findBuffer(pointer.bits);
  if (!buffer) {
    (void)machine.fault(FindingKind::OutOfBounds,
                        getVerb(kind) + " memory that no allocation holds");
    return nullptr;
  }
  byte = pointer.bits - buffer->address;
  if (buffer->hasOwnElements)
    (void)machine.unsupported("a pointer into a memref whose elements a target "
                              "packs or pads");
  else if (!allows(*buffer, byte, numBytes, kind) ||
           (kind != AccessKind::Write && buffer->unorderedWrite))
    reportBadAccess(*buffer,
                    getVerb(kind) + " " + Twine(numBytes) + " bytes at byte " +
                        Twine(int64_t(byte)),
                    kind);
  else if (admit(*buffer, byte, numBytes, kind))
    return buffer;
  return nullptr;
}

LogicalResult Memory::load(Scalar pointer, const ElementType &type,
                           Scalar &result, AccessKind kind) {
  uint64_t byte;
  Buffer *buffer = locate(pointer, type.scalarBytes, kind, byte);
  if (buffer)
    result = read(*buffer, byte, type);
  return success(buffer);
}

LogicalResult Memory::store(Scalar pointer, const ElementType &type,
                            Scalar value, AccessKind kind) {
  uint64_t byte;
  Buffer *buffer = locate(pointer, type.scalarBytes, kind, byte);
  if (buffer)
    write(*buffer, byte, type, value);
  return success(buffer);
}

LogicalResult Memory::copy(Scalar source, Scalar target, uint64_t numBytes,
                           bool mayOverlap) {
  ++machine.getOutcome().statistics.copies;
  if (numBytes == 0)
    return success();
  // As for a memref, a copy onto itself is no race.
  if (Buffer *same =
          source.isPlain() && target.isPlain() && source.bits == target.bits
              ? findBuffer(target.bits)
              : nullptr;
      same &&
      allows(*same, target.bits - same->address, numBytes, AccessKind::Write))
    return success();
  uint64_t fromByte, toByte;
  Buffer *from = locate(source, numBytes, AccessKind::Read, fromByte);
  Buffer *to =
      from ? locate(target, numBytes, AccessKind::Write, toByte) : nullptr;
  if (!to || failed(machine.charge(numBytes / 8)))
    return failure();
  if (from == to && !mayOverlap &&
      llvm::AbsoluteDifference(fromByte, toByte) < numBytes)
    return machine.undefinedBehavior("overwrites bytes that it copies");
  moveBytes(*from, fromByte, *to, toByte, numBytes);
  return success();
}

LogicalResult Memory::fill(Scalar target, Scalar byte, uint64_t numBytes) {
  if (numBytes == 0)
    return success();
  uint64_t first;
  Buffer *buffer = locate(target, numBytes, AccessKind::Write, first);
  if (!buffer || failed(machine.charge(numBytes / 8)))
    return failure();
  std::memset(buffer->storage + first, int(byte.bits), numBytes);
  std::memset(buffer->storage + buffer->numBytes + first, getState(byte),
              numBytes);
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
  result = read(*view.buffer, byte, view.element);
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
  write(*view.buffer, byte, view.element, value.scalar);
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
  forgetAccesses(*view.buffer);
  return result;
}

void Memory::forgetAccesses(Buffer &buffer) {
  if (std::unique_ptr<AccessHistory> history = std::move(buffer.history))
    races->retire(*history, machine.getScheduler().getCurrent());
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

FailureOr<ByteSet> Memory::getBytes(const MemRef &view) {
  if (failed(machine.charge(countElements(view.sizes))))
    return failure();
  ByteSet bytes;
  (void)forEachScalar(view, [&](ArrayRef<int64_t> indices, int64_t lane) {
    if (std::optional<int64_t> byte = view.findByte(indices);
        lane == 0 && byte >= 0)
      bytes.insert(*byte, view.getElementBytes());
    return success();
  });
  return bytes;
}

LogicalResult Memory::copy(const MemRef &source, const MemRef &target) {
  if (source.sizes != target.sizes)
    return machine.reportOtherShape(
        "copies the shape " + formatIndices(source.sizes) + " to the shape " +
            formatIndices(target.sizes),
        target.sizes, source.sizes);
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
  Buffer &from = *source.buffer, &to = *target.buffer;
  unsigned size = source.element.scalarBytes;
  ByteSet movedFrom, movedTo;
  auto copyScalar = [&](ArrayRef<int64_t> indices, int64_t lane) {
    uint64_t fromByte, toByte;
    if (!locate(source, indices, lane, AccessKind::Read, fromByte) ||
        !locate(target, indices, lane, AccessKind::Write, toByte))
      return failure();
    moveBytes(from, fromByte, to, toByte, size);
    if (&from == &to && fromByte != toByte) {
      movedFrom.insert(fromByte, size);
      movedTo.insert(toByte, size);
    }
    return success();
  };
  if (failed(forEachScalar(source, copyScalar)))
    return failure();
  // The op promises no order of its reads and writes.
  if (movedFrom.intersects(movedTo))
    return machine.undefinedBehavior("overwrites elements that it copies");
  return success();
}
