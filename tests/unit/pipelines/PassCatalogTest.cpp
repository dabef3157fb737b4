//===- PassCatalogTest.cpp ------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/pipelines/DrawPipeline.h"
#include "support/Context.h"
#include "support/case/CaseFile.h"

#include "mlir/InitAllPasses.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
#include "gtest/gtest.h"

using namespace assay;

namespace {
class PassCatalogTest : public testing::Test {
protected:
  static void SetUpTestSuite() {
    if (!mlir::PassInfo::lookup("cse"))
      mlir::registerAllPasses();
  }

  OwningModule parse(StringRef text) {
    return llvm::cantFail(parseCase(text, "test", *context)).program;
  }
  PassContract getContract(StringRef step) {
    return *catalog.findContract(llvm::cantFail(parsePipeline(step)).front());
  }
  bool violates(StringRef step, StringRef program) {
    PassContract contract = getContract(step);
    return contract.findViolation && contract.findViolation(*parse(program));
  }
  std::string draw(ModuleOp module, uint64_t seed) {
    Choices choices = Choices::fromSeed(seed);
    return printPipeline(drawPipeline(catalog, module, choices, options));
  }

  std::unique_ptr<MLIRContext> context = createContext();
  PassCatalog catalog = PassCatalog::standard();
  PipelineOptions options;
};
} // namespace

static constexpr StringRef fillTensor = R"(
  func.func @main() -> i32 {
    %c = arith.constant 1 : i32
    %i = arith.constant 1 : index
    %e = tensor.empty() : tensor<4xi32>
    %t = linalg.fill ins(%c : i32) outs(%e : tensor<4xi32>) -> tensor<4xi32>
    %x = tensor.extract %t[%i] : tensor<4xi32>
    return %x : i32
  })";

TEST_F(PassCatalogTest, EveryRegisteredPassHasARowOrAReason) {
  testing::internal::CaptureStdout();
  mlir::printRegisteredPasses();
  llvm::outs().flush();
  std::string listing = testing::internal::GetCapturedStdout();
  size_t numRows = 0;
  for (StringRef line : llvm::split(listing, '\n')) {
    if (!line.consume_front("  --"))
      continue;
    StringRef name = line.take_until(llvm::isSpace);
    if (name.starts_with("assay-"))
      continue;
    bool hasRow = catalog.findRow(name);
    numRows += hasRow;
    EXPECT_TRUE(hasRow || findOmissionReason(name)) << name.str();
  }
  EXPECT_GE(numRows, 80u);
}

TEST_F(PassCatalogTest, MLIRAcceptsEveryOptionValue) {
  auto check = [&](const PassStep &step) {
    EXPECT_TRUE(succeeded(mlir::parsePassPipeline(printPipeline(step))))
        << step.str();
  };
  for (const PassRow &row : catalog.getRows()) {
    // Not every MLIR has the test passes.
    if (row.transform || StringRef(row.name).starts_with("test-"))
      continue;
    check({row.name, "", row.anchors});
    for (const PassOption &option : row.options)
      for (const std::string &value : option.values)
        check({row.name, option.name + "=" + value, row.anchors});
  }
}

TEST_F(PassCatalogTest, RowsNameOnlyOpsThatExist) {
  for (const PassRow &row : catalog.getRows())
    for (StringRef item : llvm::concat<const std::string>(
             row.needs, row.avoids, row.removes, row.leaves)) {
      bool known = !item.contains('.') || item == "async.runtime" ||
                   item == "async.coro" ||
                   (context->getOrLoadDialect(item.split('.').first) &&
                    context->isOperationRegistered(item)) ||
                   (item.consume_front("ran.") && catalog.findRow(item));
      EXPECT_TRUE(known) << row.name << ": " << item.str();
    }
}

TEST_F(PassCatalogTest, ContractsDependOnOptions) {
  EXPECT_EQ(getContract("expand-realloc").leaks, LeakEffect::Keeps);
  EXPECT_EQ(getContract("expand-realloc{emit-deallocs=false}").leaks,
            LeakEffect::MayLeak);
  EXPECT_FALSE(getContract("affine-parallelize").inexactFloats);
  EXPECT_TRUE(
      getContract("affine-parallelize{parallel-reductions}").inexactFloats);
  EXPECT_FALSE(violates("convert-index-to-llvm", fillTensor));
  EXPECT_TRUE(violates("convert-index-to-llvm{index-bitwidth=32}", fillTensor));
  EXPECT_FALSE(violates("one-shot-bufferize", fillTensor));
  constexpr StringRef unchecked =
      "one-shot-bufferize{check-parallel-regions=0}";
  EXPECT_FALSE(violates(unchecked, fillTensor));
  EXPECT_TRUE(violates(unchecked, "scf.forall (%i) in (2) {}"));
  EXPECT_FALSE(violates("convert-arith-to-llvm{index-bitwidth=32}",
                        "arith.constant 1 : i8"));
  EXPECT_FALSE(violates("canonicalize{test-convergence}", fillTensor));
  EXPECT_FALSE(violates("symbol-privatize{exclude=f,main}", fillTensor));
  EXPECT_TRUE(violates("symbol-privatize{exclude=f}", fillTensor));
}

TEST_F(PassCatalogTest, HoistingAssumesThatMovedBuffersAreNotFreed) {
  constexpr StringRef buffer = R"(
    %m = memref.alloc() : memref<2xi32>
    memref.dealloc %m : memref<2xi32>)";
  EXPECT_FALSE(violates("buffer-loop-hoisting",
                        ("func.func @main() {" + buffer + " return }").str()));
  EXPECT_TRUE(violates(
      "buffer-loop-hoisting",
      ("func.func @main() { affine.for %i = 0 to 2 {" + buffer + "} return }")
          .str()));
}

TEST_F(PassCatalogTest, OutParamsAssumeThatCopiesGoUnnoticed) {
  auto program = [](StringRef written) {
    return (R"(
      func.func private @same(%m: memref<i32>) -> memref<i32> {
        return %m : memref<i32>
      }
      func.func @main(%c: i32) -> i32 {
        %m = memref.alloc() : memref<i32>
        %r = call @same(%m) : (memref<i32>) -> memref<i32>
        memref.store %c, )" +
            written + R"([] : memref<i32>
        %x = memref.load %r[] : memref<i32>
        return %x : i32
      })")
        .str();
  };
  EXPECT_FALSE(violates("buffer-results-to-out-params", program("%r")));
  EXPECT_TRUE(violates("buffer-results-to-out-params", program("%m")));
}

TEST_F(PassCatalogTest, RuntimeChecksMayRejectAnUnusedSlice) {
  auto program = [](StringRef offset) {
    return (R"(func.func @main(%t: tensor<2xi8>) {
      %at = arith.constant )" +
            offset + R"( : index
      %s = tensor.extract_slice %t[%at] [1] [1] : tensor<2xi8> to tensor<1xi8>
      return
    })")
        .str();
  };
  EXPECT_FALSE(violates("generate-runtime-verification", program("1")));
  EXPECT_TRUE(violates("generate-runtime-verification", program("2")));
}

TEST_F(PassCatalogTest, ThePolicyAssumesOneAwait) {
  auto program = [](unsigned awaits) {
    std::string text = "func.func @main() {\n"
                       "%t = async.runtime.create : !async.token\n";
    for (; awaits > 0; --awaits)
      text += "async.runtime.await %t : !async.token\n";
    return text + "return }";
  };
  for (unsigned awaits : {0, 1, 2})
    EXPECT_EQ(
        violates("async-runtime-policy-based-ref-counting", program(awaits)),
        awaits != 1);
}

TEST_F(PassCatalogTest, TheBufferizeGoalDeallocatesAfterBufferizing) {
  OwningModule module = parse(fillTensor);
  options.goal = PipelineGoal::Bufferize;
  for (uint64_t seed = 0; seed < 100; ++seed) {
    std::string pipeline = draw(*module, seed);
    EXPECT_EQ(pipeline, draw(*module, seed));
    EXPECT_EQ(StringRef(pipeline).count("one-shot-bufferize"), 1u) << pipeline;
    EXPECT_TRUE(StringRef(pipeline)
                    .split("one-shot-bufferize")
                    .second.contains("buffer-deallocation"))
        << pipeline;
  }
}

TEST_F(PassCatalogTest, ATargetIsEnabled) {
  OwningModule module = parse(fillTensor);
  options.targets = {"affine-loop-tile"};
  options.minLength = options.maxLength = 0;
  llvm::Regex expected("one-shot-bufferize.*convert-linalg-to-affine-loops.*"
                       "affine-loop-tile");
  unsigned reached = 0;
  for (uint64_t seed = 0; seed < 20; ++seed)
    reached += expected.match(draw(*module, seed));
  EXPECT_GE(reached, 10u);
}

TEST_F(PassCatalogTest, OnlyPassesThatApplyAndHaveWeightAreDrawn) {
  OwningModule module = parse("func.func @main() { return }");
  options.scaleWeight = [](const PassRow &row) {
    return row.name == "cse" || row.name == "mem2reg" ? 100 : 0;
  };
  for (uint64_t seed = 0; seed < 20; ++seed)
    EXPECT_EQ(draw(*module, seed), "builtin.module(cse)");
}
