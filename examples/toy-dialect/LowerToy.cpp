//===- LowerToy.cpp - Turns the toy ops into arith ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ToyDialect.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Pass/Pass.h"

using namespace mlir;

static Value lowerAverage(ImplicitLocOpBuilder &b, Value lhs, Value rhs,
                          bool addsFirst) {
  if (lhs.getType().isInteger(1))
    return arith::OrIOp::create(b, lhs, rhs);
  Value one = arith::ConstantIntOp::create(b, lhs.getType(), 1);
  if (addsFirst)
    return arith::ShRSIOp::create(b, arith::AddIOp::create(b, lhs, rhs), one);
  Value half =
      arith::ShRSIOp::create(b, arith::XOrIOp::create(b, lhs, rhs), one);
  return arith::AddIOp::create(b, arith::AndIOp::create(b, lhs, rhs), half);
}

static Value lowerDistance(ImplicitLocOpBuilder &b, Value lhs, Value rhs) {
  Value high = arith::MaxSIOp::create(b, lhs, rhs);
  return arith::SubIOp::create(b, high, arith::MinSIOp::create(b, lhs, rhs));
}

namespace {
struct LowerToy : PassWrapper<LowerToy, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LowerToy)

  LowerToy() = default;
  LowerToy(const LowerToy &other) : PassWrapper(other) {}

  StringRef getArgument() const override { return "lower-toy"; }
  StringRef getDescription() const override {
    return "Turn toy ops into arith";
  }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<arith::ArithDialect>();
  }

  void runOnOperation() override {
    getOperation()->walk([&](Operation *op) {
      if (!isa<toy::AverageOp, toy::DistanceOp>(op))
        return;
      ImplicitLocOpBuilder b(op->getLoc(), op);
      Value lhs = op->getOperand(0), rhs = op->getOperand(1);
      op->getResult(0).replaceAllUsesWith(
          isa<toy::AverageOp>(op) ? lowerAverage(b, lhs, rhs, addsFirst)
                                  : lowerDistance(b, lhs, rhs));
      op->erase();
    });
  }

  Option<bool> addsFirst{
      *this, "add-first",
      llvm::cl::desc("Halve the sum, which is wrong if that overflows")};
};
} // namespace

void toy::registerLowerToyPass() { PassRegistration<LowerToy>(); }
