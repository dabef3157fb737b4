//===- TriageJob.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/TriageJob.h"

#include "support/Clock.h"
#include "support/case/CaseFile.h"
#include "triage/confirm/Confirm.h"

using namespace assay;
using Status = TriageResult::Status;

/// One stubborn case must not take a worker from the campaign for long.
static constexpr double maxTriageSeconds = 40;
/// The known list has told its reader all about such a one.
static constexpr double maxListedSeconds = 2;

/// What depends on the state of the compiler's heap may show in our workers
/// only. A later case of the same bug gets its chance then.
static bool isOursAlone(const TriageResult &result) {
  const Failure &failure = result.reduced;
  return result.report.stockOpinion == Opinion::DoesNotShow &&
         failure.finding.oracle == stepsOracle &&
         isMiscompile(failure.finding.kind);
}

/// Whether the failure has had no fair chance to show.
static bool couldNotRun(const std::optional<Reason> &reason) {
  return blamesToolchain(reason) || reason == Obstacle::BackendCannotRun;
}

TriageReport assay::triageFailure(
    const Case &original, const Finding &seen,
    function_ref<bool(StringRef)> isRepeat, const JudgeSetup &setup,
    const ReproTools &tools, const KnownList &known,
    function_ref<bool()> isOutOfTime,
    std::function<bool(const Case &, const Finding &)> condition) {
  Stopwatch stopwatch;
  bool isListed = false;
  TriageOptions options;
  options.condition = std::move(condition);
  options.reportWith = {tools, [&](StringRef signature) {
                          return describeListing(known, signature);
                        }};
  options.isRepeat = [&](StringRef signature) {
    isListed = known.find(signature.str());
    return isRepeat(signature);
  };
  options.isListed = [&](StringRef signature) {
    return known.find(signature.str()) != nullptr;
  };
  options.shouldStop = [&] {
    return isOutOfTime() ||
           stopwatch.getSeconds() >
               (isListed ? maxListedSeconds : maxTriageSeconds);
  };
  TriageResult result = triage(original, seen, setup, options);
  if (couldNotRun(result.reason) ||
      (result.status == Status::Stopped && isOutOfTime()))
    return {};

  TriageReport report{Verdict::found(result.reduced.finding), /*complete=*/true,
                      result.reduced.intermittent, result.report.files};
  if (result.reason)
    report.verdict = Verdict::inconclusive(Obstacle::Unconfirmed, seen.pass);
  else if (isOursAlone(result))
    report.verdict = Verdict::inconclusive(Obstacle::NotInStockTool, seen.pass);
  // Repeats would breed repeats, unless those are told apart for free.
  for (const Failure &other : result.others)
    if (result.status != Status::Repeat ||
        identifyWithoutReduction(other.finding, setup.findContract))
      report.others.push_back(
          {Verdict::found(other.finding), printCase(other.testCase)});
  return report;
}
