//===- SourceControl.h - Does the source itself go wrong? -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A miscompile is measured against the interpreter's run of the source. If that
// run is wrong, or asks too much of the machine, whichever pass comes next
// looks guilty. So before a finding is believed, the source is run without that
// pass.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_JUDGE_SOURCECONTROL_H
#define ASSAY_ORACLES_JUDGE_SOURCECONTROL_H

#include "oracles/judge/Judge.h"

namespace assay {

/// Gives `finding` back, unless the source with no pass run already lacks time
/// or stack as machine code: then the verdict is inconclusive.
///
/// If two independent parts of MLIR agree with each other against the
/// interpreter, the finding comes back contested. It is not dropped, since a
/// folder and a lowering sometimes make the same mistake.
///
/// This runs the source in a worker of its own, so call it once a finding.
Verdict checkAgainstSource(const Case &testCase, Finding finding,
                           const JudgeSetup &setup);

} // namespace assay

#endif // ASSAY_ORACLES_JUDGE_SOURCECONTROL_H
