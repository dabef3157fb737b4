//===- CaseGenerator.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/CaseGenerator.h"

using namespace assay;

static constexpr uint64_t numScheduleSeeds = 4096;

GeneratedCase CaseGenerator::generateSource(Choices &choices) const {
  Choices::Group group(choices);
  GeneratedCase result;
  RunSettings &settings = result.testCase.settings;
  settings.scheduleSeed = choices.below(numScheduleSeeds);
  if (profile == Profile::EmitC)
    settings.oracles = "steps,emitc";

  GeneratedProgram program =
      generateProgram(context, choices, {profile, recipes});
  result.testCase.program = std::move(program.module);
  result.usedRecipes = std::move(program.usedRecipes);
  return result;
}

GeneratedCase CaseGenerator::generateCase(Choices &choices) const {
  GeneratedCase result = generateSource(choices);
  Choices::Group group(choices);
  result.testCase.pipeline = drawPipeline(catalog, *result.testCase.program,
                                          choices, getPipelineOptions());
  return result;
}

PipelineOptions CaseGenerator::getPipelineOptions() const {
  PipelineOptions options;
  options.goal = getGoalOfProfile(getProfileName(profile));
  return options;
}
