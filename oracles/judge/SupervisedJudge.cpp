//===- SupervisedJudge.cpp ------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/judge/SupervisedJudge.h"

#include "support/Fingerprint.h"
#include "support/case/CaseFile.h"
#include "support/case/CaseJSON.h"
#include "support/process/Batch.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace assay;

Verdict assay::judgeDeath(const WorkerDeath &death) {
  Expected<Verdict> verdict = json::parse<Verdict>(death.note);
  if (!verdict || death.activity == Activity::Harness) {
    // A pass may damage the heap and leave our code to die of it.
    std::string suspect =
        verdict && verdict->finding ? verdict->finding->pass : "";
    llvm::consumeError(verdict.takeError());
    return Verdict::inconclusive(
        Obstacle::HarnessDied,
        death.cause +
            (death.frames.empty()
                 ? ""
                 : " in " + llvm::join(ArrayRef(death.frames).take_front(3),
                                       " < ")) +
            (suspect.empty() ? "" : ", after " + suspect));
  }
  if (!verdict->finding)
    return std::move(*verdict);

  Finding &finding = *verdict->finding;
  finding.message = death.cause;
  if (death.activity == Activity::Execution) {
    finding.kind =
        death.hung ? FindingKind::RuntimeHang : FindingKind::RuntimeCrash;
  } else {
    finding.kind =
        death.hung ? FindingKind::CompilerHang : FindingKind::CompilerCrash;
    finding.frames = death.frames;
  }
  if (finding.pass.empty())
    finding.pass = getLastCulprit(finding);
  return std::move(*verdict);
}

SupervisedJudge::SupervisedJudge(JudgeSetup setup)
    : judge(std::move(setup)),
      worker([this](const Request &request) { return serve(request); },
             judge.getSetup().hangSeconds) {}

Verdict SupervisedJudge::serve(const Request &request) {
  if (const size_t *index = std::get_if<size_t>(&request))
    return judge.check(shared[*index]);
  const auto *file = std::get_if<NameAndText>(&request);
  if (!file)
    return judge.check(*inherited);
  Expected<Case> testCase =
      parseCase(file->second, file->first, *judge.getSetup().context);
  if (!testCase)
    return Verdict::inconclusive(Obstacle::UnreadableCase,
                                 llvm::toString(testCase.takeError()));
  return judge.check(*testCase);
}

static uint64_t hashCase(const Case &testCase) {
  return llvm::hash_combine(getFingerprint(*testCase.program), testCase.name,
                            printPipeline(testCase.pipeline),
                            printJSON(testCase.settings));
}

void SupervisedJudge::prefetch(ArrayRef<const Case *> cases) {
  const JudgeSetup &setup = judge.getSetup();
  std::vector<const Case *> open;
  size_t width = 1;
  for (const Case *testCase : cases) {
    if (size_t size = getBatchSize(setup, testCase->settings); size > 1) {
      open.push_back(testCase);
      width = std::max(width, size);
    }
  }
  while (open.size() > 1) {
    using Result = std::pair<size_t, Verdict>;
    std::optional<WorkerDeath> death = streamFromWorker<Result>(
        setup.hangSeconds,
        [&](PostTo<Result> post) {
          runInterleaved(open.size(), width, [&](size_t job) {
            post({job, judge.check(*open[job])});
          });
        },
        [&](Result result) {
          prefetched[hashCase(*std::exchange(open[result.first], nullptr))] =
              std::move(result.second);
        });
    if (!death)
      return;
    // The case that took the worker down is judged alone, when it is asked for.
    open[death->job] = nullptr;
    llvm::erase(open, nullptr);
  }
}

void SupervisedJudge::share(ArrayRef<Case> cases, function_ref<void()> body) {
  // It takes a new worker, whose caches are cold.
  constexpr size_t minCases = 16;
  if (cases.size() < minCases)
    return body();
  worker.stop();
  llvm::SaveAndRestore sharing(shared, cases);
  body();
}

Verdict SupervisedJudge::check(const Case &testCase) {
  if (!prefetched.empty()) {
    if (auto found = prefetched.find(hashCase(testCase));
        found != prefetched.end()) {
      Verdict verdict = std::move(found->second);
      prefetched.erase(found);
      return verdict;
    }
  }
  if (worker.isAlive()) {
    const Case *place = llvm::find_if(
        shared, [&](const Case &other) { return &other == &testCase; });
    auto answer = worker.call(
        place != shared.end()
            ? Request(size_t(place - shared.begin()))
            : NameAndText(testCase.name,
                          printCase(testCase, /*withLocations=*/true)));
    if (answer.reply)
      return std::move(*answer.reply);
    // An earlier case may have corrupted the heap, so a fresh worker decides.
    if (answer.death->hung)
      return judgeDeath(*answer.death);
  }
  inherited = &testCase;
  auto answer = worker.call(Nothing());
  return answer.reply ? std::move(*answer.reply) : judgeDeath(*answer.death);
}
