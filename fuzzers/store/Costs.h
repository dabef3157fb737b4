//===- Costs.h - What a campaign spends -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_STORE_COSTS_H
#define ASSAY_FUZZERS_STORE_COSTS_H

#include "support/JSON.h"
#include "support/process/Activity.h"

namespace assay {

/// Where a campaign's CPU time has gone, and how large its workers have grown.
struct Costs {
  ActivitySeconds activities;
  /// All of reduction, which has its part in each activity.
  double triageSeconds = 0;
  /// Of the workers that lived to finish a job.
  uint64_t peakWorkerBytes = 0;

  /// Times add up; the peak is the larger one.
  Costs &operator+=(const Costs &other);
  /// What has been spent since these costs were `earlier`.
  Costs since(const Costs &earlier) const;
};

json::Value toJSON(const Costs &costs);
bool fromJSON(const json::Value &value, Costs &costs, json::Path path);

} // namespace assay

#endif // ASSAY_FUZZERS_STORE_COSTS_H
