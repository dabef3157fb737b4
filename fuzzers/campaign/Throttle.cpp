//===- Throttle.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/Throttle.h"

using namespace assay;

static constexpr double allowedShareOfTime = 0.005;

void Throttle::update(const FindingRecords &records, double workerSeconds) {
  allowance = 1 + allowedShareOfTime * workerSeconds;
  wasteByPass.clear();
  for (const auto &[signature, record] : records)
    if (record.repeatSeconds > 0)
      wasteByPass[record.finding.pass].push_back(
          {record.recipes, record.repeatSeconds});
}

unsigned Throttle::getPercent(StringRef pass,
                              ArrayRef<std::string> recipes) const {
  double seconds = 0;
  if (auto found = wasteByPass.find(pass); found != wasteByPass.end())
    for (const Waste &waste : found->second)
      if (std::includes(recipes.begin(), recipes.end(), waste.recipes.begin(),
                        waste.recipes.end()))
        seconds += waste.seconds;
  return std::max(1u, unsigned(100 * allowance / (allowance + seconds)));
}
