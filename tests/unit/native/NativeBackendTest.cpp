//===- NativeBackendTest.cpp - Tests of runs as machine code --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These give the back end faulty programs directly. The judge would not, since
// their sources are faulty too.
//
//===----------------------------------------------------------------------===//

#include "oracles/native/NativeBackend.h"
#include "oracles/outcome/Comparison.h"
#include "oracles/toolchain/LinkedToolchain.h"
#include "support/Context.h"

#include "mlir/Parser/Parser.h"
#include "gtest/gtest.h"

#include <csignal>

using namespace assay;

namespace {

class NativeBackendTest : public testing::Test {
protected:
  /// Runs a `main` that has the constants %c0, %c1, %c4 and %seven.
  Outcome run(StringRef body, StringRef definitions = "") {
    static std::unique_ptr<MLIRContext> context = createContext();
    static std::unique_ptr<Toolchain> toolchain =
        createLinkedToolchain(*context);
    static std::unique_ptr<Backend> backend = createNativeBackend();
    std::string text = (definitions + R"(
        func.func @main() {
          %c0 = arith.constant 0 : index
          %c1 = arith.constant 1 : index
          %c4 = arith.constant 4 : index
          %seven = arith.constant 7 : i32
          )" + body + "\nreturn }")
                           .str();
    OwningModule module = mlir::parseSourceString<ModuleOp>(text, &*context);
    if (!module)
      return Outcome::unsupported("syntax error");
    Pipeline history;
    while (true) {
      Pipeline steps = llvm::cantFail(toolchain->resolve(
          backend->planLowering(*module, history, settings)));
      if (steps.empty())
        return backend->execute(*module, settings, source, checkRefCounts);
      for (const PassStep &step : steps) {
        PassResult result = toolchain->run(step, module);
        if (result.status != PassResult::Status::Done)
          return Outcome::unsupported(step.name + ": " + result.message);
        history.push_back(step);
      }
    }
  }

  /// The kind of the fault or the leak, else the reason, else the observations.
  std::string summarize(StringRef body, StringRef definitions = "") {
    Outcome outcome = run(body, definitions);
    if (std::optional<Fault> fault =
            outcome.fault ? outcome.fault : outcome.leak)
      return getKindName(fault->kind).str();
    return outcome.reason.empty() ? describe(outcome.observations)
                                  : outcome.reason;
  }

  std::string getMessage(StringRef body, StringRef definitions = "") {
    return run(body, definitions).fault.value_or(Fault{}).message;
  }

  RunSettings settings;
  Outcome source;
  bool checkRefCounts = false;
};

const std::string filledBuffer = R"(
    %m = memref.alloc() : memref<4xi32>
    linalg.fill ins(%seven : i32) outs(%m : memref<4xi32>)
)";
const std::string release = "memref.dealloc %m : memref<4xi32>\n";

std::string printElement(const std::string &index) {
  return "%x = memref.load %m[" + index +
         "] : memref<4xi32>\n vector.print %x : i32\n";
}

TEST_F(NativeBackendTest, ChecksTheHeap) {
  EXPECT_EQ(summarize(filledBuffer + printElement("%c1") + release), "7");
  EXPECT_EQ(summarize(filledBuffer + release + printElement("%c1")),
            "use-after-free");
  EXPECT_EQ(summarize(filledBuffer + printElement("%c4") + release),
            "out-of-bounds");
  EXPECT_EQ(summarize(filledBuffer + release + release), "double-free");
  EXPECT_EQ(summarize(filledBuffer), "leak");
}

TEST_F(NativeBackendTest, ChecksLargeBuffers) {
  std::string buffer = "%m = memref.alloc() : memref<100000xi32>\n";
  std::string write = "memref.store %seven, %m[%c4] : memref<100000xi32>\n";
  std::string free = "memref.dealloc %m : memref<100000xi32>\n";
  EXPECT_EQ(summarize(buffer + free + write), "use-after-free");
  EXPECT_EQ(run(buffer + write + free).status, Outcome::Status::Finished);
  EXPECT_EQ(run("%m = memref.alloc() : memref<1000000000000xi8>\n"
                "memref.dealloc %m : memref<1000000000000xi8>")
                .status,
            Outcome::Status::LimitReached);
}

TEST_F(NativeBackendTest, ChecksTheStackAndGlobals) {
  std::string onStack = "%m = memref.alloca() : memref<4xi32>\n";
  EXPECT_EQ(summarize(onStack + printElement("%c4")), "out-of-bounds");
  EXPECT_EQ(summarize(onStack + release), "invalid-free");

  StringRef table = "memref.global constant @g : memref<4xi32> = dense<3>";
  std::string global = "%m = memref.get_global @g : memref<4xi32>\n";
  EXPECT_EQ(summarize(global + printElement("%c1"), table), "3");
  EXPECT_EQ(summarize(global + printElement("%c4"), table), "out-of-bounds");
  EXPECT_EQ(
      summarize(global + "memref.store %seven, %m[%c0] : memref<4xi32>", table),
      "write-to-constant");
}

TEST_F(NativeBackendTest, ChecksOnlyTheLanesThatAreOn) {
  auto readLanes = [](const std::string &count) {
    return filledBuffer + "%mask = vector.constant_mask [" + count +
           R"(] : vector<8xi1>
        %zero = arith.constant dense<0> : vector<8xi32>
        %v = vector.maskedload %m[%c0], %mask, %zero
            : memref<4xi32>, vector<8xi1>, vector<8xi32> into vector<8xi32>
        %sum = vector.reduction <add>, %v : vector<8xi32> into i32
        vector.print %sum : i32
    )" + release;
  };
  EXPECT_EQ(summarize(readLanes("4")), "28");
  EXPECT_EQ(summarize(readLanes("5")), "out-of-bounds");
}

TEST_F(NativeBackendTest, FillsFreshMemory) {
  EXPECT_EQ(summarize("%m = memref.alloc() : memref<4xi32>\n" +
                      printElement("%c0") + release),
            std::to_string(int32_t(0xA5A5A5A5)));
}

TEST_F(NativeBackendTest, FillsAnAllocaThatReusesTheStack) {
  EXPECT_EQ(summarize(R"(
    memref.alloca_scope {
      %used = memref.alloca(%c4) : memref<?xi32>
      %zero = arith.constant 0 : i32
      memref.store %zero, %used[%c0] : memref<?xi32>
    }
    %fresh = memref.alloca(%c4) : memref<?xi32>
    %x = memref.load %fresh[%c0] : memref<?xi32>
    vector.print %x : i32
  )"),
            std::to_string(int32_t(0xA5A5A5A5)));
}

TEST_F(NativeBackendTest, SurvivesTheProgramAndRestoresHandlers) {
  auto *outer = signal(SIGSEGV, SIG_IGN);
  EXPECT_EQ(
      getMessage("func.call @main() : () -> ()\n vector.print %c0 : index"),
      "the program overflowed its stack");
  EXPECT_EQ(getMessage("%no = arith.constant false\n cf.assert %no, \"why\""),
            "the program aborted: why");
  EXPECT_EQ(summarize("cf.br ^loop\n ^loop: cf.br ^loop\n ^end:"),
            "runtime-hang");
  EXPECT_EQ(summarize("cf.br ^loop\n ^loop: vector.print %c0 : index\n"
                      "cf.br ^loop\n ^end:"),
            "runtime-hang");
  EXPECT_EQ(summarize("vector.print %seven : i32"), "7");
  EXPECT_EQ(signal(SIGSEGV, outer), SIG_IGN);
}

TEST_F(NativeBackendTest, NamesAnOpThatItCannotLower) {
  EXPECT_EQ(summarize("%i = emitc.literal \"1\" : i32"),
            "no lowering to LLVM: emitc.literal");
}

const std::string taskWrites = R"(
    %m = memref.alloca() : memref<4xi32>
    %old = arith.constant 1 : i32
    memref.store %old, %m[%c0] : memref<4xi32>
    %t = async.execute {
      memref.store %seven, %m[%c0] : memref<4xi32>
      async.yield
    }
)";
const std::string await = "async.await %t : !async.token\n";

TEST_F(NativeBackendTest, FindsTheScheduleThatDiffers) {
  source.observations.values = {Observation::ofSigned(7)};
  for (settings.scheduleSeed = 0; settings.scheduleSeed < 4;
       ++settings.scheduleSeed) {
    EXPECT_EQ(summarize(taskWrites + await + printElement("%c0")), "7");
    EXPECT_EQ(summarize(taskWrites + printElement("%c0") + await), "1");
  }
}

TEST_F(NativeBackendTest, RunsOptimizedAndOnRealThreads) {
  source.observations.values = {Observation::ofSigned(7)};
  settings.stockRuntime = true;
  for (bool optimize : {false, true}) {
    settings.optimize = optimize;
    EXPECT_EQ(summarize(taskWrites + await + printElement("%c0")), "7");
  }
}

TEST_F(NativeBackendTest, ReportsDeadlock) {
  EXPECT_EQ(summarize("%g = async.create_group %c1 : !async.group\n"
                      "async.await_all %g"),
            "deadlock");
}

TEST_F(NativeBackendTest, ChecksReferenceCounts) {
  checkRefCounts = true;
  std::string token = "%t = async.runtime.create : !async.token\n"
                      "async.runtime.set_available %t : !async.token\n";
  std::string drop =
      "async.runtime.drop_ref %t {count = 1 : i64} : !async.token\n";
  EXPECT_FALSE(run(token + drop).fault);
  EXPECT_EQ(getMessage(token), "an async token is never released");
  EXPECT_EQ(summarize(token + drop + "async.runtime.await %t : !async.token"),
            "ref-count");
}

} // namespace
