//===- CoverageFile.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/coverage/CoverageFile.h"

#include "support/JSON.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace assay;

// A campaign reaches a hundred thousand features, and a merge reads them from
// each shard. As gaps in a string they are far shorter and quicker than as
// JSON.

static std::string printGaps(std::vector<CoverageFeature> features) {
  llvm::sort(features);
  std::string text;
  CoverageFeature last = 0;
  for (CoverageFeature feature : features)
    text += (text.empty() ? "" : " ") +
            llvm::utohexstr(feature - std::exchange(last, feature));
  return text;
}

static bool parseGaps(StringRef text, std::vector<CoverageFeature> &features) {
  constexpr uint64_t limit = uint64_t(1) << 53;
  CoverageFeature last = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    uint64_t gap = 0;
    for (; i < text.size() && llvm::isHexDigit(text[i]) && gap < limit; ++i)
      gap = gap * 16 + llvm::hexDigitValue(text[i]);
    last += gap;
    if (last >= limit || (i < text.size() && text[i] != ' '))
      return false;
    features.push_back(last);
  }
  return true;
}

Expected<FeaturesByPass> assay::readCoverage(StringRef campaignPath) {
  std::string path = (campaignPath + "/" + coverageFile).str();
  std::map<std::string, std::string> gapsByPass;
  if (llvm::sys::fs::exists(path))
    if (Error error = readJSONFile(path, gapsByPass))
      return error;
  FeaturesByPass features;
  for (const auto &[pass, gaps] : gapsByPass)
    if (!parseGaps(gaps, features[pass]))
      return makeError("'" + path + "' is damaged at '" + pass + "'");
  return features;
}

std::string assay::printCoverage(const FeaturesByPass &features) {
  json::Object object;
  for (const auto &[pass, reached] : features)
    object[pass] = printGaps(reached);
  return printJSON(std::move(object));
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
