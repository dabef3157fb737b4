//===- BulkTest.cpp - Large contractions against the plain path -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Interpreter.h"
#include "oracles/outcome/Comparison.h"
#include "support/Context.h"

#include "mlir/Parser/Parser.h"
#include "llvm/Support/FormatVariadic.h"
#include "gtest/gtest.h"

using namespace assay;

/// A sum of products over 8 x 16 x 16 x 16 points. {0} and {1} are the types of
/// the inputs and the output, {2} is a map of the first input, {3} the body,
/// {4} a statement that may spoil the data, and {5} and {6} make elements from
/// integers.
static constexpr const char *program = R"(
func.func @fill(%m: memref<?x?x{0}>) {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c40 = arith.constant 40 : index
  %big = arith.constant 2654435761 : index
  scf.for %i = %c0 to %c40 step %c1 {{
    scf.for %j = %c0 to %c40 step %c1 {{
      %n = affine.apply affine_map<(i, j) -> (i * 41 + j)>(%i, %j)
      %mixed = arith.muli %n, %big : index
      %k = arith.index_cast %mixed : index to i16
      %v = {5} %k : i16 to {0}
      memref.store %v, %m[%i, %j] : memref<?x?x{0}>
    }
  }
  return
}
func.func @main() -> memref<8x16x{1}> {{
  %c0 = arith.constant 0 : index
  %c40 = arith.constant 40 : index
  %a = memref.alloc(%c40, %c40) : memref<?x?x{0}>
  call @fill(%a) : (memref<?x?x{0}>) -> ()
  %b = memref.subview %a[1, 2] [16, 16] [2, 1]
      : memref<?x?x{0}> to memref<16x16x{0}, strided<[?, 1], offset: ?>>
  %out = memref.alloc() : memref<8x16x{1}>
  %three = arith.constant 3 : i8
  linalg.generic {{indexing_maps = [affine_map<(i, j) -> (i, j)>],
                  iterator_types = ["parallel", "parallel"]}
      outs(%out : memref<8x16x{1}>) {{
  ^bb0(%o: {1}):
    %v = {6} %three : i8 to {1}
    linalg.yield %v : {1}
  }
  {4}
  linalg.generic {{
      indexing_maps = [affine_map<(i, k, j, l) -> ({2})>,
                       affine_map<(i, k, j, l) -> (l, k)>,
                       affine_map<(i, k, j, l) -> (i, j)>],
      iterator_types = ["parallel", "reduction", "parallel", "reduction"]}
      ins(%a, %b : memref<?x?x{0}>,
                   memref<16x16x{0}, strided<[?, 1], offset: ?>>)
      outs(%out : memref<8x16x{1}>) {{
  ^bb0(%x: {0}, %y: {0}, %o: {1}):
    {3}
    linalg.yield %r : {1}
  }
  return %out : memref<8x16x{1}>
})";

TEST(Bulk, GivesTheValuesAndFaultsOfThePlainPath) {
  struct Types {
    StringRef in, out, body, makeIn, makeOut;
  } allTypes[] = {
      {"f32", "f32",
       "%p = arith.mulf %x, %y : f32 %r = arith.addf %o, %p : f32",
       "arith.sitofp", "arith.sitofp"},
      {"f32", "f64",
       "%u = arith.extf %x : f32 to f64 %w = arith.extf %y : f32 to f64 "
       "%p = arith.mulf %w, %u : f64 %r = arith.addf %p, %o : f64",
       "arith.sitofp", "arith.sitofp"},
      {"i8", "i16",
       "%u = arith.extsi %x : i8 to i16 %w = arith.extui %y : i8 to i16 "
       "%p = arith.muli %u, %w : i16 %r = arith.addi %o, %p : i16",
       "arith.trunci", "arith.extsi"}};
  StringRef maps[] = {"i + k, j + l", "i * 3 + k, 39 - j - l", "i + l, j * 3"};
  std::unique_ptr<MLIRContext> context = createContext();
  unsigned numFaults = 0, numBulkRuns = 0;
  for (const Types &types : allTypes) {
    std::string memref = llvm::formatv("memref<?x?x{0}>", types.in);
    std::string spoilers[] = {
        "", "", "",
        llvm::formatv("%bad = ub.poison : {0} memref.store %bad, %a[%c0, %c0] "
                      ": {1}",
                      types.in, memref),
        "memref.dealloc %a : " + memref};
    for (auto [index, spoiler] : llvm::enumerate(spoilers)) {
      auto run = [&, &spoiler = spoiler, index = index](StringRef extraOp) {
        std::string text =
            llvm::formatv(program, types.in, types.out, maps[index % 3],
                          types.body.str() + extraOp.str(), spoiler,
                          types.makeIn, types.makeOut);
        auto module = mlir::parseSourceString<ModuleOp>(text, context.get());
        InterpreterOptions options;
        // Too few for the plain path.
        options.limits.steps = extraOp.empty() && index < 2 ? 90'000 : 1 << 30;
        return interpret(*module, options);
      };
      // A body with one op more is not recognised.
      Outcome bulk = run(""), plain = run(" %unused = arith.constant true");
      ASSERT_EQ(bulk.status, plain.status) << bulk.reason;
      EXPECT_EQ(findDifference(plain.observations, bulk.observations),
                std::nullopt);
      if (plain.fault)
        EXPECT_EQ(bulk.fault->kind, plain.fault->kind);
      ++(plain.fault ? numFaults : numBulkRuns);
    }
  }
  EXPECT_EQ(numBulkRuns, 6U);
  EXPECT_EQ(numFaults, 9U);
}
