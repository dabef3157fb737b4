//===- Generator.h - Random well-defined programs -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PROGRAMS_GENERATOR_H
#define ASSAY_GENERATORS_PROGRAMS_GENERATOR_H

#include "support/Choices.h"

#include <array>
#include <functional>
#include <string>

namespace assay {

class ProgramBuilder;

enum class Profile { Async, Reduction, Bufferize, Mixed, EmitC, Schedule };

inline constexpr std::array<Profile, 6> allProfiles = {
    Profile::Async, Profile::Reduction, Profile::Bufferize,
    Profile::Mixed, Profile::EmitC,     Profile::Schedule};

StringRef getProfileName(Profile profile);
std::optional<Profile> parseProfile(StringRef name);

/// A set of kinds of constructs; see Features.h. A profile decides which of
/// them a program may draw.
using FeatureSet = uint32_t;

/// One way to extend a program.
struct Recipe {
  std::string name;
  unsigned weight;
  /// The recipe is drawn only where all of these are allowed.
  FeatureSet needs;
  /// Appends ops at the builder's position.
  std::function<void(ProgramBuilder &)> emit;
  /// Whether `emit` can work there. It draws no choices. Null means always.
  std::function<bool(const ProgramBuilder &)> precondition = nullptr;
};

std::vector<Recipe> getStandardRecipes();

struct GeneratorOptions {
  Profile profile = Profile::Mixed;
  ArrayRef<Recipe> recipes;
  /// Empty, or for each recipe a percentage that scales its weight. Zero leaves
  /// the recipe out.
  ArrayRef<unsigned> weightPercents;
};

struct GeneratedProgram {
  OwningModule module;
  /// Indices into GeneratorOptions::recipes, ascending and without repeats.
  std::vector<unsigned> usedRecipes;
};

/// Builds a module whose @main terminates, is free of undefined behaviour, and
/// prints the same under every schedule. Any choices give such a program. Each
/// op's location is a NameLoc that names its recipe.
GeneratedProgram generateProgram(MLIRContext &context, Choices &choices,
                                 const GeneratorOptions &options);

} // namespace assay

#endif // ASSAY_GENERATORS_PROGRAMS_GENERATOR_H
