//===- PatternBlame.h - The rewrite at fault within a pass ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// MLIR reports each attempt of a pattern as an action. Between two actions of
// the greedy driver the IR is whole, so it can be judged as if the pass had
// ended there. Bisecting those moments finds the rewrite that makes it wrong.
// Folds are no actions: if the fault arises between two patterns, the folds are
// replayed one by one.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_BLAME_PATTERNBLAME_H
#define ASSAY_TRIAGE_BLAME_PATTERNBLAME_H

#include "oracles/judge/Judge.h"
#include "triage/confirm/Failure.h"

namespace assay {

/// Runs the culprit of `finding`, which must be the last pass of `testCase`, in
/// this process.
Rewrite findGuiltyRewrite(const Case &testCase, const Finding &finding,
                          const JudgeSetup &setup);

/// Runs the passes in a worker, and returns the pattern in which it dies.
Rewrite findFatalPattern(const Case &testCase, const JudgeSetup &setup);

/// Runs passes on a copy of `module`. Null if one fails.
OwningModule runPasses(ModuleOp module, ArrayRef<PassStep> passes,
                       Toolchain &toolchain);

} // namespace assay

#endif // ASSAY_TRIAGE_BLAME_PATTERNBLAME_H
