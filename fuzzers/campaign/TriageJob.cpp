//===- TriageJob.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/TriageJob.h"

#include "fuzzers/campaign/StockReplay.h"
#include "oracles/judge/SupervisedJudge.h"
#include "reducer/Names.h"
#include "support/Clock.h"
#include "support/case/CaseFile.h"
#include "support/case/CaseReader.h"
#include "triage/identity/Signature.h"

using namespace assay;

/// One stubborn case must not take a worker from the campaign for long.
static constexpr double maxTriageSeconds = 40;
/// The known list has told its reader all about such a one.
static constexpr double maxListedSeconds = 2;
/// The share of the time limit after which a hang is worth reducing. Only a new
/// one has to outlast the whole limit.
static constexpr double firstHangShare = 0.05;
static constexpr unsigned numAttemptsToRepeat = 5;

/// An exploring worker gives up on a pass early, and may die of what an earlier
/// case did to its heap. A case may also have held what its text does not, such
/// as a stale region of a named linalg op. Only what a fresh worker sees in the
/// text too is a finding. Machine code may fail rarely, and is believed.
static std::optional<Finding>
seeAgain(const Case &testCase, const Finding &seen, const JudgeSetup &setup) {
  if (seen.kind != FindingKind::CompilerCrash &&
      seen.kind != FindingKind::CompilerHang && seen.oracle != stepsOracle)
    return seen;
  unsigned numAttempts =
      seen.kind == FindingKind::CompilerHang ? 1 : numAttemptsToRepeat;
  for (unsigned attempt = 0; attempt < numAttempts; ++attempt)
    if (Verdict verdict = SupervisedJudge(setup).check(testCase);
        verdict.finding)
      return verdict.finding;
  return std::nullopt;
}

/// Gives a hang the whole time limit. If the reduced case turns out to be
/// merely slow, whatever the original shows in that time takes its place.
static bool confirmHang(TriageResult &result, const Case &original,
                        const JudgeSetup &setup, const TriageOptions &options) {
  std::optional<Finding> found =
      SupervisedJudge(setup).check(result.reduced.testCase).finding;
  if (found && found->kind == FindingKind::CompilerHang) {
    result.reduced.finding.message = found->message;
    return true;
  }
  found = SupervisedJudge(setup).check(original).finding;
  if (!found)
    return false;
  // An endless recursion may take seconds to exhaust the stack.
  if (found->kind != FindingKind::CompilerHang) {
    result = triage(original, *found, setup, options);
    return true;
  }
  found->signature = identifyWithoutReduction(*found).value_or(
      signUnreduced(*found, printCase(original)));
  result.reduced = {original.clone(), std::move(*found)};
  result.complete = result.intermittent = false;
  return true;
}

/// What depends on the state of the compiler's heap may show in our workers
/// only. A later case of the same bug gets its chance then.
static bool isOursAlone(const Finding &finding, const FindingFiles &files,
                        const JudgeSetup &setup) {
  if (!setup.toolchain->isLinked())
    return false;
  if (isElusive(finding.signature))
    return llvm::is_contained({Opinion::DoesNotShow, Opinion::Unclear},
                              askStockTools(files, setup.hangSeconds));
  return finding.oracle == stepsOracle && isMiscompile(finding.kind) &&
         askStockTools(files, setup.hangSeconds) == Opinion::DoesNotShow;
}

TriageReport assay::triageStoredFinding(const CampaignFolder &folder,
                                        const std::string &signature,
                                        const JudgeSetup &setup,
                                        const ReproTools &tools,
                                        const KnownList &known,
                                        function_ref<bool()> isOutOfTime) {
  Expected<Case> original = readCase(
      getFindingPath(folder.getPath(), signature) + "/" + originalFile.str(),
      *setup.context);
  if (!original) {
    llvm::consumeError(original.takeError());
    return {};
  }
  if (llvm::errorToBool(
          setup.toolchain->resolve(original->pipeline).takeError()))
    return {};
  const Finding &seen = folder.findRecord(signature)->finding;
  TriageReport gone{Verdict::inconclusive(Obstacle::Unconfirmed, seen.pass),
                    /*complete=*/true};
  JudgeSetup hasty = setup;
  if (seen.kind == FindingKind::CompilerHang)
    hasty.hangSeconds *= firstHangShare;
  std::optional<Finding> finding = seeAgain(*original, seen, hasty);
  if (!finding)
    return gone;

  auto hasFiles = [&](StringRef signature) {
    const FindingRecord *record = folder.findRecord(signature.str());
    return record && record->reduced;
  };
  std::optional<std::string> atSight = identifyWithoutReduction(*finding);
  if (atSight && hasFiles(*atSight)) {
    finding->signature = *atSight;
    return {Verdict::found(*finding), /*complete=*/true};
  }
  Stopwatch stopwatch;
  TriageOptions options;
  bool isListed = atSight && known.find(*atSight);
  options.isRepeat = [&](StringRef signature) {
    isListed = known.find(signature.str());
    return hasFiles(signature);
  };
  options.shouldStop = [&] {
    return isOutOfTime() ||
           stopwatch.getSeconds() >
               (isListed ? maxListedSeconds : maxTriageSeconds);
  };
  TriageResult result = triage(*original, *finding, hasty, options);
  if (!result.complete && isOutOfTime())
    return {};
  if (finding->kind == FindingKind::CompilerHang &&
      !hasFiles(result.reduced.finding.signature) &&
      !known.find(result.reduced.finding.signature) &&
      !confirmHang(result, *original, setup, options))
    return gone;

  TriageReport report{Verdict::found(result.reduced.finding), /*complete=*/true,
                      result.intermittent};
  if (!hasFiles(result.reduced.finding.signature))
    report.files = {{reducedFile.str(), printReadably(result.reduced.testCase)},
                    {"repro.sh", renderReproScript(result, setup, tools)},
                    {reportFile.str(), renderReport(result, setup, tools)}};
  if (!report.files.empty() &&
      isOursAlone(result.reduced.finding, report.files, setup))
    return {Verdict::inconclusive(Obstacle::NotInStockTool, seen.pass),
            /*complete=*/true};
  // Repeats would breed repeats, unless those are told apart for free.
  for (const Reproducer &other : result.others)
    if (!report.files.empty() || identifyWithoutReduction(other.finding))
      report.others.push_back({other.finding, printCase(other.testCase)});
  return report;
}

json::Value assay::toJSON(const RawFinding &sighting) {
  return json::Object{{"verdict", Verdict::found(sighting.finding)},
                      {"case", sighting.caseText}};
}

bool assay::fromJSON(const json::Value &value, RawFinding &sighting,
                     json::Path path) {
  json::ObjectMapper mapper(value, path);
  Verdict verdict;
  if (!mapper || !mapper.map("verdict", verdict) || !verdict.finding)
    return false;
  sighting.finding = std::move(*verdict.finding);
  return mapper.map("case", sighting.caseText);
}

json::Value assay::toJSON(const TriageReport &report) {
  json::Object files;
  for (const auto &[name, text] : report.files)
    files[name] = toJSONText(text);
  return json::Object{{"verdict", report.verdict},
                      {"complete", report.complete},
                      {"intermittent", report.intermittent},
                      {"files", std::move(files)},
                      {"others", report.others}};
}

bool assay::fromJSON(const json::Value &value, TriageReport &report,
                     json::Path path) {
  json::ObjectMapper mapper(value, path);
  return mapper && mapper.map("verdict", report.verdict) &&
         mapper.map("complete", report.complete) &&
         mapper.map("intermittent", report.intermittent) &&
         mapper.map("files", report.files) &&
         mapper.map("others", report.others);
}
