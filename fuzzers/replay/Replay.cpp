//===- Replay.cpp ---------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/replay/Replay.h"

#include "fuzzers/campaign/Recheck.h"
#include "oracles/judge/SupervisedJudge.h"
#include "oracles/outcome/Comparison.h"
#include "support/process/Channel.h"
#include "triage/Triage.h"
#include "triage/blame/Blame.h"
#include "triage/confirm/Retries.h"

#include <list>

using namespace assay;

/// The share of the time limit after which a recorded hang is believed. A pass
/// that ends needs milliseconds for a reduced case.
static constexpr double recordedHangShare = 0.1;

//===----------------------------------------------------------------------===//
// Running
//===----------------------------------------------------------------------===//

/// Runs the case once, or until it fails in the recorded pass. Each run gets a
/// fresh worker. What a pass does to the heap may break a later one instead, so
/// a finding elsewhere does not end the runs.
static Verdict judge(const Case &testCase, const JudgeSetup &setup,
                     const CorpusHeader &header, bool retries) {
  Verdict best;
  bool isDone = false;
  measureFrequency([&] {
    if (isDone)
      return true;
    Verdict verdict = SupervisedJudge(setup).check(testCase);
    if (verdict.finding)
      blamePass(testCase, *verdict.finding, setup);
    isDone =
        !retries || (verdict.finding && verdict.finding->pass == header.pass);
    if (isDone || !best.finding)
      best = std::move(verdict);
    return isDone;
  });
  return best;
}

/// The hang in `pass`, if it shows within a share of the time limit.
static std::optional<Verdict>
findHangQuickly(const Case &testCase, StringRef pass, JudgeSetup setup) {
  setup.hangSeconds *= recordedHangShare;
  Verdict verdict = SupervisedJudge(setup).check(testCase);
  if (verdict.finding && verdict.finding->kind == FindingKind::CompilerHang &&
      verdict.finding->pass == pass)
    return verdict;
  return std::nullopt;
}

/// Why a known bug that has not shown may be there all the same.
static std::string findDoubt(const Case &testCase, const CorpusHeader &header,
                             const JudgeSetup &setup) {
  Finding recorded;
  recorded.pass = header.pass;
  recorded.kind = parseKindName(header.kind).value_or(FindingKind::WrongResult);
  // A pass that the case does not name belongs to the lowering of a back end.
  if (llvm::none_of(testCase.pipeline, [&](const PassStep &step) {
        return step.name == header.pass;
      })) {
    for (Backend *backend : setup.backends)
      if (asksFor(testCase.settings, backend->getName()))
        recorded.oracle = backend->getName();
    if (recorded.oracle.empty())
      return header.pass + " did not run";
  }
  switch (recheck(testCase, recorded, setup)) {
  case Recheck::StillFails:
    return "it fails in some runs, or is slow";
  case Recheck::Unknown:
    return header.pass + " did not run, or its result was not judged";
  case Recheck::Gone:
    break;
  }
  return "";
}

/// Runs in a worker.
static Behaviour observe(const ReplayJob &job, const JudgeSetup &setup,
                         bool sign) {
  const CorpusHeader &header = job.header;
  Case testCase = job.testCase.clone();
  if (Error error = setup.toolchain->resolve(testCase.pipeline)
                        .moveInto(testCase.pipeline))
    return {{}, std::nullopt, llvm::toString(std::move(error))};

  // What gets recorded has had the whole limit. So has another tool, which may
  // be slow to start.
  std::optional<Verdict> hang;
  if (header.isKnown() &&
      parseKindName(header.kind) == FindingKind::CompilerHang && !sign &&
      setup.toolchain->isLinked())
    hang = findHangQuickly(testCase, header.pass, setup);
  Behaviour behaviour{
      hang ? *hang : judge(testCase, setup, header, header.isIntermittent())};
  std::optional<Finding> &finding = behaviour.verdict.finding;
  if (!finding && header.isKnown() && !header.isIntermittent())
    behaviour.doubt = findDoubt(testCase, header, setup);
  if (sign && finding)
    finding->signature = triageVerdict(testCase, behaviour.verdict, setup, {})
                             .finding.value_or(*finding)
                             .signature;
  if (finding && !finding->expected.empty())
    behaviour.expected = finding->expected;
  else if (Source source(testCase, setup); !source.getUnusableReason())
    behaviour.expected = describe(source.getOutcome().observations);
  return behaviour;
}

std::vector<Behaviour> assay::observeAll(ArrayRef<ReplayJob> jobs,
                                         const JudgeSetup &setup,
                                         const ReplayOptions &options) {
  struct Slot {
    Slot(std::function<Behaviour(size_t)> service, double hangSeconds)
        : worker(std::move(service), hangSeconds) {}
    TypedWorker<size_t, Behaviour> worker;
    size_t job = 0;
    Stopwatch stopwatch;
  };
  std::list<Slot> slots;
  std::vector<Worker *> workers;
  auto serve = [&](size_t job) {
    return observe(jobs[job], setup, options.sign);
  };
  while (slots.size() < std::min<size_t>(options.numJobs, jobs.size()))
    workers.push_back(&slots.emplace_back(serve, setup.hangSeconds).worker);

  std::vector<Behaviour> behaviours(jobs.size());
  for (size_t numSent = 0, numDone = 0; numDone < jobs.size();) {
    for (Slot &slot : slots) {
      if (slot.worker.isBusy() || numSent == jobs.size())
        continue;
      slot.job = numSent++;
      slot.stopwatch = {};
      slot.worker.send(slot.job);
    }
    Worker::waitForAny(workers, /*milliseconds=*/100);
    for (Slot &slot : slots) {
      auto event = slot.worker.isBusy() ? slot.worker.receive(0) : std::nullopt;
      if (!event)
        continue;
      behaviours[slot.job] =
          event->reply ? std::move(*event->reply)
                       : Behaviour{Verdict::inconclusive(Obstacle::HarnessDied,
                                                         event->death->cause)};
      behaviours[slot.job].seconds = slot.stopwatch.getSeconds();
      ++numDone;
    }
  }
  return behaviours;
}

//===----------------------------------------------------------------------===//
// Comparing
//===----------------------------------------------------------------------===//

StringRef assay::getStatusName(ReplayStatus status) {
  static constexpr llvm::StringLiteral names[] = {
      "right",        "known",    "fixed",   "skipped",
      "inconclusive", "returned", "changed", "contradicted"};
  static_assert(std::size(names) == size_t(ReplayStatus::Contradicted) + 1);
  return names[size_t(status)];
}

static std::pair<ReplayStatus, std::string>
compareFinding(const CorpusHeader &header, const Finding &finding) {
  // The message of a failed assertion may have many lines.
  std::string seen = (getKindName(finding.kind) + " in " + finding.pass + ": " +
                      StringRef(finding.message).split('\n').first)
                         .str();
  if (!header.isKnown())
    return {ReplayStatus::Returned, seen};
  std::optional<FindingKind> recorded = parseKindName(header.kind);
  bool varies =
      header.isIntermittent() ||
      (recorded && finding.kind != recorded && isCrashOrInvalidIR(*recorded) &&
       isCrashOrInvalidIR(finding.kind));
  if (finding.pass != header.pass || (!varies && finding.kind != recorded))
    return {ReplayStatus::Changed, "recorded as " + header.kind + " in " +
                                       header.pass + ", but now " + seen};
  if (!varies && !finding.signature.empty() &&
      finding.signature != header.signature)
    return {ReplayStatus::Changed, "the signature is " + finding.signature +
                                       ", not " + header.signature};
  return {ReplayStatus::Known, seen};
}

static std::pair<ReplayStatus, std::string>
compare(const CorpusHeader &header, const Behaviour &behaviour) {
  const Verdict &verdict = behaviour.verdict;
  std::string reason = verdict.describeReason();
  if (!behaviour.lacking.empty())
    return {ReplayStatus::Skipped, behaviour.lacking};
  if (!header.expected.empty()) {
    if (behaviour.expected && *behaviour.expected != header.expected)
      return {ReplayStatus::Contradicted, "the interpreter gives '" +
                                              *behaviour.expected + "', not '" +
                                              header.expected + "'"};
    if (verdict.reason && verdict.reason->blamesSource())
      return {ReplayStatus::Contradicted, reason};
  }
  if (verdict.finding)
    return compareFinding(header, *verdict.finding);
  // That the passes came through shows a crash to be gone, whether or not the
  // program can run. A crash is also often mended by a clean refusal.
  bool cameThrough =
      !isMiscompile(
          parseKindName(header.kind).value_or(FindingKind::WrongResult)) &&
      verdict.reason == Obstacle::UnsupportedSource;
  if (verdict.isInconclusive() && !cameThrough &&
      verdict.reason != Obstacle::PassRefuses)
    return {ReplayStatus::Inconclusive, reason};
  if (!header.isKnown())
    return {ReplayStatus::Right, reason};
  if (header.isIntermittent())
    return {ReplayStatus::Fixed, "is intermittent, and did not show this time"};
  if (!behaviour.doubt.empty())
    return {ReplayStatus::Inconclusive, "did not show, but " + behaviour.doubt};
  return {ReplayStatus::Fixed,
          "no longer shows" + (reason.empty() ? "" : "; " + reason)};
}

ReplayResult assay::compareWithHeader(const CorpusCase &entry,
                                      const Behaviour &behaviour) {
  auto [status, message] = compare(entry.header, behaviour);
  return {entry.path, status, message, behaviour.seconds};
}

void assay::recordBehaviour(CorpusHeader &header, const Behaviour &behaviour) {
  if (header.expected.empty())
    header.expected = behaviour.expected.value_or("");
  const std::optional<Finding> &finding = behaviour.verdict.finding;
  header.status = finding ? "known" : "fixed";
  if (!finding)
    return;
  header.pass = finding->pass;
  header.kind = getKindName(finding->kind);
  header.actual =
      finding->kind == FindingKind::WrongResult ? finding->actual : "";
  header.signature = finding->signature;
  // The case's author may have a doubt that no catalog row has.
  if (!finding->contested.empty())
    header.contested = finding->contested;
}
