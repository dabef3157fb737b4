//===- InterpreterTest.cpp ------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Machine.h"
#include "oracles/interpreter/OpSupport.h"
#include "oracles/outcome/Comparison.h"
#include "support/Context.h"
#include "support/case/CaseFile.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "gtest/gtest.h"

using namespace assay;
using namespace assay::interp;

namespace {
class InterpreterTest : public testing::Test {
protected:
  Outcome run(StringRef body, StringRef declarations = "") {
    program = llvm::cantFail(parseCase(
        (declarations + "\nfunc.func @main() {" + body + "\nreturn }").str(),
        "test", *context));
    return interpret(*program.program, options);
  }

  std::vector<Precision> getPrecisions(StringRef body) {
    std::vector<Precision> precisions;
    for (const Observation &value : run(body).observations.values)
      precisions.push_back(value.precision);
    return precisions;
  }

  std::unique_ptr<MLIRContext> context = createContext();
  Case program;
  InterpreterOptions options;
};
} // namespace

TEST_F(InterpreterTest, EveryOpHasAHandlerOrAReason) {
  for (StringRef dialect : getCoveredDialects()) {
    ASSERT_TRUE(context->getOrLoadDialect(dialect)) << dialect.str();
    unsigned numOps = 0;
    for (mlir::RegisteredOperationName op :
         context->getRegisteredOperations()) {
      if (op.getDialectNamespace() != dialect)
        continue;
      ++numOps;
      const Handler *handler = getStandardHandlers().lookup(op.getStringRef());
      EXPECT_TRUE(handler &&
                  (handler->prepare || !handler->reasonLeftOut.empty()))
          << op.getStringRef().str();
    }
    EXPECT_GT(numOps, 0U) << dialect.str();
  }
}

TEST_F(InterpreterTest, ADownstreamTableReplacesAHandler) {
  HandlerTable table = getStandardHandlers();
  table.add<mlir::arith::ConstantOp>([](mlir::arith::ConstantOp, Machine &m) {
    m.setResult(0, Scalar::ofInt(7));
    return success();
  });
  options.handlers = &table;
  Outcome outcome = run("%a = arith.constant 1 : i32  vector.print %a : i32");
  EXPECT_EQ(outcome.observations.values.at(0).bits, 7U);
}

TEST_F(InterpreterTest, AVectorIsObservedLikeItsPartsAndLikeLibraryCalls) {
  auto flatten = [](const Outcome &outcome) {
    std::vector<std::pair<Observation::Kind, uint64_t>> values;
    for (const Observation &value : outcome.observations.values)
      values.emplace_back(value.kind, value.bits);
    return values;
  };
  auto whole = flatten(run(R"(
    %v = arith.constant dense<-3> : vector<1xi8>
    vector.print %v : vector<1xi8>)"));
  EXPECT_EQ(whole.size(), 3U);
  EXPECT_EQ(whole, flatten(run(R"(
    %x = arith.constant -3 : i8
    vector.print punctuation <open>
    vector.print %x : i8 punctuation <no_punctuation>
    vector.print punctuation <close>)")));
  EXPECT_EQ(whole, flatten(run(R"(
    %x = arith.constant -3 : i64
    call @printOpen() : () -> ()
    call @printI64(%x) : (i64) -> ()
    call @printClose() : () -> ())",
                               R"(
    func.func private @printOpen()
    func.func private @printClose()
    func.func private @printI64(i64))")));
}

TEST_F(InterpreterTest, OtherExternalCallsAreRecordedAndGiveZero) {
  Outcome outcome = run(R"(
    %x = arith.constant 5 : i32
    %y = call @f(%x) : (i32) -> i32
    async.execute {
      func.call @f(%y) : (i32) -> i32
      async.yield
    })",
                        "func.func private @f(i32) -> i32");
  const std::vector<ExternalCall> &calls = outcome.observations.calls;
  ASSERT_EQ(calls.size(), 2U);
  EXPECT_EQ(calls[0].arguments.at(0).bits, 5U);
  EXPECT_FALSE(calls[0].unordered);
  EXPECT_EQ(calls[1].arguments.at(0).bits, 0U);
  EXPECT_TRUE(calls[1].unordered);
  EXPECT_TRUE(outcome.usedSchedule);
}

TEST_F(InterpreterTest, AnOpenSignIsFollowedUntilItMattersOrCannot) {
  EXPECT_EQ(getPrecisions(R"(
    %plus = arith.constant 0.0 : f32
    %minus = arith.constant -0.0 : f32
    %one = arith.constant 1.0 : f32
    %either = arith.maxnumf %plus, %minus : f32
    %sum = arith.addf %either, %one : f32
    %infinity = arith.divf %one, %either : f32
    %nan = arith.divf %plus, %plus : f32
    %bits = arith.bitcast %nan : f32 to i32
    vector.print %either : f32
    vector.print %sum : f32
    vector.print %infinity : f32
    vector.print %nan : f32
    vector.print %bits : i32)"),
            (std::vector{Precision::EitherZero, Precision::Exact,
                         Precision::Unspecified, Precision::Exact,
                         Precision::Unspecified}));
}

TEST_F(InterpreterTest, ReportsTheFirstValueOnly) {
  std::vector<int64_t> values;
  auto collect = [&](mlir::Value, mlir::TypedAttr value) {
    values.push_back(cast<mlir::IntegerAttr>(value).getInt());
  };
  options.onFirstValue = collect;
  run("affine.for %i = 3 to 9 { %j = arith.muli %i, %i : index }");
  EXPECT_EQ(values, (std::vector<int64_t>{3, 9}));
}

// With assertions, MLIR refuses to make such a literal.
#if !LLVM_ENABLE_ABI_BREAKING_CHECKS
TEST_F(InterpreterTest, ALiteralOfAnotherWidthMeansWhatItPrintsAs) {
  run("%x = arith.constant 0 : i32\n vector.print %x : i32");
  program.program->walk([](mlir::arith::ConstantOp op) {
    op.setValueAttr(mlir::IntegerAttr::get(op.getType(), llvm::APInt(1, 1)));
  });
  ASSERT_NE(printIR(*program.program).find("-1 : i32"), std::string::npos);
  EXPECT_EQ(describe(interpret(*program.program, options).observations), "-1");
}
#endif
