//===- ReduceCommand.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/Baseline.h"
#include "fuzzers/kernels/KernelCheck.h"
#include "fuzzers/store/KnownList.h"
#include "generators/kernels/Kernels.h"
#include "oracles/judge/SupervisedJudge.h"
#include "reducer/Cost.h"
#include "reducer/Names.h"
#include "support/Clock.h"
#include "support/Files.h"
#include "support/JSON.h"
#include "support/Spelling.h"
#include "support/case/CaseFile.h"
#include "support/case/CaseReader.h"
#include "support/process/Interrupt.h"
#include "tools/BaselineFlags.h"
#include "tools/Commands.h"
#include "tools/JudgeFlags.h"
#include "triage/CommandTest.h"
#include "triage/confirm/Retries.h"
#include "triage/report/FindingFolder.h"

#include "llvm/Support/Path.h"

using namespace assay;
namespace cl = llvm::cl;

static Error explainNoFailure(const Case &testCase, const Verdict &verdict) {
  if (verdict.checked.oldFailures)
    return makeError("nothing to reduce: the baseline gets '" + testCase.name +
                     "' wrong in the same way");
  return makeError("nothing to reduce: '" + testCase.name + "' " +
                   (verdict.isPass()
                        ? "does not fail"
                        : "is inconclusive: " + verdict.describeReason()) +
                   (testCase.pipeline.empty()
                        ? "; it names no passes, see --pass-pipeline and --test"
                        : ""));
}

/// Judges a case until it fails. A file of kernels is replaced by the call that
/// shows the failure.
static Verdict findFailure(Case &testCase, const TriageSetup &setup) {
  if (needsCaller(testCase)) {
    auto answer = setup.isolate([&] {
      std::vector<KernelVerdict> kernels = checkKernels(testCase, setup);
      for (const KernelVerdict &kernel : kernels)
        if (kernel.verdict.finding)
          return std::pair(kernel.verdict, printCase(*kernel.witness));
      return std::pair(sumUp(kernels), std::string());
    });
    if (!answer.reply)
      return Verdict::inconclusive(Obstacle::HarnessDied);
    if (std::optional<Case> witness = llvm::expectedToOptional(
            parseCase(answer.reply->second, testCase.name, *setup.context));
        witness && answer.reply->first.finding)
      testCase = std::move(*witness);
    return answer.reply->first;
  }
  Verdict verdict;
  measureFrequency([&] {
    if (verdict.isPass())
      verdict = setup.judge([&] { return Judge(setup).check(testCase); });
    return !verdict.isPass();
  });
  return verdict;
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
    if (Error error = baseline.applyTo(**harness))
      return error;
    Expected<Case> testCase = read(**harness);
    if (!testCase)
      return testCase.takeError();
    Expected<TriageOptions> options = getOptions();
    if (!options)
      return options.takeError();
    if (test.empty())
      return reduceFinding(*testCase, **harness, *options);
    if (Error error = reduceByCommand(*testCase, **harness, *options))
      return error;
    return ExitStatus::Clean;
  }

private:
  Expected<Case> read(Harness &harness) const {
    Expected<std::optional<Pipeline>> pipeline =
        flags.getPipeline(*harness.toolchain);
    if (!pipeline)
      return pipeline.takeError();
    Expected<Case> testCase =
        readCase(path, *harness.setup.context, *pipeline, [&](StringRef text) {
          return harness.toolchain->toGenericForm(text);
        });
    // A test of the user's does not need the RUN lines.
    if (!testCase && !test.empty() && !*pipeline && path != "-") {
      llvm::consumeError(testCase.takeError());
      testCase = readCase(path, *harness.setup.context, Pipeline());
    }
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
    options.shouldStop = [this] {
      return wasInterrupted() || writeFailed ||
             (seconds > 0 && stopwatch.getSeconds() > seconds);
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

  Expected<ExitStatus> reduceFinding(Case &testCase, Harness &harness,
                                     TriageOptions &options) {
    TriageSetup setup{harness.setup, options.shouldStop};
    Verdict first = findFailure(testCase, setup);
    first = applyBaseline(testCase, std::move(first), setup);
    options.condition = getBaselineCondition(setup);
    if (!first.finding && setup.isStopped()) {
      llvm::errs() << "stopped before the case had failed, so it is not "
                      "reduced; a hang takes the whole --timeout to show\n";
      if (Error error = writeFile(output, printCase(testCase)))
        return error;
      return ExitStatus::Inconclusive;
    }
    if (!first.finding)
      return explainNoFailure(testCase, first);
    if (options.onProgress)
      options.onProgress(printCase(testCase));
    if (!folder.empty())
      options.reportWith = {
          harness.tools,
          [](StringRef signature) { return describeListing({}, signature); },
          /*triesReleases=*/harness.tools.passPlugins.empty()};

    TriageResult result = triage(testCase, *first.finding, setup, options);
    const Case &reduced = result.reduced.testCase;
    const Finding &finding = result.reduced.finding;
    if (Error error = writeFile(output, printReadably(reduced)))
      return error;
    if (result.status == TriageResult::Status::Unconfirmed) {
      llvm::errs() << "the case failed once, and then did not fail again, so "
                      "it is not reduced: "
                   << finding.message << "\n";
      return ExitStatus::Inconclusive;
    }
    summarize(testCase, reduced, isComplete(result),
              result.reduced.intermittent);
    llvm::errs() << getKindName(finding.kind) << " in " << finding.pass << ": "
                 << finding.message << "\n";
    if (!finding.pattern.empty())
      llvm::errs() << "pattern: " << finding.pattern << "\n";
    llvm::errs() << "signature: " << finding.signature << "\n";
    if (asJSON)
      printAsJSON(result);
    if (Error error = writeOthers(result.others))
      return error;
    if (!folder.empty())
      if (Error error = writeFindingFolder(folder, result.report, llvm::errs()))
        return error;
    return ExitStatus::Clean;
  }

  static bool isComplete(const TriageResult &result) {
    return result.status == TriageResult::Status::Reduced;
  }

  static void printAsJSON(const TriageResult &result) {
    json::Value value = Verdict::found(result.reduced.finding);
    json::Object &object = *value.getAsObject();
    object["ops"] = countOps(*result.reduced.testCase.program);
    object["complete"] = isComplete(result);
    object["intermittent"] = result.reduced.intermittent;
    llvm::outs() << printJSON(value) << "\n";
  }

  Error writeOthers(ArrayRef<Failure> others) const {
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

  cl::opt<std::string> path{cl::Positional, cl::sub(subCommand),
                            cl::desc("FILE")};
  cl::opt<std::string> output{"o", cl::sub(subCommand), cl::init("-"),
                              cl::value_desc("file"),
                              cl::desc("Where the best case so far is kept")};
  cl::opt<std::string> folder{
      "finding-dir", cl::sub(subCommand), cl::value_desc("folder"),
      cl::desc("Also write a report, a script and a lit test there")};
  cl::opt<bool> asJSON{"json", cl::sub(subCommand),
                       cl::desc("Print the reduced finding as JSON")};
  DurationFlag seconds{"time", cl::sub(subCommand), cl::value_desc("time"),
                       cl::desc("Stop after this long: 90, 10m or 2h")};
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
  BaselineFlags baseline{subCommand};
  Stopwatch stopwatch;
  bool writeFailed = false;
};
} // namespace

std::unique_ptr<Command> assay::createReduceCommand() {
  return std::make_unique<ReduceCommand>();
}
