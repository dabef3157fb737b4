//===- InnerPipeline.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/blame/InnerPipeline.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

SmallVector<Pipeline> assay::unwrapLastStep(const Pipeline &pipeline,
                                            const PassContract &contract) {
  SmallVector<StringRef> options = pipeline.back().splitOptions();
  StringRef byDefault = contract.innerPipeline;
  if (!byDefault.empty() &&
      !pipeline.back().getOption(byDefault.split('=').first))
    options.push_back(byDefault);
  for (StringRef &option : options) {
    auto [key, value] = option.split('=');
    if (!key.ends_with("pipeline"))
      continue;
    if (value.starts_with("{") || value.starts_with("\"") ||
        value.starts_with("'"))
      value = value.drop_front().drop_back();
    std::optional<Pipeline> inner = llvm::expectedToOptional(
        parsePipeline(("builtin.module(func.func(" + value + "))").str()));
    if (!inner || inner->empty())
      continue;
    std::string emptied = (key + "=").str();
    option = emptied;
    SmallVector<Pipeline> results(2, pipeline);
    results[0].pop_back();
    results[1].back().options = llvm::join(options, " ");
    for (Pipeline &result : results)
      llvm::append_range(result, *inner);
    return results;
  }
  return {};
}
