//===- Baseline.h - Telling regressions from old bugs ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// With JudgeSetup::baseline, a failure counts only if that toolchain does not
// get the same case wrong in the same way. A baseline that cannot run the pass
// at fault excuses nothing. Both compilers run in forked workers only.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CAMPAIGN_BASELINE_H
#define ASSAY_FUZZERS_CAMPAIGN_BASELINE_H

#include "oracles/judge/JudgeSetup.h"
#include "oracles/judge/Verdict.h"

namespace assay {

/// How often the baseline is given the chance to fail.
enum class BaselineRuns { One, AsOftenAsNeeded };

/// Returns nothing if the baseline gets the case wrong in the way of `seen`,
/// and otherwise what it does instead, in words.
std::optional<std::string> findWhyNew(const Case &testCase, const Finding &seen,
                                      const JudgeSetup &setup,
                                      BaselineRuns runs);

/// For TriageOptions::condition: keeps reduction from slipping into an old bug.
/// Null without a baseline.
std::function<bool(const Case &, const Finding &)>
getBaselineCondition(const JudgeSetup &setup);

/// Turns the verdict on `testCase` into that on the change since the baseline,
/// if there is one. A pass that fails there too is counted and taken out of
/// `testCase`, and the other passes are judged without it. A case that cannot
/// be judged passes if the baseline gives the same IR.
Verdict applyBaseline(Case &testCase, Verdict verdict, const JudgeSetup &setup,
                      BaselineRuns runs = BaselineRuns::AsOftenAsNeeded);

/// For each case, whether both toolchains make the same IR of it.
std::vector<bool> giveSameIR(ArrayRef<Case> cases, const JudgeSetup &setup);

} // namespace assay

#endif // ASSAY_FUZZERS_CAMPAIGN_BASELINE_H
