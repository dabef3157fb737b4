//===- Reduce.cpp - Making a failure small --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/Reduce.h"

#include "reducer/Names.h"
#include "support/Fingerprint.h"
#include "support/case/CaseFile.h"
#include "support/process/WorkerStatus.h"
#include "triage/FailureTest.h"
#include "triage/Session.h"
#include "triage/blame/PatternBlame.h"
#include "triage/confirm/Retries.h"
#include "triage/confirm/Symptom.h"

using namespace assay;
using Stage = Reduction::Stage;

static constexpr size_t maxOthers = 4;
/// Passes need milliseconds for a small case, and the original is known to
/// hang.
static constexpr double baseHangSeconds = 0.02, hangSecondsPerOp = 0.0002;
static constexpr double unsupervisedSeconds = 0.5;
/// Likewise for a program that is known to be endless.
static constexpr uint64_t hastySpareSteps = 20'000;

static bool hasPass(const Case &testCase, StringRef name) {
  return llvm::any_of(testCase.pipeline,
                      [&](const PassStep &step) { return step.name == name; });
}

static std::optional<Case> reread(StringRef text, const JudgeSetup &setup) {
  return llvm::expectedToOptional(
      parseCase(text, reducedFileName, *setup.context));
}

/// The tightest limits that are likely to show `failure`.
static JudgeSetup tighten(JudgeSetup setup, const Failure &failure,
                          const Outcome &sourceRun, bool isSupervised) {
  FindingKind kind = failure.finding.kind;
  if (kind == FindingKind::RuntimeHang && !failure.needsBackend())
    setup.spareSteps = hastySpareSteps;
  else
    setup.limits = scaleLimits(setup.limits, sourceRun);
  // A worker has died on the way to a miscompile, so candidates may hang too.
  if (isSupervised && !failure.needsBackend())
    setup.hangSeconds = std::min(
        setup.hangSeconds,
        baseHangSeconds +
            hangSecondsPerOp * double(countOps(*failure.testCase.program)));
  return setup;
}

namespace {
/// The part of a reduction that runs in the session's worker.
class Search {
public:
  Search(const Failure &target, const JudgeSetup &fullSetup,
         const ReduceOptions &options, Session &session, PostTo<Update> post)
      : target(target), fullSetup(fullSetup), options(options),
        session(session), post(post), setup(fullSetup) {}

  void run(Case start, bool isSupervised) {
    chooseLimits(start, isSupervised);
    Driver::Hooks hooks;
    std::optional<Driver> driver;
    hooks.isInteresting = [&](const Case &candidate) {
      return isInteresting(candidate, driver->getBest());
    };
    if (getBatchSize(setup, start.settings) > 1 && !target.intermittent)
      hooks.screen = [&](ArrayRef<Case> candidates) {
        return test->screen(candidates, target.finding);
      };
    hooks.onImprovement = [&](const Case &best) {
      post({printReadably(best), Verdict{lastFound}});
      test->limitSourcesBy(best);
    };
    hooks.mayTry = [&](StringRef reduction, uint64_t attempt) {
      return session.mayTry(reduction, attempt);
    };
    test->limitSourcesBy(start);
    driver.emplace(std::move(start), options.reductions, setup.limits, hooks);

    // Lowered code is long, and hides what reductions could take out whole.
    skipPasses(*driver, countOps(*driver->getBest().program) * 3 / 2);
    driver->run(Stage::Fine);
    skipPasses(*driver, /*maxOps=*/SIZE_MAX);
    driver->run(Stage::Fine);
    driver->run(options.lastStage);
  }

private:
  void chooseLimits(const Case &start, bool isSupervised) {
    Source source(start, fullSetup);
    FailureTest::Options how{isSupervised, source.getUnusableReason()};
    // A candidate that hangs here ends this worker, and the next one
    // supervises.
    if (WorkerStatus *status = getOwnWorkerStatus();
        status && options.isHasty && !isSupervised)
      status->passSeconds =
          std::min(fullSetup.hangSeconds, unsupervisedSeconds);
    if (options.isHasty) {
      setup = tighten(fullSetup, target, source.getOutcome(), isSupervised);
      test.emplace(setup, how);
      // An endless recursion, for one, takes a while to crash.
      if (shows(start))
        return;
    }
    setup = fullSetup;
    test.emplace(setup, how);
  }

  /// Leaves what it has found in `lastFound`.
  bool shows(const Case &testCase) {
    return showsInSomeRun(target.intermittent, [&] {
      lastFound = test->findLike(testCase, target.finding);
      return lastFound && failsAlike(*lastFound, target.finding);
    });
  }

  bool isInteresting(const Case &candidate, const Case &best) {
    // The harness's lowering may run the culprit too, but mlir-opt would not.
    StringRef culprit = target.finding.pass;
    if (hasPass(best, culprit) && !hasPass(candidate, culprit))
      return false;
    if (shows(candidate) &&
        (!options.keeps || options.keeps(best, candidate, *lastFound, setup)))
      return showsInPrint(candidate);
    if (lastFound && (!mayShareCause(*lastFound, target.finding) ||
                      !lastFound->pattern.empty()))
      keepOther(candidate, *lastFound);
    return false;
  }

  /// An op's own syntax may leave out what the failure needs.
  bool showsInPrint(const Case &candidate) {
    std::optional<Case> readBack = reread(printCase(candidate), setup);
    if (!readBack)
      return false;
    readBack->pipeline = candidate.pipeline;
    readBack->settings = candidate.settings;
    return getFingerprint(*readBack->program) ==
               getFingerprint(*candidate.program) ||
           shows(*readBack);
  }

  void keepOther(const Case &testCase, const Finding &finding) {
    // A short time limit makes slow passes look hung, and a pass may well
    // refuse what a dropped pass should have removed.
    if (others.size() == maxOthers ||
        finding.kind == FindingKind::LoweringFailure ||
        (finding.kind == FindingKind::CompilerHang &&
         setup.hangSeconds < fullSetup.hangSeconds) ||
        llvm::any_of(others, [&](const Finding &other) {
          return mayShareCause(other, finding) &&
                 other.pattern == finding.pattern;
        }))
      return;
    others.push_back(finding);
    post({printReadably(testCase), Verdict{finding}, /*isOther=*/true});
  }

  /// Starts from the IR just before the culprit, or as near to it as still
  /// fails, unless that IR has more than `maxOps` ops.
  void skipPasses(Driver &driver, size_t maxOps) {
    const Case &best = driver.getBest();
    for (size_t count = best.pipeline.size(); count-- > 1;) {
      if (!session.mayTry("skip-passes", count))
        continue;
      ArrayRef<PassStep> passes = best.pipeline;
      Case later = best.clone();
      later.program =
          runPasses(*best.program, passes.take_front(count), *setup.toolchain);
      later.pipeline = passes.drop_front(count);
      if (later.program && countOps(*later.program) <= maxOps &&
          driver.consider(std::move(later)))
        return;
    }
  }

  const Failure &target;
  const JudgeSetup &fullSetup;
  const ReduceOptions &options;
  Session &session;
  PostTo<Update> post;

  JudgeSetup setup;
  std::optional<FailureTest> test;
  std::optional<Finding> lastFound;
  std::vector<Finding> others;
};
} // namespace

Failure assay::reduce(const Failure &failure, const TriageSetup &setup,
                      const ReduceOptions &options) {
  FindingKind kind = failure.finding.kind;
  bool isSupervised = kind == FindingKind::CompilerCrash ||
                      kind == FindingKind::CompilerHang ||
                      getDetail(failure.finding) == Detail::ErasedValue;
  Update best{printReadably(failure.testCase), Verdict{failure.finding}};
  auto readBest = [&] {
    std::optional<Case> testCase = reread(best.text, setup);
    return testCase ? std::move(*testCase) : failure.testCase.clone();
  };

  Session session;
  Session::Hooks hooks;
  hooks.job = [&](PostTo<Update> post) {
    Search(failure, setup, options, session, post)
        .run(readBest(), isSupervised);
  };
  hooks.onDeath = [&](const WorkerDeath &death) {
    // A pass that gives invalid IR may also have ruined the heap for our code.
    return (death.activity != Activity::Harness || !isMiscompile(kind)) &&
           !std::exchange(isSupervised, true);
  };
  hooks.onUpdate = [&](Update update) {
    if (!update.isOther) {
      best = std::move(update);
      if (options.onProgress)
        options.onProgress(best.text);
    } else if (std::optional<Case> other = reread(update.text, setup);
               other && options.onOther) {
      options.onOther({std::move(*other), std::move(*update.verdict.finding)});
    }
  };
  session.run(hooks, setup);
  return {readBest(), std::move(*best.verdict.finding), failure.intermittent,
          failure.rewrite};
}
