//===- SelfTest.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/SelfTest.h"

#include "oracles/judge/SupervisedJudge.h"
#include "support/case/CaseFile.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace assay;

static constexpr llvm::StringLiteral scalarProgram = R"mlir(
func.func @main() {
  %value = arith.constant 41 : i32
  vector.print %value : i32
  return
})mlir";

static constexpr llvm::StringLiteral heapProgram = R"mlir(
func.func @main() {
  %value = arith.constant 41 : i32
  %cell = memref.alloc() : memref<i32>
  memref.store %value, %cell[] : memref<i32>
  %loaded = memref.load %cell[] : memref<i32>
  memref.dealloc %cell : memref<i32>
  vector.print %loaded : i32
  return
})mlir";

static void changeConstant(ModuleOp module) {
  module.walk([](mlir::arith::ConstantOp op) {
    op.setValueAttr(mlir::IntegerAttr::get(op.getType(), 42));
  });
}

static void freeEarly(ModuleOp module) {
  module.walk(
      [](mlir::memref::DeallocOp op) { op->moveBefore(op->getPrevNode()); });
}

namespace {
struct PlantedFault {
  StringRef program;
  void (*plant)(ModuleOp);
  FindingKind kind;
};

/// Has one more pass, which plants the fault.
class FaultyToolchain : public ForwardingToolchain {
public:
  static constexpr llvm::StringLiteral passName = "assay-self-test";

  FaultyToolchain(Toolchain &inner, PlantedFault fault)
      : ForwardingToolchain(inner), fault(fault) {}

  Expected<Pipeline> resolve(ArrayRef<PassStep> pipeline) override {
    if (pipeline.size() == 1 && pipeline[0].name == passName)
      return pipeline.vec();
    return inner.resolve(pipeline);
  }

  PassResult run(const PassStep &step, OwningModule &module) override {
    if (step.name != passName)
      return inner.run(step, module);
    fault.plant(*module);
    return {};
  }

private:
  PlantedFault fault;
};
} // namespace

static Error expectFinding(JudgeSetup setup, StringRef oracle,
                           PlantedFault fault) {
  FaultyToolchain toolchain(*setup.toolchain, fault);
  setup.toolchain = &toolchain;
  Case testCase =
      llvm::cantFail(parseCase(fault.program, "self-test", *setup.context));
  testCase.pipeline = {{FaultyToolchain::passName.str()}};
  testCase.settings.oracles = oracle.str();

  Verdict verdict = SupervisedJudge(setup).check(testCase);
  if (verdict.finding && verdict.finding->kind == fault.kind)
    return Error::success();
  std::string answer = verdict.finding    ? verdict.finding->message
                       : verdict.isPass() ? "it saw nothing wrong"
                                          : verdict.describeReason();
  return makeError("self-test: the " + oracle + " oracle missed a planted " +
                   getKindName(fault.kind) + ": " + answer);
}

Error assay::runSelfTest(const JudgeSetup &setup, const RunSettings &settings) {
  std::vector<std::pair<StringRef, bool>> oracles = {{stepsOracle, true}};
  for (Backend *backend : setup.backends)
    oracles.emplace_back(backend->getName(), backend->checksHeap());

  for (auto [oracle, checksHeap] : oracles) {
    if (!asksFor(settings, oracle))
      continue;
    if (Error error = expectFinding(
            setup, oracle,
            {scalarProgram, changeConstant, FindingKind::WrongResult}))
      return error;
    if (!checksHeap)
      continue;
    if (Error error = expectFinding(
            setup, oracle, {heapProgram, freeEarly, FindingKind::UseAfterFree}))
      return error;
  }
  return Error::success();
}
