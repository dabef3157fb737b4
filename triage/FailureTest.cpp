//===- FailureTest.cpp ----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/FailureTest.h"

#include "support/process/Batch.h"
#include "triage/confirm/Symptom.h"

using namespace assay;

FailureTest::FailureTest(const JudgeSetup &setup, Options options)
    : judge(setup), options(options) {
  if (options.supervised)
    supervisedJudge.emplace(setup);
}

bool FailureTest::outlasts(const Case &testCase, uint64_t steps) const {
  InterpreterOptions run;
  run.entry = testCase.settings.entry;
  run.scheduleSeed = testCase.settings.scheduleSeed;
  run.limits = judge.getSetup().limits;
  run.limits.steps = steps;
  return interpret(*testCase.program, run).status ==
         Outcome::Status::LimitReached;
}

void FailureTest::limitSourcesBy(const Case &best) {
  constexpr uint64_t growth = 4;
  sourceSteps = std::nullopt;
  // Near the judge's own limit, a run in advance would save nothing.
  uint64_t maxSteps = judge.getSetup().limits.steps / (growth * growth);
  for (uint64_t steps = 5000; steps <= maxSteps && !sourceSteps;
       steps *= growth)
    if (!outlasts(best, steps))
      sourceSteps = steps * growth;
}

std::optional<Finding> FailureTest::find(const Case &testCase,
                                         const Finding &target) {
  if (sourceSteps && outlasts(testCase, *sourceSteps))
    return std::nullopt;
  Trial trial = judge.begin(testCase);
  const std::optional<Reason> &reason = trial.source->getUnusableReason();
  bool isSpoilt = (reason == Obstacle::UndefinedSource ||
                   reason == Obstacle::SourceBeyondLimit) &&
                  options.unusableReason != reason->obstacle;
  if (isSpoilt || (reason && isMiscompile(target.kind)))
    return std::nullopt;
  if (supervisedJudge)
    return supervisedJudge->check(testCase).finding;

  // Where it takes a back end to see the fault, interpreting is in vain.
  if (testCase.settings.oracles != stepsOracle)
    trial.settings.oracles = target.oracle;
  for (const PassStep &step : testCase.pipeline)
    if (Verdict verdict = judge.advance(trial, step); !verdict.isPass())
      return verdict.finding;
  trial.settings = testCase.settings;
  for (Backend *backend : judge.getSetup().backends) {
    if (reason || !asksFor(testCase.settings, backend->getName()))
      continue;
    if (Verdict verdict = judge.execute(trial, *backend); verdict.finding)
      return verdict.finding;
  }
  return std::nullopt;
}

std::optional<Finding> FailureTest::findLike(const Case &testCase,
                                             const Finding &target) {
  std::optional<Finding> found = find(testCase, target);
  if (!found || !found->pass.empty())
    return found;
  if (found->kind != target.kind)
    return std::nullopt;
  found->pass = target.pass;
  found->step = target.step;
  found->contested = target.contested;
  for (auto [index, step] : llvm::enumerate(found->pipeline))
    if (step.name == target.pass && !found->culprit)
      found->culprit = index;
  return found;
}

std::vector<bool> FailureTest::screen(ArrayRef<Case> cases,
                                      const Finding &target) {
  if (supervisedJudge)
    supervisedJudge->prefetch(llvm::to_vector(llvm::make_pointer_range(cases)));
  std::vector<bool> answers(cases.size());
  runInterleaved(cases.size(), cases.size(), [&](size_t index) {
    std::optional<Finding> found = findLike(cases[index], target);
    answers[index] = found && failsAlike(*found, target);
  });
  return answers;
}

Limits assay::scaleLimits(const Limits &limits, const Outcome &outcome) {
  const RunStatistics &needs = outcome.statistics;
  Limits scaled = limits;
  // A pass may turn one op into a loop over its elements.
  scaled.steps = std::min(limits.steps, 20'000 + 50 * needs.ops);
  scaled.memoryBytes =
      std::min(limits.memoryBytes, (uint64_t(1) << 24) + 16 * needs.peakBytes);
  scaled.callDepth = std::min(limits.callDepth, 200 + needs.ops);
  return scaled;
}
