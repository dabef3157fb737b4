//===- Run.cpp - One run of a compiled program ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/native/Run.h"

#include "oracles/native/AsyncRuntime.h"
#include "oracles/native/Sandbox.h"

#include "mlir/ExecutionEngine/CRunnerUtils.h"

using namespace assay;
using namespace assay::native;

static Heap &getHeap() {
  static Heap heap;
  return heap;
}

Run::Run(const Program &program, size_t maxObservations)
    : program(program), heap(getHeap()), maxObservations(maxObservations) {
  current = this;
  for (const Image::Global &global : program.image->getGlobals())
    if (!global.isConstant)
      initialGlobals.append(global.address, global.size);
}

Run::~Run() {
  const char *initial = initialGlobals.data();
  for (const Image::Global &global : program.image->getGlobals()) {
    if (global.isConstant)
      continue;
    memcpy(global.address, initial, global.size);
    initial += global.size;
  }
  heap.reset();
  current = nullptr;
}

void Run::check(const void *address, uint64_t size, bool isWrite) const {
  if (size == 0)
    return;
  if (heap.contains(address))
    return heap.check(address, size, isWrite);
  if (sandbox::isOnFiberStack(address))
    return;
  for (const Image::Global &global : program.image->getGlobals()) {
    uint64_t offset = uintptr_t(address) - uintptr_t(global.address);
    if (offset >= global.size || size > global.size - offset)
      continue;
    if (isWrite && global.isConstant)
      sandbox::fault(FindingKind::WriteToConstant,
                     "write to a constant global");
    return;
  }
  // Real threads bring stacks and async values that we know nothing of.
  if (!sandbox::isThreaded())
    sandbox::fault(FindingKind::OutOfBounds,
                   Twine(isWrite ? "write" : "read") + " of " + Twine(size) +
                       " bytes outside of all the program's memory");
}

void Run::limitObservations() const {
  if (observations.values.size() + observations.calls.size() > maxObservations)
    sandbox::fault(FindingKind::RuntimeHang,
                   "the program prints far more than its source");
}

void Run::observe(Observation observation) {
  limitObservations();
  observations.values.push_back(observation);
}

Outcome Run::complete(Outcome ending) {
  llvm::append_range(observations.values, results);
  ending.observations = std::move(observations);
  if (ending.status == Outcome::Status::Finished)
    ending.leak = heap.findLeak();
  return ending;
}

template <bool IsWrite>
static void checkAccess(const void *address, uint64_t size) {
  offerPreemption();
  Run::get().check(address, size, IsWrite);
}

static void checkOffset(int64_t offset, uint64_t size, uint64_t objectSize) {
  offerPreemption();
  if (size <= objectSize && uint64_t(offset) <= objectSize - size)
    return;
  sandbox::RuntimeCall call;
  sandbox::fault(FindingKind::OutOfBounds,
                 "access at offset " + Twine(offset) +
                     " of a stack or global buffer of " + Twine(objectSize) +
                     " bytes");
}

static void fillStackBuffer(void *address, uint64_t size) {
  sandbox::RuntimeCall call;
  sandbox::Untimed untimed(size);
  memset(address, freshPattern, size);
}

static void *allocateAligned(uint64_t alignment, uint64_t size) {
  sandbox::RuntimeCall call;
  return Run::get().heap.allocate(size, alignment);
}

static void *allocate(uint64_t size) { return allocateAligned(1, size); }

static void *allocateZeroed(uint64_t count, uint64_t size) {
  size = llvm::SaturatingMultiply(count, size);
  return memset(allocate(size), 0, size);
}

static void deallocate(void *address) {
  sandbox::RuntimeCall call;
  Run::get().heap.deallocate(address);
}

static void copyElements(char *to, const char *from, int64_t elementSize,
                         ArrayRef<int64_t> sizes, const int64_t *toStrides,
                         const int64_t *fromStrides) {
  if (sizes.empty()) {
    Run::get().check(from, elementSize, /*isWrite=*/false);
    Run::get().check(to, elementSize, /*isWrite=*/true);
    memmove(to, from, elementSize);
    return;
  }
  for (int64_t index = 0; index < sizes.front(); ++index)
    copyElements(to + index * *toStrides * elementSize,
                 from + index * *fromStrides * elementSize, elementSize,
                 sizes.drop_front(), toStrides + 1, fromStrides + 1);
}

/// Changes only the program's memory, so it counts as part of the program.
static void copyBuffer(int64_t elementSize, UnrankedMemRefType<char> *source,
                       UnrankedMemRefType<char> *target) {
  DynamicMemRefType<char> from(*source), to(*target);
  copyElements(to.data + to.offset * elementSize,
               from.data + from.offset * elementSize, elementSize,
               ArrayRef(from.sizes, from.rank), to.strides, from.strides);
}

static int recordMessage(const char *message) {
  sandbox::RuntimeCall call;
  Run::get().lastMessage = message;
  return 0;
}

static void abortProgram() {
  sandbox::RuntimeCall call;
  StringRef message = StringRef(Run::get().lastMessage).trim();
  sandbox::fault(FindingKind::RuntimeCrash, Twine("the program aborted") +
                                                (message.empty() ? "" : ": ") +
                                                message);
}

void native::addMemorySymbols(std::vector<RuntimeSymbol> &symbols) {
  symbols.insert(symbols.end(),
                 {{checkReadName, checkAccess<false>},
                  {checkWriteName, checkAccess<true>},
                  {checkOffsetName, checkOffset},
                  {fillName, fillStackBuffer},
                  {"malloc", allocate},
                  {"calloc", allocateZeroed},
                  {"aligned_alloc", allocateAligned},
                  {"free", deallocate},
                  {"_mlir_memref_to_llvm_alloc", allocate},
                  {"_mlir_memref_to_llvm_aligned_alloc", allocateAligned},
                  {"_mlir_memref_to_llvm_free", deallocate},
                  {"mlirAlloc", allocate},
                  {"mlirAlignedAlloc", allocateAligned},
                  {"mlirFree", deallocate},
                  {"mlirAlignedFree", deallocate},
                  {"memrefCopy", copyBuffer},
                  {"puts", recordMessage},
                  {"abort", abortProgram}});
}
