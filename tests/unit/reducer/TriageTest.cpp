//===- TriageTest.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/Triage.h"

#include "fuzzers/Harness.h"
#include "support/CaseFile.h"
#include "support/Context.h"

#include "mlir/Pass/Pass.h"
#include "gtest/gtest.h"

using namespace assay;

namespace {
struct AbortPass : mlir::PassWrapper<AbortPass, mlir::OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(AbortPass)
  StringRef getArgument() const override { return "test-abort"; }
  void runOnOperation() override { std::abort(); }
};
} // namespace

/// Triages a case on which test-abort dies, as a crash that `pass` once had in
/// a place where nothing dies now.
static TriageResult triageStaleCrash(StringRef pass, MLIRContext &context) {
  mlir::PassRegistration<AbortPass>();
  Harness harness(context);
  Case testCase = llvm::cantFail(parseCase(R"(
    func.func @main() {
      %one = arith.constant 1 : i32
      vector.print %one : i32
      return
    })",
                                           "stale.mlir", context));
  testCase.pipeline = llvm::cantFail(parsePipeline("test-abort"));
  Finding stale;
  stale.kind = FindingKind::CompilerCrash;
  stale.oracle = "steps";
  stale.pass = pass;
  stale.message = "Segmentation fault";
  stale.frames = {"mlir::elsewhere"};
  return triage(testCase, stale, harness.setup);
}

TEST(Triage, FollowsACrashThatMovesWithinItsPass) {
  std::unique_ptr<MLIRContext> context = createContext();
  TriageResult result = triageStaleCrash("test-abort", *context);
  EXPECT_TRUE(result.intermittent);
  EXPECT_NE(result.reduced.finding.signature,
            "compiler-crash/test-abort/mlir::elsewhere");
  EXPECT_EQ(printCase(result.reduced.testCase).find("vector.print"),
            std::string::npos);
}

TEST(Triage, DoesNotFollowACrashIntoAnotherPass) {
  std::unique_ptr<MLIRContext> context = createContext();
  EXPECT_EQ(triageStaleCrash("cse", *context).reduced.finding.signature,
            "compiler-crash/cse/mlir::elsewhere");
}
