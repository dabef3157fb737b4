//===- KnownListTest.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/store/KnownList.h"

#include "gtest/gtest.h"

using namespace assay;

static std::string getError(StringRef text) {
  return llvm::toString(KnownList::parse(text, "list").takeError());
}

TEST(KnownList, MatchesWholeSignaturesOnly) {
  KnownList list = llvm::cantFail(KnownList::parse(
      "\xEF\xBB\xBF"
      "format 1\r\n# comment\r\nleak/cse/a \r\n  note: one\r\n  note: two\r\n"
      "  link: http://x/y\r\nleak/cse/*",
      "list"));
  ASSERT_TRUE(list.find("leak/cse/a"));
  EXPECT_EQ(list.find("leak/cse/a")->note, "one two");
  EXPECT_EQ(list.find("leak/cse/a")->link, "http://x/y");
  EXPECT_FALSE(list.find("leak/cse/ab"));
}

TEST(KnownList, NamesTheLineThatIsWrong) {
  EXPECT_EQ(getError("\nleak/cse"), "list:2: expected a signature, 'note:' or "
                                    "'link:', not 'leak/cse'");
  EXPECT_EQ(getError("note: x"), "list:1: 'note:' must follow its signature");
  EXPECT_EQ(getError("format 3"), "list:1: this list has format 3, but this "
                                  "mlir-assay reads formats up to 2");
}
