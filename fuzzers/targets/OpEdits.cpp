//===- OpEdits.cpp - Edits of ops and their operands ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/targets/IRMutator.h"

#include "oracles/interpreter/HandlerTable.h"

#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/Verifier.h"

using namespace assay;
using mlir::Value;

namespace {
struct Site {
  Operation *op;
  /// All ops of the module.
  ArrayRef<Operation *> ops;
  Choices &choices;
};
} // namespace

/// The values that `op` may use, of `type` if that is given.
static SmallVector<Value> findValuesBefore(Operation *op,
                                           mlir::Type type = nullptr) {
  SmallVector<Value> values;
  for (; op->getBlock(); op = op->getParentOp()) {
    llvm::append_range(values, op->getBlock()->getArguments());
    for (Operation *earlier = op; (earlier = earlier->getPrevNode());)
      llvm::append_range(values, earlier->getResults());
    if (op->getParentOp()->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>())
      break;
  }
  llvm::erase_if(values,
                 [&](Value value) { return type && value.getType() != type; });
  return values;
}

static void changeOperand(Site site) {
  if (site.op->getNumOperands() == 0)
    return;
  mlir::OpOperand &use =
      site.op->getOpOperand(site.choices.below(site.op->getNumOperands()));
  SmallVector<Value> values = findValuesBefore(
      site.op, site.choices.percent(80) ? use.get().getType() : nullptr);
  if (!values.empty())
    use.set(site.choices.pick(values));
}

static Value createPoison(Operation *before, mlir::Type type) {
  mlir::OpBuilder builder(before);
  return mlir::ub::PoisonOp::create(builder, before->getLoc(), type);
}

static void poisonOperand(Site site) {
  if (site.op->getNumOperands() == 0)
    return;
  mlir::OpOperand &use =
      site.op->getOpOperand(site.choices.below(site.op->getNumOperands()));
  use.set(createPoison(site.op, use.get().getType()));
}

static void dropOp(Site site) {
  for (Value result : site.op->getResults()) {
    SmallVector<Value> values = findValuesBefore(site.op, result.getType());
    result.replaceAllUsesWith(values.empty()
                                  ? createPoison(site.op, result.getType())
                                  : site.choices.pick(values));
  }
  site.op->erase();
}

static void swapOps(Site site) {
  if (Operation *next = site.op->getNextNode())
    site.op->moveAfter(next);
}

/// Puts a copy of any op here, on the values that there are.
static void copyOp(Site site) {
  Operation *model = site.choices.pick(site.ops);
  Operation *copy = mlir::OpBuilder(site.op).clone(*model);
  for (mlir::OpOperand &use : copy->getOpOperands())
    if (SmallVector<Value> values = findValuesBefore(copy, use.get().getType());
        !values.empty())
      use.set(site.choices.pick(values));
}

/// Takes an attribute away, or takes it from another op.
static void changeAttribute(Site site) {
  SmallVector<mlir::NamedAttribute> offered;
  for (Operation *other : site.ops)
    for (mlir::NamedAttribute attribute : other->getAttrDictionary())
      if (llvm::is_contained(site.op->getName().getAttributeNames(),
                             attribute.getName()))
        offered.push_back(attribute);
  if (offered.empty())
    return;
  mlir::NamedAttribute attribute = site.choices.pick(offered);
  if (site.choices.percent(30))
    site.op->removeAttr(attribute.getName());
  else
    site.op->setAttr(attribute.getName(), attribute.getValue());
}

static StringRef pickInterpretedOp(Choices &choices) {
  static const std::vector<StringRef> names = [] {
    std::vector<StringRef> names;
    for (const auto &entry : interp::getStandardHandlers().getHandlers())
      if (entry.second.prepare)
        names.push_back(entry.first());
    llvm::sort(names);
    return names;
  }();
  return choices.pick(names);
}

/// Tries ops of any kind until one verifies, so that those which no seed holds
/// turn up too. If its results fit, it takes over the uses of the site's op.
static void inventOp(Site site) {
  constexpr unsigned maxTries = 100;
  Choices &choices = site.choices;
  SmallVector<Value> values = findValuesBefore(site.op);
  bool isLookalike = values.empty() || choices.percent(50);
  for (unsigned tries = 0; tries < maxTries; ++tries) {
    mlir::OperationState state(site.op->getLoc(), pickInterpretedOp(choices));
    if (!state.name.hasTrait<mlir::OpTrait::ZeroRegions>() ||
        state.name.hasTrait<mlir::OpTrait::IsTerminator>())
      continue;
    if (isLookalike) {
      state.addOperands(site.op->getOperands());
      state.addTypes(site.op->getResultTypes());
    } else {
      for (int64_t count = choices.between(1, 3); count > 0; --count)
        state.addOperands(choices.pick(values));
      if (!state.name.hasTrait<mlir::OpTrait::ZeroResults>())
        state.addTypes(choices
                           .pick(choices.percent(50) ? ArrayRef(state.operands)
                                                     : ArrayRef(values))
                           .getType());
    }
    Operation *invented = mlir::OpBuilder(site.op).create(state);
    if (failed(mlir::verify(invented))) {
      invented->erase();
      continue;
    }
    if (invented->getResultTypes() == site.op->getResultTypes())
      site.op->replaceAllUsesWith(invented);
    return;
  }
}

void assay::editOps(ModuleOp module, Choices &choices) {
  SmallVector<Operation *> ops;
  module.getBody()->walk([&](Operation *op) { ops.push_back(op); });
  if (ops.empty())
    return;
  auto edit = choices.pick({changeOperand, changeOperand, poisonOperand, dropOp,
                            swapOps, copyOp, changeAttribute, inventOp});
  Operation *op = choices.pick(ops);
  edit({op, ops, choices});
}
