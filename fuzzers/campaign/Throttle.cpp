//===- Throttle.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/Throttle.h"

using namespace assay;

static constexpr double baseSeconds = 0.15, allowedShareOfTime = 0.001;

void Throttle::update(const FindingRecords &records, double workerSeconds) {
  allowance = baseSeconds + allowedShareOfTime * workerSeconds;
  wasteByPass.clear();
  for (const auto &[signature, record] : records)
    if (record.repeatSeconds > 0)
      wasteByPass[getCulpritName(record.finding)].push_back(
          {record.recipes, record.repeatSeconds});
}

void Throttle::addBaseline(
    const std::map<std::string, double> &oldFailureSeconds,
    const Tally &tally) {
  // A change may show in rare programs only, so no pass is given up.
  constexpr double minFactor = 0.1, numDoubts = 2, weightOfDifference = 10;
  for (const auto &[pass, seconds] : oldFailureSeconds)
    wasteByPass[pass].push_back({{}, seconds});
  for (const auto &[pass, score] : tally.passes)
    factorByPass[pass] =
        std::clamp((numDoubts + weightOfDifference * double(score.differed)) /
                       (numDoubts + double(score.compared)),
                   minFactor, 1.0);
}

unsigned Throttle::getPercent(StringRef pass,
                              ArrayRef<std::string> recipes) const {
  double seconds = 0;
  if (auto found = wasteByPass.find(pass); found != wasteByPass.end())
    for (const Waste &waste : found->second)
      if (std::includes(recipes.begin(), recipes.end(), waste.recipes.begin(),
                        waste.recipes.end()))
        seconds += waste.seconds;
  auto factor = factorByPass.find(pass);
  double percent = factor == factorByPass.end() ? 100 : 100 * factor->second;
  return std::max(1u, unsigned(percent * allowance / (allowance + seconds)));
}
