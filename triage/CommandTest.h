//===- CommandTest.h - Reduction under a user's predicate -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_COMMANDTEST_H
#define ASSAY_TRIAGE_COMMANDTEST_H

#include "triage/Triage.h"

namespace assay {

/// A command that tells by its exit status whether a case is still interesting.
struct CommandTest {
  /// Run by /bin/sh, with the path of the candidate as a further argument.
  std::string command;
  /// Whether a non-zero status means interesting, as it does for mlir-reduce.
  bool inverted = false;
  /// A run that takes longer is not interesting.
  double timeoutSeconds = 60;
};

struct CommandReduction {
  /// The best case, as a case file.
  std::string text;
  bool complete = true;
  bool intermittent = false;
};

/// Fails if the command does not find `testCase` interesting to begin with.
/// Candidates get no undefined behaviour that the interpreter can see, unless
/// `testCase` has some.
Expected<CommandReduction> reduceWithCommand(const Case &testCase,
                                             const CommandTest &test,
                                             const JudgeSetup &setup,
                                             const TriageOptions &options);

} // namespace assay

#endif // ASSAY_TRIAGE_COMMANDTEST_H
