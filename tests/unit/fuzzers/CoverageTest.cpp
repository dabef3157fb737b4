//===- CoverageTest.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/coverage/Coverage.h"

#include "oracles/toolchain/LinkedToolchain.h"
#include "support/Context.h"
#include "support/case/CaseFile.h"

#include "gtest/gtest.h"

using namespace assay;

namespace {
class CoverageTest : public testing::Test {
protected:
  /// How many new features `pass` gives on `%x OP %x`.
  size_t countNewFeatures(Coverage &coverage, const std::string &op,
                          const std::string &pass = "canonicalize") {
    Case testCase =
        llvm::cantFail(parseCase("func.func @f(%x: i32) -> i32 { %y = " + op +
                                     " %x, %x : i32\n return %y : i32 }",
                                 "test", *context));
    EXPECT_EQ(coverage.run({pass}, testCase.program).status,
              PassResult::Status::Done);
    return coverage.takeNewFeatures()[pass].size();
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

TEST_F(CoverageTest, SeesThePatternsThatApplied) {
  auto canonicalize = [&](Coverage &coverage, const std::string &second) {
    Case testCase = llvm::cantFail(
        parseCase("func.func @f(%x: i32) -> i32 { %c = arith.constant 3 : i32\n"
                  "%y = arith.addi %x, %c : i32\n %z = " +
                      second +
                      " %y, %c : i32\n"
                      "return %z : i32 }",
                  "test", *context));
    return coverage.run({"canonicalize"}, testCase.program).appliedPatterns;
  };
  Coverage coverage(*toolchain, /*watchCode=*/false);
  EXPECT_TRUE(canonicalize(coverage, "arith.muli").empty());
  EXPECT_TRUE(coverage.takeNewFeatures().empty());
  EXPECT_EQ(canonicalize(coverage, "arith.addi").size(), 1u);
  // The pattern, and the addition that it has removed.
  EXPECT_EQ(coverage.takeNewFeatures()["canonicalize"].size(), 2u);
}

#ifdef ASSAY_INSTRUMENTED_PASS
TEST_F(CoverageTest, ReadsTheCountersOfAnInstrumentedPlugin) {
  ASSERT_FALSE(llvm::errorToBool(loadPassPlugin(ASSAY_INSTRUMENTED_PASS)));
  std::unique_ptr<Probe> probe = createCounterProbe();
  ASSERT_TRUE(probe);
  Coverage opsOnly(*toolchain, /*watchCode=*/false);
  auto getEdges = [&](const std::string &op, const std::string &pass) {
    countNewFeatures(opsOnly, op, pass);
    std::vector<CoverageFeature> hits;
    probe->takeHits(hits);
    return hits;
  };
  getEdges("arith.addi", "assay-count-products");
  std::vector<CoverageFeature> sum =
      getEdges("arith.addi", "assay-count-products");
  EXPECT_FALSE(sum.empty());
  EXPECT_GT(getEdges("arith.muli", "assay-count-products").size(), sum.size());
  EXPECT_EQ(getEdges("arith.addi", "assay-count-products"), sum);
  EXPECT_TRUE(getEdges("arith.muli", "cse").empty());
}
#endif
