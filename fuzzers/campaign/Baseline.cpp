//===- Baseline.cpp - Telling regressions from old bugs -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/Baseline.h"

#include "oracles/judge/SupervisedJudge.h"
#include "support/Context.h"
#include "support/Fingerprint.h"
#include "support/case/Schedule.h"
#include "support/process/Batch.h"
#include "support/process/Channel.h"
#include "triage/blame/Blame.h"
#include "triage/confirm/Confirm.h"
#include "triage/confirm/Retries.h"
#include "triage/confirm/Symptom.h"

#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"

#include <random>

using namespace assay;

namespace {
/// Takes steps as the tested toolchain has resolved them, which saves starting
/// the baseline to ask about each. If `onlyPass` is given, the baseline runs
/// only that one.
class BaselineSteps : public ForwardingToolchain {
public:
  explicit BaselineSteps(const JudgeSetup &setup, StringRef onlyPass = "")
      : ForwardingToolchain(*setup.baseline), tested(*setup.toolchain),
        withoutPlugins(setup.withoutPlugins), onlyPass(onlyPass) {}

  Expected<Pipeline> resolve(ArrayRef<PassStep> pipeline) override {
    Pipeline result;
    for (const PassStep &step : pipeline) {
      bool asksBaseline =
          isOwn(step) && (inner.isLinked() || !inner.hasPass(step.name) ||
                          !tested.hasPass(step.name));
      Expected<Pipeline> steps = (asksBaseline ? inner : tested).resolve(step);
      if (!steps)
        return steps;
      llvm::append_range(result, *steps);
    }
    return result;
  }

  PassResult run(const PassStep &step, OwningModule &module) override {
    return (isOwn(step) ? inner : tested).run(step, module);
  }

private:
  bool isOwn(const PassStep &step) const {
    return (onlyPass.empty() || step.name == onlyPass) && !isUnchanged(step);
  }

  /// Such a pass runs in the tested process on both sides, since a crash on
  /// garbage may spare another one. Options may name a plugin's pass.
  bool isUnchanged(const PassStep &step) const {
    return withoutPlugins && step.options.empty() && !isScheduleStep(step) &&
           withoutPlugins->hasPass(step.name);
  }

  Toolchain &tested;
  Toolchain *withoutPlugins;
  StringRef onlyPass;
};
} // namespace

/// Every fork starts with the same heap, so a crash on garbage would have the
/// same luck in each. Fills the heap's holes and leaves others, by `seed`.
static std::vector<std::string> stirHeap(unsigned seed) {
  constexpr size_t maxBlocks = 4000, maxBytes = 1000;
  std::mt19937 random(seed);
  std::vector<std::string> blocks(seed == 0 ? 0 : random() % maxBlocks);
  for (std::string &block : blocks)
    block.assign(random() % maxBytes, char(random()));
  for (std::string &block : blocks)
    if (random() % 2)
      std::string().swap(block);
  return blocks;
}

/// Always in a fresh worker, so that no run remembers an earlier one.
static Verdict judgeOn(Toolchain &toolchain, const Case &testCase,
                       JudgeSetup setup, unsigned attempt = 0) {
  setup.toolchain = &toolchain;
  auto answer = runInWorker(setup.hangSeconds, [&] {
    std::vector<std::string> ballast = stirHeap(attempt);
    // Our workers overwrite freed memory. Unless another tool does so too, its
    // old use of an erased op stays hidden.
    setenv("MALLOC_PERTURB_", "165", /*replace=*/0);
    setenv("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0", /*replace=*/0);
    return Judge(setup).check(testCase);
  });
  return answer.reply ? *answer.reply : judgeDeath(*answer.death);
}

/// Whether `seen` has a wrong value where `old` has the right one.
static bool hasOtherWrongValue(const Finding &seen, const Finding &old) {
  auto getWords = [](StringRef text) {
    return llvm::to_vector(llvm::split(text, ' '));
  };
  for (auto [expected, now, before] :
       llvm::zip(getWords(seen.expected), getWords(seen.actual),
                 getWords(old.actual)))
    if (now != expected && before == expected)
      return true;
  return false;
}

static bool isSameWay(const Finding &seen, const Finding &old,
                      const JudgeSetup &setup) {
  // Wrong machine code is not blamed, which would take dozens of runs.
  if (old.pass.empty() ? old.oracle != seen.oracle : old.pass != seen.pass)
    return false;
  // Once machine code has gone wrong, how it ends is up to chance.
  if (seen.oracle != stepsOracle && isMiscompile(seen.kind))
    return getSymptom(seen.kind) == getSymptom(old.kind);
  if (isMiscompile(seen.kind))
    return seen.kind == old.kind && !hasOtherWrongValue(seen, old);

  // Stacks differ from build to build, and a recursion without end is a crash
  // or a hang as the time limit has it.
  auto dies = [](const Finding &finding) {
    return finding.kind == FindingKind::CompilerCrash ||
           finding.kind == FindingKind::CompilerHang;
  };
  if (dies(old))
    return dies(seen) || seen.kind == FindingKind::InvalidIR;
  // Another release may have other words for the same complaint.
  return failsAlike(seen, old) ||
         (seen.kind == old.kind &&
          setup.toolchain->getVersion() != setup.baseline->getVersion());
}

static std::string describeInstead(const Verdict &old, StringRef pass) {
  if (old.finding)
    return ("the baseline fails in another way: " +
            getKindName(old.finding->kind) + ": " + old.finding->message)
        .str();
  if (old.reason == Obstacle::MissingPass)
    return ("the baseline lacks " + pass + " or one of its options").str();
  if (old.reason == Obstacle::ToolchainCannotRead)
    return "the baseline cannot read the program: " + old.reason->detail;
  if (old.reason)
    return "the baseline gives no verdict: " + old.describeReason();
  return "the baseline gets it right";
}

std::optional<std::string> assay::findWhyNew(const Case &testCase,
                                             const Finding &seen,
                                             const JudgeSetup &setup,
                                             BaselineRuns runs) {
  Case failing = testCase.clone();
  failing.pipeline = ArrayRef(seen.pipeline).take_front(seen.numCaseSteps);
  failing.settings = seen.settings;
  if (!asksFor(failing.settings, seen.oracle) || seen.oracle == stepsOracle)
    failing.settings.oracles = seen.oracle;
  BaselineSteps whole(setup), mixed(setup, seen.pass);
  std::string instead;
  bool isOld = false;
  unsigned attempt = 0;
  auto tryBaseline = [&] {
    if (isOld)
      return true;
    Verdict old = judgeOn(whole, failing, setup, attempt++);
    isOld = old.finding && isSameWay(seen, *old.finding, setup);
    // Another pass may have kept the baseline from reaching the one at fault.
    if (!isOld && !old.isPass() && seen.pipeline.size() > 1) {
      old = judgeOn(mixed, failing, setup, attempt - 1);
      isOld = old.finding && isSameWay(seen, *old.finding, setup);
    }
    // An option that it lacks shows only when the pass runs.
    if (!isOld && !old.isPass() && seen.culprit &&
        !setup.baseline->isLinked() &&
        llvm::errorToBool(
            setup.baseline->resolve(seen.pipeline[*seen.culprit]).takeError()))
      old = Verdict::inconclusive(Obstacle::MissingPass);
    instead = describeInstead(old, seen.pass);
    return isOld;
  };

  if (runs == BaselineRuns::One || seen.kind == FindingKind::CompilerHang) {
    tryBaseline();
  } else if (measureFrequency(tryBaseline) == Frequency::Never) {
    // The rarer the failure, the more runs it takes to show it absent.
    Frequency frequency = measureFrequency([&] {
      return judgeOn(*setup.toolchain, failing, setup, attempt++)
          .finding.has_value();
    });
    if (frequency != Frequency::Always)
      showsInSomeRun(/*intermittent=*/true, [&] {
        return measureFrequency(tryBaseline) != Frequency::Never;
      });
  }
  return isOld ? std::nullopt : std::optional(instead);
}

std::function<bool(const Case &, const Finding &)>
assay::getBaselineCondition(const JudgeSetup &setup) {
  if (!setup.baseline)
    return nullptr;
  return [setup](const Case &candidate, const Finding &found) {
    return findWhyNew(candidate, found, setup, BaselineRuns::One).has_value();
  };
}

/// The fingerprint of what the passes make of the program, unless one fails.
static std::optional<uint64_t> compile(const Case &testCase,
                                       Toolchain &toolchain) {
  std::optional<Pipeline> steps =
      llvm::expectedToOptional(toolchain.resolve(testCase.pipeline));
  if (!steps)
    return std::nullopt;
  OwningModule module = testCase.program.get().clone();
  for (const PassStep &step : *steps) {
    if (toolchain.run(step, module).status != PassResult::Status::Done) {
      // It may have dangling uses, and crash when it is erased.
      (void)module.release();
      return std::nullopt;
    }
  }
  // Another tool's IR has been through the parser, which simplifies a little.
  mlir::ScopedDiagnosticHandler quiet(module->getContext(),
                                      [](mlir::Diagnostic &) {});
  OwningModule read =
      mlir::parseSourceString<ModuleOp>(printIR(*module), module->getContext());
  return getFingerprint(read ? *read : *module);
}

std::vector<bool> assay::giveSameIR(ArrayRef<Case> cases,
                                    const JudgeSetup &setup) {
  using Message = std::pair<size_t, bool>;
  BaselineSteps baseline(setup);
  std::vector<bool> answers(cases.size());
  auto open = llvm::to_vector(llvm::seq(cases.size()));
  while (!open.empty()) {
    auto batch = open;
    std::optional<WorkerDeath> death = streamFromWorker<Message>(
        setup.hangSeconds,
        [&](PostTo<Message> post) {
          runInterleaved(batch.size(), batch.size(), [&](size_t job) {
            const Case &testCase = cases[batch[job]];
            std::optional<uint64_t> now = compile(testCase, *setup.toolchain);
            post({batch[job], now && now == compile(testCase, baseline)});
          });
        },
        [&](Message message) {
          answers[message.first] = message.second;
          llvm::erase(open, message.first);
        });
    if (!death || !llvm::is_contained(open, batch[death->job]))
      break;
    llvm::erase(open, batch[death->job]);
  }
  return answers;
}

Verdict assay::applyBaseline(Case &testCase, Verdict verdict,
                             const JudgeSetup &setup, BaselineRuns runs) {
  if (!setup.baseline)
    return verdict;
  if (verdict.isInconclusive() && !testCase.pipeline.empty() &&
      verdict.reason != Obstacle::RunLineNotFollowed &&
      giveSameIR(testCase, setup).front()) {
    verdict.reason.reset();
    verdict.checked.passes = testCase.pipeline.size();
  }

  uint64_t numOld = 0;
  while (verdict.finding) {
    Finding &finding = *verdict.finding;
    blamePass(testCase, finding, setup);
    if (auto why = findWhyNew(testCase, finding, setup, runs)) {
      finding.baseline = *why;
      break;
    }
    ++numOld;
    std::optional<Pipeline> steps =
        llvm::expectedToOptional(setup.toolchain->resolve(testCase.pipeline));
    size_t culprit = finding.culprit.value_or(SIZE_MAX);
    verdict.finding.reset();
    if (!steps || culprit >= steps->size() || culprit + 1 == steps->size())
      break;
    steps->erase(steps->begin() + culprit);
    testCase.pipeline = std::move(*steps);
    verdict = judgeOn(*setup.toolchain, testCase, setup);
    // The later passes may need the one that is gone.
    if (!blamesToolchain(verdict.reason))
      verdict.reason.reset();
  }
  verdict.checked.oldFailures = numOld;
  return verdict;
}
