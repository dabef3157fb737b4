//===- Chains.h - Recipes that turn one value into another ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Most folders and canonicalizations match an op and the producer of its
// operand. So each link of a family is a recipe, and goes on from its own
// result with other links of the family.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PROGRAMS_RECIPES_CHAINS_H
#define ASSAY_GENERATORS_PROGRAMS_RECIPES_CHAINS_H

#include "generators/programs/recipes/Recipes.h"

namespace assay {

struct Link {
  StringRef name;
  unsigned weight;
  /// Whether `emit` can start from a value. Null means always.
  bool (*accepts)(const Known &);
  /// Returns its result, which it has pooled.
  Known (*emit)(ProgramBuilder &, const Known &);
  /// Besides what the family needs.
  FeatureSet needs = 0;
  /// The share of programs that may hold the link.
  unsigned habitPercent = 100;
};

struct LinkFamily {
  bool isAllowed(const ProgramBuilder &b) const {
    return b.allows(feature::Kernels) || b.hasHabit(name, habitPercent);
  }

  StringRef name;
  ArrayRef<Link> links;
  FeatureSet needs;
  /// The share of programs that may hold the family.
  unsigned habitPercent;
  /// Whether a value is of the kind that the links take.
  bool (*contains)(const Known &);
  Known (*drawNew)(ProgramBuilder &);
};

/// `family` must outlive the recipes.
void addChainRecipes(RecipeList &recipes, const LinkFamily &family);
/// Perhaps applies some links to `value`, and returns the last result.
Known continueChain(ProgramBuilder &b, const LinkFamily &family, Known value);

/// 0 to `count` - 1 in some order; the simplest is ascending.
Shape drawPermutation(ProgramBuilder &b, int64_t count);
/// A divisor of `number`, which is positive.
int64_t drawFactor(ProgramBuilder &b, int64_t number);
/// Any shape of at most three dimensions with as many elements as `shape`.
Shape drawReshaped(ProgramBuilder &b, ArrayRef<int64_t> shape);

inline bool hasDimensions(const Known &known) { return known.getRank() > 0; }

} // namespace assay

#endif // ASSAY_GENERATORS_PROGRAMS_RECIPES_CHAINS_H
