//===- GPU.cpp - What the host does with a GPU ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// There is no device. The blocks of a launch are the iterations of a parallel
// loop, its threads are tasks, and so is each `async` op. Host and device share
// one memory.
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/helpers/AsyncObject.h"
#include "oracles/interpreter/helpers/Shaped.h"
#include "oracles/interpreter/parallel/Workgroup.h"

#include "mlir/Dialect/GPU/IR/GPUDialect.h"

using namespace mlir;

namespace assay::interp {

/// Runs `work` after the op's dependencies: in a task of its own if the op is
/// `async`. So `work` must hold all the values that it needs.
static LogicalResult enqueue(Machine &m, Action work) {
  auto op = cast<gpu::AsyncOpInterface>(m.getOp());
  SmallVector<AsyncObject *> dependencies;
  for (Value token : op.getAsyncDependencies())
    if (!dependencies.emplace_back(m.expect<AsyncObject>(m.get(token))))
      return failure();
  if (!op.getAsyncToken()) {
    for (AsyncObject *dependency : dependencies)
      if (failed(block(m, *dependency)))
        return failure();
    return work(m);
  }

  Ref<AsyncObject> done = AsyncObject::create(m);
  m.setResult(cast<OpResult>(op.getAsyncToken()).getResultNumber(), done);
  Task *task = m.getScheduler().create(
      [done, work = std::move(work)](Machine &m) mutable {
        if (failed(work(m)))
          return failure();
        done->complete(m, m.getScheduler().publishEnd(), /*hasFailed=*/false);
        return success();
      });
  if (!task)
    return failure();
  for (AsyncObject *dependency : dependencies)
    dependency->addWaiter(*task);
  return m.getScheduler().start(*task);
}

static LogicalResult doNothing(Machine &) { return success(); }

//===----------------------------------------------------------------------===//
// Launches
//===----------------------------------------------------------------------===//

namespace {
struct Launch {
  template <typename OpTy, typename KernelTy>
  static FailureOr<Launch> of(Machine &m, OpTy op, KernelTy kernel);

  /// `runThread` gets the buffers of the kernel's attributions.
  LogicalResult
  run(Machine &m,
      function_ref<LogicalResult(Workgroup &, unsigned rank, Values &)>
          runThread) const;

  Dim3 gridSize, blockSize;
  int64_t numDynamicBytes = 0;
  ArrayRef<BlockArgument> shared, perThread;
};
} // namespace

template <typename OpTy, typename KernelTy>
FailureOr<Launch> Launch::of(Machine &m, OpTy op, KernelTy kernel) {
  if (op.hasClusterSize())
    return m.unsupported("a launch in clusters");
  SmallVector<Value> operands = {op.getGridSizeX(),  op.getGridSizeY(),
                                 op.getGridSizeZ(),  op.getBlockSizeX(),
                                 op.getBlockSizeY(), op.getBlockSizeZ()};
  if (Value size = op.getDynamicSharedMemorySize())
    operands.push_back(size);
  FailureOr<Indices> sizes = m.getInts(operands);
  if (failed(sizes))
    return failure();
  if (llvm::any_of(*sizes, [](int64_t size) { return size < 0; }))
    return m.unsupported("a launch of negative size");
  const Indices &n = *sizes;
  return Launch{{n[0], n[1], n[2]},
                {n[3], n[4], n[5]},
                n.size() > 6 ? n[6] : 0,
                kernel.getWorkgroupAttributions(),
                kernel.getPrivateAttributions()};
}

/// Memory that a kernel is given, and must not free.
static LogicalResult
allocateAll(Machine &m, ArrayRef<BlockArgument> attributions, Values &buffers) {
  for (BlockArgument attribution : attributions) {
    auto type = dyn_cast<MemRefType>(attribution.getType());
    if (!type || !type.hasStaticShape())
      return m.unsupported("an attribution that is no memref of static shape");
    FailureOr<Ref<MemRef>> view =
        m.getMemory().allocate(Buffer::Kind::Tensor, type, type.getShape());
    if (failed(view))
      return failure();
    buffers.push_back(std::move(*view));
  }
  return success();
}

LogicalResult
Launch::run(Machine &m,
            function_ref<LogicalResult(Workgroup &, unsigned, Values &)>
                runThread) const {
  uint64_t numThreads = countElements(blockSize);
  if (numThreads == 0)
    return success();
  if (numThreads > m.getOptions().limits.tasks)
    return m.reachLimit("tasks", m.getOptions().limits.tasks);
  return m.runParallel(gridSize, [&](ArrayRef<int64_t> id) {
    auto group = llvm::makeIntrusiveRefCnt<Workgroup>();
    group->gridSize = gridSize;
    group->blockSize = blockSize;
    group->blockId = {id[0], id[1], id[2]};
    auto bytes = MemRefType::get(ShapedType::kDynamic,
                                 IntegerType::get(m.getOp()->getContext(), 8));
    group->dynamicMemory =
        m.getMemory()
            .allocate(Buffer::Kind::Tensor, bytes, numDynamicBytes)
            .value_or(nullptr);
    Values common;
    if (!group->dynamicMemory || failed(allocateAll(m, shared, common)))
      return failure();
    return runTeam(m, numThreads, group, [&](unsigned rank) {
      Values buffers = common;
      return failed(allocateAll(m, perThread, buffers))
                 ? failure()
                 : runThread(*group, rank, buffers);
    });
  });
}

static LogicalResult runLaunch(Machine &m) {
  auto op = cast<gpu::LaunchOp>(m.getOp());
  FailureOr<Launch> launch = Launch::of(m, op, op);
  Ref<Frame> frame = failed(launch) ? nullptr : m.createDetachedFrame();
  if (!frame)
    return failure();
  return enqueue(m, [launch = *launch, frame](Machine &m) {
    return launch.run(m, [&](Workgroup &group, unsigned rank, Values &buffers) {
      Values arguments;
      for (const Dim3 &triple : {group.blockId, group.getThreadId(rank),
                                 group.gridSize, group.blockSize})
        for (int64_t number : triple)
          arguments.push_back(Scalar::ofInt(number));
      arguments.append(buffers);
      return runCopyOfFrame(m, *frame, arguments);
    });
  });
}

static LogicalResult checkKnownSize(Machine &m, StringRef what,
                                    std::optional<ArrayRef<int32_t>> known,
                                    ArrayRef<int64_t> actual) {
  if (!known || llvm::equal(*known, actual))
    return success();
  return m.undefinedBehavior("has the " + what + " size " +
                             formatIndices(actual) +
                             ", which its kernel is known not to have");
}

static LogicalResult runLaunchFunc(gpu::LaunchFuncOp op, Machine &m) {
  auto kernel =
      llvm::dyn_cast_if_present<gpu::GPUFuncOp>(m.lookupSymbol(op.getKernel()));
  if (!kernel || op.getAsyncObject() ||
      !llvm::equal(kernel.getArgumentTypes(),
                   op.getKernelOperands().getTypes()))
    return m.unsupported("a kernel that has been lowered");
  FailureOr<Launch> launch = Launch::of(m, op, kernel);
  if (failed(launch) ||
      failed(checkKnownSize(m, "grid", kernel.getKnownGridSize(),
                            launch->gridSize)) ||
      failed(checkKnownSize(m, "block", kernel.getKnownBlockSize(),
                            launch->blockSize)))
    return failure();
  return enqueue(m, [launch = *launch, kernel,
                     operands = m.take(op.getKernelOperands())](Machine &m) {
    return launch.run(m, [&](Workgroup &, unsigned, Values &buffers) {
      Values arguments = operands;
      arguments.append(buffers);
      return m.call(kernel, arguments, arguments);
    });
  });
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

static LogicalResult runAlloc(gpu::AllocOp op, Machine &m) {
  MemRefType type = op.getMemref().getType();
  FailureOr<Indices> sizes, symbols;
  FailureOr<Ref<MemRef>> view;
  if (failed(sizes = getMixedInts(m, type.getShape(), op.getDynamicSizes())) ||
      failed(symbols = m.getInts(op.getSymbolOperands())) ||
      failed(view = m.getMemory().allocate(Buffer::Kind::Heap, type, *sizes, 1,
                                           *symbols)))
    return failure();
  m.setResult(0, std::move(*view));
  return enqueue(m, doNothing);
}

static LogicalResult runDealloc(gpu::DeallocOp op, Machine &m) {
  Ref<const MemRef> view = m.getMemRef(op.getMemref());
  if (!view)
    return failure();
  return enqueue(m, [view](Machine &m) { return m.getMemory().free(*view); });
}

static LogicalResult runMemcpy(gpu::MemcpyOp op, Machine &m) {
  Ref<const MemRef> source = m.getMemRef(op.getSrc());
  Ref<const MemRef> target = m.getMemRef(op.getDst());
  if (!source || !target)
    return failure();
  return enqueue(m, [source, target](Machine &m) {
    return m.getMemory().copy(*source, *target);
  });
}

static LogicalResult runMemset(gpu::MemsetOp op, Machine &m) {
  Ref<const MemRef> view = m.getMemRef(op.getDst());
  if (!view)
    return failure();
  return enqueue(m, [view, value = m.get(op.getValue())](Machine &m) {
    if (failed(m.charge(countElements(view->sizes))))
      return failure();
    return forEachIndex(view->sizes, [&](ArrayRef<int64_t> indices) {
      return m.getMemory().storeElement(*view, indices, value);
    });
  });
}

void addGPUHandlers(HandlerTable &table) {
  table.addInert<gpu::GPUModuleOp, gpu::GPUFuncOp, gpu::ReturnOp,
                 gpu::TerminatorOp, gpu::HostRegisterOp, gpu::HostUnregisterOp,
                 gpu::SetDefaultDeviceOp>();
  table.set(gpu::LaunchOp::getOperationName(),
            {always(runLaunch), /*reasonLeftOut=*/"", /*detachesRegion=*/true});
  table.add(runLaunchFunc);
  table.addShared<gpu::WaitOp>(
      always([](Machine &m) { return enqueue(m, doNothing); }));
  table.add(runAlloc);
  table.add(runDealloc);
  table.add(runMemcpy);
  table.add(runMemset);
}

} // namespace assay::interp
