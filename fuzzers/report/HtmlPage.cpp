//===- HtmlPage.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/report/Markup.h"
#include "fuzzers/report/Overview.h"
#include "fuzzers/report/Plot.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace assay;
using llvm::formatv;

/// More new findings than this start folded, as a list.
static constexpr size_t maxOpenFindings = 5;

static constexpr llvm::StringLiteral head = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --line: #8885; --shade: #8881; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 70rem;
       margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { margin-bottom: 0; }
h2 { margin-top: 2.2rem; }
h3 { font-size: 1em; margin: 1rem 0 .3rem; }
nav a { margin-right: 1rem; }
code, pre { font: 13px/1.4 ui-monospace, monospace; }
pre { background: var(--shade); margin: 0; padding: .6rem; overflow-x: auto; }
ins, del { display: inline-block; min-width: 100%; text-decoration: none; }
.program { counter-reset: line; }
.program span::before { counter-increment: line; content: counter(line);
                        display: inline-block; width: 3ch; margin-right: 2ch;
                        text-align: right; opacity: .5; }
ins { background: #2a43; }
del { background: #e333; }
details.finding { border: 1px solid var(--line); border-left: 4px solid #d33;
                  border-radius: 4px; margin: .6rem 0; padding: .5rem .8rem; }
details.unreduced { border-left-color: #d90; }
details.known { border-left-color: #888; }
summary { cursor: pointer; }
summary small { display: block; margin-left: 1rem; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .15rem 1rem; }
dt, small { opacity: .7; }
dd { margin: 0; }
.pair { display: grid; gap: 0 1rem;
        grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr)); }
.pair pre { white-space: pre-wrap; }
.totals { display: flex; flex-wrap: wrap; gap: .5rem 2.2rem; margin: 1rem 0; }
.totals b { display: block; font-size: 1.4em; }
figure { margin: 0; max-width: 36rem; }
figcaption { font-weight: bold; }
svg text { font-size: 12px; fill: currentColor; }
.grid { stroke: var(--line); }
.curve { fill: none; stroke: #27c; stroke-width: 2; }
table { border-collapse: collapse; width: 100%; }
th, td { border-bottom: 1px solid var(--line); padding: .2rem .6rem;
         text-align: right; white-space: nowrap; }
th:first-child, td:first-child { text-align: left; white-space: normal; }
</style>
)";

static void writeTotals(raw_ostream &os, const Overview &overview) {
  const Tally &tally = overview.summary.tally;
  std::pair<std::string, StringRef> totals[] = {
      {formatDuration(overview.summary.cpuSeconds), "CPU time"},
      {formatCount(overview.numRuns), overview.numRuns == 1 ? "run" : "runs"},
      {formatCount(tally.programs), "programs"},
      {formatCount(tally.passChecks), "passes checked"},
      {formatCount(tally.nativeRuns + tally.emitcRuns), "machine-code runs"},
      {formatCount(tally.failed), "failing cases"},
      {formatCount(tally.inconclusive), "inconclusive cases"}};
  os << "<div class='totals'>";
  for (const auto &[value, label] : totals)
    os << formatv("<div><b>{0}</b>{1}</div>", value, label);
  os << "</div>\n";
}

//===----------------------------------------------------------------------===//
// Findings
//===----------------------------------------------------------------------===//

static void writeFact(raw_ostream &os, StringRef label, StringRef text,
                      StringRef tag = "span") {
  if (!text.empty())
    os << formatv("<dt>{0}</dt><dd><{1}>{2}</{1}></dd>\n", label, tag,
                  escapeXML(text));
}

static void writeBlock(raw_ostream &os, StringRef title, StringRef text) {
  os << formatv("<div><h3>{0}</h3><pre>{1}</pre></div>\n", title,
                escapeXML(text));
}

/// The style sheet numbers the lines, to which a fault's locations refer.
static void writeProgram(raw_ostream &os, const ListedFinding &listed) {
  os << formatv("<h3>{0}</h3><pre class='program'>",
                listed.record.reduced ? "Reduced program" : "Program");
  for (StringRef line : llvm::split(listed.program, '\n'))
    os << "<span>" << escapeXML(line) << "</span>\n";
  os << "</pre>\n";
}

static void writeDiff(raw_ostream &os, StringRef diff) {
  os << "<h3>The wrong step</h3><pre class='diff'>";
  for (StringRef line : llvm::split(diff.rtrim('\n'), '\n')) {
    StringRef tag = line.starts_with("+")   ? "ins"
                    : line.starts_with("-") ? "del"
                                            : "span";
    os << formatv("<{0}>{1}</{0}>\n", tag, escapeXML(line));
  }
  os << "</pre>\n";
}

static void writeFacts(raw_ostream &os, const ListedFinding &listed) {
  const Finding &finding = listed.record.finding;
  os << "<dl>";
  writeFact(os, "Known", listed.known.note);
  if (isWebLink(listed.known.link))
    os << formatv("<dt>Report</dt><dd><a href='{0}'>{0}</a></dd>\n",
                  escapeXML(listed.known.link));
  else
    writeFact(os, "Report", listed.known.link);
  writeFact(os, "Contested", finding.contested);
  writeFact(os, "Intermittent",
            listed.record.intermittent ? "fails in some runs only" : "");
  writeFact(os, "Pattern", finding.pattern, "code");
  writeFact(os, "Pipeline", printPipeline(finding.pipeline), "code");
  writeFact(os, "Signature", finding.signature, "code");
  writeFact(os, "Folder", listed.folder, "code");
  os << "</dl>\n";
}

static void writeFinding(raw_ostream &os, const ListedFinding &listed,
                         StringRef style, bool open) {
  const FindingRecord &record = listed.record;
  const Finding &finding = record.finding;
  os << formatv(
      "<details class='finding {0}'{1}><summary><b>{2}</b> in "
      "<code>{3}</code>{4} "
      "<small>{5} case{6}, first after {7}: {8}</small></summary>\n",
      style, open ? " open" : "", getKindName(finding.kind),
      escapeXML(finding.pass), finding.contested.empty() ? "" : " (contested)",
      formatCount(record.count), record.count == 1 ? "" : "s",
      formatDuration(listed.jointCPUSeconds), escapeXML(finding.message));
  writeFacts(os, listed);
  if (finding.expected != finding.actual) {
    os << "<div class='pair'>";
    writeBlock(os, "Expected",
               finding.expected.empty() ? "(nothing)" : finding.expected);
    writeBlock(os, "Actual",
               finding.actual.empty() ? "(nothing)" : finding.actual);
    os << "</div>\n";
  }
  writeProgram(os, listed);
  if (!listed.diff.empty())
    writeDiff(os, listed.diff);
  if (!finding.details.empty())
    writeBlock(os, "Where", finding.details);
  if (!finding.frames.empty())
    writeBlock(os, "Stack",
               llvm::join(ArrayRef(finding.frames).take_front(8), "\n"));
  os << "</details>\n";
}

static void writeFindings(raw_ostream &os, const Overview &overview,
                          Novelty novelty, StringRef id, StringRef title) {
  size_t count = overview.count(novelty);
  if (count == 0 && novelty == Novelty::Unreduced)
    return;
  os << formatv("<h2 id='{0}'>{1} ({2})</h2>\n", id, title, count);
  if (count == 0)
    os << "<p>None.</p>\n";
  else if (novelty == Novelty::Unreduced)
    os << "<p>These may be new or known. Resume the campaign to reduce "
          "them.</p>\n";
  for (const ListedFinding &listed : overview.findings)
    if (listed.novelty == novelty)
      writeFinding(os, listed, id,
                   novelty == Novelty::New && count <= maxOpenFindings);
}

//===----------------------------------------------------------------------===//
// Plots and tables
//===----------------------------------------------------------------------===//

static void writePlots(raw_ostream &os, const Overview &overview) {
  const Summary &summary = overview.summary;
  std::vector<double> times;
  for (const ListedFinding &listed : overview.findings)
    if (listed.record.identified)
      times.push_back(listed.jointCPUSeconds);
  llvm::sort(times);
  std::vector<PlotStep> bugs, coverage;
  for (double seconds : times)
    bugs.push_back({seconds, bugs.size() + 1});
  for (const TimelinePoint &point : summary.timeline)
    coverage.push_back({point.cpuSeconds, point.coverage});

  os << "<h2 id='progress'>Progress</h2><div class='pair'>\n";
  drawPlot(os, "Distinct bugs, by signature", bugs, summary.cpuSeconds);
  drawPlot(os,
           summary.coverage ? "Coverage of the compiler, in features"
                            : "Coverage of the compiler: none was recorded",
           coverage, summary.cpuSeconds);
  os << "</div>\n";
}

namespace {
struct Row {
  std::string name;
  std::vector<uint64_t> counts;
};
} // namespace

/// Puts the rows with the largest counts first.
static void writeTable(raw_ostream &os, ArrayRef<StringRef> columns,
                       std::vector<Row> rows) {
  if (rows.empty()) {
    os << "<p>None.</p>\n";
    return;
  }
  llvm::sort(rows, [](const Row &a, const Row &b) {
    return std::tie(b.counts, a.name) < std::tie(a.counts, b.name);
  });
  os << "<table><tr>";
  for (StringRef column : columns)
    os << "<th>" << column << "</th>";
  os << "</tr>\n";
  for (const Row &row : rows) {
    os << "<tr><td>" << escapeXML(row.name) << "</td>";
    for (uint64_t count : row.counts)
      os << "<td>" << formatCount(count) << "</td>";
    os << "</tr>\n";
  }
  os << "</table>\n";
}

static void writeTables(raw_ostream &os, const Overview &overview) {
  const Tally &tally = overview.summary.tally;
  std::vector<Row> reasons, passes, recipes;
  for (const auto &[reason, count] : tally.reasons)
    reasons.push_back({reason, {count}});
  std::map<std::string, Score> scores = tally.passes;
  std::map<std::string, uint64_t> numBugs;
  for (const ListedFinding &listed : overview.findings) {
    scores.try_emplace(listed.record.finding.pass);
    numBugs[listed.record.finding.pass] += listed.record.identified;
  }
  for (const auto &[name, score] : scores)
    passes.push_back({name,
                      {numBugs[name], score.found, score.drawn, score.changed,
                       score.coverage}});
  for (const auto &[name, score] : tally.recipes)
    recipes.push_back({name, {score.drawn, score.changed, score.found}});

  os << "<h2 id='inconclusive'>Inconclusive cases</h2>\n";
  writeTable(os, {"Reason", "Cases"}, std::move(reasons));
  os << "<h2 id='passes'>Passes</h2>\n";
  writeTable(os,
             {"Pass", "Findings", "Failing cases", "Ran", "Changed the IR",
              "Coverage"},
             std::move(passes));
  os << "<h2 id='recipes'>Recipes</h2><details><summary>What the programs were "
        "made of</summary>\n";
  writeTable(os, {"Recipe", "Drawn", "Changed by a pass", "Failing cases"},
             std::move(recipes));
  os << "</details>\n";
}

std::string assay::renderHtmlPage(const Overview &overview) {
  std::string page;
  llvm::raw_string_ostream os(page);
  os << head
     << formatv("<title>mlir-assay: {0}</title></head><body>\n"
                "<h1>mlir-assay: {0}</h1><small>{1}</small>\n",
                overview.getHeadline(), escapeXML(overview.summary.toolchain));
  writeTotals(os, overview);
  os << "<nav><a href='#new'>New</a> <a href='#known'>Known</a> "
        "<a href='#progress'>Progress</a> <a "
        "href='#inconclusive'>Inconclusive</a> "
        "<a href='#passes'>Passes</a> <a href='#recipes'>Recipes</a></nav>\n";
  writeFindings(os, overview, Novelty::New, "new", "New findings");
  writeFindings(os, overview, Novelty::Unreduced, "unreduced",
                "Not yet reduced");
  writeFindings(os, overview, Novelty::Known, "known", "Known bugs");
  writePlots(os, overview);
  writeTables(os, overview);
  os << "</body></html>\n";
  return page;
}
