//===- InnerPipeline.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/InnerPipeline.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

SmallVector<Pipeline> assay::unwrapLastStep(const Pipeline &pipeline) {
  SmallVector<StringRef> options = pipeline.back().splitOptions();
  if (pipeline.back().name == "inline" &&
      !StringRef(pipeline.back().options).contains("default-pipeline"))
    options.push_back("default-pipeline=canonicalize");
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
