//===- Blame.h - Which pass and which rewrite is at fault -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The judge only says where it first saw a failure. For a pass that crashes, or
// whose output the interpreter finds wrong, that is the culprit. All else is
// decided here.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_BLAME_BLAME_H
#define ASSAY_TRIAGE_BLAME_BLAME_H

#include "oracles/judge/Judge.h"
#include "triage/confirm/Failure.h"

namespace assay {

/// Names the pass and, where it can, the rewrite. The case then ends with that
/// pass, and asks for the cheapest oracle that sees the failure.
Failure blame(Failure failure, const TriageSetup &setup);

/// Name the pass alone, and do nothing if `finding` has one. The first runs the
/// compiler in a fork. The second runs it in this process, and takes the trial
/// that the judge has finished.
void blamePass(const Case &testCase, Finding &finding,
               const TriageSetup &setup);
inline void blamePass(const Case &testCase, Finding &finding,
                      const JudgeSetup &setup) {
  blamePass(testCase, finding, TriageSetup{setup});
}
void blameRun(Judge &judge, const Trial &trial, Finding &finding);

/// Whether `found`, the failure of a `candidate` made from `best`, has the
/// culprit of `target`. One pass may hold many bugs, and reduction must not
/// slip to another. If it has, `found` says to which. Runs in this process.
bool keepsCulprit(const Failure &target, const Case &best,
                  const Case &candidate, Finding &found,
                  const JudgeSetup &setup, bool alwaysBlames);

/// A pass may leave a view out of bounds, or the like, where nothing uses it.
/// If the culprit was given such IR, this marks the finding as contested.
void doubtUndefinedInput(Failure &failure, const TriageSetup &setup);

} // namespace assay

#endif // ASSAY_TRIAGE_BLAME_BLAME_H
