//===- ContextTest.cpp ----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/Context.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Diagnostics.h"

#include "gtest/gtest.h"

using namespace assay;

namespace {
struct LiteralTest : testing::Test {
  std::optional<std::string> verifyConstant(mlir::TypedAttr literal) {
    mlir::OwningOpRef<mlir::arith::ConstantOp> constant =
        mlir::arith::ConstantOp::create(builder, builder.getUnknownLoc(),
                                        literal);
    return findVerifierError(*constant);
  }

  std::string getParserError(StringRef literal) {
    std::string error;
    mlir::ScopedDiagnosticHandler handler(
        context.get(),
        [&](mlir::Diagnostic &diagnostic) { error = diagnostic.str(); });
    EXPECT_FALSE(mlir::parseAttribute(literal, context.get()));
    return error;
  }

  std::unique_ptr<MLIRContext> context = createContext();
  mlir::OpBuilder builder{context.get()};
  llvm::APInt integer{32, 1};
  llvm::APFloat real{1.0f};
};
} // namespace

TEST_F(LiteralTest, IsValidInItsOwnType) {
  EXPECT_EQ(
      verifyConstant(mlir::IntegerAttr::get(builder.getI32Type(), integer)),
      std::nullopt);
  EXPECT_EQ(verifyConstant(builder.getIndexAttr(1)), std::nullopt);
  EXPECT_EQ(verifyConstant(mlir::FloatAttr::get(builder.getF32Type(), real)),
            std::nullopt);
}

// With assertions, MLIR refuses to make these.
#if !LLVM_ENABLE_ABI_BREAKING_CHECKS
TEST_F(LiteralTest, IsInvalidInAnotherKindOfType) {
  EXPECT_EQ(
      verifyConstant(mlir::IntegerAttr::get(builder.getF32Type(), integer)),
      getParserError("1 : f32"));
  mlir::Type pair = mlir::VectorType::get(2, builder.getI32Type());
  EXPECT_EQ(verifyConstant(mlir::IntegerAttr::get(pair, integer)),
            getParserError("1 : vector<2xi32>"));
  EXPECT_EQ(verifyConstant(mlir::FloatAttr::get(builder.getI32Type(), real)),
            getParserError("1.0 : i32"));
}

TEST_F(LiteralTest, OfAnotherWidthIsInvalidOnlyIfItDoesNotFit) {
  mlir::Type byte = builder.getI8Type();
  EXPECT_EQ(verifyConstant(mlir::IntegerAttr::get(byte, integer)),
            std::nullopt);
  EXPECT_EQ(verifyConstant(mlir::IntegerAttr::get(byte, integer << 8)),
            getParserError("256 : i8"));
}
#endif
