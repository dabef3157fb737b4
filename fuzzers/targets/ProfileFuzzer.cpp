//===- ProfileFuzzer.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/targets/ProfileFuzzer.h"

#include "fuzzers/coverage/Mutator.h"
#include "oracles/judge/SupervisedJudge.h"
#include "support/Context.h"
#include "support/case/CaseFile.h"
#include "support/process/Sanitizers.h"
#include "support/process/WorkerStatus.h"
#include "triage/blame/Blame.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

static constexpr uint64_t maxWorkerBytes = 400 << 20;
/// A pass that takes more of the time limit than this gets a second look.
static constexpr double passTimeShare = 0.1;
/// Changes keep a program's feature set, so some programs must be all new.
static constexpr unsigned newProgramShare = 20;

ProfileFuzzer::ProfileFuzzer(Profile profile, KnownList known)
    : context(createContext()), harness(*context),
      coverage(*harness.toolchain, /*watchCode=*/true),
      generator(*context, profile, getStandardRecipes(), harness.catalog),
      known(std::move(known)),
      worker([this](const std::string &input) { return serve(input); },
             harness.setup.hangSeconds) {
  JudgeSetup watched = harness.setup;
  watched.toolchain = &coverage;
  workerJudge.emplace(watched);
}

Case ProfileFuzzer::generate(ArrayRef<uint8_t> input) const {
  Choices choices = Choices::fromBytes(input);
  return generator.generateCase(choices).testCase;
}

RoundResult ProfileFuzzer::serve(StringRef input) {
  getOwnWorkerStatus()->passSeconds = harness.setup.hangSeconds * passTimeShare;
  RoundResult result;
  result.verdict =
      workerJudge->check(generate(llvm::arrayRefFromStringRef(input)));
  result.features = coverage.takeNewFeatures();
  return result;
}

Error ProfileFuzzer::storeFindingsIn(StringRef path) {
  Expected<std::unique_ptr<CampaignFolder>> folder = CampaignFolder::open(path);
  if (!folder)
    return folder.takeError();
  store.emplace(std::move(*folder), harness, known, generator);
  return Error::success();
}

Error ProfileFuzzer::save() {
  // A pass may call exit() in a worker.
  if (!store || getOwnWorkerStatus())
    return Error::success();
  // Its time counts once it has ended.
  worker.stop();
  return store->save();
}

Verdict ProfileFuzzer::judge(ArrayRef<uint8_t> input,
                             MutableArrayRef<uint8_t> counters) {
  if (worker.getResidentBytes() > maxWorkerBytes)
    worker.stop();
  auto answer = worker.call(llvm::toStringRef(input).str());
  RoundResult result = answer.reply.value_or(RoundResult());
  if (answer.death) {
    result.verdict = judgeDeath(*answer.death);
    // An earlier case may be at fault, so a fresh worker decides. The store
    // sees to that itself.
    const std::optional<Finding> &finding = result.verdict->finding;
    if (!finding || (!store && !isKnownAtSight(known, *finding)))
      result.verdict = SupervisedJudge(harness.setup).check(generate(input));
  }

  if (result.verdict->finding && result.verdict->finding->pass.empty())
    blamePass(generate(input), *result.verdict->finding, harness.setup);

  for (const auto &[pass, features] : result.features)
    for (CoverageFeature feature : features)
      if (coverage.add(feature) && !pass.empty())
        counters[mixSeeds(feature, 0) % counters.size()] = 1;

  const std::optional<Reason> &reason = result.verdict->reason;
  if (reason == Obstacle::HarnessDied || reason == Obstacle::UndefinedSource)
    abortForOwnFault(reason->str() + "\n");
  return std::move(*result.verdict);
}

Expected<std::optional<std::string>>
ProfileFuzzer::conclude(ArrayRef<uint8_t> input, const Verdict &verdict) {
  if (store)
    if (Error error = store->add(input, verdict))
      return error;
  if (store || !verdict.finding)
    return std::nullopt;

  const Finding &finding = *verdict.finding;
  if (isKnownAtSight(known, finding))
    return std::nullopt;
  TriageOptions options;
  options.isRepeat = [&](StringRef signature) {
    return known.find(signature.str()) != nullptr;
  };
  Failure reduced =
      triage(generate(input), finding, harness.setup, options).reduced;
  if (known.find(reduced.finding.signature))
    return std::nullopt;
  return reduced.finding.signature + ": " + reduced.finding.message + "\n" +
         printCase(reduced.testCase);
}

std::vector<uint8_t> ProfileFuzzer::mutate(ArrayRef<uint8_t> input,
                                           ArrayRef<uint8_t> donor,
                                           uint64_t seed) const {
  Choices choices = Choices::fromSeed(seed);
  ChoiceTree tree = ChoiceTree::decode(input);
  if (tree.children.empty() || choices.percent(newProgramShare))
    tree = {};
  assay::mutate(tree, ChoiceTree::decode(donor), choices);
  // Generating fills the gaps, so that the result needs no seed.
  Choices filled = Choices::fromTree(std::move(tree), choices.anyBits());
  return generator.generateCase(filled).choices;
}
