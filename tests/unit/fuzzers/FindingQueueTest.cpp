//===- FindingQueueTest.cpp -----------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/FindingQueue.h"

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

  llvm::SmallString<128> path;
  std::unique_ptr<CampaignFolder> folder;
  KnownList known;
  StatusDisplay display{llvm::nulls(), known, Tally()};
};
} // namespace

TEST_F(FindingQueueTest, ACaseThatDoesNotFailAgainLeavesAnothersReduction) {
  FindingQueue queue(*folder, display);
  for (StringRef frame : {"mlir::first", "mlir::second"})
    llvm::cantFail(queue.addRawFinding({makeCrash(frame)}, /*seconds=*/0,
                                       [&] { return frame.str(); }));
  std::string flaky = queue.takeUnreduced(), solid = queue.takeUnreduced();
  ASSERT_FALSE(solid.empty());

  Finding reduced = makeCrash("mlir::first");
  reduced.signature = flaky;
  llvm::cantFail(queue.finishTriage(
      solid, {Verdict::found(reduced), /*complete=*/true}, /*seconds=*/0));
  llvm::cantFail(queue.finishTriage(
      flaky, {Verdict::inconclusive(Obstacle::Unconfirmed), /*complete=*/true},
      /*seconds=*/0));

  ASSERT_TRUE(folder->findRecord(flaky));
  EXPECT_TRUE(folder->findRecord(flaky)->reduced);
  EXPECT_TRUE(fs::exists(getFindingPath(path, flaky)));
}

TEST_F(FindingQueueTest, TheNextRunRetriesAReductionThatWasCutShort) {
  Finding finding;
  finding.pass = "cse";

  FindingQueue first(*folder, display);
  llvm::cantFail(
      first.addRawFinding({finding}, /*seconds=*/0, [] { return "case"; }));
  std::string provisional = finding.signature = first.takeUnreduced();
  llvm::cantFail(first.finishTriage(
      provisional, {Verdict::found(finding), /*complete=*/true},
      /*seconds=*/0));
  EXPECT_EQ(first.takeUnreduced(), "");

  FindingQueue second(*folder, display);
  ASSERT_EQ(second.takeUnreduced(), provisional);
  finding.signature = "miscompile/cse/arith.addi";
  llvm::cantFail(second.finishTriage(
      provisional, {Verdict::found(finding), /*complete=*/true},
      /*seconds=*/0));
  EXPECT_FALSE(folder->findRecord(provisional));
  EXPECT_TRUE(folder->findRecord(finding.signature));
}

TEST_F(FindingQueueTest, CostlyRepeatsAreCountedButNotReduced) {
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

  FindingQueue queue(*folder, display);
  auto isReduced = [&, number = 0](const FindingRecord &failure) mutable {
    llvm::cantFail(queue.addRawFinding(
        failure, /*seconds=*/0, [&] { return std::to_string(++number); }));
    return !queue.takeUnreduced().empty();
  };
  EXPECT_FALSE(isReduced(alike));
  EXPECT_TRUE(isReduced(otherRecipe));
  EXPECT_TRUE(isReduced(otherPass));
  folder->getSummary().cpuSeconds = 10000;
  EXPECT_TRUE(isReduced(alike));
  EXPECT_EQ(folder->getSummary().tally.presumedRepeats, 1u);
}
