//===- Confirm.cpp -  -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/confirm/Confirm.h"

#include "triage/confirm/Retries.h"
#include "triage/confirm/Symptom.h"

using namespace assay;

Confirmation assay::confirm(const Case &testCase, const Finding &seen,
                            const TriageSetup &setup) {
  Failure failure{testCase.clone(), seen};
  RunSettings &settings = failure.testCase.settings = seen.settings;
  if (!asksFor(settings, seen.oracle))
    settings.oracles = seen.oracle;

  Confirmation result;
  std::optional<Finding> best;
  auto shows = [&] {
    Verdict verdict =
        setup.judge([&] { return Judge(setup).check(failure.testCase); });
    std::optional<Finding> &found = verdict.finding;
    if (verdict.reason)
      result.reason = *verdict.reason;
    // Blaming wrong machine code takes dozens of runs, so it is done once.
    if (found && found->pass.empty() && !seen.pass.empty() &&
        found->oracle == seen.oracle)
      found = seen;
    if (!found || (!seen.pass.empty() && found->pass != seen.pass))
      return false;
    failure.intermittent |= best && !failsAlike(*found, *best);
    if (!best || failsAlike(*found, seen))
      best = std::move(found);
    return true;
  };
  // Each run of a hang takes the whole time limit, and none is a matter of
  // luck.
  if (seen.kind == FindingKind::CompilerHang)
    shows();
  else if (measureFrequency(shows) == Frequency::Sometimes)
    failure.intermittent |= !setup.isStopped();
  if (best) {
    failure.finding = std::move(*best);
    result.failure = std::move(failure);
  }
  return result;
}
