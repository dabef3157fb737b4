//===- StockReplayTest.cpp ------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/report/StockReplay.h"

#include "gtest/gtest.h"

using namespace assay;

static Opinion askOf(const std::string &script) {
  return askStockTools(Report{{{"repro.sh", script}}}, TriageSetup());
}

TEST(StockReplay, FollowsTheScriptsStatus) {
  EXPECT_EQ(askOf("exit 0"), Opinion::DoesNotShow);
  EXPECT_EQ(askOf("exit 1"), Opinion::Shows);
  EXPECT_EQ(askOf("exit 2"), Opinion::Unclear);
}

TEST(StockReplay, IsUnavailableForAPassOfTheUsers) {
  EXPECT_EQ(askOf("\"$MLIR_OPT\" --pass-pipeline='builtin.module(mine)' 2>&1 "
                  "|| exit 2"),
            Opinion::Unavailable);
}
