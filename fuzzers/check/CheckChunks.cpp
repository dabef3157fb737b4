//===- CheckChunks.cpp - Judges the cases of some chunks ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/check/CheckChunks.h"

#include "fuzzers/campaign/Baseline.h"
#include "fuzzers/kernels/OwnPipeline.h"
#include "generators/kernels/Kernels.h"
#include "oracles/judge/SupervisedJudge.h"
#include "support/Clock.h"
#include "support/process/Batch.h"
#include "triage/Triage.h"

using namespace assay;
using Status = CaseResult::Status;

namespace {
struct OpenCase {
  size_t chunk;
  ChunkCase read;
  CaseResult result;

  bool isOpen() const {
    return result.status == Status::Judged && result.verdicts.empty();
  }
  void giveUp(Obstacle obstacle, const Twine &detail) {
    result.verdicts.push_back({"", Verdict::inconclusive(obstacle, detail)});
  }
  void fail(Status status, Error error) {
    result.status = status;
    result.error = llvm::toString(std::move(error));
  }
};
} // namespace

static std::vector<OpenCase> readAll(ArrayRef<Chunk> chunks,
                                     const JudgeSetup &setup,
                                     const CheckOptions &options) {
  std::vector<OpenCase> cases;
  for (auto [index, chunk] : llvm::enumerate(chunks)) {
    std::vector<ChunkCase> read;
    ActivityScope parsing(Activity::Pass);
    if (Error error =
            readChunk(chunk, *setup.context, options.pipeline).moveInto(read)) {
      cases.push_back({index, {}, {Status::Judged, chunk.file, chunk.name}});
      bool isExpected = chunk.expectsError() &&
                        (chunk.name != chunk.file || !chunk.commands.empty());
      cases.back().fail(isExpected ? Status::Skipped : Status::BadInput,
                        std::move(error));
    }
    for (ChunkCase &one : read) {
      CaseResult result{Status::Judged, chunk.file, one.testCase.name};
      cases.push_back({index, std::move(one), std::move(result)});
    }
  }
  return cases;
}

/// Settles what can be settled without running anything.
static void prepare(OpenCase &open, const JudgeSetup &setup,
                    const CheckOptions &options) {
  if (!open.isOpen())
    return;
  if (!open.read.obstacle.empty())
    return open.giveUp(Obstacle::RunLineNotFollowed, open.read.obstacle);
  Case &testCase = open.read.testCase;
  options.adjust(testCase.settings);
  auto named = [&](Error error) {
    return makeError(testCase.name + ": " + llvm::toString(std::move(error)));
  };
  if (Error error = checkAnchors(testCase.pipeline, setup))
    return open.fail(Status::BadInput, named(std::move(error)));
  if (Error error = resolveOwnPipeline(testCase, setup)) {
    if (!open.read.followsRunLine)
      return open.fail(Status::BadInput, named(std::move(error)));
    return open.giveUp(Obstacle::MissingPass, llvm::toString(std::move(error)));
  }
  if (Error error = checkEntry(testCase))
    open.fail(Status::LacksEntry, std::move(error));
}

static void identify(const Case &testCase, Verdict &verdict,
                     const JudgeSetup &setup, const CheckOptions &options) {
  TriageOptions triaging;
  triaging.identifies = options.identifies;
  triaging.condition = getBaselineCondition(setup);
  triaging.isRepeat = [&](StringRef signature) {
    return options.known.find(signature.str()) != nullptr;
  };
  verdict = triageVerdict(testCase, std::move(verdict), setup, triaging);
  if (!verdict.finding)
    return;

  // A known bug of one pass must not hide a new bug of a later one.
  std::optional<size_t> culprit = verdict.finding->culprit;
  if (!options.findKnown(verdict) || !culprit ||
      *culprit + 1 >= testCase.pipeline.size())
    return;
  Case rest = testCase.clone();
  rest.pipeline.erase(rest.pipeline.begin() + *culprit);
  Verdict later =
      applyBaseline(rest, SupervisedJudge(setup).check(rest), setup);
  if (!later.finding)
    return;
  identify(rest, later, setup, options);
  if (later.finding && !options.findKnown(later))
    verdict = std::move(later);
}

/// A test that expects an error has asked for its pass to fail.
static void excuseExpectedError(Verdict &verdict) {
  const std::optional<Finding> &finding = verdict.finding;
  if (finding && (finding->kind == FindingKind::LoweringFailure ||
                  finding->kind == FindingKind::InvalidIR))
    verdict = Verdict::inconclusive(Obstacle::PassRefuses,
                                    finding->pass + ": " + finding->message);
}

static std::vector<KernelVerdict>
judgeCase(const Case &testCase, bool expectsError, SupervisedJudge &judge,
          const JudgeSetup &setup, const CheckOptions &options) {
  std::vector<KernelVerdict> verdicts;
  if (needsCaller(testCase))
    verdicts = checkKernels(testCase, setup);
  else
    verdicts.push_back({"", judge.check(testCase)});
  for (KernelVerdict &kernel : verdicts) {
    if (expectsError)
      excuseExpectedError(kernel.verdict);
    if (kernel.verdict.isPass() || (!kernel.verdict.finding && !setup.baseline))
      continue;
    Case failing = (kernel.witness ? *kernel.witness : testCase).clone();
    kernel.verdict = applyBaseline(failing, std::move(kernel.verdict), setup);
    if (kernel.verdict.finding)
      identify(failing, kernel.verdict, setup, options);
  }
  return verdicts;
}

std::vector<std::vector<CaseResult>>
assay::checkChunks(ArrayRef<Chunk> chunks, const JudgeSetup &setup,
                   const CheckOptions &options) {
  std::vector<OpenCase> cases = readAll(chunks, setup, options);
  // Another toolchain is asked about the passes in batches too.
  runInterleaved(cases.size(), setup.toolchain->getBatchSize(),
                 [&](size_t index) { prepare(cases[index], setup, options); });

  SmallVector<const Case *> runnable;
  for (const OpenCase &open : cases)
    if (open.isOpen() && !needsCaller(open.read.testCase))
      runnable.push_back(&open.read.testCase);
  SupervisedJudge judge(setup);
  judge.prefetch(runnable);

  std::vector<std::vector<CaseResult>> results(chunks.size());
  for (OpenCase &open : cases) {
    Stopwatch watch;
    if (open.isOpen())
      open.result.verdicts =
          judgeCase(open.read.testCase, chunks[open.chunk].expectsError(),
                    judge, setup, options);
    open.result.seconds = watch.getSeconds();
    results[open.chunk].push_back(std::move(open.result));
  }
  return results;
}
