//===- BufferRows.cpp - Memref and bufferization passes -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/pipelines/Rows.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace assay;

static Violation findVectorAccessOfCollapsedRows(ModuleOp module) {
  return findOp(
      module,
      "may span rows of a collapsed memref, and what it then does on the "
      "source is up to the target",
      [](Operation *op) {
        namespace vector = mlir::vector;
        return isa<vector::LoadOp, vector::StoreOp, vector::MaskedLoadOp,
                   vector::MaskedStoreOp>(op) &&
               llvm::any_of(op->getOperands(), [](mlir::Value operand) {
                 return operand.getDefiningOp<mlir::memref::CollapseShapeOp>();
               });
      });
}

static Violation findExternalLayout(ModuleOp module) {
  auto hasLayout = [](mlir::Type type) {
    auto buffer = dyn_cast<mlir::MemRefType>(type);
    return buffer && !buffer.getLayout().isIdentity();
  };
  return findOp(module, "has no body, and the pass changes its signature",
                [&](Operation *op) {
                  auto function = dyn_cast<mlir::FunctionOpInterface>(op);
                  return function && function.isExternal() &&
                         llvm::any_of(function.getArgumentTypes(), hasLayout);
                });
}

void assay::addMemRefRows(PassCatalog &catalog) {
  constexpr StringRef views =
      "memref.subview memref.expand_shape memref.collapse_shape";

  RowBuilder(catalog, "memref-expand").weight(6).needs("memref.reshape");
  RowBuilder(catalog, "fold-memref-alias-ops")
      .needs(views)
      .leaves("affine.apply")
      .contestedOn(findVectorAccessOfCollapsedRows);
  RowBuilder(catalog, "expand-strided-metadata")
      .lowers(views)
      .leaves("memref.reinterpret_cast memref.extract_strided_metadata "
              "affine.apply");
  RowBuilder(catalog, "expand-realloc")
      .lowers("memref.realloc")
      .leaves("memref.dealloc memref.subview scf.if nested-free")
      .option("emit-deallocs", "false", 25)
      .adapt([](const PassStep &step, PassContract &contract) {
        if (!step.isEnabled("emit-deallocs", true))
          contract.leaks = LeakEffect::MayLeak;
      });
  RowBuilder(catalog, "flatten-memref")
      .weight(6)
      .needs("memref.load memref.store vector.load vector.store")
      .leaves("memref.reinterpret_cast affine.apply");
  RowBuilder(catalog, "normalize-memrefs")
      .weight(4)
      .needs("layout-type")
      .assumes(findExternalLayout);
  RowBuilder(catalog, "memref-emulate-wide-int")
      .weight(20)
      .lowers("wide-arith")
      .lowers("wide-memory")
      .avoids("wide-call wide-elsewhere")
      .assumes(findWideIndexCast)
      .leaves("vector-type vector.extract vector.insert")
      .option("widest-int-supported", "32", 100)
      .refuses("failed to legalize");
  RowBuilder(catalog, "bubble-down-memory-space-casts")
      .needs("memref.memory_space_cast");
  for (StringRef name : {"resolve-ranked-shaped-type-result-dims",
                         "resolve-shaped-type-result-dims"})
    RowBuilder(catalog, name)
        .weight(4)
        .needs("tensor.dim memref.dim")
        .refuses("invalid dimension")
        .refuses("dim operation resolution hit pattern iteration limit");
}

static Violation findPublicBufferResult(ModuleOp module) {
  return findOp(module, "is an entry point whose signature would change",
                [&](Operation *op) {
                  auto function = dyn_cast<mlir::func::FuncOp>(op);
                  return function && function.isPublic() &&
                         llvm::any_of(function.getResultTypes(),
                                      llvm::IsaPred<mlir::MemRefType>) &&
                         function.symbolKnownUseEmpty(module);
                });
}

/// Promotion to the stack runs before deallocations are placed, and spares only
/// a buffer that is freed under the name of its allocation.
static Violation findIndirectFree(ModuleOp module) {
  return findOp(
      module, "may free a buffer under another name than its allocation's",
      [](Operation *op) {
        if (isa<mlir::memref::DeallocOp, mlir::memref::ReallocOp>(op))
          return !op->getOperand(0).getDefiningOp<mlir::memref::AllocOp>();
        return isa<mlir::bufferization::DeallocOp>(op);
      });
}

/// Lowered deallocations compare addresses whatever their conditions are.
/// `lift-cf-to-scf` leaves poison for a buffer on a path that does not use it.
static Violation findPoisonBuffer(ModuleOp module) {
  return findOp(module,
                "may reach a bufferization.dealloc, which takes only buffers "
                "that were allocated",
                [](Operation *op) {
                  return isa<mlir::ub::PoisonOp>(op) &&
                         isa<mlir::BaseMemRefType>(op->getResult(0).getType());
                });
}

static Violation findRealloc(ModuleOp module) {
  return findOp(module,
                "is not left by the deallocation pipeline, which the pass must "
                "follow",
                llvm::IsaPred<mlir::memref::ReallocOp>);
}

static bool isRecursiveOnTensors(Operation *op) {
  auto function = dyn_cast<mlir::func::FuncOp>(op);
  if (!function ||
      llvm::none_of(llvm::concat<const mlir::Type>(function.getArgumentTypes(),
                                                   function.getResultTypes()),
                    llvm::IsaPred<mlir::TensorType>))
    return false;
  llvm::SmallPtrSet<Operation *, 8> called;
  SmallVector<Operation *> callers = {op};
  while (!callers.empty())
    callers.pop_back_val()->walk([&](mlir::CallOpInterface call) {
      Operation *callee = call.resolveCallable();
      if (callee && called.insert(callee).second)
        callers.push_back(callee);
    });
  return called.contains(op);
}

Violation assay::findRecursionOnTensors(ModuleOp module) {
  return findOp(module, "is recursive, which the pass does not support",
                isRecursiveOnTensors);
}

static bool discardsSharedOutput(Operation *op) {
  auto loop = dyn_cast<mlir::scf::ForallOp>(op);
  return loop && llvm::any_of(loop.getRegionOutArgs(), [&](auto output) {
           return !output.use_empty() && loop.getCombiningOps(output).empty();
         });
}

static Violation findDiscardedSharedOutput(ModuleOp module) {
  return findOp(module,
                "uses a shared output and inserts nothing into it; writes to "
                "its shared buffer may be meant to show all the same",
                discardsSharedOutput);
}

static void addOneShotBufferize(PassCatalog &catalog) {
  RowBuilder(catalog, "one-shot-bufferize")
      .weight(25)
      .needs("tensor-type")
      .avoids("tensor-arith ran.one-shot-bufferize linalg.pack linalg.unpack")
      .removes("tensor tensor-type tensor-forall scalar-tensor "
               "bufferization.to_tensor bufferization.to_buffer "
               "bufferization.alloc_tensor")
      .leaves("memref-type layout-type memref.alloc memref.load memref.store "
              "memref.copy memref.subview nested-alloc")
      // Without the first, tensors stay at calls for a second run, which is not
      // supported. Without the second, most loops are refused.
      .flag("bufferize-function-boundaries", 100)
      .flag("allow-return-allocs-from-loops", 100)
      .option("function-boundary-type-conversion",
              "identity-layout-map|fully-dynamic-layout-map")
      .option("unknown-type-conversion", "identity-layout-map", 15)
      .option("analysis-heuristic",
              "top-down|bottom-up-from-terminators|"
              "fuzzer analysis-fuzzer-seed=1|fuzzer analysis-fuzzer-seed=2",
              35)
      .flag("copy-before-write", 1)
      .option("no-analysis-func-filter", "main|f0", 2)
      .option("buffer-alignment", "0|16", 10)
      .leaks(LeakEffect::MayLeak)
      .adapt([](const PassStep &step, PassContract &contract) {
        if (step.isEnabled("bufferize-function-boundaries"))
          addPrecondition(contract, findRecursionOnTensors);
      })
      .contestedOn(findDiscardedSharedOutput)
      .unsafeWith("check-parallel-regions", false,
                  "assumes that parallel iterations cannot conflict",
                  "scf.forall scf.parallel affine.parallel async")
      .refuses("op was not bufferized")
      .refuses("is not a valid memref element type")
      .refuses("body must bufferize in-place")
      .refuses("condition values are supported")
      .refuses("is not equivalent to the corresponding iter bbArg")
      .refuses("not bufferizable under the given constraints")
      .refuses("without `restrict` are not supported")
      .refuses("does not support unstructured control flow")
      .refuses("cannot bufferize func.func without func.return")
      .refuses("could not infer")
      .refuses("inconsistent memory space")
      .refuses("memory space not implemented yet");
}

static void addDeallocationRows(PassCatalog &catalog) {
  constexpr StringRef unsupported =
      "memref.dealloc bufferization.dealloc tensor-type async cf-loop gpu omp "
      "cf.switch opaque-region shared-result "
      "ran.ownership-based-buffer-deallocation "
      "ran.buffer-deallocation-pipeline";

  RowBuilder(catalog, "buffer-deallocation-pipeline")
      .isPipeline()
      .weight(15)
      .needs("memref.alloc")
      .avoids(unsupported)
      .removes("memref.realloc")
      .leaves("memref.dealloc nested-free")
      .flag("private-function-dynamic-ownership");
  RowBuilder(catalog, "ownership-based-buffer-deallocation")
      .weight(15)
      .needs("memref.alloc")
      .avoids(unsupported)
      .avoids("memref.realloc")
      .leaves("bufferization.dealloc nested-free")
      .flag("private-function-dynamic-ownership")
      .leaks(LeakEffect::FreesAll)
      .assumes(findSharedResultInUse)
      .refuses("No deallocation operations must be present")
      .refuses("memory free side-effect on MemRef value not supported")
      .refuses("Only structured control-flow loops are supported")
      .refuses("ops with unknown memory side effects are not supported")
      .refuses("need to implement the RegionBranchOpInterface")
      .refuses("Terminators must implement either BranchOpInterface or")
      .refuses("Terminators with more than one successor are not supported")
      .refuses("only BranchOpInterface operations with exactly one successor")
      .refuses("produced operands are not supported");
  RowBuilder(catalog, "buffer-deallocation-simplification")
      .weight(30)
      .needs("bufferization.dealloc");
  RowBuilder(catalog, "bufferization-lower-deallocations")
      .weight(15)
      .lowers("bufferization.dealloc")
      .leaves("memref.dealloc scf.if func.call")
      .assumes(findPoisonBuffer)
      .refuses("library function required for generic lowering");
  RowBuilder(catalog, "convert-bufferization-to-memref")
      .lowers("bufferization.dealloc bufferization.clone")
      .avoids("tensor-type")
      .leaves("memref.dealloc scf.if func.call")
      .assumes(findPoisonBuffer)
      .refuses("library function required for generic lowering")
      .refuses("failed to legalize operation 'bufferization.");
  RowBuilder(catalog, "optimize-allocation-liveness")
      .onFunctions()
      .needs("memref.dealloc")
      .avoids("memref.realloc")
      .assumes(findRealloc);
}

void assay::addBufferizationRows(PassCatalog &catalog) {
  addOneShotBufferize(catalog);
  addDeallocationRows(catalog);
  RowBuilder(catalog, "eliminate-empty-tensors")
      .needs("tensor.empty")
      // It runs the analysis of one-shot-bufferize.
      .refuses("not bufferizable under the given constraints")
      .refuses("without `restrict` are not supported")
      .refuses("does not support unstructured control flow")
      .refuses("is not equivalent to the corresponding iter bbArg");
  RowBuilder(catalog, "empty-tensor-to-alloc-tensor")
      .weight(4)
      .lowers("tensor.empty")
      .leaves("bufferization.alloc_tensor");
  for (StringRef name : {"buffer-hoisting", "buffer-loop-hoisting"})
    RowBuilder(catalog, name)
        .onFunctions()
        .needs("nested-alloc")
        .avoids("nested-free")
        // An allocation that never ran, and so needed no free, may run now.
        .leaks(LeakEffect::MayLeak)
        .assumes(findNestedFree);
  RowBuilder(catalog, "promote-buffers-to-stack")
      .onFunctions()
      .weight(8)
      .needs("memref.alloc")
      .avoids("nested-free")
      .leaves("memref.alloca")
      .option("max-alloc-size-in-bytes", "16|64|4096", 30)
      .option("max-rank-of-allocated-memref", "2|3", 20)
      .assumes(findIndirectFree);
  RowBuilder(catalog, "buffer-results-to-out-params")
      .needs("buffer-result")
      .avoids("tensor-type shared-result")
      .flag("hoist-static-allocs", 50)
      .flag("hoist-dynamic-allocs", 30)
      .flag("add-result-attr", 15)
      .flag("modify-public-functions")
      .leaks(LeakEffect::MayLeak)
      .assumes(findSharedResultInUse)
      .adapt([](const PassStep &step, PassContract &contract) {
        if (step.isEnabled("modify-public-functions"))
          addPrecondition(contract, findPublicBufferResult);
      })
      .refuses("cannot create out param");
  RowBuilder(catalog, "drop-equivalent-buffer-results")
      .needs("buffer-result")
      .avoids("tensor-type");
}
