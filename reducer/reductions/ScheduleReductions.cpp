//===- ScheduleReductions.cpp - Shrinks the steps that hold a schedule ----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/reductions/Reduction.h"
#include "support/Context.h"
#include "support/case/Schedule.h"

#include "mlir/Dialect/Linalg/TransformOps/LinalgTransformOps.h"
#include "mlir/Dialect/Transform/IR/TransformOps.h"

using namespace assay;
using namespace mlir;

/// Changes a transform op, and returns false if it cannot.
using OpEdit = std::function<bool(Operation *, const Schedule &)>;
using Offer = llvm::function_ref<void(OpEdit)>;

static SmallVector<Operation *> listOps(const Schedule &schedule) {
  SmallVector<Operation *> ops;
  schedule.getLibrary().walk([&](Operation *op) {
    if (!op->hasTrait<OpTrait::IsTerminator>() && !isa<SymbolOpInterface>(op))
      ops.push_back(op);
  });
  return ops;
}

/// Erases the ops that only find what nothing uses, and the sequences that
/// nothing calls. The last op stays, since it may be the one that crashes.
static void eraseUnused(const Schedule &schedule) {
  Operation *last = schedule.getBody().back().getPrevNode();
  for (Operation *op : llvm::reverse(llvm::to_vector(
           llvm::make_pointer_range(schedule.getBody().without_terminator()))))
    if (auto transformOp = dyn_cast<transform::TransformOpInterface>(op);
        transformOp && op != last && op->use_empty() &&
        !transform::doesModifyPayload(transformOp))
      op->erase();
  for (Operation &sequence :
       llvm::make_early_inc_range(schedule.getLibrary().getOps()))
    if (&sequence != schedule.getEntry() &&
        SymbolTable::symbolKnownUseEmpty(&sequence, schedule.getLibrary()))
      sequence.erase();
}

/// Lets `propose` offer edits for each transform op of the first `numSteps`
/// steps. A step holds only text, so an edit parses that again.
static void forEachOp(Operation *top, Editor &editor, size_t numSteps,
                      llvm::function_ref<void(Operation *, Offer)> propose) {
  if (top != editor.getModule())
    return;
  MLIRContext &context = *top->getContext();
  for (PassStep &step :
       MutableArrayRef(editor.getCase().pipeline).take_front(numSteps)) {
    std::optional<Schedule> current = Schedule::parse(step, context);
    if (!current)
      continue;
    for (auto [position, op] : llvm::enumerate(listOps(*current)))
      propose(op, [&, position = position](OpEdit edit) {
        editor.offer([&editor, &step, &context, position, edit, before = step] {
          // Another edit of the same chunk may have come first.
          if (!(step == before))
            return;
          Schedule schedule = *Schedule::parse(step, context);
          if (!edit(listOps(schedule)[position], schedule))
            return editor.abandon();
          eraseUnused(schedule);
          if (findVerifierError(schedule.getLibrary()))
            return editor.abandon();
          step = schedule.toStep();
        });
      });
  }
}

static constexpr size_t allSteps = SIZE_MAX;

/// Most ops give back what they were given, changed, so their users can take
/// the operand instead.
static bool bypass(Operation *op, const Schedule &) {
  for (Value result : op->getResults()) {
    if (result.use_empty())
      continue;
    if (op->getNumOperands() == 0 ||
        op->getOperand(0).getType() != result.getType())
      return false;
    result.replaceAllUsesWith(op->getOperand(0));
  }
  op->erase();
  return true;
}

static void dropTransformOp(Operation *top, Editor &editor) {
  forEachOp(top, editor, allSteps, [](Operation *op, Offer offer) {
    // With the root as its target, an op would meet the schedule itself.
    if (op->use_empty() || op->getNumOperands() == 0 ||
        !isa<BlockArgument>(op->getOperand(0)))
      offer(bypass);
  });
}

static Value createMatch(OpBuilder &builder, Value root, StringRef mark,
                         Type type) {
  NamedAttribute marked("op_attrs", builder.getDictionaryAttr(NamedAttribute(
                                        mark, builder.getUnitAttr())));
  return transform::MatchOp::create(builder, root.getLoc(), TypeRange(type),
                                    ValueRange(root), ArrayRef(marked));
}

/// Selects a target by a mark in the program, and no longer by its place among
/// its like, so that those can go.
static void markTarget(Operation *top, Editor &editor) {
  forEachOp(top, editor, 1, [&editor](Operation *op, Offer offer) {
    auto findsByPlace = [](Value handle) {
      return handle.getDefiningOp<transform::SplitHandleOp>();
    };
    if (llvm::none_of(op->getOperands(), findsByPlace) ||
        !isa<transform::NamedSequenceOp>(op->getParentOp()))
      return;
    offer([&editor, findsByPlace](Operation *user, const Schedule &schedule) {
      std::optional<Schedule::Targets> targets =
          schedule.findTargets(user, editor.getModule());
      SmallVector<Operation *> originals, copies;
      editor.getModule().walk([&](Operation *op) { originals.push_back(op); });
      if (targets)
        targets->payload->walk([&](Operation *op) { copies.push_back(op); });
      if (copies.size() != originals.size())
        return false;
      OpBuilder builder(user);
      for (auto [handle, ops] :
           llvm::zip(user->getOpOperands(), targets->ofOperand)) {
        if (!findsByPlace(handle.get()))
          continue;
        std::string mark = handle.getOperandNumber() ? "other" : "target";
        for (auto [original, copy] : llvm::zip(originals, copies))
          if (llvm::is_contained(ops, copy))
            original->setAttr(mark, builder.getUnitAttr());
        handle.set(createMatch(builder, schedule.getBody().getArgument(0), mark,
                               handle.get().getType()));
      }
      return true;
    });
  });
}

/// Tile sizes of 0 make no loop, so the op then has a result less.
static bool setNumber(Operation *op, StringAttr name, size_t index,
                      int64_t number) {
  Builder builder(op->getContext());
  auto dense = op->getAttrOfType<DenseI64ArrayAttr>(name);
  SmallVector<int64_t> numbers(dense.asArrayRef());
  numbers[index] = number;
  op->setAttr(name, builder.getDenseI64ArrayAttr(numbers));
  if (!findVerifierError(op))
    return true;
  if (number != 0 || op->getNumResults() == 0 ||
      !op->getResults().back().use_empty())
    return false;
  Operation *shorter = OpBuilder(op).create(
      op->getLoc(), op->getName().getIdentifier(), op->getOperands(),
      TypeRange(op->getResults().drop_back()), op->getAttrs());
  for (auto [result, replacement] :
       llvm::zip(op->getResults(), shorter->getResults()))
    result.replaceAllUsesWith(replacement);
  op->erase();
  return true;
}

static void simplifyArgument(Operation *top, Editor &editor) {
  forEachOp(top, editor, allSteps, [](Operation *op, Offer offer) {
    // Without its filters, a match would find the schedule's own ops too.
    if (op->getNumOperands() > 0 && isa<BlockArgument>(op->getOperand(0)) &&
        isa<transform::MatchOp>(op))
      return;
    for (NamedAttribute attribute : op->getAttrs()) {
      StringAttr name = attribute.getName();
      offer([name](Operation *op, const Schedule &) {
        return bool(op->removeAttr(name));
      });
      auto sizes = dyn_cast<DenseI64ArrayAttr>(attribute.getValue());
      for (int64_t index = 0; sizes && index < sizes.size(); ++index)
        if (sizes[index] > 0)
          offer([=](Operation *op, const Schedule &) {
            return setNumber(op, name, index, 0);
          });
    }
  });
}

void assay::addScheduleReductions(Reductions &reductions) {
  using Stage = Reduction::Stage;
  reductions.insert(
      reductions.end(),
      {{"drop-transform-op", "drops a transform op or a pattern set",
        Stage::Coarse, dropTransformOp},
       {"mark-target",
        "selects a schedule's target by a mark, not by its place",
        Stage::Coarse, markTarget},
       {"simplify-transform-op",
        "drops an attribute of a transform op, or sets a size to 0",
        Stage::Fine, simplifyArgument}});
}
