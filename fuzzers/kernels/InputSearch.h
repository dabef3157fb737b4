//===- InputSearch.h - Finds inputs for which a kernel is defined ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_KERNELS_INPUTSEARCH_H
#define ASSAY_FUZZERS_KERNELS_INPUTSEARCH_H

#include "generators/kernels/Caller.h"
#include "oracles/judge/JudgeSetup.h"
#include "oracles/outcome/Reason.h"

namespace assay {

struct FoundInputs {
  /// Those for which the kernel is defined.
  std::vector<KernelInput> inputs;
  /// Those for which it is not, or takes far longer than for others.
  unsigned numSkipped = 0;
  /// Why there is no input, or why some input could not be run.
  std::optional<Reason> obstacle;
};

struct SearchEffort {
  /// The numbers of the inputs to try; all if empty.
  SmallVector<unsigned> numbers;
  /// How many amended inputs may be tried in all.
  unsigned amendments = 150;
  /// Whether a kernel that takes long for every input is run all the same.
  bool runsHeavyKernels = true;
};

/// Interprets the kernel with made-up inputs, and amends those that it is
/// undefined for. A heavy kernel gets fewer.
FoundInputs findInputs(const KernelProgram &program,
                       const RunSettings &settings, const JudgeSetup &setup,
                       const SearchEffort &effort = {});

/// The case that calls the kernel with `inputs`, under the passes and settings
/// of the case that the kernel comes from.
Expected<Case> makeCalls(KernelProgram program, const Case &origin,
                         ArrayRef<KernelInput> inputs,
                         bool hidesScalars = false);

} // namespace assay

#endif // ASSAY_FUZZERS_KERNELS_INPUTSEARCH_H
