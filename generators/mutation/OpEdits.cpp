//===- OpEdits.cpp - Edits of operands, and of which ops there are --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/mutation/Site.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;

namespace assay::mutation {

static OpOperand *pickOperand(Operation *op, Choices &choices) {
  return op->getNumOperands() == 0
             ? nullptr
             : &op->getOpOperand(choices.below(op->getNumOperands()));
}

void changeOperand(const Site &site) {
  OpOperand *use = pickOperand(site.op, site.choices);
  if (!use)
    return;
  // Other users of a constant, such as other loops' bounds, keep the old one.
  auto constant = use->get().getDefiningOp<arith::ConstantOp>();
  if (Attribute near = constant && site.choices.percent(60)
                           ? varyAttribute(constant.getValue(), site.choices)
                           : nullptr) {
    OpBuilder builder(site.op);
    return use->set(arith::ConstantOp::create(builder, site.op->getLoc(),
                                              cast<TypedAttr>(near)));
  }
  use->set(site.getValue(site.op, use->get().getType()));
}

void swapOperands(const Site &site) {
  OpOperand *first = pickOperand(site.op, site.choices);
  OpOperand *second = pickOperand(site.op, site.choices);
  if (!first || first->get().getType() != second->get().getType())
    return;
  Value value = first->get();
  first->set(second->get());
  second->set(value);
}

/// Tries other ops on the same operands and results until one verifies. So it
/// needs to know nothing of a dialect.
void swapForSibling(const Site &site) {
  constexpr unsigned maxTries = 60;
  Operation *op = site.op;
  if (!op->isRegistered() || op->getNumRegions() || op->getNumSuccessors())
    return;
  MLIRContext *context = op->getContext();
  ArrayRef<RegisteredOperationName> names =
      context->getRegisteredOperationsByDialect(
          (site.choices.percent(85) ? op : site.choices.pick(site.models))
              ->getName()
              .getDialectNamespace());
  for (unsigned tries = 0; tries < maxTries && !names.empty(); ++tries) {
    RegisteredOperationName name = site.choices.pick(names);
    if (name == op->getName() || !name.hasTrait<OpTrait::ZeroRegions>() ||
        name.hasTrait<OpTrait::IsTerminator>() ||
        (site.options.canRun(op->getName()) && !site.options.canRun(name)))
      continue;
    Operation *sibling = OpBuilder(op).create(OperationState(
        op->getLoc(), name, op->getOperands(), op->getResultTypes()));
    for (StringAttr attribute : name.getAttributeNames())
      if (Attribute value = op->getAttr(attribute);
          value && !attribute.strref().ends_with("SegmentSizes"))
        sibling->setAttr(attribute, value);
    if (succeeded(verify(sibling))) {
      op->replaceAllUsesWith(sibling);
      return op->erase();
    }
    sibling->erase();
  }
}

void dropOp(const Site &site) {
  if (site.op->mightHaveTrait<OpTrait::IsTerminator>() &&
      !site.op->getNextNode())
    return;
  for (Value result : site.op->getResults())
    if (!result.use_empty())
      result.replaceAllUsesWith(site.getValue(site.op, result.getType()));
  site.op->erase();
}

/// Moves an op past its neighbour, or out of its region.
void moveOp(const Site &site) {
  Operation *next = site.op->getNextNode(), *parent = site.op->getParentOp();
  if (!next)
    return;
  if (!parent->hasTrait<OpTrait::IsIsolatedFromAbove>() &&
      site.choices.percent(25))
    site.op->moveBefore(parent);
  else
    site.op->moveAfter(next);
}

/// Copies any op here, on the values that there are. Its result takes the
/// place of an operand, or is observed.
void spliceOp(const Site &site) {
  constexpr unsigned maxTries = 20;
  OpOperand *use = pickOperand(site.op, site.choices);
  Type wanted =
      use && site.choices.percent(70) ? use->get().getType() : nullptr;
  Operation *model = site.choices.pick(site.models);
  for (unsigned tries = 0; wanted && tries < maxTries &&
                           !llvm::is_contained(model->getResultTypes(), wanted);
       ++tries)
    model = site.choices.pick(site.models);
  if (model->hasTrait<OpTrait::IsTerminator>() || model->isAncestor(site.op) ||
      (site.options.canRun(site.op->getName()) &&
       !site.options.canRun(model->getName())))
    return;

  Operation *copy = OpBuilder(site.op).clone(*model);
  llvm::DenseMap<Value, Value> standIns;
  bool isLinked = !use;
  copy->walk([&](Operation *inner) {
    for (OpOperand &operand : inner->getOpOperands()) {
      Value old = operand.get();
      if (copy->isAncestor(old.getParentBlock()->getParentOp()))
        continue;
      Value &value = standIns[old];
      if (!value && !isLinked && old.getType() == use->get().getType()) {
        value = use->get();
        isLinked = true;
      } else if (!value) {
        value = matchPattern(old, m_Constant())
                    ? OpBuilder(copy).clone(*old.getDefiningOp())->getResult(0)
                    : site.getValue(copy, old.getType());
      }
      operand.set(value);
    }
  });
  for (Value result : copy->getResults())
    if (result.getType() == wanted)
      use->set(result);
  if (copy->use_empty() && copy->getNumResults() > 0)
    Site::observe(copy->getResult(0));
}

} // namespace assay::mutation
