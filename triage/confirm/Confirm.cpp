//===- Confirm.cpp - Seeing a failure again -------------------------------===//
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

static bool isTwin(const Finding &found, const Finding &seen) {
  if (!found.pass.empty() && found.pass != seen.pass)
    return false;
  if (found.kind == seen.kind && found.kind != FindingKind::CompilerCrash &&
      (found.kind == FindingKind::CompilerHang ||
       found.message == seen.message))
    return true;
  // Only we overwrite freed memory, so where we crash, another tool may go on
  // to give invalid IR. One of the two stacks may lack local names.
  auto mayLieIn = [](const Finding &crash, const Finding &other) {
    std::string frame = findGuiltyFrame(crash.frames);
    return frame.empty() || other.frames.empty() ||
           llvm::any_of(other.frames, [&](StringRef name) {
             return dropBracketed(resolveFrame(name), '<', '>') == frame;
           });
  };
  auto mayUseFreedMemory = [](const Finding &finding) {
    return finding.kind == FindingKind::CompilerCrash ||
           getDetail(finding) == Detail::ErasedValue;
  };
  return isCrashOrInvalidIR(found.kind) && isCrashOrInvalidIR(seen.kind) &&
         (mayUseFreedMemory(found) || mayUseFreedMemory(seen)) &&
         (mayLieIn(found, seen) || mayLieIn(seen, found));
}

std::optional<Finding> assay::findTwin(const Case &testCase,
                                       const Finding &seen,
                                       const TriageSetup &setup) {
  Case twin = testCase.clone();
  twin.settings = seen.settings;
  if (!asksFor(twin.settings, seen.oracle))
    twin.settings.oracles = seen.oracle;
  std::optional<Finding> found =
      setup.judge([&] { return Judge(setup).check(twin); }).finding;
  return found && isTwin(*found, seen) ? found : std::nullopt;
}
