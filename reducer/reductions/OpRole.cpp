//===- OpRole.cpp ---------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/reductions/OpRole.h"

#include "reducer/reductions/Editor.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/StringSet.h"

using namespace assay;
using namespace mlir;

OpRole assay::getRole(Operation *op) {
  static const llvm::StringSet<> plainOps = {
      "affine.load",   "affine.store",   "arith.addf",
      "arith.addi",    "arith.cmpi",     "arith.extf",
      "arith.extsi",   "arith.extui",    "arith.index_cast",
      "arith.mulf",    "arith.muli",     "arith.sitofp",
      "arith.subi",    "arith.trunci",   "async.await",
      "cf.assert",     "linalg.fill",    "memref.alloc",
      "memref.alloca", "memref.cast",    "memref.dealloc",
      "memref.load",   "memref.store",   "tensor.cast",
      "tensor.empty",  "tensor.extract", "tensor.from_elements",
      "tensor.insert", "tensor.splat",   "vector.broadcast",
      "vector.extract"};

  if (op->hasTrait<OpTrait::ConstantLike>())
    return OpRole::Constant;
  if (isa<ModuleOp, func::FuncOp, func::CallOp, vector::PrintOp>(op) ||
      (op->hasTrait<OpTrait::IsTerminator>() && !op->hasSuccessors()))
    return OpRole::Plumbing;
  if (isa<memref::LoadOp, memref::StoreOp>(op) &&
      op->getParentOfType<affine::AffineForOp>())
    return OpRole::Special;
  return plainOps.contains(op->getName().getStringRef()) ? OpRole::Plain
                                                         : OpRole::Special;
}

bool assay::isObservation(Operation *op) {
  if (isa<vector::PrintOp>(op))
    return true;
  FunctionOpInterface callee = findCallee(op);
  return callee && callee.isExternal();
}

bool assay::isCoroutineFrame(Operation *op) {
  return isa<async::CoroIdOp, async::CoroBeginOp, async::CoroSaveOp,
             async::CoroSuspendOp, async::CoroFreeOp, async::CoroEndOp,
             async::RuntimeResumeOp, async::RuntimeAwaitAndResumeOp>(op);
}
