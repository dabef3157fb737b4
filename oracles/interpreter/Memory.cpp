//===- Memory.cpp ---------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Memory.h"

#include "oracles/interpreter/Machine.h"
#include "oracles/interpreter/RaceDetector.h"
#include "oracles/interpreter/Scheduler.h"

#include <cstring>

using namespace assay;
using namespace assay::interp;

// The state of a byte. Zero is uninitialised, so that fresh pages need no
// write.
static constexpr uint8_t uninitializedByte = 0;
static constexpr uint8_t poisonByte = 1;
/// Plus the Precision.
static constexpr uint8_t definedByte = 2;

static constexpr uint64_t stepsPerAllocation = 10;
static constexpr uint64_t bytesPerStep = 256;
static constexpr uint64_t bytesPerBuffer = 256;
/// Large enough for any alignment that a program is likely to ask for.
static constexpr uint64_t addressAlignment = 1 << 16;

Buffer::Buffer() = default;
Buffer::~Buffer() { std::free(storage); }

ElementType ElementType::of(mlir::Type type) {
  if (auto vector = dyn_cast<mlir::VectorType>(type)) {
    ScalarType lane = ScalarType::of(vector);
    return {type, lane, countElements(vector.getShape()), lane.getNumBytes()};
  }
  ScalarType scalar =
      isa<mlir::ShapedType>(type) ? ScalarType{type} : ScalarType::of(type);
  return {type, scalar, 1, scalar.width ? scalar.getNumBytes() : 8};
}

Memory::Memory(Machine &machine)
    : machine(machine), races(std::make_unique<RaceDetector>(machine)) {}
Memory::~Memory() = default;

static std::vector<Fault::Note> describe(const Buffer &buffer) {
  std::vector<Fault::Note> notes = {
      {buffer.allocatedBy->getLoc(), "the buffer was allocated here"}};
  if (buffer.freedBy)
    notes.push_back(
        {buffer.freedBy->getLoc(), buffer.kind == Buffer::Kind::Stack
                                       ? "its scope ended with this op"
                                       : "it was freed here"});
  return notes;
}

static StringRef getVerb(AccessKind kind) {
  switch (kind) {
  case AccessKind::Read:
    return "reads";
  case AccessKind::Write:
    return "writes";
  case AccessKind::Atomic:
    return "atomically updates";
  }
  llvm_unreachable("unknown kind of access");
}

static Fault::Note describe(const RaceDetector::Access &access) {
  return {access.op->getLoc(), ("this op " + getVerb(access.kind) +
                                " it in another task or iteration")
                                   .str()};
}

//===----------------------------------------------------------------------===//
// Lifetimes
//===----------------------------------------------------------------------===//

/// Gives `view` the offset and strides that `type` fixes. A layout that is not
/// strided admits no views, so row-major order serves for it.
static void applyLayout(mlir::BaseMemRefType type, MemRef &view) {
  view.strides = getRowMajorStrides(view.sizes);
  auto ranked = dyn_cast<mlir::MemRefType>(type);
  Indices strides;
  int64_t offset;
  if (!ranked || ranked.getLayout().isIdentity() ||
      failed(ranked.getStridesAndOffset(strides, offset)))
    return;
  if (mlir::ShapedType::isStatic(offset))
    view.offset = offset;
  uint64_t span = 1;
  for (size_t dim = strides.size(); dim-- > 0;) {
    view.strides[dim] =
        mlir::ShapedType::isStatic(strides[dim]) ? strides[dim] : span;
    span = std::max(span, uint64_t(view.strides[dim]) * view.sizes[dim]);
  }
}

static uint64_t getBytesSpanned(const MemRef &view) {
  if (llvm::is_contained(view.sizes, 0))
    return 0;
  uint64_t end = std::max<int64_t>(view.offset, 0) + uint64_t(1);
  for (auto [size, stride] : llvm::zip(view.sizes, view.strides))
    if (stride > 0)
      end = llvm::SaturatingMultiplyAdd<uint64_t>(size - 1, stride, end);
  return llvm::SaturatingMultiply<uint64_t>(
      llvm::SaturatingMultiply<uint64_t>(end, view.element.numLanes),
      view.element.scalarBytes);
}

FailureOr<Ref<MemRef>> Memory::allocate(Buffer::Kind kind,
                                        mlir::BaseMemRefType type,
                                        ArrayRef<int64_t> sizes) {
  if (llvm::any_of(sizes, [](int64_t size) { return size < 0; }))
    return machine.undefinedBehavior("allocates the negative shape " +
                                     formatIndices(sizes));
  auto view = llvm::makeIntrusiveRefCnt<MemRef>();
  view->element = ElementType::of(type.getElementType());
  view->sizes.assign(sizes.begin(), sizes.end());
  applyLayout(type, *view);

  uint64_t numBytes = getBytesSpanned(*view);
  FailureOr<Reservation> reservation =
      machine.reserve(llvm::SaturatingAdd(numBytes, bytesPerBuffer));
  if (failed(reservation) ||
      failed(machine.charge(stepsPerAllocation + numBytes / bytesPerStep)))
    return failure();

  auto buffer = llvm::makeIntrusiveRefCnt<Buffer>();
  buffer->storage = static_cast<uint8_t *>(std::calloc(numBytes + 1, 2));
  if (!buffer->storage)
    return machine.reachLimit("memory", numBytes);
  buffer->kind = kind;
  buffer->numBytes = numBytes;
  buffer->allocatedBy = machine.getOp();
  buffer->address = nextAddress;
  buffer->firstOffset = view->offset;
  buffer->cellShift = llvm::countr_zero(view->element.scalarBytes);
  buffer->reservation = std::move(*reservation);
  nextAddress += llvm::alignTo(numBytes + 1, addressAlignment);

  RunStatistics &statistics = machine.getOutcome().statistics;
  if (kind != Buffer::Kind::Tensor)
    liveBytes += numBytes;
  statistics.peakBytes = std::max(statistics.peakBytes, liveBytes);
  if (kind == Buffer::Kind::Heap) {
    ++statistics.allocations;
    liveHeapBuffers[buffer.get()] = buffer;
  } else if (kind == Buffer::Kind::Stack) {
    machine.getScheduler().getCurrent().stackBuffers.push_back(buffer);
  }
  view->buffer = std::move(buffer);
  return view;
}

LogicalResult Memory::free(const MemRef &view) {
  Buffer &buffer = *view.buffer;
  auto refuse = [&](StringRef what) {
    return machine.fault(FindingKind::InvalidFree, "frees " + what,
                         describe(buffer));
  };
  switch (buffer.kind) {
  case Buffer::Kind::Stack:
    return refuse("stack memory");
  case Buffer::Kind::Global:
    return refuse("a global");
  case Buffer::Kind::Tensor:
    return refuse("the storage of a tensor");
  case Buffer::Kind::Heap:
    break;
  }
  if (!buffer.isLive())
    return machine.fault(FindingKind::DoubleFree,
                         "frees a buffer a second time", describe(buffer));
  // The base buffer of any view has rank 0, and stands for the allocation.
  if ((view.offset != 0 && view.offset != buffer.firstOffset) ||
      (view.baseByte != 0 && view.getRank() != 0))
    return refuse("a view of the interior of a buffer");
  return release(buffer, machine.getOp());
}

LogicalResult Memory::release(Buffer &buffer, Operation *op) {
  if (!buffer.isLive())
    return success();
  buffer.freedBy = op;
  if (buffer.history) {
    if (const RaceDetector::Access *access = races->retire(
            *buffer.history, machine.getScheduler().getCurrent())) {
      std::vector<Fault::Note> notes = describe(buffer);
      if (op == machine.getOp())
        notes.pop_back();
      notes.insert(notes.begin(), describe(*access));
      return machine.fault(FindingKind::UseAfterFree,
                           "ends the life of a buffer that may still be in use",
                           notes);
    }
  }
  if (buffer.kind != Buffer::Kind::Tensor)
    liveBytes -= buffer.numBytes;
  std::free(std::exchange(buffer.storage, nullptr));
  buffer.history.reset();
  buffer.objects.clear();
  buffer.reservation = Reservation();
  if (buffer.kind == Buffer::Kind::Heap)
    liveHeapBuffers.erase(&buffer);
  return success();
}

LogicalResult Memory::checkLive(const MemRef &view) {
  if (view.buffer->isLive())
    return success();
  return machine.fault(FindingKind::UseAfterFree,
                       view.buffer->kind == Buffer::Kind::Stack
                           ? "uses a stack buffer after its scope"
                           : "uses a buffer after it was freed",
                       describe(*view.buffer));
}

std::vector<Buffer *> Memory::getLiveHeapBuffers() const {
  std::vector<Buffer *> buffers;
  llvm::append_range(buffers, llvm::make_first_range(liveHeapBuffers));
  llvm::sort(buffers, [](const Buffer *lhs, const Buffer *rhs) {
    return lhs->address < rhs->address;
  });
  return buffers;
}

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
    std::vector<Fault::Note> notes = describe(buffer);
    notes.insert(notes.begin(), describe(*other));
    return machine.fault(FindingKind::DataRace,
                         getVerb(kind) + " the element at byte " + Twine(byte) +
                             ", and nothing orders that with another access",
                         notes);
  }
  return success();
}

LLVM_ATTRIBUTE_ALWAYS_INLINE bool Memory::locate(const MemRef &view,
                                                 ArrayRef<int64_t> indices,
                                                 int64_t lane, AccessKind kind,
                                                 uint64_t &byte) {
  Buffer &buffer = *view.buffer;
  bool isBad = buffer.freedBy || view.overreachedBy ||
               (kind != AccessKind::Read && buffer.protectedBy);
  uint64_t position = view.offset;
  for (size_t dim = 0; dim < indices.size(); ++dim) {
    isBad |= uint64_t(indices[dim]) >= uint64_t(view.sizes[dim]);
    position += uint64_t(indices[dim]) * view.strides[dim];
  }
  unsigned numBytes = view.element.scalarBytes;
  byte = view.baseByte + (position * view.element.numLanes + lane) * numBytes;
  if (LLVM_UNLIKELY(isBad || byte >= buffer.numBytes ||
                    byte + numBytes > buffer.numBytes)) {
    reportBadAccess(view, indices, kind);
    return false;
  }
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
  bool isPlain = size == 4   ? readPlain<uint32_t>(data, toStates, bits)
                 : size == 8 ? readPlain<uint64_t>(data, toStates, bits)
                 : size == 2
                     ? readPlain<uint16_t>(data, toStates, bits)
                     : size == 1 && readPlain<uint8_t>(data, toStates, bits);
  if (LLVM_LIKELY(isPlain))
    return Scalar::ofInt(bits, view.element.scalar.width);
  return readUnusual(view, byte);
}

template <typename Word>
static void writeWord(uint8_t *data, uint64_t toStates, Word word,
                      uint8_t state) {
  Word states = repeat<Word>(state);
  std::memcpy(data, &word, sizeof(Word));
  std::memcpy(data + toStates, &states, sizeof(Word));
}

void Memory::write(const MemRef &view, uint64_t byte, Scalar value) {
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
    llvm::StoreIntToMemory(
        value.toAPInt(view.element.scalar.width).zext(size * 8), data, size);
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

LogicalResult Memory::loadElement(const MemRef &view, ArrayRef<int64_t> indices,
                                  RuntimeValue &result) {
  if (view.element.scalar.type == view.element.type &&
      view.element.scalar.width)
    return load(view, indices, result.scalar);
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

LogicalResult Memory::storeElement(const MemRef &view,
                                   ArrayRef<int64_t> indices,
                                   const RuntimeValue &value) {
  if (view.element.scalar.type == view.element.type &&
      view.element.scalar.width)
    return store(view, indices, value.scalar);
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
  if (isSameView(source, target))
    return checkLive(source);
  if (failed(machine.charge(count)))
    return failure();

  // Views that overlap are copied as if through a temporary.
  if (source.buffer == target.buffer && source.element.scalar.width != 0) {
    FailureOr<Ref<Dense>> value = loadAll(source);
    return failed(value) ? failure() : storeAll(target, **value);
  }
  // Bytes and their states move as they are, also of a value that a view of
  // another type has written only in part.
  Buffer &from = *source.buffer, &to = *target.buffer;
  unsigned size = source.element.scalarBytes;
  return forEachScalar(source, [&](ArrayRef<int64_t> indices, int64_t lane) {
    uint64_t fromByte, toByte;
    if (!locate(source, indices, lane, AccessKind::Read, fromByte) ||
        !locate(target, indices, lane, AccessKind::Write, toByte))
      return failure();
    std::memmove(to.storage + toByte, from.storage + fromByte, size);
    std::memmove(to.storage + to.numBytes + toByte,
                 from.storage + from.numBytes + fromByte, size);
    if (source.element.scalar.width == 0)
      to.objects[toByte] = from.objects.lookup(fromByte);
    return success();
  });
}
