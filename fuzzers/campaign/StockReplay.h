//===- StockReplay.h - A finding, as its reader will try it ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CAMPAIGN_STOCKREPLAY_H
#define ASSAY_FUZZERS_CAMPAIGN_STOCKREPLAY_H

#include "fuzzers/store/CampaignFolder.h"

namespace assay {

enum class Opinion {
  Shows,
  DoesNotShow,
  Unclear,
  /// There is no such mlir-opt, or it lacks the case's pass or dialect.
  Unavailable
};

/// Runs a finding's repro.sh on the mlir-opt of the MLIR that we link. That is
/// a process with a heap of its own, whereas all our workers inherit one.
Opinion askStockTools(const FindingFiles &files, double seconds);

} // namespace assay

#endif // ASSAY_FUZZERS_CAMPAIGN_STOCKREPLAY_H
