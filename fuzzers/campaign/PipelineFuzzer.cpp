//===- PipelineFuzzer.cpp -------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/PipelineFuzzer.h"

#include "support/Context.h"
#include "support/case/CaseFile.h"
#include "support/case/Schedule.h"
#include "support/process/WorkerStatus.h"
#include "triage/blame/Blame.h"

#include "llvm/ADT/StringSet.h"

using namespace assay;

static constexpr uint64_t roundsPerProgram = 16;
/// Bufferization goes much the same way in every round, so more programs pay
/// better than more rounds.
static constexpr uint64_t roundsPerTensorProgram = 3;
/// Where cases share processes, a pass costs as much as a new program does.
static constexpr uint64_t roundsPerBatchedProgram = 6;
/// Unrolling twice over makes IR on which every later pass is slow.
static constexpr size_t maxOpsToGoOn = 2500;
/// Exploring gives up on a pass after a share of the time limit, which grows
/// with the IR. Triage then applies the whole limit.
static constexpr double minHangShare = 0.01, maxHangShare = 0.05;

/// How often a step is also run on the baseline.
static constexpr uint64_t stepsPerSample = 7;

// The shares of rounds, in percent.
static constexpr unsigned freshStartShare = 35;
static constexpr unsigned goalShare = 25;
static constexpr unsigned longerScheduleShare = 75;
/// Machine code costs as much as ten passes that the interpreter checks.
static constexpr unsigned backendShare = 4;
static constexpr unsigned fixedPipelineBackendShare = 20;

// The shares of runs of machine code, in percent.
static constexpr unsigned otherRouteShare = 60;
static constexpr unsigned optimizeShare = 4;
static constexpr unsigned stockRuntimeShare = 8;
static constexpr uint64_t numRoutes = 4096;

static size_t countOps(ModuleOp module) {
  size_t count = 0;
  module.walk([&](Operation *) { ++count; });
  return count;
}

class PipelineFuzzer::ProgramRun {
public:
  ProgramRun(PipelineFuzzer &fuzzer, const Case &source,
             std::vector<std::string> recipes, const ProgramJob &job)
      : fuzzer(fuzzer), judge(fuzzer.judge), recipes(std::move(recipes)) {
    goodTrials.push_back(judge.begin(source));
    failedPasses.insert_range(job.failedPasses);
  }

  const Source &getSource() const { return *goodTrials.front().source; }

  RoundResult runRound(Choices &choices) {
    result = {};
    result.verdict = fuzzer.options.pipeline ? runFixedPipeline(choices)
                                             : runRandomPipeline(choices);
    if (result.verdict && result.verdict->finding)
      failedPasses.insert(getCulpritName(*result.verdict->finding));
    result.features = fuzzer.coverage.takeNewFeatures();
    return std::move(result);
  }

private:
  Verdict runFixedPipeline(Choices &choices) {
    Trial trial = goodTrials.front().clone();
    for (const PassStep &step : *fuzzer.options.pipeline)
      if (Verdict verdict = advance(trial, step); !verdict.isPass())
        return verdict;
    return finish(trial, choices, fixedPipelineBackendShare);
  }

  std::optional<Verdict> runRandomPipeline(Choices &choices) {
    Trial trial = goodTrials[drawStart(choices)].clone();
    Expected<Pipeline> pipeline =
        judge.getSetup().toolchain->resolve(drawPasses(trial, choices));
    if (!pipeline)
      return Verdict::inconclusive(Obstacle::MissingPass,
                                   llvm::toString(pipeline.takeError()));

    bool ranAny = false;
    // The steps of a schedule are drawn one by one, each for the IR that it
    // gets.
    auto extendSchedule = [&] {
      constexpr size_t maxSteps = 6;
      if (pipeline->empty() || !isScheduleStep(pipeline->back()) ||
          pipeline->size() >= maxSteps || !choices.percent(longerScheduleShare))
        return false;
      std::optional<Pipeline> more = llvm::expectedToOptional(
          judge.getSetup().toolchain->resolve(drawPasses(trial, choices)));
      llvm::append_range(*pipeline, more.value_or(Pipeline()));
      return more && !more->empty();
    };
    for (size_t next = 0; next < pipeline->size() || extendSchedule(); ++next) {
      const PassStep &step = (*pipeline)[next];
      std::pair attempt(trial.getForm(), step.str());
      if (idleAttempts.count(attempt))
        continue;
      Verdict verdict = advance(trial, step);
      if (!verdict.isPass())
        return verdict;
      ranAny = true;
      if (trial.getForm() == attempt.first) {
        idleAttempts.insert(std::move(attempt));
        forgetLastStep(trial);
        continue;
      }
      if (countOps(*trial.module) > maxOpsToGoOn)
        return isCovered(trial) ? Verdict::pass() : finish(trial, choices, 0);
      if (isCovered(trial) && seenForms.insert(trial.getForm()).second)
        goodTrials.push_back(trial.clone());
    }
    if (!ranAny)
      return std::nullopt;
    return finish(trial, choices, backendShare);
  }

  size_t drawStart(Choices &choices) const {
    if (choices.percent(freshStartShare))
      return 0;
    return choices.below(goodTrials.size());
  }

  Pipeline drawPasses(const Trial &trial, Choices &choices) {
    PipelineOptions options = fuzzer.generator.getPipelineOptions();
    if (options.goal != PipelineGoal::EmitC && !trial.history.empty() &&
        !choices.percent(goalShare))
      options.goal = PipelineGoal::Free;
    options.minLength = options.goal == PipelineGoal::Free ? 1 : 0;
    options.maxLength = 3;
    options.targets = fuzzer.options.targets;
    options.history = trial.history;
    options.scaleWeight = [&](const PassRow &row) {
      if (failedPasses.contains(row.name))
        return 0u;
      auto [entry, isNew] = passPercents.try_emplace(&row);
      if (isNew && judge.getSetup().toolchain->hasPass(row.name))
        entry->second = fuzzer.throttle.getPercent(row.name, recipes);
      return entry->second;
    };
    return fuzzer.generator.drawSteps(*trial.module, choices, options);
  }

  void limitPasses(size_t numOps) const {
    double size = std::min(1.0, double(numOps) / maxOpsToGoOn);
    if (WorkerStatus *status = getOwnWorkerStatus())
      status->passSeconds =
          judge.getSetup().hangSeconds *
          (minHangShare + size * (maxHangShare - minHangShare));
  }

  Verdict advance(Trial &trial, const PassStep &step) {
    limitPasses(countOps(*trial.module));
    uint64_t before = trial.fingerprint;
    std::optional<Case> sample;
    if (judge.getSetup().baseline && isCovered(trial) &&
        fuzzer.numSteps++ % stepsPerSample == 0)
      sample = {trial.module.get().clone(), {step}, trial.settings};
    Verdict verdict = judge.advance(trial, step);
    if (sample && verdict.isPass())
      result.samples.emplace_back(getStepName(step), printCase(*sample));
    ++result.tally.passChecks;
    Score &score = result.tally.passes[getStepName(step).str()];
    ++score.drawn;
    if (trial.fingerprint != before) {
      ++score.changed;
      if (!std::exchange(wasChanged, true))
        for (const std::string &recipe : recipes)
          ++result.tally.recipes[recipe].changed;
    }
    return verdict;
  }

  /// Keeps a pass that did nothing out of the pipelines that are reported.
  static void forgetLastStep(Trial &trial) {
    trial.history.pop_back();
    trial.numCovered = std::min(trial.numCovered, trial.history.size());
  }

  static bool isCovered(const Trial &trial) {
    return asksFor(trial.settings, stepsOracle) &&
           trial.numCovered == trial.history.size();
  }

  /// Runs machine code where nothing else has judged, and on `share` percent of
  /// the rest.
  Verdict finish(Trial &trial, Choices &choices, unsigned share) {
    if (isCovered(trial) && !choices.percent(share))
      return Verdict::pass();
    // Lowering makes any program large.
    limitPasses(maxOpsToGoOn);
    RunSettings &settings = trial.settings;
    if (choices.percent(otherRouteShare))
      settings.route = choices.below(numRoutes);
    settings.optimize |= choices.percent(optimizeShare);
    settings.stockRuntime |= choices.percent(stockRuntimeShare) &&
                             getSource().getOutcome().usedSchedule;

    llvm::StringMap<uint64_t> before = judge.getNumRuns();
    Verdict verdict = judge.finish(trial);
    if (verdict.finding)
      blameRun(judge, trial, *verdict.finding);
    auto countRuns = [&](StringRef oracle) {
      return judge.getNumRuns().lookup(oracle) > before.lookup(oracle);
    };
    result.tally.nativeRuns += countRuns(nativeOracle);
    result.tally.emitcRuns += countRuns(emitCOracle);
    return verdict;
  }

  PipelineFuzzer &fuzzer;
  Judge &judge;
  std::vector<std::string> recipes;
  /// The source, and each new form that passes have rightly made of it.
  std::vector<Trial> goodTrials;
  llvm::DenseSet<uint64_t> seenForms;
  /// The forms and steps that are known to change nothing.
  std::set<std::pair<uint64_t, std::string>> idleAttempts;
  llvm::StringSet<> failedPasses;
  llvm::DenseMap<const PassRow *, unsigned> passPercents;
  bool wasChanged = false;
  RoundResult result;
};

JudgeSetup PipelineFuzzer::observe(JudgeSetup setup, Coverage &coverage) {
  setup.toolchain = &coverage;
  // A source gets many more schedules before any finding is reported.
  setup.numSourceSchedules = 2;
  return setup;
}

GeneratedCase PipelineFuzzer::generateSource(const ProgramJob &job) const {
  Choices choices = Choices::fromSeed(job.seed);
  GeneratedCase source = generator.generateSource(choices);
  if (options.adjustSettings)
    options.adjustSettings(source.testCase.settings);
  return source;
}

uint64_t PipelineFuzzer::getNumRounds() const {
  if (options.pipeline)
    return 1;
  if (judge.getSetup().toolchain->getBatchSize() > 1)
    return roundsPerBatchedProgram;
  return generator.getProfile() == Profile::Bufferize ? roundsPerTensorProgram
                                                      : roundsPerProgram;
}

void PipelineFuzzer::explore(const ProgramJob &job,
                             function_ref<void(RoundResult)> report) {
  GeneratedCase source = generateSource(job);
  std::vector<std::string> recipes = generator.nameRecipes(source);
  RoundResult start;
  start.tally.programs = 1;
  for (const std::string &recipe : recipes)
    start.tally.recipes[recipe].drawn = 1;
  auto giveUp = [&](const Reason &reason) {
    start.tally.undefinedPrograms =
        reason.blamesSource() || reason.obstacle == Obstacle::InvalidSource;
    start.verdict = Verdict::inconclusive(reason);
    start.nextRound = getNumRounds();
    report(std::move(start));
  };

  if (auto error = findVerifierError(*source.testCase.program))
    return giveUp({Obstacle::InvalidSource, *error});
  ProgramRun run(*this, source.testCase, recipes, job);
  if (const std::optional<Reason> &reason = run.getSource().getUnusableReason())
    return giveUp(*reason);

  if (job.nextRound == 0)
    report(std::move(start));
  for (uint64_t round = job.nextRound; round < getNumRounds();) {
    Choices choices = Choices::fromSeed(mixSeeds(job.seed, round));
    RoundResult result = run.runRound(choices);
    // Every later round would take the same way to C, and fail on it again.
    bool isStuck = result.verdict && result.verdict->finding &&
                   isCompiledAsC(*result.verdict->finding);
    round = isStuck ? getNumRounds() : round + 1;
    result.nextRound = round;
    if (!result.features.empty())
      result.input = source.choices;
    report(std::move(result));
  }
}
