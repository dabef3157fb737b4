//===- PlanForLLVM.cpp - The passes that lead to the llvm dialect ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/native/PlanForLLVM.h"

#include "oracles/lowering/Planner.h"
#include "oracles/outlining/OutlineAsyncBodies.h"

#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace assay;
namespace async = mlir::async;

static bool printsVector(Operation *op) {
  return llvm::any_of(op->getOperandTypes(), llvm::IsaPred<mlir::VectorType>);
}

static void lowerVectorsToLoops(Planner &planner) {
  const OpInventory &ops = planner.ops;
  if (ops.has({"vector.multi_reduction"}))
    planner.propose("lower-vector-multi-reduction",
                    "lowering-strategy=" +
                        planner.pick("multi-reduction",
                                     {"inner-parallel", "inner-reduction"}));
  if (ops.has({"vector.mask"}, [](Operation *op) {
        Operation *masked = cast<mlir::vector::MaskOp>(op).getMaskableOp();
        return !masked ||
               isa<mlir::VectorTransferOpInterface, mlir::vector::GatherOp>(
                   masked);
      }))
    planner.propose("lower-vector-mask");

  auto needsLoops = [](Operation *op) {
    auto transfer = cast<mlir::VectorTransferOpInterface>(op);
    auto buffer = dyn_cast<mlir::MemRefType>(transfer.getShapedType());
    return transfer.getVectorType().getRank() > 1 ||
           !transfer.getPermutationMap().isMinorIdentity() ||
           (buffer && !buffer.isLastDimUnitStride());
  };
  if (!ops.has({"vector.print"}, printsVector) &&
      !ops.has({"vector.transfer_"}, needsLoops))
    return;
  // Without unrolling, each transfer is staged in an alloca, which an
  // async.func may not hold.
  bool stages = planner.choose("stage transfers") && !ops.has({"async."});
  planner.propose("convert-vector-to-scf", stages ? "" : "full-unroll");
}

static void expandBufferOps(Planner &planner) {
  const OpInventory &ops = planner.ops;
  if (ops.has({"memref.realloc"}))
    planner.propose("expand-realloc");
  if (ops.has({"memref.reshape"}) && planner.choose("memref-expand"))
    planner.proposeOnce("memref-expand");
  if (ops.has(
          {"memref.subview", "memref.expand_shape", "memref.collapse_shape"}))
    planner.propose("expand-strided-metadata");
}

static void expandArithmetic(Planner &planner) {
  const OpInventory &ops = planner.ops;
  if (ops.has({"complex."}))
    planner.proposeOnce("convert-complex-to-standard");
  if (ops.has({"math.ipowi"}))
    planner.propose("convert-math-to-funcs");
  if (ops.has({"math.clampf"}))
    planner.propose("math-expand-ops", "ops=clampf");
  if (ops.has({"arith.scaling_"}))
    planner.propose("arith-expand");
  if (ops.has({"arith.ceildivsi", "arith.ceildivui", "arith.floordivsi",
               "arith.maxsi", "arith.maxui", "arith.minsi", "arith.minui",
               "arith.maximumf", "arith.minimumf", "arith.maxnumf",
               "arith.minnumf"}) &&
      planner.choose("arith-expand"))
    planner.proposeOnce("arith-expand");

  // LLVM has no float types of under 16 bits.
  if (ops.hasType([](mlir::Type type) {
        auto real = dyn_cast<mlir::FloatType>(mlir::getElementTypeOrSelf(type));
        return real && real.getWidth() < 16;
      })) {
    if (ops.has({"math."}))
      planner.proposeOnce("convert-math-to-apfloat");
    planner.proposeOnce("convert-arith-to-apfloat");
  }
}

static bool holdsLoopsOrBranches(Operation *root) {
  return root
      ->walk([](Operation *op) {
        return op->getName().getDialectNamespace() == "scf"
                   ? mlir::WalkResult::interrupt()
                   : mlir::WalkResult::advance();
      })
      .wasInterrupted();
}

static void lowerTasks(Planner &planner) {
  const OpInventory &ops = planner.ops;
  if (!ops.has({"async.execute", "async.func", "async.await", "async.await_all",
                "async.create_group", "async.add_to_group"}))
    return;
  if (ops.has({"async.execute"}, holdsLoopsOrBranches)) {
    if (needsAsyncOutlining(planner.module) || ops.has({"async.func"}))
      planner.propose(outlineAsyncBodiesFlag);
  } else if (ops.has({"async.func"}, holdsLoopsOrBranches)) {
    planner.propose("convert-scf-to-cf");
  }
  // In the other order, the awaits of an async.func would block their thread.
  if (ops.has({"async.func"}))
    planner.propose("async-func-to-async-runtime");
  planner.propose("async-to-async-runtime");
}

static void lowerControlFlow(Planner &planner) {
  const OpInventory &ops = planner.ops;
  if (!ops.has({"scf."}))
    return;
  // An alloca scope and an scf op each allow one block only, and each becomes
  // several. The outer one must go first.
  auto isInScf = [](Operation *op) {
    for (op = op->getParentOp(); op; op = op->getParentOp())
      if (op->getName().getDialectNamespace() == "scf")
        return true;
    return false;
  };
  if (ops.has({"memref.alloca_scope"}, holdsLoopsOrBranches)) {
    if (ops.has({"memref.alloca_scope", "memref.generic_atomic_rmw"}, isInScf))
      planner.proposeOnce("canonicalize");
    else
      planner.propose("finalize-memref-to-llvm");
    return planner.giveUp();
  }
  planner.propose("convert-scf-to-cf");
}

/// The policy-based scheme drops a reference at each await and at each addition
/// to a group, so it suits only tokens and groups that are consumed once.
static bool suitsRefCountPolicy(const OpInventory &ops) {
  auto isNotConsumedOnce = [](Operation *op) {
    return llvm::any_of(op->getResults(), [&](mlir::Value result) {
      if (!isa<async::TokenType, async::GroupType>(result.getType()))
        return false;
      size_t consumers = 0;
      for (mlir::OpOperand &use : result.getUses()) {
        Operation *user = use.getOwner();
        bool isAddition = isa<async::RuntimeAddToGroupOp>(user);
        if (isa<async::RuntimeAwaitOp>(user) ||
            (isAddition && use.getOperandNumber() == 1))
          continue;
        if (!(isAddition || isa<async::RuntimeIsErrorOp>(user)) ||
            user->getBlock() != op->getBlock())
          return true;
        ++consumers;
      }
      return consumers != 1;
    });
  };
  return !ops.hasType(llvm::IsaPred<async::ValueType>) &&
         !ops.has({"func.call", "async.runtime.create_group"},
                  isNotConsumedOnce);
}

static void lowerAsyncRuntime(Planner &planner) {
  const OpInventory &ops = planner.ops;
  if (!ops.has({"async."}))
    return;
  // Without counts the runtime's objects are never freed, which is harmless.
  unsigned scheme = planner.choose("reference counts", 4);
  bool isCounted = planner.hasRun("async-runtime-ref-counting") ||
                   planner.hasRun("async-runtime-policy-based-ref-counting") ||
                   ops.has({"async.runtime.add_ref", "async.runtime.drop_ref"});
  if (scheme != 0 && !isCounted && !ops.has({"llvm.func"}))
    planner.propose(scheme == 3 && suitsRefCountPolicy(ops)
                        ? "async-runtime-policy-based-ref-counting"
                        : "async-runtime-ref-counting");
  if (scheme == 2 && planner.justRan("async-runtime-ref-counting"))
    planner.propose("async-runtime-ref-counting-opt");
  planner.propose("convert-async-to-llvm");
}

static bool takesDouble(Operation *op) {
  return mlir::getElementTypeOrSelf(op->getOperand(0)).isF64();
}

/// By default, the pass assumes that the bounds of masks fit 32 bits.
static constexpr StringRef wholeIndices = "force-32bit-vector-indices=false";

/// Converts the ops that `convert-to-llvm` does not know.
static void convertVectorsAndMath(Planner &planner) {
  const OpInventory &ops = planner.ops;
  if (ops.has({"vector."},
              [](Operation *op) { return !isa<mlir::vector::PrintOp>(op); })) {
    StringRef contraction = planner.pick(
        "contraction", {"", " vector-contract-lowering=outerproduct",
                        " vector-contract-lowering=parallelarith"});
    StringRef transposition = planner.pick(
        "transposition", {"", " vector-transpose-lowering=shuffle1d"});
    planner.propose("convert-vector-to-llvm",
                    wholeIndices + contraction + transposition);
  }
  if (!ops.has({"math."}))
    return;
  // Nothing else lowers these two, and this pass cannot take doubles.
  if (ops.has({"math.isinf", "math.isnormal"})) {
    if (!ops.has({"math.isinf", "math.isnormal", "math.isnan", "math.isfinite",
                  "math.absf", "math.fma"},
                 takesDouble))
      planner.propose("convert-math-to-apfloat");
    return planner.giveUp();
  }
  // The conversion to libm refuses a module with math ops that libm lacks.
  if (ops.has({"math."}, [](Operation *op) {
        return !llvm::is_contained(
            {"erf", "erfc", "cbrt", "acosh", "asinh", "atanh", "log1p"},
            op->getName().stripDialect());
      }))
    planner.propose("convert-math-to-llvm", "approximate-log1p=false");
  planner.propose("convert-math-to-libm");
}

static void convertDialectByDialect(Planner &planner) {
  if (!planner.choose("dialect by dialect"))
    return;
  const OpInventory &ops = planner.ops;
  if (ops.has({"vector."}))
    planner.propose("convert-vector-to-llvm", wholeIndices);
  if (ops.has({"memref."}))
    planner.propose("finalize-memref-to-llvm",
                    planner.pick("allocator", {"", "use-aligned-alloc"}));
  for (StringRef dialect : {"complex", "arith", "index", "ub", "func", "cf"})
    if (ops.has({(dialect + ".").str()}))
      planner.propose(("convert-" + dialect + "-to-llvm").str());
}

static void convertTheRest(Planner &planner) {
  const OpInventory &ops = planner.ops;
  // Before release 21, the generic conversion does not know these.
  if (planner.justRan("convert-to-llvm") && ops.has({"vector."}))
    planner.propose("convert-vector-to-llvm", wholeIndices);
  // The pattern for atomic regions may fail after it has changed the IR.
  bool rollsBack =
      planner.choose("rollback") || ops.has({"memref.generic_atomic_rmw"});
  if (ops.findOpOutside({"llvm.", "builtin."}))
    planner.propose("convert-to-llvm",
                    rollsBack ? "" : "allow-pattern-rollback=0");
  if (ops.has({"builtin.unrealized_conversion_cast"}))
    planner.propose("reconcile-unrealized-casts");
  planner.giveUp();
}

Pipeline native::planLoweringToLLVM(ModuleOp module, ArrayRef<PassStep> history,
                                    uint64_t route) {
  return Planner::plan(
      {removeUnreachableBlocks, lowerAffine, bufferize, lowerBufferizationOps,
       lowerLinalg, lowerVectorsToLoops, expandBufferOps, expandArithmetic,
       lowerTasks, lowerControlFlow, lowerAsyncRuntime, convertVectorsAndMath,
       convertDialectByDialect, convertTheRest},
      module, history, route);
}

std::optional<StringRef> native::findUnloweredOp(ModuleOp module) {
  OpInventory ops(module);
  // A stage gives up at these, so that other ops are left only because of them.
  static constexpr StringRef troublesomeOps[] = {"math.isinf", "math.isnormal",
                                                 "memref.alloca_scope"};
  for (StringRef name :
       llvm::concat<const StringRef>(opsWithoutLowering, troublesomeOps))
    if (ops.has(name))
      return name;
  if (std::optional<StringRef> name = ops.findOpOutside({"llvm.", "builtin."}))
    return name;
  return ops.findOpOutside({"llvm."});
}
