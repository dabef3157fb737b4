//===- StatusDisplay.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/StatusDisplay.h"

#include "llvm/Support/FormatVariadic.h"

#include <sys/ioctl.h>
#include <unistd.h>

using namespace assay;

static constexpr double terminalIntervalSeconds = 0.25;
static constexpr double logIntervalSeconds = 10;
static constexpr unsigned maxTroubles = 20, maxPassesShown = 3;
static constexpr llvm::StringLiteral clearLine = "\r\033[K";

static std::string formatTime(double seconds) {
  auto whole = uint64_t(seconds);
  return llvm::formatv("{0}:{1:D2}:{2:D2}", whole / 3600, whole / 60 % 60,
                       whole % 60);
}

/// Such as "2 new, 14 known".
static std::string describeFindings(const FindingRecords &records,
                                    const KnownList &known) {
  std::map<Standing, size_t> counts;
  for (const auto &[signature, record] : records)
    ++counts[getStanding(record, known)];
  std::string text = llvm::formatv("{0} new", counts[Standing::New]);
  for (Standing other : {Standing::Known, Standing::Unreduced, Standing::Fixed})
    if (counts[other])
      text += llvm::formatv(", {0} {1}", counts[other], getStandingName(other));
  return text;
}

static size_t getTerminalWidth() {
  winsize size{};
  ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
  return size.ws_col ? size.ws_col : 80;
}

void StatusDisplay::printLine(const Twine &text) {
  os << (os.is_displayed() ? StringRef(clearLine) : "") << text << "\n";
  os.flush();
}

void StatusDisplay::showProgress(double seconds,
                                 const CampaignResults &results) {
  if (seconds - lastProgressSeconds <
      (os.is_displayed() ? terminalIntervalSeconds : logIntervalSeconds))
    return;
  lastProgressSeconds = seconds;
  const Tally &tally = results.summary.tally;
  std::string line =
      llvm::formatv("{0} {1} programs ({2:F0}/s) | findings: {3} | cases: {4} "
                    "pass, {5} fail, "
                    "{6} inconclusive",
                    formatTime(seconds), tally.programs,
                    double(tally.programs - numEarlierPrograms) / seconds,
                    describeFindings(results.findings, known), tally.passed,
                    tally.failed, tally.inconclusive);
  if (!os.is_displayed())
    return printLine(line);
  // A line that wraps cannot be written over.
  os << clearLine << StringRef(line).take_front(getTerminalWidth() - 1);
  os.flush();
}

void StatusDisplay::showFinding(const FindingRecord &record, StringRef folder) {
  const Finding &finding = record.finding;
  if (record.isFixed())
    return printLine("fixed: " + finding.signature);
  const KnownBug *bug = known.find(finding.signature);
  if (bug)
    printLine("known: " + finding.signature);
  else
    printLine("new:   " + finding.signature +
              (finding.contested.empty() ? "" : " (contested)") + "\n       " +
              folder + "/report.md");
  if (!bug && KnownList::getUpstream().find(finding.signature))
    printLine("       a known bug of MLIR, which --known upstream excuses");
  else if (bug ? bug->signature != finding.signature : !known.getBugs().empty())
    printLine("       " + known.explain(finding.signature));
}

void StatusDisplay::showTrouble(const Twine &message) {
  if (++numTroubles <= maxTroubles)
    printLine("fault of mlir-assay itself, " + message);
}

void StatusDisplay::showEnd(const CampaignResults &results, StringRef folder) {
  const Tally &tally = results.summary.tally;
  printLine(llvm::formatv(
      "{0} programs, {1} passes checked and {2} runs of machine code in {3} of "
      "CPU time\ncases: {4} pass, {5} fail, {6} inconclusive\nfindings: {7}, "
      "in "
      "{8}/findings",
      tally.programs, tally.passChecks, tally.nativeRuns + tally.emitcRuns,
      formatTime(results.summary.cpuSeconds), tally.passed, tally.failed,
      tally.inconclusive, describeFindings(results.findings, known), folder));
  Score all;
  std::string fixed;
  for (const auto &[pass, score] : tally.passes) {
    all.compared += score.compared;
    all.differed += score.differed;
    if (score.fixed)
      fixed += llvm::formatv(
          "{0} {1} ({2})",
          fixed.empty() ? "\nfixed since the baseline, by cases:" : ",", pass,
          score.fixed);
  }
  // A few passes were named, and their author wants to know if they had work.
  auto drawn = llvm::make_filter_range(
      tally.passes, [](const auto &entry) { return entry.second.drawn > 0; });
  if (llvm::range_size(drawn) <= maxPassesShown)
    for (const auto &[pass, score] : drawn)
      printLine(llvm::formatv("{0} changed the IR in {1} of {2} runs", pass,
                              score.changed, score.drawn));
  if (tally.oldFailures + all.compared > 0)
    printLine(llvm::formatv("baseline: {0} failures are old; {1} of {2} "
                            "sampled steps give other IR{3}",
                            tally.oldFailures, all.differed, all.compared,
                            fixed));
  if (tally.presumedRepeats + tally.unconfirmed > 0)
    printLine(llvm::formatv(
        "not reduced: {0} presumed repeats, {1} failures that did not show "
        "again; samples in {2}/samples",
        tally.presumedRepeats, tally.unconfirmed, folder));
}
