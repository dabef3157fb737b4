//===- OpInventory.cpp - Which ops a module holds -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/lowering/OpInventory.h"

using namespace assay;

static bool isTransformOp(Operation &op) {
  return op.getName().getDialectNamespace() == "transform";
}

/// A named sequence, or a module that holds nothing else.
static bool isSchedule(Operation &op) {
  auto module = dyn_cast<ModuleOp>(op);
  return module ? llvm::all_of(*module.getBody(), isSchedule)
                : isTransformOp(op);
}

void assay::eraseSchedules(ModuleOp module) {
  for (Operation &op : llvm::make_early_inc_range(*module.getBody()))
    if (isSchedule(op) && op.use_empty())
      op.erase();
}

OpInventory::OpInventory(ModuleOp module) {
  for (Operation &top : *module.getBody()) {
    if (isSchedule(top))
      continue;
    top.walk([&](Operation *op) {
      ops[op->getName()].push_back(op);
      types.insert_range(op->getResultTypes());
      for (mlir::Region &region : op->getRegions())
        for (mlir::Block &block : region)
          types.insert_range(block.getArgumentTypes());
    });
  }
}

static bool isAmong(mlir::OperationName op, ArrayRef<StringRef> names) {
  return llvm::any_of(names, [name = op.getStringRef()](StringRef pattern) {
    bool isPrefix = pattern.back() == '.' || pattern.back() == '_';
    return isPrefix ? name.starts_with(pattern) : name == pattern;
  });
}

bool OpInventory::has(ArrayRef<StringRef> names) const {
  return has(names, [](Operation *) { return true; });
}

bool OpInventory::has(ArrayRef<StringRef> names, Predicate predicate) const {
  return llvm::any_of(ops, [&](const auto &group) {
    return isAmong(group.first, names) && llvm::any_of(group.second, predicate);
  });
}

bool OpInventory::hasType(function_ref<bool(mlir::Type)> predicate) const {
  return llvm::any_of(types, predicate);
}

std::optional<StringRef>
OpInventory::findOpOutside(ArrayRef<StringRef> names) const {
  for (const auto &group : ops)
    if (!isAmong(group.first, names))
      return group.first.getStringRef();
  return std::nullopt;
}
