//===- TransformFaults.cpp - Faults in buffers, tasks and loops -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "tests/planted/Planting.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace assay;
using namespace mlir;

static Value getUnderlyingBuffer(Value view) {
  while (auto op = view.getDefiningOp<ViewLikeOpInterface>())
    view = op.getViewSource();
  return view;
}

static void deallocBeforeCopy(ModuleOp module) {
  spoilOne<memref::CopyOp>(module, [](memref::CopyOp copy) {
    if (!isa<scf::ForallOp>(copy->getParentOp()))
      return false;
    for (Operation *user : getUnderlyingBuffer(copy.getSource()).getUsers()) {
      if (isa<memref::DeallocOp>(user) &&
          user->getBlock() == copy->getBlock()) {
        user->moveBefore(copy);
        return true;
      }
    }
    return false;
  });
}

static void dropDealloc(ModuleOp module) {
  spoilOne<memref::DeallocOp>(module, [](memref::DeallocOp dealloc) {
    dealloc.erase();
    return true;
  });
}

static void doubleDealloc(ModuleOp module) {
  spoilOne<memref::DeallocOp>(module, [](memref::DeallocOp dealloc) {
    OpBuilder(dealloc).clone(*dealloc);
    return true;
  });
}

/// Undoes the copy by which bufferization keeps a tensor's old value.
static void writeInPlace(ModuleOp module) {
  spoilOne<memref::CopyOp>(module, [](memref::CopyOp copy) {
    Value original = copy.getSource();
    auto fresh = copy.getTarget().getDefiningOp<memref::AllocOp>();
    if (!fresh || fresh.getResult() == original ||
        fresh->getNextNode() != copy ||
        !original.getDefiningOp<memref::AllocOp>() ||
        original.getType() != fresh.getType())
      return false;
    copy.erase();
    fresh.replaceAllUsesWith(original);
    fresh.erase();
    return true;
  });
}

static void removeAwait(ModuleOp module) {
  spoilOne<Operation *>(module, [](Operation *op) {
    if (!isa<async::AwaitOp, async::AwaitAllOp>(op) || !op->use_empty())
      return false;
    op->erase();
    return true;
  });
}

static void splitAtomic(ModuleOp module) {
  spoilOne<memref::AtomicRMWOp>(module, [](memref::AtomicRMWOp atomic) {
    if (atomic.getKind() == arith::AtomicRMWKind::assign)
      return false;
    OpBuilder builder(atomic);
    Location loc = atomic.getLoc();
    Value old = memref::LoadOp::create(builder, loc, atomic.getMemref(),
                                       atomic.getIndices());
    Value updated = arith::getReductionOp(atomic.getKind(), builder, loc, old,
                                          atomic.getValue());
    memref::StoreOp::create(builder, loc, updated, atomic.getMemref(),
                            atomic.getIndices());
    atomic.replaceAllUsesWith(old);
    atomic.erase();
    return true;
  });
}

static void resetAccumulator(ModuleOp module) {
  spoilOne<LoopLikeOpInterface>(module, [](LoopLikeOpInterface loop) {
    if (!loop.getSingleInductionVar() || !loop.getYieldedValuesMutable())
      return false;
    for (auto [carried, initial] :
         llvm::zip(loop.getRegionIterArgs(), loop.getInits())) {
      if (carried.getType().isIntOrIndexOrFloat()) {
        Value(carried).replaceAllUsesWith(initial);
        return true;
      }
    }
    return false;
  });
}

/// The control. An oracle does not look at IR that a pass has left as it was.
static void addUnusedConstant(ModuleOp module) {
  for (auto function : module.getOps<FunctionOpInterface>()) {
    if (function.isExternal())
      continue;
    auto builder = OpBuilder::atBlockBegin(&function.front());
    arith::ConstantIndexOp::create(builder, function.getLoc(), 0);
  }
}

ArrayRef<PlantedFault> assay::getTransformFaults() {
  static const PlantedFault faults[] = {
      {"planted-no-fault", "Change every function, and keep its meaning",
       addUnusedConstant},
      {"planted-dealloc-before-copy", "Free a buffer ahead of a forall's copy",
       deallocBeforeCopy},
      {"planted-drop-dealloc", "Drop a dealloc", dropDealloc},
      {"planted-double-dealloc", "Repeat a dealloc", doubleDealloc},
      {"planted-write-in-place", "Write to a buffer instead of its copy",
       writeInPlace},
      {"planted-remove-await", "Remove an await", removeAwait},
      {"planted-split-atomic", "Split an atomic update into a load and a store",
       splitAtomic},
      {"planted-reset-accumulator", "Restart an accumulator in each iteration",
       resetAccumulator},
  };
  return faults;
}
