//===- IllFormedTest.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/IllFormed.h"

#include "support/Context.h"

#include "mlir/Parser/Parser.h"
#include "gtest/gtest.h"

using namespace assay;

static size_t countIn(StringRef body) {
  static std::unique_ptr<MLIRContext> context = createContext();
  OwningModule module = mlir::parseSourceString<ModuleOp>(
      ("func.func @f(%n: index, %x: i32) {\n"
       "%minus = arith.constant -1 : index\n" +
       body + "\nreturn }")
          .str(),
      context.get());
  EXPECT_TRUE(module) << body.str();
  return module ? countIllFormed(*module) : SIZE_MAX;
}

TEST(IllFormed, CountsDivisorsThatAreNotPositive) {
  EXPECT_EQ(countIn("affine.apply affine_map<(d) -> (d mod 3)>(%n)"), 0u);
  EXPECT_EQ(countIn("affine.apply affine_map<(d) -> (d mod -1)>(%n)"), 1u);
  EXPECT_EQ(countIn("affine.if affine_set<(d) : (d floordiv 0 >= 0)>(%n) {}"),
            1u);
  EXPECT_EQ(
      countIn("affine.delinearize_index %n into (2, %minus) : index, index"),
      1u);
}

TEST(IllFormed, CountsStepsThatAreNotPositive) {
  EXPECT_EQ(countIn("scf.for %i = %n to %n step %n {}"), 0u);
  EXPECT_EQ(countIn("scf.for %i = %n to %n step %minus {}"), 1u);
  EXPECT_EQ(countIn("scf.for %i = %n to %n step %n {}\n"
                    "func.call @f(%minus, %x) : (index, i32) -> ()"),
            1u);
}

TEST(IllFormed, CountsRepeatedCases) {
  EXPECT_EQ(countIn("cf.switch %x : i32, [default: ^a, 0: ^a, 1: ^a]\n^a:"),
            0u);
  EXPECT_EQ(countIn("cf.switch %x : i32, [default: ^a, 1: ^a, 1: ^a]\n^a:"),
            1u);
}

TEST(IllFormed, CountsStackBuffersThatOutliveTheirScope) {
  std::string loop =
      "%outer = memref.alloca() : memref<i32>\n"
      "scf.for %i = %n to %n step %n iter_args(%b = %outer) -> memref<i32> {\n"
      "%inner = memref.alloca() : memref<i32>\n";
  EXPECT_EQ(countIn(loop + "scf.yield %outer : memref<i32> }"), 0u);
  EXPECT_EQ(countIn(loop + "scf.yield %inner : memref<i32> }"), 1u);
}

TEST(IllFormed, CountsCoroutinesThatBreakTheProtocol) {
  auto countWith = [](StringRef part, StringRef replacement) {
    std::string text = R"(
      return }
      func.func @coroutine() attributes {passthrough = ["presplitcoroutine"]} {
        %id = async.coro.id
        %handle = async.coro.begin %id
        %state = async.coro.save %handle
        async.runtime.resume %handle
        async.coro.suspend %state, ^end, ^resume, ^free
      ^resume:
        cf.br ^free
      ^free:
        async.coro.free %id, %handle
        cf.br ^end
      ^end:
        async.coro.end %handle)";
    return countIn(text.replace(text.find(part), part.size(), replacement));
  };
  EXPECT_EQ(countWith("", ""), 0u);
  EXPECT_GT(countWith("passthrough", "other"), 0u);
  EXPECT_GT(countWith("async.coro.end %handle", ""), 0u);
  EXPECT_GT(countWith("async.runtime.resume %handle", ""), 0u);
  EXPECT_GT(countWith("async.coro.suspend %state, ^end, ^resume, ^free",
                      "cf.br ^resume"),
            0u);
  EXPECT_GT(countWith("cf.br ^free", "cf.br ^end"), 0u);
}

TEST(IllFormed, CountsNamedOpsThatIgnoreAnInput) {
  auto fillWith = [](std::string yielded) {
    return "%b = memref.alloca() : memref<1xi32>\n"
           "\"linalg.fill\"(%x, %b) <{operandSegmentSizes = array<i32: 1, 1>}> "
           "({ ^bb0(%in: i32, %out: i32): linalg.yield " +
           yielded + " : i32 }) : (i32, memref<1xi32>) -> ()";
  };
  EXPECT_EQ(countIn(fillWith("%in")), 0u);
  EXPECT_EQ(countIn(fillWith("%out")), 1u);
}

TEST(IllFormed, CountsSlicesThatConstantsPutOutOfBounds) {
  auto sliceOf = [](std::string size) {
    return "%one = arith.constant 1 : index\n"
           "%t = tensor.empty(" +
           size +
           ") : tensor<?xi32>\n"
           "tensor.extract_slice %t[0] [2] [1] : tensor<?xi32> to "
           "tensor<2xi32>";
  };
  EXPECT_EQ(countIn(sliceOf("%n")), 0u);
  EXPECT_EQ(countIn(sliceOf("%one")), 1u);
  EXPECT_EQ(countIn("%t = tensor.empty(%n) : tensor<?xi32>\n"
                    "tensor.extract_slice %t[%minus] [%n] [1] : tensor<?xi32> "
                    "to tensor<?xi32>"),
            1u);
}

TEST(IllFormed, CountsAnOutputShapeThatContradictsTheType) {
  auto expandTo = [](const std::string &size) {
    return "%t = tensor.empty(%n) : tensor<?xi32>\n"
           "tensor.expand_shape %t [[0, 1]] output_shape [%n, " +
           size + "] : tensor<?xi32> into tensor<?x1xi32>";
  };
  EXPECT_EQ(countIn(expandTo("1")), 0u);
  EXPECT_EQ(countIn(expandTo("0")), 1u);
}

TEST(IllFormed, CountsAnOutputShapeThatContradictsItsSource) {
  auto expandTo = [](const std::string &rows) {
    return "%rows = arith.constant " + rows +
           " : index\n"
           "%b = memref.alloca() : memref<6xi32>\n"
           "%c = memref.cast %b : memref<6xi32> to memref<?xi32>\n"
           "memref.expand_shape %c [[0, 1]] output_shape [%rows, 2] "
           ": memref<?xi32> into memref<?x2xi32>";
  };
  EXPECT_EQ(countIn(expandTo("3")), 0u);
  EXPECT_EQ(countIn(expandTo("1")), 1u);
}

TEST(IllFormed, CountsAnInsertionBeyondItsDestination) {
  auto insertAt = [](const std::string &offset) {
    return "%at = arith.constant " + offset +
           " : index\n"
           "%part = tensor.empty() : tensor<2xi32>\n"
           "%whole = tensor.empty() : tensor<4xi32>\n"
           "tensor.insert_slice %part into %whole[%at] [2] [1] "
           ": tensor<2xi32> into tensor<4xi32>";
  };
  EXPECT_EQ(countIn(insertAt("2")), 0u);
  EXPECT_EQ(countIn(insertAt("3")), 1u);
}

TEST(IllFormed, CountsAViewBeyondItsAllocation) {
  auto viewAt = [](const std::string &offset) {
    return "%b = memref.alloca() : memref<4xi32>\n"
           "memref.reinterpret_cast %b to offset: [" +
           offset +
           "], sizes: [2], strides: [1] : memref<4xi32> to "
           "memref<2xi32, strided<[1], offset: " +
           offset + ">>";
  };
  EXPECT_EQ(countIn(viewAt("2")), 0u);
  EXPECT_EQ(countIn(viewAt("3")), 1u);
}

TEST(IllFormed, CountsTypesThatAreOnlyCompatible) {
  auto addTo = [](const std::string &type) {
    return "%t = tensor.empty(%n) : tensor<?xi32>\n"
           "%u = tensor.cast %t : tensor<?xi32> to " +
           type + "\n\"arith.addi\"(%t, %u) : (tensor<?xi32>, " + type +
           ") -> tensor<?xi32>";
  };
  EXPECT_EQ(countIn(addTo("tensor<?xi32>")), 0u);
  EXPECT_EQ(countIn(addTo("tensor<2xi32>")), 1u);
}

TEST(IllFormed, CountsARowOfAnotherLength) {
  auto insert = [](const std::string &row) {
    return "%row = ub.poison : " + row +
           "\n%rows = ub.poison : vector<1x2xi32>\n"
           "vector.insert %row, %rows [0] : " +
           row + " into vector<1x2xi32>";
  };
  EXPECT_EQ(countIn(insert("vector<2xi32>")), 0u);
  EXPECT_EQ(countIn(insert("vector<1xi32>")), 1u);
}

TEST(IllFormed, CountsAScatterWhoseResultIsUnlikeItsBase) {
  auto scatterTo = [](const std::string &type) {
    return "%t = tensor.empty() : tensor<2xi32>\n"
           "%v = ub.poison : vector<1xi32>\n%m = ub.poison : vector<1xi1>\n"
           "vector.scatter %t[%n] [%v], %m, %v : tensor<2xi32>, vector<1xi32>, "
           "vector<1xi1>, vector<1xi32> -> " +
           type;
  };
  EXPECT_EQ(countIn(scatterTo("tensor<2xi32>")), 0u);
  EXPECT_EQ(countIn(scatterTo("tensor<1xi32>")), 1u);
}

TEST(IllFormed, CountsAPackThatConvertsItsElements) {
  auto pack = [](const std::string &type) {
    return "%t = tensor.empty() : " + type +
           "\n%u = tensor.empty() : tensor<2x1xi32>\n"
           "linalg.pack %t inner_dims_pos = [0] inner_tiles = [1] into %u : " +
           type + " -> tensor<2x1xi32>";
  };
  EXPECT_EQ(countIn(pack("tensor<2xi32>")), 0u);
  EXPECT_EQ(countIn(pack("tensor<2xi16>")), 1u);
}

TEST(IllFormed, CountsSeveralElementsCollapsedIntoRankZero) {
  auto collapse = [](const std::string &type) {
    return "%t = tensor.empty() : " + type +
           "\ntensor.collapse_shape %t [] : " + type + " into tensor<i32>";
  };
  EXPECT_EQ(countIn(collapse("tensor<1xi32>")), 0u);
  EXPECT_EQ(countIn(collapse("tensor<2xi32>")), 1u);
}
