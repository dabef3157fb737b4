//===- Recheck.h - Whether a recorded bug is gone -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CAMPAIGN_RECHECK_H
#define ASSAY_FUZZERS_CAMPAIGN_RECHECK_H

#include "oracles/judge/JudgeSetup.h"
#include "oracles/judge/Verdict.h"

namespace assay {

enum class Recheck {
  StillFails,
  /// The pass at fault ran in each of many runs, and was right or refused.
  Gone,
  /// Nothing shows either, for instance because that pass did not run.
  Unknown
};

/// Of `recorded`, only the kind, the pass and the oracle count.
Recheck recheck(const Case &testCase, const Finding &recorded,
                JudgeSetup setup);

} // namespace assay

#endif // ASSAY_FUZZERS_CAMPAIGN_RECHECK_H
