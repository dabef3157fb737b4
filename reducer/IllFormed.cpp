//===- IllFormed.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/IllFormed.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/IntegerSet.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace assay;
using namespace mlir;

static bool isNotPositive(OpFoldResult number) {
  return getConstantIntValue(number).value_or(1) <= 0;
}

static size_t countBadDivisors(ArrayRef<AffineExpr> expressions) {
  size_t count = 0;
  for (AffineExpr root : expressions)
    root.walk([&](AffineExpr expression) {
      auto binary = dyn_cast<AffineBinaryOpExpr>(expression);
      if (!binary || binary.getKind() == AffineExprKind::Add ||
          binary.getKind() == AffineExprKind::Mul)
        return;
      auto divisor = dyn_cast<AffineConstantExpr>(binary.getRHS());
      count += divisor && divisor.getValue() <= 0;
    });
  return count;
}

static size_t countBadDivisors(Operation *op) {
  size_t count = 0;
  op->getAttrDictionary().walk(
      [&](AffineMapAttr map) {
        count += countBadDivisors(map.getValue().getResults());
      },
      [&](IntegerSetAttr set) {
        count += countBadDivisors(set.getValue().getConstraints());
      });
  return count;
}

static bool repeatsCase(cf::SwitchOp op) {
  llvm::DenseSet<APInt> seen;
  return op.getCaseValues() &&
         llvm::any_of(
             op.getCaseValues()->getValues<APInt>(),
             [&](const APInt &value) { return !seen.insert(value).second; });
}

/// A coroutine that begins must also free its frame, and end.
static bool isBrokenCoroutine(FunctionOpInterface function) {
  bool begins = false, frees = false, ends = false;
  function.walk([&](Operation *op) {
    begins |= isa<async::CoroBeginOp>(op);
    frees |= isa<async::CoroFreeOp>(op);
    ends |= isa<async::CoroEndOp>(op);
  });
  return begins != frees || begins != ends;
}

/// Whether a terminator hands the buffer out of the scope at whose end it dies.
static bool escapesScope(memref::AllocaOp alloca) {
  Operation *scope =
      alloca->getParentWithTrait<OpTrait::AutomaticAllocationScope>();
  return llvm::any_of(alloca->getUsers(), [&](Operation *user) {
    return user->hasTrait<OpTrait::ReturnLike>() &&
           user->getParentOp() == scope;
  });
}

static size_t countInOp(Operation *op) {
  return llvm::TypeSwitch<Operation *, size_t>(op)
      .Case([](LoopLikeOpInterface loop) {
        auto steps = loop.getLoopSteps();
        return steps ? llvm::count_if(*steps, isNotPositive) : 0;
      })
      .Case([](OffsetSizeAndStrideOpInterface slice) {
        return llvm::count_if(slice.getMixedStrides(), isZeroInteger);
      })
      .Case<affine::AffineDelinearizeIndexOp, affine::AffineLinearizeIndexOp>(
          [](auto index) {
            return llvm::count_if(index.getMixedBasis(), isNotPositive);
          })
      .Case(repeatsCase)
      .Case(escapesScope)
      .Case(isBrokenCoroutine)
      .Default(size_t(0));
}

size_t assay::countIllFormed(ModuleOp module) {
  size_t count = 0;
  module.walk([&](Operation *op) {
    count += countInOp(op);
    if (isa_and_present<affine::AffineDialect>(op->getDialect()))
      count += countBadDivisors(op);
  });
  return count;
}
