//===- HtmlPage.cpp - The data for page.html ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/report/Markup.h"
#include "fuzzers/report/Overview.h"
#include "fuzzers/report/Plot.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/Chrono.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Mustache.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SHA256.h"

using namespace assay;
using llvm::formatv;

static constexpr llvm::StringLiteral pageTemplate =
#include "page.html.inc"
    ;
static constexpr llvm::StringLiteral style =
#include "page.css.inc"
    ;
static constexpr llvm::StringLiteral script =
#include "page.js.inc"
    ;

/// More new findings than this start folded, as a list.
static constexpr size_t maxOpenFindings = 5;

/// Mustache takes an empty string for true.
static json::Value toText(StringRef text) {
  return text.empty() ? json::Value(nullptr) : replaceForbidden(text);
}

/// Leaves out the labels that have no value.
static json::Array label(ArrayRef<std::pair<StringRef, std::string>> values) {
  json::Array list;
  for (const auto &[name, value] : values)
    if (!value.empty())
      list.push_back(json::Object{{"label", name}, {"value", toText(value)}});
  return list;
}

/// An element for each line, which the style sheet numbers or colours.
static json::Value markLines(StringRef text, bool isDiff) {
  if (text.empty())
    return nullptr;
  std::string markup;
  for (StringRef line : llvm::split(text.rtrim('\n'), '\n'))
    markup += formatv("<{0}>{1}</{0}>\n",
                      isDiff && line.starts_with("+")   ? "ins"
                      : isDiff && line.starts_with("-") ? "del"
                                                        : "span",
                      escapeXML(line));
  return markup;
}

static json::Value describeFinding(const ListedFinding &listed, bool open) {
  const FindingRecord &record = listed.record;
  const Finding &finding = record.finding;
  std::string link = listed.known ? listed.known->link : "";
  auto orNothing = [](const std::string &text) {
    return text.empty() ? "(nothing)" : text;
  };
  return json::Object{
      {"id", llvm::sys::path::filename(listed.folder).str()},
      {"kind", getKindName(finding.kind)},
      {"message", toText(finding.message)},
      {"contested", !finding.contested.empty()},
      {"recent", listed.isRecent},
      {"open", open},
      {"cases",
       formatCount(record.count) + (record.count == 1 ? " case" : " cases")},
      {"firstSeen", formatDuration(listed.jointCPUSeconds)},
      {"link", toText(isWebLink(link) ? link : "")},
      {"facts", label({{"Report", isWebLink(link) ? "" : link},
                       {"Known", listed.known ? listed.known->note : ""},
                       {"Contested", finding.contested},
                       {"Intermittent",
                        record.intermittent ? "fails in some runs only" : ""},
                       {"Pattern", finding.pattern},
                       {"Pipeline", printPipeline(finding.pipeline)},
                       {"Signature", finding.signature},
                       {"Folder", listed.folder}})},
      {"behaviours", finding.expected == finding.actual
                         ? json::Array()
                         : label({{"Expected", orNothing(finding.expected)},
                                  {"Actual", orNothing(finding.actual)}})},
      {"programLabel", record.reduced ? "Reduced program" : "Program"},
      {"program", markLines(listed.program, /*isDiff=*/false)},
      {"diff", markLines(listed.diff, /*isDiff=*/true)},
      {"blocks",
       label({{"Where", finding.details},
              {"Stack",
               llvm::join(ArrayRef(finding.frames).take_front(8), "\n")}})},
      {"report", toText(listed.report)}};
}

using Findings = ArrayRef<ListedFinding>;

/// Describes each stretch of findings that have the same key.
template <typename GetKey>
static json::Array groupBy(Findings findings, GetKey getKey,
                           function_ref<json::Value(Findings)> describe) {
  json::Array groups;
  while (!findings.empty()) {
    Findings group = findings.take_while([&](const ListedFinding &listed) {
      return getKey(listed) == getKey(findings.front());
    });
    groups.push_back(describe(group));
    findings = findings.drop_front(group.size());
  }
  return groups;
}

static json::Array describeGroups(Findings findings, bool open) {
  auto getPass = [](const ListedFinding &listed) {
    const Finding &finding = listed.record.finding;
    StringRef sort = !finding.contested.empty() ? "contested"
                     : isMiscompile(finding.kind)
                         ? "silent: the compiler reports nothing"
                         : "crashes, hangs and errors";
    return std::pair(StringRef(finding.pass), sort);
  };
  auto getBug = [](const ListedFinding &listed) -> const void * {
    return listed.known ? static_cast<const void *>(listed.known) : &listed;
  };
  auto describeBug = [&](Findings bug) -> json::Value {
    json::Array list;
    for (const ListedFinding &listed : bug)
      list.push_back(describeFinding(listed, open));
    return json::Object{
        {"shared", toText(bug.size() > 1 ? bug.front().known->note : "")},
        {"findings", std::move(list)}};
  };
  return groupBy(findings, getPass, [&](Findings group) -> json::Value {
    auto [pass, sort] = getPass(group.front());
    return json::Object{{"pass", toText(pass)},
                        {"sort", sort},
                        {"bugs", groupBy(group, getBug, describeBug)}};
  });
}

static json::Array describeSections(const Overview &overview) {
  static constexpr std::tuple<Standing, StringRef, StringRef> sections[] = {
      {Standing::New, "New findings", ""},
      {Standing::Unreduced, "Not yet reduced",
       "These may be new or known. Resume the campaign to reduce them."},
      {Standing::Known, "Known bugs", ""},
      {Standing::Fixed, "Fixed",
       "The toolchain that failed on these now compiles them right."}};
  json::Array list;
  Findings rest = overview.findings;
  for (auto [standing, title, advice] : sections) {
    size_t count = overview.count(standing);
    if (count == 0 && !advice.empty())
      continue;
    list.push_back(
        json::Object{{"standing", getStandingName(standing)},
                     {"title", title},
                     {"count", count},
                     {"advice", toText(count ? advice : "None.")},
                     {"groups", describeGroups(rest.take_front(count),
                                               standing == Standing::New &&
                                                   count <= maxOpenFindings)}});
    rest = rest.drop_front(count);
  }
  return list;
}

static std::string drawPlots(const Overview &overview) {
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

  std::string markup;
  llvm::raw_string_ostream os(markup);
  drawPlot(os, "Distinct bugs, by signature", bugs, summary.cpuSeconds);
  drawPlot(os,
           summary.coverage ? "Coverage of the compiler, in features"
                            : "Coverage of the compiler: none was recorded",
           coverage, summary.cpuSeconds);
  return markup;
}

using Row = std::pair<std::string, std::vector<uint64_t>>;

/// Puts the rows with the largest counts first.
static json::Value describeTable(StringRef id, StringRef title, StringRef about,
                                 ArrayRef<StringRef> columns,
                                 std::vector<Row> rows) {
  constexpr size_t maxOpenRows = 20;
  llvm::sort(rows, [](const Row &a, const Row &b) {
    return std::tie(b.second, a.first) < std::tie(a.second, b.first);
  });
  json::Array list;
  for (const auto &[name, counts] : rows) {
    json::Array cells{replaceForbidden(name)};
    for (uint64_t count : counts)
      cells.push_back(formatCount(count));
    list.push_back(json::Object{{"cells", std::move(cells)}});
  }
  return json::Object{{"id", id},
                      {"title", title},
                      {"about", about},
                      {"open", !rows.empty() && rows.size() <= maxOpenRows},
                      {"columns", json::Array(columns)},
                      {"rows", std::move(list)}};
}

static json::Array describeTables(const Overview &overview) {
  const Tally &tally = overview.summary.tally;
  std::vector<Row> reasons, passes, recipes, compared;
  for (const auto &[reason, count] : tally.reasons)
    reasons.push_back({reason, {count}});
  std::map<std::string, Score> scores = tally.passes;
  std::map<std::string, uint64_t> numBugs;
  for (const ListedFinding &listed : overview.findings) {
    scores.try_emplace(listed.record.finding.pass);
    numBugs[listed.record.finding.pass] += listed.record.identified;
  }
  for (const auto &[name, score] : scores) {
    passes.push_back({name,
                      {numBugs[name], score.found, score.drawn, score.changed,
                       score.coverage}});
    if (score.compared)
      compared.push_back({name, {score.fixed, score.differed, score.compared}});
  }
  for (const auto &[name, score] : tally.recipes)
    recipes.push_back({name, {score.drawn, score.changed, score.found}});

  json::Array tables{
      describeTable("inconclusive", "Inconclusive cases",
                    "Why cases could not be judged", {"Reason", "Cases"},
                    reasons),
      describeTable("passes", "Passes", "How often each pass was tested",
                    {"Pass", "Findings", "Failing cases", "Ran",
                     "Changed the IR", "Coverage"},
                    passes),
      describeTable("recipes", "Recipes", "What the programs were made of",
                    {"Recipe", "Drawn", "Changed by a pass", "Failing cases"},
                    recipes)};
  if (!compared.empty())
    tables.push_back(describeTable(
        "baseline", "Baseline",
        "A sample of right results, against the baseline's",
        {"Pass", "Wrong in the baseline", "Different IR", "Compared"},
        compared));
  return tables;
}

static json::Array describeTotals(const Overview &overview) {
  const Tally &tally = overview.summary.tally;
  auto ifAny = [](uint64_t count) { return count ? formatCount(count) : ""; };
  return label(
      {{"CPU time", formatDuration(overview.summary.cpuSeconds)},
       {overview.numRuns == 1 ? "run" : "runs", formatCount(overview.numRuns)},
       {"first seen in the last run",
        ifAny(llvm::count_if(overview.findings,
                             std::mem_fn(&ListedFinding::isRecent)))},
       {"programs", formatCount(tally.programs)},
       {"passes checked", formatCount(tally.passChecks)},
       {"machine-code runs", formatCount(tally.nativeRuns + tally.emitcRuns)},
       {"failing cases", formatCount(tally.failed)},
       {"presumed repeats", ifAny(tally.presumedRepeats)},
       {"did not show again", ifAny(tally.unconfirmed)},
       {"in the baseline too", ifAny(tally.oldFailures)},
       {"inconclusive cases", formatCount(tally.inconclusive)}});
}

std::string assay::renderHtmlPage(const Overview &overview) {
  // A damaged file may give any time.
  auto savedAt = std::time_t(std::clamp(overview.summary.savedAt, 0.0, 0x1p33));
  json::Value data = json::Object{
      {"style", style},
      {"script", script},
      {"scriptHash", llvm::encodeBase64(llvm::SHA256::hash(
                         llvm::arrayRefFromStringRef(script)))},
      {"headline", overview.getHeadline()},
      {"toolchain", toText(overview.summary.toolchain)},
      {"date",
       toText(savedAt ? formatv("{0:%Y-%m-%d %H:%M} UTC",
                                llvm::sys::UtcTime<std::chrono::seconds>(
                                    std::chrono::seconds(savedAt)))
                            .str()
                      : "")},
      {"totals", describeTotals(overview)},
      {"sections", describeSections(overview)},
      {"plots", drawPlots(overview)},
      {"tables", describeTables(overview)}};

  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::mustache::MustacheContext context(allocator, saver);
  std::string page;
  llvm::raw_string_ostream os(page);
  llvm::mustache::Template(pageTemplate, context).render(data, os);
  return page;
}
