//===- ReplayCommand.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/replay/CorpusList.h"
#include "fuzzers/replay/Replay.h"
#include "fuzzers/report/JUnit.h"
#include "support/Files.h"
#include "support/JSON.h"
#include "support/case/CaseJSON.h"
#include "tools/Commands.h"
#include "tools/JudgeFlags.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Threading.h"

using namespace assay;
namespace cl = llvm::cl;

/// Makes the header true. A bug that is back, or a contradiction, needs a
/// person; and one run of an intermittent bug says little about the next.
static Error updateHeader(CorpusCase &entry, const Behaviour &behaviour,
                          ReplayResult &result) {
  if (entry.header.isIntermittent())
    return Error::success();
  switch (result.status) {
  case ReplayStatus::Changed:
    result.status = ReplayStatus::Known;
    result.message = "updated: " + result.message;
    break;
  case ReplayStatus::Fixed:
  case ReplayStatus::Known:
  case ReplayStatus::Right:
    break;
  default:
    return Error::success();
  }
  recordBehaviour(entry.header, behaviour);
  return entry.write();
}

/// Whether the bug may have come in after the toolchain's release.
static bool isOlderRelease(const Toolchain &toolchain,
                           const CorpusHeader &header) {
  unsigned own = 0, recorded = 0;
  if (StringRef(toolchain.getVersion())
          .drop_until(llvm::isDigit)
          .consumeInteger(10, own))
    return false;
  return llvm::any_of(llvm::split(header.wrongOn, ' '), [&](StringRef word) {
    return !word.consumeInteger(10, recorded) && own < recorded;
  });
}

/// JUnit has no expected failures, so a known bug that shows passes.
static JUnitCase toJUnit(const ReplayResult &result) {
  using Result = JUnitCase::Result;
  std::string message = getStatusName(result.status).str() +
                        (result.message.empty() ? "" : ": ") + result.message;
  return {llvm::sys::path::parent_path(result.path).str(),
          llvm::sys::path::stem(result.path).str(),
          isFailure(result.status)                      ? Result::Failure
          : result.status == ReplayStatus::Inconclusive ? Result::Error
          : result.status == ReplayStatus::Skipped      ? Result::Skipped
                                                        : Result::Passed,
          message,
          message,
          result.seconds};
}

static ExitStatus printResults(raw_ostream &os,
                               ArrayRef<ReplayResult> results) {
  std::map<ReplayStatus, size_t> counts;
  for (const ReplayResult &result : results) {
    ++counts[result.status];
    os << llvm::left_justify(getStatusName(result.status), 13) << result.path
       << (result.message.empty() ? "" : ": ") << result.message << "\n";
  }
  os << results.size() << (results.size() == 1 ? " case: " : " cases: ");
  llvm::interleaveComma(counts, os, [&](auto count) {
    os << count.second << " " << getStatusName(count.first);
  });
  os << "\n";
  if (isFailure(counts.rbegin()->first))
    return ExitStatus::Finding;
  if (counts[ReplayStatus::Inconclusive] > 0 ||
      counts[ReplayStatus::Skipped] == results.size())
    return ExitStatus::Inconclusive;
  return ExitStatus::Clean;
}

namespace {
class ReplayCommand : public Command {
public:
  ReplayCommand() : Command("replay", "Run a regression corpus") {}

  Expected<ExitStatus> run(MLIRContext &context) override {
    if (numJobs == 0)
      return makeError("--jobs must be positive");
    if (paths.empty())
      paths.push_back("corpus");
    Expected<std::unique_ptr<Harness>> harness = flags.createHarness(context);
    if (!harness)
      return harness.takeError();
    const JudgeSetup &setup = (*harness)->setup;
    std::vector<CorpusCase> cases;
    std::vector<ReplayJob> jobs;
    if (Error error = load(setup, cases, jobs))
      return error;

    std::vector<Behaviour> behaviours =
        observeAll(jobs, setup, {numJobs, signatures || update});
    std::vector<ReplayResult> results;
    for (auto [entry, behaviour] : llvm::zip(cases, behaviours)) {
      results.push_back(compareWithHeader(entry, behaviour));
      if (update && frozen.count(entry.path))
        results.back().message += " (not updated: " + frozen[entry.path] + ")";
      else if (update)
        if (Error error = updateHeader(entry, behaviour, results.back()))
          return error;
    }
    for (StringRef path : paths)
      if (Error error = checkKnownList(path, results))
        return error;

    ExitStatus status =
        printResults(junit == "-" ? llvm::errs() : llvm::outs(), results);
    if (!junit.empty())
      if (Error error = writeFile(
              junit, renderJUnit("mlir-assay replay",
                                 llvm::map_to_vector(results, toJUnit))))
        return error;
    return status;
  }

private:
  Error load(const JudgeSetup &setup, std::vector<CorpusCase> &cases,
             std::vector<ReplayJob> &jobs) {
    Expected<std::optional<Pipeline>> pipeline =
        flags.getPipeline(*setup.toolchain);
    if (!pipeline)
      return pipeline.takeError();
    if (*pipeline)
      return makeError(
          "a corpus case has its own pipeline; use 'check' to try another");
    for (StringRef path : paths) {
      Expected<std::vector<CorpusCase>> read = readCorpus(path);
      if (!read)
        return read.takeError();
      if (read->empty())
        return makeError("'" + path + "' holds no .mlir file");
      llvm::append_range(cases, *read);
    }
    for (CorpusCase &entry : cases) {
      Expected<Case> testCase = entry.parse(*setup.context);
      if (!testCase)
        return testCase.takeError();
      if (update && !testCase->hasReproducer)
        entry.setResources(*testCase);
      std::string recorded = printJSON(testCase->settings);
      flags.applyTo(testCase->settings);
      if (printJSON(testCase->settings) != recorded)
        frozen[entry.path] = "the flags change its settings";
      else if (isOlderRelease(*setup.toolchain, entry.header))
        frozen[entry.path] = "it was recorded on a newer release";
      jobs.push_back({entry.header, std::move(*testCase)});
    }
    return Error::success();
  }

  /// Renews the list that was generated from `folder`, or tells if it is stale.
  Error checkKnownList(StringRef folder, std::vector<ReplayResult> &results) {
    std::string path = getKnownListPath(folder);
    if (!isGeneratedList(path))
      return Error::success();
    Expected<std::string> wanted = renderKnownList(folder);
    if (!wanted)
      return wanted.takeError();
    if (update)
      return writeFile(path, *wanted);
    Expected<std::string> text = readFile(path);
    if (text && normalizeText(*text) != *wanted)
      results.push_back({path, ReplayStatus::Changed,
                         "does not agree with the cases; --update renews it"});
    return text.takeError();
  }

  cl::list<std::string> paths{cl::Positional, cl::sub(subCommand),
                              cl::desc("[DIR...]")};
  cl::opt<unsigned> numJobs{
      "jobs", cl::sub(subCommand), cl::value_desc("number"),
      cl::init(llvm::hardware_concurrency().compute_thread_count()),
      cl::desc("How many workers (default: one a core)")};
  cl::opt<std::string> junit{"junit", cl::sub(subCommand),
                             cl::value_desc("file"),
                             cl::desc("Write the results as JUnit XML")};
  cl::opt<bool> signatures{
      "signatures", cl::sub(subCommand),
      cl::desc("Also check each signature, which takes a reduction")};
  cl::opt<bool> update{
      "update", cl::sub(subCommand),
      cl::desc(
          "Record how each known bug shows now, and renew DIR/known-bugs.txt")};
  JudgeFlags flags{subCommand};
  /// The cases of whose headers this run says nothing, and why.
  std::map<std::string, std::string> frozen;
};
} // namespace

std::unique_ptr<Command> assay::createReplayCommand() {
  return std::make_unique<ReplayCommand>();
}
