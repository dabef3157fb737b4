//===- Summary.h - What summary.json holds --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_STORE_SUMMARY_H
#define ASSAY_FUZZERS_STORE_SUMMARY_H

#include "fuzzers/coverage/Coverage.h"
#include "fuzzers/store/Costs.h"
#include "fuzzers/store/Tally.h"

namespace assay {

/// The version of the campaign folder's layout, and of all JSON in it.
inline constexpr uint64_t campaignFormat = 1;

/// How far a campaign had come at one time.
struct TimelinePoint {
  double cpuSeconds = 0;
  uint64_t programs = 0;
  uint64_t coverage = 0;
};

struct Summary {
  Tally tally;
  /// Wall time and CPU time, summed over the runs.
  double seconds = 0;
  double cpuSeconds = 0;
  Costs costs;
  /// The Unix time at which a run last saved; 0 if that is not known.
  double savedAt = 0;
  /// The compiler under test and the seed of the last run.
  std::string toolchain;
  uint64_t seed = 0;
  /// How many programs have been drawn from each "PROFILE SEED I/N", so that a
  /// resumed campaign goes on where it stopped.
  std::map<std::string, uint64_t> streams;
  /// How many of the compiler's features have been reached.
  uint64_t coverage = 0;
  std::vector<TimelinePoint> timeline;

  /// Sets the coverage, in all and by pass.
  void countCoverage(const FeaturesByPass &features);
  /// Ends the timeline at the present. Its points grow sparser as it goes on.
  void extendTimeline();
};

json::Value toJSON(const TimelinePoint &point);
bool fromJSON(const json::Value &value, TimelinePoint &point, json::Path path);
json::Value toJSON(const Summary &summary);
bool fromJSON(const json::Value &value, Summary &summary, json::Path path);

} // namespace assay

#endif // ASSAY_FUZZERS_STORE_SUMMARY_H
