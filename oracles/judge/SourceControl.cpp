//===- SourceControl.cpp - Does the source itself go wrong? ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/judge/SourceControl.h"

#include "oracles/lowering/Planner.h"
#include "oracles/lowering/StackLimit.h"
#include "support/process/Channel.h"

using namespace assay;

static Backend *findBackend(const JudgeSetup &setup, StringRef oracle) {
  for (Backend *backend : setup.backends)
    if (backend->getName() == oracle)
      return backend;
  return nullptr;
}

/// Whether the source, which fails on `backend`, stops failing when it is given
/// the time and the stack of a far larger program.
static bool onlyLacksRoom(Judge &judge, Trial trial, Backend &backend) {
  constexpr uint64_t timeFactor = 10, minOps = 1'000'000;
  if (!judge.lower(trial, backend).isPass())
    return false;
  Outcome larger = trial.source->getOutcome();
  RunStatistics &work = larger.statistics;
  work.ops = std::max(work.ops * timeFactor, minOps);
  work.peakBytes = std::max(work.peakBytes, programStackBytes / 8);
  return !backend
              .execute(*trial.module, trial.settings, larger,
                       /*checkRefCounts=*/false)
              .fault;
}

/// What goes wrong when MLIR's folders, and nothing else, work on the source.
static std::optional<Finding> fold(Judge &judge, Trial trial) {
  trial.settings.oracles = stepsOracle;
  for (const PassStep &step : planFolding())
    if (Verdict verdict = judge.advance(trial, step); !verdict.isPass())
      return verdict.finding;
  return std::nullopt;
}

static bool uses(const Finding &witness, StringRef pass) {
  return llvm::any_of(witness.pipeline,
                      [&](const PassStep &step) { return step.name == pass; });
}

static bool showSameValues(const Finding &first, const Finding &second) {
  return first.kind == FindingKind::WrongResult && second.kind == first.kind &&
         first.actual == second.actual && first.message == second.message;
}

/// The part of MLIR, if any, that makes the same of the source as `bare`, its
/// machine code, and has had no hand in that code.
static std::optional<std::string> findSecondWitness(Judge &judge, Trial source,
                                                    const Finding &bare,
                                                    const Finding &finding) {
  if (!showSameValues(finding, bare))
    return std::nullopt;
  if (finding.oracle == stepsOracle && !uses(bare, finding.pass))
    return finding.pass;
  std::optional<Finding> folded = fold(judge, std::move(source));
  if (folded && !uses(bare, folded->pass) && showSameValues(*folded, bare))
    return folded->pass;
  return std::nullopt;
}

static Verdict examine(const Case &testCase, Finding finding, Backend &backend,
                       const JudgeSetup &setup) {
  Judge judge(setup);
  Trial source = judge.begin(testCase);
  // Another route may waste stack through a fault of one of its passes.
  source.settings.route = 0;
  source.settings.optimize = source.settings.stockRuntime = false;
  std::optional<Finding> bare = judge.execute(source, backend).finding;
  if (!bare || bare->kind != finding.kind)
    return Verdict::found(std::move(finding));

  if (finding.oracle != stepsOracle &&
      (bare->kind == FindingKind::RuntimeCrash ||
       bare->kind == FindingKind::RuntimeHang) &&
      onlyLacksRoom(judge, source.clone(), backend))
    return Verdict::inconclusive(Obstacle::SourceFailsNatively, bare->message);
  if (auto witness =
          findSecondWitness(judge, std::move(source), *bare, finding))
    finding.contested = "Machine code for the source and " + *witness +
                        " give the same result, so the interpreter may be the "
                        "one that is wrong. The op's documentation decides.";
  return Verdict::found(std::move(finding));
}

Verdict assay::checkAgainstSource(const Case &testCase, Finding finding,
                                  const JudgeSetup &setup) {
  Backend *backend =
      findBackend(setup, isCompiledAsC(finding) ? emitCOracle : nativeOracle);
  if (!backend ||
      !llvm::is_contained({FindingKind::WrongResult, FindingKind::RuntimeCrash,
                           FindingKind::RuntimeHang},
                          finding.kind))
    return Verdict::found(std::move(finding));
  // A compiler that dies on the way says nothing about the source.
  std::optional<Verdict> control =
      runInWorker(setup.hangSeconds, [&] {
        return examine(testCase, finding, *backend, setup);
      }).reply;
  if (control && !control->finding)
    return std::move(*control);
  if (control && finding.contested.empty())
    finding.contested = control->finding->contested;
  return Verdict::found(std::move(finding));
}
