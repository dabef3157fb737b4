//===- MutantFuzzer.cpp - Fuzzes from the user's programs -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/MutantFuzzer.h"

#include "fuzzers/kernels/KernelCheck.h"
#include "fuzzers/kernels/OwnPipeline.h"
#include "fuzzers/kernels/ReadChunks.h"
#include "generators/mutation/Mutate.h"
#include "oracles/interpreter/OpSupport.h"
#include "reducer/IllFormed.h"
#include "support/Fingerprint.h"
#include "support/case/CaseFile.h"
#include "support/case/CaseReader.h"
#include "support/case/Schedule.h"

using namespace assay;

static constexpr unsigned fullWeight = 64;
static constexpr unsigned maxTriesOfRound = 30;
/// In percent: the rounds that start from the seed, and those in which machine
/// code runs too.
static constexpr unsigned seedShare = 35, backendShare = 2;
/// A mutant that takes more steps has probably been made endless.
static constexpr uint64_t maxSteps = 500'000;

Expected<SeedPrograms> SeedPrograms::read(ArrayRef<std::string> paths,
                                          const JudgeSetup &setup) {
  SeedPrograms seeds;
  for (StringRef path : paths) {
    Expected<std::vector<std::string>> files = listCaseFiles(path);
    if (!files)
      return files.takeError();
    for (StringRef file : *files) {
      Expected<std::vector<Chunk>> chunks = readChunks(file, setup);
      if (!chunks && file == path)
        return chunks.takeError();
      // A folder of tests may hold files that only have RUN lines.
      for (Chunk &chunk : llvm::expectedToOptional(std::move(chunks))
                              .value_or(std::vector<Chunk>()))
        if (!chunk.expectsError())
          seeds.chunks.push_back(std::move(chunk));
    }
  }
  if (seeds.chunks.empty())
    return makeError("nothing to mutate: every test expects an error");
  seeds.weights.assign(seeds.chunks.size(), fullWeight);
  return seeds;
}

size_t SeedPrograms::pick(uint64_t seed) const {
  return Choices::fromSeed(~seed).weighted(weights);
}

void SeedPrograms::discourage(size_t chunk) {
  weights[chunk] = std::max(1u, weights[chunk] / 4);
}

Expected<Case> MutantFuzzer::readSeed(const Chunk &chunk,
                                      Choices &choices) const {
  Expected<std::vector<ChunkCase>> cases =
      readChunk(chunk, *setup.context, options.pipeline);
  if (!cases)
    return cases.takeError();
  if (cases->empty())
    return makeError("no RUN line reads it");
  ChunkCase &read = (*cases)[choices.below(cases->size())];
  if (!read.obstacle.empty())
    return makeError(read.obstacle);
  Case seed = std::move(read.testCase);
  options.adjustSettings(seed.settings);
  if (!options.pipeline &&
      (seed.pipeline.empty() || !options.targets.empty())) {
    PipelineOptions drawing;
    drawing.targets = options.targets;
    seed.pipeline = generator.drawSteps(*seed.program, choices, drawing);
  }
  if (Error error = resolveOwnPipeline(seed, setup))
    return error;
  KernelIndex index(*seed.program);
  std::vector<std::string> names = index.findKernels(seed.settings.entry);
  // A schedule may count on all the functions of its file.
  if (!needsCaller(seed) || names.size() < 2 ||
      llvm::any_of(seed.pipeline, isScheduleStep))
    return seed;
  std::optional<KernelProgram> kernel = index.extract(choices.pick(names));
  if (!kernel)
    return seed;
  return makeCalls(std::move(*kernel), seed, {});
}

/// A generated program, and the neighbours of a chunk, which are likely to test
/// the same pass.
std::vector<OwningModule> MutantFuzzer::getDonors(size_t chunk,
                                                  Choices &choices) const {
  constexpr int64_t reach = 8;
  std::vector<OwningModule> donors;
  donors.push_back(generator.generateSource(choices).testCase.program);
  for (int64_t offset : {int64_t(0), choices.between(-reach, reach)}) {
    const Chunk &other = chunks[std::clamp<int64_t>(int64_t(chunk) + offset, 0,
                                                    chunks.size() - 1)];
    auto cases =
        llvm::expectedToOptional(readChunk(other, *setup.context, Pipeline()));
    if (cases && !cases->empty() && cases->front().testCase.program)
      donors.push_back(std::move(cases->front().testCase.program));
  }
  return donors;
}

namespace {
/// Tallies the case's own passes, which come before those of any lowering.
class CountingToolchain : public ForwardingToolchain {
public:
  CountingToolchain(Toolchain &inner, size_t numSteps, Tally &tally)
      : ForwardingToolchain(inner), numSteps(numSteps), tally(tally) {}

  PassResult run(const PassStep &step, OwningModule &module) override {
    if (tally.passChecks == numSteps)
      return inner.run(step, module);
    uint64_t before = getFingerprint(*module);
    PassResult result = inner.run(step, module);
    ++tally.passChecks;
    Score &score = tally.passes[getStepName(step).str()];
    ++score.drawn;
    score.changed += result.status == PassResult::Status::Done &&
                     getFingerprint(*module) != before;
    return result;
  }

private:
  size_t numSteps;
  Tally &tally;
};
} // namespace

static bool hasChanges(const Tally &tally) {
  return llvm::any_of(tally.passes,
                      [](const auto &pass) { return pass.second.changed > 0; });
}

void MutantFuzzer::judge(const Case &mutant, Choices &choices,
                         RoundResult &result) const {
  CountingToolchain counting(*setup.toolchain, mutant.pipeline.size(),
                             result.tally);
  JudgeSetup quick = setup;
  quick.toolchain = &counting;
  quick.numSourceSchedules = 2;
  quick.limits.steps = maxSteps;
  if (!choices.percent(backendShare) && asksFor(mutant.settings, stepsOracle))
    quick.backends.clear();
  if (!needsCaller(mutant)) {
    result.verdict = Judge(quick).check(mutant);
    return;
  }
  auto drawWild = [&] {
    return unsigned(
        choices.between(KernelInput::numTame, KernelInput::numAll - 1));
  };
  SearchEffort effort{
      {unsigned(choices.below(KernelInput::numTame)), drawWild(), drawWild()},
      /*amendments=*/8,
      /*runsHeavyKernels=*/false};
  result.verdict = screenKernels(mutant, quick, effort);
  if (!result.verdict || !result.verdict->finding)
    return;
  std::vector<KernelVerdict> kernels = checkKernels(mutant, setup);
  result.verdict = sumUp(kernels);
  for (KernelVerdict &kernel : kernels)
    if (kernel.verdict.finding && kernel.witness) {
      result.verdict = kernel.verdict;
      result.mutant = printCase(*kernel.witness);
      return;
    }
}

/// Whether an edit has made the program useless, which says nothing of a pass.
static bool isSpoilt(const Verdict &verdict) {
  return verdict.reason && (verdict.reason->blamesSource() ||
                            verdict.reason == Obstacle::EveryInputSkipped ||
                            verdict.reason == Obstacle::SourceBeyondLimit ||
                            verdict.reason == Obstacle::PassRefuses ||
                            verdict.reason == Obstacle::OutsideContract);
}

/// Edits `parent` until it is a valid program that has not been `seen`.
static OwningModule drawMutant(ModuleOp parent, ArrayRef<ModuleOp> donors,
                               llvm::DenseSet<uint64_t> &seen,
                               Choices &choices) {
  OwningModule mutant;
  for (unsigned tries = 0; tries < maxTriesOfRound; ++tries) {
    OwningModule next =
        mutate(mutant ? *mutant : parent, choices, {donors, interp::canRun});
    if (!next || countIllFormed(*next) > countIllFormed(parent))
      continue;
    mutant = std::move(next);
    if (choices.percent(70) && seen.insert(getFingerprint(*mutant)).second)
      return mutant;
  }
  return nullptr;
}

void MutantFuzzer::explore(const ProgramJob &job,
                           function_ref<void(RoundResult)> report) const {
  Choices choices = Choices::fromSeed(job.seed);
  Expected<Case> seed = readSeed(chunks[job.chunk], choices);
  if (!seed) {
    RoundResult result{numRounds};
    result.verdict = Verdict::inconclusive(Obstacle::RunLineNotFollowed,
                                           llvm::toString(seed.takeError()));
    result.endsEarly = true;
    return report(std::move(result));
  }
  std::vector<OwningModule> owned = getDonors(job.chunk, choices);
  auto donors = llvm::map_to_vector(owned, [](auto &donor) { return *donor; });
  std::vector<Case> parents;
  parents.push_back(std::move(*seed));
  llvm::DenseSet<uint64_t> seen = {getFingerprint(*parents.front().program)};

  for (uint64_t round = job.nextRound; round < numRounds; ++round) {
    choices = Choices::fromSeed(mixSeeds(job.seed, round));
    Case mutant =
        parents[choices.percent(seedShare) ? 0 : choices.below(parents.size())]
            .clone();
    if (round > 0)
      mutant.program = drawMutant(*mutant.program, donors, seen, choices);
    RoundResult result{round};
    if (mutant.program) {
      result.mutant = printCase(mutant);
      report(result);
      judge(mutant, choices, result);
    }
    result.tally.programs = round == 0;
    const Verdict verdict = result.verdict.value_or(Verdict());
    // The mutants of a seed that cannot be judged will fare no better.
    result.endsEarly =
        verdict.finding || (round == 0 && verdict.reason && !isSpoilt(verdict));
    if (round > 0 && verdict.isPass() && hasChanges(result.tally))
      parents.push_back(std::move(mutant));
    if (round > 0 && isSpoilt(verdict))
      result.verdict.reset();
    if (!verdict.finding)
      result.mutant.clear();
    result.nextRound = result.endsEarly ? numRounds : round + 1;
    report(result);
    if (result.endsEarly)
      return;
  }
}
