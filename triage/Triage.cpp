//===- Triage.cpp ---------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Triage narrows a finding to the cheapest way of showing it, reduces it, and
// has it signed. All of that is the Job, which runs in a
// worker; `triage` itself only keeps what the worker reports.
//
//===----------------------------------------------------------------------===//

#include "triage/Triage.h"

#include "reducer/InnerPipeline.h"
#include "reducer/LoopForm.h"
#include "reducer/Names.h"
#include "reducer/Session.h"
#include "support/Fingerprint.h"
#include "support/case/CaseFile.h"
#include "triage/FailureTest.h"
#include "triage/identity/PassTraits.h"
#include "triage/identity/Signature.h"
#include "triage/identity/Signer.h"

using namespace assay;
using Stage = Reduction::Stage;

/// How often a case is run before it counts as not failing: at first, and for
/// each candidate of an intermittent failure.
static constexpr unsigned numFirstRuns = 12, numIntermittentRuns = 4;
static constexpr size_t maxOthers = 4;
static constexpr unsigned maxBystanders = 3;
/// Passes need milliseconds for a small case, and the original is known to
/// hang.
static constexpr double baseHangSeconds = 0.02, hangSecondsPerOp = 0.0002,
                        finalHangSeconds = 2;
/// Likewise for a program that is known to be endless.
static constexpr uint64_t hastySpareSteps = 20'000;

static bool hasPass(const Case &testCase, StringRef name) {
  return llvm::any_of(testCase.pipeline,
                      [&](const PassStep &step) { return step.name == name; });
}

namespace {
/// What a new worker must know of its predecessors' work.
struct Progress {
  /// The best case; empty until there is one.
  std::string text;
  Finding finding;
  bool intermittent = false;
  bool supervised = false;
};

class Job {
public:
  Job(const Case &original, Progress progress, const JudgeSetup &fullSetup,
      const Reductions &reductions, Session &session)
      : original(original), progress(std::move(progress)), fullSetup(fullSetup),
        reductions(reductions), session(session), setup(fullSetup) {}

  void run() {
    Case start = original.clone();
    if (!progress.text.empty())
      start = llvm::cantFail(reread(progress.text));
    std::optional<Case> narrowed = narrow(start);
    if (!narrowed && followCrash(start))
      narrowed = narrow(start);
    if (!narrowed) {
      progress.intermittent = true;
      if (!signByRewrite(target(), signer.blame(start, target())))
        target().signature = signElusive(target());
      post(Update::Kind::Best, start);
      return;
    }
    unwrapCulprit(*narrowed);
    post(Update::Kind::Best, *narrowed);

    Case reduced = reduce(narrowed->clone());
    if (unwrapCulprit(reduced))
      reduced = reduce(std::move(reduced));
    for (unsigned i = 0; i < maxBystanders; ++i)
      if (!dropBystander(reduced))
        break;
    bool wasHasty = setup.spareSteps < fullSetup.spareSteps ||
                    (target().kind == FindingKind::CompilerHang &&
                     setup.hangSeconds < fullSetup.hangSeconds);
    if (conclude(reduced, /*mustShow=*/wasHasty || usesBackend(*narrowed)))
      return;
    // Haste has led to a program or a pass that is only slow, or taking the
    // culprit for granted to another pass's bug.
    blamesEveryRun = true;
    test.emplace(fullSetup, FailureTest::Options{progress.supervised});
    // What was posted does not fail, and must not stand if this is stopped.
    target().signature.clear();
    shows(*narrowed);
    post(Update::Kind::Best, *narrowed);
    conclude(reduce(std::move(*narrowed)), /*mustShow=*/false);
  }

private:
  Finding &target() { return progress.finding; }

  Expected<Case> reread(StringRef text) const {
    return parseCase(text, reducedFileName, *setup.context);
  }

  /// Prints a case with the oracles that its user asked for.
  std::string print(const Case &testCase) const {
    Case copy = testCase.clone();
    if (!usesBackend(copy))
      copy.settings.oracles = asksFor(original.settings, stepsOracle)
                                  ? original.settings.oracles
                                  : "";
    return printReadably(copy);
  }

  void post(Update::Kind kind, const Case &testCase) {
    session.post({kind, print(testCase), target(), progress.intermittent});
  }

  /// What is known of the bug stays, in case the reduction is stopped.
  void update(Finding found) {
    found.pattern = target().pattern;
    found.signature = target().signature;
    target() = std::move(found);
  }

  bool shows(const Case &testCase) {
    std::optional<Finding> found = test->find(testCase);
    if (!found || !failsAlike(*found, target()))
      return false;
    update(std::move(*found));
    return true;
  }

  /// Finds the cheapest form in which the case fails, and sets up its test.
  std::optional<Case> narrow(const Case &start) {
    Case whole = start.clone();
    if (progress.text.empty()) {
      whole.settings = target().settings;
      if (!asksFor(whole.settings, target().oracle))
        whole.settings.oracles = target().oracle;
    }
    if (Error error =
            setup.toolchain->resolve(whole.pipeline).moveInto(whole.pipeline))
      llvm::consumeError(std::move(error));
    Case prefix = whole.clone();
    if (progress.text.empty() && target().culprit)
      prefix.pipeline =
          ArrayRef(target().pipeline).take_front(*target().culprit + 1).vec();
    Case interpreted = prefix.clone();
    interpreted.settings.oracles = stepsOracle;

    Source source(whole, fullSetup);
    FailureTest::Options options{progress.supervised,
                                 source.getUnusableReason() ==
                                     Obstacle::UndefinedSource};
    JudgeSetup quick = fullSetup;
    quick.limits = scaleLimits(fullSetup.limits, source.getOutcome());
    // A worker has died on the way to a miscompile, so candidates may hang too.
    if (progress.supervised &&
        (!isMiscompile(target().kind) || target().oracle == stepsOracle))
      quick.hangSeconds =
          std::min(fullSetup.hangSeconds,
                   baseHangSeconds +
                       hangSecondsPerOp * double(countOps(*whole.program)));
    JudgeSetup patient = quick;
    patient.limits = fullSetup.limits;
    // An endless recursion takes a while to crash.
    if (target().kind != FindingKind::CompilerHang)
      patient.hangSeconds = fullSetup.hangSeconds;
    if (target().kind == FindingKind::RuntimeHang &&
        target().oracle == stepsOracle) {
      quick.limits = fullSetup.limits;
      quick.spareSteps = hastySpareSteps;
    }

    for (unsigned run = 0; run < numFirstRuns; ++run) {
      for (auto [form, formSetup] :
           {std::pair(&interpreted, &quick), std::pair(&interpreted, &patient),
            std::pair(&prefix, &quick), std::pair(&whole, &patient)}) {
        setup = *formSetup;
        test.emplace(setup, options);
        if (!shows(*form))
          continue;
        progress.intermittent |= run > 0;
        // Whether a compiler dies may depend on the state of its heap.
        for (unsigned again = 0;
             target().kind == FindingKind::CompilerCrash && again < 2; ++again)
          progress.intermittent |= !shows(*form);
        return std::move(*form);
      }
    }
    return std::nullopt;
  }

  /// A pass that has ruined its heap dies in another place in each process.
  /// Aims at the place where it dies in this one.
  bool followCrash(const Case &testCase) {
    if (target().kind != FindingKind::CompilerCrash)
      return false;
    for (unsigned run = 0; run < numIntermittentRuns; ++run) {
      std::optional<Finding> found = test->find(testCase);
      if (found && found->pass == target().pass &&
          isCrashOrInvalidIR(found->kind)) {
        target() = std::move(*found);
        progress.intermittent = true;
        return true;
      }
    }
    return false;
  }

  /// Blames the pipeline that the culprit was told to run, if that fails alike
  /// when it runs by itself, or after what else the culprit does.
  bool unwrapCulprit(Case &testCase) {
    if (!endsWithCulprit(testCase, target()) ||
        !session.mayTry("unwrap", testCase))
      return false;
    for (Pipeline &pipeline : unwrapLastStep(testCase.pipeline)) {
      Case candidate = testCase.clone();
      if (llvm::errorToBool(
              setup.toolchain->resolve(pipeline).moveInto(candidate.pipeline)))
        continue;
      std::optional<Finding> found = test->find(candidate);
      Finding renamed = target();
      renamed.pass = candidate.pipeline.back().name;
      if (!found || !mayShareCause(*found, renamed))
        continue;
      target() = std::move(*found);
      testCase = std::move(candidate);
      return true;
    }
    return false;
  }

  /// Hands the blame on to a later conversion, and reduces again, if the case
  /// fails alike on the plainest route without the present culprit.
  bool dropBystander(Case &testCase) {
    if (!usesBackend(testCase) || !endsWithCulprit(testCase, target()))
      return false;
    // Only that conversion's own patterns lead to C.
    StringRef goal = getConversionTarget(target().pass);
    if (goal == "emitc")
      return false;
    Case plain = testCase.clone();
    plain.pipeline.pop_back();
    plain.settings.route = 0;
    std::optional<Finding> found = test->find(plain);
    if (!found) {
      // A dead op may have stayed because only the culprit can lower it.
      RunTimeValues none;
      Editor editor(plain, none);
      sweep(editor);
      found = test->find(plain);
    }
    if (!found || !found->culprit || found->pass == target().pass ||
        found->kind != target().kind || found->actual != target().actual ||
        getFailureKey(*found) != getFailureKey(target()))
      return false;
    bool mayShareCode = !goal.empty() &&
                        !getConversionTarget(found->pass).empty() &&
                        !signer.blamesBystander(testCase, target());
    plain.pipeline = ArrayRef(found->pipeline).take_front(*found->culprit + 1);
    Finding accused = std::exchange(target(), std::move(*found));
    plain = reduce(std::move(plain));
    // Another conversion that needs all the same ops, and is signed by the same
    // one, has run the same pattern.
    if (mayShareCode && target().signature == accused.signature &&
        countOps(*plain.program) >= countOps(*testCase.program)) {
      target() = std::move(accused);
      return false;
    }
    testCase = std::move(plain);
    return true;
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
    session.post({Update::Kind::Other, print(testCase), finding});
  }

  bool isInteresting(const Case &candidate, const Case &best) {
    // The harness's lowering may run the culprit too, but mlir-opt would not.
    if (hasPass(best, target().pass) && !hasPass(candidate, target().pass))
      return false;
    bool isBlameOpen = blamesEveryRun || candidate.pipeline != best.pipeline ||
                       candidate.settings.route != best.settings.route ||
                       candidate.settings.optimize != best.settings.optimize;
    std::optional<Finding> found;
    unsigned numRuns = progress.intermittent ? numIntermittentRuns : 1;
    while (numRuns-- && !(found && failsAlike(*found, target())))
      found = test->findLike(candidate, target());
    if (found && isBlameOpen && usesBackend(candidate))
      found = test->find(candidate);
    if (!found)
      return false;
    if (!failsAlike(*found, target())) {
      if (!mayShareCause(*found, target()))
        keepOther(candidate, *found);
      return false;
    }
    // One pass may hold many bugs, and reduction must not slip to another.
    Rewrite guilty =
        getFailureKey(target()).empty() || rewrite.isCanonicalization
            ? signer.blame(candidate, *found)
            : rewrite;
    // Bisection fails where a pass orders its work by address.
    if (rewrite.name.empty() && found->message == target().message)
      rewrite = guilty;
    if (guilty.name != rewrite.name &&
        (guilty.isCanonicalization || rewrite.isCanonicalization)) {
      found->pattern = guilty.name;
      if (guilty.isCanonicalization)
        keepOther(candidate, *found);
      return false;
    }
    if (!showsInPrint(candidate))
      return false;
    update(std::move(*found));
    return true;
  }

  /// An op's own syntax may leave out what the failure needs.
  bool showsInPrint(const Case &candidate) {
    std::optional<Case> readBack =
        llvm::expectedToOptional(reread(printCase(candidate)));
    if (!readBack)
      return false;
    if (getFingerprint(*readBack->program) ==
        getFingerprint(*candidate.program))
      return true;
    readBack->pipeline = candidate.pipeline;
    readBack->settings = candidate.settings;
    std::optional<Finding> found = test->findLike(*readBack, target());
    return found && failsAlike(*found, target());
  }

  /// Starts from the IR just before the culprit, or as near to it as still
  /// fails, unless that IR has more than `maxOps` ops.
  void skipPasses(Driver &driver, size_t maxOps) {
    const Case &best = driver.getBest();
    for (size_t count = best.pipeline.size(); count-- > 1;) {
      if (!session.mayTry("skip-passes", count))
        continue;
      ArrayRef<PassStep> passes = best.pipeline;
      Case later{
          runPasses(*best.program, passes.take_front(count), *setup.toolchain),
          passes.drop_front(count).vec(),
          best.settings,
          best.name,
          best.hasReproducer,
          best.otherResources};
      if (later.program && countOps(*later.program) <= maxOps &&
          driver.consider(std::move(later)))
        return;
    }
  }

  Case reduce(Case start) {
    Driver::Hooks hooks;
    std::optional<Driver> driver;
    hooks.isInteresting = [&](const Case &candidate) {
      return isInteresting(candidate, driver->getBest());
    };
    if (getBatchSize(setup, start.settings) > 1 && !progress.intermittent)
      hooks.screen = [&](ArrayRef<Case> candidates) {
        return test->screen(candidates, target());
      };
    hooks.onImprovement = [&](const Case &best) {
      post(Update::Kind::Best, best);
      test->limitSourcesBy(best);
    };
    hooks.mayTry = [&](StringRef reduction, uint64_t attempt) {
      return session.mayTry(reduction, attempt);
    };
    test->limitSourcesBy(start);
    driver.emplace(std::move(start), reductions, setup.limits, hooks);
    const Case &best = driver->getBest();

    rewrite = signer.blame(best, target());
    if (signByRewrite(target(), rewrite))
      post(Update::Kind::Signed, best);

    // Lowered code is long, and hides what reductions could take out whole.
    skipPasses(*driver, countOps(*best.program) * 3 / 2);
    driver->run(Stage::Fine);
    skipPasses(*driver, /*maxOps=*/SIZE_MAX);
    driver->run(Stage::Fine);
    signer.sign(best, target());
    // A loop's form says something only once its numbers have shrunk.
    bool needsPolish = namesLoopForm(target().signature);
    if (needsPolish) {
      target().signature.clear();
      driver->run(Stage::Polish);
      signer.sign(best, target());
    }
    // A conversion to LLVM that only machine code accuses may yet be cleared.
    if (!usesBackend(best) || getConversionTarget(target().pass) != "llvm")
      post(Update::Kind::Signed, best);
    driver->run(Stage::Polish);
    return best.clone();
  }

  /// Judges the result as its reader will get it, so that the finding points
  /// into that text.
  bool conclude(const Case &reduced, bool mustShow) {
    std::string text = print(reduced);
    Expected<Case> readBack = reread(text);
    if (!readBack) {
      llvm::consumeError(readBack.takeError());
      readBack = reduced.clone();
    }
    readBack->settings = reduced.settings;
    if (session.mayTry("conclude", reduced)) {
      JudgeSetup last = fullSetup;
      if (target().kind == FindingKind::CompilerHang)
        last.hangSeconds = std::min(last.hangSeconds, finalHangSeconds);
      test.emplace(last, FailureTest::Options{progress.supervised});
      unsigned numRuns = 1;
      while (!shows(*readBack) && numRuns++ < numFirstRuns) {
        if (mustShow && !progress.intermittent)
          return false;
        progress.intermittent = true;
      }
    }
    signer.sign(*readBack, target());
    session.post({Update::Kind::Best, text, target(), progress.intermittent});
    return true;
  }

  const Case &original;
  Progress progress;
  const JudgeSetup &fullSetup;
  const Reductions &reductions;
  Session &session;

  JudgeSetup setup;
  Signer signer{setup, session};
  std::optional<FailureTest> test;
  /// The rewrite that was at fault before reduction.
  Rewrite rewrite;
  bool blamesEveryRun = false;
  std::vector<Finding> others;
};
} // namespace

static std::optional<Case> readUpdate(StringRef text, MLIRContext &context) {
  std::optional<Case> testCase =
      llvm::expectedToOptional(parseCase(text, reducedFileName, context));
  if (testCase)
    nameValues(*testCase->program);
  return testCase;
}

TriageResult assay::triage(const Case &testCase, const Finding &finding,
                           const JudgeSetup &setup,
                           const TriageOptions &options) {
  TriageResult result;
  Progress progress{"", finding};
  progress.finding.signature.clear();
  progress.supervised = killsCompiler(finding.kind) || usesErasedValue(finding);
  Reductions reductions = options.reductions.value_or(getBuiltinReductions());

  Session::Hooks hooks;
  hooks.shouldStop = options.shouldStop;
  hooks.job = [&](Session &session) {
    Job(testCase, progress, setup, reductions, session).run();
  };
  hooks.onDeath = [&](const WorkerDeath &death) {
    // A pass that gives invalid IR may also have ruined the heap for our code.
    return (death.activity != Activity::Harness ||
            !isMiscompile(finding.kind)) &&
           !std::exchange(progress.supervised, true);
  };
  hooks.onUpdate = [&](Update update) {
    if (update.kind == Update::Kind::Other) {
      std::optional<Case> other = readUpdate(update.text, *setup.context);
      if (other && result.others.size() < maxOthers)
        result.others.push_back({std::move(*other), *update.finding});
      return true;
    }
    if (options.onProgress && update.text != progress.text)
      options.onProgress(update.text);
    progress.text = std::move(update.text);
    progress.finding = std::move(*update.finding);
    progress.intermittent = update.intermittent;
    return update.kind != Update::Kind::Signed || !options.isRepeat ||
           !options.isRepeat(progress.finding.signature);
  };
  result.complete = Session().run(hooks, setup.hangSeconds);
  result.intermittent = progress.intermittent;

  std::optional<Case> best;
  if (!progress.text.empty())
    best = readUpdate(progress.text, *setup.context);
  if (best)
    result.reduced = {std::move(*best), std::move(progress.finding)};
  else
    result.reduced = {testCase.clone(), finding};

  Finding &signedFinding = result.reduced.finding;
  if (signedFinding.signature.empty() || isUnreduced(signedFinding.signature))
    signedFinding.signature =
        signWithoutOps(signedFinding)
            .value_or(signUnreduced(signedFinding, printCase(testCase)));
  return result;
}
