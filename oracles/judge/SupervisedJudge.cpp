//===- SupervisedJudge.cpp ------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/judge/SupervisedJudge.h"

#include "support/CaseFile.h"
#include "support/JSON.h"

using namespace assay;

Verdict assay::judgeDeath(const WorkerDeath &death) {
  Expected<Verdict> verdict = json::parse<Verdict>(death.note);
  if (!verdict || death.activity == Activity::Harness) {
    llvm::consumeError(verdict.takeError());
    return Verdict::inconclusive(
        harnessDied + ": " + death.cause +
        (death.frames.empty() ? "" : " in " + death.frames.front()));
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
    finding.pass = backEndCulprit;
  return std::move(*verdict);
}

SupervisedJudge::SupervisedJudge(JudgeSetup setup)
    : judge(std::move(setup)),
      worker([this](StringRef request, Worker::Post) { return serve(request); },
             judge.getSetup().hangSeconds) {}

std::string SupervisedJudge::serve(StringRef request) {
  if (request.empty())
    return printJSON(judge.check(*inherited));
  auto [name, text] = request.split('\0');
  Expected<Case> testCase = parseCase(text, name, *judge.getSetup().context);
  if (!testCase)
    return printJSON(
        Verdict::inconclusive("the case does not read back: " +
                              llvm::toString(testCase.takeError())));
  return printJSON(judge.check(*testCase));
}

Verdict SupervisedJudge::check(const Case &testCase) {
  if (worker.isAlive()) {
    WorkerEvent event = worker.call(
        testCase.name + '\0' + printCase(testCase, /*withLocations=*/true));
    if (event.kind == WorkerEvent::Kind::Reply)
      return parseOwnJSON<Verdict>(event.text);
    // An earlier case may have corrupted the heap, so a fresh worker decides.
    if (event.death.hung)
      return judgeDeath(event.death);
  }
  inherited = &testCase;
  WorkerEvent event = worker.call("");
  return event.kind == WorkerEvent::Kind::Reply
             ? parseOwnJSON<Verdict>(event.text)
             : judgeDeath(event.death);
}
