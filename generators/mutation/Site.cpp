//===- Site.cpp - The op that an edit works on ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/mutation/Site.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace assay::mutation {

SmallVector<Value> Site::findValues(Operation *user, Type type) {
  SmallVector<Value> values;
  for (Operation *op = user; op->getBlock(); op = op->getParentOp()) {
    for (Operation *earlier = op; (earlier = earlier->getPrevNode());)
      llvm::append_range(values, earlier->getResults());
    llvm::append_range(values, op->getBlock()->getArguments());
    if (!op->getBlock()->isEntryBlock())
      llvm::append_range(values, op->getParentRegion()->getArguments());
    if (op->getParentOp()->hasTrait<OpTrait::IsIsolatedFromAbove>())
      break;
  }
  llvm::erase_if(values,
                 [&](Value value) { return type && value.getType() != type; });
  return values;
}

Value Site::pickValue(Operation *user, function_ref<bool(Type)> accepts) const {
  SmallVector<Value> values = findValues(user);
  llvm::erase_if(values,
                 [&](Value value) { return !accepts(value.getType()); });
  if (values.empty())
    return nullptr;
  uint64_t reach =
      choices.percent(50) ? values.size() : 1 + choices.below(values.size());
  return values[choices.below(reach)];
}

Value Site::makeConstant(Operation *user, Type type) const {
  constexpr int64_t maxElements = 4096;
  auto shaped = dyn_cast<ShapedType>(type);
  Type element = getElementTypeOrSelf(type);
  if (!(element.isSignlessIntOrIndexOrFloat() &&
        (!shaped ||
         (isa<VectorType, RankedTensorType>(type) && shaped.hasStaticShape() &&
          shaped.getNumElements() <= maxElements))))
    return nullptr;
  OpBuilder builder(user);
  return arith::ConstantOp::create(
      builder, user->getLoc(),
      cast<TypedAttr>(varyAttribute(builder.getZeroAttr(type), choices)));
}

/// The function around `op`, if its signature is free to change.
static func::FuncOp findKernel(Operation *op) {
  auto function = op->getParentOfType<func::FuncOp>();
  bool isFree = function && function.getName() != "main" &&
                function.symbolKnownUseEmpty(function->getParentOp());
  return isFree ? function : nullptr;
}

Value Site::addArgument(Operation *user, Type type) {
  func::FuncOp kernel = findKernel(user);
  if (!kernel || failed(kernel.insertArgument(kernel.getNumArguments(), type,
                                              nullptr, user->getLoc())))
    return nullptr;
  return kernel.getArguments().back();
}

Value Site::getValue(Operation *user, Type type) const {
  Value old = pickValue(user, [&](Type other) { return other == type; });
  if (old && choices.percent(60))
    return old;
  if (Value constant = choices.percent(60) ? makeConstant(user, type) : nullptr)
    return constant;
  if (Value argument = addArgument(user, type))
    return argument;
  if (Value other = old ? old : makeConstant(user, type))
    return other;
  OpBuilder builder(user);
  return ub::PoisonOp::create(builder, user->getLoc(), type);
}

void Site::observe(Value value) {
  Block *block = value.getParentBlock();
  if (block->empty())
    return;
  auto exit = dyn_cast<func::ReturnOp>(block->back());
  func::FuncOp kernel = exit ? findKernel(exit) : nullptr;
  if (kernel && succeeded(kernel.insertResult(kernel.getNumResults(),
                                              value.getType(), nullptr))) {
    exit->insertOperands(exit.getNumOperands(), value);
    return;
  }
  OpBuilder builder(&block->back());
  vector::PrintOp::create(builder, value.getLoc(), value);
}

} // namespace assay::mutation
