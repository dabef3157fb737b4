//===- BlameTest.cpp - Whose fault a report is ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/Harness.h"
#include "oracles/judge/SupervisedJudge.h"
#include "support/Context.h"
#include "support/case/CaseFile.h"
#include "support/process/Channel.h"
#include "triage/Triage.h"

#include "gtest/gtest.h"

#include <sys/wait.h>

using namespace assay;

#define OURS "a fault of mlir-assay itself:.*"

static volatile int one = 1;

static void overflowHeap() { std::vector<int>(4).data()[3 + one] = 1; }
static void overflowInteger() { one = one + INT_MAX; }

static StringRef getFreedText() {
  static StringRef text;
  {
    std::string owner(100, 'x');
    text = owner;
  }
  return text;
}

/// Runs `job` in a worker that has announced a pass.
static Answer<Nothing> runAsPass(function_ref<void()> job) {
  return runInWorker(/*hangSeconds=*/60, [&] {
    ActivityScope activity(Activity::Pass);
    job();
    return Nothing();
  });
}

TEST(Blame, OurReportsAreOursEvenDuringAPass) {
  EXPECT_DEATH(runAsPass(overflowHeap),
               OURS "heap-buffer-overflow.*overflowHeap");
  EXPECT_DEATH(runAsPass(overflowInteger), OURS "signed integer overflow");
  EXPECT_DEATH(runAsPass([] { (void)getFreedText().str(); }),
               OURS "heap-use-after-free");
}

TEST(Blame, OurCrashesAreOursEvenDuringAPass) {
  EXPECT_DEATH(runAsPass([] { (void)ArrayRef<int>()[one]; }),
               OURS "Invalid index");
  EXPECT_DEATH(runAsPass([] { *reinterpret_cast<int *>(one * 64L) = 1; }),
               OURS "Segmentation fault.*BlameTest.cpp");
}

TEST(Blame, AReportPassesThroughWorkersOfWorkers) {
  EXPECT_DEATH(runAsPass([] { runAsPass(overflowHeap); }),
               OURS "heap-buffer-overflow");
}

/// Such is the child that runs MLIR's async runtime.
TEST(Blame, AReportLeavesASilencedFork) {
  auto job = [] {
    if (fork() == 0) {
      close(STDERR_FILENO);
      overflowHeap();
    }
    wait(nullptr);
  };
  EXPECT_DEATH(runAsPass(job), OURS "heap-buffer-overflow");
}

TEST(Blame, TriageDoesNotPassOverAFaultyReduction) {
  std::unique_ptr<MLIRContext> context = createContext();
  Harness harness(*context);
  struct Crashing : ForwardingToolchain {
    using ForwardingToolchain::ForwardingToolchain;
    PassResult run(const PassStep &, OwningModule &) override {
      ActivityScope activity(Activity::Pass);
      llvm::report_fatal_error("planted");
    }
  } toolchain(*harness.toolchain);
  harness.setup.toolchain = &toolchain;
  Case testCase = llvm::cantFail(
      parseCase("func.func @main() { return }", "case", *context));
  testCase.pipeline = {{"cse"}};
  Verdict verdict = SupervisedJudge(harness.setup).check(testCase);
  ASSERT_TRUE(verdict.finding);
  EXPECT_EQ(verdict.finding->kind, FindingKind::CompilerCrash);

  TriageOptions options;
  options.reductions = {{"faulty", "", Reduction::Stage::Coarse,
                         [](Operation *, Editor &) { overflowHeap(); }}};
  EXPECT_DEATH(triage(testCase, *verdict.finding, harness.setup, options),
               OURS "heap-buffer-overflow");
}

TEST(Blame, ACrashInMLIRIsTheCompilers) {
  WorkerDeath death =
      *runAsPass([] { (void)mlir::StringAttr().getValue(); }).death;
  EXPECT_EQ(death.activity, Activity::Pass);
  ASSERT_FALSE(death.frames.empty());
  EXPECT_EQ(death.frames.front(), "mlir::StringAttr::getValue");
}

TEST(Blame, AReportOfWhatMLIRCopiesIsTheCompilers) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  WorkerDeath death = *runAsPass([&] {
                         mlir::StringAttr::get(&context, getFreedText());
                       }).death;
  EXPECT_EQ(death.activity, Activity::Pass);
  EXPECT_EQ(death.cause, "Aborted: a sanitizer reports heap-use-after-free");
  ASSERT_FALSE(death.frames.empty());
  EXPECT_TRUE(StringRef(death.frames.front()).contains_insensitive("mlir"))
      << testing::PrintToString(death.frames);
}
