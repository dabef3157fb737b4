//===- TestPassRows.cpp - Upstream's test passes --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Lit tests run many transformations that have no pass through a test pass.
// Those owe a right result. The others test MLIR itself, and may do anything.
// None is drawn unless it is aimed at, since not every MLIR has them.
//
//===----------------------------------------------------------------------===//

#include "generators/pipelines/Rows.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

/// Each name lacks its "test-".
static constexpr StringRef onlyTestMLIR =
    "acc-pointer-like-interface acc-recipe-populate acc-support "
    "affine-access-analysis affine-reify-value-bounds affine-walk "
    "alias-analysis alias-analysis-extending alias-analysis-modref "
    "arm-sme-tile-allocation block-is-in-loop bytecode-roundtrip cfg-loop-info "
    "clone composite-fixed-point-pass control-flow-sink convert-call-op "
    "convert-func-op convert-to-spirv create-vector-broadcast "
    "data-layout-query dead-code-analysis decompose-call-graph-types "
    "derived-attr diagnostic-filter diagnostic-metadata "
    "dialect-conversion-pdll distinct-attrs dynamic-pipeline "
    "elements-attr-interface fold-type-converting-op foo-analysis "
    "func-erase-arg func-erase-result func-insert-arg func-insert-result "
    "func-set-type function-pass generic-ir-block-visitors-interrupt "
    "generic-ir-region-visitors-interrupt generic-ir-visitors "
    "generic-ir-visitors-interrupt gpu-memory-promotion gpu-rewrite "
    "gpu-subgroup-reduce-lowering grid-all-slice-op-lowering "
    "grid-process-multi-index-op-lowering grid-resharding-partition "
    "grid-simplifications inline inline-callback interface-pass ir-visitors "
    "irdl-conversion-check last-modified lazy-loading legalize-patterns "
    "legalize-type-conversion legalize-unknown-root-patterns liveness-analysis "
    "llvm-legalize-patterns loop-fusion lower-to-arm-sme "
    "make-isolated-from-above mapping-to-processing-elements match-reduction "
    "matchers math-to-vcix memref-bound-check memref-dependence-check "
    "memref-stride-calculation merge-blocks mlir-reducer module-pass "
    "next-access nvgpu-mmasync-f32-to-tf32-patterns opaque-loc "
    "operations-equality options-pass options-pass-a options-pass-b "
    "options-pass-pipeline options-super-pass options-super-pass-pipeline "
    "options-super-set-ab-pipeline pass-crash pass-create-invalid-ir "
    "pass-failure pass-invalid-parent pass-state-extension-communication "
    "pattern-selective-replacement pdl-bytecode-pass pdll-pass "
    "pm-nested-pipeline print-callgraph print-defuse print-dominance "
    "print-invalid print-liveness print-nesting print-shape-mapping "
    "print-topological-sort recursive-types remapped-value remark return-type "
    "rewrite-dynamic-op scf-for-utils scf-while-op-builder "
    "shape-function-report side-effects spirv-cpu-runner-pipeline "
    "spirv-entry-point-abi spirv-func-signature-conversion "
    "spirv-module-combiner spirv-op-availability spirv-target-env "
    "spirv-vector-unrolling stats-pass strict-pattern-driver "
    "strided-metadata-range-analysis symbol-rauw symbol-uses take-body "
    "target-materialization-with-no-uses tensorlike-bufferlike "
    "textual-pm-nested-pipeline topological-sort-analysis tosa-op-availability "
    "trait-folder type-interfaces vector-reduction-to-spirv-dot-prod "
    "vector-warp-distribute verify-uselistorder vulkan-runner-pipeline "
    "walk-pattern-rewrite-driver written-to xegpu-layout-interface "
    "xegpu-move-func-to-warp-op xegpu-sg-distribute xegpu-unrolling-patterns";

static auto owesNothing(StringRef why) {
  return [why](ModuleOp) { return why.str(); };
}

/// Test passes that run a real transformation, and so owe a right result.
static void addWrapperRows(PassCatalog &catalog) {
  struct Wrapper {
    StringRef name, needs;
    bool isInexact = false;
  };
  static constexpr Wrapper wrappers[] = {
      {"affine-loop-unswitch", "affine.if"},
      {"bit-width-constrained-vector-linearize", "vector-type"},
      {"cf-assert", "cf.assert"},
      {"commutativity-utils", "arith"},
      {"compose-subview", "memref.subview"},
      {"decompose-affine-ops", "affine.apply"},
      {"emulate-narrow-int", "memref-type"},
      {"fold-arith-extf-into-vector-contract-patterns", "vector.contract",
       true},
      {"greedy-patterns", "arith"},
      {"linalg-data-layout-propagation", "linalg.pack linalg.unpack"},
      {"linalg-decompose-ops", "linalg.generic"},
      {"linalg-drop-unit-dims", "linalg.generic"},
      {"linalg-elementwise-fusion-patterns", "linalg.generic"},
      {"linalg-greedy-fusion", "linalg"},
      {"linalg-pad-fusion", "tensor.pad"},
      {"linalg-rank-reduce-contraction-ops", "linalg"},
      {"linalg-transform-patterns", "linalg tensor.pad", true},
      {"loop-unrolling", "scf.for"},
      {"math-algebraic-simplification", "math", true},
      {"memref-flatten-and-vector-narrow-type-emulation", "memref-type"},
      {"multi-buffering", "memref.alloc"},
      {"parallel-loop-unrolling", "scf.parallel"},
      {"scalar-vector-transfer-lowering",
       "vector.transfer_read vector.transfer_write"},
      {"scf-if-utils", "scf.if"},
      {"scf-parallel-loop-collapsing", "scf.parallel"},
      {"scf-uplift-while-to-for", "scf.while"},
      {"single-fold", "arith"},
      {"tensor-copy-insertion", "tensor-type"},
      {"tensor-transform-patterns", "tensor"},
      {"vector-break-down-bitcast", "vector.bitcast"},
      {"vector-break-down-reduction-patterns", "vector.reduction"},
      {"vector-chained-reduction-folding-patterns", "vector.reduction", true},
      {"vector-contraction-prepare-for-mmt-lowering", "vector.contract"},
      {"vector-emulate-masked-load-store",
       "vector.maskedload vector.maskedstore"},
      {"vector-extract-strided-slice-lowering", "vector.extract_strided_slice"},
      {"vector-gather-lowering", "vector.gather"},
      {"vector-linearize", "vector-type"},
      {"vector-reduction-to-contract-patterns", "vector.multi_reduction", true},
      {"vector-scan-lowering", "vector.scan"},
      {"vector-shuffle-lowering", "vector.shuffle"},
      {"vector-sink-patterns", "vector-type"},
      {"vector-to-vector-lowering", "vector-type"},
      {"vector-transfer-flatten-patterns",
       "vector.transfer_read vector.transfer_write"},
      {"vector-transfer-unrolling-patterns",
       "vector.transfer_read vector.transfer_write"},
      {"vector-transferop-opt", "vector.transfer_write"},
      {"vector-unrolling-patterns", "vector-type"},
      {"wrap-scf-while-loop-in-zero-trip-check", "scf.while"},
  };
  for (const Wrapper &wrapper : wrappers) {
    RowBuilder builder(catalog, ("test-" + wrapper.name).str());
    builder.weight(0).needs(wrapper.needs).refuses("");
    if (wrapper.isInexact)
      builder.inexact();
  }
}

void assay::addTestPassRows(PassCatalog &catalog) {
  auto row = [&](StringRef name) {
    return RowBuilder(catalog, ("test-" + name).str());
  };
  for (StringRef name : llvm::split(onlyTestMLIR, ' '))
    row(name).weight(0).refuses("").assumes(owesNothing(
        "it tests MLIR itself, and need not keep a program's meaning"));

  row("lower-to-llvm").isPipeline().onlyPreparesRun();
  row("transform-dialect-erase-schedule").onlyPreparesRun();
  addWrapperRows(catalog);

  row("affine-data-copy")
      .like("affine-data-copy-generate")
      .weight(0)
      .needs("affine.for")
      .refuses("");
  row("arith-emulate-wide-int")
      .like("arith-emulate-wide-int")
      .weight(0)
      .needs("wide-arith")
      .refuses("");
  row("one-shot-module-bufferize")
      .like("one-shot-bufferize")
      .weight(0)
      .needs("tensor-type")
      .refuses("");
  row("memref-to-llvm-with-transforms")
      .like("finalize-memref-to-llvm")
      .weight(0)
      .needs("memref")
      .refuses("");
  row("math-polynomial-approximation")
      .weight(0)
      .needs("math")
      .refuses("")
      .inexact()
      .contested("the pass approximates, and does not say how well or for "
                 "which operands");
  row("extract-fixed-outer-loops")
      .weight(0)
      .needs("scf.for")
      .refuses("")
      .contested("the pass tiles loops and tests no dependences");
  row("eliminate-vector-masks")
      .weight(0)
      .needs("vector.create_mask")
      .refuses("")
      .assumes(owesNothing("it takes the range of vscale from its options"));
  row("loop-permutation")
      .weight(0)
      .needs("affine.for")
      .refuses("")
      .adapt([](const PassStep &step, PassContract &contract) {
        if (!step.isEnabled("check-validity"))
          addPrecondition(contract, owesNothing("it tests no dependences"));
      });
  row("affine-parametric-tile")
      .weight(0)
      .needs("affine.for")
      .refuses("")
      .assumes(owesNothing("it takes a function's arguments for tile sizes"));
  row("scf-pipelining")
      .weight(0)
      .needs("scf.for")
      .refuses("")
      .assumes(owesNothing("it follows the stages that the input states, and "
                           "tests no dependences"));
}
