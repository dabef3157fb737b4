//===- InterpreterTarget.cpp - Fuzzes the interpreter ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An input is IR. If it verifies, each function without arguments must run to
// an outcome.
//
//===----------------------------------------------------------------------===//

#include "fuzzers/targets/IRMutator.h"
#include "fuzzers/targets/SandboxedParser.h"
#include "fuzzers/targets/SelfCheck.h"
#include "oracles/interpreter/Interpreter.h"
#include "support/Fingerprint.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace assay;

/// So low that a run which takes seconds has failed to count its work.
static constexpr Limits limits = {/*steps=*/50'000, /*memoryBytes=*/32 << 20,
                                  /*callDepth=*/500, /*tasks=*/500};

static void run(ModuleOp module, StringRef entry, uint64_t seed) {
  Choices choices = Choices::fromSeed(seed);
  auto checkType = [](mlir::Value value, mlir::TypedAttr first) {
    expect(first.getType() == value.getType() ||
               isa<mlir::TensorType>(value.getType()),
           "a value has its own type");
  };
  InterpreterOptions options{entry.str(), choices.below(3), limits};
  options.checkRefCounts = choices.percent(25);
  options.output = &llvm::nulls();
  if (choices.percent(25))
    options.onFirstValue = checkType;

  Outcome outcome = interpret(module, options);
  bool isFaulted = outcome.status == Outcome::Status::Faulted;
  bool isCutShort = !isFaulted && outcome.status != Outcome::Status::Finished;
  expect(outcome.fault.has_value() == isFaulted &&
             outcome.reason.empty() != isCutShort,
         "an outcome says why the run stopped");
  constexpr StringRef names[] = {"finished", "faulted", "unsupported", "limit"};
  countOutcome(names[size_t(outcome.status)]);
}

static SandboxedParser &getSandboxedParser() {
  static auto *parser =
      new SandboxedParser([](StringRef request, MLIRContext &context) {
        auto [number, text] = request.split(' ');
        Choices choices = Choices::fromSeed(llvm::xxh3_64bits(number));
        return mutateIR(text, context, choices);
      });
  return *parser;
}

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  StringRef text = llvm::toStringRef(ArrayRef(data, size));
  OwningModule module = parseValidIR(text, getSandboxedParser().useContext());
  if (!module) {
    countOutcome("invalid");
    return -1;
  }
  uint64_t fingerprint = getFingerprint(*module);
  for (auto function : module->getOps<mlir::func::FuncOp>())
    if (!function.isExternal() && function.getNumArguments() == 0)
      run(*module, function.getName(), llvm::xxh3_64bits(text));
  expect(getFingerprint(*module) == fingerprint, "the program is unchanged");
  return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size,
                                          size_t maxSize, unsigned seed) {
  StringRef text = llvm::toStringRef(ArrayRef(data, size));
  std::optional<std::string> mutant =
      getSandboxedParser().tryInWorker((Twine(seed) + " " + text).str());
  // No part of a mutant will do, since only the whole is known to parse.
  if (!mutant || mutant->empty() || mutant->size() > maxSize)
    return size;
  return writeMutant(*mutant, data, maxSize);
}
// NOLINTEND(readability-identifier-naming)
