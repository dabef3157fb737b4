//===- CoverageFile.h - A campaign's coverage on disk ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_COVERAGE_COVERAGEFILE_H
#define ASSAY_FUZZERS_COVERAGE_COVERAGEFILE_H

#include "fuzzers/coverage/Coverage.h"

namespace assay {

inline constexpr llvm::StringLiteral coverageFile = "coverage.json";

/// Reads coverage.json in a campaign folder; empty if there is none.
Expected<FeaturesByPass> readCoverage(StringRef campaignPath);
std::string printCoverage(const FeaturesByPass &features);

/// Adds `other` to `features`. A feature that two passes claim goes to the one
/// whose name comes last, so the order of merging does not matter.
void mergeCoverage(FeaturesByPass &features, const FeaturesByPass &other);

} // namespace assay

#endif // ASSAY_FUZZERS_COVERAGE_COVERAGEFILE_H
