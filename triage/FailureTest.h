//===- FailureTest.h - Does a case still show the bug? --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_FAILURETEST_H
#define ASSAY_TRIAGE_FAILURETEST_H

#include "oracles/judge/SupervisedJudge.h"

namespace assay {

/// Judges the candidates of one reduction, as cheaply as the bug allows.
class FailureTest {
public:
  struct Options {
    /// Judges in a worker of its own, because the compiler is known to die.
    bool supervised = false;
    /// Why the original cannot be run. Only for that reason may a candidate be
    /// undefined or endless.
    std::optional<Reason> unusableReason = std::nullopt;
  };

  FailureTest(const JudgeSetup &setup, Options options);

  /// What is wrong with a case. A wrong run of machine code is taken to be the
  /// fault of the culprit of `target`.
  std::optional<Finding> findLike(const Case &testCase, const Finding &target);

  /// Tells for each case whether `findLike` gives a failure like `target`.
  std::vector<bool> screen(ArrayRef<Case> cases, const Finding &target);

  /// Makes findLike give up on programs that run much longer than `best`. Many
  /// an edit makes a loop endless, and compiled code needs a far wider limit.
  void limitSourcesBy(const Case &best);

private:
  std::optional<Finding> find(const Case &testCase, const Finding &target);
  bool outlasts(const Case &testCase, uint64_t steps) const;

  Judge judge;
  Options options;
  std::optional<uint64_t> sourceSteps;
  std::optional<SupervisedJudge> supervisedJudge;
};

/// Limits that suit the candidates made from a program that ran like `outcome`.
Limits scaleLimits(const Limits &limits, const Outcome &outcome);

} // namespace assay

#endif // ASSAY_TRIAGE_FAILURETEST_H
