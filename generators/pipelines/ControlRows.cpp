//===- ControlRows.cpp - Affine, scf, cf and async passes -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/pipelines/Rows.h"

#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace assay;

void assay::addAffineRows(PassCatalog &catalog) {
  RowBuilder(catalog, "affine-data-copy-generate")
      .onFunctions()
      .weight(8)
      .needs("affine.load affine.store")
      .avoids("ran.affine-data-copy-generate")
      .leaves("memref.alloc memref.dealloc nested-free affine.for")
      .option("generate-dma", "false", 100)
      .option("fast-mem-space", "0", 100)
      .option("fast-mem-capacity", "1", 20)
      .refuses("memory region")
      .refuses("fast memory");
  RowBuilder(catalog, "affine-loop-fusion")
      .onFunctions()
      .weight(16)
      .needs("affine.for")
      .flag("maximal")
      .option("mode", "producer|sibling", 30)
      .option("compute-tolerance", "0|1|100", 30)
      .leaks(LeakEffect::MayLeak);
  RowBuilder(catalog, "affine-loop-invariant-code-motion")
      .onFunctions()
      .needs("affine.for");
  RowBuilder(catalog, "affine-loop-tile")
      .onFunctions()
      .needs("affine.for")
      .option("tile-size", "2|3|4|1|8", 60)
      .option("tile-sizes", "2,3|3,2,2|1,4|5", 50)
      .option("cache-size", "1", 15)
      .flag("separate");
  RowBuilder(catalog, "affine-loop-unroll")
      .onFunctions()
      .needs("affine.for")
      .option("unroll-factor", "2|3|-1|5", 80)
      .flag("unroll-up-to-factor", 25)
      .option("unroll-num-reps", "2", 20)
      .option("unroll-full-threshold", "2|4", 20)
      .flag("cleanup-unroll", 30);
  RowBuilder(catalog, "affine-loop-unroll-jam")
      .onFunctions()
      .weight(6)
      .needs("affine.for")
      .option("unroll-jam-factor", "2|3", 80)
      // It splits the reductions of the loop among the copies.
      .inexact()
      .contested("the pass tests no dependences, and its documentation does "
                 "not say whether that is left to the caller");
  RowBuilder(catalog, "affine-scalrep")
      .onFunctions()
      .weight(14)
      .needs("affine.load affine.store affine.vector_load affine.vector_store");
  RowBuilder(catalog, "affine-super-vectorize")
      .onFunctions()
      .needs("affine.for")
      .leaves("vector-type vector.transfer_read vector.transfer_write")
      .option("virtual-vector-size",
              "4|2|3|8|2,2|2,4|4 vectorize-reductions=true|"
              "2 vectorize-reductions=true",
              100)
      .inexactWith("vectorize-reductions")
      .refuses("Vectorizing reductions is supported only for 1-D vectors")
      .refuses("Vectorization factor must be greater than zero")
      .refuses("Fastest varying pattern specified with different size");
  RowBuilder(catalog, "affine-parallelize")
      .onFunctions()
      .needs("affine.for")
      .leaves("affine.parallel")
      .option("max-nested", "1|2", 30)
      .flag("parallel-reductions", 50)
      .inexactWith("parallel-reductions");
  RowBuilder(catalog, "affine-loop-normalize")
      .onFunctions()
      .weight(8)
      .needs("affine.for affine.parallel")
      .leaves("affine.apply")
      .option("promote-single-iter", "false|true");
  RowBuilder(catalog, "affine-loop-coalescing")
      .onFunctions()
      .needs("affine.for scf.for");
  RowBuilder(catalog, "affine-raise-from-memref")
      .onFunctions()
      .weight(6)
      .needs("memref.load memref.store")
      .leaves("affine.load affine.store");
  RowBuilder(catalog, "affine-simplify-structures")
      .onFunctions()
      .weight(6)
      .needs("affine");
  RowBuilder(catalog, "affine-simplify-min-max")
      .onFunctions()
      .weight(8)
      .needs("affine.min affine.max affine.apply");
  RowBuilder(catalog, "affine-expand-index-ops")
      .lowers("affine.delinearize_index affine.linearize_index");
  RowBuilder(catalog, "affine-expand-index-ops-as-affine")
      .lowers("affine.delinearize_index affine.linearize_index")
      .leaves("affine.apply");
  RowBuilder(catalog, "affine-fold-memref-alias-ops")
      .weight(6)
      .needs("memref.subview memref.expand_shape memref.collapse_shape");
  RowBuilder(catalog, "lower-affine")
      .lowers("affine")
      .leaves("scf.for scf.parallel memref.load memref.store")
      .refuses("by non-positive value is not supported");
}

static Violation findForallOnTensors(ModuleOp module) {
  return findOp(module, "must be bufferized first", [](Operation *op) {
    return isa<mlir::scf::ForallOp>(op) && op->getNumResults() > 0;
  });
}

void assay::addControlFlowRows(PassCatalog &catalog) {
  RowBuilder(catalog, "scf-for-loop-canonicalization")
      .weight(5)
      .needs("scf.for");
  RowBuilder(catalog, "scf-for-loop-peeling")
      .needs("scf.for")
      .leaves("affine.apply")
      .flag("peel-front")
      .option("skip-partial", "false");
  RowBuilder(catalog, "scf-for-loop-specialization")
      .weight(5)
      .needs("affine.min");
  RowBuilder(catalog, "scf-for-loop-range-folding").needs("scf.for");
  RowBuilder(catalog, "scf-for-to-while")
      .weight(6)
      .lowers("scf.for")
      .leaves("scf.while");
  RowBuilder(catalog, "scf-forall-to-for")
      .weight(6)
      .lowers("scf.forall")
      .leaves("scf.for");
  RowBuilder(catalog, "scf-forall-to-parallel")
      .lowers("scf.forall")
      .avoids("tensor-forall")
      .leaves("scf.parallel")
      .assumes(findForallOnTensors);
  RowBuilder(catalog, "scf-parallel-for-to-nested-fors")
      .weight(5)
      .needs("scf.parallel")
      .leaves("scf.for");
  RowBuilder(catalog, "scf-parallel-loop-fusion").needs("scf.parallel");
  RowBuilder(catalog, "scf-parallel-loop-specialization")
      .weight(5)
      .needs("affine.min");
  RowBuilder(catalog, "scf-parallel-loop-tiling")
      .onFunctions()
      .needs("scf.parallel")
      .leaves("affine.min")
      .option("parallel-loop-tile-sizes", "2|3|4|2,3|3,1|1,2,2", 100)
      .flag("no-min-max-bounds")
      .refuses("tile size cannot be 0");
  RowBuilder(catalog, "convert-scf-to-cf")
      .weight(8)
      .lowers("scf")
      .avoids("confined-scf tensor-type affine async.execute "
              "memref.alloca_scope")
      .removes("await-in-scf")
      .leaves("cf.br cf.cond_br cf-loop")
      .option("allow-pattern-rollback", "false", 25)
      .assumes(findConfinedControlFlow)
      .refuses("only fully bufferized scf.forall ops")
      .refuses("failed to legalize operation 'scf.forall'");
  RowBuilder(catalog, "lift-cf-to-scf")
      .lowers("cf.br cf.cond_br cf.switch")
      .avoids("async.coro async.func")
      .removes("cf-loop")
      .leaves("scf.if scf.while scf.index_switch ub.poison")
      .refuses("transformation does not support")
      .refuses("Cannot convert unknown control flow op")
      .refuses("Cannot create unreachable terminator");
}

static Violation findAsyncFunction(ModuleOp module) {
  return findOp(module, "must be lowered first, or its awaits will block",
                llvm::IsaPred<mlir::async::FuncOp>);
}

void assay::addAsyncRows(PassCatalog &catalog) {
  constexpr StringRef counted = "async.runtime.add_ref async.runtime.drop_ref";
  constexpr StringRef highLevel =
      "async.execute async.await async.await_all async.func";
  constexpr StringRef notLowered = "must be lowered to async runtime";

  RowBuilder(catalog, "async-parallel-for")
      .weight(12)
      .needs("scf.parallel")
      .avoids("tensor-type async.runtime")
      .leaves("async.execute async.await_all func.call scf.for scf.if "
              "not-awaited-once")
      .option("async-dispatch", "false", 50)
      .option("num-workers", "2|1|3|4|-1", 85)
      .option("min-task-size", "1|2|3", 90)
      .assumes(findReferenceCounts);
  RowBuilder(catalog, "async-func-to-async-runtime")
      .sharesCodeWith("async-to-async-runtime")
      .lowers("async.func async.call")
      .avoids("tensor-type await-in-scf")
      .leaves("async.runtime.create async.coro.id func.call cf.br")
      .assumes(findReferenceCounts);
  RowBuilder(catalog, "async-to-async-runtime")
      .lowers("async.execute async.await async.await_all async.create_group "
              "async.add_to_group")
      .avoids("tensor-type async.func")
      .leaves("async.runtime.create async.coro.id func.call cf.br cf.cond_br")
      .assumes(findReferenceCounts)
      .assumes(findAsyncFunction);
  RowBuilder(catalog, "async-runtime-ref-counting")
      .weight(20)
      .needs("async.runtime")
      .avoids(highLevel)
      .avoids(counted)
      .leaves(counted)
      .insertsRefCounts()
      .assumes(findReferenceCounts)
      .refuses(notLowered)
      .refuses("have different `liveIn` property")
      .refuses("terminators that are not ReturnLike");
  RowBuilder(catalog, "async-runtime-policy-based-ref-counting")
      .weight(20)
      .needs("async.runtime")
      .avoids(highLevel)
      .avoids(counted)
      .avoids("not-awaited-once")
      .leaves("async.runtime.drop_ref")
      .insertsRefCounts()
      .assumes(findReferenceCounts)
      .assumes(findObjectNotAwaitedOnce)
      .refuses(notLowered);
  RowBuilder(catalog, "async-runtime-ref-counting-opt")
      .weight(20)
      .needs("async.runtime.add_ref");
}
