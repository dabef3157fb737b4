//===- FuzzCommand.cpp ----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/Campaign.h"
#include "fuzzers/campaign/SelfTest.h"
#include "fuzzers/campaign/ToolchainProbe.h"
#include "support/Spelling.h"
#include "support/process/Interrupt.h"
#include "tools/BaselineFlags.h"
#include "tools/Commands.h"
#include "tools/Extension.h"
#include "tools/JudgeFlags.h"
#include "tools/ProfileFlag.h"

#include "llvm/Support/Threading.h"
#include "llvm/Support/WithColor.h"

#include <random>

using namespace assay;
namespace cl = llvm::cl;

static constexpr unsigned maxJobs = 1024;

static Error parseShard(StringRef text, CampaignOptions &options) {
  auto [index, count] = text.split('/');
  uint32_t number = 0, total = 0;
  if (index.getAsInteger(10, number) || count.getAsInteger(10, total) ||
      total == 0 || number > total)
    return makeError("--shard takes I/N, such as 2/8, not '" + text + "'");
  // Schedulers count from 0 or from 1, so 0 and N name the same shard.
  options.shardIndex = (uint64_t(number) + total - 1) % total;
  options.numShards = total;
  return Error::success();
}

static Error checkTargets(ArrayRef<std::string> targets,
                          const Harness &harness) {
  const PassCatalog &catalog = harness.catalog;
  std::vector<std::string> names;
  for (const PassRow &row : catalog.getRows())
    names.push_back(row.name);
  for (const std::string &target : targets) {
    if (!catalog.findRow(target))
      return makeError("the catalog has no pass '" + target + "'" +
                       suggestNearest(target, names));
    if (!harness.toolchain->hasPass(target))
      return makeError(harness.toolchain->getVersion() + " has no pass '" +
                       target + "'");
  }
  return Error::success();
}

/// Prints a note if the C compilers are missing.
static bool canCompileC(const JudgeSetup &setup) {
  for (Backend *backend : setup.backends) {
    if (backend->getName() != emitCOracle)
      continue;
    Error error = backend->checkTools();
    if (!error)
      return true;
    llvm::WithColor::note()
        << "EmitC is left out: " << llvm::toString(std::move(error)) << "\n";
  }
  return false;
}

namespace {
class FuzzCommand : public Command {
public:
  FuzzCommand()
      : Command(
            "fuzz",
            "Look for bugs with random programs, or with mutants of yours") {}

  Expected<ExitStatus> run(MLIRContext &context) override {
    Expected<std::unique_ptr<Harness>> created = flags.createHarness(context);
    if (!created)
      return created.takeError();
    Harness &harness = **created;
    if (Error error = baseline.applyTo(harness))
      return error;
    CampaignOptions options;
    if (Error error = readOptions(harness, options))
      return error;
    Expected<KnownList> known = KnownList::read(knownPath);
    if (!known)
      return known.takeError();

    CaseGenerator generator(context, profile, getExtension().getAllRecipes(),
                            harness.catalog);
    RunSettings settings = generator.getDefaultSettings();
    flags.applyTo(settings);
    if (settings.entry != RunSettings().entry && !options.seeds)
      return makeError("generated programs have no function '" +
                       settings.entry + "'; they start at main");
    if (harness.external)
      narrow(harness, generator, settings, options);
    else if (profile == Profile::Mixed && settings.oracles.empty() &&
             !options.explore.pipeline && targets.empty() && !options.seeds)
      options.mixesInEmitC = canCompileC(harness.setup);
    if (harness.externalBaseline)
      prepareBaseline(harness, generator, options);
    if (Error error = runSelfTest(harness.setup, settings)) {
      llvm::WithColor::error() << llvm::toString(std::move(error)) << "\n";
      return ExitStatus::Inconclusive;
    }

    catchInterrupts();
    Expected<std::unique_ptr<CampaignFolder>> folder =
        CampaignFolder::open(out);
    if (!folder)
      return folder.takeError();
    const CampaignResults &results = (*folder)->getResults();
    bool resumes = !results.summary.streams.empty();
    options.seed = seed;
    // Shards are disjoint only if they share their seed.
    if (!seed.getNumOccurrences() && options.numShards == 1)
      options.seed = resumes ? results.summary.seed : std::random_device()();
    llvm::outs() << (resumes ? "resuming " : "fuzzing ")
                 << harness.toolchain->getVersion() << " with "
                 << (options.seeds
                         ? "mutants of " +
                               Twine(options.seeds->getChunks().size()) +
                               " programs,"
                         : "--profile " + getProfileName(profile))
                 << " --seed " << options.seed << " --jobs " << options.numJobs
                 << "\n";
    llvm::outs().flush();

    options.known = *known;
    StatusDisplay display(llvm::outs(), *known, results.summary.tally);
    Expected<bool> didItsWork =
        runCampaign(options, generator, harness.setup, **folder, display);
    if (!didItsWork)
      return didItsWork.takeError();
    for (const auto &[signature, record] : results.findings)
      if (failsGate(getStanding(record, *known)))
        return ExitStatus::Finding;
    return *didItsWork ? ExitStatus::Clean : ExitStatus::Inconclusive;
  }

private:
  /// Leaves out what another toolchain cannot do, and says so.
  static void narrow(Harness &harness, CaseGenerator &generator,
                     RunSettings &settings, CampaignOptions &options) {
    if (!options.explore.pipeline)
      narrowCatalog(harness.catalog, *harness.external, llvm::outs());
    narrowGenerator(generator, *harness.external, llvm::outs());
    // Its passes run out of sight of our probes.
    options.watchCode = false;
    if (!settings.oracles.empty())
      return;
    if (Error error = runSelfTest(harness.setup, settings)) {
      llvm::outs() << "left out for " << harness.toolchain->getVersion()
                   << ", the native oracle:\n  "
                   << llvm::toString(std::move(error)) << "\n";
      settings.oracles = stepsOracle;
      options.explore.adjustSettings =
          [adjust = options.explore.adjustSettings](RunSettings &drawn) {
            adjust(drawn);
            drawn.oracles = stepsOracle;
          };
    }
  }

  /// Every failure would be new on a program that the baseline cannot read.
  static void prepareBaseline(Harness &harness, CaseGenerator &generator,
                              CampaignOptions &options) {
    ExternalToolchain &old = *harness.externalBaseline;
    if (old.getVersion() != harness.toolchain->getVersion() &&
        (!harness.external ||
         old.getRelease() < harness.external->getRelease()))
      narrowGenerator(generator, old, llvm::outs());
    // Workers inherit what the tool has said about a plugin's passes.
    for (const PassStep &step : options.explore.pipeline.value_or(Pipeline()))
      old.hasPass(step.name);
  }

  Error readOptions(Harness &harness, CampaignOptions &options) {
    if (seconds.getNumOccurrences() && !(seconds > 0))
      return makeError("--time must be positive");
    if (numPrograms.getNumOccurrences() && numPrograms == 0)
      return makeError("--programs must be positive");
    if (numJobs == 0 || numJobs > maxJobs)
      return makeError("--jobs must be from 1 to " + Twine(maxJobs));
    options.seconds = seconds;
    options.numPrograms = numPrograms;
    options.numJobs = numJobs;
    options.watchCode = watchCode;
    options.tools = harness.tools;
    options.explore.targets = targets;
    options.explore.adjustSettings = [this](RunSettings &settings) {
      flags.applyTo(settings);
    };
    if (!paths.empty()) {
      if (Error error =
              SeedPrograms::read(paths, harness.setup).moveInto(options.seeds))
        return error;
      options.watchCode = false;
    }
    if (Error error = parseShard(shard, options))
      return error;
    if (Error error = checkTargets(targets, harness))
      return error;
    if (Error error = flags.getPipeline(*harness.toolchain)
                          .moveInto(options.explore.pipeline))
      return error;
    if (options.explore.pipeline && !targets.empty())
      return makeError("--passes aims random pipelines, so it cannot go with "
                       "--pass-pipeline");
    return Error::success();
  }

  cl::list<std::string> paths{cl::Positional, cl::sub(subCommand),
                              cl::desc("[FILE_OR_FOLDER_TO_MUTATE...]")};
  DurationFlag seconds{
      "time", cl::sub(subCommand), cl::value_desc("time"),
      cl::desc("When to stop, such as 90, 10m or 2h (default: at Ctrl-C)")};
  cl::opt<uint64_t> numPrograms{"programs", cl::sub(subCommand),
                                cl::value_desc("number"),
                                cl::desc("Stop after this many programs")};
  cl::opt<unsigned> numJobs{
      "jobs", cl::sub(subCommand), cl::value_desc("number"),
      cl::init(llvm::hardware_concurrency().compute_thread_count()),
      cl::desc("How many workers (default: one a core)")};
  cl::opt<uint64_t> seed{
      "seed", cl::sub(subCommand), cl::value_desc("number"),
      cl::desc("Decides the programs (default: 0 with --shard; else that of "
               "the last run, or a random one)")};
  cl::opt<std::string> shard{"shard", cl::sub(subCommand), cl::init("1/1"),
                             cl::value_desc("I/N"),
                             cl::desc("Take one Nth of the seed's programs")};
  cl::opt<bool> watchCode{
      "watch-code", cl::sub(subCommand),
      cl::desc("Also measure which blocks of the compiler's code run")};
  ProfileFlag profile{subCommand};
  cl::list<std::string> targets{
      "passes", cl::sub(subCommand), cl::CommaSeparated,
      cl::value_desc("names"),
      cl::desc("Aim random pipelines at these passes")};
  cl::opt<std::string> out{
      "out", cl::sub(subCommand), cl::init("assay-out"),
      cl::value_desc("folder"),
      cl::desc("The campaign to create or resume (default: assay-out)")};
  cl::opt<std::string> knownPath{
      "known", cl::sub(subCommand), cl::value_desc("file"),
      cl::desc("The bugs that do not make the exit status 1; 'upstream' names "
               "the list of MLIR's")};
  JudgeFlags flags{subCommand};
  BaselineFlags baseline{subCommand};
};
} // namespace

std::unique_ptr<Command> assay::createFuzzCommand() {
  return std::make_unique<FuzzCommand>();
}
