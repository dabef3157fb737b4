//===- TriageJob.h - Reducing one stored finding in a worker --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CAMPAIGN_TRIAGEJOB_H
#define ASSAY_FUZZERS_CAMPAIGN_TRIAGEJOB_H

#include "fuzzers/store/CampaignFolder.h"
#include "fuzzers/store/KnownList.h"
#include "triage/Triage.h"

namespace assay {

/// A failing case that has no place in the campaign folder yet.
struct RawFinding {
  Verdict verdict;
  std::string caseText;

  auto fields() { return std::tie(verdict, caseText); }
};

struct TriageReport {
  /// The finding with its final signature, or why there is none after all.
  Verdict verdict;
  /// False if the case could not be run, or the campaign ended first. Nothing
  /// else is valid then.
  bool complete = false;
  bool intermittent = false;
  /// Empty for a repeat.
  FindingFiles files;
  /// Other bugs that were met on the way.
  std::vector<RawFinding> others;

  auto fields() {
    return std::tie(verdict, complete, intermittent, files, others);
  }
};

/// Goes no further once `isRepeat` accepts a signature. For `condition`, see
/// TriageOptions.
TriageReport triageFailure(
    const Case &original, const Finding &seen,
    function_ref<bool(StringRef)> isRepeat, const JudgeSetup &setup,
    const ReproTools &tools, const KnownList &known,
    function_ref<bool()> isOutOfTime,
    std::function<bool(const Case &, const Finding &)> condition = nullptr);

} // namespace assay

#endif // ASSAY_FUZZERS_CAMPAIGN_TRIAGEJOB_H
