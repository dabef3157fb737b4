//===- PatternBlameTest.cpp -----------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/blame/PatternBlame.h"

#include "fuzzers/campaign/Harness.h"
#include "support/Context.h"
#include "support/case/CaseFile.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "gtest/gtest.h"

#include <set>

using namespace assay;
namespace arith = mlir::arith;

namespace {
/// Gives a wrong result, by way of many additions that fold away.
struct WastefulFault : mlir::OpRewritePattern<arith::MulIOp> {
  using OpRewritePattern::OpRewritePattern;
  llvm::LogicalResult
  matchAndRewrite(arith::MulIOp op,
                  mlir::PatternRewriter &rewriter) const override {
    mlir::Value zero =
        arith::ConstantIntOp::create(rewriter, op.getLoc(), op.getType(), 0);
    mlir::Value sum = op.getLhs();
    for (unsigned i = 0; i < 20; ++i)
      sum = arith::AddIOp::create(rewriter, op.getLoc(), sum, zero);
    rewriter.replaceOp(op, sum);
    return mlir::success();
  }
};

struct WastefulPass
    : mlir::PassWrapper<WastefulPass, mlir::OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(WastefulPass)
  StringRef getArgument() const override { return "test-wasteful"; }
  void runOnOperation() override {
    mlir::RewritePatternSet patterns(&getContext());
    patterns.add<WastefulFault>(&getContext());
    (void)mlir::applyPatternsGreedily(getOperation(), std::move(patterns));
  }
};
} // namespace

TEST(PatternBlame, SparesAFoldThatOnlyLetsTheInterpreterFinish) {
  mlir::PassRegistration<WastefulPass>();
  std::unique_ptr<MLIRContext> context = createContext();
  Harness harness(*context);
  Case testCase = llvm::cantFail(parseCase(R"(
    func.func @square(%x: i32) -> i32 {
      %square = arith.muli %x, %x : i32
      return %square : i32
    }
    func.func @main() {
      %three = arith.constant 3 : i32
      %nine = call @square(%three) : (i32) -> i32
      vector.print %nine : i32
      return
    })",
                                           "square.mlir", *context));
  testCase.pipeline = llvm::cantFail(parsePipeline("test-wasteful"));
  testCase.settings.oracles = stepsOracle;

  std::set<std::string> blamed;
  for (uint64_t steps = 1; steps < 100; ++steps) {
    harness.setup.limits.steps = steps;
    if (std::optional<Finding> finding =
            Judge(harness.setup).check(testCase).finding)
      blamed.insert(findGuiltyRewrite(testCase, *finding, harness.setup).name);
  }
  EXPECT_EQ(blamed, (std::set<std::string>{"", "WastefulFault"}));
}
