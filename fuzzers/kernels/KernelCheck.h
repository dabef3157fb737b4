//===- KernelCheck.h - Judges a file without main -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_KERNELS_KERNELCHECK_H
#define ASSAY_FUZZERS_KERNELS_KERNELCHECK_H

#include "fuzzers/kernels/InputSearch.h"
#include "oracles/judge/JudgeSetup.h"
#include "oracles/judge/Verdict.h"

namespace assay {

struct KernelVerdict {
  /// Such as `@f`. Empty for what the passes did to the file as a whole.
  std::string name;
  Verdict verdict;
  unsigned numInputs = 0;
  /// The inputs for which the source has no defined behaviour to compare.
  unsigned numSkipped = 0;
  /// The call on which the finding showed, in words.
  std::string call;
  /// A case of its own that has the finding. It is not sent between processes.
  std::optional<Case> witness;

  auto fields() { return std::tie(name, verdict, numInputs, numSkipped, call); }
};

/// Judges each kernel of a case that needs a caller. The compiler runs in
/// forked workers. There is at least one verdict.
std::vector<KernelVerdict> checkKernels(const Case &testCase,
                                        const JudgeSetup &setup);

/// A quick look, for those who try many cases: it runs the compiler in this
/// process, with few inputs, and gives nothing if no pass changes the IR. Only
/// checkKernels can tell whether its finding is true.
std::optional<Verdict> screenKernels(const Case &testCase,
                                     const JudgeSetup &setup,
                                     const SearchEffort &effort);

/// The first finding, else the first obstacle, else a pass; with the counts of
/// all.
Verdict sumUp(ArrayRef<KernelVerdict> kernels);

} // namespace assay

#endif // ASSAY_FUZZERS_KERNELS_KERNELCHECK_H
