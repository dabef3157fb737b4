//===- FindingQueueTest.cpp -----------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/FindingQueue.h"

#include "fuzzers/campaign/Harness.h"
#include "support/Context.h"

#include "llvm/Support/FileSystem.h"

#include "gtest/gtest.h"

using namespace assay;
namespace fs = llvm::sys::fs;

static Finding makeCrash(StringRef frame) {
  Finding finding;
  finding.kind = FindingKind::CompilerCrash;
  finding.pass = "cse";
  finding.frames = {frame.str()};
  return finding;
}

static TriageReport reduceTo(Finding finding, StringRef signature) {
  finding.signature = signature;
  return {Verdict::found(finding),
          /*complete=*/true,
          /*intermittent=*/false,
          {{reportFile.str(), "report"}}};
}

namespace {
/// Gives each test an empty campaign folder.
class FindingQueueTest : public testing::Test {
protected:
  void SetUp() override {
    ASSERT_FALSE(fs::createUniqueDirectory("queue", path));
    folder = llvm::cantFail(CampaignFolder::open(path));
  }
  void TearDown() override {
    folder.reset();
    EXPECT_FALSE(fs::remove_directories(path));
  }

  FindingQueue startRun() {
    return {*folder, display, harness.setup, harness.tools, known};
  }

  std::unique_ptr<MLIRContext> context = createContext();
  Harness harness{*context};
  llvm::SmallString<128> path;
  std::unique_ptr<CampaignFolder> folder;
  KnownList known;
  StatusDisplay display{llvm::nulls(), known, Tally()};
};
} // namespace

TEST_F(FindingQueueTest, ACaseThatDoesNotFailAgainLeavesAnothersReduction) {
  FindingQueue queue = startRun();
  for (StringRef frame : {"mlir::first", "mlir::second"})
    llvm::cantFail(queue.add({makeCrash(frame)}, /*seconds=*/0,
                             [&] { return frame.str(); }));
  StoredJob flaky = queue.takeJob(true).value(),
            solid = queue.takeJob(true).value();

  llvm::cantFail(
      queue.finish(solid, reduceTo(makeCrash("mlir::first"), flaky.signature),
                   /*seconds=*/0));
  llvm::cantFail(
      queue.finish(flaky,
                   TriageReport{Verdict::inconclusive(Obstacle::Unconfirmed),
                                /*complete=*/true},
                   /*seconds=*/0));

  ASSERT_TRUE(folder->findRecord(flaky.signature));
  EXPECT_TRUE(folder->findRecord(flaky.signature)->reduced);
  EXPECT_TRUE(fs::exists(getFindingPath(path, flaky.signature)));
}

TEST_F(FindingQueueTest, TheNextRunRetriesAReductionThatWasCutShort) {
  Finding finding;
  finding.pass = "cse";

  FindingQueue first = startRun();
  llvm::cantFail(first.add({finding}, /*seconds=*/0, [] { return "case"; }));
  StoredJob job = first.takeJob(true).value();
  llvm::cantFail(
      first.finish(job, reduceTo(finding, job.signature), /*seconds=*/0));
  EXPECT_FALSE(first.takeJob(true));

  FindingQueue second = startRun();
  ASSERT_EQ(second.takeJob(true).value().signature, job.signature);
  llvm::cantFail(second.finish(
      job, reduceTo(finding, "miscompile/cse/arith.addi"), /*seconds=*/0));
  EXPECT_FALSE(folder->findRecord(job.signature));
  EXPECT_TRUE(folder->findRecord("miscompile/cse/arith.addi"));
}

TEST_F(FindingQueueTest, CostlyRepeatsAreCountedAndSampled) {
  FindingQueue queue = startRun();
  FindingRecord costly;
  costly.finding.pass = "cse";
  costly.recipes = {"loop"};
  FindingRecord alike = costly, otherRecipe = costly, otherPass = costly;
  otherRecipe.recipes = {"task"};
  otherPass.finding.pass = "sccp";
  costly.finding.signature = "miscompile/cse/scf.for";
  costly.identified = costly.reduced = true;
  costly.repeatSeconds = 50;
  llvm::cantFail(folder->putFinding(costly, {{originalFile.str(), "case"}}));

  auto isReduced = [&, number = 0](const FindingRecord &failure) mutable {
    llvm::cantFail(queue.add(failure, /*seconds=*/0,
                             [&] { return std::to_string(++number); }));
    return queue.takeJob(/*hasTime=*/false).has_value();
  };
  for (int repeat = 0; repeat < 5; ++repeat)
    EXPECT_FALSE(isReduced(alike));
  EXPECT_TRUE(isReduced(otherRecipe));
  EXPECT_TRUE(isReduced(otherPass));
  folder->getSummary().cpuSeconds = 10000;
  EXPECT_TRUE(isReduced(alike));
  EXPECT_EQ(folder->getSummary().tally.presumedRepeats, 5u);

  // A few are on disk, and one turns out to be another bug.
  auto countSamples = [&] {
    return llvm::cantFail(readCampaign(path))
        .samples[SampleKind::PresumedRepeat]
        .size();
  };
  EXPECT_EQ(countSamples(), 3u);
  llvm::cantFail(queue.finish(queue.takeJob(/*hasTime=*/true).value(),
                              reduceTo(alike.finding, "miscompile/cse/other"),
                              /*seconds=*/0));
  EXPECT_TRUE(folder->findRecord("miscompile/cse/other"));
  EXPECT_EQ(countSamples(), 2u);
}
