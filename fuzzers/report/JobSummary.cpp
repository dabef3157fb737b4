//===- JobSummary.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/report/Markup.h"
#include "fuzzers/report/Overview.h"

#include "llvm/Support/FormatVariadic.h"

using namespace assay;
using llvm::formatv;

/// GitHub drops a summary of more than a megabyte.
static constexpr size_t maxRows = 100;
static constexpr size_t maxCellLength = 300;

static std::string formatCell(StringRef text) {
  return escapeMarkdown(text.take_front(maxCellLength));
}

static std::string describe(const ListedFinding &listed) {
  const Finding &finding = listed.record.finding;
  if (listed.standing != Standing::Known)
    return (finding.contested.empty() ? "" : "(contested) ") +
           formatCell(finding.message);
  std::string text = formatCell(listed.known->note);
  if (isWebLink(listed.known->link))
    text += " [report](" + listed.known->link + ")";
  return text;
}

static void writeTable(raw_ostream &os, const Overview &overview,
                       Standing standing, StringRef title) {
  size_t count = overview.count(standing), numRows = 0;
  if (count == 0)
    return;
  os << "\n### " << title
     << "\n\n| Signature | Cases | What is wrong |\n|---|--:|---|\n";
  for (const ListedFinding &listed : overview.findings)
    if (listed.standing == standing && ++numRows <= maxRows)
      os << formatv("| {0} | {1} | {2} |\n",
                    formatCell(listed.record.finding.signature),
                    formatCount(listed.record.count), describe(listed));
  if (count > maxRows)
    os << formatv("\nThe HTML report has {0} more.\n", count - maxRows);
}

std::string assay::renderJobSummary(const Overview &overview) {
  const Summary &summary = overview.summary;
  std::string text;
  llvm::raw_string_ostream os(text);
  os << formatv(
      "## mlir-assay: {0}\n\nTested {1} with {2} programs in {3} of CPU time. "
      "Cases: {4} pass, {5} fail, {6} inconclusive.\n",
      overview.getHeadline(), formatCell(summary.toolchain),
      formatCount(summary.tally.programs), formatDuration(summary.cpuSeconds),
      formatCount(summary.tally.passed), formatCount(summary.tally.failed),
      formatCount(summary.tally.inconclusive));
  if (summary.tally.oldFailures)
    os << formatv(
        "The baseline has {0} of the failures too; they count as passed.\n",
        formatCount(summary.tally.oldFailures));
  for (const auto &[pass, score] : summary.tally.passes)
    if (score.fixed)
      os << formatv("\nFixed in {0}: {1} cases that the baseline gets wrong.\n",
                    formatCell(pass), formatCount(score.fixed));
  writeTable(os, overview, Standing::New, "New findings");
  writeTable(os, overview, Standing::Unreduced, "Not yet reduced");
  writeTable(os, overview, Standing::Known, "Known bugs");
  writeTable(os, overview, Standing::Fixed, "Fixed");
  return text;
}

/// Keeps `text` on its line, and within its part of a workflow command.
static std::string escapeCommand(StringRef text, StringRef special) {
  std::string result;
  for (char c : replaceForbidden(text))
    result += c == '%' || c == '\n' || special.contains(c)
                  ? formatv("%{0:X-2}", unsigned(c)).str()
                  : std::string(1, c);
  return result;
}

std::string assay::renderAnnotations(const Overview &overview) {
  std::string text;
  for (const ListedFinding &listed : overview.findings) {
    if (!failsGate(listed.standing))
      continue;
    const Finding &finding = listed.record.finding;
    text += formatv(
        "::error title={0}::{1}\n",
        escapeCommand((getKindName(finding.kind) + " in " + finding.pass).str(),
                      ":,"),
        escapeCommand(finding.message + "\nSee " + listed.folder, ""));
  }
  return text;
}
