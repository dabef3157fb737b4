//===- OutlineAsyncBodies.cpp - Lets tasks hold loops ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A coroutine can only suspend in a flat graph of blocks, and `async.execute`
// holds a single block, so MLIR cannot lower a task that awaits in a loop. An
// `async.func` may hold many blocks. This pass keeps each task, which decides
// where and when the work runs, and moves its body into such a function.
//
//===----------------------------------------------------------------------===//

#include "oracles/outlining/OutlineAsyncBodies.h"

#include "mlir/Conversion/AffineToStandard/AffineToStandard.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/Transforms/Transforms.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Transforms/DialectConversion.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;

/// Whether the op's regions turn into branches on the way to LLVM.
static bool becomesBranches(Operation *op) {
  return op->getNumRegions() != 0 &&
         (isa<memref::AllocaScopeOp>(op) ||
          isa_and_present<scf::SCFDialect, affine::AffineDialect>(
              op->getDialect()));
}

static bool holds(Operation *root, function_ref<bool(Operation *)> matches) {
  return root
      ->walk([&](Operation *op) {
        return matches(op) ? WalkResult::interrupt() : WalkResult::advance();
      })
      .wasInterrupted();
}

/// Whether a coroutine must branch at this op, to suspend or to fail.
static bool mayLeaveCoroutine(Operation *op) {
  return isa<cf::AssertOp>(op) ||
         isa_and_present<async::AsyncDialect>(op->getDialect());
}

bool assay::needsAsyncOutlining(Operation *root) {
  bool taskBranches = false;
  bool coroutineLeavesFromRegion = false;
  root->walk([&](Operation *op) {
    if (!becomesBranches(op))
      return;
    bool inTask = op->getParentOfType<async::ExecuteOp>();
    taskBranches |= inTask;
    if (!coroutineLeavesFromRegion &&
        (inTask || op->getParentOfType<async::FuncOp>()))
      coroutineLeavesFromRegion = holds(op, mayLeaveCoroutine);
  });
  return taskBranches && coroutineLeavesFromRegion;
}

/// Replaces an alloca that has `task` for its scope by a heap buffer, since an
/// `async.func` is no scope for allocas.
static LogicalResult moveToHeap(memref::AllocaOp alloca,
                                async::ExecuteOp task) {
  if (alloca->getParentOp() != task) {
    // One buffer stands for all that a loop allocates, so none may outlive its
    // iteration.
    bool isCarried = llvm::any_of(alloca->getUsers(), [](Operation *user) {
      return user->hasTrait<OpTrait::IsTerminator>() &&
             isa<LoopLikeOpInterface>(user->getParentOp());
    });
    if (alloca->getNumOperands() != 0 || isCarried)
      return alloca.emitOpError("cannot be moved to the start of its task");
    alloca->moveBefore(task.getBody(), task.getBody()->begin());
  }
  OpBuilder builder(alloca);
  Value buffer = memref::AllocOp::create(
      builder, alloca.getLoc(), alloca.getType(), alloca.getDynamicSizes(),
      alloca.getSymbolOperands(), alloca.getAlignmentAttr());
  builder.setInsertionPoint(task.getBody()->getTerminator());
  memref::DeallocOp::create(builder, alloca.getLoc(), buffer);
  alloca.replaceAllUsesWith(buffer);
  alloca.erase();
  return success();
}

/// Gives allocas a home that survives `convert-scf-to-cf`, which takes away the
/// loops that were their scopes.
static LogicalResult moveAllocasToHeap(async::ExecuteOp task) {
  SmallVector<memref::AllocaOp> allocas;
  task.walk([&](memref::AllocaOp alloca) {
    if (alloca->getParentOfType<async::ExecuteOp>() == task)
      allocas.push_back(alloca);
  });
  for (memref::AllocaOp alloca : allocas)
    if (failed(moveToHeap(alloca, task)))
      return failure();
  return success();
}

/// Affine ops may not take their bounds from an `async.func`'s arguments.
static LogicalResult lowerAffineOps(async::ExecuteOp task) {
  if (!holds(task, [](Operation *op) {
        return isa_and_present<affine::AffineDialect>(op->getDialect());
      }))
    return success();
  RewritePatternSet patterns(task.getContext());
  populateAffineToStdConversionPatterns(patterns);
  populateAffineToVectorConversionPatterns(patterns);
  affine::populateAffineExpandIndexOpsPatterns(patterns);
  ConversionTarget target(*task.getContext());
  target.addIllegalDialect<affine::AffineDialect>();
  target.addLegalDialect<arith::ArithDialect, memref::MemRefDialect,
                         scf::SCFDialect, vector::VectorDialect>();
  return applyPartialConversion(task, target, std::move(patterns));
}

static void outlineBody(async::ExecuteOp task, SymbolTable &symbols) {
  Location loc = task.getLoc();
  Block *body = task.getBody();
  SetVector<Value> captured;
  getUsedValuesDefinedAbove(task.getBodyRegion(), captured);

  SmallVector<Value> inputs(body->getArguments());
  SmallVector<Operation *> constants;
  for (Value value : captured) {
    Operation *definition = value.getDefiningOp();
    if (definition && definition->hasTrait<OpTrait::ConstantLike>())
      constants.push_back(definition);
    else
      inputs.push_back(value);
  }

  OpBuilder builder(task.getContext());
  auto function = async::FuncOp::create(
      builder, loc, "task_body",
      builder.getFunctionType(ValueRange(inputs), task.getResultTypes()));
  function.setPrivate();
  symbols.insert(function);
  Block *entry = function.addEntryBlock();
  entry->getOperations().splice(entry->end(), body->getOperations());

  builder.setInsertionPointToStart(entry);
  for (Operation *constant : constants)
    replaceAllUsesInRegionWith(constant->getResult(0),
                               builder.clone(*constant)->getResult(0),
                               function.getBody());
  for (auto [input, argument] : llvm::zip(inputs, entry->getArguments()))
    replaceAllUsesInRegionWith(input, argument, function.getBody());
  Operation *yield = entry->getTerminator();
  builder.setInsertionPoint(yield);
  async::ReturnOp::create(builder, yield->getLoc(), yield->getOperands());
  yield->erase();

  builder.setInsertionPointToStart(body);
  auto call = async::CallOp::create(builder, loc, function, inputs);
  SmallVector<Value> results;
  for (Value promise : call.getResults())
    llvm::append_range(
        results, async::AwaitOp::create(builder, loc, promise)->getResults());
  async::YieldOp::create(builder, loc, results);
}

namespace {
struct OutlineAsyncBodiesPass
    : PassWrapper<OutlineAsyncBodiesPass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(OutlineAsyncBodiesPass)

  StringRef getArgument() const override {
    return assay::outlineAsyncBodiesFlag;
  }
  StringRef getDescription() const override {
    return "Move the bodies of tasks that hold loops or branches into "
           "async.func ops";
  }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<arith::ArithDialect, memref::MemRefDialect, scf::SCFDialect,
                    vector::VectorDialect>();
  }

  void runOnOperation() override {
    // Inner tasks come first, so an outer one is left alone if they hold all
    // the control flow.
    SmallVector<async::ExecuteOp> tasks;
    getOperation().walk([&](async::ExecuteOp task) { tasks.push_back(task); });
    SymbolTableCollection symbols;
    for (async::ExecuteOp task : tasks) {
      if (!holds(task, becomesBranches))
        continue;
      if (failed(lowerAffineOps(task)) || failed(moveAllocasToHeap(task)))
        return signalPassFailure();
      outlineBody(task, symbols.getSymbolTable(
                            SymbolTable::getNearestSymbolTable(task)));
    }
  }
};
} // namespace

std::unique_ptr<Pass> assay::createOutlineAsyncBodiesPass() {
  return std::make_unique<OutlineAsyncBodiesPass>();
}

void assay::registerOutlineAsyncBodiesPass() {
  registerPass(createOutlineAsyncBodiesPass);
}
