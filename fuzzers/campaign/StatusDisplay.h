//===- StatusDisplay.h - What a campaign tells the person watching --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CAMPAIGN_STATUSDISPLAY_H
#define ASSAY_FUZZERS_CAMPAIGN_STATUSDISPLAY_H

#include "fuzzers/store/CampaignFolder.h"
#include "fuzzers/store/Standing.h"

namespace assay {

/// Keeps one live line on a terminal, and prints plain lines to anything else.
class StatusDisplay {
public:
  /// `start` is the tally of earlier runs, which the rate leaves out.
  StatusDisplay(raw_ostream &os, const KnownList &known, const Tally &start)
      : os(os), known(known), numEarlierPrograms(start.programs) {}

  /// Cheap to call often.
  void showProgress(double seconds, const CampaignResults &results);
  void showFinding(const FindingRecord &record, StringRef folder);
  /// A fault of the harness itself.
  void showTrouble(const Twine &message);
  void showEnd(const CampaignResults &results, StringRef folder);
  void printLine(const Twine &text);

private:
  raw_ostream &os;
  const KnownList &known;
  uint64_t numEarlierPrograms;
  double lastProgressSeconds = 0;
  unsigned numTroubles = 0;
};

} // namespace assay

#endif // ASSAY_FUZZERS_CAMPAIGN_STATUSDISPLAY_H
