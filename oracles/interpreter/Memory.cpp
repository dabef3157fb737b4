//===- Memory.cpp - The lifetimes of buffers ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Memory.h"

#include "oracles/interpreter/Machine.h"
#include "oracles/interpreter/RaceDetector.h"
#include "oracles/interpreter/Scheduler.h"
#include "support/Choices.h"

using namespace assay;
using namespace assay::interp;

static constexpr uint64_t stepsPerAllocation = 10;
static constexpr uint64_t bytesPerStep = 256;
static constexpr uint64_t bytesPerBuffer = 256;
/// Each buffer lies in the middle of a range of addresses of its own, so that
/// an address tells which buffer it was derived from.
static constexpr unsigned rangeBits = 34;
static constexpr uint64_t numRanges = uint64_t(1) << (63 - rangeBits);
static constexpr uint64_t maxBufferBytes = uint64_t(1) << (rangeBits - 2);
static constexpr uint64_t maxAlignment = uint64_t(1) << (rangeBits - 6);

Buffer::Buffer() = default;
Buffer::~Buffer() { std::free(storage); }

Memory::Memory(Machine &machine)
    : machine(machine), races(std::make_unique<RaceDetector>(machine)) {}
Memory::~Memory() = default;

std::vector<Fault::Note> interp::describe(const Buffer &buffer) {
  std::vector<Fault::Note> notes = {
      {buffer.allocatedBy->getLoc(), "the buffer was allocated here"}};
  if (buffer.freedBy)
    notes.push_back(
        {buffer.freedBy->getLoc(), buffer.kind == Buffer::Kind::Stack
                                       ? "its scope ended with this op"
                                       : "it was freed here"});
  return notes;
}

StringRef interp::getVerb(AccessKind kind) {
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

Fault::Note interp::describeOtherAccess(Operation *op, AccessKind kind) {
  return {
      op->getLoc(),
      ("this op " + getVerb(kind) + " it in another task or iteration").str()};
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
                                        ArrayRef<int64_t> sizes,
                                        uint64_t alignment,
                                        ArrayRef<int64_t> symbols) {
  if (llvm::any_of(sizes, [](int64_t size) { return size < 0; }))
    return machine.undefinedBehavior("allocates the negative shape " +
                                     formatIndices(sizes));
  if (type.hasRank() &&
      failed(mlir::verifyCompatibleShape(type.getShape(), sizes)))
    return machine.reportOtherShape(
        llvm::formatv("gives the type {0} to a buffer of shape {1}", type,
                      formatIndices(sizes)),
        sizes, type.getShape());

  auto view = llvm::makeIntrusiveRefCnt<MemRef>();
  view->element = ElementType::of(type.getElementType());
  view->sizes.assign(sizes.begin(), sizes.end());
  FailureOr<bool> isStrided = applyLayout(machine, type, symbols, *view);
  if (failed(isStrided))
    return failure();

  uint64_t natural = view->element.scalarBytes;
  if (auto vector = dyn_cast<mlir::VectorType>(view->element.type);
      vector && vector.getRank() > 0)
    natural *= llvm::bit_ceil<uint64_t>(vector.getShape().back());
  FailureOr<Ref<Buffer>> buffer =
      allocateBytes(kind, getBytesSpanned(*view), std::max(alignment, natural));
  if (failed(buffer))
    return failure();
  view->buffer = std::move(*buffer);
  view->buffer->hidesLayout = !*isStrided;
  view->buffer->hasOwnElements = !view->element.isLaidOutAsInLLVM();
  view->buffer->firstOffset = view->offset;
  view->buffer->cellShift = llvm::countr_zero(view->element.scalarBytes);
  return view;
}

/// In a source, the schedule seed moves the buffers about. A program that
/// depends on its addresses then shows as one that depends on the schedule.
uint64_t Memory::chooseAddress(const Buffer &buffer) const {
  uint64_t seed = machine.isSource() ? machine.getOptions().scheduleSeed : 0;
  uint64_t luck = seed ? mixSeeds(seed, buffer.number) : 0;
  uint64_t range = seed % 2 ? numRanges - buffer.number : buffer.number;
  // Addresses differ in their low half too, in case they are truncated.
  uint64_t start = (range << rangeBits) + (uint64_t(1) << (rangeBits - 1)) +
                   (range << 16) % (uint64_t(1) << 31);
  return llvm::alignTo(start, 2 * buffer.alignment) +
         buffer.alignment * (1 + luck % 8);
}

uint64_t Memory::expose(Buffer &buffer) {
  machine.getOutcome().usedSchedule |= machine.isSource();
  // It is kept after its free. At the limit, the machine stops at its next
  // step.
  if (exposedBuffers.try_emplace(buffer.address >> rangeBits, &buffer).second)
    (void)machine.reserveForever(bytesPerBuffer);
  return buffer.address;
}

Buffer *Memory::findBuffer(uint64_t address) const {
  auto found = exposedBuffers.find(address >> rangeBits);
  return found == exposedBuffers.end() ? nullptr : found->second.get();
}

FailureOr<RuntimeValue> Memory::getFunctionAddress(Operation *function) {
  if (!function)
    return machine.unsupported("its function is not found");
  uint64_t &address = functionAddresses[function];
  if (!address) {
    FailureOr<Ref<Buffer>> code = allocateBytes(Buffer::Kind::Global, 0, 1);
    if (failed(code))
      return failure();
    (*code)->allocatedBy = function;
    address = expose(**code);
  }
  return RuntimeValue(Scalar{address});
}

bool Memory::isAligned(const Buffer &buffer, uint64_t byte,
                       uint64_t alignment) {
  if (alignment > buffer.alignment)
    machine.getOutcome().usedSchedule |= machine.isSource();
  return (buffer.address + byte) % alignment == 0;
}

LogicalResult Memory::checkAlignment(const MemRef &view,
                                     ArrayRef<int64_t> indices,
                                     std::optional<uint64_t> alignment) {
  std::optional<int64_t> byte = view.findByte(indices);
  if (alignment.value_or(0) == 0 || !byte ||
      isAligned(*view.buffer, *byte, *alignment))
    return success();
  return reportMisalignment(*view.buffer, *byte, *alignment);
}

LogicalResult Memory::checkAlignment(Scalar pointer, uint64_t alignment) {
  Buffer *buffer = pointer.isDefined() ? findBuffer(pointer.bits) : nullptr;
  if (!buffer || isAligned(*buffer, pointer.bits - buffer->address, alignment))
    return success();
  return reportMisalignment(*buffer, pointer.bits - buffer->address, alignment);
}

LogicalResult Memory::reportMisalignment(const Buffer &buffer, int64_t byte,
                                         uint64_t alignment) {
  return machine.fault(FindingKind::UndefinedBehavior,
                       "has the alignment " + Twine(alignment) +
                           ", but starts at byte " + Twine(byte) +
                           " of an allocation that is aligned to " +
                           Twine(buffer.alignment),
                       describe(buffer));
}

/// Frames of any size are for machine code to judge. An alloca that runs again
/// while its last buffer is still live makes the stack grow with a loop.
LogicalResult Memory::checkStack(const Buffer &newest) {
  constexpr size_t numSearched = 256;
  stackBytes += llvm::alignTo(newest.numBytes, 16);
  uint64_t limit = machine.getOptions().limits.stackBytes;
  if (stackBytes <= limit)
    return success();
  ArrayRef<Ref<Buffer>> older =
      ArrayRef(machine.getScheduler().getCurrent().stackBuffers)
          .drop_front(machine.getFrame().firstStackBuffer);
  if (llvm::none_of(older.take_back(numSearched),
                    [&](const Ref<Buffer> &other) {
                      return other->allocatedBy == newest.allocatedBy;
                    }))
    return success();
  return reportStackOverflow();
}

LogicalResult Memory::reportStackOverflow() {
  (void)machine.fault(FindingKind::RuntimeCrash,
                      "overflows the stack: the buffers of an alloca in a loop "
                      "pile up beyond " +
                          Twine(machine.getOptions().limits.stackBytes) +
                          " bytes");
  if (std::optional<Fault> &fault = machine.getOutcome().fault)
    fault->circumstance = Circumstance::StackOverflow;
  return failure();
}

FailureOr<Ref<Buffer>> Memory::allocateBytes(Buffer::Kind kind,
                                             uint64_t numBytes,
                                             uint64_t alignment) {
  FailureOr<Reservation> reservation =
      machine.reserve(llvm::SaturatingAdd(numBytes, bytesPerBuffer));
  if (failed(reservation) ||
      failed(machine.charge(stepsPerAllocation + numBytes / bytesPerStep)))
    return failure();
  if (numBytes > maxBufferBytes || alignment > maxAlignment ||
      ++numBuffers == numRanges)
    return machine.reachLimit("memory", numBytes);

  auto buffer = llvm::makeIntrusiveRefCnt<Buffer>();
  buffer->storage = static_cast<uint8_t *>(std::calloc(numBytes + 1, 2));
  if (!buffer->storage)
    return machine.reachLimit("memory", numBytes);
  buffer->kind = kind;
  buffer->numBytes = numBytes;
  buffer->allocatedBy = machine.getOp();
  buffer->number = numBuffers;
  buffer->alignment = std::max<uint64_t>(alignment, 1);
  buffer->address = chooseAddress(*buffer);
  buffer->reservation = std::move(*reservation);

  RunStatistics &statistics = machine.getOutcome().statistics;
  if (kind != Buffer::Kind::Tensor)
    liveBytes += numBytes;
  statistics.peakBytes = std::max(statistics.peakBytes, liveBytes);
  if (kind == Buffer::Kind::Heap) {
    ++statistics.allocations;
    liveHeapBuffers[buffer.get()] = buffer;
  } else if (kind == Buffer::Kind::Stack) {
    if (failed(checkStack(*buffer)))
      return failure();
    machine.getScheduler().getCurrent().stackBuffers.push_back(buffer);
  }
  return buffer;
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

LogicalResult Memory::free(Scalar pointer) {
  if (failed(machine.require(pointer, "a pointer")))
    return failure();
  if (pointer.bits == 0)
    return success();
  MemRef view;
  if (!(view.buffer = findBuffer(pointer.bits)))
    return machine.fault(FindingKind::InvalidFree,
                         "frees a pointer that no allocation gave");
  // Any offset but the first stands for a pointer into the interior.
  view.offset = pointer.bits == view.buffer->address ? 0 : INT64_MIN;
  return free(view);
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
      notes.insert(notes.begin(),
                   describeOtherAccess(access->op, access->kind));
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
  buffer.boundedFloats.clear();
  for (const Claim &claim : std::exchange(buffer.claims, {}))
    claim.term->hasEnded = true;
  if (buffer.kind == Buffer::Kind::Stack)
    stackBytes -= llvm::alignTo(buffer.numBytes, 16);
  buffer.reservation = Reservation();
  if (buffer.kind == Buffer::Kind::Heap)
    liveHeapBuffers.erase(&buffer);
  return success();
}

LogicalResult Memory::checkLive(const Buffer &buffer) {
  if (buffer.isLive())
    return success();
  return machine.fault(FindingKind::UseAfterFree,
                       buffer.kind == Buffer::Kind::Stack
                           ? "uses a stack buffer after its scope"
                           : "uses a buffer after it was freed",
                       describe(buffer));
}

std::vector<Buffer *> Memory::getLiveHeapBuffers() const {
  std::vector<Buffer *> buffers;
  llvm::append_range(buffers, llvm::make_first_range(liveHeapBuffers));
  llvm::sort(buffers, [](const Buffer *lhs, const Buffer *rhs) {
    return lhs->number < rhs->number;
  });
  return buffers;
}
