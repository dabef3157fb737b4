//===- CoverageFile.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/coverage/CoverageFile.h"

#include "support/JSON.h"

#include "llvm/Support/FileSystem.h"

using namespace assay;

Expected<FeaturesByPass> assay::readCoverage(StringRef campaignPath) {
  FeaturesByPass features;
  if (!llvm::sys::fs::exists(campaignPath + "/" + coverageFile))
    return features;
  if (Error error = readJSONFile(campaignPath + "/" + coverageFile, features))
    return error;
  return features;
}

std::string assay::printCoverage(const FeaturesByPass &features) {
  return printJSON(toJSONObject(features));
}

void assay::mergeCoverage(FeaturesByPass &features,
                          const FeaturesByPass &other) {
  for (const auto &[pass, reached] : other)
    llvm::append_range(features[pass], reached);
  CoverageFeatures claimed;
  for (auto &[pass, reached] : llvm::reverse(features)) {
    llvm::erase_if(reached, [&](CoverageFeature feature) {
      return !claimed.insert(feature).second;
    });
    llvm::sort(reached);
  }
}
