//===- JudgeDeathTest.cpp -------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/judge/SupervisedJudge.h"
#include "support/JSON.h"

#include "gtest/gtest.h"

using namespace assay;

static std::string blameCrashAfterPasses(StringRef oracle) {
  Finding finding;
  finding.oracle = oracle.str();
  WorkerDeath death;
  death.activity = Activity::Codegen;
  death.note = printJSON(Verdict::found(finding));
  return judgeDeath(death).finding.value_or(Finding()).pass;
}

TEST(JudgeDeath, NamesWhatFollowsThePassesOnEachRoad) {
  EXPECT_EQ(blameCrashAfterPasses("native"), "llvm-back-end");
  EXPECT_EQ(blameCrashAfterPasses("emitc"), "mlir-to-cpp");
}
