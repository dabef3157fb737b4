//===- StockReplay.h - A finding, as its reader will try it ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_REPORT_STOCKREPLAY_H
#define ASSAY_TRIAGE_REPORT_STOCKREPLAY_H

#include "triage/report/Report.h"

namespace assay {

/// Runs a finding's repro.sh on the mlir-opt of the MLIR that we link. That is
/// a process with a heap of its own, whereas all our workers inherit one.
Opinion askStockTools(const Report &report, const TriageSetup &setup);

} // namespace assay

#endif // ASSAY_TRIAGE_REPORT_STOCKREPLAY_H
