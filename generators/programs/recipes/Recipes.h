//===- Recipes.h - The standard recipes, by dialect -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PROGRAMS_RECIPES_RECIPES_H
#define ASSAY_GENERATORS_PROGRAMS_RECIPES_RECIPES_H

#include "generators/programs/ProgramBuilder.h"

namespace assay {

using RecipeList = std::vector<Recipe>;

void addIntegerRecipes(RecipeList &recipes);
void addFloatRecipes(RecipeList &recipes);
void addControlRecipes(RecipeList &recipes);
void addBranchRecipes(RecipeList &recipes);
void addCallRecipes(RecipeList &recipes);
void addMemoryRecipes(RecipeList &recipes);
void addAffineRecipes(RecipeList &recipes);
void addParallelRecipes(RecipeList &recipes);
void addReductionRecipes(RecipeList &recipes);
void addAsyncRecipes(RecipeList &recipes);
void addTensorRecipes(RecipeList &recipes);
void addTensorShapeRecipes(RecipeList &recipes);
void addBufferizationRecipes(RecipeList &recipes);
void addLinalgElementwiseRecipes(RecipeList &recipes);
void addLinalgReductionRecipes(RecipeList &recipes);
void addVectorRecipes(RecipeList &recipes);
void addVectorReductionRecipes(RecipeList &recipes);
void addVectorMemoryRecipes(RecipeList &recipes);
void addIdiomRecipes(RecipeList &recipes);
void addApproximateRecipes(RecipeList &recipes);
void addComplexRecipes(RecipeList &recipes);
void addScalableRecipes(RecipeList &recipes);
void addExtremeRecipes(RecipeList &recipes);
void addKernelRecipes(RecipeList &recipes);

/// The precondition of a recipe whose regions hold statements.
inline bool canNest(const ProgramBuilder &b) { return b.canNest(); }

} // namespace assay

#endif // ASSAY_GENERATORS_PROGRAMS_RECIPES_RECIPES_H
