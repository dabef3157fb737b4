//===- FindingQueue.h - From failing cases to one folder a signature ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CAMPAIGN_FINDINGQUEUE_H
#define ASSAY_FUZZERS_CAMPAIGN_FINDINGQUEUE_H

#include "fuzzers/campaign/StatusDisplay.h"
#include "fuzzers/campaign/TriageJob.h"
#include "generators/CaseGenerator.h"

#include <deque>

namespace assay {

class FindingQueue {
public:
  /// Queues what an earlier run left unreduced.
  FindingQueue(CampaignFolder &folder, StatusDisplay &display);

  /// Tallies a generated case that has failed, and adds it as a raw finding.
  /// The summary's clocks must be current.
  Error addFailure(const Finding &finding, const CaseGenerator &generator,
                   GeneratedCase drawn, std::optional<uint64_t> seed,
                   double seconds);

  /// Counts a failing case that cost `seconds` as a repeat, if it is clearly
  /// one, or likely one more of too many. Otherwise stores it, and queues it
  /// for reduction.
  Error addRawFinding(FindingRecord record, double seconds,
                      function_ref<std::string()> printCase);

  /// The signature of the next finding to reduce; empty if there is none.
  std::string takeUnreduced();

  /// Moves the finding that is stored as `signature` to its final place.
  Error finishTriage(const std::string &signature, TriageReport report,
                     double seconds);

private:
  bool isPresumedRepeat(const FindingRecord &failure) const;

  CampaignFolder &folder;
  StatusDisplay &display;
  std::deque<std::string> unreduced;
  /// The signatures that reduction has changed although they seemed final.
  std::map<std::string, std::string> finalSignatures;
};

} // namespace assay

#endif // ASSAY_FUZZERS_CAMPAIGN_FINDINGQUEUE_H
