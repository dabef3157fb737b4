//===- Observe.cpp --------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Observe.h"

#include "generators/programs/Buffers.h"
#include "generators/programs/Loops.h"
#include "generators/programs/Scalars.h"

#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace assay;
using namespace mlir;

static Value readElement(ProgramBuilder &b, const Known &known,
                         ValueRange indices) {
  if (known.isTensor())
    return b.create<tensor::ExtractOp>(known.value, indices);
  b.noteAccess(known.storages, Access::Read);
  return b.create<memref::LoadOp>(known.value, indices);
}

void assay::observe(ProgramBuilder &b, const Known &known) {
  if (known.isScalar() || known.isVector()) {
    b.create<vector::PrintOp>(known.value);
    return;
  }
  // One element stands for a value that would take too long to print here.
  if (known.getNumElements() > 4 * b.getMaxTrips()) {
    SmallVector<Value> indices;
    for (int64_t size : known.shape)
      indices.push_back(indexConstant(b, b.choices.below(size)));
    b.create<vector::PrintOp>(readElement(b, known, indices));
    return;
  }
  emitLoopsOver(b, known.shape, [&](ValueRange indices) {
    b.create<vector::PrintOp>(readElement(b, known, indices));
  });
}

/// Whether `known` is the result of an op, and would be lost if left alone.
static bool isUnused(const Known &known) {
  return known.value.use_empty() && known.value.getDefiningOp() &&
         known.initialized && !known.isBuffer() && known.getNumElements() > 0;
}

static bool isUnobserved(ProgramBuilder &b, const Known &buffer) {
  return (buffer.storages & b.unobservedStorages).any() &&
         b.mayAccess(buffer.storages, Access::Read);
}

static Known sampleElement(ProgramBuilder &b, const Known &known) {
  Facts facts{known.getElementType(), known.range};
  if (known.isVector()) {
    Shape position;
    for (int64_t size : known.shape)
      position.push_back(b.choices.below(size));
    return b.describe(b.create<vector::ExtractOp>(known.value, position),
                      facts);
  }
  // Other names of the buffer may outlive this scope, but not its own storage.
  if (known.storages.count() == 1)
    b.unobservedStorages &= ~known.storages;
  SmallVector<Value> indices = drawIndices(b, known.shape);
  return b.describe(readElement(b, known, indices), facts);
}

std::optional<Known> assay::sampleUnusedValue(ProgramBuilder &b, Value except) {
  Scope &scope = b.getScope();
  std::optional<Known> found;
  for (const OwnedBuffer &owned : scope.buffers)
    if (!b.allows(feature::Prints) && isUnobserved(b, owned.buffer))
      found = owned.buffer;
  for (const Known &known : scope.values)
    if (isUnused(known) && known.value != except &&
        (known.isScalar() || !b.allows(feature::Prints)))
      found = known;
  if (!found || b.choices.percent(b.style.deadPercent + 10))
    return std::nullopt;
  return found->isScalar() ? *found : sampleElement(b, *found);
}

void assay::awaitTask(ProgramBuilder &b, const Task &task) {
  Scope &scope = b.getScope();
  scope.finished |= task.implied;
  if (isa<async::GroupType>(task.handle.getType())) {
    b.create<async::AwaitAllOp>(task.handle);
    return;
  }
  // The values of a task are ready only when its body has ended.
  if (task.results.empty() || b.choices.percent(40))
    b.create<async::AwaitOp>(task.handle);
  for (const Known &result : task.results)
    b.add(b.create<async::AwaitOp>(result.value).getResult(), result);
}

/// A buffer that a task yields belongs to the scope that launched the task.
static void adoptTaskBuffers(ProgramBuilder &b, const Task &task) {
  for (const Known &result : task.results) {
    if (!result.isBuffer())
      continue;
    const std::vector<Known> &values = b.getScope().values;
    auto known = llvm::find_if(values, [&](const Known &k) {
      auto await = k.value.getDefiningOp<async::AwaitOp>();
      return await && await.getOperand() == result.value;
    });
    Value buffer = known != values.end()
                       ? known->value
                       : b.create<async::AwaitOp>(result.value).getResult();
    adopt(b, b.describe(buffer, result), Placement::Heap);
  }
}

static bool hasPrints(ProgramBuilder &b) {
  auto module = b.ops.getBlock()->getParent()->getParentOfType<ModuleOp>();
  return !module ||
         module.walk([](vector::PrintOp) { return WalkResult::interrupt(); })
             .wasInterrupted();
}

/// Some results stay dead, for the passes that remove them, but never all.
static bool staysDead(ProgramBuilder &b, unsigned share) {
  return b.choices.percent(share) && hasPrints(b);
}

/// For a program whose values have all gone into ops without an effect.
static void observeLastValues(ProgramBuilder &b) {
  constexpr size_t count = 3;
  auto isReadable = [&](const Known &known) {
    return known.initialized && known.getNumElements() > 0 &&
           (!known.isBuffer() || b.mayAccess(known.storages, Access::Read));
  };
  std::vector<Known> values;
  llvm::copy_if(b.getScope().values, std::back_inserter(values), isReadable);
  if (values.empty())
    values.push_back(drawResult(b, drawElementType(b)));
  for (const Known &known : ArrayRef(values).take_back(count))
    observe(b, known);
}

static void observeLeftovers(ProgramBuilder &b) {
  Scope &scope = b.getScope();
  for (const Known &known : std::vector<Known>(scope.values)) {
    // An old tensor that is read last keeps its updates out of place.
    bool reread = known.isTensor() && known.initialized &&
                  b.hasHabit("old tensors", 60) && b.choices.percent(20);
    if (reread || (isUnused(known) && !staysDead(b, b.style.deadPercent)))
      observe(b, known);
  }
  for (const OwnedBuffer &owned : scope.buffers)
    if (isUnobserved(b, owned.buffer) && !staysDead(b, b.style.deadPercent + 5))
      observe(b, owned.buffer);
}

static void awaitAllTasks(ProgramBuilder &b) {
  Scope &scope = b.getScope();
  for (const Task &task : llvm::reverse(scope.tasks)) {
    bool unread = llvm::any_of(
        task.results, [](const Known &k) { return k.value.use_empty(); });
    if (!scope.finished[task.id] || unread)
      awaitTask(b, task);
  }
}

std::vector<Known> assay::sampleUnobservedBuffers(ProgramBuilder &b) {
  constexpr int64_t samplesPerBuffer = 2;
  awaitAllTasks(b);
  std::vector<Known> samples;
  for (const OwnedBuffer &owned : b.getScope().buffers)
    if (isUnobserved(b, owned.buffer))
      for (int64_t i = 0;
           i < std::min(samplesPerBuffer, owned.buffer.getNumElements()); ++i)
        samples.push_back(sampleElement(b, owned.buffer));
  return samples;
}

void assay::settleScope(ProgramBuilder &b) {
  Scope &scope = b.getScope();
  awaitAllTasks(b);
  for (const Task &task : scope.tasks)
    adoptTaskBuffers(b, task);
  if (b.allows(feature::Prints))
    observeLeftovers(b);
  if (b.getScopes().size() == 1 && !hasPrints(b))
    observeLastValues(b);
  if (b.style.freesBuffers)
    for (const OwnedBuffer &owned : scope.buffers)
      if (owned.onHeap)
        b.create<memref::DeallocOp>(owned.buffer.value);
}
