//===- CaseFileTest.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/case/CaseFile.h"

#include "support/Context.h"

#include "gtest/gtest.h"

using namespace assay;

TEST(CaseFile, ReadsBackWhatTheCustomSyntaxCannotSay) {
  std::unique_ptr<MLIRContext> context = createContext();
  Case testCase = llvm::cantFail(parseCase(R"mlir(
    func.func @main(%x: i64) {
      cf.switch %x : i64, [default: ^end, -1: ^end]
    ^end:
      return
    })mlir",
                                           "test", *context));
  testCase.pipeline = {{"cse", "", {"func.func"}}};
  testCase.settings.scheduleSeed = UINT64_MAX;

  Expected<Case> again = parseCase(printCase(testCase), "printed", *context);
  ASSERT_TRUE(bool(again)) << llvm::toString(again.takeError());
  EXPECT_EQ(printIR(*again->program), printIR(*testCase.program));
  EXPECT_EQ(again->pipeline, testCase.pipeline);
  EXPECT_EQ(again->settings.scheduleSeed, UINT64_MAX);
}

TEST(CaseFile, VerifiesWithoutFolding) {
  std::unique_ptr<MLIRContext> context = createContext();
  Case testCase =
      llvm::cantFail(parseCase("%0 = ub.poison : i32", "test", *context));
  // Its folder now fails, which that of a constant must not.
  ASSERT_TRUE(testCase.program->getBody()->front().removeAttr("value"));
  EXPECT_EQ(findVerifierError(*testCase.program), std::nullopt);
}
