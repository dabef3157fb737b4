//===- Judge.h - Runs a case past the oracles -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_JUDGE_JUDGE_H
#define ASSAY_ORACLES_JUDGE_JUDGE_H

#include "oracles/judge/Trial.h"
#include "oracles/judge/Verdict.h"

namespace assay {

/// Judges in this process, which the compiler may crash or hang: use it inside
/// a worker, or through SupervisedJudge.
class Judge {
public:
  explicit Judge(JudgeSetup setup) : setup(std::move(setup)) {}

  /// `testCase.settings.oracles` chooses the oracles. A finding comes without a
  /// signature.
  Verdict check(const Case &testCase);

  // The parts of check, for those who try many pipelines on one program.

  /// Interprets the source. The pipeline is left alone.
  Trial begin(const Case &testCase);
  /// The trial before its first pass.
  Trial restart(std::shared_ptr<Source> source, const RunSettings &settings);
  /// Runs and judges one resolved pass. Unless the verdict is a pass, the trial
  /// cannot go on.
  Verdict advance(Trial &trial, const PassStep &step);
  /// Runs the passes that `backend` needs, which nothing interprets.
  Verdict lower(Trial &trial, Backend &backend);
  /// Lowers a copy, runs it, and compares. The finding blames no pass yet,
  /// unless a pass failed outright.
  Verdict execute(const Trial &trial, Backend &backend);
  /// Asks the back ends, and sums up.
  Verdict finish(const Trial &trial) { return finish(trial, nullptr); }

  // A back end with a high fixed cost runs many trials at once.

  /// Like check and finish, but give nothing if such a back end is asked.
  std::optional<Verdict> checkOrPostpone(const Case &testCase);
  std::optional<Verdict> finishOrPostpone(const Trial &trial);
  /// The verdicts that were put off, in order.
  std::vector<Verdict> finishPostponed();

  const JudgeSetup &getSetup() const { return setup; }

  /// How often each back end has run a program.
  const llvm::StringMap<uint64_t> &getNumRuns() const { return numRuns; }

  /// Makes a finding that blames step `culprit` of `finding.pipeline`.
  void blameStep(Finding &finding, size_t culprit) const;

private:
  struct PostponedRun {
    Trial trial, lowered;
    Backend *backend;
    Outcome outcome;
  };

  Verdict finish(const Trial &trial, const PostponedRun *run);
  Verdict judgeRun(const Trial &lowered, Backend &backend,
                   const Outcome &actual);
  Verdict runPass(Trial &trial, const PassStep &step,
                  const std::optional<PassContract> &contract);
  Verdict interpretStep(Trial &trial, bool hasContract);
  Verdict compare(const Trial &trial, const Outcome &actual, StringRef oracle);
  std::optional<PassContract> findContract(const PassStep &step) const;

  JudgeSetup setup;
  std::vector<PostponedRun> postponed;
  llvm::StringMap<uint64_t> numRuns;
};

} // namespace assay

#endif // ASSAY_ORACLES_JUDGE_JUDGE_H
