//===- Judge.h - Runs a case past the oracles -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_JUDGE_JUDGE_H
#define ASSAY_ORACLES_JUDGE_JUDGE_H

#include "oracles/interpreter/Interpreter.h"
#include "oracles/judge/Verdict.h"
#include "oracles/outcome/Backend.h"
#include "oracles/toolchain/Toolchain.h"
#include "support/PassContract.h"

namespace assay {

/// All that a judge works with. It owns none of it.
struct JudgeSetup {
  MLIRContext *context = nullptr;
  Toolchain *toolchain = nullptr;
  std::vector<Backend *> backends;
  ContractLookup findContract;
  Limits limits;
  /// The CPU time after which one pass, or one run, counts as hung.
  double hangSeconds = 10;
};

/// Judges in this process, which the compiler may crash or hang: use it inside
/// a worker, or through SupervisedJudge.
class Judge {
public:
  explicit Judge(JudgeSetup setup);

  /// `testCase.settings.oracles` chooses the oracles. A finding comes without a
  /// signature.
  Verdict check(const Case &testCase);
};

} // namespace assay

#endif // ASSAY_ORACLES_JUDGE_JUDGE_H
