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
  Verdict finish(const Trial &trial);

  const JudgeSetup &getSetup() const { return setup; }

  /// How often each back end has run a program.
  const llvm::StringMap<uint64_t> &getNumRuns() const { return numRuns; }

  /// Makes a finding that blames step `culprit` of `finding.pipeline`.
  void blameStep(Finding &finding, size_t culprit, const Source &source) const;

private:
  Verdict advanceWhole(Trial &trial, const PassStep &step);
  Verdict runPass(Trial &trial, const PassStep &step,
                  const std::optional<PassContract> &contract);
  Verdict interpretStep(Trial &trial, bool hasContract);
  Verdict compare(const Trial &trial, const Outcome &actual, StringRef oracle);
  std::optional<PassContract> findContract(const PassStep &step) const;

  JudgeSetup setup;
  llvm::StringMap<uint64_t> numRuns;
};

} // namespace assay

#endif // ASSAY_ORACLES_JUDGE_JUDGE_H
