//===- CoverageTest.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/coverage/Coverage.h"

#include "oracles/toolchain/LinkedToolchain.h"
#include "support/CaseFile.h"
#include "support/Context.h"

#include "gtest/gtest.h"

using namespace assay;

namespace {
class CoverageTest : public testing::Test {
protected:
  /// How many new features canonicalizing `%x OP %x` gives.
  size_t countNewFeatures(Coverage &coverage, const std::string &op) {
    Case testCase =
        llvm::cantFail(parseCase("func.func @f(%x: i32) -> i32 { %y = " + op +
                                     " %x, %x : i32\n return %y : i32 }",
                                 "test", *context));
    EXPECT_EQ(coverage.run({"canonicalize"}, testCase.program).status,
              PassResult::Status::Done);
    return coverage.takeNewFeatures()["canonicalize"].size();
  }

  std::unique_ptr<MLIRContext> context = createContext();
  std::unique_ptr<Toolchain> toolchain = createLinkedToolchain(*context);
};
} // namespace

TEST_F(CoverageTest, SeesWhichOpsAPassAddsAndRemoves) {
  Coverage coverage(*toolchain, /*watchCode=*/false);
  EXPECT_EQ(countNewFeatures(coverage, "arith.muli"), 0u);
  EXPECT_EQ(countNewFeatures(coverage, "arith.subi"), 2u);
  EXPECT_EQ(countNewFeatures(coverage, "arith.subi"), 0u);
  EXPECT_EQ(countNewFeatures(coverage, "arith.xori"), 1u);
}

TEST_F(CoverageTest, SeesEachPieceOfMLIRsCodeOnce) {
  if (!createBreakpointProbe())
    GTEST_SKIP() << "needs a shared libMLIR on x86-64";
  Coverage coverage(*toolchain, /*watchCode=*/true);
  size_t first = countNewFeatures(coverage, "arith.muli");
  EXPECT_GT(first, 100u);
  // The blocks of a function are watched from its second run on.
  EXPECT_GT(countNewFeatures(coverage, "arith.muli"), 100u);
  EXPECT_LT(countNewFeatures(coverage, "arith.muli"), first / 10);
  EXPECT_GT(countNewFeatures(coverage, "arith.divsi"), 0u);
}
