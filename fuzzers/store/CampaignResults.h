//===- CampaignResults.h - Reading a campaign's folder --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_STORE_CAMPAIGNRESULTS_H
#define ASSAY_FUZZERS_STORE_CAMPAIGNRESULTS_H

#include "fuzzers/store/FindingRecord.h"
#include "fuzzers/store/RunLedger.h"

namespace assay {

inline constexpr llvm::StringLiteral summaryFile = "summary.json";
inline constexpr llvm::StringLiteral findingsFolder = "findings";
inline constexpr llvm::StringLiteral runsFolder = "runs";
/// The inputs that reached new coverage, each named by a hash of its bytes.
inline constexpr llvm::StringLiteral inputsFolder = "inputs";

/// The files of a finding's folder.
inline constexpr llvm::StringLiteral recordFile = "finding.json";
inline constexpr llvm::StringLiteral originalFile = "original.mlir";
inline constexpr llvm::StringLiteral reducedFile = "reduced.mlir";
inline constexpr llvm::StringLiteral reportFile = "report.md";

struct CampaignResults {
  Summary summary;
  FindingRecords findings;
};

/// The texts of a finding's files, by name.
using FindingFiles = std::map<std::string, std::string>;

/// Refuses a campaign of a newer format.
Expected<Summary> readSummary(StringRef campaignPath);

/// Reads a campaign folder, which a running campaign may be changing.
Expected<CampaignResults> readCampaign(StringRef path);

/// A campaign that has counts in its `summary` but no runs is taken as one run.
Expected<RunLedger> readRuns(StringRef campaignPath, const Summary &summary);

/// The folder of the finding with this signature.
std::string getFindingPath(StringRef campaignPath, StringRef signature);

Expected<FindingRecord> readFindingRecord(StringRef findingPath);

/// All files of a finding but its record.
Expected<FindingFiles> readFindingFiles(StringRef findingPath);

/// The plain files in a folder, which need not exist: archives tend to drop
/// empty ones.
Expected<std::vector<std::string>> listPlainFiles(const Twine &folder);

/// The letters and digits of a signature, with dashes between.
std::string getSlug(StringRef signature);

} // namespace assay

#endif // ASSAY_FUZZERS_STORE_CAMPAIGNRESULTS_H
