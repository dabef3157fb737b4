//===- Guide.h - Going back to the programs that reached new code ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A program with which a pass reached new code is kept in the campaign's
// inputs/ folder. A share of later programs are small changes of those, and are
// aimed at the same pass. Passes take turns, and their latest inputs count
// most, because what was reached last is what is rarely reached.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CAMPAIGN_GUIDE_H
#define ASSAY_FUZZERS_CAMPAIGN_GUIDE_H

#include "fuzzers/campaign/ProgramJob.h"
#include "fuzzers/coverage/Coverage.h"
#include "fuzzers/store/CampaignFolder.h"

namespace assay {

class Guide {
public:
  Guide(Coverage &coverage, CampaignFolder &folder, StringRef profile)
      : coverage(coverage), folder(folder), profile(profile) {}

  /// Takes up the coverage and the inputs of earlier runs.
  Error load();
  Error save() const;

  /// Learns what a worker reached with the program that `input` gives, which
  /// is kept unless it is empty. Returns the passes that reached something new.
  std::vector<std::string> learn(const FeaturesByPass &reached,
                                 ArrayRef<uint8_t> input);

  /// May turn a job from a new program into one from a changed input.
  void steer(ProgramJob &job) const;

private:
  Coverage &coverage;
  CampaignFolder &folder;
  std::string profile;
  FeaturesByPass features;
  /// By pass, oldest first.
  std::map<std::string, std::vector<std::vector<uint8_t>>> inputs;
};

} // namespace assay

#endif // ASSAY_FUZZERS_CAMPAIGN_GUIDE_H
