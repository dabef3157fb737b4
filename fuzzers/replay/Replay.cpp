//===- Replay.cpp ---------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/replay/Replay.h"

#include "oracles/judge/SupervisedJudge.h"
#include "oracles/outcome/Comparison.h"
#include "support/process/Channel.h"
#include "triage/Triage.h"
#include "triage/blame/Blame.h"

#include <list>

using namespace assay;

static constexpr unsigned numIntermittentAttempts = 10;
/// The share of the time limit after which a recorded hang is believed. A pass
/// that ends needs milliseconds for a reduced case.
static constexpr double recordedHangShare = 0.1;

ReplayJob::ReplayJob(const CorpusHeader &header, Case testCase)
    : testCase(std::move(testCase)),
      numAttempts(header.isIntermittent() ? numIntermittentAttempts : 1),
      culprit(header.isKnown() ? header.pass : ""),
      isKnownHang(header.isKnown() &&
                  parseKindName(header.kind) == FindingKind::CompilerHang) {}

//===----------------------------------------------------------------------===//
// Running
//===----------------------------------------------------------------------===//

/// Each attempt gets a fresh judge, so that none depends on what the one before
/// did to the heap. What an intermittent pass leaves behind may break a later
/// one instead, so a finding elsewhere does not end the attempts.
static Verdict judge(const Case &testCase, const JudgeSetup &setup,
                     const ReplayJob &job) {
  Verdict best;
  for (unsigned i = 0; i < job.numAttempts; ++i) {
    Verdict verdict = SupervisedJudge(setup).check(testCase);
    if (verdict.finding)
      blamePass(testCase, *verdict.finding, setup);
    if (verdict.finding && verdict.finding->pass == job.culprit)
      return verdict;
    if (!best.finding)
      best = std::move(verdict);
  }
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

/// Runs in a worker.
static Behaviour observe(const ReplayJob &job, const JudgeSetup &setup,
                         bool sign) {
  Case testCase = job.testCase.clone();
  if (Error error = setup.toolchain->resolve(testCase.pipeline)
                        .moveInto(testCase.pipeline))
    return {{}, std::nullopt, llvm::toString(std::move(error))};

  // What gets recorded has had the whole limit. So has another tool, which may
  // be slow to start.
  std::optional<Verdict> hang;
  if (job.isKnownHang && !sign && setup.toolchain->isLinked())
    hang = findHangQuickly(testCase, job.culprit, setup);
  Verdict verdict = hang ? *hang : judge(testCase, setup, job);
  if (sign && verdict.finding) {
    Finding &finding = *verdict.finding;
    std::optional<std::string> signature =
        identifyWithoutReduction(finding, setup.findContract);
    finding.signature =
        signature ? *signature
                  : triage(testCase, finding, setup).reduced.finding.signature;
  }

  if (verdict.finding && !verdict.finding->expected.empty())
    return {verdict, verdict.finding->expected};
  if (Source source(testCase, setup); !source.getUnusableReason())
    return {verdict, describe(source.getOutcome().observations)};
  return {verdict};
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
  header.contested = finding->contested;
}
