//===- Campaign.h - The main job ------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The supervisor hands seeds to workers, which run passes on the programs. Each
// failing case goes to the FindingQueue, whose jobs the next free worker takes
// before it starts another program.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CAMPAIGN_CAMPAIGN_H
#define ASSAY_FUZZERS_CAMPAIGN_CAMPAIGN_H

#include "fuzzers/campaign/MutantFuzzer.h"
#include "fuzzers/campaign/StatusDisplay.h"
#include "fuzzers/store/CampaignFolder.h"
#include "triage/report/Report.h"

namespace assay {

struct CampaignOptions {
  /// Zero means no limit, for both.
  double seconds = 0;
  uint64_t numPrograms = 0;
  unsigned numJobs = 1;
  uint64_t seed = 0;
  /// Campaigns that differ only in `shardIndex`, which counts from 0, share no
  /// program.
  uint64_t shardIndex = 0;
  uint64_t numShards = 1;
  /// Whether to measure which blocks of the compiler's code run.
  bool watchCode = false;
  /// Whether a small share of the time goes to programs of the emitc profile.
  bool mixesInEmitC = false;
  /// If set, programs are mutants of these.
  std::optional<SeedPrograms> seeds;
  ExploreOptions explore;
  ReproTools tools;
  KnownList known;
};

/// Runs until a limit is reached or the user interrupts, and saves the folder.
/// Returns whether this run has tested what it was asked to; if not, `display`
/// has been told why.
Expected<bool> runCampaign(const CampaignOptions &options,
                           const CaseGenerator &generator,
                           const JudgeSetup &setup, CampaignFolder &folder,
                           StatusDisplay &display);

} // namespace assay

#endif // ASSAY_FUZZERS_CAMPAIGN_CAMPAIGN_H
