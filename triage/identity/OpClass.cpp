//===- OpClass.cpp --------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/identity/OpClass.h"

#include "reducer/reductions/OpRole.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace assay;
using namespace mlir;

/// Ops that only come with another one, which names the construct.
static bool isAccessory(Operation *op) {
  if (auto mask = dyn_cast<vector::MaskOp>(op))
    return !mask.isEmpty();
  if (isCoroutineFrame(op))
    return true;
  return isa<memref::GlobalOp, memref::GetGlobalOp,
             bufferization::AllocTensorOp, async::AddToGroupOp,
             async::AwaitAllOp, linalg::IndexOp, tensor::ParallelInsertSliceOp,
             vector::CreateMaskOp, vector::ConstantMaskOp, FunctionOpInterface>(
      op);
}

bool assay::isConditional(Operation *op) {
  return isa<scf::IfOp, scf::IndexSwitchOp, affine::AffineIfOp>(op);
}

bool assay::isParallel(Operation *op) {
  return isa<scf::ForallOp, scf::ParallelOp, affine::AffineParallelOp>(op);
}

bool assay::isLoop(Operation *op) {
  return isa<LoopLikeOpInterface>(op) ||
         (op->hasSuccessors() &&
          LoopLikeOpInterface::blockIsInLoop(op->getBlock()));
}

bool assay::isControl(Operation *op) {
  return isa<LoopLikeOpInterface, scf::ExecuteRegionOp, async::ExecuteOp>(op) ||
         isConditional(op) || op->hasSuccessors();
}

bool assay::isUnusual(Operation *op) {
  return getRole(op) == OpRole::Special && !isAccessory(op);
}

bool assay::isDistinctive(Operation *op) {
  return isUnusual(op) && !isControl(op);
}

bool assay::isComputation(Operation *op) {
  return getRole(op) == OpRole::Plain &&
         op->getName().getDialectNamespace() == "arith";
}
