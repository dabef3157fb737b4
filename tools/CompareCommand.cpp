//===- CompareCommand.cpp - Tries cases on several toolchains -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/kernels/KernelCheck.h"
#include "generators/kernels/Kernels.h"
#include "oracles/judge/SupervisedJudge.h"
#include "support/Files.h"
#include "support/JSON.h"
#include "support/case/CaseReader.h"
#include "tools/Commands.h"
#include "tools/JudgeFlags.h"
#include "triage/blame/Blame.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/WithColor.h"

using namespace assay;
namespace cl = llvm::cl;

/// The word for the linked MLIR in a list of toolchains.
static constexpr llvm::StringLiteral linkedName = "linked";

namespace {
/// One toolchain, and its verdict on each case.
struct Column {
  unsigned release;
  std::string label;
  std::vector<Verdict> verdicts;
};
} // namespace

/// Where ci/fetch-toolchains puts releases.
static std::string getToolchainFolder() {
  if (auto folder = llvm::sys::Process::GetEnv("ASSAY_TOOLCHAINS"))
    return *folder;
  llvm::SmallString<128> cache;
  llvm::sys::path::cache_directory(cache);
  return (cache + "/mlir-assay/toolchains").str();
}

static std::vector<std::string> listFetchedReleases() {
  std::vector<std::string> names;
  if (auto paths = llvm::expectedToOptional(listFolder(getToolchainFolder())))
    for (const std::string &path : *paths)
      if (llvm::sys::fs::exists(path + "/complete"))
        names.push_back(llvm::sys::path::filename(path).str());
  return names;
}

/// Gives the path for --opt, which is empty for the linked MLIR.
static Expected<std::string> locate(StringRef name) {
  if (name.empty() || !llvm::all_of(name, llvm::isDigit))
    return name == linkedName ? "" : name.str();
  std::string path =
      (getToolchainFolder() + "/" + name + "/bin/mlir-opt").str();
  if (llvm::sys::fs::exists(path))
    return path;
  if (name == std::to_string(LLVM_VERSION_MAJOR))
    return "";
  return makeError("release " + name + " is not in '" + getToolchainFolder() +
                   "'; run: ci/fetch-toolchains " + name);
}

static StringRef getWord(const Verdict &verdict) {
  if (verdict.finding)
    return "wrong";
  return verdict.isPass() ? "right" : "undecided";
}

/// Such as "wrong on 19 to 22, right on 17".
static std::string summarize(ArrayRef<Column> columns, size_t row) {
  std::vector<std::string> clauses;
  for (StringRef word : {"wrong", "right", "undecided"}) {
    std::vector<std::string> spans;
    for (size_t first = 0, last = 0; first < columns.size(); first = ++last) {
      if (getWord(columns[first].verdicts[row]) != word)
        continue;
      // A span never covers a release that was not tried.
      while (last + 1 < columns.size() &&
             getWord(columns[last + 1].verdicts[row]) == word &&
             columns[last + 1].release == columns[last].release + 1)
        ++last;
      spans.push_back(columns[first].label +
                      (last > first ? " to " + columns[last].label : ""));
    }
    if (spans.empty())
      continue;
    std::string others = llvm::join(ArrayRef(spans).drop_back(), ", ");
    clauses.push_back(word.str() + " on " + others +
                      (others.empty() ? "" : " and ") + spans.back());
  }
  return llvm::join(clauses, ", ");
}

static void printRow(StringRef name, ArrayRef<Column> columns, size_t row) {
  raw_ostream &os = llvm::outs();
  os << name << ": " << summarize(columns, row) << "\n";
  for (const Column &column : columns) {
    const Verdict &verdict = column.verdicts[row];
    if (verdict.finding)
      os << "  " << column.label << ": " << getKindName(verdict.finding->kind)
         << " in " << verdict.finding->pass << "\n";
    else if (verdict.isInconclusive())
      os << "  " << column.label << ": " << verdict.describeReason() << "\n";
  }
}

static void printRowAsJSON(StringRef name, ArrayRef<Column> columns,
                           size_t row) {
  json::Object verdicts;
  for (const Column &column : columns)
    verdicts[column.label] = column.verdicts[row];
  llvm::outs() << printJSON(json::Object{
                      {"file", toJSONText(name)},
                      {"summary", toJSONText(summarize(columns, row))},
                      {"toolchains", std::move(verdicts)}})
               << "\n";
}

namespace {
class CompareCommand : public Command {
public:
  CompareCommand()
      : Command("compare", "Say on which toolchains a case goes wrong") {}

  Expected<ExitStatus> run(MLIRContext &context) override {
    if (flags.choosesToolchain())
      return makeError(
          "compare takes its toolchains from --on, not from --opt or --runner");
    std::vector<std::string> names = toolchains;
    if (names.empty()) {
      names = listFetchedReleases();
      names.push_back(linkedName.str());
    }
    std::vector<std::unique_ptr<Harness>> harnesses;
    for (const std::string &name : names) {
      Expected<std::string> opt = locate(name);
      if (!opt)
        return opt.takeError();
      if (Error error = flags.createHarness(context, *opt)
                            .moveInto(harnesses.emplace_back()))
        return error;
    }
    std::vector<Case> cases;
    if (Error error = readAll(context, cases))
      return error;

    std::vector<Column> columns;
    for (const std::unique_ptr<Harness> &harness : harnesses)
      columns.push_back({harness->external ? harness->external->getRelease()
                                           : LLVM_VERSION_MAJOR,
                         "", judgeAll(cases, harness->setup)});
    for (auto [column, name] : llvm::zip(columns, names)) {
      auto releases = llvm::map_range(columns, std::mem_fn(&Column::release));
      bool isUnique =
          column.release && llvm::count(releases, column.release) == 1;
      column.label = isUnique ? std::to_string(column.release) : name;
    }
    llvm::sort(columns, [](const Column &a, const Column &b) {
      return std::tie(a.release, a.label) < std::tie(b.release, b.label);
    });
    return report(cases, columns);
  }

private:
  Error readAll(MLIRContext &context, std::vector<Case> &cases) const {
    Expected<std::optional<Pipeline>> pipeline = flags.parseGivenPipeline();
    if (!pipeline)
      return pipeline.takeError();
    for (const std::string &path : paths) {
      CaseSet set = readCases(path, context, *pipeline);
      if (!set.errors.empty())
        return makeError(set.errors.front());
      for (Case &testCase : set.cases) {
        flags.applyTo(testCase.settings);
        cases.push_back(std::move(testCase));
      }
    }
    return Error::success();
  }

  static std::vector<Verdict> judgeAll(ArrayRef<Case> cases,
                                       const JudgeSetup &setup) {
    SupervisedJudge judge(setup);
    judge.prefetch(llvm::to_vector(llvm::make_pointer_range(cases)));
    std::vector<Verdict> verdicts;
    for (const Case &testCase : cases) {
      std::vector<KernelVerdict> kernels;
      if (needsCaller(testCase))
        kernels = checkKernels(testCase, setup);
      else
        kernels.push_back({"", judge.check(testCase)});
      for (KernelVerdict &kernel : kernels)
        if (kernel.verdict.finding)
          blamePass(kernel.witness ? *kernel.witness : testCase,
                    *kernel.verdict.finding, setup);
      verdicts.push_back(sumUp(kernels));
    }
    return verdicts;
  }

  ExitStatus report(ArrayRef<Case> cases, ArrayRef<Column> columns) const {
    ExitStatus status =
        cases.empty() ? ExitStatus::Inconclusive : ExitStatus::Clean;
    for (auto [row, testCase] : llvm::enumerate(cases)) {
      (asJSON ? printRowAsJSON : printRow)(testCase.name, columns, row);
      for (const Column &column : columns) {
        if (column.verdicts[row].finding)
          status = ExitStatus::Finding;
        else if (column.verdicts[row].isInconclusive() &&
                 status != ExitStatus::Finding)
          status = ExitStatus::Inconclusive;
      }
    }
    return status;
  }

  cl::list<std::string> paths{cl::Positional, cl::OneOrMore,
                              cl::sub(subCommand), cl::desc("FILE...")};
  cl::list<std::string> toolchains{
      "on", cl::sub(subCommand), cl::CommaSeparated,
      cl::value_desc("toolchains"),
      cl::desc("Paths of mlir-opt, numbers of fetched releases, and 'linked' "
               "(default: all fetched ones and the linked one)")};
  cl::opt<bool> asJSON{"json", cl::sub(subCommand),
                       cl::desc("Print one JSON object a case")};
  JudgeFlags flags{subCommand};
};
} // namespace

std::unique_ptr<Command> assay::createCompareCommand() {
  return std::make_unique<CompareCommand>();
}
