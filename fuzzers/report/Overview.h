//===- Overview.h - A campaign, arranged for its readers ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_REPORT_OVERVIEW_H
#define ASSAY_FUZZERS_REPORT_OVERVIEW_H

#include "fuzzers/store/CampaignResults.h"
#include "fuzzers/store/Standing.h"

namespace assay {

struct ListedFinding {
  FindingRecord record;
  Standing standing = Standing::New;
  /// Whether only the last run, or the last shards, have met it.
  bool isRecent = false;
  /// Points into the known list. May be null.
  const KnownBug *known = nullptr;
  /// Relative to the campaign's folder.
  std::string folder;
  /// The reduced case if there is one, else the original.
  std::string program;
  /// The text of report.md, and its diff of the wrong step.
  std::string report, diff;
  /// The CPU time of all shards when it was first seen.
  double jointCPUSeconds = 0;
};

struct Overview {
  static Expected<Overview> read(StringRef campaignPath,
                                 const KnownList &known);

  size_t count(Standing standing) const;
  /// Such as "2 new bugs, 14 known".
  std::string getHeadline() const;

  Summary summary;
  size_t numRuns = 0;
  /// By standing; then silent ones first and contested ones last; then by pass
  /// and by bug.
  std::vector<ListedFinding> findings;
};

/// One page that needs no other file.
std::string renderHtmlPage(const Overview &overview);

/// Markdown, short enough for the summary of a CI job.
std::string renderJobSummary(const Overview &overview);

/// An error command of GitHub Actions for each finding that fails the job.
std::string renderAnnotations(const Overview &overview);

} // namespace assay

#endif // ASSAY_FUZZERS_REPORT_OVERVIEW_H
