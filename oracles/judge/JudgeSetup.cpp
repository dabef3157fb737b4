//===- JudgeSetup.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/judge/JudgeSetup.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

Expected<Outcome> assay::interpret(ModuleOp module,
                                   const InterpreterOptions &options,
                                   const JudgeSetup &setup) {
  if (!setup.toInterpretable)
    return interpret(module, options);
  Expected<OwningModule> lowered = setup.toInterpretable(module);
  if (!lowered)
    return lowered.takeError();
  Outcome outcome = interpret(*lowered ? lowered->get() : module, options);
  if (*lowered && outcome.fault)
    outcome.fault->op = nullptr;
  return outcome;
}

bool assay::asksFor(const RunSettings &settings, StringRef oracle) {
  if (settings.oracles.empty())
    return oracle == stepsOracle || oracle == nativeOracle;
  return llvm::is_contained(llvm::split(settings.oracles, ','), oracle);
}

size_t assay::getBatchSize(const JudgeSetup &setup,
                           const RunSettings &settings) {
  size_t size = setup.toolchain->getBatchSize();
  for (Backend *backend : setup.backends)
    if (asksFor(settings, backend->getName()))
      size = std::max(size, backend->getBatchSize());
  return size;
}
