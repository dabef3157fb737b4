//===- DrawPipeline.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Drawing keeps a forecast of the program's contents: those of the module at
// first, and then what the rows say that their passes remove and leave.
//
//===----------------------------------------------------------------------===//

#include "generators/pipelines/DrawPipeline.h"

#include "generators/pipelines/ProgramContents.h"

#include "llvm/ADT/StringSwitch.h"

using namespace assay;

/// How many enabling passes may stand on each other's shoulders.
static constexpr unsigned maxEnablingDepth = 4;
/// The share of random passes that are chosen first and then enabled. Passes
/// that apply only late in a lowering would otherwise seldom be reached.
static constexpr unsigned enablingPercent = 12;
static constexpr unsigned emitCConversionPercent = 15;

PipelineGoal assay::getGoalOfProfile(StringRef profile) {
  return llvm::StringSwitch<PipelineGoal>(profile)
      .Case("bufferize", PipelineGoal::Bufferize)
      .Case("async", PipelineGoal::Async)
      .Case("emitc", PipelineGoal::EmitC)
      .Default(PipelineGoal::Free);
}

static bool overlap(ArrayRef<std::string> items, ArrayRef<std::string> names) {
  return llvm::any_of(items, [&](StringRef item) {
    return llvm::any_of(names, [&](StringRef name) {
      return covers(item, name) || covers(name, item);
    });
  });
}

static bool convertsToLLVM(const PassRow &row) {
  return row.contract.target == PassContract::Target::LLVM;
}

namespace {
/// Passes in order, and the contents that they are expected to leave.
struct Plan {
  SmallVector<const PassRow *> rows;
  ProgramContents contents;

  bool hasWorkFor(const PassRow &row) const {
    return row.needs.empty() || contents.hasAny(row.needs);
  }
  bool admits(const PassRow &row) const {
    return hasWorkFor(row) && !contents.hasAny(row.avoids);
  }
  void append(const PassRow &row);
};

class PipelineDrawer {
public:
  PipelineDrawer(const PassCatalog &catalog, ModuleOp module, Choices &choices,
                 const PipelineOptions &options);

  Pipeline draw();

private:
  SmallVector<const PassRow *> chooseMilestones();
  void appendPasses();
  bool appendConversionToEmitC();
  void appendRandomPass(ArrayRef<const PassRow *> milestones);
  bool reach(const PassRow &row, Plan &trial, unsigned depth);
  bool reachAny(function_ref<bool(const PassRow &)> helps, Plan &trial,
                unsigned depth);
  const PassRow *pickRow(function_ref<bool(const PassRow &)> isCandidate);
  unsigned getScale(const PassRow &row) const {
    return scales[&row - catalog.getRows().data()];
  }
  PassStep drawStep(const PassRow &row);

  const PassCatalog &catalog;
  Choices &choices;
  const PipelineOptions &options;
  std::vector<unsigned> scales;
  /// What no random or enabling pass may leave.
  std::vector<std::string> forbidden;
  Plan plan;
};
} // namespace

void Plan::append(const PassRow &row) {
  rows.push_back(&row);
  for (const std::string &item : row.removes)
    contents.remove(item);
  for (const std::string &item : row.leaves)
    contents.add(item);
  contents.add("ran." + row.name);
}

PipelineDrawer::PipelineDrawer(const PassCatalog &catalog, ModuleOp module,
                               Choices &choices, const PipelineOptions &options)
    : catalog(catalog), choices(choices), options(options) {
  plan.contents = ProgramContents::of(module);
  for (const PassStep &step : options.history)
    plan.contents.add("ran." + step.name);
  for (const PassRow &row : catalog.getRows())
    scales.push_back(row.transform ? 0 : options.getScale(row));
  if (options.goal == PipelineGoal::EmitC)
    forbidden = {"llvm",
                 "cf",
                 "async",
                 "vector",
                 "scf.while",
                 "affine.parallel",
                 "memref.dealloc",
                 "bufferization",
                 "memref.reinterpret_cast"};
}

/// Draws among the candidates by weight, favouring passes that have not run.
const PassRow *
PipelineDrawer::pickRow(function_ref<bool(const PassRow &)> isCandidate) {
  SmallVector<const PassRow *, 128> rows;
  SmallVector<unsigned, 128> weights;
  for (const PassRow &row : catalog.getRows()) {
    if (row.weight == 0 || getScale(row) == 0 || !isCandidate(row) ||
        overlap(forbidden, row.leaves))
      continue;
    rows.push_back(&row);
    weights.push_back(row.weight * getScale(row) *
                      (plan.contents.has("ran." + row.name) ? 1 : 3));
  }
  return rows.empty() ? nullptr : rows[choices.weighted(weights)];
}

/// Appends `row` to `trial`, after the passes that make it apply. On failure,
/// `trial` is of no further use.
bool PipelineDrawer::reach(const PassRow &row, Plan &trial, unsigned depth) {
  if (getScale(row) == 0)
    return false;
  // One enabling pass may undo the work of another, hence the rounds.
  for (unsigned round = 0; !trial.admits(row); ++round) {
    if (depth == maxEnablingDepth || round == maxEnablingDepth)
      return false;
    auto obstacle = llvm::find_if(
        row.avoids, [&](StringRef item) { return trial.contents.has(item); });
    auto helps = [&](const PassRow &other) {
      if (&other == &row || (convertsToLLVM(other) && !convertsToLLVM(row)))
        return false;
      return obstacle == row.avoids.end() ? overlap(row.needs, other.leaves)
                                          : overlap(*obstacle, other.removes);
    };
    auto helpsNow = [&](const PassRow &other) {
      return trial.hasWorkFor(other) && helps(other);
    };
    if (!reachAny(helpsNow, trial, depth + 1) &&
        (obstacle != row.avoids.end() || !reachAny(helps, trial, depth + 1)))
      return false;
  }
  trial.append(row);
  return true;
}

bool PipelineDrawer::reachAny(function_ref<bool(const PassRow &)> helps,
                              Plan &trial, unsigned depth) {
  const PassRow *row = pickRow(helps);
  if (!row)
    return false;
  Plan attempt = trial;
  if (!reach(*row, attempt, depth))
    return false;
  trial = std::move(attempt);
  return true;
}

void PipelineDrawer::appendRandomPass(ArrayRef<const PassRow *> milestones) {
  Choices::Group group(choices);
  StringRef previous;
  if (!plan.rows.empty())
    previous = plan.rows.back()->name;
  else if (!options.history.empty())
    previous = options.history.back().name;
  auto fits = [&](const PassRow &row) {
    // Once there are LLVM ops, only the rest of that conversion may follow.
    if (plan.contents.has("llvm") && !convertsToLLVM(row) &&
        !llvm::is_contained(row.needs, "builtin.unrealized_conversion_cast"))
      return false;
    if (!milestones.empty() && convertsToLLVM(row))
      return false;
    return row.name != previous &&
           llvm::none_of(milestones, [&](const PassRow *milestone) {
             return milestone == &row || overlap(milestone->avoids, row.leaves);
           });
  };
  if (milestones.empty() && choices.percent(enablingPercent) &&
      !plan.contents.has("llvm") && reachAny(fits, plan, 0))
    return;
  if (const PassRow *row = pickRow(
          [&](const PassRow &row) { return plan.admits(row) && fits(row); }))
    plan.append(*row);
}

/// The passes that the pipeline is to pass through, in order.
SmallVector<const PassRow *> PipelineDrawer::chooseMilestones() {
  SmallVector<StringRef> names;
  if (!options.targets.empty()) {
    names = {options.targets[choices.below(options.targets.size())]};
  } else if (options.goal == PipelineGoal::Bufferize) {
    names = {"one-shot-bufferize", choices.percent(30)
                                       ? "ownership-based-buffer-deallocation"
                                       : "buffer-deallocation-pipeline"};
  } else if (options.goal == PipelineGoal::Async) {
    // MLIR cannot lower awaits within a task's control flow. Most such programs
    // are left to the harness's own lowering, so that they reach machine code.
    if (!plan.contents.has("await-in-scf") || choices.percent(10))
      names = {"async-to-async-runtime",
               !plan.contents.has("not-awaited-once") && choices.percent(50)
                   ? "async-runtime-policy-based-ref-counting"
                   : "async-runtime-ref-counting"};
  }
  SmallVector<const PassRow *> milestones;
  for (StringRef name : names)
    if (const PassRow *row = catalog.findRow(name))
      milestones.push_back(row);
  return milestones;
}

PassStep PipelineDrawer::drawStep(const PassRow &row) {
  Choices::Group group(choices);
  PassStep step{row.name, "", row.anchors};
  for (const PassOption &option : row.options) {
    if (option.percent < 100 && !choices.percent(option.percent))
      continue;
    if (!step.options.empty())
      step.options += ' ';
    step.options += option.name + "=" + choices.pick(option.values);
  }
  return step;
}

/// The conversions refuse much, so they are drawn only for the module as it
/// stands, and never by a forecast.
bool PipelineDrawer::appendConversionToEmitC() {
  auto appendOne = [&](std::vector<std::string> PassRow::*list) {
    SmallVector<const PassRow *> rows;
    for (const PassRow &row : catalog.getRows())
      if (llvm::is_contained(row.*list, "emitc") && plan.admits(row) &&
          getScale(row) > 0)
        rows.push_back(&row);
    if (!rows.empty())
      plan.append(*choices.pick(rows));
    return !rows.empty();
  };
  if (!appendOne(&PassRow::leaves))
    return false;
  if (choices.percent(50))
    appendOne(&PassRow::needs);
  return true;
}

void PipelineDrawer::appendPasses() {
  SmallVector<const PassRow *> milestones = chooseMilestones();
  unsigned length = choices.between(
      options.minLength, std::max(options.minLength, options.maxLength));
  for (ArrayRef<const PassRow *> rest = milestones; !rest.empty();
       rest = rest.drop_front()) {
    unsigned before = choices.below(length + 1);
    for (length -= before; before > 0; --before)
      appendRandomPass(rest);
    // A goal's pass that has no work is skipped; a target is given work.
    if (Plan trial = plan;
        (!options.targets.empty() || plan.hasWorkFor(*rest.front())) &&
        reach(*rest.front(), trial, 0))
      plan = std::move(trial);
  }
  for (; length > 0; --length)
    appendRandomPass({});
}

Pipeline PipelineDrawer::draw() {
  if (options.goal != PipelineGoal::EmitC || !options.targets.empty() ||
      !choices.percent(emitCConversionPercent) || !appendConversionToEmitC())
    appendPasses();
  Pipeline pipeline;
  for (const PassRow *row : plan.rows)
    pipeline.push_back(drawStep(*row));
  return pipeline;
}

Pipeline assay::drawPipeline(const PassCatalog &catalog, ModuleOp module,
                             Choices &choices, const PipelineOptions &options) {
  return PipelineDrawer(catalog, module, choices, options).draw();
}
