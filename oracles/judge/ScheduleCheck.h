//===- ScheduleCheck.h - Judges a schedule op by op -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_JUDGE_SCHEDULECHECK_H
#define ASSAY_ORACLES_JUDGE_SCHEDULECHECK_H

#include "oracles/judge/Trial.h"
#include "oracles/judge/Verdict.h"

namespace assay {

/// Judges a schedule step after each top-level op that rewrites the payload.
/// Handles do not outlive a run, so each time the schedule starts afresh and
/// stops there; a finding's step is the schedule up to the op at fault.
/// `advance` runs and judges one step as a whole.
Verdict
advanceSchedule(Trial &trial, const PassStep &step,
                const ContractLookup &findContract,
                function_ref<Verdict(Trial &, const PassStep &)> advance);

} // namespace assay

#endif // ASSAY_ORACLES_JUDGE_SCHEDULECHECK_H
