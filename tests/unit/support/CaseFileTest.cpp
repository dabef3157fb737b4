//===- CaseFileTest.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/CaseFile.h"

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
