//===- ToLoops.cpp - The stages that all roads share ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/lowering/Planner.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "llvm/ADT/DepthFirstIterator.h"

using namespace assay;

static bool holdsUnreachableBlock(Operation *op) {
  return llvm::any_of(op->getRegions(), [](mlir::Region &region) {
    return !region.empty() && !region.hasOneBlock() &&
           llvm::range_size(llvm::depth_first(&region.front())) !=
               region.getBlocks().size();
  });
}

/// Dialect conversion passes over such blocks, and leaves their ops behind.
void assay::removeUnreachableBlocks(Planner &planner) {
  if (planner.ops.has({"func.func", "async.func", "scf.execute_region"},
                      holdsUnreachableBlock))
    planner.propose("canonicalize");
}

void assay::lowerAffine(Planner &planner) {
  if (planner.ops.has({"affine."}))
    planner.propose("lower-affine");
}

static bool hasTensorResult(Operation *op) {
  return llvm::any_of(op->getResultTypes(), llvm::IsaPred<mlir::TensorType>);
}

/// Whether the module is within the deallocation pipeline's contract.
static bool canDeallocate(const OpInventory &ops) {
  auto holdsBuffers = [](mlir::Type type) {
    auto buffer = dyn_cast<mlir::BaseMemRefType>(type);
    return buffer && isa<mlir::BaseMemRefType>(buffer.getElementType());
  };
  return ops.has({"memref.alloc"}) &&
         !ops.has({"memref.dealloc", "memref.realloc", "bufferization.",
                   "memref.generic_atomic_rmw", "async.", "cf.br", "cf.cond_br",
                   "cf.switch", "llvm."}) &&
         !ops.hasType(holdsBuffers);
}

static bool hasAnalysisNotes(Operation *function) {
  auto stopAtNote = [](Operation *op) {
    return mlir::WalkResult(
        llvm::failure(op->hasAttr("__inplace_operands_attr__")));
  };
  return function->walk(stopAtNote).wasInterrupted();
}

void assay::bufferize(Planner &planner) {
  const OpInventory &ops = planner.ops;
  if (!ops.hasType(llvm::IsaPred<mlir::TensorType>)) {
    if (planner.justRan("one-shot-bufferize") && planner.choose("deallocate") &&
        canDeallocate(ops))
      planner.propose("buffer-deallocation-pipeline");
    return;
  }

  // An analysis-only run has noted how each function uses its arguments. A
  // later run believes that, though it may decide otherwise.
  if (ops.has({"func.func"}, hasAnalysisNotes))
    return planner.giveUp();
  planner.proposeTransform(
      "linalg.pack", "lower_pack",
      {"tensor.pad", "tensor.expand_shape", "linalg.transpose"},
      "{lowerPadLikeWithInsertSlice = false}");
  planner.proposeTransform("linalg.unpack", "lower_unpack",
                           {"tensor.empty", "linalg.transpose",
                            "tensor.collapse_shape", "tensor.extract_slice"},
                           "{lowerUnpadLikeWithExtractSlice = false}");
  planner.proposeTransform("linalg.softmax", "decompose_interface", {""});
  if (ops.has(opsWithoutLowering))
    return planner.giveUp();

  if (ops.has({"arith.", "math."}, [](Operation *op) {
        return hasTensorResult(op) &&
               mlir::OpTrait::hasElementwiseMappableTraits(op) &&
               !(isa<mlir::arith::SelectOp>(op) &&
                 op->getOperand(0).getType().isInteger());
      }))
    planner.propose("convert-elementwise-to-linalg");
  planner.propose(
      "one-shot-bufferize",
      "bufferize-function-boundaries allow-return-allocs-from-loops "
      "function-boundary-type-conversion=" +
          planner.pick("layout",
                       {"identity-layout-map", "fully-dynamic-layout-map"}));
  planner.giveUp();
}

void assay::lowerBufferizationOps(Planner &planner) {
  if (planner.ops.has({"bufferization.dealloc"}) &&
      planner.choose("lower deallocations apart"))
    planner.propose("bufferization-lower-deallocations");
  if (planner.ops.has({"bufferization.dealloc", "bufferization.clone"}))
    planner.propose("convert-bufferization-to-memref");
}

void assay::lowerLinalgToSequentialLoops(Planner &planner) {
  if (planner.ops.has({"linalg."}))
    planner.propose("convert-linalg-to-loops");
}

void assay::lowerLinalg(Planner &planner) {
  if (!planner.ops.has({"linalg."}))
    return;
  StringRef pass =
      planner.pick("linalg loops", {"convert-linalg-to-loops",
                                    "convert-linalg-to-parallel-loops",
                                    "convert-linalg-to-affine-loops"});
  // A size that is computed in a loop is no valid affine bound.
  auto hasDynamicShape = [](Operation *op) {
    auto structured = dyn_cast<mlir::linalg::LinalgOp>(op);
    return structured && structured.hasDynamicShape();
  };
  if (pass.contains("affine") && planner.ops.has({"linalg."}, hasDynamicShape))
    pass = "convert-linalg-to-loops";
  planner.propose(pass);
}
