//===- Overview.h - A campaign, arranged for its readers ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_REPORT_OVERVIEW_H
#define ASSAY_FUZZERS_REPORT_OVERVIEW_H

#include "fuzzers/store/CampaignResults.h"
#include "fuzzers/store/KnownList.h"

namespace assay {

/// In the order of the reader's interest.
enum class Novelty { New, Unreduced, Known };

struct ListedFinding {
  FindingRecord record;
  Novelty novelty = Novelty::New;
  KnownBug known;
  /// Relative to the campaign's folder.
  std::string folder;
  /// The reduced case if there is one, else the original.
  std::string program;
  /// What the wrong step does to the program, as report.md shows it.
  std::string diff;
  /// The CPU time of all shards when it was first seen.
  double jointCPUSeconds = 0;
};

struct Overview {
  static Expected<Overview> read(StringRef campaignPath,
                                 const KnownList &known);

  size_t count(Novelty novelty) const;
  /// Such as "2 new bugs, 14 known".
  std::string getHeadline() const;

  Summary summary;
  size_t numRuns = 0;
  /// By novelty; then miscompiles first, and contested passes last.
  std::vector<ListedFinding> findings;
};

/// One page that needs no other file, and runs no script.
std::string renderHtmlPage(const Overview &overview);

/// Markdown, short enough for the summary of a CI job.
std::string renderJobSummary(const Overview &overview);

} // namespace assay

#endif // ASSAY_FUZZERS_REPORT_OVERVIEW_H
