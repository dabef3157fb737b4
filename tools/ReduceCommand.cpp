//===- ReduceCommand.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/kernels/KernelCaller.h"
#include "oracles/judge/SupervisedJudge.h"
#include "reducer/Cost.h"
#include "reducer/Names.h"
#include "reducer/Session.h"
#include "support/Files.h"
#include "support/JSON.h"
#include "support/Spelling.h"
#include "support/case/CaseFile.h"
#include "support/case/CaseReader.h"
#include "support/process/Interrupt.h"
#include "tools/Commands.h"
#include "tools/JudgeFlags.h"
#include "tools/KernelCheck.h"
#include "triage/CommandTest.h"

#include "llvm/Support/Path.h"

using namespace assay;
namespace cl = llvm::cl;

/// A compiler that corrupts its heap may survive a few runs.
static constexpr unsigned numFirstRuns = 8;

static Error explainNoFailure(const Case &testCase, const Verdict &verdict) {
  return makeError("nothing to reduce: '" + testCase.name + "' " +
                   (verdict.isPass()
                        ? "does not fail"
                        : "is inconclusive: " + verdict.describeReason()) +
                   (testCase.pipeline.empty()
                        ? "; it names no passes, see --pass-pipeline and --test"
                        : ""));
}

static Expected<Finding>
findFailure(const Case &testCase, const JudgeSetup &setup, bool &intermittent) {
  Verdict verdict;
  for (unsigned run = 0; run < numFirstRuns; ++run) {
    verdict = SupervisedJudge(setup).check(testCase);
    intermittent = run > 0;
    if (verdict.finding)
      return std::move(*verdict.finding);
    if (wasInterrupted() || verdict.isInconclusive())
      break;
  }
  return explainNoFailure(testCase, verdict);
}

namespace {
class ReduceCommand : public Command {
public:
  ReduceCommand() : Command("reduce", "Minimise a failing case") {}

  Expected<ExitStatus> run(MLIRContext &context) override {
    if (listsReductions) {
      for (const Reduction &reduction : getBuiltinReductions())
        llvm::outs() << llvm::left_justify(reduction.name, 26)
                     << reduction.summary << "\n";
      return ExitStatus::Clean;
    }
    if (path.empty())
      return makeError("no file to reduce; '-' is standard input");
    if (!test.empty() && (!folder.empty() || asJSON))
      return makeError("--test gives no finding for --finding-dir or --json");
    if (asJSON && output == "-")
      return makeError("--json needs standard output; give a file with -o");
    catchInterrupts();

    Expected<std::unique_ptr<Harness>> harness = flags.createHarness(context);
    if (!harness)
      return harness.takeError();
    Expected<Case> testCase = read(**harness);
    if (!testCase)
      return testCase.takeError();
    if (test.empty() && needsCaller(*testCase)) {
      SupervisedJudge judge((*harness)->setup);
      KernelVerdict result = checkKernels(*testCase, judge);
      if (!result.witness)
        return explainNoFailure(*testCase, result.verdict);
      *testCase = std::move(*result.witness);
    }
    Expected<TriageOptions> options = getOptions();
    if (!options)
      return options.takeError();

    if (Error error = test.empty()
                          ? reduceFinding(*testCase, **harness, *options)
                          : reduceByCommand(*testCase, **harness, *options))
      return error;
    return ExitStatus::Clean;
  }

private:
  Expected<Case> read(Harness &harness) const {
    Expected<std::optional<Pipeline>> pipeline =
        flags.getPipeline(*harness.toolchain);
    if (!pipeline)
      return pipeline.takeError();
    Expected<Case> testCase = readCase(path, *harness.setup.context, *pipeline);
    // A user's test may run a compiler whose passes we do not know.
    if (testCase && !test.empty())
      flags.applyTo(testCase->settings);
    else if (testCase)
      if (Error error = flags.applyTo(*testCase, *harness.toolchain))
        return error;
    return testCase;
  }

  Expected<TriageOptions> getOptions() {
    TriageOptions options;
    using Clock = std::chrono::steady_clock;
    options.shouldStop = [this, start = Clock::now()] {
      std::chrono::duration<double> elapsed = Clock::now() - start;
      return wasInterrupted() || writeFailed ||
             (seconds > 0 && elapsed.count() > seconds);
    };
    // A stream cannot take back an earlier case. The last write repeats, and
    // reports, one that fails here.
    bool isStream = output == "-" || (llvm::sys::fs::exists(output) &&
                                      !llvm::sys::fs::is_regular_file(output));
    if (!isStream)
      options.onProgress = [this](StringRef text) {
        writeFailed = llvm::errorToBool(writeFile(output, text));
      };
    if (chosenReductions.empty())
      return options;

    Reductions reductions = getBuiltinReductions();
    std::vector<std::string> names;
    for (const Reduction &reduction : reductions)
      names.push_back(reduction.name.str());
    for (const std::string &name : chosenReductions)
      if (!llvm::is_contained(names, name))
        return makeError("unknown reduction '" + name + "'" +
                         suggestNearest(name, names));
    llvm::erase_if(reductions, [&](const Reduction &reduction) {
      return !llvm::is_contained(chosenReductions, reduction.name);
    });
    options.reductions = std::move(reductions);
    return options;
  }

  static void summarize(const Case &before, const Case &after, bool complete,
                        bool intermittent) {
    llvm::errs() << "reduced from " << countOps(*before.program) << " to "
                 << countOps(*after.program) << " ops, and from "
                 << before.pipeline.size() << " to " << after.pipeline.size()
                 << " passes\n";
    if (!complete)
      llvm::errs() << "stopped early: this is the best case so far\n";
    if (intermittent)
      llvm::errs() << "intermittent: the case fails in some runs only\n";
  }

  Error reduceByCommand(const Case &testCase, Harness &harness,
                        const TriageOptions &options) {
    Expected<CommandReduction> result = reduceWithCommand(
        testCase, {test, invertsTest, testSeconds}, harness.setup, options);
    if (!result)
      return result.takeError();
    if (Error error = writeFile(output, result->text))
      return error;
    Expected<Case> reduced =
        parseCase(result->text, output, *harness.setup.context);
    if (!reduced)
      return reduced.takeError();
    summarize(testCase, *reduced, result->complete, result->intermittent);
    return Error::success();
  }

  Error reduceFinding(const Case &testCase, Harness &harness,
                      const TriageOptions &options) {
    bool intermittent = false;
    Expected<Finding> first =
        findFailure(testCase, harness.setup, intermittent);
    if (!first)
      return first.takeError();
    if (options.onProgress)
      options.onProgress(printCase(testCase));

    TriageResult result = triage(testCase, *first, harness.setup, options);
    result.intermittent |= intermittent;
    const auto &[reduced, finding] = result.reduced;
    std::string text = printReadably(reduced);
    if (Error error = writeFile(output, text))
      return error;

    summarize(testCase, reduced, result.complete, result.intermittent);
    llvm::errs() << getKindName(finding.kind) << " in " << finding.pass << ": "
                 << finding.message << "\n";
    if (!finding.pattern.empty())
      llvm::errs() << "pattern: " << finding.pattern << "\n";
    llvm::errs() << "signature: " << finding.signature << "\n";
    if (asJSON)
      printAsJSON(result);
    if (Error error = writeOthers(result.others))
      return error;
    return folder.empty() ? Error::success()
                          : writeFolder(result, text, harness);
  }

  static void printAsJSON(const TriageResult &result) {
    json::Value value = Verdict::found(result.reduced.finding);
    json::Object &object = *value.getAsObject();
    object["ops"] = countOps(*result.reduced.testCase.program);
    object["complete"] = result.complete;
    object["intermittent"] = result.intermittent;
    llvm::outs() << printJSON(value) << "\n";
  }

  Error writeOthers(ArrayRef<Reproducer> others) const {
    for (auto [index, other] : llvm::enumerate(others)) {
      llvm::errs() << "also met: " << getKindName(other.finding.kind) << " in "
                   << other.finding.pass;
      if (!llvm::sys::fs::is_regular_file(output)) {
        llvm::errs() << "; give a file with -o to keep it\n";
        continue;
      }
      llvm::SmallString<128> otherPath(output);
      llvm::sys::path::replace_extension(otherPath,
                                         "other-" + Twine(index + 1) + ".mlir");
      llvm::errs() << "; kept as " << otherPath << "\n";
      if (Error error = writeFile(otherPath, printReadably(other.testCase)))
        return error;
    }
    return Error::success();
  }

  Error writeFolder(const TriageResult &result, StringRef text,
                    const Harness &harness) const {
    if (Error error = createFolder(folder))
      return error;
    if (Error error = writeFile(folder + "/" + reducedFileName, text))
      return error;
    if (Error error =
            writeFile(folder + "/report.md",
                      renderReport(result, harness.setup, harness.tools)))
      return error;
    return writeFile(folder + "/repro.sh",
                     renderReproScript(result, harness.setup, harness.tools),
                     /*executable=*/true);
  }

  cl::opt<std::string> path{cl::Positional, cl::sub(subCommand),
                            cl::desc("FILE")};
  cl::opt<std::string> output{"o", cl::sub(subCommand), cl::init("-"),
                              cl::value_desc("file"),
                              cl::desc("Where the best case so far is kept")};
  cl::opt<std::string> folder{
      "finding-dir", cl::sub(subCommand), cl::value_desc("folder"),
      cl::desc("Also write reduced.mlir, report.md and repro.sh there")};
  cl::opt<bool> asJSON{"json", cl::sub(subCommand),
                       cl::desc("Print the reduced finding as JSON")};
  cl::opt<double> seconds{"time", cl::sub(subCommand),
                          cl::value_desc("seconds"),
                          cl::desc("Stop after this long")};
  cl::opt<std::string> test{
      "test", cl::sub(subCommand), cl::value_desc("command"),
      cl::desc("Keep the candidates for which 'command FILE' exits with 0")};
  cl::opt<bool> invertsTest{
      "invert-test", cl::sub(subCommand),
      cl::desc("Keep those for which it does not, as mlir-reduce does")};
  cl::opt<double> testSeconds{"test-timeout", cl::sub(subCommand), cl::init(60),
                              cl::value_desc("seconds"),
                              cl::desc("The time that one test may take")};
  cl::list<std::string> chosenReductions{
      "reductions", cl::sub(subCommand), cl::CommaSeparated,
      cl::value_desc("names"), cl::desc("Use only these reductions")};
  cl::opt<bool> listsReductions{"list-reductions", cl::sub(subCommand),
                                cl::desc("List the reductions")};
  JudgeFlags flags{subCommand};
  bool writeFailed = false;
};
} // namespace

std::unique_ptr<Command> assay::createReduceCommand() {
  return std::make_unique<ReduceCommand>();
}
