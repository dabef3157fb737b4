//===- Memory.cpp - The lifetimes of buffers ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Memory.h"

#include "oracles/interpreter/Machine.h"
#include "oracles/interpreter/RaceDetector.h"
#include "oracles/interpreter/Scheduler.h"

using namespace assay;
using namespace assay::interp;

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
  if (llvm::equal(strides, view.strides, [](int64_t wanted, int64_t rowMajor) {
        return mlir::ShapedType::isDynamic(wanted) || wanted == rowMajor;
      }))
    return;
  // Dynamic strides step over all that the static ones reach, so that they
  // put no two elements in one place.
  uint64_t span = 1;
  for (auto [stride, size] : llvm::zip(strides, view.sizes))
    if (stride > 0 && size > 0)
      span += uint64_t(stride) * (size - 1);
  for (size_t dim = strides.size(); dim-- > 0;) {
    if (mlir::ShapedType::isStatic(strides[dim])) {
      view.strides[dim] = strides[dim];
      continue;
    }
    view.strides[dim] = span;
    span *= std::max<int64_t>(view.sizes[dim], 1);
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
  if (type.hasRank() &&
      failed(mlir::verifyCompatibleShape(type.getShape(), sizes)))
    return machine.undefinedBehavior(
        llvm::formatv("gives the type {0} to a buffer of shape {1}", type,
                      formatIndices(sizes)));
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
