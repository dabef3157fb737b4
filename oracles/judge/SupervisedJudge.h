//===- SupervisedJudge.h - Judging that survives the compiler -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_JUDGE_SUPERVISEDJUDGE_H
#define ASSAY_ORACLES_JUDGE_SUPERVISEDJUDGE_H

#include "oracles/judge/Judge.h"

namespace assay {

/// Judges in a forked worker, which lives on from case to case until the
/// compiler crashes or hangs. That is then a finding like any other.
class SupervisedJudge {
public:
  explicit SupervisedJudge(JudgeSetup setup);

  Verdict check(const Case &testCase);
};

} // namespace assay

#endif // ASSAY_ORACLES_JUDGE_SUPERVISEDJUDGE_H
