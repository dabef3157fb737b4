//===- FindingQueue.cpp - Failing cases on their way to the disk ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/FindingQueue.h"

#include "fuzzers/campaign/Baseline.h"
#include "fuzzers/campaign/Throttle.h"
#include "support/Files.h"
#include "support/case/CaseFile.h"
#include "support/case/CaseReader.h"
#include "triage/confirm/Symptom.h"

#include "triage/report/Markdown.h"
#include "llvm/ADT/StringExtras.h"

using namespace assay;
using Kind = StoredJob::Kind;

/// What the repeats of one finding may cost before more go unreduced.
static constexpr double baseRepeatSeconds = 3, repeatShareOfTime = 0.01;
/// The same for all jobs that the exit status does not depend on.
static constexpr double baseOptionalSeconds = 2, optionalShareOfTime = 0.03;
/// The share of the time limit after which the baseline is taken to hang too.
static constexpr double oldHangShare = 0.05;
/// A tool is away for some seconds while it is rebuilt.
static constexpr double retrySeconds = 5;
static constexpr unsigned maxTries = 4;

/// A reduction that was cut short has its files, but gets another try in the
/// next run.
static bool isFinished(const FindingRecord &record) {
  return record.reduced && record.identified;
}

/// Stays the same when the tools are rebuilt.
static std::string nameToolchain(const ReproTools &tools) {
  std::vector<std::string> words = {tools.opt.empty() ? "linked" : tools.opt,
                                    tools.runner};
  llvm::append_range(words, tools.dialectPlugins);
  llvm::append_range(words, tools.passPlugins);
  llvm::erase(words, "");
  for (std::string &word : words)
    if (StringRef(word).contains('/'))
      word = makeAbsolute(word);
  return toJSONText(llvm::join(words, " "));
}

FindingQueue::FindingQueue(CampaignFolder &folder, StatusDisplay &display,
                           const JudgeSetup &setup, const ReproTools &tools,
                           const KnownList &known)
    : folder(folder), display(display), setup(setup), tools(tools),
      known(known), toolchain(nameToolchain(tools)),
      startCPUSeconds(folder.getSummary().cpuSeconds) {
  const CampaignResults &results = folder.getResults();
  for (const auto &[signature, record] : results.findings) {
    // Without a record of its tools, the version is all that is known.
    if (record.toolchain.empty())
      folder.editRecord(signature).toolchain = results.summary.toolchain;
    if (!isFinished(record) && isKnown(record))
      knownOnes.push_back({Kind::ReduceKnown, signature});
    else if (!isFinished(record))
      unreduced.push_back({Kind::Reduce, signature});
    else if (!known.find(signature) && isOfThisToolchain(record))
      rechecks.push_back({Kind::Recheck, signature});
  }
  for (const auto &sample : results.samples.at(SampleKind::PresumedRepeat))
    samples.push_back({Kind::ReduceSample, sample.first});
}

bool FindingQueue::isOfThisToolchain(const FindingRecord &record) const {
  return record.toolchain == toolchain ||
         record.toolchain == setup.toolchain->getVersion();
}

bool FindingQueue::isKnown(const FindingRecord &record) const {
  return getStanding(record, known) == Standing::Known;
}

bool FindingQueue::needsNoReport(StringRef signature,
                                 const StoredJob &job) const {
  const FindingRecord *record = folder.findRecord(signature.str());
  return (record && record->reduced) ||
         (job.kind != Kind::ReduceKnown && known.find(signature.str()));
}

bool FindingQueue::hasSeenNewBug() const {
  return llvm::any_of(folder.getResults().findings, [&](const auto &entry) {
    return isFinished(entry.second) && entry.second.lastSeenAt >= startTime &&
           !known.find(entry.first);
  });
}

double FindingQueue::getBacklogSeconds() const {
  return double(unreduced.size()) * (reducingSeconds + 1) / (numReduced + 1);
}

//===----------------------------------------------------------------------===//
// Adding
//===----------------------------------------------------------------------===//

/// Whether the case looks like a finding whose repeats have used up their time.
bool FindingQueue::isPresumedRepeat(const FindingRecord &failure) const {
  double allowance =
      baseRepeatSeconds + repeatShareOfTime * folder.getSummary().cpuSeconds;
  return llvm::any_of(
      llvm::make_second_range(folder.getResults().findings),
      [&](const FindingRecord &record) {
        return record.repeatSeconds > allowance && !record.isFixed() &&
               failure.origin == record.origin &&
               llvm::includes(failure.recipes, record.recipes) &&
               mayShareCause(failure.finding, record.finding);
      });
}

Error FindingQueue::addFailure(const Finding &finding,
                               const CaseGenerator &generator,
                               GeneratedCase drawn,
                               std::optional<uint64_t> seed, double seconds) {
  FindingRecord record{finding};
  record.profile = getProfileName(generator.getProfile());
  record.seed = seed;
  record.recipes = generator.nameRecipes(drawn);
  drawn.testCase.settings = finding.settings;
  // The passes after an old failure get their turn too.
  if (!setup.baseline || drawn.testCase.pipeline.empty())
    drawn.testCase.pipeline =
        ArrayRef(finding.pipeline).take_front(finding.numCaseSteps);
  return addFailure(std::move(record), seconds,
                    [&] { return assay::printCase(drawn.testCase); });
}

Error FindingQueue::addFailure(FindingRecord record, double seconds,
                               function_ref<std::string()> printCase) {
  Tally &tally = folder.getSummary().tally;
  ++tally.failed;
  ++tally.passes[getCulpritName(record.finding)].found;
  for (const std::string &recipe : record.recipes)
    ++tally.recipes[recipe].found;
  return add(std::move(record), seconds, printCase);
}

Error FindingQueue::add(FindingRecord record, double seconds,
                        function_ref<std::string()> printCase) {
  Summary &summary = folder.getSummary();
  record.firstSeenSeconds = summary.seconds;
  record.firstSeenCPUSeconds = summary.cpuSeconds;
  record.lastSeenAt = getUnixTime();
  record.toolchain = toolchain;

  Finding &finding = record.finding;
  std::string &signature = finding.signature;
  // An old failure may look just like a regression.
  if (setup.baseline)
    finding.baseline = "the baseline has not been asked yet";
  signature =
      setup.baseline
          ? ""
          : identifyWithoutReduction(finding, setup.findContract).value_or("");
  record.identified = !signature.empty();
  if (auto changed = finalSignatures.find(signature);
      changed != finalSignatures.end())
    signature = changed->second;

  bool isPresumed = !record.identified && isPresumedRepeat(record);
  summary.tally.presumedRepeats += isPresumed;
  if (isPresumed && !folder.wantsSample(SampleKind::PresumedRepeat, finding))
    return Error::success();
  FindingFiles files;
  if (!folder.findRecord(signature))
    files[originalFile.str()] = printCase();
  if (!record.identified)
    signature = signUnreduced(finding, files[originalFile.str()]);

  if (folder.findRecord(signature)) {
    record.repeatSeconds = seconds;
    folder.editRecord(signature).absorb(record);
    return Error::success();
  }
  if (isPresumed) {
    samples.push_back({Kind::ReduceSample, signature});
    return folder.putSample(SampleKind::PresumedRepeat, record, files);
  }
  if (isKnown(record)) {
    display.showFinding(record, getFindingPath(folder.getPath(), signature));
    knownOnes.push_back({Kind::ReduceKnown, signature});
  } else {
    unreduced.push_back({Kind::Reduce, signature});
  }
  return folder.putFinding(record, files);
}

//===----------------------------------------------------------------------===//
// Jobs
//===----------------------------------------------------------------------===//

const FindingRecord *FindingQueue::findRecord(const StoredJob &job) const {
  if (job.kind != Kind::ReduceSample)
    return folder.findRecord(job.signature);
  const FindingRecords &records =
      folder.getResults().samples.at(SampleKind::PresumedRepeat);
  auto found = records.find(job.signature);
  return found == records.end() ? nullptr : &found->second;
}

std::string FindingQueue::getPath(const StoredJob &job) const {
  return job.kind == Kind::ReduceSample
             ? getSamplePath(folder.getPath(), SampleKind::PresumedRepeat,
                             job.signature)
             : getFindingPath(folder.getPath(), job.signature);
}

std::optional<StoredJob> FindingQueue::takeJob(bool hasTime) {
  for (; !postponed.empty() && postponed.front().first <= getUnixTime();
       postponed.pop_front())
    unreduced.push_back(postponed.front().second);
  double runSeconds = folder.getSummary().cpuSeconds - startCPUSeconds;
  hasTime &=
      optionalSeconds < baseOptionalSeconds + optionalShareOfTime * runSeconds;

  for (std::deque<StoredJob> *jobs :
       {&unreduced, &rechecks, &samples, &knownOnes}) {
    while (!jobs->empty() && (hasTime || jobs == &unreduced ||
                              (jobs == &rechecks && !hasSeenNewBug()))) {
      StoredJob job = std::move(jobs->front());
      jobs->pop_front();
      const FindingRecord *record = findRecord(job);
      if (record && (job.kind == Kind::Recheck ? record->lastSeenAt < startTime
                                               : !isFinished(*record)))
        return job;
    }
  }
  return std::nullopt;
}

StoredJobResult FindingQueue::run(const StoredJob &job,
                                  function_ref<bool()> isOutOfTime) const {
  bool isRecheck = job.kind == Kind::Recheck;
  const Finding &finding = findRecord(job)->finding;
  std::optional<Case> testCase = llvm::expectedToOptional(readCase(
      (getPath(job) + "/" + (isRecheck ? reducedFile : originalFile)).str(),
      *setup.context));
  if (isRecheck)
    return testCase ? recheck(*testCase, finding, setup) : Recheck::Unknown;
  if (!testCase)
    return TriageReport();
  // What a run without a baseline has found is not this run's to drop.
  if (setup.baseline && !finding.baseline.empty())
    return triageRegression(job, std::move(*testCase), finding, isOutOfTime);
  return triageFailure(
      *testCase, finding,
      [&](StringRef signature) { return needsNoReport(signature, job); }, setup,
      tools, known, isOutOfTime);
}

StoredJobResult
FindingQueue::triageRegression(const StoredJob &job, Case testCase,
                               const Finding &seen,
                               function_ref<bool()> isOutOfTime) const {
  JudgeSetup hasty = setup;
  if (seen.kind == FindingKind::CompilerHang)
    hasty.hangSeconds *= oldHangShare;
  Verdict verdict =
      applyBaseline(testCase, Verdict::found(seen), hasty, BaselineRuns::One);
  if (!verdict.finding)
    return verdict.isPass() ? StoredJobResult(OldFailure()) : TriageReport();
  TriageReport report = triageFailure(
      testCase, *verdict.finding,
      [&](StringRef signature) { return needsNoReport(signature, job); }, setup,
      tools, known, isOutOfTime, getBaselineCondition(hasty));
  auto reduced = report.files.find(reducedFile.str());
  if (!report.verdict.finding || reduced == report.files.end())
    return report;

  // One run of the baseline may have been lucky.
  Finding &finding = *report.verdict.finding;
  if (auto parsed = llvm::expectedToOptional(
          parseCase(reduced->second, reducedFile, *setup.context)))
    testCase = std::move(*parsed);
  std::optional<std::string> why =
      findWhyNew(testCase, finding, setup, BaselineRuns::AsOftenAsNeeded);
  if (!why)
    return OldFailure();
  finding.baseline = *why;
  report.files[reportFile.str()] +=
      "\nThis counts as a regression, since " +
      StringRef(*why).take_until([](char c) { return c == ':'; }).str() + ".\n";
  return report;
}

Error FindingQueue::finish(const StoredJob &job, StoredJobResult result,
                           double seconds) {
  if (job.kind == Kind::Reduce) {
    reducingSeconds += seconds;
    ++numReduced;
  } else {
    optionalSeconds += seconds;
  }
  if (!findRecord(job))
    return Error::success();
  if (auto *report = std::get_if<TriageReport>(&result))
    return finishTriage(job, std::move(*report), seconds);

  if (std::holds_alternative<OldFailure>(result)) {
    oldFailureSeconds[getCulpritName(findRecord(job)->finding)] += seconds;
    Tally &tally = folder.getSummary().tally;
    tally.failed -= std::min<uint64_t>(tally.failed, 1);
    ++tally.passed;
    ++tally.oldFailures;
    return remove(job);
  }

  FindingRecord &record = folder.editRecord(job.signature);
  Recheck outcome = std::get<Recheck>(result);
  if (outcome == Recheck::StillFails)
    record.lastSeenAt = getUnixTime();
  // A record without the names of its tools has a signature of format 1, which
  // a renewed list lacks. It is signed afresh, and keeps having a report.
  if (outcome == Recheck::StillFails && record.toolchain != toolchain) {
    record.identified = false;
    unreduced.push_back({Kind::ReduceKnown, job.signature});
  }
  if (outcome == Recheck::Gone && !record.isFixed() &&
      record.lastSeenAt < startTime) {
    record.fixedAt = getUnixTime();
    display.showFinding(record, getPath(job));
  }
  return Error::success();
}

Error FindingQueue::remove(const StoredJob &job) {
  if (job.kind != Kind::ReduceSample)
    return folder.removeFinding(job.signature);
  uint64_t &count = folder.getSummary().tally.presumedRepeats;
  count -= std::min<uint64_t>(count, 1);
  return folder.removeSample(SampleKind::PresumedRepeat, job.signature);
}

Error FindingQueue::finishTriage(const StoredJob &job, TriageReport report,
                                 double seconds) {
  FindingRecord record = *findRecord(job);
  const std::optional<Finding> &finding = report.verdict.finding;
  if (!report.complete) {
    if (job.kind == Kind::Reduce && job.numTries + 1 < maxTries)
      postponed.push_back({getUnixTime() + retrySeconds,
                           {job.kind, job.signature, job.numTries + 1}});
    return Error::success();
  }
  // Another case may have been reduced to this signature meanwhile. The folder
  // is then that case's, and stays whatever has become of this one.
  if (isFinished(record) && (!finding || finding->signature != job.signature))
    return Error::success();
  // Other cases may have been counted for a known bug's first.
  if (!finding && (!isOfThisToolchain(record) ||
                   (job.kind == Kind::ReduceKnown && record.count > 1)))
    return Error::success();
  if (Error error = readFile(getPath(job) + "/" + originalFile)
                        .moveInto(report.files[originalFile.str()]))
    return error;
  if (finding)
    return storeReduced(std::move(record), job, std::move(report), seconds);

  Tally &tally = folder.getSummary().tally;
  tally.failed -= std::min<uint64_t>(tally.failed, 1);
  tally.countInconclusive(*report.verdict.reason);
  ++tally.unconfirmed;
  record.fileHashes.clear();
  if (Error error =
          folder.putSample(SampleKind::Unconfirmed, record, report.files))
    return error;
  return remove(job);
}

Error FindingQueue::storeReduced(FindingRecord record, const StoredJob &job,
                                 TriageReport report, double seconds) {
  record.finding = std::move(*report.verdict.finding);
  record.lastSeenAt = getUnixTime();
  record.toolchain = toolchain;
  const std::string &signature = record.finding.signature;
  bool moves = job.kind == Kind::ReduceSample || signature != job.signature;
  if (record.identified && moves && !isUnreduced(signature))
    finalSignatures[job.signature] = signature;

  const FindingRecord *earlier = folder.findRecord(signature);
  bool hasReport = report.files.count(reportFile.str());
  if (hasReport && !record.origin.empty())
    report.files[reportFile.str()] +=
        "\nFound by mutating " + markdown::code(record.origin) + ".\n";
  if (earlier && (isFinished(*earlier) || (!hasReport && moves))) {
    record.repeatSeconds += seconds;
    if (moves)
      folder.editRecord(signature).absorb(record);
  } else {
    if (earlier && moves)
      record.absorb(*earlier);
    record.reduced |= hasReport;
    record.identified = !isUnreduced(signature);
    record.intermittent = report.intermittent;
    if (Error error = folder.putFinding(record, report.files))
      return error;
    if (job.kind != Kind::ReduceKnown || moves)
      display.showFinding(record, getFindingPath(folder.getPath(), signature));
    if (!hasReport && isKnown(record))
      knownOnes.push_back({Kind::ReduceKnown, signature});
  }

  for (RawFinding &other : report.others) {
    FindingRecord met{std::move(*other.verdict.finding)};
    met.profile = record.profile;
    met.seed = record.seed;
    met.origin = record.origin;
    met.recipes = record.recipes;
    if (Error error = add(std::move(met), 0, [&] { return other.caseText; }))
      return error;
  }
  return moves ? remove(job) : Error::success();
}
