//===- DrawSchedule.cpp - Random steps of a schedule ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/schedules/DrawSchedule.h"

#include "generators/pipelines/ProgramContents.h"
#include "generators/schedules/TransformDraft.h"
#include "support/Context.h"
#include "support/case/Schedule.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Transform/IR/TransformOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace assay;
using namespace mlir;

/// The share of steps that go on as people's schedules do.
static constexpr unsigned conventionalPercent = 55;
static constexpr unsigned conventionalFactor = 5;
/// A draft may find no arguments, or none that meet the author's duties.
static constexpr unsigned maxAttempts = 8;

namespace {
class ScheduleDrawer {
public:
  ScheduleDrawer(const PassCatalog &catalog, ModuleOp module, Choices &choices,
                 const PipelineOptions &options);

  std::optional<PassStep> drawStep(bool mayAim);

private:
  SmallVector<Operation *> findTargets(const PassRow &row) const;
  bool applies(const PassRow &row) const;
  const PassRow *pickRow(bool mayAim);
  Operation *pickTarget(const PassRow &row);
  std::optional<PassStep> draft(const PassRow &row);
  void forecast(const PassRow &row, Operation *keptTarget);

  const PassCatalog &catalog;
  ModuleOp module;
  Choices &choices;
  const PipelineOptions &options;
  ProgramContents contents;
  /// The ops that can be targets, by name.
  llvm::MapVector<StringRef, SmallVector<Operation *>> candidates;
  ScheduleStage lastStage = ScheduleStage::Any;
  size_t numSteps;
};
} // namespace

static bool prints(Operation *op) {
  return op->walk([](vector::PrintOp) { return WalkResult::interrupt(); })
      .wasInterrupted();
}

ScheduleDrawer::ScheduleDrawer(const PassCatalog &catalog, ModuleOp module,
                               Choices &choices, const PipelineOptions &options)
    : catalog(catalog), module(module), choices(choices), options(options),
      contents(ProgramContents::of(module)), numSteps(options.history.size()) {
  module.getContext()->getOrLoadDialect<transform::TransformDialect>();
  // Most loops that print only show a result, and would crowd out the others.
  bool takesPrints = choices.percent(10);
  module.walk([&](Operation *op) {
    if (!op->hasTrait<OpTrait::IsTerminator>() &&
        (takesPrints || !isa<LoopLikeOpInterface>(op) || !prints(op)))
      candidates[op->getName().getStringRef()].push_back(op);
  });
  for (const PassStep &step : options.history) {
    contents.add(("ran." + getStepName(step)).str());
    if (const PassRow *row = catalog.findRow(getStepName(step));
        row && row->transform && row->transform->stage != ScheduleStage::Any)
      lastStage = row->transform->stage;
  }
}

SmallVector<Operation *> ScheduleDrawer::findTargets(const PassRow &row) const {
  SmallVector<Operation *> targets;
  for (const auto &[name, ops] : candidates)
    if (llvm::any_of(row.needs, [name = name](StringRef need) {
          return covers(need, name);
        }))
      for (Operation *op : ops)
        if (!row.transform->fits || row.transform->fits(op))
          targets.push_back(op);
  return targets;
}

bool ScheduleDrawer::applies(const PassRow &row) const {
  if (contents.hasAny(row.avoids))
    return false;
  if (row.anchors.empty())
    return !findTargets(row).empty();
  return row.needs.empty() || contents.hasAny(row.needs);
}

const PassRow *ScheduleDrawer::pickRow(bool mayAim) {
  bool isConventional = choices.percent(conventionalPercent);
  SmallVector<const PassRow *, 128> rows, aimedAt;
  SmallVector<unsigned, 128> weights;
  for (const PassRow &row : catalog.getRows()) {
    if (!row.transform || options.getScale(row) == 0 || !applies(row))
      continue;
    if (mayAim && llvm::is_contained(options.targets, row.name))
      aimedAt.push_back(&row);
    if (row.weight == 0)
      continue;
    int distance = int(row.transform->stage) - int(lastStage);
    bool comesNext = isConventional && distance > 0 && distance <= 2;
    rows.push_back(&row);
    weights.push_back(row.weight * options.getScale(row) *
                      (comesNext ? conventionalFactor : 1) *
                      (contents.has("ran." + row.name) ? 1 : 3));
  }
  if (!aimedAt.empty())
    return choices.pick(aimedAt);
  return rows.empty() ? nullptr : rows[choices.weighted(weights)];
}

/// Favours what earlier steps have put into loops, and ops that do more than
/// fill a tensor.
Operation *ScheduleDrawer::pickTarget(const PassRow &row) {
  if (!row.anchors.empty())
    return module;
  SmallVector<Operation *> targets = findTargets(row);
  SmallVector<unsigned> weights;
  for (Operation *op : targets)
    weights.push_back((op->getParentOfType<LoopLikeOpInterface>() ? 3 : 1) *
                      (op->getName().getStringRef() == "linalg.fill" ? 1 : 5));
  return targets[choices.weighted(weights)];
}

static Operation *emitPatternSet(const PassRow &row, TransformDraft &draft) {
  auto applier = transform::ApplyPatternsOp::create(
      draft.builder, draft.builder.getUnknownLoc(), draft.operands.front());
  OpBuilder::InsertionGuard guard(draft.builder);
  draft.builder.setInsertionPointToEnd(&applier.getPatterns().front());
  return draft.emit(row.name, {}, draft.attributes, {});
}

std::optional<PassStep> ScheduleDrawer::draft(const PassRow &row) {
  MLIRContext &context = *module.getContext();
  std::string entry = "step" + std::to_string(numSteps + 1);
  std::optional<Schedule> schedule = Schedule::parse(
      "transform.named_sequence @" + entry +
          "(%root: !transform.any_op {transform.readonly}) { transform.yield }",
      entry, context);
  if (!schedule)
    return std::nullopt;

  const TransformFacts &facts = *row.transform;
  TransformDraft draft(module, pickTarget(row), schedule->getBody(), choices);
  draft.builder.setInsertionPoint(&schedule->getBody().back());
  draft.operands = {
      row.anchors.empty() || row.anchors.back() == ModuleOp::getOperationName()
          ? draft.select(draft.target, facts.needsTypedHandle)
          : draft.selectAll(row.anchors.back(), facts.needsTypedHandle)};
  draft.setNumResults(facts.numResults);
  for (const PassOption &option : row.options) {
    if (option.percent < 100 && !choices.percent(option.percent))
      continue;
    Attribute value = parseAttribute(choices.pick(option.values), &context);
    if (!value)
      return std::nullopt;
    draft.set(option.name, value);
  }
  if (facts.draw && !facts.draw(draft))
    return std::nullopt;

  Operation *op = facts.isPatternSet
                      ? emitPatternSet(row, draft)
                      : draft.emit(row.name, draft.operands, draft.attributes,
                                   draft.results);
  if (findVerifierError(schedule->getLibrary()) ||
      (facts.findBrokenDuty &&
       facts.findBrokenDuty({op, draft.target, draft.other})) ||
      (row.contract.findViolation && row.contract.findViolation(module)))
    return std::nullopt;
  forecast(row, draft.keepsTarget ? draft.target : nullptr);
  return schedule->toStep();
}

/// The step has not run, so of all ops only its own target can be trusted.
void ScheduleDrawer::forecast(const PassRow &row, Operation *keptTarget) {
  ++numSteps;
  candidates.clear();
  if (keptTarget)
    candidates[keptTarget->getName().getStringRef()] = {keptTarget};
  for (const std::string &item : row.removes)
    contents.remove(item);
  for (const std::string &item : row.leaves)
    contents.add(item);
  contents.add("ran." + row.name);
  if (row.transform->stage != ScheduleStage::Any)
    lastStage = row.transform->stage;
}

std::optional<PassStep> ScheduleDrawer::drawStep(bool mayAim) {
  Choices::Group group(choices);
  const PassRow *row = nullptr;
  for (unsigned attempt = 0; attempt < maxAttempts; ++attempt) {
    if (attempt % 2 == 0)
      row = pickRow(mayAim);
    if (!row)
      break;
    if (std::optional<PassStep> step = draft(*row))
      return step;
  }
  return std::nullopt;
}

Pipeline assay::drawSchedule(const PassCatalog &catalog, ModuleOp module,
                             Choices &choices, const PipelineOptions &options,
                             unsigned count) {
  ScheduleDrawer drawer(catalog, module, choices, options);
  Pipeline steps;
  while (steps.size() < count) {
    std::optional<PassStep> step = drawer.drawStep(/*mayAim=*/steps.empty());
    if (!step)
      break;
    steps.push_back(std::move(*step));
  }
  return steps;
}
