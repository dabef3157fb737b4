//===- CoverageLog.cpp - What a campaign has reached ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/CoverageLog.h"

#include "fuzzers/coverage/CoverageFile.h"
#include "support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace assay;

Error CoverageLog::load() {
  if (Error error = readCoverage(folder.getPath()).moveInto(features))
    return error;
  for (const auto &[pass, reached] : features)
    for (CoverageFeature feature : reached)
      coverage.add(feature);
  folder.getSummary().countCoverage(features);

  return Error::success();
}

Error CoverageLog::save() const {
  return folder.putFile(coverageFile, printCoverage(features));
}

void CoverageLog::learn(const FeaturesByPass &reached,
                        ArrayRef<uint8_t> input) {
  for (const auto &[pass, candidates] : reached) {
    std::vector<CoverageFeature> &known = features[pass];
    size_t numBefore = known.size();
    for (CoverageFeature feature : candidates)
      if (coverage.add(feature))
        known.push_back(feature);
    if (pass.empty() || known.size() == numBefore)
      continue;

    folder.getSummary().countCoverage(features);
    if (input.empty())
      continue;
    // An input is no finding: on a full disk, the campaign can do without it.
    llvm::consumeError(
        folder.putFile(llvm::formatv("{0}/{1}.{2}.{3:x-16}", inputsFolder,
                                     profile, pass, llvm::xxh3_64bits(input)),
                       llvm::toStringRef(input)));
  }
}
