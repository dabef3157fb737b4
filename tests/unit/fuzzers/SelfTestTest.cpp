//===- SelfTestTest.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/SelfTest.h"

#include "fuzzers/campaign/Harness.h"
#include "support/Context.h"

#include "gtest/gtest.h"

using namespace assay;

namespace {
/// Always sees what the source did.
class BlindBackend : public Backend {
  StringRef getName() const override { return "native"; }
  Pipeline planLowering(ModuleOp, ArrayRef<PassStep>,
                        const RunSettings &) override {
    return {};
  }
  Outcome execute(ModuleOp, const RunSettings &, const Outcome &source,
                  bool) override {
    return source;
  }
};
} // namespace

TEST(SelfTest, TellsABlindOracleFromTheRealOnes) {
  std::unique_ptr<MLIRContext> context = createContext();
  Harness harness(*context);
  EXPECT_EQ(llvm::toString(runSelfTest(harness.setup, {})), "");

  BlindBackend blind;
  harness.setup.backends = {&blind};
  EXPECT_EQ(
      llvm::toString(runSelfTest(harness.setup, {})),
      "self-test: the native oracle missed a planted wrong-result: it saw "
      "nothing wrong");
}
