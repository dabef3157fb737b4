//===- SignatureTest.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/Signature.h"

#include "gtest/gtest.h"

using namespace assay;

static Finding invalidIR(StringRef message) {
  Finding finding;
  finding.kind = FindingKind::InvalidIR;
  finding.pass = "cse";
  finding.message = message;
  return finding;
}

static Finding crashIn(StringRef function) {
  Finding finding;
  finding.kind = FindingKind::CompilerCrash;
  finding.pass = "cse";
  finding.message = "Segmentation fault";
  finding.frames = {function.str()};
  return finding;
}

TEST(Signature, AnErasedValueFailsAlikeWhetherOrNotTheVerifierSurvives) {
  Finding reported = invalidIR("an operand is unlinked");
  Finding fatal = crashIn("mlir::verify");
  EXPECT_TRUE(failsAlike(reported, fatal));
  EXPECT_TRUE(failsAlike(fatal, reported));

  EXPECT_FALSE(failsAlike(invalidIR("requires two operands"), fatal));
  EXPECT_FALSE(failsAlike(reported, crashIn("mlir::coalesceLoops")));
  fatal.pass = "inline";
  EXPECT_FALSE(failsAlike(reported, fatal));
}

TEST(Signature, AnEndlessRecursionIsSignedWhereverTheStackRunsOut) {
  auto recurse = [](std::vector<std::string> frames) {
    for (int turn = 0; turn < 10; ++turn)
      llvm::append_values(frames, "mlir::visit", "lib.so+0x10", "mlir::enter");
    return frames;
  };
  EXPECT_EQ(findGuiltyFrame(recurse({})), "mlir::enter");
  EXPECT_EQ(findGuiltyFrame(recurse({"mlir::ask"})), "mlir::enter");

  std::vector<std::string> finite = recurse({"mlir::ask"});
  finite.emplace_back("mlir::runPass");
  EXPECT_EQ(findGuiltyFrame(finite), "mlir::ask");
}
