//===- DiscoveryRates.h - Which passes still reach new code ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The rate of a pass is the share of its runs that reach a new feature. It
// falls as the pass's code is used up, and runs are better spent elsewhere.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CAMPAIGN_DISCOVERYRATES_H
#define ASSAY_FUZZERS_CAMPAIGN_DISCOVERYRATES_H

#include "support/LLVM.h"

#include "llvm/ADT/StringMap.h"

#include <vector>

namespace assay {

class DiscoveryRates {
public:
  /// Counts more runs of `pass`, which may have reached something new.
  void count(StringRef pass, uint64_t numRuns, bool reachedNew);

  /// By how much to scale the weight of `pass`: its rate against that of all
  /// passes, within bounds. Code that has run may still be wrong.
  double getFactor(StringRef pass) const;

  /// How many runs of any pass it now takes to reach something new.
  double getRunsPerDiscovery() const { return 1 / all.estimate(/*prior=*/1); }

private:
  struct History {
    void count(uint64_t moreRuns, bool reachedNew);
    /// The rate of the later half of the runs; `prior` while there are few.
    double estimate(double prior) const;

    uint64_t numRuns = 0;
    /// What `numRuns` was at each discovery.
    std::vector<uint64_t> discoveries;
  };

  History all;
  llvm::StringMap<History> byPass;
};

} // namespace assay

#endif // ASSAY_FUZZERS_CAMPAIGN_DISCOVERYRATES_H
