//===- ScalarRows.cpp - Generic, arith and math passes --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/pipelines/Rows.h"

#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

using namespace assay;

/// The pass prints a number that it has split as its two halves.
static void forbidWidePrints(const PassStep &step, PassContract &contract) {
  unsigned widest = 32;
  step.getOption("widest-int-supported").value_or("").getAsInteger(10, widest);
  addPrecondition(contract, [widest](ModuleOp module) {
    return findOp(module, "shows an integer that is split", [&](Operation *op) {
      auto print = dyn_cast<mlir::vector::PrintOp>(op);
      if (!print || !print.getSource())
        return false;
      mlir::Type type = mlir::getElementTypeOrSelf(print.getSource());
      return type.isInteger() && type.getIntOrFloatBitWidth() > widest;
    });
  });
}

static void requirePublicEntry(const PassStep &step, PassContract &contract) {
  std::string kept = step.getOption("exclude").value_or("").trim("{}").str();
  addPrecondition(contract, [kept](ModuleOp module) -> Violation {
    for (StringRef name : llvm::split(kept, ','))
      if (name == "main" || (!module.lookupSymbol("main") && !name.empty()))
        return std::nullopt;
    return "the entry point is not excluded, so later passes may drop it";
  });
}

static Violation findStridedGatherOrScatter(ModuleOp module) {
  return findOp(
      module,
      "is on a strided memref, and upstream has not settled whether it may be",
      [](Operation *op) {
        if (!isa<mlir::vector::GatherOp, mlir::vector::ScatterOp>(op))
          return false;
        auto base = dyn_cast<mlir::MemRefType>(op->getOperand(0).getType());
        return base && !base.isLastDimUnitStride();
      });
}

void assay::addGenericRows(PassCatalog &catalog) {
  RowBuilder(catalog, "canonicalize")
      .weight(40)
      .option("top-down", "false", 25)
      .option("region-simplify", "aggressive|disabled", 30)
      .option("max-iterations", "1|2", 10)
      .option("max-num-rewrites", "1|3|10|30", 10)
      .contestedOn(findStridedGatherOrScatter)
      .adapt([](const PassStep &step, PassContract &contract) {
        // It then fails, without a word, where it has not converged.
        if (step.isEnabled("test-convergence"))
          contract.refusals = {""};
      });
  RowBuilder(catalog, "cse").weight(12);
  RowBuilder(catalog, "sccp").runsDataflow().needsPublicEntry();
  RowBuilder(catalog, "remove-dead-values")
      .runsDataflow()
      .option("canonicalize", "false", 25)
      .needsPublicEntry();
  RowBuilder(catalog, "control-flow-sink")
      .weight(6)
      .needs("scf.if scf.index_switch affine.if");
  RowBuilder(catalog, "loop-invariant-code-motion")
      .needs("scf.for scf.while scf.parallel scf.forall affine.for "
             "affine.parallel");
  RowBuilder(catalog, "loop-invariant-subset-hoisting")
      .needs("tensor.insert_slice tensor.insert vector.transfer_write");
  RowBuilder(catalog, "mem2reg")
      .needs("tiny-alloca")
      .option("region-simplify", "false", 25);
  RowBuilder(catalog, "sroa").weight(6).needs("tiny-alloca");
  RowBuilder(catalog, "inline")
      .weight(12)
      .needs("func.call func.call_indirect")
      .runsPipeline("default-pipeline=canonicalize")
      .option("default-pipeline", "''|cse", 60)
      .option("max-iterations", "1|2", 20)
      .option("inlining-threshold", "20|100", 15)
      .needsPublicEntry();
  RowBuilder(catalog, "symbol-dce")
      .weight(2)
      .needs("func.call memref.global")
      .needsPublicEntry();
  RowBuilder(catalog, "symbol-privatize")
      .weight(4)
      .lowers("public-helper")
      .avoids("no-main")
      .option("exclude", "main", 100)
      .adapt(requirePublicEntry);
  RowBuilder(catalog, "duplicate-function-elimination")
      .weight(3)
      .needs("func.call");
  RowBuilder(catalog, "generate-runtime-verification")
      .weight(5)
      .needs("memref tensor linalg")
      // Hoisting may compute a slice that is out of bounds and never used.
      .avoids("ran.loop-invariant-code-motion "
              "ran.affine-loop-invariant-code-motion")
      .avoids("ran.generate-runtime-verification")
      .assumes(findSliceOutOfBounds)
      .leaves("cf.assert")
      .option("verbose-level", "0", 100);
  RowBuilder(catalog, "reconcile-unrealized-casts")
      .needs("builtin.unrealized_conversion_cast");
}

static Violation findCancellingFunction(ModuleOp module) {
  namespace math = mlir::math;
  return findOp(module,
                "is expanded by a formula that cancels or overflows for some "
                "operands, and nothing says how accurate it must be",
                llvm::IsaPred<math::SinhOp, math::CoshOp, math::TanhOp,
                              math::AsinhOp, math::AcoshOp, math::AtanhOp>);
}

void assay::addScalarRows(PassCatalog &catalog) {
  RowBuilder(catalog, "arith-expand")
      .lowers(compoundArithOps)
      .needs("half-float")
      .flag("include-bf16");
  RowBuilder(catalog, "arith-unsigned-when-equivalent")
      .runsDataflow()
      .weight(8)
      .needs("arith");
  RowBuilder(catalog, "int-range-optimizations").runsDataflow().weight(14);
  RowBuilder(catalog, "arith-int-range-narrowing")
      .runsDataflow()
      .needs("arith")
      .option("int-bitwidths-supported", "32|8|16|8,16,32|1,8,16,32,64|4,24",
              100);
  RowBuilder(catalog, "arith-emulate-unsupported-floats")
      .weight(5)
      .needs("half-float")
      .option("source-types", "f16,bf16|f16|bf16", 100)
      .option("target-type", "f64", 25)
      .inexact();
  RowBuilder(catalog, "arith-emulate-wide-int")
      .weight(20)
      .lowers("wide-arith")
      .avoids("wide-memory wide-elsewhere")
      .assumes(findWideIndexCast)
      .adapt(forbidWidePrints)
      .leaves("vector-type vector.extract vector.insert")
      .option("widest-int-supported", "32", 100)
      .refuses("failed to legalize");

  RowBuilder(catalog, "math-expand-ops")
      .weight(6)
      .needs("math")
      .inexact()
      .contestedOn(findCancellingFunction);
  RowBuilder(catalog, "math-extend-to-supported-types")
      .weight(3)
      .needs("half-float")
      .option("extra-types", "f16|bf16", 20)
      .option("target-type", "f64", 25)
      .inexact();
  RowBuilder(catalog, "math-uplift-to-fma")
      .weight(2)
      .needs("arith.mulf")
      .inexact();
  RowBuilder(catalog, "math-sincos-fusion").weight(4).needs("math.sin");
  RowBuilder(catalog, "convert-math-to-funcs")
      .weight(8)
      .needs("math.ipowi math.fpowi math.ctlz")
      .avoids("tensor-arith")
      .leaves("func.call cf.cond_br cf-loop")
      .flag("convert-ctlz", 80)
      .option("min-width-of-fpowi-exponent", "32|64", 20)
      .inexact();
}
