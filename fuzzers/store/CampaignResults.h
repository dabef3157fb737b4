//===- CampaignResults.h - Reading a campaign's folder --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_STORE_CAMPAIGNRESULTS_H
#define ASSAY_FUZZERS_STORE_CAMPAIGNRESULTS_H

#include "fuzzers/store/FindingFolder.h"
#include "fuzzers/store/RunLedger.h"

namespace assay {

inline constexpr llvm::StringLiteral summaryFile = "summary.json";
inline constexpr llvm::StringLiteral findingsFolder = "findings";
inline constexpr llvm::StringLiteral runsFolder = "runs";
/// The inputs that reached new coverage, each named by a hash of its bytes.
inline constexpr llvm::StringLiteral inputsFolder = "inputs";

/// What users had added to the folders of findings that have gone.
inline constexpr llvm::StringLiteral keptFolder = "kept";
/// The files that are about to take their places in one finding's folder.
inline constexpr llvm::StringLiteral replacementFolder = ".replacement";

/// The failing cases that count for no finding, and of which a few are kept.
enum class SampleKind { PresumedRepeat, Unconfirmed };
inline constexpr SampleKind sampleKinds[] = {SampleKind::PresumedRepeat,
                                             SampleKind::Unconfirmed};

struct CampaignResults {
  Summary summary;
  FindingRecords findings;
  std::map<SampleKind, FindingRecords> samples;
};

/// Refuses a campaign of a newer format.
Expected<Summary> readSummary(StringRef campaignPath);

/// Reads a campaign folder, which a running campaign may be changing.
Expected<CampaignResults> readCampaign(StringRef path);

/// A campaign that has counts in its `summary` but no runs is taken as one run.
Expected<RunLedger> readRuns(StringRef campaignPath, const Summary &summary);

/// The folder of the finding with this signature.
std::string getFindingPath(StringRef campaignPath, StringRef signature);

/// The same, unless a killed writer has left its files elsewhere.
std::string findFindingFiles(StringRef campaignPath, StringRef signature);

std::string getSamplePath(StringRef campaignPath, SampleKind kind,
                          StringRef signature);

/// The plain files in a folder, which need not exist: archives tend to drop
/// empty ones.
Expected<std::vector<std::string>> listPlainFiles(const Twine &folder);

/// The letters and digits of a signature, with dashes between.
std::string getSlug(StringRef signature);

} // namespace assay

#endif // ASSAY_FUZZERS_STORE_CAMPAIGNRESULTS_H
