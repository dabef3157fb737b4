//===- Campaign.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/Campaign.h"

#include "fuzzers/campaign/FindingQueue.h"
#include "fuzzers/campaign/Guide.h"
#include "oracles/judge/SupervisedJudge.h"
#include "support/Clock.h"
#include "support/Files.h"
#include "support/case/CaseFile.h"
#include "support/process/Batch.h"
#include "support/process/Interrupt.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <list>

using namespace assay;

/// How long reduction may go on after the time is up, and when it is cut off.
static constexpr double graceSeconds = 14;
static constexpr double hardStopSeconds = 17;
static constexpr double saveIntervalSeconds = 2;
static constexpr double coverageSaveIntervalSeconds = 60;
/// A new worker has a lean context, and inherits what the campaign has learnt.
static constexpr double maxWorkerSeconds = 10;
static constexpr uint64_t maxWorkerBytes = 300 << 20;
/// Our own code is not timed, but a fault in it must not stall the campaign.
static constexpr double maxJobSeconds = 600;
/// Detours through C take this share of the workers' time, the reduction of
/// their findings included. Their programs come in groups that share a
/// compiler.
static constexpr double detourShare = 0.04;
static constexpr size_t programsPerDetour = 16;
/// What must be saved up for one, and how long it may take to reduce its cases.
static constexpr double usualDetourSeconds = 8, longDetourSeconds = 30;

namespace {
/// One job at a time, and a worker for each kind of job. The exploring one
/// keeps its warm caches while a finding is being reduced.
struct Slot {
  Slot(Worker::Service explore, Worker::Service triage, double hangSeconds)
      : exploring(std::move(explore), hangSeconds),
        reducing(std::move(triage), hangSeconds) {}

  Worker &getWorker() { return triaged.empty() ? exploring : reducing; }
  /// Marks an event, and returns the CPU time since the last one.
  double takeCPUSeconds() {
    sinceLastEvent = {};
    double total =
        exploring.getTotalCPUSeconds() + reducing.getTotalCPUSeconds();
    return total - std::exchange(cpuSecondsAtLastEvent, total);
  }

  Worker exploring, reducing;
  /// The programs that it explores side by side.
  std::vector<ProgramJob> expeditions;
  /// The signature of the finding being reduced, while that is the job.
  std::string triaged;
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
        explorer(generator, setup, coverage, throttle,
                 options.guided ? &rates : nullptr, options.explore),
        detourGenerator(generator.withProfile(Profile::EmitC)),
        detourFuzzer(detourGenerator, setup, coverage, throttle,
                     /*rates=*/nullptr, options.explore),
        intake(folder, display),
        profile(getProfileName(generator.getProfile())),
        guide(coverage, folder, profile), numDrawn(getNumDrawn(profile)) {
    summary.seed = options.seed;
    summary.toolchain = setup.toolchain->getVersion();
    for (const Recipe &recipe : generator.getRecipes())
      summary.tally.recipes.try_emplace(recipe.name);
    for (const PassRow &row : generator.getCatalog().getRows())
      if (!row.isPipeline)
        summary.tally.passes.try_emplace(row.name);
    for (unsigned i = 0; i < options.numJobs; ++i) {
      Slot &slot = slots.emplace_back(
          [this](StringRef request, Worker::Post post) {
            return serveExploring(request, post);
          },
          [this](StringRef signature, Worker::Post) {
            return serveTriage(signature.str());
          },
          setup.hangSeconds);
      workers.insert(workers.end(), {&slot.exploring, &slot.reducing});
    }
  }

  Error run() {
    if (Error error = guide.load())
      return error;
    Error error = supervise();
    for (Worker *worker : workers)
      worker->stop();
    error = llvm::joinErrors(std::move(error), save());
    if (!error && folder.isDiskFull())
      return makeError("the disk of '" + folder.getPath() +
                       "' is full. All findings are saved; make room, and the "
                       "same command goes on");
    return error ? std::move(error) : guide.save();
  }

private:
  /// The programs of a profile with this seed and shard, in all runs.
  uint64_t &getNumDrawn(StringRef profileName) {
    return summary
        .streams[llvm::formatv("{0} {1} {2}/{3}", profileName, options.seed,
                               options.shardIndex + 1, options.numShards)];
  }

  PipelineFuzzer &getPipelineFuzzer(const ProgramJob &expedition) {
    return expedition.isDetour ? detourFuzzer : explorer;
  }

  std::string getProfile(const ProgramJob &expedition) const {
    return expedition.isDetour ? getProfileName(Profile::EmitC).str() : profile;
  }

  bool isOnDetour(const Slot &slot) const {
    if (slot.triaged.empty())
      return !slot.expeditions.empty() && slot.expeditions.front().isDetour;
    const FindingRecord *record = folder.findRecord(slot.triaged);
    return record && record->profile == getProfileName(Profile::EmitC);
  }

  bool isDetourDue() const {
    return options.takesDetours && !isPast(-longDetourSeconds) &&
           detourSeconds + usualDetourSeconds <
               detourShare * (summary.cpuSeconds - before.cpuSeconds) &&
           llvm::none_of(
               slots, [&](const Slot &slot) { return isOnDetour(slot); });
  }

  bool isPast(double extraSeconds) const {
    return options.seconds > 0 &&
           stopwatch.getSeconds() > options.seconds + extraSeconds;
  }

  Error supervise() {
    Stopwatch sinceSave, sinceCoverageSave;
    while (!wasInterrupted() && !folder.isDiskFull() &&
           !isPast(hardStopSeconds)) {
      for (Slot &slot : slots) {
        // A batch of programs would eat into the time for reduction.
        if (isPast(0) && slot.triaged.empty() && slot.expeditions.size() > 1)
          slot.exploring.stop();
        if (!slot.getWorker().isBusy())
          assignJob(slot);
      }
      if (llvm::none_of(workers, std::mem_fn(&Worker::isBusy)))
        break;
      Worker::waitForAny(workers, /*milliseconds=*/100);
      for (Slot &slot : slots)
        if (Error error = handleEvents(slot))
          return error;

      if (sinceSave.getSeconds() > saveIntervalSeconds) {
        sinceSave = {};
        if (Error error = save())
          return error;
      }
      // Coverage that is lost is only reached anew.
      if (sinceCoverageSave.getSeconds() > coverageSaveIntervalSeconds) {
        sinceCoverageSave = {};
        llvm::consumeError(guide.save());
      }
      display.showProgress(stopwatch.getSeconds(), folder.getResults());
    }
    return Error::success();
  }

  void updateClocks() {
    summary.seconds = before.seconds + stopwatch.getSeconds();
    summary.cpuSeconds = before.cpuSeconds + cpuTime.getSeconds();
    summary.costs = before.costs;
    for (Worker *worker : workers) {
      summary.cpuSeconds += worker->getCPUSeconds();
      summary.costs += {worker->getActivitySeconds(), 0, peakWorkerBytes};
    }
    for (const Slot &slot : slots)
      summary.costs.triageSeconds += slot.reducing.getTotalCPUSeconds();
  }

  Error save() {
    updateClocks();
    summary.extendTimeline();
    throttle.update(folder.getResults().findings, summary.cpuSeconds);
    return folder.save();
  }

  void assignJob(Slot &slot) {
    slot.takeCPUSeconds();
    slot.triaged = isPast(graceSeconds) ? "" : intake.takeUnreduced();
    if (!slot.triaged.empty())
      return slot.reducing.send(slot.triaged);
    if (!continueOrStartPrograms(slot))
      return;
    if (slot.age.getSeconds() > maxWorkerSeconds ||
        slot.exploring.getResidentBytes() > maxWorkerBytes)
      slot.exploring.stop();
    if (!slot.exploring.isAlive())
      slot.age = {};
    slot.takeCPUSeconds();
    slot.exploring.send(printJSON(slot.expeditions));
  }

  bool continueOrStartPrograms(Slot &slot) {
    if (isPast(0))
      return false;
    llvm::erase_if(slot.expeditions, [&](const ProgramJob &expedition) {
      return expedition.nextRound >=
             getPipelineFuzzer(expedition).getNumRounds();
    });
    if (isOnDetour(slot))
      return true;
    bool isDetour = slot.expeditions.empty() && isDetourDue();
    uint64_t &drawn =
        isDetour ? getNumDrawn(getProfileName(Profile::EmitC)) : numDrawn;
    while (slot.expeditions.size() <
               (isDetour ? programsPerDetour : batchSize) &&
           (!options.numPrograms || numStarted < options.numPrograms)) {
      ++numStarted;
      // Seeds stay below 2^53, which every reader of JSON keeps exact.
      uint64_t index = drawn++ * options.numShards + options.shardIndex;
      slot.expeditions.push_back({(mixSeeds(options.seed, 0) >> 12) + index});
      slot.expeditions.back().isDetour = isDetour;
      if (options.guided && !isDetour)
        guide.steer(slot.expeditions.back());
    }
    return !slot.expeditions.empty();
  }

  // These two run in workers.

  std::string serveTriage(const std::string &signature) {
    coverage.stopWatchingCode();
    return printJSON(triageStoredFinding(folder, signature, setup,
                                         options.tools, options.known,
                                         [&] { return isPast(graceSeconds); }));
  }

  std::string serveExploring(StringRef text, Worker::Post post) {
    auto expeditions = parseOwnJSON<std::vector<ProgramJob>>(text);
    runInterleaved(expeditions.size(), expeditions.size(), [&](size_t job) {
      getPipelineFuzzer(expeditions[job])
          .explore(expeditions[job], [&](const RoundResult &result) {
            post(std::to_string(job) + " " + printJSON(result));
          });
    });
    return "";
  }

  Error handleEvents(Slot &slot) {
    Worker &worker = slot.getWorker();
    while (worker.isBusy()) {
      std::optional<WorkerEvent> event = worker.receive(0);
      if (!event && slot.sinceLastEvent.getSeconds() > maxJobSeconds) {
        worker.stop();
        event = {WorkerEvent::Kind::Death};
        event->death.cause = "no answer";
      }
      if (!event)
        break;
      if (event->kind == WorkerEvent::Kind::Reply)
        peakWorkerBytes =
            std::max(peakWorkerBytes, worker.getPeakResidentBytes());
      // It knows only the findings that there were when it started.
      slot.reducing.stop();
      double seconds = slot.takeCPUSeconds();
      if (isOnDetour(slot))
        detourSeconds += seconds;
      if (Error error = slot.triaged.empty()
                            ? handleExploring(slot.expeditions, *event, seconds)
                            : handleTriage(slot.triaged, *event, seconds))
        return error;
    }
    return Error::success();
  }

  Error handleTriage(const std::string &signature, const WorkerEvent &event,
                     double seconds) {
    // The finding stays on disk, unreduced.
    if (event.kind == WorkerEvent::Kind::Death) {
      display.showTrouble("reducing " + signature + ": " +
                          judgeDeath(event.death).describeReason());
      return Error::success();
    }
    return intake.finishTriage(signature,
                               parseOwnJSON<TriageReport>(event.text), seconds);
  }

  Error handleExploring(MutableArrayRef<ProgramJob> expeditions,
                        const WorkerEvent &event, double seconds) {
    if (event.kind == WorkerEvent::Kind::Reply)
      return Error::success();
    if (event.kind == WorkerEvent::Kind::Death) {
      ProgramJob &expedition = expeditions[event.death.job];
      Verdict verdict = judgeDeath(event.death);
      expedition.nextRound = verdict.finding
                                 ? expedition.nextRound + 1
                                 : getPipelineFuzzer(expedition).getNumRounds();
      return countVerdict(expedition, verdict, seconds);
    }

    StringRef message = event.text;
    size_t job = 0;
    message.consumeInteger(10, job);
    ProgramJob &expedition = expeditions[job];
    auto result = parseOwnJSON<RoundResult>(message);
    expedition.nextRound = result.nextRound;
    // The bytes would give another program in the campaign's own profile.
    if (expedition.isDetour)
      result.input.clear();
    std::vector<std::string> finders =
        guide.learn(result.features, result.input);
    for (const auto &[pass, score] : result.tally.passes)
      rates.count(pass, score.drawn, llvm::is_contained(finders, pass));
    // A program starts over if another one of its batch kills the worker.
    if (!result.tally.programs || !std::exchange(expedition.wasCounted, true))
      summary.tally += result.tally;
    if (result.tally.undefinedPrograms)
      display.showTrouble(describe(expedition) +
                          result.verdict->describeReason());
    return result.verdict ? countVerdict(expedition, *result.verdict, seconds)
                          : Error::success();
  }

  /// The command that prints the program, so that a fault of ours can be found.
  std::string describe(const ProgramJob &expedition) const {
    std::string command = "gen --profile " + getProfile(expedition);
    if (expedition.input.empty())
      return llvm::formatv("{0} --seed {1}: ", command, expedition.seed);
    std::string path =
        llvm::formatv("{0}/trouble-{1}", folder.getPath(), expedition.seed);
    llvm::consumeError(writeFile(path, llvm::toStringRef(expedition.input)));
    return llvm::formatv("{0} --seed {1} --from-bytes {2}: ", command,
                         expedition.seed, path);
  }

  Error countVerdict(ProgramJob &expedition, const Verdict &verdict,
                     double seconds) {
    summary.tally.passed += verdict.isPass();
    if (verdict.isInconclusive())
      summary.tally.countInconclusive(*verdict.reason);
    if (verdict.reason == Obstacle::HarnessDied)
      display.showTrouble("or of a pass that damaged the heap earlier; " +
                          describe(expedition) + verdict.describeReason());
    if (!verdict.finding)
      return Error::success();

    const Finding &finding = *verdict.finding;
    expedition.failedPasses.push_back(finding.pass);
    const PipelineFuzzer &finder = getPipelineFuzzer(expedition);
    std::optional<uint64_t> seed;
    if (expedition.input.empty())
      seed = expedition.seed;
    updateClocks();
    return intake.addFailure(finding, finder.getGenerator(),
                             finder.generateSource(expedition), seed, seconds);
  }

  const CampaignOptions &options;
  const JudgeSetup &setup;
  CampaignFolder &folder;
  StatusDisplay &display;
  Summary &summary;
  /// The summary as earlier runs left it.
  const Summary before;
  Throttle throttle;
  DiscoveryRates rates;
  Coverage coverage;
  PipelineFuzzer explorer;
  CaseGenerator detourGenerator;
  PipelineFuzzer detourFuzzer;
  double detourSeconds = 0;
  FindingQueue intake;
  std::string profile;
  Guide guide;
  /// Programs of this seed and shard, in all runs and in this one.
  uint64_t &numDrawn;
  uint64_t numStarted = 0;
  uint64_t peakWorkerBytes = 0;
  size_t batchSize = getBatchSize(
      setup, explorer.generateSource(ProgramJob()).testCase.settings);
  Stopwatch stopwatch;
  CPUStopwatch cpuTime;
  std::list<Slot> slots;
  std::vector<Worker *> workers;
};
} // namespace

Error assay::runCampaign(const CampaignOptions &options,
                         const CaseGenerator &generator,
                         const JudgeSetup &setup, CampaignFolder &folder,
                         StatusDisplay &display) {
  return Campaign(options, generator, setup, folder, display).run();
}
