//===- CaseGenerator.h - Whole cases from choices -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_CASEGENERATOR_H
#define ASSAY_GENERATORS_CASEGENERATOR_H

#include "generators/pipelines/DrawPipeline.h"
#include "generators/programs/Generator.h"
#include "support/case/Case.h"

namespace assay {

struct GeneratedCase {
  Case testCase;
  /// Indices into CaseGenerator::getRecipes.
  std::vector<unsigned> usedRecipes;
  /// The bytes from which Choices::fromBytes gives the same.
  std::vector<uint8_t> choices;
};

class CaseGenerator {
public:
  CaseGenerator(MLIRContext &context, Profile profile,
                std::vector<Recipe> recipes, const PassCatalog &catalog)
      : context(context), profile(profile), recipes(std::move(recipes)),
        catalog(catalog) {}

  /// A program and its settings, with an empty pipeline.
  GeneratedCase generateSource(Choices &choices) const;
  /// The same, and then a pipeline for it.
  GeneratedCase generateCase(Choices &choices) const;

  /// Draws what to run next on `module`: passes, or up to `numScheduleSteps`
  /// steps of a schedule, as suits the profile and the targets.
  Pipeline drawSteps(ModuleOp module, Choices &choices,
                     const PipelineOptions &options,
                     unsigned numScheduleSteps = 1) const;

  /// Scales the recipes' weights, and draws again, for a while, if a program
  /// holds an op that `allows` refuses.
  void narrow(std::vector<unsigned> percents,
              std::function<bool(Operation *)> allows) {
    weightPercents = std::move(percents);
    allowsOp = std::move(allows);
  }

  /// The oracles, and the options for pipelines, that suit the profile.
  RunSettings getDefaultSettings() const;
  PipelineOptions getPipelineOptions() const;

  CaseGenerator withProfile(Profile other) const {
    CaseGenerator copy = *this;
    copy.profile = other;
    return copy;
  }

  Profile getProfile() const { return profile; }
  ArrayRef<Recipe> getRecipes() const { return recipes; }
  /// The names of the recipes that wrote a case, sorted.
  std::vector<std::string> nameRecipes(const GeneratedCase &drawn) const;
  const PassCatalog &getCatalog() const { return catalog; }

private:
  GeneratedProgram drawProgram(Choices &choices) const;

  MLIRContext &context;
  Profile profile;
  std::vector<Recipe> recipes;
  const PassCatalog &catalog;
  std::vector<unsigned> weightPercents;
  std::function<bool(Operation *)> allowsOp;
};

} // namespace assay

#endif // ASSAY_GENERATORS_CASEGENERATOR_H
