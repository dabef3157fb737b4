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
