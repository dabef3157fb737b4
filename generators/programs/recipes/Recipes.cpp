//===- Recipes.cpp --------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/recipes/Recipes.h"

using namespace assay;

std::vector<Recipe> assay::getStandardRecipes() {
  RecipeList recipes;
  addIntegerRecipes(recipes);
  addFloatRecipes(recipes);
  addControlRecipes(recipes);
  addBranchRecipes(recipes);
  addCallRecipes(recipes);
  addMemoryRecipes(recipes);
  addAffineRecipes(recipes);
  addParallelRecipes(recipes);
  addReductionRecipes(recipes);
  addAsyncRecipes(recipes);
  addTensorRecipes(recipes);
  addTensorShapeRecipes(recipes);
  addBufferizationRecipes(recipes);
  addLinalgElementwiseRecipes(recipes);
  addLinalgReductionRecipes(recipes);
  addVectorRecipes(recipes);
  addVectorReductionRecipes(recipes);
  addVectorMemoryRecipes(recipes);
  addIdiomRecipes(recipes);
  addApproximateRecipes(recipes);
  addExtremeRecipes(recipes);
  addKernelRecipes(recipes);
  addComplexRecipes(recipes);
  addScalableRecipes(recipes);
  return recipes;
}
