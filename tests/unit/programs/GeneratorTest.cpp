//===- GeneratorTest.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Generator.h"
#include "generators/programs/Buffers.h"
#include "generators/programs/Loops.h"
#include "generators/programs/ProgramBuilder.h"
#include "generators/programs/Scalars.h"
#include "oracles/interpreter/SourceHandlers.h"
#include "support/Context.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "llvm/ADT/StringSet.h"
#include "gtest/gtest.h"

#include <cstdlib>

using namespace assay;

namespace {

/// Set ASSAY_TEST_SEEDS for a longer search.
uint64_t getNumSeeds() {
  const char *text = std::getenv("ASSAY_TEST_SEEDS");
  return text ? std::strtoull(text, nullptr, 10) : 300;
}

class GeneratorTest : public testing::Test {
protected:
  GeneratedProgram generate(Choices choices, Profile profile,
                            ArrayRef<unsigned> weightPercents = {}) {
    return generateProgram(*context, choices,
                           {profile, recipes, weightPercents});
  }

  std::unique_ptr<MLIRContext> context = createContext();
  std::vector<Recipe> recipes = getStandardRecipes();
};

class ProfileTest : public GeneratorTest,
                    public testing::WithParamInterface<Profile> {};

bool hasOp(ModuleOp module, StringRef name) {
  return module
      .walk([&](Operation *op) {
        return op->getName().getStringRef() == name
                   ? mlir::WalkResult::interrupt()
                   : mlir::WalkResult::advance();
      })
      .wasInterrupted();
}

/// Says which guarantee a program breaks, if any.
std::string findFlaw(ModuleOp module) {
  if (std::optional<std::string> error = findVerifierError(module))
    return *error;
  std::string first;
  for (uint64_t schedule = 0; schedule < 3; ++schedule) {
    std::string printed;
    llvm::raw_string_ostream os(printed);
    InterpreterOptions options;
    interp::readAsSource(options);
    options.scheduleSeed = schedule;
    options.output = &os;
    Outcome outcome = interpret(module, options);
    if (outcome.fault) {
      std::string message = outcome.fault->message + " at ";
      llvm::raw_string_ostream(message) << *outcome.fault->location;
      return message;
    }
    if (outcome.status != Outcome::Status::Finished)
      return outcome.reason;
    if (outcome.leak && hasOp(module, "memref.dealloc"))
      return "frees only some of its buffers";
    if (schedule > 0 && printed != first)
      return "depends on the schedule";
    if (!outcome.usedSchedule)
      break;
    first = printed;
  }
  return "";
}

TEST_P(ProfileTest, SeedsGiveDefinedPrograms) {
  for (uint64_t seed = 0; seed < getNumSeeds(); ++seed)
    EXPECT_EQ(findFlaw(*generate(Choices::fromSeed(seed), GetParam()).module),
              "")
        << "seed " << seed;
}

TEST_P(ProfileTest, EveryProgramHasAPrint) {
  for (uint64_t seed = 0; seed < 200; ++seed)
    EXPECT_TRUE(hasOp(*generate(Choices::fromSeed(seed), GetParam()).module,
                      "vector.print"))
        << "seed " << seed;
}

TEST_P(ProfileTest, AnyBytesGiveDefinedPrograms) {
  for (uint64_t seed = 0; seed < getNumSeeds() / 2; ++seed) {
    // Runs of one byte are what a fuzzer makes and a seed does not.
    Choices source = Choices::fromSeed(seed);
    std::vector<uint8_t> bytes;
    for (size_t size = source.below(1500); bytes.size() < size;) {
      uint8_t byte = source.below(256);
      size_t length = source.percent(3) ? source.below(300) : 1;
      bytes.insert(bytes.end(), length, byte);
    }
    EXPECT_EQ(findFlaw(*generate(Choices::fromBytes(bytes), GetParam()).module),
              "")
        << "seed " << seed;
  }
}

TEST_P(ProfileTest, ConsumedBytesRepeatTheProgram) {
  for (uint64_t seed = 0; seed < 30; ++seed) {
    Choices choices = Choices::fromSeed(seed);
    GeneratedProgram first =
        generateProgram(*context, choices, {GetParam(), recipes});
    GeneratedProgram second =
        generate(Choices::fromBytes(choices.getConsumedBytes()), GetParam());
    EXPECT_EQ(printIR(*first.module), printIR(*second.module));
  }
}

INSTANTIATE_TEST_SUITE_P(Generator, ProfileTest, testing::ValuesIn(allProfiles),
                         [](const auto &info) {
                           return getProfileName(info.param).str();
                         });

TEST_F(GeneratorTest, NoRecipeIsDead) {
  llvm::StringSet<> seen;
  for (uint64_t seed = 0; seed < 5000; ++seed)
    generate(Choices::fromSeed(seed),
             seed % 5 ? Profile::Mixed : Profile::Schedule)
        .module->walk([&](Operation *op) {
          if (auto location = dyn_cast<mlir::NameLoc>(op->getLoc()))
            seen.insert(location.getName());
        });
  for (const Recipe &recipe : recipes)
    EXPECT_TRUE(seen.contains(recipe.name)) << recipe.name;
}

TEST_F(GeneratorTest, ZeroWeightLeavesARecipeOut) {
  std::vector<unsigned> percents;
  for (const Recipe &recipe : recipes)
    percents.push_back(recipe.name == "scf.while" ? 0 : 100);
  unsigned usually = 0;
  for (uint64_t seed = 0; seed < 300; ++seed) {
    Choices choices = Choices::fromSeed(seed);
    usually += hasOp(*generate(choices, Profile::Mixed).module, "scf.while");
    EXPECT_FALSE(hasOp(*generate(choices, Profile::Mixed, percents).module,
                       "scf.while"));
  }
  EXPECT_GT(usually, 0u);
}

/// A wrong claim seldom reaches an affine op, so a recipe looks at them all.
TEST_F(GeneratorTest, WhatIsTakenForAnAffineSymbolIsOne) {
  static unsigned numChecked;
  auto check = [](ProgramBuilder &b) {
    for (const Known *known : b.collect([](const Known &known) {
           return known.role == AffineRole::Symbol;
         })) {
      EXPECT_TRUE(mlir::affine::isValidSymbol(known->value));
      ++numChecked;
    }
    // A function returns what it has not used.
    b.add(b.create<mlir::arith::ConstantIndexOp>(1));
  };
  recipes.push_back({"check", 10, feature::Calls, check});
  std::vector<unsigned> percents;
  for (const Recipe &recipe : recipes)
    percents.push_back(llvm::StringSwitch<unsigned>(recipe.name)
                           .Cases({"func.call-again", "check"}, 400)
                           .Cases({"func.call", "scf.if"}, 100)
                           .Default(0));
  for (uint64_t seed = 0; seed < 1000; ++seed)
    generate(Choices::fromSeed(seed), Profile::Mixed, percents);
  EXPECT_GT(numChecked, 0u);
}

/// The recipe holds on to a buffer across statements that may start tasks.
TEST_F(GeneratorTest, ARecipeMayGoOnUsingItsBuffer) {
  auto emit = [](ProgramBuilder &b) {
    Known buffer = drawBuffer(b, Access::Write);
    b.emitStatement(feature::Async);
    Value element = drawInput(b, buffer.getElementType()).value;
    emitLoopsOver(b, buffer.shape, [&](mlir::ValueRange indices) {
      b.create<mlir::memref::StoreOp>(element, buffer.value, indices);
    });
  };
  recipes.push_back({"overwrite", 20, feature::Async | feature::Memory, emit,
                     std::mem_fn(&ProgramBuilder::canNest)});
  for (uint64_t seed = 0; seed < 60; ++seed)
    EXPECT_EQ(
        findFlaw(*generate(Choices::fromSeed(seed), Profile::Async).module), "")
        << "seed " << seed;
}

TEST_F(GeneratorTest, NoBytesGiveAnEmptyProgram) {
  GeneratedProgram program = generate(Choices::fromBytes({}), Profile::Mixed);
  EXPECT_TRUE(program.usedRecipes.empty());
  EXPECT_EQ(findFlaw(*program.module), "");
}

} // namespace
