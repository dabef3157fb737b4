//===- FindingQueue.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/FindingQueue.h"

#include "support/Files.h"
#include "support/case/CaseFile.h"
#include "triage/identity/Signature.h"

using namespace assay;

static constexpr double baseRepeatSeconds = 3, repeatShareOfTime = 0.01;

/// A reduction that was cut short has its files, but gets another try in the
/// next run.
static bool isFinished(const FindingRecord &record) {
  return record.reduced && record.identified;
}

FindingQueue::FindingQueue(CampaignFolder &folder, StatusDisplay &display)
    : folder(folder), display(display) {
  for (const auto &[signature, record] : folder.getResults().findings)
    if (!isFinished(record))
      unreduced.push_back(signature);
}

/// Whether the case looks like a finding whose repeats have used up their time.
bool FindingQueue::isPresumedRepeat(const FindingRecord &failure) const {
  double allowance =
      baseRepeatSeconds + repeatShareOfTime * folder.getSummary().cpuSeconds;
  return llvm::any_of(llvm::make_second_range(folder.getResults().findings),
                      [&](const FindingRecord &record) {
                        return record.repeatSeconds > allowance &&
                               llvm::includes(failure.recipes,
                                              record.recipes) &&
                               mayShareCause(failure.finding, record.finding);
                      });
}

Error FindingQueue::addFailure(const Finding &finding,
                               const CaseGenerator &generator,
                               GeneratedCase drawn,
                               std::optional<uint64_t> seed, double seconds) {
  Summary &summary = folder.getSummary();
  FindingRecord record{finding};
  record.firstSeenSeconds = summary.seconds;
  record.firstSeenCPUSeconds = summary.cpuSeconds;
  record.profile = getProfileName(generator.getProfile());
  record.seed = seed;
  record.recipes = generator.nameRecipes(drawn);

  ++summary.tally.failed;
  ++summary.tally.passes[finding.pass].found;
  for (const std::string &recipe : record.recipes)
    ++summary.tally.recipes[recipe].found;

  drawn.testCase.settings = finding.settings;
  drawn.testCase.pipeline =
      ArrayRef(finding.pipeline).take_front(finding.numCaseSteps);
  return addRawFinding(std::move(record), seconds,
                       [&] { return assay::printCase(drawn.testCase); });
}

Error FindingQueue::addRawFinding(FindingRecord record, double seconds,
                                  function_ref<std::string()> printCase) {
  Finding &finding = record.finding;
  std::string caseText;
  std::optional<std::string> signature = identifyWithoutReduction(finding);
  record.identified = signature.has_value();
  if (!signature && isPresumedRepeat(record)) {
    ++folder.getSummary().tally.presumedRepeats;
    return Error::success();
  }
  if (!signature) {
    caseText = printCase();
    signature = signUnreduced(finding, caseText);
  }
  if (auto changed = finalSignatures.find(*signature);
      changed != finalSignatures.end())
    signature = changed->second;

  if (folder.findRecord(*signature)) {
    record.repeatSeconds = seconds;
    folder.countRepeat(*signature, record);
    return Error::success();
  }
  finding.signature = *signature;
  unreduced.push_back(*signature);
  return folder.putFinding(
      record,
      {{originalFile.str(), caseText.empty() ? printCase() : caseText}});
}

std::string FindingQueue::takeUnreduced() {
  while (!unreduced.empty()) {
    std::string signature = std::move(unreduced.front());
    unreduced.pop_front();
    const FindingRecord *record = folder.findRecord(signature);
    if (record && !isFinished(*record))
      return signature;
  }
  return "";
}

Error FindingQueue::finishTriage(const std::string &signature,
                                 TriageReport report, double seconds) {
  if (!report.complete)
    return Error::success();
  FindingRecord record = *folder.findRecord(signature);
  // Another case may have been reduced to this signature meanwhile. The folder
  // is then that case's, and stays whatever has become of this one.
  if (isFinished(record) && (!report.verdict.finding ||
                             report.verdict.finding->signature != signature))
    return Error::success();
  if (!report.verdict.finding) {
    Tally &tally = folder.getSummary().tally;
    tally.failed -= std::min<uint64_t>(tally.failed, 1);
    tally.countInconclusive(*report.verdict.reason);
    return folder.removeFinding(signature);
  }

  record.finding = std::move(*report.verdict.finding);
  const std::string &settled = record.finding.signature;
  if (record.identified && settled != signature && !isUnreduced(settled))
    finalSignatures[signature] = settled;
  const FindingRecord *earlier = folder.findRecord(settled);
  if (earlier && isFinished(*earlier)) {
    record.repeatSeconds += seconds;
    if (settled != signature)
      folder.countRepeat(settled, record);
  } else {
    if (earlier && settled != signature)
      record.absorb(*earlier);
    record.reduced = true;
    record.identified = !isUnreduced(settled);
    record.intermittent = report.intermittent;
    if (Error error = readFile(getFindingPath(folder.getPath(), signature) +
                               "/" + originalFile)
                          .moveInto(report.files[originalFile.str()]))
      return error;
    if (Error error = folder.putFinding(record, report.files))
      return error;
    display.showFinding(record, getFindingPath(folder.getPath(), settled));
  }

  for (RawFinding &other : report.others) {
    FindingRecord failure{std::move(other.finding)};
    failure.firstSeenSeconds = folder.getSummary().seconds;
    failure.firstSeenCPUSeconds = folder.getSummary().cpuSeconds;
    failure.profile = record.profile;
    failure.seed = record.seed;
    failure.recipes = record.recipes;
    if (Error error = addRawFinding(std::move(failure), 0,
                                    [&] { return other.caseText; }))
      return error;
  }
  return settled == signature ? Error::success()
                              : folder.removeFinding(signature);
}
