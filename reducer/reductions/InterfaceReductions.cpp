//===- InterfaceReductions.cpp --------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reductions of what functions, blocks and region ops take and give.
//
//===----------------------------------------------------------------------===//

#include "reducer/reductions/Reduction.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace assay;
using namespace mlir;

static void dropArgument(Operation *op, Editor &editor) {
  auto function = dyn_cast<FunctionOpInterface>(op);
  if (!function || function.isExternal())
    return;
  for (BlockArgument argument : function.getArguments())
    editor.offer([=, &editor]() mutable {
      unsigned index = argument.getArgNumber();
      editor.replaceWithStandIn(argument);
      for (Operation *call : findCalls(function))
        editor.dropOperand(call, index);
      if (failed(function.eraseArgument(index)))
        editor.abandon();
    });
}

/// Erases what the regions of `op` give for one of its results.
static void dropYielded(Operation *op, unsigned index, Editor &editor) {
  for (Region &region : op->getRegions())
    for (Block &block : region)
      if (block.hasNoSuccessors() && index < block.back().getNumOperands())
        editor.dropOperand(&block.back(), index);
}

static void dropFunctionResult(Operation *op, Editor &editor) {
  auto function = dyn_cast<FunctionOpInterface>(op);
  if (!function || function.isExternal())
    return;
  // An async function's token has no operand in its returns.
  unsigned first =
      isa<async::FuncOp>(op) && cast<async::FuncOp>(op).isStateful();
  for (unsigned index = first; index < function.getNumResults(); ++index)
    editor.offer([=, &editor]() mutable {
      for (Operation *call : findCalls(function)) {
        if (!editor.isLive(call))
          continue;
        if (editor.getValue(call->getResult(index)))
          editor.replaceWithStandIn(call->getResult(index));
        editor.dropResult(call, index);
      }
      dropYielded(op, index - first, editor);
      if (failed(function.eraseResult(index)))
        editor.abandon();
    });
}

/// In a function that nothing calls, a result only keeps ops alive, so one of
/// any type will do.
static void returnEarlier(Operation *op, Editor &editor) {
  auto function = dyn_cast_if_present<func::FuncOp>(op->getParentOp());
  if (!isa<func::ReturnOp>(op) || !function || !findCalls(function).empty())
    return;
  for (OpOperand &returned : op->getOpOperands())
    if (Operation *producer = returned.get().getDefiningOp())
      for (Value earlier : producer->getOperands())
        if (earlier.getDefiningOp())
          editor.offer([=, &returned]() mutable {
            returned.set(earlier);
            function.setType(function.getFunctionType().clone(
                function.getArgumentTypes(), op->getOperandTypes()));
          });
}

static void dropBlockArgument(Operation *op, Editor &editor) {
  for (Region &region : op->getRegions())
    for (Block &block : region)
      for (BlockArgument argument : block.getArguments())
        if (!block.isEntryBlock())
          editor.offer([argument, &block, &editor] {
            editor.replaceWithStandIn(argument);
            for (BlockOperand &edge : block.getUses()) {
              auto branch = dyn_cast<BranchOpInterface>(edge.getOwner());
              if (!branch)
                return editor.abandon();
              branch.getSuccessorOperands(edge.getOperandNumber())
                  .erase(argument.getArgNumber());
            }
            block.eraseArgument(argument.getArgNumber());
          });
}

static void forwardArgument(BlockArgument argument, Value value) {
  argument.replaceAllUsesWith(value);
  argument.getOwner()->eraseArgument(argument.getArgNumber());
}

static void dropIterArg(Operation *op, Editor &editor) {
  if (!isa<scf::ForOp, scf::ForallOp, affine::AffineForOp>(op))
    return;
  auto loop = cast<LoopLikeOpInterface>(op);
  for (unsigned index = 0; index < op->getNumResults(); ++index)
    editor.offer([=, &editor]() mutable {
      BlockArgument argument = loop.getRegionIterArgs()[index];
      OpOperand &init = loop.getInitsMutable()[index];
      if (isa<scf::ForallOp>(op)) {
        for (Operation *user : llvm::to_vector(argument.getUsers()))
          if (isa_and_present<scf::InParallelOp>(user->getParentOp()))
            editor.erase(user);
      } else {
        dropYielded(op, index, editor);
      }
      op->getResult(index).replaceAllUsesWith(init.get());
      forwardArgument(argument, init.get());
      editor.dropOperand(op, init.getOperandNumber());
      editor.dropResult(op, index);
    });
}

static void dropWhileValue(Operation *op, Editor &editor) {
  auto loop = dyn_cast<scf::WhileOp>(op);
  if (!loop)
    return;
  for (unsigned index = 0; index < op->getNumOperands(); ++index)
    editor.offer([=]() mutable {
      forwardArgument(loop.getBeforeArguments()[index], op->getOperand(index));
      loop.getYieldOp()->eraseOperand(index);
      op->eraseOperand(index);
    });
  for (unsigned index = 0; index < op->getNumResults(); ++index)
    editor.offer([=, &editor]() mutable {
      editor.replaceWithStandIn(op->getResult(index));
      editor.replaceWithStandIn(loop.getAfterArguments()[index]);
      loop.getAfterBody()->eraseArgument(index);
      loop.getConditionOp()->eraseOperand(index + 1);
      editor.dropResult(op, index);
    });
}

/// Replaces the terminator of a parallel loop with one that lacks a reduction.
static void dropReduction(scf::ParallelOp loop, unsigned index,
                          Editor &editor) {
  Operation *old = &loop.getBody()->back();
  OperationState state(old->getLoc(), old->getName());
  for (OpOperand &operand : old->getOpOperands()) {
    if (operand.getOperandNumber() == index)
      continue;
    state.addOperands(operand.get());
    state.addRegion()->takeBody(old->getRegion(operand.getOperandNumber()));
  }
  OpBuilder(old).create(state);
  editor.erase(old);
  editor.dropOperand(loop, 3 * loop.getNumLoops() + index);
}

static void dropArrayElement(Operation *op, StringRef name, unsigned index) {
  auto elements = llvm::to_vector(op->getAttrOfType<ArrayAttr>(name));
  elements.erase(elements.begin() + index);
  op->setAttr(name, ArrayAttr::get(op->getContext(), elements));
}

static void dropRegionResult(Operation *op, Editor &editor) {
  if (!isa<scf::IfOp, scf::IndexSwitchOp, scf::ExecuteRegionOp, scf::ParallelOp,
           affine::AffineIfOp, affine::AffineParallelOp, async::ExecuteOp,
           memref::AllocaScopeOp>(op))
    return;
  unsigned first = isa<async::ExecuteOp>(op);
  for (unsigned index = first; index < op->getNumResults(); ++index)
    editor.offer([=, &editor] {
      if (editor.getValue(op->getResult(index)))
        editor.replaceWithStandIn(op->getResult(index));
      if (auto parallel = dyn_cast<scf::ParallelOp>(op))
        dropReduction(parallel, index, editor);
      else
        dropYielded(op, index - first, editor);
      if (isa<affine::AffineParallelOp>(op))
        dropArrayElement(op, "reductions", index);
      editor.dropResult(op, index);
    });
}

static void dropTaskOperand(Operation *op, Editor &editor) {
  auto task = dyn_cast<async::ExecuteOp>(op);
  if (!task)
    return;
  unsigned numTokens = task.getDependencies().size();
  for (unsigned index = 0; index < op->getNumOperands(); ++index)
    editor.offer([=, &editor]() mutable {
      if (index >= numTokens) {
        Block *body = task.getBody();
        editor.replaceWithStandIn(body->getArgument(index - numTokens));
        body->eraseArgument(index - numTokens);
      }
      editor.dropOperand(op, index);
    });
}

static void dropGenericOperand(Operation *op, Editor &editor) {
  auto generic = dyn_cast<linalg::GenericOp>(op);
  if (!generic)
    return;
  unsigned numInputs = generic.getNumDpsInputs();
  unsigned end =
      generic.getNumDpsInits() > 1 ? op->getNumOperands() : numInputs;
  for (unsigned index = 0; index < end; ++index)
    editor.offer([=, &editor]() mutable {
      Value operand = op->getOperand(index);
      editor.replaceWithStandIn(generic.getBody()->getArgument(index));
      generic.getBody()->eraseArgument(index);
      dropArrayElement(op, "indexing_maps", index);
      editor.dropOperand(op, index);
      if (index < numInputs)
        return;
      dropYielded(op, index - numInputs, editor);
      if (op->getNumResults() == 0)
        return;
      op->getResult(index - numInputs).replaceAllUsesWith(operand);
      editor.dropResult(op, index - numInputs);
    });
}

static void dropLoopAxis(Operation *op, Editor &editor) {
  auto loop = dyn_cast<scf::ParallelOp>(op);
  unsigned rank = loop ? loop.getNumLoops() : 0;
  for (unsigned axis = 0; rank > 1 && axis < rank; ++axis)
    editor.offer([=, &editor]() mutable {
      forwardArgument(loop.getBody()->getArgument(axis), op->getOperand(axis));
      for (unsigned group : {2, 1, 0})
        editor.dropOperand(op, group * rank + axis);
    });
}

void assay::addInterfaceReductions(Reductions &reductions) {
  using Stage = Reduction::Stage;
  reductions.insert(
      reductions.end(),
      {{"drop-function-result", "drops a result of a function", Stage::Fine,
        dropFunctionResult},
       {"return-earlier", "returns a value that a returned one came from",
        Stage::Fine, returnEarlier},
       {"drop-argument", "drops an argument of a function", Stage::Fine,
        dropArgument},
       {"drop-block-argument", "drops an argument of a block", Stage::Fine,
        dropBlockArgument},
       {"drop-iter-arg", "drops a value that a loop carries", Stage::Fine,
        dropIterArg},
       {"drop-while-value", "drops a value that a while loop carries",
        Stage::Fine, dropWhileValue},
       {"drop-region-result",
        "drops a result of a conditional, a parallel loop or a task",
        Stage::Fine, dropRegionResult},
       {"drop-task-operand", "drops something that a task waits for",
        Stage::Fine, dropTaskOperand},
       {"drop-generic-operand", "drops an operand of a linalg.generic",
        Stage::Fine, dropGenericOperand},
       {"drop-loop-axis", "drops an axis of a parallel loop", Stage::Fine,
        dropLoopAxis}});
}
