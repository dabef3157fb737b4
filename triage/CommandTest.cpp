//===- CommandTest.cpp - Reduction under a user's predicate ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/CommandTest.h"

#include "reducer/Names.h"
#include "support/Files.h"
#include "support/case/CaseFile.h"
#include "support/process/Process.h"
#include "triage/FailureTest.h"
#include "triage/Session.h"
#include "triage/confirm/Retries.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"

using namespace assay;

/// With these the shell says that it could not start the command.
static constexpr int notExecutable = 126, notFound = 127;

namespace {
struct CommandRunner {
  /// Returns the exit status as a shell gives it, or nothing if it was stopped.
  std::optional<int> run(StringRef text,
                         std::function<bool()> shouldStop = nullptr) const {
    if (llvm::errorToBool(writeFile(path, text)))
      return std::nullopt;
    external::ProcessOptions options;
    options.environment = {};
    options.shouldStop = std::move(shouldStop);
    // The path is an argument, so that the shell does not interpret it. A test
    // may print any amount, which nobody reads.
    std::string script = "exec >/dev/null 2>&1\n" +
                         StringRef(test.command).rtrim().str() + " \"$@\"";
    external::ProcessResult result =
        external::runProcess({"/bin/sh", "-c", script, "sh", path}, "",
                             test.timeoutSeconds, options);
    if (result.end == external::ProcessResult::End::Hung)
      return std::nullopt;
    return result.exitCode;
  }

  bool isInteresting(std::optional<int> status) const {
    return status && (*status != 0) == test.inverted;
  }

  const CommandTest &test;
  std::string path;
};
} // namespace

/// Returns whether the case is interesting in some runs only.
static Expected<bool> checkStart(const CommandRunner &runner, StringRef text,
                                 const TriageSetup &setup) {
  const CommandTest &test = runner.test;
  std::optional<int> status = 0;
  auto hasRun = [&] {
    return status && *status != notExecutable && *status != notFound;
  };
  Frequency frequency = measureFrequency([&] {
    if (hasRun())
      status = runner.run(text, setup.shouldStop);
    return runner.isInteresting(status);
  });
  if (setup.isStopped())
    return false;
  if (!status)
    return makeError("the test '" + test.command +
                     "' did not end on the input in time; see --test-timeout");
  if (!hasRun())
    return makeError("the shell cannot run the test '" + test.command + "'");
  if (frequency == Frequency::Never)
    return makeError("the input is not interesting: the test '" + test.command +
                     "' exits with " + Twine(*status) +
                     ", but must exit with " +
                     (test.inverted ? "another status than 0" : "0"));
  return frequency == Frequency::Sometimes;
}

Expected<CommandReduction>
assay::reduceWithCommand(const Case &testCase, const CommandTest &test,
                         const JudgeSetup &judgeSetup,
                         const TriageOptions &options) {
  TriageSetup setup{judgeSetup, options.shouldStop};
  llvm::SmallString<128> folder;
  if (std::error_code error =
          llvm::sys::fs::createUniqueDirectory("mlir-assay", folder))
    return makeError("cannot create a temporary folder: " + error.message());
  llvm::scope_exit removeFolder(
      [&] { (void)llvm::sys::fs::remove_directories(folder); });
  CommandRunner runner{test, (folder + "/candidate.mlir").str()};

  CommandReduction result{printReadably(testCase)};
  if (Error error =
          checkStart(runner, result.text, setup).moveInto(result.intermittent))
    return error;
  if (options.onProgress)
    options.onProgress(result.text);

  // A test that names its own passes would let all those of the case go.
  Reductions reductions = options.reductions.value_or(getBuiltinReductions());
  Case bare = testCase.clone();
  bare.pipeline.clear();
  if (!testCase.pipeline.empty() &&
      runner.isInteresting(
          runner.run(printReadably(bare), options.shouldStop))) {
    Reductions ofPipeline;
    addPipelineReductions(ofPipeline);
    for (const Reduction &unwanted : ofPipeline)
      llvm::erase_if(reductions, [&](const Reduction &reduction) {
        return reduction.name == unwanted.name;
      });
  }

  Session session;
  Session::Hooks hooks;
  hooks.onUpdate = [&](Update update) {
    result.text = std::move(update.text);
    if (options.onProgress)
      options.onProgress(result.text);
  };
  hooks.job = [&](PostTo<Update> post) {
    Case start =
        llvm::cantFail(parseCase(result.text, reducedFileName, *setup.context));
    Source source(start, setup);
    bool allowsUndefined =
        source.getUnusableReason() == Obstacle::UndefinedSource;
    JudgeSetup quick = setup;
    quick.limits = scaleLimits(setup.limits, source.getOutcome());

    Driver::Hooks search;
    search.isInteresting = [&](const Case &candidate) {
      if (!allowsUndefined && Source(candidate, quick).getUnusableReason() ==
                                  Obstacle::UndefinedSource)
        return false;
      std::string text = printReadably(candidate);
      return showsInSomeRun(result.intermittent, [&] {
        return runner.isInteresting(runner.run(text));
      });
    };
    search.onImprovement = [&](const Case &best) {
      post({printReadably(best)});
    };
    search.mayTry = [&](StringRef reduction, uint64_t attempt) {
      return session.mayTry(reduction, attempt);
    };
    Driver driver(std::move(start), reductions, quick.limits, search);
    driver.run(Reduction::Stage::Fine);
    driver.run(Reduction::Stage::Polish);
  };
  result.complete = session.run(hooks, setup);
  return result;
}
