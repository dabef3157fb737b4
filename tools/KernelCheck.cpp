//===- KernelCheck.cpp ----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "tools/KernelCheck.h"

#include "generators/kernels/KernelCaller.h"

using namespace assay;

KernelVerdict assay::checkKernels(const Case &testCase,
                                  SupervisedJudge &judge) {
  // A crash or invalid IR needs no caller, and a caller might hide it.
  if (Verdict verdict = judge.check(testCase); verdict.finding)
    return {std::move(verdict), testCase.clone()};

  KernelVerdict result;
  auto leaveUndecided = [&](const Twine &reason) {
    if (result.verdict.isPass())
      result.verdict = Verdict::inconclusive(reason);
  };
  std::vector<std::string> kernels = findKernels(testCase);
  if (kernels.empty())
    leaveUndecided("nothing can be run: there is no function @" +
                   testCase.settings.entry);
  for (StringRef kernel : kernels) {
    Expected<std::vector<Case>> calls = wrapKernel(testCase, kernel);
    if (!calls) {
      leaveUndecided("no caller can be made: @" + kernel + ": " +
                     llvm::toString(calls.takeError()));
      continue;
    }
    judge.prefetch(
        llvm::to_vector_of<const Case *>(llvm::make_pointer_range(*calls)));
    bool judgedAny = false;
    std::string firstSkip;
    for (Case &call : *calls) {
      ++result.numInputs;
      Verdict verdict = judge.check(call);
      if (verdict.finding) {
        result.verdict = std::move(verdict);
        result.witness = std::move(call);
        return result;
      }
      judgedAny |= verdict.isPass();
      StringRef reason = verdict.reason;
      if (reason.starts_with(undefinedSource) ||
          reason.starts_with(scheduleDependentSource)) {
        ++result.numSkipped;
        firstSkip = firstSkip.empty() ? verdict.reason : firstSkip;
      } else if (verdict.isInconclusive()) {
        leaveUndecided(reason);
        // Each further input could take as long.
        if (reason.starts_with(sourceBeyondLimit))
          break;
      }
    }
    if (!judgedAny)
      leaveUndecided("every input was skipped: @" + kernel + ": " + firstSkip);
  }
  return result;
}
