//===- CheckReport.cpp - What check prints --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/check/CheckReport.h"

#include "support/JSON.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/WithColor.h"

using namespace assay;
using llvm::formatv;
using Status = CaseResult::Status;

static constexpr size_t maxObstaclesShown = 6, maxFramesShown = 5,
                        maxValuesText = 300;

//===----------------------------------------------------------------------===//
// One case
//===----------------------------------------------------------------------===//

static void printField(raw_ostream &os, StringRef label, const Twine &text) {
  if (!text.str().empty())
    os << "  " << llvm::left_justify(label, 11) << text << "\n";
}

static std::string count(uint64_t number, StringRef one, StringRef many) {
  return formatv("{0} {1}", number, number == 1 ? one : many);
}

static std::string describeHeadline(const Verdict &verdict) {
  if (const std::optional<Finding> &finding = verdict.finding)
    return formatv("{0} in {1}: {2}", getKindName(finding->kind), finding->pass,
                   finding->message);
  return verdict.isPass() ? "pass"
                          : "inconclusive: " + verdict.describeReason();
}

static void printHeadline(raw_ostream &os, StringRef name,
                          const Verdict &verdict) {
  std::string headline = describeHeadline(verdict);
  size_t coloured =
      verdict.finding ? getKindName(verdict.finding->kind).size() : 0;
  os << name << ": ";
  if (coloured)
    llvm::WithColor(os, llvm::HighlightColor::Error)
        << headline.substr(0, coloured);
  os << headline.substr(coloured) << "\n";
}

static void printFinding(raw_ostream &os, const KernelVerdict &kernel,
                         const KnownList &list) {
  const Finding &finding = *kernel.verdict.finding;
  printField(os, "step:", finding.step);
  printField(os, "pattern:", finding.pattern);
  // The first line says more than a long list of numbers would.
  if (finding.expected.size() <= maxValuesText) {
    printField(os, "expected:", finding.expected);
    printField(os, "actual:", finding.actual);
  }
  printField(os, "contested:", finding.contested);
  printField(os, "signature:", finding.signature);
  if (const KnownBug *known = list.find(finding.signature))
    printField(os, "known:", known->note + " " + known->link);
  printField(os, "list:", list.explain(finding.signature));
  printField(os, "baseline:", finding.baseline);
  printField(os, "look at:",
             llvm::join(ArrayRef(finding.functions).take_front(3), ", "));
  for (StringRef line : llvm::split(finding.details, '\n'))
    if (!line.empty())
      os << "  " << line << "\n";
  for (StringRef frame : ArrayRef(finding.frames).take_front(maxFramesShown))
    printField(os, "in:", frame);
  printField(os, "call:", kernel.call);
}

static std::pair<unsigned, unsigned> countInputs(const CaseResult &result) {
  std::pair<unsigned, unsigned> sums;
  for (const KernelVerdict &kernel : result.verdicts) {
    sums.first += kernel.numInputs;
    sums.second += kernel.numSkipped;
  }
  return sums;
}

/// Each finding has its own lines. A pass or an obstacle is the whole case's.
static void printText(raw_ostream &os, const CaseResult &result,
                      const Verdict &sum, const CheckOptions &options) {
  if (!sum.finding)
    printHeadline(os, result.name, sum);
  for (const KernelVerdict &kernel : result.verdicts) {
    if (!kernel.verdict.finding)
      continue;
    printHeadline(os, result.name, kernel.verdict);
    printFinding(os, kernel, options.known);
  }
  if (auto [numInputs, numSkipped] = countInputs(result); numInputs > 0)
    printField(os, "inputs:",
               formatv("{0} made up, {1} skipped", numInputs, numSkipped));
  const Checked &checked = sum.checked;
  if (sum.isPass() || checked.passes || checked.compared || checked.uncompared)
    printField(os, "checked:",
               count(checked.passes, "pass", "passes") + ", " +
                   count(checked.compared, "value", "values") + " compared" +
                   (checked.uncompared
                        ? ", " + std::to_string(checked.uncompared) + " not"
                        : ""));
  if (checked.oldFailures)
    printField(os, "baseline:",
               count(checked.oldFailures, "failure is", "failures are") +
                   " old");
  if (result.verdicts.size() > 1 && !sum.isPass())
    for (const KernelVerdict &kernel : result.verdicts)
      if (!kernel.name.empty())
        printField(os, "kernel:",
                   kernel.name + ": " + describeHeadline(kernel.verdict));
}

static json::Object describeAsJSON(const Verdict &verdict,
                                   std::pair<unsigned, unsigned> inputs,
                                   const CheckOptions &options) {
  json::Object object = std::move(*toJSON(verdict).getAsObject());
  if (options.findKnown(verdict))
    object["known"] = true;
  if (verdict.finding && !options.known.getBugs().empty())
    object["listing"] =
        toJSONText(options.known.explain(verdict.finding->signature));
  if (inputs.first > 0) {
    object["inputs"] = inputs.first;
    object["skipped_inputs"] = inputs.second;
  }
  return object;
}

static json::Value describeAsJSON(const CaseResult &result, const Verdict &sum,
                                  const CheckOptions &options) {
  json::Object object = describeAsJSON(sum, countInputs(result), options);
  object["file"] = toJSONText(result.name);
  json::Array kernels;
  for (const KernelVerdict &kernel : result.verdicts) {
    if (kernel.name.empty())
      continue;
    json::Object entry = describeAsJSON(
        kernel.verdict, {kernel.numInputs, kernel.numSkipped}, options);
    StringRef name = kernel.name;
    name.consume_front("@");
    entry["name"] = toJSONText(name);
    kernels.push_back(std::move(entry));
  }
  if (!kernels.empty())
    object["kernels"] = std::move(kernels);
  return object;
}

//===----------------------------------------------------------------------===//
// All cases
//===----------------------------------------------------------------------===//

Verdict CheckReport::sumUpNewFirst(const CaseResult &result) const {
  Verdict sum = sumUp(result.verdicts);
  for (const KernelVerdict &kernel : result.verdicts)
    if (kernel.verdict.finding && options.findKnown(sum) &&
        !options.findKnown(kernel.verdict))
      sum.finding = kernel.verdict.finding;
  return sum;
}

void CheckReport::addJudged(const CaseResult &result) {
  Verdict sum = sumUpNewFirst(result);
  if (asJSON)
    llvm::outs() << printJSON(describeAsJSON(result, sum, options)) << "\n";
  else
    printText(llvm::outs(), result, sum, options);
  llvm::outs().flush();

  JUnitCase junit{result.file, result.name};
  junit.message = describeHeadline(sum);
  junit.seconds = result.seconds;
  llvm::raw_string_ostream output(junit.output);
  printText(output, result, sum, options);

  ++numJudged;
  isUndecided |= llvm::any_of(result.verdicts, [](const KernelVerdict &kernel) {
    return kernel.verdict.isInconclusive();
  });
  if (sum.reason) {
    ObstacleCount &seen = obstacles[sum.reason->obstacle];
    if (seen.count++ == 0)
      seen.example = result.name;
    junit.result = JUnitCase::Result::Skipped;
  } else if (!sum.finding) {
    ++numPassed;
  } else if (options.findKnown(sum)) {
    ++numKnown;
  } else {
    ++numNew;
    junit.result = JUnitCase::Result::Failure;
  }
  junitCases.push_back(std::move(junit));
}

void CheckReport::add(CaseResult result) {
  clearProgress();
  if (result.status == Status::LacksEntry)
    return withoutEntry.push_back(std::move(result));
  if (result.status == Status::Judged)
    return addJudged(result);

  bool isSkipped = result.status == Status::Skipped;
  StringRef message = isSkipped ? "its test expects an error"
                                : StringRef(result.error).split('\n').first;
  if (isSkipped)
    llvm::WithColor::note() << result.name << ": skipped: " << message << "\n";
  else
    llvm::WithColor::error() << result.error << "\n";
  ++(isSkipped ? numSkipped : numUnread);
  junitCases.push_back(
      {result.file, result.name,
       isSkipped ? JUnitCase::Result::Skipped : JUnitCase::Result::Error,
       message.str(), result.error});
}

void CheckReport::finish() {
  clearProgress();
  bool isMistyped = numJudged == 0;
  for (CaseResult &result : std::exchange(withoutEntry, {})) {
    result.status = isMistyped ? Status::BadInput : Status::Judged;
    StringRef problem = StringRef(result.error).drop_front(result.name.size());
    result.verdicts.push_back({"", Verdict::inconclusive(Obstacle::NothingToRun,
                                                         problem.ltrim(": "))});
    add(std::move(result));
  }
}

void CheckReport::clearProgress() {
  if (std::exchange(showsProgress, false))
    llvm::errs() << "\r\033[K";
}

void CheckReport::showProgress(const CheckProgress &progress) {
  bool isTerminal = llvm::errs().is_displayed();
  if (sinceProgress.getSeconds() < (isTerminal ? 0.5 : 30))
    return;
  sinceProgress = {};
  clearProgress();
  llvm::errs() << formatv("[{0}/{1}] {2}, checking {3}", progress.numDone,
                          progress.numChunks,
                          count(numNew, "new finding", "new findings"),
                          isTerminal ? progress.oldest.take_back(40)
                                     : progress.oldest)
               << (isTerminal ? "" : "\n");
  showsProgress = isTerminal;
}

static StringRef getAdvice(Obstacle obstacle) {
  switch (obstacle) {
  case Obstacle::UnsupportedSource:
    return "lower the ops that it lacks with --reference-pipeline";
  case Obstacle::MissingPass:
    return "name your opt tool with --opt, or use --load-pass-plugin";
  case Obstacle::RunLineNotFollowed:
    return "give the passes with --pass-pipeline";
  case Obstacle::EveryInputSkipped:
  case Obstacle::NoCaller:
    return "add a @main that calls the function and prints its results";
  case Obstacle::UndefinedSource:
  case Obstacle::ScheduleDependentSource:
    return "'mlir-assay run' shows the fault in the test itself";
  case Obstacle::NothingToRun:
    return "only code in a func.func, or outside any function, can be run";
  case Obstacle::SourceBeyondLimit:
    return "make the shapes or the trip counts smaller";
  case Obstacle::InterpreterCannotFollow:
  case Obstacle::LoweringIncomplete:
  case Obstacle::BackendCannotRun:
    return "the output is for another target, or needs --reference-pipeline";
  case Obstacle::UncomparedValues:
    return "the result depends on rounding; --tolerance allows a fixed error";
  case Obstacle::PassRefuses:
  case Obstacle::OutsideContract:
    return "the pass owes no result for this input";
  default:
    return "the case's own line has the details";
  }
}

void CheckReport::printTable() const {
  raw_ostream &os = llvm::errs();
  os << "\n"
     << count(numJudged + numSkipped + numUnread, "case", "cases") << "\n";
  std::pair<unsigned, StringRef> rows[] = {
      {numPassed, "pass"},
      {numNew, "new finding"},
      {numKnown, "known finding"},
      {numJudged - numPassed - numNew - numKnown, "inconclusive"},
      {numSkipped, "skipped: the test expects an error"},
      {numUnread, "cannot be read"}};
  for (auto [number, label] : rows)
    if (number > 0)
      os << formatv("{0,7}  {1}\n", number, label);

  std::vector<std::pair<Obstacle, ObstacleCount>> ranked(obstacles.begin(),
                                                         obstacles.end());
  llvm::sort(ranked, [](const auto &a, const auto &b) {
    return std::tie(b.second.count, a.first) <
           std::tie(a.second.count, b.first);
  });
  if (!ranked.empty())
    os << "\nWhy cases are inconclusive\n";
  for (auto &[obstacle, seen] : ArrayRef(ranked).take_front(maxObstaclesShown))
    os << formatv("{0,7}  {1}, as in {2}\n{3,9}{4}\n", seen.count,
                  describe(obstacle), seen.example, "", getAdvice(obstacle));
}

std::string CheckReport::renderJUnit() const {
  return assay::renderJUnit("mlir-assay check", junitCases);
}
