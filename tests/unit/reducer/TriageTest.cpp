//===- TriageTest.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/Triage.h"

#include "fuzzers/campaign/Harness.h"
#include "oracles/judge/SupervisedJudge.h"
#include "support/Context.h"
#include "support/case/CaseFile.h"

#include "mlir/Pass/Pass.h"
#include "gtest/gtest.h"

#include <ctime>

using namespace assay;

static void spin(std::clock_t ticks) {
  std::clock_t end = std::clock() + ticks;
  while (std::clock() < end) {
  }
}

static unsigned countPrints(ModuleOp module) {
  unsigned count = 0;
  module.walk([&](Operation *op) {
    count += op->getName().getStringRef() == "vector.print";
  });
  return count;
}

namespace {
struct AbortPass : mlir::PassWrapper<AbortPass, mlir::OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(AbortPass)
  StringRef getArgument() const override { return "test-abort"; }
  void runOnOperation() override { std::abort(); }
};

/// Outlasts the short limit under which candidates are tried at first.
struct SlowAbortPass
    : mlir::PassWrapper<SlowAbortPass, mlir::OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(SlowAbortPass)
  StringRef getArgument() const override { return "test-slow-abort"; }
  void runOnOperation() override {
    spin(CLOCKS_PER_SEC / 5);
    std::abort();
  }
};

/// Outlasts the short limit on one print, and any limit on four.
struct SteepPass : mlir::PassWrapper<SteepPass, mlir::OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(SteepPass)
  StringRef getArgument() const override { return "test-steep"; }
  void runOnOperation() override {
    unsigned numPrints = countPrints(getOperation());
    if (numPrints > 0)
      spin(numPrints < 4 ? CLOCKS_PER_SEC / 10 : 1000 * CLOCKS_PER_SEC);
  }
};
} // namespace

static Case makeCase(StringRef pipeline, MLIRContext &context) {
  Case testCase = llvm::cantFail(parseCase(R"(
    func.func @main() {
      %one = arith.constant 1 : i32
      vector.print %one : i32
      return
    })",
                                           "crash.mlir", context));
  testCase.pipeline = llvm::cantFail(parsePipeline(pipeline));
  return testCase;
}

/// Triages a case on which test-abort dies, as a crash that `pass` once had in
/// a place where nothing dies now.
static TriageResult triageStaleCrash(StringRef pass, MLIRContext &context) {
  mlir::PassRegistration<AbortPass>();
  Harness harness(context);
  Finding stale;
  stale.kind = FindingKind::CompilerCrash;
  stale.oracle = "steps";
  stale.pass = pass;
  stale.message = "Segmentation fault";
  stale.frames = {"mlir::elsewhere"};
  return triage(makeCase("test-abort", context), stale, harness.setup);
}

TEST(Triage, FollowsACrashThatMovesWithinItsPass) {
  std::unique_ptr<MLIRContext> context = createContext();
  TriageResult result = triageStaleCrash("test-abort", *context);
  EXPECT_EQ(result.status, TriageResult::Status::Reduced);
  EXPECT_NE(result.reduced.finding.signature,
            "compiler-crash/test-abort/mlir::elsewhere");
  EXPECT_EQ(printCase(result.reduced.testCase).find("vector.print"),
            std::string::npos);
}

TEST(Triage, HandsBackACrashThatItCannotConfirm) {
  std::unique_ptr<MLIRContext> context = createContext();
  TriageResult result = triageStaleCrash("cse", *context);
  EXPECT_EQ(result.status, TriageResult::Status::Unconfirmed);
  EXPECT_EQ(result.reduced.finding.pass, "cse");
  EXPECT_EQ(countPrints(*result.reduced.testCase.program), 1u);
}

TEST(Triage, ReducesACrashThatIsSlowToCome) {
  mlir::PassRegistration<SlowAbortPass>();
  std::unique_ptr<MLIRContext> context = createContext();
  Harness harness(*context);
  Case testCase = makeCase("test-slow-abort", *context);
  Finding crash = SupervisedJudge(harness.setup)
                      .check(testCase)
                      .finding.value_or(Finding());
  ASSERT_EQ(crash.kind, FindingKind::CompilerCrash);
  TriageResult result = triage(testCase, crash, harness.setup);
  EXPECT_FALSE(result.reduced.intermittent);
  EXPECT_EQ(printCase(result.reduced.testCase).find("vector.print"),
            std::string::npos);
}

TEST(Triage, DoesNotReduceAHangToACaseThatIsOnlySlow) {
  mlir::PassRegistration<SteepPass>();
  std::unique_ptr<MLIRContext> context = createContext();
  Harness harness(*context);
  harness.setup.hangSeconds = 0.2;
  Case testCase = makeCase("test-steep", *context);
  testCase.program->walk([](Operation *op) {
    if (op->getName().getStringRef() == "vector.print")
      for (unsigned i = 0; i < 4; ++i)
        mlir::OpBuilder(op).clone(*op);
  });
  Finding hang = SupervisedJudge(harness.setup)
                     .check(testCase)
                     .finding.value_or(Finding());
  ASSERT_EQ(hang.kind, FindingKind::CompilerHang);
  TriageResult result = triage(testCase, hang, harness.setup);
  EXPECT_EQ(countPrints(*result.reduced.testCase.program), 4u);
  EXPECT_FALSE(result.reduced.intermittent);
}
