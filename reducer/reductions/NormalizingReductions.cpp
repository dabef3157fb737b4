//===- NormalizingReductions.cpp ------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These lead different programs that show one bug to the same few ops, so that
// what remains of the unusual ones is essential.
//
//===----------------------------------------------------------------------===//

#include "reducer/reductions/OpRole.h"
#include "reducer/reductions/Reduction.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"

using namespace assay;
using namespace mlir;

static TypedAttr getNumber(Type type, int64_t value) {
  if (isa<FloatType>(type))
    return FloatAttr::get(type, double(value));
  return IntegerAttr::get(type, type.isInteger(1) ? value & 1 : value);
}

static void simplifyArithmetic(Operation *op, Editor &editor) {
  if (op->getNumResults() != 1 || op->getNumRegions() != 0 ||
      getRole(op) != OpRole::Special)
    return;
  Type type = op->getResult(0).getType();
  Type element = getElementTypeOrSelf(type);
  if (isa<BaseMemRefType>(type) || !element.isSignlessIntOrIndexOrFloat())
    return;
  auto offer = [&](StringRef name, SmallVector<Value> operands) {
    editor.offer([=, &editor] {
      OperationState state(op->getLoc(), name, operands, type);
      editor.replace(op, OpBuilder(op).create(state)->getResults());
    });
  };

  SmallVector<Value> alike;
  for (Value operand : op->getOperands())
    if (operand.getType() == type)
      alike.push_back(operand);
  bool isFloat = isa<FloatType>(element);
  if (!alike.empty()) {
    offer(isFloat ? "arith.addf" : "arith.addi", {alike.front(), alike.back()});
    if (!isFloat)
      offer("arith.subi", {alike.front(), alike.back()});
  } else if (op->getNumOperands() == 1 && isa<CastOpInterface>(op)) {
    for (StringRef name :
         {"arith.index_cast", "arith.extsi", "arith.trunci", "arith.sitofp"})
      offer(name, {op->getOperand(0)});
  }
}

static void moveToStack(Operation *op, Editor &editor) {
  auto alloc = dyn_cast<memref::AllocOp>(op);
  if (!alloc)
    return;
  editor.offer([alloc, &editor]() mutable {
    for (Operation *user : llvm::to_vector(alloc->getUsers()))
      if (isa<memref::DeallocOp>(user))
        editor.erase(user);
    OpBuilder builder(alloc);
    editor.replace(alloc, memref::AllocaOp::create(builder, alloc.getLoc(),
                                                   alloc.getType(),
                                                   alloc.getDynamicSizes(),
                                                   alloc.getSymbolOperands())
                              .getResult());
  });
}

static void fill(Value buffer, int64_t number, Operation *place,
                 Editor &editor) {
  OpBuilder builder(place);
  Value value = editor.getConstant(
      getNumber(getElementTypeOrSelf(buffer), number), place);
  linalg::FillOp::create(builder, place->getLoc(), value, buffer);
}

static bool isFillable(Type type) {
  return isa<MemRefType>(type) &&
         getElementTypeOrSelf(type).isSignlessIntOrIndexOrFloat();
}

/// The buffers from outside `op` that it writes.
static llvm::SetVector<Value> findWrittenBuffers(Operation *op) {
  llvm::SetVector<Value> buffers;
  op->walk([&](Operation *nested) {
    for (Value operand : nested->getOperands())
      if (isFillable(operand.getType()) &&
          !op->isAncestor(operand.getParentRegion()->getParentOp()) &&
          (isa<CallOpInterface>(nested) ||
           hasEffect<MemoryEffects::Write>(nested, operand)))
        buffers.insert(operand);
  });
  return buffers;
}

static void simplifyWriter(Operation *op, Editor &editor) {
  if (!op->use_empty() || op->hasTrait<OpTrait::IsIsolatedFromAbove>() ||
      op->hasTrait<OpTrait::IsTerminator>())
    return;
  for (Value buffer : findWrittenBuffers(op)) {
    auto type = cast<MemRefType>(buffer.getType());
    for (int64_t number : {0, 1}) {
      if (getRole(op) != OpRole::Plain || isa<linalg::FillOp>(op))
        editor.offer([=, &editor] {
          OpBuilder builder(op);
          SmallVector<Value> zeros;
          if (type.getRank())
            zeros.assign(type.getRank(), editor.getIndex(0, op));
          memref::StoreOp::create(
              builder, op->getLoc(),
              editor.getConstant(getNumber(type.getElementType(), number), op),
              buffer, zeros);
          editor.erase(op);
        });
      if (getRole(op) != OpRole::Plain)
        editor.offer([=, &editor] {
          fill(buffer, number, op, editor);
          editor.erase(op);
        });
    }
  }
}

/// Replaces a global, a view or any other source of a buffer with a fresh one.
static void simplifyBuffer(Operation *op, Editor &editor) {
  if (getRole(op) == OpRole::Plain)
    return;
  for (Value result : op->getResults()) {
    auto type = dyn_cast<MemRefType>(result.getType());
    if (!type || !isFillable(type) || !type.hasStaticShape() ||
        result.use_empty())
      continue;
    editor.offer([=, &editor]() mutable {
      Value fresh = editor.makePlaceholder(
          MemRefType::get(type.getShape(), type.getElementType()), op);
      fill(fresh, 1, op, editor);
      result.replaceAllUsesWith(fresh);
    });
  }
}

/// Replaces an op that updates a tensor with an update of one element.
static void simplifyTensorUpdate(Operation *op, Editor &editor) {
  if (getRole(op) != OpRole::Special || op->getNumResults() != 1)
    return;
  auto type = dyn_cast<RankedTensorType>(op->getResult(0).getType());
  if (!type || !type.getElementType().isSignlessIntOrIndexOrFloat())
    return;
  for (Value operand : op->getOperands()) {
    if (operand.getType() != type)
      continue;
    editor.offer([=, &editor] {
      OpBuilder builder(op);
      Value number =
          editor.getConstant(getNumber(type.getElementType(), 7), op);
      editor.replace(
          op, linalg::FillOp::create(builder, op->getLoc(), number, operand)
                  .getResults());
    });
  }
}

static void makeAffine(Operation *op, Editor &editor) {
  if (!isa<memref::LoadOp, memref::StoreOp>(op) || getRole(op) == OpRole::Plain)
    return;
  editor.offer([op, &editor] {
    OpBuilder builder(op);
    Operation *access = nullptr;
    if (auto load = dyn_cast<memref::LoadOp>(op))
      access = affine::AffineLoadOp::create(
          builder, op->getLoc(), load.getMemRef(), load.getIndices());
    else if (auto store = dyn_cast<memref::StoreOp>(op))
      access =
          affine::AffineStoreOp::create(builder, op->getLoc(), store.getValue(),
                                        store.getMemRef(), store.getIndices());
    editor.replace(op, access->getResults());
  });
}

static void makeStatic(Operation *op, Editor &editor) {
  if (!isa<memref::AllocOp, memref::AllocaOp, tensor::EmptyOp>(op))
    return;
  auto type = cast<ShapedType>(op->getResult(0).getType());
  if (type.hasStaticShape() || op->getNumOperands() != type.getNumDynamicDims())
    return;
  SmallVector<int64_t> shape(type.getShape());
  unsigned next = 0;
  for (int64_t &size : shape)
    if (ShapedType::isDynamic(size))
      size = std::max<int64_t>(
          editor.getInteger(op->getOperand(next++)).value_or(1), 0);

  editor.offer([=, &editor] {
    while (op->getNumOperands())
      editor.dropOperand(op, 0);
    // Results that are tied to the value have to follow its type.
    SmallVector<Value> pending = {op->getResult(0)};
    while (!pending.empty()) {
      Value value = pending.pop_back_val();
      value.setType(type.cloneWith(shape, type.getElementType()));
      for (OpOperand &use : value.getUses()) {
        auto user = dyn_cast<DestinationStyleOpInterface>(use.getOwner());
        if (user && user->getNumResults() && user.isDpsInit(&use))
          pending.push_back(user.getTiedOpResult(&use));
      }
    }
  });
}

static void narrowAccess(Operation *op, Editor &editor) {
  if (auto load = dyn_cast<affine::AffineVectorLoadOp>(op))
    editor.offer([load, &editor]() mutable {
      OpBuilder builder(load);
      Value element =
          affine::AffineLoadOp::create(builder, load.getLoc(), load.getMemRef(),
                                       load.getMap(), load.getIndices());
      editor.replace(load, vector::BroadcastOp::create(builder, load.getLoc(),
                                                       load.getType(), element)
                               .getResult());
    });
  if (auto store = dyn_cast<affine::AffineVectorStoreOp>(op))
    editor.offer([store, &editor]() mutable {
      OpBuilder builder(store);
      SmallVector<int64_t> first(store.getVectorType().getRank(), 0);
      Value element = vector::ExtractOp::create(builder, store.getLoc(),
                                                store.getValue(), first);
      affine::AffineStoreOp::create(builder, store.getLoc(), element,
                                    store.getMemRef(), store.getMap(),
                                    store.getIndices());
      editor.erase(store);
    });
}

/// Shrinking one bound or the step alone would change the number of trips.
static void countFromZero(Operation *op, Editor &editor) {
  auto loop = dyn_cast<affine::AffineForOp>(op);
  if (!loop || !loop.hasConstantBounds() ||
      (loop.getConstantLowerBound() == 0 && loop.getStepAsInt() == 1))
    return;
  int64_t span = 0;
  if (llvm::SubOverflow(loop.getConstantUpperBound(),
                        loop.getConstantLowerBound(), span))
    return;
  editor.offer([=]() mutable {
    loop.setConstantLowerBound(0);
    loop.setConstantUpperBound(
        llvm::divideCeilSigned(span, loop.getStepAsInt()));
    loop.setStep(1);
  });
}

/// No part of a coroutine's protocol may go without the rest.
static void blockInstead(Operation *op, Editor &editor) {
  if (!isa<async::CoroBeginOp>(op))
    return;
  editor.offer([function = op->getParentOp(), &editor] {
    SmallVector<Operation *> frame;
    function->walk([&](Operation *nested) {
      if (isCoroutineFrame(nested))
        frame.push_back(nested);
    });
    for (Operation *part : frame) {
      OpBuilder builder(part);
      if (auto await = dyn_cast<async::RuntimeAwaitAndResumeOp>(part))
        async::RuntimeAwaitOp::create(builder, part->getLoc(),
                                      await.getOperand());
      if (auto suspend = dyn_cast<async::CoroSuspendOp>(part))
        cf::BranchOp::create(builder, part->getLoc(), suspend.getResumeDest());
      part->dropAllReferences();
    }
    for (Operation *part : frame)
      editor.erase(part);
    function->removeAttr("passthrough");
  });
}

void assay::addNormalizingReductions(Reductions &reductions) {
  using Stage = Reduction::Stage;
  reductions.insert(
      reductions.end(),
      {{"move-to-stack", "replaces a heap buffer with a stack buffer",
        Stage::Fine, moveToStack},
       {"make-affine", "makes a load or a store in an affine loop affine",
        Stage::Fine, makeAffine},
       {"narrow-access", "makes an affine access of a vector one of an element",
        Stage::Fine, narrowAccess},
       {"count-from-zero", "has an affine loop count its trips from 0 in ones",
        Stage::Fine, countFromZero},
       {"block-instead", "makes a coroutine a function that blocks to wait",
        Stage::Fine, blockInstead},
       {"make-static", "gives a buffer or a tensor its run-time shape",
        Stage::Fine, makeStatic},
       {"simplify-arithmetic",
        "replaces arithmetic with the plainest of its kind", Stage::Fine,
        simplifyArithmetic},
       {"simplify-writer",
        "replaces what writes a buffer with a store or a fill", Stage::Fine,
        simplifyWriter},
       {"simplify-buffer", "replaces a view or a global with a filled buffer",
        Stage::Fine, simplifyBuffer},
       {"simplify-tensor-update", "replaces what updates a tensor with a fill",
        Stage::Fine, simplifyTensorUpdate}});
}
