//===- InliningReductions.cpp ---------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/reductions/Reduction.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/IRMapping.h"

using namespace assay;
using namespace mlir;

using Values = SmallVector<Value>;

/// Copies a block ahead of `place`, and returns what the copy yields.
static Values copyBlock(Block &block, ValueRange arguments, Operation *place) {
  IRMapping mapping;
  mapping.map(block.getArguments(), arguments);
  OpBuilder builder(place);
  for (Operation &op : block.without_terminator())
    builder.clone(op, mapping);

  auto inParallel = dyn_cast<scf::InParallelOp>(block.back());
  if (!inParallel)
    return llvm::map_to_vector(block.back().getOperands(), [&](Value value) {
      return mapping.lookupOrDefault(value);
    });

  ValueRange outputs =
      cast<scf::ForallOp>(block.getParentOp()).getRegionIterArgs();
  for (auto insert :
       inParallel.getBody()->getOps<tensor::ParallelInsertSliceOp>()) {
    auto copy = cast<tensor::ParallelInsertSliceOp>(insert->clone(mapping));
    mapping.map(insert.getDest(),
                tensor::InsertSliceOp::create(
                    builder, copy.getLoc(), copy.getSource(), copy.getDest(),
                    copy.getMixedOffsets(), copy.getMixedSizes(),
                    copy.getMixedStrides()));
    copy->erase();
  }
  return llvm::map_to_vector(
      outputs, [&](Value output) { return mapping.lookup(output); });
}

/// Copies a region of several blocks into the blocks around `op`.
static void inlineBlocks(Region &region, ValueRange arguments, Operation *op,
                         Editor &editor) {
  Region copy;
  IRMapping mapping;
  region.cloneInto(&copy, mapping);
  Block *before = op->getBlock();
  Block *after = before->splitBlock(op);
  for (Type type : op->getResultTypes())
    after->addArgument(type, op->getLoc());

  auto builder = OpBuilder::atBlockEnd(before);
  cf::BranchOp::create(builder, op->getLoc(), &copy.front(), arguments);
  for (Block &block : copy) {
    if (!block.hasNoSuccessors())
      continue;
    Operation *exit = &block.back();
    builder.setInsertionPoint(exit);
    cf::BranchOp::create(builder, op->getLoc(), after, exit->getOperands());
    exit->erase();
  }
  after->getParent()->getBlocks().splice(after->getIterator(),
                                         copy.getBlocks());
  editor.replace(op, after->getArguments());
}

static void inlineRegion(Region &region, ValueRange arguments, Operation *op,
                         Editor &editor) {
  if (region.hasOneBlock() && region.front().hasNoSuccessors())
    editor.replace(op, copyBlock(region.front(), arguments, op));
  else
    inlineBlocks(region, arguments, op, editor);
}

static void inlineCall(Operation *op, Editor &editor) {
  FunctionOpInterface callee = isa<func::CallOp>(op) ? findCallee(op) : nullptr;
  if (!callee || callee.isExternal() || callee->isAncestor(op))
    return;
  // One copy alone leaves the callee, so it is seldom smaller.
  editor.offer([callee, &editor]() mutable {
    for (Operation *call : findCalls(callee))
      if (!callee->isAncestor(call))
        inlineRegion(callee.getFunctionBody(), call->getOperands(), call,
                     editor);
  });
}

static void inlineBranch(Operation *op, Editor &editor) {
  if (!isa<scf::IfOp, scf::IndexSwitchOp, scf::ExecuteRegionOp,
           affine::AffineIfOp, memref::AllocaScopeOp>(op))
    return;
  for (Region &region : op->getRegions())
    if (!region.empty())
      editor.offer(
          [op, &region, &editor] { inlineRegion(region, {}, op, editor); });
}

namespace {
/// The values that one induction variable takes.
struct Axis {
  Type type;
  int64_t first = 0, step = 1;
  uint64_t trips = 1;

  int64_t at(uint64_t trip) const {
    return uint64_t(first) + std::min(trip, trips - 1) * uint64_t(step);
  }
};
} // namespace

static SmallVector<Axis> getAxes(LoopLikeOpInterface loop, Editor &editor) {
  auto parallel = dyn_cast<affine::AffineParallelOp>(*loop);
  Values variables = parallel ? Values(parallel.getIVs())
                              : loop.getLoopInductionVars().value_or(Values());
  auto uppers = loop.getLoopUpperBounds();
  auto steps = loop.getLoopSteps();
  auto ranges = parallel ? parallel.getConstantRanges() : std::nullopt;

  SmallVector<Axis> axes;
  for (auto [index, variable] : llvm::enumerate(variables)) {
    Axis axis{variable.getType(), editor.getInteger(variable).value_or(0)};
    // Bounds that are not known get a few trips, for the driver to judge.
    uint64_t span = 4;
    if (ranges) {
      axis.step = parallel.getSteps()[index];
      span = (*ranges)[index];
    } else if (steps) {
      axis.step = editor.getInteger((*steps)[index]).value_or(1);
    }
    if (auto upper =
            uppers ? editor.getInteger((*uppers)[index]) : std::nullopt)
      span = *upper > axis.first ? uint64_t(*upper) - axis.first : 1;
    axis.trips = llvm::divideCeil(std::max<uint64_t>(span, 1),
                                  std::max<int64_t>(axis.step, 1));
    axes.push_back(axis);
  }
  return axes;
}

/// Replaces a loop with some of its iterations, counted in row-major order.
static void copyIterations(LoopLikeOpInterface loop, ArrayRef<Axis> axes,
                           ArrayRef<uint64_t> iterations, Editor &editor) {
  Block &body = loop->getRegion(0).front();
  Values carried(loop.getInits());
  for (uint64_t rest : iterations) {
    Values arguments(axes.size());
    for (size_t index = axes.size(); index--; rest /= axes[index].trips) {
      const Axis &axis = axes[index];
      APInt value(axis.type.isIndex() ? 64 : axis.type.getIntOrFloatBitWidth(),
                  axis.at(rest % axis.trips), /*isSigned=*/true,
                  /*implicitTrunc=*/true);
      arguments[index] =
          editor.getConstant(IntegerAttr::get(axis.type, value), loop);
    }
    llvm::append_range(arguments, carried);
    arguments.truncate(
        std::min<size_t>(arguments.size(), body.getNumArguments()));
    carried = copyBlock(body, arguments, loop);
  }
  editor.replace(loop, carried);
}

static bool isCounted(Operation *op) {
  return isa<scf::ForOp, scf::ParallelOp, scf::ForallOp, affine::AffineForOp,
             affine::AffineParallelOp>(op);
}

static void inlineLoop(Operation *op, Editor &editor) {
  if (!isCounted(op))
    return;
  auto loop = cast<LoopLikeOpInterface>(op);
  SmallVector<Axis> axes = getAxes(loop, editor);
  uint64_t total = 1;
  for (const Axis &axis : axes)
    total = llvm::SaturatingMultiply(total, axis.trips);
  auto offer = [&](SmallVector<uint64_t> iterations) {
    editor.offer(
        [=, &editor] { copyIterations(loop, axes, iterations, editor); });
  };
  constexpr uint64_t maxSingleTrips = 12;
  for (uint64_t step = 0; step < std::min(total, maxSingleTrips); ++step)
    offer({step % 2 ? total - 1 - step / 2 : step / 2});
  if (total > 1)
    offer({0, 1});
}

static void inlineWhile(Operation *op, Editor &editor) {
  auto loop = dyn_cast<scf::WhileOp>(op);
  if (!loop)
    return;
  for (bool runsBody : {false, true})
    editor.offer([=, &editor]() mutable {
      auto test = [&](ValueRange inputs) {
        Values outputs = copyBlock(*loop.getBeforeBody(), inputs, loop);
        return Values(llvm::drop_begin(outputs));
      };
      Values results = test(loop.getInits());
      if (runsBody)
        results = test(copyBlock(*loop.getAfterBody(), results, loop));
      editor.replace(loop, results);
    });
}

/// Gives the users of an async token or value what they would have waited for.
static void resolveAsync(Value handle, Value payload, Editor &editor) {
  while (!handle.use_empty() && !editor.isAbandoned()) {
    OpOperand &use = *handle.use_begin();
    Operation *user = use.getOwner();
    unsigned number = use.getOperandNumber();
    if (isa<async::AwaitOp>(user) && payload) {
      editor.replace(user, payload);
    } else if (auto task = dyn_cast<async::ExecuteOp>(user)) {
      if (payload) {
        unsigned index = number - task.getDependencies().size();
        task.getBody()->getArgument(index).replaceAllUsesWith(payload);
        task.getBody()->eraseArgument(index);
      }
      editor.dropOperand(user, number);
    } else if (user->hasTrait<OpTrait::IsTerminator>()) {
      editor.abandon();
    } else {
      editor.erase(isa<async::AddToGroupOp>(user) &&
                           user->getOperand(1).getDefiningOp()
                       ? user->getOperand(1).getDefiningOp()
                       : user);
    }
  }
}

static void inlineTask(Operation *op, Editor &editor) {
  FunctionOpInterface callee =
      isa<async::CallOp>(op) ? findCallee(op) : nullptr;
  if (callee ? !callee.getFunctionBody().hasOneBlock() || callee->isAncestor(op)
             : !isa<async::ExecuteOp>(op))
    return;
  editor.offer([=, &editor]() mutable {
    OpBuilder builder(op);
    Values arguments;
    for (Value operand : op->getOperands()) {
      if (callee)
        arguments.push_back(operand);
      else
        llvm::append_range(
            arguments, async::AwaitOp::create(builder, op->getLoc(), operand)
                           ->getResults());
    }
    Region &body = callee ? callee.getFunctionBody() : op->getRegion(0);
    Values payloads = copyBlock(body.front(), arguments, op);
    // The token, if there is one, comes first.
    payloads.insert(payloads.begin(), op->getNumResults() - payloads.size(),
                    Value());
    for (auto [handle, payload] : llvm::zip(op->getResults(), payloads))
      resolveAsync(handle, payload, editor);
    editor.erase(op);
  });
}

static void dissolveGroup(Operation *op, Editor &editor) {
  if (!isa<async::CreateGroupOp>(op))
    return;
  editor.offer([op, &editor] {
    for (Operation *user : op->getUsers()) {
      OpBuilder builder(user);
      if (auto add = dyn_cast<async::AddToGroupOp>(user))
        async::AwaitOp::create(builder, add.getLoc(), add.getOperand());
    }
    editor.erase(op);
  });
}

/// A group must get as many tokens as its size says, so the loops that fill it
/// can only go together with that size.
static void shrinkGroup(Operation *op, Editor &editor) {
  auto group = dyn_cast<async::CreateGroupOp>(op);
  if (!group)
    return;
  auto getAdds = [op] {
    return llvm::filter_to_vector(op->getUsers(),
                                  llvm::IsaPred<async::AddToGroupOp>);
  };
  auto flatten = [=, &editor] {
    for (bool changed = true; changed && !editor.isAbandoned();) {
      changed = false;
      for (Operation *add : getAdds()) {
        auto loop = add->getParentOfType<LoopLikeOpInterface>();
        if (!loop || loop->isAncestor(op) || !isCounted(loop))
          continue;
        copyIterations(loop, getAxes(loop, editor), 0, editor);
        changed = true;
        break;
      }
    }
    op->setOperand(0, editor.getIndex(getAdds().size(), op));
  };
  editor.offer(flatten);
  for (Operation *add : getAdds())
    editor.offer([=, &editor] {
      editor.erase(add);
      flatten();
    });
}

static void takeSuccessor(Operation *op, Editor &editor) {
  auto branch = dyn_cast<BranchOpInterface>(op);
  if (op->getNumSuccessors() < 2)
    return;
  for (unsigned index = 0; index < op->getNumSuccessors(); ++index)
    editor.offer([=, &editor]() mutable {
      OpBuilder builder(op);
      Values operands;
      if (branch)
        operands = branch.getSuccessorOperands(index).getForwardedOperands();
      cf::BranchOp::create(builder, op->getLoc(), op->getSuccessor(index),
                           operands);
      editor.erase(op);
    });
}

/// `op` is the jump back to the test at the head of the loop.
static void inlineBlockLoop(Operation *op, Editor &editor) {
  auto back = dyn_cast<cf::BranchOp>(op);
  auto test = back ? dyn_cast<cf::CondBranchOp>(back.getDest()->back())
                   : cf::CondBranchOp();
  if (!test)
    return;
  DominanceInfo dominance;
  unsigned body =
      dominance.dominates(test.getTrueDest(), op->getBlock()) ? 0 : 1;
  if (!dominance.dominates(test->getSuccessor(body), op->getBlock()))
    return;
  editor.offer([=, &editor]() mutable {
    Block *head = test->getBlock(), *exit = test->getSuccessor(1 - body);
    auto jump = [&](Operation *place, unsigned successor) {
      OpBuilder builder(place);
      return cf::BranchOp::create(
          builder, place->getLoc(), test->getSuccessor(successor),
          test.getSuccessorOperands(successor).getForwardedOperands());
    };
    Operation *leave = jump(op, 1 - body);
    // What follows the loop gets the values that the trip ends with.
    DominanceInfo dominance;
    SmallVector<std::pair<OpOperand *, Value>> laterUses;
    for (auto [argument, last] :
         llvm::zip(head->getArguments(), back.getDestOperands()))
      for (OpOperand &use : argument.getUses())
        if (use.getOwner() == leave ||
            dominance.dominates(exit, use.getOwner()->getBlock()))
          laterUses.emplace_back(&use, last);
    for (auto [use, last] : laterUses)
      use->set(last);
    jump(test, body);
    editor.erase(test);
    editor.erase(op);
  });
}

/// For a loop that has lost its exit, as in a case that need not run.
static void leaveBlockLoop(Operation *op, Editor &editor) {
  auto back = dyn_cast<cf::BranchOp>(op);
  auto function = dyn_cast_if_present<func::FuncOp>(op->getParentOp());
  if (!back || !function ||
      !llvm::all_of(function.getResultTypes(), hasPlaceholder) ||
      !DominanceInfo().dominates(back.getDest(), op->getBlock()))
    return;
  editor.offer([=, &editor]() mutable {
    Values results;
    for (Type type : function.getResultTypes())
      results.push_back(editor.makePlaceholder(type, op));
    OpBuilder builder(op);
    func::ReturnOp::create(builder, op->getLoc(), results);
    editor.erase(op);
  });
}

/// Copies the target of a jump in its place. The target goes if no other branch
/// leads there.
static void mergeBlocks(Operation *op, Editor &editor) {
  auto jump = dyn_cast<cf::BranchOp>(op);
  if (!jump || jump.getDest() == op->getBlock())
    return;
  editor.offer([=, &editor]() mutable {
    Block *block = op->getBlock(), *target = jump.getDest();
    if (!target->getSinglePredecessor()) {
      IRMapping mapping;
      mapping.map(target->getArguments(), jump.getDestOperands());
      OpBuilder builder(op);
      for (Operation &next : *target)
        builder.clone(next, mapping);
      return editor.erase(op);
    }
    for (auto [argument, value] :
         llvm::zip(target->getArguments(), jump.getDestOperands()))
      argument.replaceAllUsesWith(value);
    editor.erase(op);
    block->getOperations().splice(block->end(), target->getOperations());
    editor.eraseBlock(target);
  });
}

void assay::addInliningReductions(Reductions &reductions) {
  using Stage = Reduction::Stage;
  reductions.insert(
      reductions.end(),
      {{"inline-call", "inlines the calls of a function", Stage::Fine,
        inlineCall},
       {"inline-branch", "replaces a conditional or a scope with one region",
        Stage::Fine, inlineBranch},
       {"inline-loop", "replaces a loop with one or two of its iterations",
        Stage::Fine, inlineLoop},
       {"inline-while", "replaces a while loop with no or one iteration",
        Stage::Fine, inlineWhile},
       {"dissolve-group", "awaits each token instead of their group",
        Stage::Fine, dissolveGroup},
       {"shrink-group", "gives a group fewer tokens, and the size to match",
        Stage::Fine, shrinkGroup},
       {"inline-task", "runs a task where it is started", Stage::Fine,
        inlineTask},
       {"take-successor", "replaces a conditional branch with a jump",
        Stage::Fine, takeSuccessor},
       {"inline-block-loop", "replaces a loop of blocks with one iteration",
        Stage::Fine, inlineBlockLoop},
       {"leave-block-loop", "returns instead of jumping back", Stage::Fine,
        leaveBlockLoop},
       {"merge-blocks", "joins a block with the one that it jumps to",
        Stage::Fine, mergeBlocks}});
}
