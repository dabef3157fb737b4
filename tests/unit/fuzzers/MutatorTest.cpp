//===- MutatorTest.cpp ----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/coverage/Mutator.h"

#include "generators/CaseGenerator.h"
#include "support/Context.h"
#include "support/case/CaseFile.h"

#include "gtest/gtest.h"

using namespace assay;

static std::multiset<StringRef> listOps(const GeneratedCase &generated) {
  std::multiset<StringRef> names;
  generated.testCase.program.get().walk(
      [&](Operation *op) { names.insert(op->getName().getStringRef()); });
  return names;
}

/// The share of ops that the two programs have in common.
static double getLikeness(const GeneratedCase &a, const GeneratedCase &b) {
  std::multiset<StringRef> first = listOps(a), second = listOps(b);
  std::vector<StringRef> common;
  std::set_intersection(first.begin(), first.end(), second.begin(),
                        second.end(), std::back_inserter(common));
  return double(common.size()) / double(std::max(first.size(), second.size()));
}

TEST(Mutator, MakesSmallChangesThatTheirBytesRepeat) {
  std::unique_ptr<MLIRContext> context = createContext();
  PassCatalog catalog = PassCatalog::standard();
  CaseGenerator generator(*context, Profile::Mixed, getStandardRecipes(),
                          catalog);

  constexpr unsigned numSeeds = 100;
  double toMutant = 0, toStranger = 0;
  unsigned numChanged = 0;
  for (uint64_t seed = 0; seed < numSeeds; ++seed) {
    Choices choices = Choices::fromSeed(seed);
    GeneratedCase parent = generator.generateCase(choices);
    Choices other = Choices::fromSeed(seed + numSeeds);
    GeneratedCase stranger = generator.generateCase(other);

    ChoiceTree tree = ChoiceTree::decode(parent.choices);
    mutate(tree, ChoiceTree::decode(stranger.choices), choices);
    Choices mutated = Choices::fromTree(tree, seed);
    GeneratedCase mutant = generator.generateCase(mutated);
    Choices again = Choices::fromBytes(mutant.choices);
    ASSERT_EQ(printCase(generator.generateCase(again).testCase),
              printCase(mutant.testCase));

    numChanged += printCase(mutant.testCase) != printCase(parent.testCase);
    toMutant += getLikeness(parent, mutant) / numSeeds;
    toStranger += getLikeness(parent, stranger) / numSeeds;
  }
  EXPECT_GT(numChanged, numSeeds * 3 / 4);
  EXPECT_GT(toMutant, toStranger + 0.2);
}
