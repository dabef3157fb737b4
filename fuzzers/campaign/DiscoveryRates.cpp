//===- DiscoveryRates.cpp -------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/DiscoveryRates.h"

using namespace assay;

static constexpr double minFactor = 0.4, maxFactor = 4;

void DiscoveryRates::History::count(uint64_t moreRuns, bool reachedNew) {
  numRuns += moreRuns;
  if (reachedNew)
    discoveries.push_back(numRuns);
}

double DiscoveryRates::History::estimate(double prior) const {
  uint64_t half = numRuns / 2;
  auto numRecent = discoveries.end() - llvm::upper_bound(discoveries, half);
  return double(numRecent + 1) / (double(numRuns - half) + 1 / prior);
}

void DiscoveryRates::count(StringRef pass, uint64_t numRuns, bool reachedNew) {
  all.count(numRuns, reachedNew);
  byPass[pass].count(numRuns, reachedNew);
}

double DiscoveryRates::getFactor(StringRef pass) const {
  auto found = byPass.find(pass);
  if (found == byPass.end())
    return maxFactor;
  double usual = 1 / getRunsPerDiscovery();
  return std::clamp(found->second.estimate(usual) / usual, minFactor,
                    maxFactor);
}
