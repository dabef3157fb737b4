//===- GeneratorTest.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Generator.h"
#include "support/Context.h"

#include "gtest/gtest.h"

using namespace assay;

namespace {

class GeneratorTest : public testing::TestWithParam<Profile> {
protected:
  GeneratedProgram generate(Choices &choices) {
    return generateProgram(*context, choices, {GetParam(), recipes});
  }

  std::unique_ptr<MLIRContext> context = createContext();
  std::vector<Recipe> recipes = getStandardRecipes();
};

TEST_P(GeneratorTest, SeedsGiveValidPrograms) {
  for (uint64_t seed = 0; seed < 1000; ++seed) {
    Choices choices = Choices::fromSeed(seed);
    GeneratedProgram program = generate(choices);
    EXPECT_EQ(findVerifierError(*program.module), std::nullopt) << seed;
  }
}

INSTANTIATE_TEST_SUITE_P(Profiles, GeneratorTest,
                         testing::ValuesIn(allProfiles), [](const auto &info) {
                           return getProfileName(info.param).str();
                         });

} // namespace
