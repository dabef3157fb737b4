//===- CaseGenerator.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/CaseGenerator.h"

#include "generators/schedules/DrawSchedule.h"
#include "support/case/Schedule.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace assay;

static constexpr uint64_t numScheduleSeeds = 4096;
static constexpr unsigned maxScheduleSteps = 6;

GeneratedProgram CaseGenerator::drawProgram(Choices &choices) const {
  constexpr unsigned maxDraws = 12;
  auto check = [&](Operation *op) {
    return mlir::WalkResult(llvm::success(allowsOp(op)));
  };
  for (unsigned draw = 1;; ++draw) {
    GeneratedProgram program =
        generateProgram(context, choices, {profile, recipes, weightPercents});
    if (!allowsOp || draw == maxDraws ||
        !program.module->walk(check).wasInterrupted())
      return program;
  }
}

GeneratedCase CaseGenerator::generateSource(Choices &choices) const {
  std::optional<Choices::Group> group(std::in_place, choices);
  GeneratedCase result;
  result.testCase.settings = getDefaultSettings();
  result.testCase.settings.scheduleSeed = choices.below(numScheduleSeeds);

  GeneratedProgram program = drawProgram(choices);
  result.testCase.program = std::move(program.module);
  result.usedRecipes = std::move(program.usedRecipes);
  auto stopAtScalable = [](Operation *op) {
    return mlir::WalkResult(
        llvm::failure(llvm::any_of(op->getResultTypes(), [](mlir::Type type) {
          auto vector = dyn_cast<mlir::VectorType>(type);
          return vector && vector.isScalable();
        })));
  };
  if (result.testCase.program->walk(stopAtScalable).wasInterrupted())
    result.testCase.settings.vscale = choices.pick({2, 1, 4, 8});
  group.reset();
  result.choices = choices.getConsumedBytes();
  return result;
}

GeneratedCase CaseGenerator::generateCase(Choices &choices) const {
  GeneratedCase result = generateSource(choices);
  {
    Choices::Group group(choices);
    ModuleOp program = *result.testCase.program;
    Pipeline &steps = result.testCase.pipeline;
    PipelineOptions options = getPipelineOptions();
    steps = drawSteps(program, choices, options,
                      choices.between(1, maxScheduleSteps));
    if (llvm::any_of(steps, isScheduleStep) && choices.percent(30)) {
      options.maxLength = 2;
      llvm::append_range(steps,
                         drawPipeline(catalog, program, choices, options));
    }
  }
  result.choices = choices.getConsumedBytes();
  return result;
}

/// The share of draws that give a schedule and not passes.
static unsigned getSchedulePercent(Profile profile, ModuleOp module) {
  if (profile != Profile::Mixed)
    return profile == Profile::Schedule ? 85 : 0;
  // Most transform ops work on structured ops.
  auto stop = [](mlir::linalg::LinalgOp) {
    return mlir::WalkResult::interrupt();
  };
  return module.walk(stop).wasInterrupted() ? 45 : 6;
}

Pipeline CaseGenerator::drawSteps(ModuleOp module, Choices &choices,
                                  const PipelineOptions &options,
                                  unsigned numScheduleSteps) const {
  size_t numTransforms = llvm::count_if(options.targets, [&](StringRef name) {
    const PassRow *row = catalog.findRow(name);
    return row && row->transform;
  });
  unsigned percent = options.targets.empty()
                         ? getSchedulePercent(profile, module)
                         : 100 * numTransforms / options.targets.size();
  Pipeline steps;
  if (percent > 0 && choices.percent(percent))
    steps = drawSchedule(catalog, module, choices, options, numScheduleSteps);
  return steps.empty() ? drawPipeline(catalog, module, choices, options)
                       : steps;
}

RunSettings CaseGenerator::getDefaultSettings() const {
  RunSettings settings;
  if (profile == Profile::EmitC)
    settings.oracles = "steps,emitc";
  return settings;
}

PipelineOptions CaseGenerator::getPipelineOptions() const {
  PipelineOptions options;
  options.goal = getGoalOfProfile(getProfileName(profile));
  return options;
}

std::vector<std::string>
CaseGenerator::nameRecipes(const GeneratedCase &drawn) const {
  std::vector<std::string> names;
  for (unsigned index : drawn.usedRecipes)
    names.push_back(recipes[index].name);
  llvm::sort(names);
  return names;
}
