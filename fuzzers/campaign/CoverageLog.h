//===- CoverageLog.h - What a campaign has reached ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A program with which a pass reached something new is kept in the campaign's
// inputs/ folder, as a seed for the libFuzzer target of its profile.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CAMPAIGN_COVERAGELOG_H
#define ASSAY_FUZZERS_CAMPAIGN_COVERAGELOG_H

#include "fuzzers/coverage/Coverage.h"
#include "fuzzers/store/CampaignFolder.h"

namespace assay {

class CoverageLog {
public:
  CoverageLog(Coverage &coverage, CampaignFolder &folder, StringRef profile)
      : coverage(coverage), folder(folder), profile(profile) {}

  /// Takes up the coverage of earlier runs.
  Error load();
  Error save() const;

  /// Learns what a worker reached with the program that `input` gives, which
  /// is kept unless it is empty.
  void learn(const FeaturesByPass &reached, ArrayRef<uint8_t> input);

private:
  Coverage &coverage;
  CampaignFolder &folder;
  std::string profile;
  FeaturesByPass features;
};

} // namespace assay

#endif // ASSAY_FUZZERS_CAMPAIGN_COVERAGELOG_H
