//===- OpInventory.cpp - Which ops a module holds -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/lowering/OpInventory.h"

using namespace assay;

OpInventory::OpInventory(ModuleOp module) {
  module.getBody()->walk([&](Operation *op) {
    ops[op->getName()].push_back(op);
    types.insert_range(op->getResultTypes());
    for (mlir::Region &region : op->getRegions())
      for (mlir::Block &block : region)
        types.insert_range(block.getArgumentTypes());
  });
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
