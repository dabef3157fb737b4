//===- Blame.h - Who is at fault when machine code goes wrong -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_JUDGE_BLAME_H
#define ASSAY_ORACLES_JUDGE_BLAME_H

#include "oracles/judge/Judge.h"

namespace assay {

/// Names the culprit of `finding`, which `backend` saw when it ran `trial`.
///
/// The interpreter first follows every pass that it can, those of the lowering
/// too. If they are all right, the run is repeated without O3 and without the
/// stock runtime. What remains is bisected: the culprit is the pass after the
/// last IR from which some lowering route still gives a right run.
void blameRun(Judge &judge, const Trial &trial, Backend &backend,
              Finding &finding);

} // namespace assay

#endif // ASSAY_ORACLES_JUDGE_BLAME_H
