//===- EssentialOps.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/EssentialOps.h"

#include "reducer/reductions/OpRole.h"

#include "mlir/IR/OpDefinition.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

using namespace assay;
using namespace mlir;

using Ops = llvm::SetVector<Operation *>;

/// Describes an op and its place without pointers, since the output may have
/// come from another process.
static uint64_t describeInPlace(Operation *op) {
  llvm::hash_code hash = llvm::hash_combine(
      op->getName(), op->getAttrDictionary(), TypeRange(op->getResultTypes()));
  for (Value operand : op->getOperands())
    if (Operation *producer = operand.getDefiningOp())
      hash = llvm::hash_combine(hash, producer->getName());
  for (Operation *parent = op->getParentOp(); parent;
       parent = parent->getParentOp())
    hash = llvm::hash_combine(hash, parent->getName());
  return hash;
}

static Ops findChangedOps(ModuleOp input, ModuleOp output) {
  llvm::DenseMap<uint64_t, int> surplus;
  input.walk([&](Operation *op) { ++surplus[describeInPlace(op)]; });
  if (output)
    output.walk([&](Operation *op) { --surplus[describeInPlace(op)]; });
  Ops changed;
  input.walk([&](Operation *op) {
    if (surplus[describeInPlace(op)] > 0 && getRole(op) >= OpRole::Plain)
      changed.insert(op);
  });
  return changed;
}

static void addSurroundings(Ops &ops) {
  for (size_t next = 0; next < ops.size(); ++next) {
    Operation *op = ops[next];
    if (getRole(op) < OpRole::Plain)
      continue;
    ops.insert(op->getParentOp());
    for (Value operand : op->getOperands()) {
      if (Operation *producer = operand.getDefiningOp())
        ops.insert(producer);
      if (isa<BaseMemRefType>(operand.getType()))
        for (Operation *user : operand.getUsers())
          if (isa<ViewLikeOpInterface>(user))
            ops.insert(user);
    }
  }
}

static std::set<std::string> nameOps(const Ops &ops, OpRole role) {
  std::set<std::string> names;
  for (Operation *op : ops)
    if (getRole(op) == role)
      names.insert(op->getName().getStringRef().str());
  return names;
}

std::set<std::string> assay::findEssentialOps(ModuleOp input, ModuleOp output) {
  Ops changed = findChangedOps(input, output);
  Ops all;
  input.walk([&](Operation *op) { all.insert(op); });
  Ops near;
  for (Operation *op : changed)
    op->walk([&](Operation *nested) { near.insert(nested); });
  addSurroundings(near);

  for (auto [ops, role] :
       {std::pair(&near, OpRole::Special), std::pair(&all, OpRole::Special),
        std::pair(&changed, OpRole::Plain), std::pair(&all, OpRole::Plain)})
    if (std::set<std::string> names = nameOps(*ops, role); !names.empty())
      return names;
  return nameOps(all, OpRole::Plumbing);
}
