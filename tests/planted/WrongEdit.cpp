//===- WrongEdit.cpp - A pass that makes one wrong edit -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In a function with the attribute `wrong_edit = N`, makes the Nth of these
// edits: another op, another sign, another constant, a dropped store.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

using Edit = std::function<void()>;

static StringRef findSibling(Operation *op) {
  return llvm::StringSwitch<StringRef>(op->getName().getStringRef())
      .Case("arith.addf", "arith.subf")
      .Case("arith.subf", "arith.addf")
      .Case("arith.mulf", "arith.divf")
      .Case("arith.divf", "arith.mulf")
      .Case("arith.addi", "arith.subi")
      .Case("arith.muli", "arith.addi")
      .Case("arith.maxsi", "arith.minsi")
      .Case("arith.minsi", "arith.minui")
      .Case("arith.shrsi", "arith.shrui")
      .Case("math.exp", "math.exp2")
      .Case("math.log", "math.log2")
      .Case("math.rsqrt", "math.sqrt")
      .Case("math.sqrt", "math.rsqrt")
      .Case("math.tanh", "math.sin")
      .Case("math.roundeven", "math.floor")
      .Default("");
}

static void rename(Operation *op, StringRef name) {
  Operation *sibling = OpBuilder(op).create(
      op->getLoc(), StringAttr::get(op->getContext(), name), op->getOperands(),
      op->getResultTypes());
  op->replaceAllUsesWith(sibling);
  op->erase();
}

static void negate(Operation *op) {
  OpBuilder builder(op->getContext());
  builder.setInsertionPointAfter(op);
  auto negated = arith::NegFOp::create(builder, op->getLoc(), op->getResult(0));
  op->getResult(0).replaceAllUsesExcept(negated, negated);
}

static void scale(arith::ConstantOp op, double factor) {
  Type type = op.getType();
  if (auto real = dyn_cast<FloatAttr>(op.getValue())) {
    double value = real.getValueAsDouble();
    op.setValueAttr(FloatAttr::get(type, value ? value * factor : factor - 1));
  } else {
    int64_t value = cast<IntegerAttr>(op.getValue()).getInt();
    op.setValueAttr(IntegerAttr::get(type, value + int64_t(factor)));
  }
}

static void addEdits(Operation *op, std::vector<Edit> &edits) {
  if (op->getNumResults() == 0) {
    if (op->getNumRegions() == 0 && hasEffect<MemoryEffects::Write>(op))
      edits.emplace_back([op] { op->erase(); });
    return;
  }
  Type type = getElementTypeOrSelf(op->getResult(0));
  if (auto constant = dyn_cast<arith::ConstantOp>(op)) {
    if (constant.getType().isIntOrFloat())
      for (double factor : {2.0, 1.001})
        edits.emplace_back([=] { scale(constant, factor); });
  } else if (!type.isIndex() && !findSibling(op).empty()) {
    edits.emplace_back([op] { rename(op, findSibling(op)); });
    if (isa<FloatType>(type))
      edits.emplace_back([op] { negate(op); });
  }
}

namespace {
struct WrongEditPass : PassWrapper<WrongEditPass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(WrongEditPass)

  StringRef getArgument() const override { return "wrong-edit"; }
  void runOnOperation() override {
    for (auto function : getOperation().getOps<func::FuncOp>()) {
      auto number = function->getAttrOfType<IntegerAttr>("wrong_edit");
      std::vector<Edit> edits;
      function.walk([&](Operation *op) { addEdits(op, edits); });
      if (number && uint64_t(number.getInt()) < edits.size())
        edits[number.getInt()]();
    }
  }
};
} // namespace

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "AssayWrongEdit", "1",
          [] { PassRegistration<WrongEditPass>(); }};
}
