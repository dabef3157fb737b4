//===- ProgramJob.h - A worker's job on one program, and its answers ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CAMPAIGN_PROGRAMJOB_H
#define ASSAY_FUZZERS_CAMPAIGN_PROGRAMJOB_H

#include "fuzzers/campaign/BaselineSampler.h"
#include "fuzzers/coverage/Coverage.h"
#include "fuzzers/store/Tally.h"
#include "oracles/judge/Verdict.h"

namespace assay {

/// The rounds that are left for one program.
struct ProgramJob {
  uint64_t seed = 0;
  uint64_t nextRound = 0;
  /// Passes that have failed on this program, and would only fail again.
  std::vector<std::string> failedPasses;
  /// Whether the program is of the emitc profile, in a campaign of another.
  bool isForEmitC = false;
  /// Which of the user's chunks to mutate, if the campaign has any.
  size_t chunk = 0;
  /// The supervisor's copy of RoundResult::mutant.
  std::string mutant;
  /// Whether the supervisor has counted the program.
  bool wasCounted = false;

  auto fields() {
    return std::tie(seed, nextRound, failedPasses, isForEmitC, chunk);
  }
};

struct RoundResult {
  uint64_t nextRound = 0;
  Tally tally;
  /// A round in which no pass applied has no verdict.
  std::optional<Verdict> verdict;
  /// What was new to the worker, and if there is any, the program's choices.
  FeaturesByPass features;
  std::vector<uint8_t> input;
  /// Right steps, to be compared with the baseline's.
  BaselineSampler::Batch samples;
  /// The case file of the mutant that is being judged, or that has failed.
  std::string mutant;
  /// Whether its seed is not worth the remaining rounds.
  bool endsEarly = false;

  auto fields() {
    return std::tie(nextRound, tally, verdict, features, input, samples, mutant,
                    endsEarly);
  }
};

} // namespace assay

#endif // ASSAY_FUZZERS_CAMPAIGN_PROGRAMJOB_H
