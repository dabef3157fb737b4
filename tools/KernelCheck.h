//===- KernelCheck.h - One verdict on a kernel, from many inputs ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TOOLS_KERNELCHECK_H
#define ASSAY_TOOLS_KERNELCHECK_H

#include "oracles/judge/SupervisedJudge.h"

namespace assay {

struct KernelVerdict {
  Verdict verdict;
  /// The program, with its caller, on which the finding showed.
  std::optional<Case> witness;
  unsigned numInputs = 0;
  /// The inputs for which the source has no defined behaviour to compare.
  unsigned numSkipped = 0;
};

/// Judges a case that needs a caller. The first finding is the verdict. Without
/// one, it passes if some input was judged, and none was left undecided.
KernelVerdict checkKernels(const Case &testCase, SupervisedJudge &judge);

} // namespace assay

#endif // ASSAY_TOOLS_KERNELCHECK_H
