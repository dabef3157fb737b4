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
  auto leaveUndecided = [&](Obstacle obstacle, const Twine &detail) {
    if (result.verdict.isPass())
      result.verdict = Verdict::inconclusive(obstacle, detail);
  };
  std::vector<std::string> kernels = findKernels(testCase);
  if (kernels.empty())
    leaveUndecided(Obstacle::NothingToRun,
                   "there is no function @" + testCase.settings.entry);
  for (StringRef kernel : kernels) {
    Expected<std::vector<Case>> calls = wrapKernel(testCase, kernel);
    if (!calls) {
      leaveUndecided(Obstacle::NoCaller,
                     "@" + kernel + ": " + llvm::toString(calls.takeError()));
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
      if (!verdict.reason)
        continue;
      if (verdict.reason->blamesSource()) {
        ++result.numSkipped;
        firstSkip = firstSkip.empty() ? verdict.reason->str() : firstSkip;
      } else {
        leaveUndecided(verdict.reason->obstacle, verdict.reason->detail);
        // Each further input could take as long.
        if (verdict.reason == Obstacle::SourceBeyondLimit)
          break;
      }
    }
    if (!judgedAny)
      leaveUndecided(Obstacle::EveryInputSkipped,
                     "@" + kernel + ": " + firstSkip);
  }
  return result;
}
