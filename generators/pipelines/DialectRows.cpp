//===- DialectRows.cpp - Front ends, complex numbers, OpenMP and GPUs -----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/pipelines/Rows.h"

#include "mlir/Dialect/Affine/Analysis/AffineAnalysis.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SparseTensor/IR/SparseTensor.h"

using namespace assay;
using Target = PassContract::Target;

static constexpr StringRef unsupported = "failed to legalize";

static Violation findEffectInKernel(ModuleOp module) {
  return findOp(module, "has an effect in a kernel, which skips zeros",
                [](Operation *op) {
                  return op->getParentOfType<mlir::linalg::LinalgOp>() &&
                         mlir::hasEffect<mlir::MemoryEffects::Write>(op);
                });
}

static Violation findPromisedValues(ModuleOp module) {
  auto promises = [](mlir::Type type) {
    auto encoding = mlir::sparse_tensor::getSparseTensorEncoding(type);
    return encoding && encoding.getExplicitVal();
  };
  return findOp(module,
                "has a type that says which value is stored, and only the "
                "caller can keep to that",
                [&](Operation *op) {
                  return llvm::any_of(op->getResultTypes(), promises);
                });
}

static void describeSparsePass(const PassStep &step, PassContract &contract) {
  addPrecondition(contract, findPromisedValues);
  if (step.getOption("sparse-emit-strategy") == "debug-interface")
    addPrecondition(contract, [](ModuleOp) {
      return "it emits calls of functions that do not exist, for debugging";
    });
}

/// No recipe emits these dialects, so their passes have work only in users'
/// files.
void assay::addFrontEndRows(PassCatalog &catalog) {
  for (StringRef name :
       {"tosa-infer-shapes", "tosa-layerwise-constant-fold",
        "tosa-make-broadcastable", "tosa-optional-decompositions",
        "tosa-reduce-transposes", "tosa-arith-const-to-tosa-const",
        "tosa-convert-integer-type-to-signless"})
    RowBuilder(catalog, name)
        .onFunctions()
        .needs("tosa")
        .inexact()
        .refuses(unsupported);
  for (StringRef name : {"tosa-to-linalg", "tosa-to-linalg-named",
                         "tosa-to-arith", "tosa-to-scf", "tosa-to-tensor"})
    RowBuilder(catalog, name)
        .onFunctions()
        .needs("tosa")
        .inexact()
        .refuses(unsupported);
  RowBuilder(catalog, "tosa-to-linalg-pipeline")
      .isPipeline()
      .weight(0)
      .needs("tosa");
  for (StringRef name : {"tosa-attach-target", "tosa-validate"})
    RowBuilder(catalog, name).weight(0).needs("tosa").refuses("");
  for (StringRef name : {"tosa-narrow-i64-to-i32", "tosa-narrow-f64-to-f32"})
    RowBuilder(catalog, name)
        .onFunctions()
        .weight(0)
        .needs("tosa")
        .refuses("")
        .assumes([](ModuleOp) {
          return "only the caller can know that all values fit the narrower "
                 "type";
        });

  auto describe = [](auto &&row) {
    row.weight(0)
        .needs("sparse_tensor")
        .inexact()
        .leaks(LeakEffect::MayLeak)
        .assumes(findEffectInKernel)
        .adapt(describeSparsePass)
        .refuses("");
  };
  for (StringRef name :
       {"lower-sparse-ops-to-foreach", "pre-sparsification-rewrite",
        "sparse-buffer-rewrite", "sparse-reinterpret-map",
        "sparse-storage-specifier-to-llvm", "sparse-tensor-codegen",
        "sparse-tensor-conversion", "sparse-vectorization", "sparsification",
        "sparsification-and-bufferization"})
    describe(RowBuilder(catalog, name));
  for (StringRef name :
       {"lower-sparse-foreach-to-scf", "lower-sparse-iteration-to-scf",
        "sparse-space-collapse", "stage-sparse-ops"})
    describe(RowBuilder(catalog, name).onFunctions());
  describe(RowBuilder(catalog, "sparsifier").isPipeline());
  RowBuilder(catalog, "sparse-assembler")
      .weight(0)
      .needs("sparse_tensor")
      .assumes([](ModuleOp) {
        return "it changes the signatures of public functions";
      });
}

static Violation findComplexDivision(ModuleOp module) {
  return findOp(module,
                "is lowered by a formula that, by the pass's options, need not "
                "heed overflow, infinities or NaNs",
                [](Operation *op) {
                  return op->getName().getStringRef() == "complex.div";
                });
}

static void doubtBasicDivision(const PassStep &step, PassContract &contract) {
  if (step.getOption("complex-range").value_or("") == "basic")
    addPrecondition(contract, findComplexDivision);
}

void assay::addComplexRows(PassCatalog &catalog) {
  RowBuilder(catalog, "convert-complex-to-standard")
      .weight(20)
      .needs("complex")
      .leaves("math")
      .inexact()
      .adapt(doubtBasicDivision);
  RowBuilder(catalog, "convert-complex-to-llvm")
      .weight(4)
      .lowers("complex")
      .avoids("tensor-type linalg affine async")
      .convertsTo(Target::LLVM)
      .inexact()
      .contestedOn(findComplexDivision)
      .refuses(unsupported);
}

static Violation findSequentialNest(ModuleOp module) {
  return findOp(
      module,
      "is not parallel, and the pass maps it to threads without a check",
      [](Operation *op) {
        auto loop = dyn_cast<mlir::affine::AffineForOp>(op);
        // A loop with results cannot be mapped at all, so it must be refused.
        return loop && loop.getNumResults() == 0 &&
               !mlir::affine::isLoopParallel(loop);
      });
}

void assay::addOffloadRows(PassCatalog &catalog) {
  constexpr StringRef notOffloaded = "tensor-type async llvm omp gpu";
  RowBuilder(catalog, "convert-scf-to-openmp")
      .weight(8)
      .lowers("scf.parallel")
      .avoids(notOffloaded)
      .leaves("omp.parallel omp.wsloop memref.alloca_scope")
      .option("num-threads", "1|2|3")
      .refuses("unconverted operation found")
      .refuses(unsupported);
  RowBuilder(catalog, "convert-openmp-to-llvm")
      .weight(0)
      .needs("omp")
      .convertsTo(Target::LLVM)
      .refuses(unsupported);

  RowBuilder(catalog, "gpu-map-parallel-loops")
      .onFunctions()
      .weight(8)
      .needs("scf.parallel")
      .avoids(notOffloaded)
      .leaves("mapped-loop")
      .option("mapping-policy", "innermost-first");
  RowBuilder(catalog, "convert-parallel-loops-to-gpu")
      .weight(30)
      .lowers("mapped-loop")
      .leaves("gpu.launch affine.apply")
      .refuses(unsupported)
      .refuses("cannot derive loop-invariant upper bound")
      .refuses("cannot redefine launch bound")
      .refuses("expected mapping attribute");
  RowBuilder(catalog, "convert-affine-for-to-gpu")
      .onFunctions()
      .weight(0)
      .needs("affine.for")
      .avoids(notOffloaded)
      .leaves("gpu.launch")
      .option("gpu-block-dims", "0|1", 100)
      .option("gpu-thread-dims", "1", 100)
      .assumes(findSequentialNest)
      .refuses("");
  RowBuilder(catalog, "gpu-launch-sink-index-computations").needs("gpu.launch");
  RowBuilder(catalog, "gpu-kernel-outlining")
      .weight(30)
      .lowers("gpu.launch")
      .leaves("gpu.launch_func gpu.func");
  RowBuilder(catalog, "gpu-decompose-memrefs")
      .needs("gpu.launch")
      .leaves("memref.reinterpret_cast affine.apply");
  RowBuilder(catalog, "gpu-eliminate-barriers")
      .onFunctions()
      .needs("gpu.barrier");
  RowBuilder(catalog, "gpu-async-region")
      .onFunctions()
      .needs("gpu.launch_func")
      .leaves("gpu.wait")
      .refuses("replace with gpu.launch_func first");

  for (StringRef name :
       {"llvm-legalize-for-export", "llvm-add-comdats",
        "llvm-use-default-visibility", "ensure-debug-info-scope-on-llvm-func"})
    RowBuilder(catalog, name).weight(0).needs("llvm");
  RowBuilder(catalog, "llvm-request-c-wrappers").onFunctions().weight(0);
}
