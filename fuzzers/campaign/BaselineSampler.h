//===- BaselineSampler.h - Where two builds differ ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Only a pass whose output differs from the baseline's can have regressed. To
// run every step on both would cost more than to judge it, so a campaign
// compares a sample. That steers the choice of passes, and shows what the
// change has fixed.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CAMPAIGN_BASELINESAMPLER_H
#define ASSAY_FUZZERS_CAMPAIGN_BASELINESAMPLER_H

#include "fuzzers/store/Tally.h"
#include "oracles/judge/JudgeSetup.h"

namespace assay {

class BaselineSampler {
public:
  /// The names of some passes, each with the text of a case that runs it.
  using Batch = std::vector<std::pair<std::string, std::string>>;

  /// Takes a step that the tested toolchain got right, unless many of its pass
  /// are waiting.
  void add(const std::string &pass, std::string caseText);

  /// A batch, if that is due after `runSeconds` of the campaign's CPU time.
  /// With `isLast`, it need not be full.
  std::optional<Batch> takeBatch(double runSeconds, bool isLast);
  /// Gives the scores `compared`, `differed` and `fixed` of the passes.
  static Tally compare(const Batch &batch, const JudgeSetup &setup);
  void countTime(double seconds) { spentSeconds += seconds; }

private:
  Batch waiting;
  double spentSeconds = 0;
};

} // namespace assay

#endif // ASSAY_FUZZERS_CAMPAIGN_BASELINESAMPLER_H
