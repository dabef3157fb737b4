//===- Hazard.cpp ---------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/identity/Hazard.h"

#include "reducer/reductions/OpRole.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace assay;
using namespace mlir;

static bool isAffineAccess(Operation *op) {
  return isa<affine::AffineReadOpInterface, affine::AffineWriteOpInterface>(op);
}

static bool isAffineBuffer(Value value) {
  return isa<BaseMemRefType>(value.getType()) &&
         llvm::any_of(value.getUsers(), isAffineAccess);
}

static bool carriesAffineBuffer(LoopLikeOpInterface loop) {
  return llvm::any_of(loop.getInits(), isAffineBuffer) ||
         llvm::any_of(loop.getRegionIterArgs(), isAffineBuffer) ||
         llvm::any_of(loop->getResults(), isAffineBuffer);
}

static bool makesAlias(Operation *op) {
  if (auto global = dyn_cast<memref::GetGlobalOp>(op)) {
    auto uses = SymbolTable::getSymbolUses(
        global.getNameAttr().getAttr(),
        &op->getParentOfType<ModuleOp>().getBodyRegion());
    return uses && llvm::range_size(*uses) > 1;
  }
  // Most casts only suit a type, and are the one way to their buffer.
  if (auto cast = dyn_cast<memref::CastOp>(op))
    return isAffineBuffer(cast.getSource());
  if (auto loop = dyn_cast<LoopLikeOpInterface>(op))
    return carriesAffineBuffer(loop);
  if (op->getNumRegions() && llvm::any_of(op->getResults(), isAffineBuffer))
    return true;
  auto isBuffer = llvm::IsaPred<BaseMemRefType>;
  return getRole(op) == OpRole::Special &&
         llvm::any_of(op->getOperandTypes(), isBuffer) &&
         llvm::any_of(op->getResultTypes(), isBuffer);
}

/// Whether `op` uses a buffer behind the back of affine analysis. Plain ops
/// outside of loops only set a buffer up, or observe it.
static bool isForeignAccess(Operation *op) {
  if (isa<func::CallOp>(op))
    return !isObservation(op) && !isa<FunctionOpInterface>(op->getParentOp());
  if (llvm::none_of(op->getOperandTypes(), llvm::IsaPred<BaseMemRefType>) ||
      op->hasTrait<OpTrait::IsTerminator>() || isAffineAccess(op) ||
      isa<LoopLikeOpInterface, memref::CastOp>(op) ||
      hasEffect<MemoryEffects::Free>(op))
    return false;
  if (op->getParentOfType<affine::AffineForOp>())
    return true;
  return getRole(op) == OpRole::Special && !isa<memref::CopyOp>(op) &&
         llvm::any_of(op->getOperands(), isAffineBuffer);
}

Hazard assay::getHazard(Operation *op) {
  if (isa<async::ExecuteOp, async::CallOp, async::CoroBeginOp>(op))
    return Hazard::Task;
  if (makesAlias(op))
    return Hazard::Alias;
  if (isa<affine::AffineVectorLoadOp, affine::AffineVectorStoreOp>(op))
    return Hazard::VectorAccess;
  return isForeignAccess(op) ? Hazard::ForeignAccess : Hazard::None;
}

StringRef assay::getHazardName(Hazard hazard) {
  switch (hazard) {
  case Hazard::None:
    return "";
  case Hazard::ForeignAccess:
    return "foreign-access";
  case Hazard::VectorAccess:
    return "vector-access";
  case Hazard::Alias:
    return "alias";
  case Hazard::Task:
    return "task";
  }
  llvm_unreachable("unknown hazard");
}
