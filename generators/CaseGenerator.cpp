//===- CaseGenerator.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/CaseGenerator.h"

using namespace assay;

static constexpr uint64_t numScheduleSeeds = 4096;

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
  group.reset();
  result.choices = choices.getConsumedBytes();
  return result;
}

GeneratedCase CaseGenerator::generateCase(Choices &choices) const {
  GeneratedCase result = generateSource(choices);
  {
    Choices::Group group(choices);
    result.testCase.pipeline = drawPipeline(catalog, *result.testCase.program,
                                            choices, getPipelineOptions());
  }
  result.choices = choices.getConsumedBytes();
  return result;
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
