//===- ScheduleContract.cpp - What a schedule promises --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A schedule may do whatever any of its ops may. Duties and doubts are those of
// its last op only, since the judge checks it after each op in turn.
//
//===----------------------------------------------------------------------===//

#include "generators/pipelines/PassCatalog.h"
#include "support/case/Schedule.h"

#include "mlir/Dialect/Transform/IR/TransformOps.h"

using namespace assay;
using namespace mlir;

using ModuleCheck = std::function<Violation(ModuleOp)> PassContract::*;
using UseCheck =
    std::function<Violation(const TransformUse &)> TransformFacts::*;

/// The pass that a transform.apply_registered_pass runs.
static PassStep getRegisteredPass(transform::ApplyRegisteredPassOp op) {
  PassStep step{op.getPassName().str()};
  llvm::raw_string_ostream os(step.options);
  for (NamedAttribute option : op.getOptions()) {
    os << option.getName().getValue() << '=';
    if (auto text = dyn_cast<StringAttr>(option.getValue()))
      os << text.getValue();
    else
      option.getValue().print(os, /*elideType=*/true);
    os << ' ';
  }
  return step;
}

/// Asks the row of one rewrite about the payload as that rewrite sees it.
static Violation checkRewrite(const PassCatalog &catalog,
                              const Schedule &schedule, Operation *op,
                              ModuleOp input, ModuleCheck ofModule,
                              UseCheck ofUse) {
  StringRef name = op->getName().getStringRef();
  auto runsPass = dyn_cast<transform::ApplyRegisteredPassOp>(op);
  PassStep step = runsPass ? getRegisteredPass(runsPass) : PassStep{name.str()};
  const PassRow *row = catalog.findRow(step.name);
  if (!row)
    return std::nullopt;
  auto checkModule = (*catalog.findContract(step)).*ofModule;
  auto checkUse = row->transform ? (*row->transform).*ofUse : nullptr;
  if (!checkModule && !checkUse)
    return std::nullopt;

  // A pattern set is applied to the target of the op around it.
  Operation *applier =
      isa<transform::TransformOpInterface>(op) ? op : op->getParentOp();
  std::optional<Schedule::Targets> targets =
      schedule.findTargets(applier, input);
  if (!targets)
    return ("it cannot be told what " + name + " is applied to").str();
  if (checkModule)
    if (Violation found = checkModule(*targets->payload))
      return found;
  ArrayRef<SmallVector<Operation *>> ops = targets->ofOperand;
  if (!checkUse || ops.empty())
    return std::nullopt;
  Operation *other =
      ops.size() > 1 && !ops[1].empty() ? ops[1].front() : nullptr;
  for (Operation *target : ops.front())
    if (Violation found = checkUse({op, target, other}))
      return found;
  return std::nullopt;
}

PassContract PassCatalog::findScheduleContract(const PassStep &step) const {
  PassContract contract;
  // Failing is how a transform op says that it does not apply.
  contract.refusals = {""};
  if (const PassRow *row = findRow(getStepName(step))) {
    contract.contested = row->contract.contested;
    contract.sharedCode = row->contract.sharedCode;
    if (!row->contract.refusals.empty() && listRewriteNames(step).size() == 1)
      contract.refusals = row->contract.refusals;
  }
  for (StringRef name : listRewriteNames(step)) {
    const PassRow *row = findRow(name);
    if (!row && findOmissionReason(name))
      continue;
    // The options of a pass are not known here, and may allow either.
    bool isOpen = !row || row->adaptContract;
    contract.inexactFloats |= row && (isOpen || row->contract.inexactFloats);
    if (isOpen || row->contract.leaks != LeakEffect::Keeps)
      contract.leaks = LeakEffect::MayLeak;
    contract.needsPublicEntry |= row && row->contract.needsPublicEntry;
  }

  auto check = [this, step](ModuleCheck ofModule, UseCheck ofUse) {
    return [=](ModuleOp input) -> Violation {
      std::optional<Schedule> schedule =
          Schedule::parse(step, *input.getContext());
      if (!schedule)
        return std::nullopt;
      for (Operation *op : schedule->getLastRewrites())
        if (Violation found =
                checkRewrite(*this, *schedule, op, input, ofModule, ofUse))
          return found;
      return std::nullopt;
    };
  };
  contract.findViolation =
      check(&PassContract::findViolation, &TransformFacts::findBrokenDuty);
  contract.findDoubtInInput =
      check(&PassContract::findDoubt, &TransformFacts::findUnclearDuty);
  return contract;
}
