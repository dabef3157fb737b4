//===- SignatureTest.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/identity/Signature.h"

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

TEST(Signature, AnEndlessRecursionFailsAlikeWhereverTheStackRunsOut) {
  auto recurseTo = [](StringRef leaf) {
    Finding finding = crashIn(leaf);
    for (int turn = 0; turn < 10; ++turn)
      llvm::append_values(finding.frames, "mlir::visit", "mlir::enter");
    return finding;
  };
  EXPECT_EQ(getFailureKey(recurseTo("mlir::ask")), "stack-overflow");
  EXPECT_EQ(getFailureKey(recurseTo("mlir::tell")), "stack-overflow");

  Finding finite = recurseTo("mlir::ask");
  finite.frames.emplace_back("mlir::runPass");
  EXPECT_EQ(getFailureKey(finite), "mlir::ask");
}
