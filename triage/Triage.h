//===- Triage.h - From a finding to its reproducer ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_TRIAGE_H
#define ASSAY_TRIAGE_TRIAGE_H

#include "oracles/judge/Judge.h"
#include "reducer/reductions/Reduction.h"

#include <functional>

namespace assay {

/// A case together with what is wrong with it.
struct Reproducer {
  Case testCase;
  Finding finding;
};

struct TriageOptions {
  /// Polled often. Once it returns true, triage returns its best case so far.
  std::function<bool()> shouldStop;
  /// Is given each new best case, as the text of a case file.
  std::function<void(StringRef)> onProgress;
  /// Polled once the case is small, with the signature that it has by then.
  /// If it returns true, triage skips the polish and returns that signature.
  std::function<bool(StringRef)> isRepeat;
  /// The reductions to use, if not the built-in ones.
  std::optional<Reductions> reductions;
};

struct TriageResult {
  /// `check` needs no flag for the case. The finding has its signature, and its
  /// pattern where one is at fault.
  Reproducer reduced;
  /// False if `shouldStop` cut the reduction short. The signature may then
  /// still change.
  bool complete = true;
  /// The case fails in some runs only.
  bool intermittent = false;
  /// Other bugs that candidates ran into. They are not reduced or signed.
  std::vector<Reproducer> others;
};

/// Returns the final signature of a finding that has one without reduction.
std::optional<std::string> identifyWithoutReduction(const Finding &finding);

/// Reduces, blames and signs what the judge found in `testCase`. The compiler
/// runs in forked workers only, so it may crash or hang.
TriageResult triage(const Case &testCase, const Finding &finding,
                    const JudgeSetup &setup, const TriageOptions &options = {});

} // namespace assay

#endif // ASSAY_TRIAGE_TRIAGE_H
