//===- JudgeSetup.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/judge/JudgeSetup.h"

#include "llvm/ADT/StringExtras.h"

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
