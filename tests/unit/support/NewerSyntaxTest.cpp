//===- NewerSyntaxTest.cpp - What later releases print --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/case/NewerSyntax.h"
#include "support/Context.h"
#include "support/case/CaseFile.h"

#include "gtest/gtest.h"

using namespace assay;

TEST(NewerSyntax, RespellsOnlyTheTypeToken) {
  EXPECT_EQ(translateNewerSyntax("%token = a.b %x : (token, i32) -> token"),
            "%token = a.b %x : (!llvm.token, i32) -> !llvm.token");
  for (StringRef kept : {"%t : !async.token", "a.b {x = \"a: token, b\"}",
                         "a.b {x, token = 1}", "call @token(%token) : tokens"})
    EXPECT_EQ(translateNewerSyntax(kept), kept);
}

TEST(NewerSyntax, ReadsAnExtendedSubtractionInEachForm) {
  std::unique_ptr<MLIRContext> context = createContext();
  Expected<Case> read = parseCase(R"(
    func.func @f(%a: vector<2xi8>, %b: vector<2xi8>) -> vector<2xi1> {
      %d, %c = arith.subui_extended %a, %b : vector<2xi8>, vector<2xi1>
      %p:2 = "arith.subui_extended"(%d, %a) : (vector<2xi8>, vector<2xi8>) -> (vector<2xi8>, vector<2xi1>)
      return %p#1 : vector<2xi1>
    })",
                                  "newer", *context);
  ASSERT_TRUE(bool(read)) << llvm::toString(read.takeError());
  std::string text = printIR(*read->program);
  EXPECT_EQ(StringRef(text).count("arith.subi"), 2U);
  EXPECT_TRUE(StringRef(text).contains("arith.cmpi ult, %arg0, %arg1"));
}
