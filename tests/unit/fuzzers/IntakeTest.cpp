//===- IntakeTest.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/Intake.h"

#include "llvm/ADT/ScopeExit.h"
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

TEST(IntakeTest, ACaseThatDoesNotFailAgainLeavesAnothersReduction) {
  llvm::SmallString<128> path;
  ASSERT_FALSE(fs::createUniqueDirectory("intake", path));
  llvm::scope_exit removeFolder([&] { (void)fs::remove_directories(path); });
  auto folder = llvm::cantFail(CampaignFolder::open(path));
  KnownList known;
  StatusDisplay display(llvm::nulls(), known, Tally());
  Intake intake(*folder, display);
  for (StringRef frame : {"mlir::first", "mlir::second"})
    llvm::cantFail(intake.addSighting({makeCrash(frame)}, /*seconds=*/0,
                                      [&] { return frame.str(); }));
  std::string flaky = intake.takeUnreduced(), solid = intake.takeUnreduced();
  ASSERT_FALSE(solid.empty());

  Finding reduced = makeCrash("mlir::first");
  reduced.signature = flaky;
  llvm::cantFail(intake.finishTriage(
      solid, {Verdict::found(reduced), /*complete=*/true}, /*seconds=*/0));
  llvm::cantFail(intake.finishTriage(
      flaky, {Verdict::inconclusive("gone"), /*complete=*/true},
      /*seconds=*/0));

  ASSERT_TRUE(folder->findRecord(flaky));
  EXPECT_TRUE(folder->findRecord(flaky)->reduced);
  EXPECT_TRUE(fs::exists(getFindingPath(path, flaky)));
}
