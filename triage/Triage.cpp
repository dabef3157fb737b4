//===- Triage.cpp - From a failure to a report ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/Triage.h"

#include "oracles/judge/SourceControl.h"
#include "oracles/toolchain/LinkedToolchain.h"
#include "reducer/Names.h"
#include "support/case/CaseFile.h"
#include "triage/Reduce.h"
#include "triage/blame/Blame.h"
#include "triage/blame/Functions.h"
#include "triage/confirm/Confirm.h"

using namespace assay;
using Status = TriageResult::Status;

/// Each run of a hang takes the whole time limit. So it is reduced under the
/// first of these, and the result must outlast the second; the user's limit if
/// a report is to say so.
static constexpr double hastyHangSeconds = 0.5, finalHangSeconds = 2;
static constexpr unsigned maxRounds = 4;
static constexpr size_t maxOthers = 4;

namespace {
class Stages {
public:
  /// With `isHasty`, limits are tight and the culprit is taken for granted.
  Stages(const TriageSetup &fullSetup, const TriageOptions &options,
         const Finding &seen, bool isHasty)
      : fullSetup(fullSetup), options(options), isHasty(isHasty),
        setup(isHasty ? limitHang(seen, hastyHangSeconds) : fullSetup) {}

  /// Gives nothing if haste has lost the failure.
  std::optional<TriageResult> run(const Case &testCase, const Finding &seen) {
    Confirmation confirmed = confirm(testCase, seen, setup);
    if (!confirmed.failure && setup.hangSeconds < fullSetup.hangSeconds)
      return std::nullopt;
    if (!confirmed.failure)
      return TriageResult{setup.isStopped() ? Status::Stopped
                                            : Status::Unconfirmed,
                          {testCase.clone(), seen},
                          confirmed.reason};

    Failure failure = blame(std::move(*confirmed.failure), setup);
    failure.finding.signature =
        identify(failure, /*isReduced=*/false, setup).value_or("");

    // Most failures turn out to be repeats, so the first round leaves out the
    // polish. A smaller case may move the blame, and then shrink further.
    for (unsigned round = 0; round < maxRounds && !isRepeat(failure); ++round) {
      std::string suspect = failure.finding.pass;
      std::string earlier = round > 0 ? failure.finding.signature : "";
      failure = blame(reduce(failure, setup, plan(failure, round)), setup);
      failure.finding.signature =
          identify(failure, /*isReduced=*/true, setup)
              .value_or(failure.finding.pass == suspect ? earlier : "");
      if (round > 0 && failure.finding.pass == suspect)
        break;
    }

    if (isRepeat(failure))
      return finish(Status::Repeat, std::move(failure));
    if (!confirmReduced(failure) && isHasty && !setup.isStopped())
      return std::nullopt;
    if (setup.isStopped())
      return finish(Status::Stopped, std::move(failure));
    Verdict verdict =
        checkAgainstSource(failure.testCase, failure.finding, fullSetup);
    if (!verdict.finding)
      return TriageResult{
          Status::Unconfirmed, {testCase.clone(), seen}, verdict.reason};
    failure.finding = std::move(*verdict.finding);
    doubtUndefinedInput(failure, setup);
    addFunctions(failure, setup);
    return finish(Status::Reduced, std::move(failure));
  }

private:
  TriageSetup limitHang(const Finding &finding, double seconds) const {
    TriageSetup limited = fullSetup;
    if (finding.kind == FindingKind::CompilerHang)
      limited.hangSeconds = std::min(limited.hangSeconds, seconds);
    return limited;
  }

  bool isRepeat(const Failure &failure) const {
    StringRef signature = failure.finding.signature;
    return !signature.empty() && options.isRepeat &&
           options.isRepeat(signature);
  }

  ReduceOptions plan(const Failure &failure, unsigned round) {
    ReduceOptions plan;
    if (options.reductions)
      plan.reductions = *options.reductions;
    if (round == 0)
      plan.lastStage = Reduction::Stage::Fine;
    plan.isHasty = isHasty;
    plan.keeps = [&](const Case &best, const Case &candidate, Finding &found,
                     const JudgeSetup &limited) {
      return keepsCulprit(failure, best, candidate, found, limited, !isHasty) &&
             (!options.condition || options.condition(candidate, found));
    };
    plan.onProgress = options.onProgress;
    plan.onOther = [this](Failure other) {
      if (others.size() < maxOthers &&
          llvm::none_of(others, [&](const Failure &earlier) {
            return mayShareCause(earlier.finding, other.finding) &&
                   earlier.finding.pattern == other.finding.pattern;
          }))
        others.push_back(std::move(other));
    };
    return plan;
  }

  /// Judges the result without haste, and as its reader will get it, so that
  /// the finding points into that text.
  bool confirmReduced(Failure &failure) const {
    Finding expected = failure.finding;
    expected.settings = failure.testCase.settings;
    if (failure.needsBackend())
      expected.pass.clear();
    TriageSetup last =
        options.reportWith ? fullSetup : limitHang(expected, finalHangSeconds);
    if (options.isListed && options.isListed(failure.finding.signature))
      last = setup;
    std::optional<Failure> again =
        confirm(failure.testCase, expected, last).failure;
    if (again)
      blamePass(again->testCase, again->finding, last);
    if (!again || !failsAlike(again->finding, failure.finding)) {
      // Only a limit or the blame can make a deterministic failure go.
      FindingKind kind = expected.kind;
      failure.intermittent |= !last.isStopped() && isCrashOrInvalidIR(kind);
      return failure.intermittent;
    }
    again->finding.pattern = failure.finding.pattern;
    again->finding.signature = failure.finding.signature;
    failure.finding = std::move(again->finding);
    failure.intermittent |= again->intermittent;
    return true;
  }

  TriageResult finish(Status status, Failure failure) {
    return {status, std::move(failure), std::nullopt, std::move(others)};
  }

  const TriageSetup &fullSetup;
  const TriageOptions &options;
  bool isHasty;
  TriageSetup setup;
  std::vector<Failure> others;
};
} // namespace

static TriageResult runStages(const Case &testCase, const Finding &seen,
                              const TriageSetup &setup,
                              const TriageOptions &options) {
  if (auto result =
          Stages(setup, options, seen, /*isHasty=*/true).run(testCase, seen))
    return std::move(*result);
  return *Stages(setup, options, seen, /*isHasty=*/false).run(testCase, seen);
}

/// Another `mlir-opt` is slow to reduce with, and shows neither its patterns
/// nor its local functions. So if the linked MLIR gets the case wrong in just
/// the same way, that stands in for it, and the bug gets the same signature on
/// both.
static std::optional<TriageResult>
runStagesOnLinked(const Case &testCase, const Finding &seen,
                  const TriageSetup &setup, const TriageOptions &options) {
  std::unique_ptr<Toolchain> toolchain = createLinkedToolchain(*setup.context);
  TriageSetup linked = setup;
  linked.toolchain = toolchain.get();
  std::optional<Finding> twin = findTwin(testCase, seen, linked);
  if (!twin)
    return std::nullopt;
  TriageResult result = runStages(testCase, *twin, linked, options);
  // They were met in the linked MLIR, which is not under test.
  result.others.clear();
  if (result.status == Status::Unconfirmed)
    return std::nullopt;
  if (result.status != Status::Reduced ||
      findTwin(result.reduced.testCase, result.reduced.finding, setup))
    return result;

  // What the reduction has dropped may be what the other heap needs to crash.
  TriageResult own = runStages(testCase, seen, setup, options);
  own.reduced.finding.signature = result.reduced.finding.signature;
  own.reduced.finding.pattern = result.reduced.finding.pattern;
  own.reduced.finding.functions = result.reduced.finding.functions;
  return own;
}

/// Names the values, and asks for the oracles that the `original` did.
static void prepareForReader(Failure &failure, const RunSettings &original) {
  nameValues(*failure.testCase.program);
  if (!failure.needsBackend())
    failure.testCase.settings.oracles =
        asksFor(original, stepsOracle) ? original.oracles : "";
}

TriageResult assay::triage(const Case &testCase, const Finding &seen,
                           const JudgeSetup &judgeSetup,
                           const TriageOptions &options) {
  TriageSetup setup{judgeSetup, options.shouldStop};
  std::optional<TriageResult> result;
  if (!setup.toolchain->isLinked())
    result = runStagesOnLinked(testCase, seen, setup, options);
  if (!result)
    result = runStages(testCase, seen, setup, options);

  Finding &finding = result->reduced.finding;
  blamePass(testCase, finding, setup);
  if (finding.signature.empty() || isUnreduced(finding.signature))
    finding.signature =
        identifyWithoutReduction(finding, setup.findContract)
            .value_or(signUnreduced(finding, printCase(testCase)));
  prepareForReader(result->reduced, testCase.settings);
  for (Failure &other : result->others)
    prepareForReader(other, testCase.settings);

  if (options.reportWith &&
      (result->status == Status::Reduced || result->status == Status::Stopped))
    result->report = report(result->reduced, setup, *options.reportWith);
  return std::move(*result);
}

Verdict assay::triageVerdict(const Case &testCase, Verdict verdict,
                             const JudgeSetup &setup,
                             const TriageOptions &options) {
  if (!verdict.finding)
    return verdict;
  Finding &seen = *verdict.finding;
  blamePass(testCase, seen, setup);
  if (!options.identifies)
    return verdict;
  // A crash may tell all by its stack.
  if (auto signature = identifyWithoutReduction(seen, setup.findContract);
      signature && setup.toolchain->isLinked()) {
    Failure failure{testCase.clone(), seen};
    addFunctions(failure, {setup});
    seen = std::move(failure.finding);
    seen.signature = *signature;
    return verdict;
  }
  TriageResult result = triage(testCase, seen, setup, options);
  if (result.reason == Obstacle::SourceFailsNatively)
    return Verdict::inconclusive(*result.reason);
  const Finding &reduced = result.reduced.finding;
  seen.signature = reduced.signature;
  seen.pattern = reduced.pattern;
  seen.functions = reduced.functions;
  seen.kind = reduced.kind;
  seen.contested = reduced.contested;
  if (seen.pass != reduced.pass)
    seen.culprit = std::nullopt;
  seen.pass = reduced.pass;
  seen.step = reduced.step;
  return verdict;
}
