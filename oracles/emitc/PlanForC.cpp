//===- PlanForC.cpp - The passes that lead to the emitc dialect -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/emitc/PlanForC.h"

#include "oracles/lowering/Planner.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace assay;

/// C compilers differ on floats of 16 bits, so those stay out too.
static bool hasCounterpartInC(mlir::Type type) {
  if (auto buffer = dyn_cast<mlir::MemRefType>(type))
    return buffer.hasStaticShape() && buffer.getNumElements() != 0 &&
           buffer.getLayout().isIdentity() &&
           !isa<mlir::ShapedType>(buffer.getElementType()) &&
           hasCounterpartInC(buffer.getElementType());
  if (auto integer = dyn_cast<mlir::IntegerType>(type))
    return llvm::is_contained({1u, 8u, 16u, 32u, 64u}, integer.getWidth());
  return type.isIndex() || type.isF32() || type.isF64() ||
         type.getDialect().getNamespace() == "emitc";
}

std::optional<std::string> c::findObstacle(const OpInventory &ops) {
  std::string obstacle;
  if (ops.hasType([&](mlir::Type type) {
        if (hasCounterpartInC(type))
          return false;
        llvm::raw_string_ostream(obstacle) << type;
        return true;
      }))
    return obstacle;
  if (std::optional<StringRef> op = ops.findOpOutside({"emitc.",
                                                       "builtin.",
                                                       "func.",
                                                       "arith.",
                                                       "math.",
                                                       "scf.for",
                                                       "scf.if",
                                                       "scf.index_switch",
                                                       "scf.while",
                                                       "scf.condition",
                                                       "scf.yield",
                                                       "cf.br",
                                                       "cf.cond_br",
                                                       "memref.alloc",
                                                       "memref.alloca",
                                                       "memref.dealloc",
                                                       "memref.load",
                                                       "memref.store",
                                                       "memref.copy",
                                                       "memref.global",
                                                       "memref.get_global",
                                                       "vector.print"}))
    return op->str();
  return std::nullopt;
}

static bool returnsBuffer(Operation *op) {
  return llvm::any_of(cast<mlir::func::FuncOp>(op).getResultTypes(),
                      llvm::IsaPred<mlir::MemRefType>);
}

static void expandWhatCLacks(Planner &planner) {
  const OpInventory &ops = planner.ops;
  if (ops.has({"scf.forall"}))
    planner.propose("scf-forall-to-for");
  if (ops.has({"memref.dim", "memref.rank", "memref.cast"}))
    planner.proposeOnce("canonicalize");
  if (ops.has(
          {"memref.subview", "memref.expand_shape", "memref.collapse_shape"}))
    planner.proposeOnce("fold-memref-alias-ops");
  if (ops.has({"arith.ceildivsi", "arith.ceildivui", "arith.floordivsi",
               "arith.maxsi", "arith.maxui", "arith.minsi", "arith.minui",
               "arith.maximumf", "arith.minimumf", "arith.maxnumf",
               "arith.minnumf"}))
    planner.propose("arith-expand");
  if (c::findObstacle(ops))
    return planner.giveUp();

  // C cannot return an array.
  if (ops.has({"func.func"}, returnsBuffer)) {
    planner.proposeOnce("buffer-results-to-out-params",
                        "modify-public-functions");
    return planner.giveUp();
  }
  if (ops.has({"memref.alloc"}) && !ops.has({"emitc."}) &&
      planner.choose("promote buffers"))
    planner.proposeOnce("promote-buffers-to-stack");
}

static void convertToEmitC(Planner &planner) {
  const OpInventory &ops = planner.ops;
  if (ops.has({"math."}))
    planner.proposeOnce("convert-math-to-emitc");
  if (ops.has({"arith."}) && planner.choose("arith apart"))
    planner.proposeOnce("convert-arith-to-emitc");
  if (ops.findOpOutside(
          {"emitc.", "builtin.", "cf.", "vector.print", "memref.dealloc"}))
    planner.propose("convert-to-emitc");
  if (planner.choose("form expressions"))
    planner.proposeOnce("form-expressions");
}

Pipeline c::planLoweringToC(ModuleOp module, ArrayRef<PassStep> history,
                            uint64_t route) {
  return Planner::plan({removeUnreachableBlocks, lowerAffine, bufferize,
                        lowerBufferizationOps, lowerLinalgToSequentialLoops,
                        expandWhatCLacks, convertToEmitC},
                       module, history, route);
}
