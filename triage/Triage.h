//===- Triage.h - From a failing verdict to a finding ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_TRIAGE_H
#define ASSAY_TRIAGE_TRIAGE_H

#include "reducer/reductions/Reduction.h"
#include "triage/identity/Signature.h"
#include "triage/report/Report.h"

namespace assay {

struct TriageOptions {
  /// Polled often. Once it returns true, triage returns what it has.
  std::function<bool()> shouldStop;
  /// Is given each new best case, as the text of a case file.
  std::function<void(StringRef)> onProgress;
  /// Asked whenever there is a signature. If the caller already has that bug,
  /// triage goes no further.
  std::function<bool(StringRef)> isRepeat;
  /// The hang of a listed bug need not outlast the whole time limit.
  std::function<bool(StringRef)> isListed;
  /// What else a reduced case must satisfy. Asked in a forked worker.
  std::function<bool(const Case &, const Finding &)> condition;
  /// The reductions to use, if not the built-in ones.
  std::optional<Reductions> reductions;
  /// If false, triage ends once it has blamed a pass.
  bool identifies = true;
  /// If set, the result has a report.
  std::optional<ReportOptions> reportWith;
};

struct TriageResult {
  enum class Status {
    Reduced,
    /// `isRepeat` has said so.
    Repeat,
    /// Time ran out. The signature may be one that no other case shares.
    Stopped,
    /// The failure did not show again. `reduced` holds it as it was given.
    Unconfirmed,
  };

  Status status;
  /// `check` needs no flag for the case. The finding has its signature.
  Failure reduced;
  /// Why an unconfirmed failure did not show.
  std::optional<Reason> reason = std::nullopt;
  /// Other bugs that candidates ran into. They are not reduced or signed.
  std::vector<Failure> others = {};
  /// Empty for a repeat, and for an unconfirmed failure.
  Report report = {};
};

/// Confirms, blames, reduces, identifies and reports what the judge has `seen`
/// in `testCase`. Every command goes this way. The compiler runs in forked
/// workers only, so it may crash or hang.
TriageResult triage(const Case &testCase, const Finding &seen,
                    const JudgeSetup &setup, const TriageOptions &options = {});

/// Adds to a verdict's finding what triage tells of its bug. What was observed
/// stays that of the unreduced case.
Verdict triageVerdict(const Case &testCase, Verdict verdict,
                      const JudgeSetup &setup, const TriageOptions &options);

} // namespace assay

#endif // ASSAY_TRIAGE_TRIAGE_H
