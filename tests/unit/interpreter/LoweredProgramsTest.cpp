//===- LoweredProgramsTest.cpp - Generated programs, all the way down -----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/CaseGenerator.h"
#include "oracles/judge/Judge.h"
#include "oracles/native/NativeBackend.h"
#include "oracles/toolchain/LinkedToolchain.h"
#include "support/Context.h"

#include "gtest/gtest.h"

#include <cstdlib>

using namespace assay;

static uint64_t getSetting(const char *name, uint64_t otherwise) {
  const char *text = std::getenv(name);
  return text ? std::strtoull(text, nullptr, 10) : otherwise;
}

static bool hasTasks(ModuleOp module) {
  return module
      .walk([](Operation *op) {
        return mlir::WalkResult(
            llvm::failure(op->getName().getDialectNamespace() == "async"));
      })
      .wasInterrupted();
}

/// Interprets the program after each pass that lowers it. Says why that could
/// not be done, or what the interpreter saw that machine code does not.
static std::string followLowering(Judge &judge, Backend &backend,
                                  const Case &testCase, bool &isWhole) {
  Trial trial = judge.begin(testCase);
  if (trial.source->getUnusableReason())
    return trial.source->getUnusableReason()->str();
  // Otherwise MLIR has a bug that this program meets.
  if (!judge.execute(trial, backend).isPass())
    return "";
  while (true) {
    Pipeline steps = llvm::cantFail(judge.getSetup().toolchain->resolve(
        backend.planLowering(*trial.module, trial.history, trial.settings)));
    isWhole = steps.empty();
    if (isWhole)
      return "";
    for (const PassStep &step : steps) {
      Verdict verdict = judge.advance(trial, step);
      if (verdict.finding)
        return step.name + ": " + verdict.finding->message;
      if (std::optional<Reason> reason =
              verdict.isPass() ? trial.uncoveredReason : verdict.reason)
        return reason->str();
    }
  }
}

/// Set ASSAY_TEST_SEEDS and ASSAY_TEST_FIRST_SEED for a longer search.
TEST(LoweredProgramsTest, TheInterpreterAgreesWithMachineCodeAtEveryStep) {
  std::unique_ptr<MLIRContext> context = createContext();
  std::unique_ptr<Toolchain> toolchain = createLinkedToolchain(*context);
  std::unique_ptr<Backend> backend = createNativeBackend();
  PassCatalog catalog = PassCatalog::standard();
  JudgeSetup setup;
  setup.context = context.get();
  setup.toolchain = toolchain.get();
  setup.findContract = [&](const PassStep &step) {
    return catalog.findContract(step);
  };
  Judge judge(setup);

  uint64_t first = getSetting("ASSAY_TEST_FIRST_SEED", 0), numWhole = 0;
  uint64_t numSeeds = getSetting("ASSAY_TEST_SEEDS", 16);
  for (uint64_t seed = first; seed < first + numSeeds; ++seed) {
    Choices choices = Choices::fromSeed(seed);
    Case testCase =
        CaseGenerator(*context,
                      seed % 2 ? Profile::Reduction : Profile::Bufferize,
                      getStandardRecipes(), catalog)
            .generateSource(choices)
            .testCase;
    bool isWhole = false;
    if (!hasTasks(*testCase.program))
      EXPECT_EQ(followLowering(judge, *backend, testCase, isWhole), "")
          << "seed " << seed;
    numWhole += isWhole;
  }
  EXPECT_GE(numWhole, numSeeds / 2);
  RecordProperty("followed_to_the_end", std::to_string(numWhole));
}
