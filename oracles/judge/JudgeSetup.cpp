//===- JudgeSetup.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/judge/JudgeSetup.h"

#include "llvm/ADT/StringExtras.h"

bool assay::asksFor(const RunSettings &settings, StringRef oracle) {
  if (settings.oracles.empty())
    return oracle == stepsOracle || oracle == "native";
  return llvm::is_contained(llvm::split(settings.oracles, ','), oracle);
}

assay::Backend *assay::findBatchingBackend(const JudgeSetup &setup,
                                           const RunSettings &settings) {
  for (Backend *backend : setup.backends)
    if (backend->getBatchSize() > 1 && asksFor(settings, backend->getName()))
      return backend;
  return nullptr;
}
