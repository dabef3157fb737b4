//===- CommandTest.cpp ----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/CommandTest.h"

#include "reducer/Names.h"
#include "reducer/Session.h"
#include "support/Files.h"
#include "support/case/CaseFile.h"
#include "triage/FailureTest.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include <thread>

using namespace assay;

static constexpr unsigned numFirstRuns = 5, numIntermittentRuns = 3;
/// With these the shell says that it could not start the command.
static constexpr int notExecutable = 126, notFound = 127;

namespace {
class CommandRunner {
public:
  CommandRunner(const CommandTest &test, std::string path)
      : test(test), path(std::move(path)) {}
  ~CommandRunner() { killGroup(); }

  /// Returns the exit status as a shell gives it, or nothing if it was stopped.
  std::optional<int> run(StringRef text,
                         const std::function<bool()> &shouldStop = nullptr) {
    if (llvm::errorToBool(writeFile(path, text)))
      return std::nullopt;
    pid_t process = start();
    if (process < 0)
      return std::nullopt;
    *group = process;

    using Clock = std::chrono::steady_clock;
    Clock::time_point started = Clock::now();
    int status = 0;
    while (waitpid(process, &status, WNOHANG) == 0) {
      std::chrono::duration<double> elapsed = Clock::now() - started;
      if (elapsed.count() > test.timeoutSeconds ||
          (shouldStop && shouldStop())) {
        killGroup();
        llvm::sys::RetryAfterSignal(-1, ::waitpid, process, nullptr, 0);
        return std::nullopt;
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    *group = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }

  bool isInteresting(std::optional<int> status) const {
    return status && (*status != 0) == test.inverted;
  }

private:
  pid_t start() const {
    // The path is an argument, so that the shell does not interpret it.
    std::string script = StringRef(test.command).rtrim().str() + " \"$@\"";
    pid_t process = fork();
    if (process != 0) {
      setpgid(process, process);
      return process;
    }
    setpgid(0, 0);
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    int nothing = open("/dev/null", O_RDWR);
    for (int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
      dup2(nothing, stream);
    execl("/bin/sh", "sh", "-c", script.c_str(), "sh", path.c_str(), nullptr);
    _exit(notFound);
  }

  void killGroup() {
    if (pid_t leader = std::exchange(*group, 0); leader > 0)
      kill(-leader, SIGKILL);
  }

  const CommandTest &test;
  std::string path;
  /// The running command, which must not outlive a worker that is stopped.
  SharedValue<pid_t> group;
};
} // namespace

/// Returns whether the case is interesting in some runs only.
static Expected<bool> checkStart(CommandRunner &runner, const CommandTest &test,
                                 StringRef text, const TriageOptions &options) {
  unsigned numHits = 0, numRuns = 0;
  std::optional<int> status;
  for (; numRuns < numFirstRuns && numHits < 2; ++numRuns) {
    status = runner.run(text, options.shouldStop);
    if (options.shouldStop && options.shouldStop())
      return false;
    if (!status)
      return makeError(
          "the test '" + test.command +
          "' did not end on the input in time; see --test-timeout");
    if (*status == notExecutable || *status == notFound)
      return makeError("the shell cannot run the test '" + test.command + "'");
    numHits += runner.isInteresting(status);
  }
  if (numHits == 0)
    return makeError("the input is not interesting: the test '" + test.command +
                     "' exits with " + Twine(*status) +
                     ", but must exit with " +
                     (test.inverted ? "another status than 0" : "0"));
  return numHits < numRuns;
}

Expected<CommandReduction>
assay::reduceWithCommand(const Case &testCase, const CommandTest &test,
                         const JudgeSetup &setup,
                         const TriageOptions &options) {
  llvm::SmallString<128> folder;
  if (std::error_code error =
          llvm::sys::fs::createUniqueDirectory("mlir-assay", folder))
    return makeError("cannot create a temporary folder: " + error.message());
  llvm::scope_exit removeFolder(
      [&] { (void)llvm::sys::fs::remove_directories(folder); });
  CommandRunner runner(test, (folder + "/candidate.mlir").str());

  CommandReduction result{printReadably(testCase)};
  if (Error error = checkStart(runner, test, result.text, options)
                        .moveInto(result.intermittent))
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

  Session::Hooks hooks;
  hooks.shouldStop = options.shouldStop;
  hooks.onUpdate = [&](Update update) {
    result.text = std::move(update.text);
    if (options.onProgress)
      options.onProgress(result.text);
    return true;
  };
  hooks.job = [&](Session &session) {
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
      for (unsigned run = result.intermittent ? numIntermittentRuns : 1; run--;)
        if (runner.isInteresting(runner.run(text)))
          return true;
      return false;
    };
    search.onImprovement = [&](const Case &best) {
      session.post({Update::Kind::Best, printReadably(best)});
    };
    search.mayTry = [&](StringRef reduction, uint64_t attempt) {
      return session.mayTry(reduction, attempt);
    };
    Driver driver(std::move(start), reductions, quick.limits, search);
    driver.run(Reduction::Stage::Fine);
    driver.run(Reduction::Stage::Polish);
  };
  result.complete = Session().run(hooks, setup.hangSeconds);
  return result;
}
