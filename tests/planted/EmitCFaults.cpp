//===- EmitCFaults.cpp - Faults on the road to C --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "tests/planted/Planting.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/EmitC/IR/EmitC.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace assay;
using namespace mlir;

/// Converts additions without the casts to unsigned that make them wrap.
static void addSigned(ModuleOp module) {
  module.walk([](arith::AddIOp add) {
    if (!add.getType().isInteger(32) && !add.getType().isInteger(64))
      return;
    OpBuilder builder(add);
    add->replaceAllUsesWith(emitc::AddOp::create(
        builder, add.getLoc(), add.getType(), add.getLhs(), add.getRhs()));
    add.erase();
  });
}

/// The conversion from arith puts a pair of casts between two operations.
static Value skipCastPair(Value value) {
  auto outer = value.getDefiningOp<emitc::CastOp>();
  auto inner =
      outer ? outer.getSource().getDefiningOp<emitc::CastOp>() : nullptr;
  return inner && inner.getSource().getType() == value.getType()
             ? inner.getSource()
             : value;
}

/// Computes `(a + b) * c` as a compiler would read `a + b * c`.
static void loseParentheses(ModuleOp module) {
  module.walk([](emitc::MulOp product) {
    Operation *sum = skipCastPair(product.getOperand(0)).getDefiningOp();
    if (!isa_and_present<emitc::AddOp, emitc::SubOp>(sum) ||
        isa<emitc::ExpressionOp>(product->getParentOp()))
      return;
    product->setOperand(0, sum->getOperand(1));
    OpBuilder builder(product->getBlock(), std::next(product->getIterator()));
    Operation *regrouped = builder.clone(*sum);
    product->replaceAllUsesWith(regrouped);
    regrouped->setOperand(1, product.getResult());
  });
}

/// Makes the caller's loads see the returned value, whatever it stores.
static void unboxAtCall(func::CallOp call, MemRefType box) {
  Value result = call.getResult(0);
  OpBuilder builder(call->getBlock(), std::next(call->getIterator()));
  Location loc = call.getLoc();
  Value copy = memref::AllocaOp::create(builder, loc, box);
  result.replaceAllUsesWith(copy);
  result.setType(box.getElementType());
  Value zero = arith::ConstantIndexOp::create(builder, loc, 0);
  memref::StoreOp::create(builder, loc, result, copy,
                          SmallVector<Value>(box.getRank(), zero));
  for (Operation *user : llvm::to_vector(copy.getUsers())) {
    if (isa<memref::LoadOp>(user))
      user->getResult(0).replaceAllUsesWith(result);
    if (isa<memref::LoadOp, memref::DeallocOp>(user))
      user->erase();
  }
}

static void returnScalar(ModuleOp module) {
  module.walk([&](func::FuncOp function) {
    auto box = function.getNumResults() == 1
                   ? dyn_cast<MemRefType>(function.getResultTypes().front())
                   : nullptr;
    if (!box || !box.hasStaticShape() || box.getNumElements() != 1 ||
        !box.getLayout().isIdentity() || function.isExternal())
      return;
    function.setType(FunctionType::get(module.getContext(),
                                       function.getArgumentTypes(),
                                       box.getElementType()));
    function.walk([&](func::ReturnOp exit) {
      OpBuilder builder(exit);
      Value zero = arith::ConstantIndexOp::create(builder, exit.getLoc(), 0);
      exit->setOperand(
          0, memref::LoadOp::create(builder, exit.getLoc(), exit.getOperand(0),
                                    SmallVector<Value>(box.getRank(), zero)));
      if (auto alloc = cast<memref::LoadOp>(exit->getPrevNode())
                           .getMemRef()
                           .getDefiningOp<memref::AllocOp>())
        memref::DeallocOp::create(builder, exit.getLoc(), alloc);
    });
    SmallVector<func::CallOp> calls;
    module.walk([&](func::CallOp call) {
      if (call.getCallee() == function.getName())
        calls.push_back(call);
    });
    for (func::CallOp call : calls)
      unboxAtCall(call, box);
  });
}

ArrayRef<PlantedFault> assay::getEmitCFaults() {
  static const PlantedFault faults[] = {
      {"planted-signed-add", "Emit a wrapping addition as a signed one",
       addSigned},
      {"planted-lost-parentheses",
       "Emit a product of a sum without parentheses", loseParentheses},
      {"planted-scalar-result",
       "Return a single element by value, though the caller stores to it",
       returnScalar},
  };
  return faults;
}
