//===- Campaign.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/Campaign.h"

#include "fuzzers/campaign/CoverageLog.h"
#include "fuzzers/campaign/FindingQueue.h"
#include "oracles/judge/SupervisedJudge.h"
#include "support/Clock.h"
#include "support/Files.h"
#include "support/case/CaseFile.h"
#include "support/process/Batch.h"
#include "support/process/Channel.h"
#include "support/process/Interrupt.h"
#include "triage/confirm/Confirm.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <list>

using namespace assay;

/// How long reduction may go on after the time is up: once the run has failed
/// anyway, and while its status still depends on it.
static constexpr double shortGraceSeconds = 14, longGraceSeconds = 90;
/// How long a reduction gets to notice that.
static constexpr double stoppingSeconds = 3;
static constexpr double saveIntervalSeconds = 2;
static constexpr double coverageSaveIntervalSeconds = 60;
/// A new worker has a lean context, and inherits what the campaign has learnt.
static constexpr double maxWorkerSeconds = 10;
static constexpr uint64_t maxWorkerBytes = 300 << 20;
/// Our own code is not timed, but a fault in it must not stall the campaign.
static constexpr double maxJobSeconds = 600;
/// The same for one round of fuzzing, in time limits of a pass.
static constexpr double maxRoundFactor = 6;
/// Programs that go through C take this share of the workers' time, the
/// reduction of their findings included. They come in groups that share a
/// compiler.
static constexpr double emitCShare = 0.04;
static constexpr size_t programsPerEmitCGroup = 16;
/// What must be saved up for one, and how long it may take to reduce its cases.
static constexpr double usualEmitCSeconds = 8, longEmitCSeconds = 30;

static double getOwnCPUSeconds() {
  return double(readNanoseconds(CLOCK_PROCESS_CPUTIME_ID)) * 1e-9;
}

/// The index of a program in its batch, and what a round has shown.
using RoundMessage = std::pair<size_t, RoundResult>;
using FuzzingWorker =
    TypedWorker<std::vector<ProgramJob>, Nothing, RoundMessage>;
/// The work that is not fuzzing, and what comes of it.
using SideJob = std::variant<StoredJob, BaselineSampler::Batch>;
using SideResult = std::variant<StoredJobResult, Tally>;
using TriageWorker = TypedWorker<SideJob, SideResult>;

namespace {
/// One job at a time, and a worker for each kind of job. The exploring one
/// keeps its warm caches while a finding is being reduced.
struct Slot {
  template <typename Explore, typename Triage>
  Slot(Explore explore, Triage triage, double hangSeconds)
      : exploring(std::move(explore), hangSeconds),
        reducing(std::move(triage), hangSeconds) {}

  bool isBusy() const { return exploring.isBusy() || reducing.isBusy(); }
  /// Marks an event, and returns the CPU time since the last one.
  double takeCPUSeconds() {
    sinceLastEvent = {};
    double total =
        exploring.getTotalCPUSeconds() + reducing.getTotalCPUSeconds();
    return total - std::exchange(cpuSecondsAtLastEvent, total);
  }

  FuzzingWorker exploring;
  TriageWorker reducing;
  /// The programs that it explores side by side.
  std::vector<ProgramJob> programs;
  /// Set while that is the job.
  std::optional<StoredJob> stored;
  Stopwatch age, sinceLastEvent;
  double cpuSecondsAtLastEvent = 0;
};

class Campaign {
public:
  Campaign(const CampaignOptions &options, const CaseGenerator &generator,
           const JudgeSetup &setup, CampaignFolder &folder,
           StatusDisplay &display)
      : options(options), setup(setup), folder(folder), display(display),
        summary(folder.getSummary()), before(summary),
        coverage(*setup.toolchain, options.watchCode),
        fuzzer(generator, setup, coverage, throttle, options.explore),
        emitCGenerator(generator.withProfile(Profile::EmitC)),
        emitCFuzzer(emitCGenerator, setup, coverage, throttle, options.explore),
        queue(folder, display, setup, options.tools, options.known),
        seeds(options.seeds),
        profile(seeds ? "mutants" : getProfileName(generator.getProfile())),
        coverageLog(coverage, folder, profile), numDrawn(getNumDrawn(profile)) {
    if (seeds)
      mutantFuzzer.emplace(seeds->getChunks(), generator, setup,
                           options.explore);
    summary.seed = options.seed;
    summary.toolchain = setup.toolchain->getVersion();
    for (const Recipe &recipe : generator.getRecipes())
      summary.tally.recipes.try_emplace(recipe.name);
    for (const PassRow &row : generator.getCatalog().getRows())
      if (!row.isPipeline)
        summary.tally.passes.try_emplace(row.name);
    for (unsigned i = 0; i < options.numJobs; ++i) {
      Slot &slot = slots.emplace_back(
          [this](std::vector<ProgramJob> programs, PostTo<RoundMessage> post) {
            return serveExploring(programs, post);
          },
          [this](const SideJob &job) { return serveSideJob(job); },
          setup.hangSeconds);
      workers.insert(workers.end(), {&slot.exploring, &slot.reducing});
    }
  }

  Error run() {
    if (Error error = coverageLog.load())
      return error;
    Error error = supervise();
    for (Worker *worker : workers)
      worker->stop();
    error = llvm::joinErrors(std::move(error), save());
    if (!error && folder.isDiskFull())
      return makeError("the disk of '" + folder.getPath() +
                       "' is full. All findings are saved; make room, and the "
                       "same command goes on");
    return error ? std::move(error) : coverageLog.save();
  }

  /// Why this run has not tested what it was asked to, if it has not.
  std::optional<std::string> findShortfall() const {
    Tally own = summary.tally.since(before.tally);
    std::string commonest =
        own.reasons.empty()
            ? "no case was run"
            : llvm::max_element(own.reasons, llvm::less_second())->first;
    if (own.passed + own.failed == 0)
      return "nothing could be judged: " + commonest;
    if (numToolchainTroubles > own.passed + own.failed)
      return "the toolchain could not run most cases: " + commonest;

    auto wasTested = [&](const std::string &pass) {
      return own.passes[pass].changed + own.passes[pass].found > 0;
    };
    for (const std::string &pass : options.explore.targets)
      if (!wasTested(pass))
        return "nothing was tested: " + pass + " changed no program";
    // An empty pipeline tests the lowering and the back end.
    const std::optional<Pipeline> &pipeline = options.explore.pipeline;
    if ((!pipeline || !pipeline->empty()) && own.failed == 0 &&
        llvm::none_of(llvm::make_first_range(own.passes), wasTested))
      return "nothing was tested: " +
             (pipeline ? printPipeline(*pipeline) + " changed no program"
                       : "no pass changed a program");
    return std::nullopt;
  }

private:
  /// The programs of a profile with this seed and shard, in all runs.
  uint64_t &getNumDrawn(StringRef profileName) {
    return summary
        .streams[llvm::formatv("{0} {1} {2}/{3}", profileName, options.seed,
                               options.shardIndex + 1, options.numShards)];
  }

  PipelineFuzzer &getPipelineFuzzer(const ProgramJob &job) {
    return job.isForEmitC ? emitCFuzzer : fuzzer;
  }

  uint64_t getNumRounds(const ProgramJob &job) {
    return seeds ? MutantFuzzer::numRounds
                 : getPipelineFuzzer(job).getNumRounds();
  }

  std::string getProfile(const ProgramJob &job) const {
    return job.isForEmitC ? getProfileName(Profile::EmitC).str() : profile;
  }

  bool isOnEmitC(const Slot &slot) const {
    if (!slot.stored)
      return !slot.programs.empty() && slot.programs.front().isForEmitC;
    const FindingRecord *record = folder.findRecord(slot.stored->signature);
    return record && record->profile == getProfileName(Profile::EmitC);
  }

  bool isEmitCDue() const {
    return options.mixesInEmitC && !isPast(-longEmitCSeconds) &&
           emitCSeconds + usualEmitCSeconds <
               emitCShare * (summary.cpuSeconds - before.cpuSeconds) &&
           llvm::none_of(
               slots, [&](const Slot &slot) { return isOnEmitC(slot); });
  }

  bool isPast(double extraSeconds) const {
    return options.seconds > 0 &&
           stopwatch.getSeconds() > options.seconds + extraSeconds;
  }

  bool isPastGrace(double extraSeconds = 0) const {
    return isPast(shortGraceSeconds + extraSeconds) &&
           (isPast(longGraceSeconds + extraSeconds) || queue.hasSeenNewBug());
  }

  /// Whether the queued reductions need all the time that is left.
  bool isTimeToSettle() const {
    return isPast(-queue.getBacklogSeconds() / options.numJobs);
  }

  Error supervise() {
    Stopwatch sinceSave, sinceCoverageSave;
    while (!wasInterrupted() && !folder.isDiskFull() &&
           !isPastGrace(stoppingSeconds)) {
      for (Slot &slot : slots) {
        // A batch of programs would eat into the time for reduction.
        if (isTimeToSettle() && slot.programs.size() > 1)
          slot.exploring.stop();
        if (!slot.isBusy())
          assignJob(slot);
      }
      if (llvm::none_of(workers, std::mem_fn(&Worker::isBusy)))
        break;
      Worker::waitForAny(workers, /*milliseconds=*/100);
      for (Slot &slot : slots)
        if (Error error = slot.reducing.isBusy()
                              ? handleEvents(slot, slot.reducing)
                              : handleEvents(slot, slot.exploring))
          return error;

      if (sinceSave.getSeconds() > saveIntervalSeconds) {
        sinceSave = {};
        if (Error error = save())
          return error;
      }
      // Coverage that is lost is only reached anew.
      if (sinceCoverageSave.getSeconds() > coverageSaveIntervalSeconds) {
        sinceCoverageSave = {};
        llvm::consumeError(coverageLog.save());
      }
      display.showProgress(stopwatch.getSeconds(), folder.getResults());
    }
    return Error::success();
  }

  void updateClocks() {
    summary.seconds = before.seconds + stopwatch.getSeconds();
    summary.cpuSeconds =
        before.cpuSeconds + getOwnCPUSeconds() - startCPUSeconds;
    summary.costs = before.costs;
    for (Worker *worker : workers) {
      summary.cpuSeconds += worker->getTotalCPUSeconds();
      summary.costs += {worker->getActivitySeconds(), 0, peakWorkerBytes};
    }
    for (const Slot &slot : slots)
      summary.costs.triageSeconds += slot.reducing.getTotalCPUSeconds();
  }

  Error save() {
    updateClocks();
    summary.extendTimeline();
    throttle.update(folder.getResults().findings, summary.cpuSeconds);
    if (setup.baseline)
      throttle.addBaseline(queue.getOldFailureSeconds(),
                           summary.tally.since(before.tally));
    return folder.save();
  }

  void assignJob(Slot &slot) {
    slot.takeCPUSeconds();
    slot.stored = isPastGrace() ? std::nullopt : queue.takeJob(!isPast(0));
    if (slot.stored)
      return slot.reducing.send(*slot.stored);
    bool goesOn = continueOrStartPrograms(slot);
    if (auto batch = isPast(0) ? std::nullopt
                               : sampler.takeBatch(summary.cpuSeconds -
                                                       before.cpuSeconds,
                                                   /*isLast=*/!goesOn))
      return slot.reducing.send(*batch);
    if (!goesOn)
      return;
    if (slot.age.getSeconds() > maxWorkerSeconds ||
        slot.exploring.getResidentBytes() > maxWorkerBytes)
      slot.exploring.stop();
    if (!slot.exploring.isAlive())
      slot.age = {};
    slot.takeCPUSeconds();
    slot.exploring.send(slot.programs);
  }

  bool continueOrStartPrograms(Slot &slot) {
    if (isPast(0))
      return false;
    llvm::erase_if(slot.programs, [&](const ProgramJob &job) {
      return job.nextRound >= getNumRounds(job);
    });
    if (isOnEmitC(slot))
      return true;
    bool isForEmitC = slot.programs.empty() && isEmitCDue();
    uint64_t &drawn =
        isForEmitC ? getNumDrawn(getProfileName(Profile::EmitC)) : numDrawn;
    while (slot.programs.size() <
               (isForEmitC ? programsPerEmitCGroup : batchSize) &&
           (!options.numPrograms || numStarted < options.numPrograms)) {
      ++numStarted;
      // Seeds stay below 2^53, which every reader of JSON keeps exact.
      uint64_t index = drawn++ * options.numShards + options.shardIndex;
      slot.programs.push_back({(mixSeeds(options.seed, 0) >> 12) + index});
      slot.programs.back().isForEmitC = isForEmitC;
      if (seeds)
        slot.programs.back().chunk = seeds->pick(slot.programs.back().seed);
    }
    return !slot.programs.empty();
  }

  // These two run in workers.

  SideResult serveSideJob(const SideJob &job) {
    coverage.stopWatchingCode();
    if (const auto *stored = std::get_if<StoredJob>(&job))
      return queue.run(*stored, [&] { return isPastGrace(); });
    return BaselineSampler::compare(std::get<BaselineSampler::Batch>(job),
                                    setup);
  }

  Nothing serveExploring(ArrayRef<ProgramJob> programs,
                         PostTo<RoundMessage> post) {
    runInterleaved(programs.size(), programs.size(), [&](size_t index) {
      const ProgramJob &job = programs[index];
      auto report = [&](RoundResult result) {
        post({index, std::move(result)});
      };
      if (mutantFuzzer)
        mutantFuzzer->explore(job, report);
      else
        getPipelineFuzzer(job).explore(job, report);
    });
    return {};
  }

  template <typename Typed>
  Error handleEvents(Slot &slot, Typed &worker) {
    while (worker.isBusy()) {
      std::optional<typename Typed::Event> event = worker.receive(0);
      double limit = slot.reducing.isBusy()
                         ? maxJobSeconds
                         : maxRoundFactor * std::max(setup.hangSeconds, 10.0);
      if (!event && slot.sinceLastEvent.getSeconds() > limit) {
        event = worker.abandon("no answer");
        event->death->activity = Activity::Harness;
      }
      if (!event)
        break;
      if (event->reply)
        peakWorkerBytes =
            std::max(peakWorkerBytes, worker.getPeakResidentBytes());
      // It knows only the findings that there were when it started.
      slot.reducing.stop();
      double seconds = slot.takeCPUSeconds();
      if (isOnEmitC(slot))
        emitCSeconds += seconds;
      if (Error error = handle(slot, *event, seconds))
        return error;
    }
    return Error::success();
  }

  Error handle(Slot &slot, TriageWorker::Event &event, double seconds) {
    if (!slot.stored) {
      sampler.countTime(seconds);
      if (event.reply)
        summary.tally += std::get<Tally>(*event.reply);
      return Error::success();
    }
    if (event.reply)
      return queue.finish(*slot.stored,
                          std::get<StoredJobResult>(std::move(*event.reply)),
                          seconds);
    // The finding stays on disk, unreduced.
    display.showTrouble("reducing " + slot.stored->signature + ": " +
                        judgeDeath(*event.death).describeReason());
    return Error::success();
  }

  Error handle(Slot &slot, FuzzingWorker::Event &event, double seconds) {
    if (event.reply)
      return Error::success();
    if (event.death) {
      ProgramJob &job = slot.programs[event.death->job];
      Verdict verdict = judgeDeath(*event.death);
      if (seeds)
        return countDeathOfMutant(job, verdict, seconds);
      job.nextRound = verdict.finding ? job.nextRound + 1 : getNumRounds(job);
      return countVerdict(job, verdict, seconds);
    }

    ProgramJob &job = slot.programs[event.message->first];
    RoundResult &result = event.message->second;
    job.nextRound = result.nextRound;
    job.mutant = std::move(result.mutant);
    if (result.endsEarly)
      seeds->discourage(job.chunk);
    for (auto &[pass, text] : result.samples)
      sampler.add(pass, std::move(text));
    // The bytes would give another program in the campaign's own profile.
    if (job.isForEmitC)
      result.input.clear();
    coverageLog.learn(result.features, result.input);
    // A program starts over if another one of its batch kills the worker.
    if (!result.tally.programs || !std::exchange(job.wasCounted, true))
      summary.tally += result.tally;
    if (result.tally.undefinedPrograms)
      display.showTrouble(describe(job) + result.verdict->describeReason());
    return result.verdict ? countVerdict(job, *result.verdict, seconds)
                          : Error::success();
  }

  Error countDeathOfMutant(ProgramJob &job, const Verdict &verdict,
                           double seconds) {
    // Without a mutant, MLIR's parser or verifier has died of invalid IR.
    bool goesOn = job.mutant.empty() && job.nextRound > 0;
    job.nextRound = goesOn ? job.nextRound + 1 : getNumRounds(job);
    if (!goesOn)
      seeds->discourage(job.chunk);
    return job.mutant.empty() ? Error::success()
                              : countVerdict(job, verdict, seconds);
  }

  /// The command that prints the program, so that a fault of ours can be found.
  std::string describe(const ProgramJob &job) const {
    if (!seeds)
      return llvm::formatv("gen --profile {0} --seed {1}: ", getProfile(job),
                           job.seed);
    std::string path =
        llvm::formatv("{0}/trouble-{1}", folder.getPath(), job.seed);
    llvm::consumeError(writeFile(path, job.mutant));
    return "check " + path + ": ";
  }

  Error countVerdict(ProgramJob &job, const Verdict &verdict, double seconds) {
    summary.tally.passed += verdict.isPass();
    if (verdict.isInconclusive())
      summary.tally.countInconclusive(*verdict.reason);
    numToolchainTroubles += blamesToolchain(verdict.reason);
    if (verdict.reason == Obstacle::HarnessDied)
      display.showTrouble("or of a pass that damaged the heap earlier; " +
                          describe(job) + verdict.describeReason());
    if (!verdict.finding)
      return Error::success();

    const Finding &finding = *verdict.finding;
    updateClocks();
    if (seeds) {
      FindingRecord record{finding};
      record.origin = seeds->getChunks()[job.chunk].name;
      return queue.addFailure(std::move(record), seconds,
                              [&] { return job.mutant; });
    }
    job.failedPasses.push_back(getCulpritName(finding));
    const PipelineFuzzer &finder = getPipelineFuzzer(job);
    GeneratedCase drawn = finder.generateSource(job);
    drawn.testCase.pipeline = options.explore.pipeline.value_or(Pipeline());
    return queue.addFailure(finding, finder.getGenerator(), std::move(drawn),
                            job.seed, seconds);
  }

  const CampaignOptions &options;
  const JudgeSetup &setup;
  CampaignFolder &folder;
  StatusDisplay &display;
  Summary &summary;
  /// The summary as earlier runs left it.
  const Summary before;
  Throttle throttle;
  Coverage coverage;
  PipelineFuzzer fuzzer;
  CaseGenerator emitCGenerator;
  PipelineFuzzer emitCFuzzer;
  double emitCSeconds = 0;
  FindingQueue queue;
  BaselineSampler sampler;
  std::optional<SeedPrograms> seeds;
  std::optional<MutantFuzzer> mutantFuzzer;
  std::string profile;
  CoverageLog coverageLog;
  /// Programs of this seed and shard, in all runs and in this one.
  uint64_t &numDrawn;
  uint64_t numStarted = 0;
  uint64_t numToolchainTroubles = 0;
  uint64_t peakWorkerBytes = 0;
  size_t batchSize = getBatchSize(
      setup, fuzzer.generateSource(ProgramJob()).testCase.settings);
  Stopwatch stopwatch;
  double startCPUSeconds = getOwnCPUSeconds();
  std::list<Slot> slots;
  std::vector<Worker *> workers;
};
} // namespace

Expected<bool> assay::runCampaign(const CampaignOptions &options,
                                  const CaseGenerator &generator,
                                  const JudgeSetup &setup,
                                  CampaignFolder &folder,
                                  StatusDisplay &display) {
  Campaign campaign(options, generator, setup, folder, display);
  Error error = campaign.run();
  display.showEnd(folder.getResults(), folder.getPath());
  if (error)
    return error;
  std::optional<std::string> shortfall = campaign.findShortfall();
  if (shortfall)
    display.printLine(*shortfall);
  return !shortfall;
}
