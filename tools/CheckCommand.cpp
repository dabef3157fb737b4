//===- CheckCommand.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/check/CheckReport.h"
#include "support/Files.h"
#include "tools/BaselineFlags.h"
#include "tools/Commands.h"
#include "tools/JudgeFlags.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Threading.h"

using namespace assay;
namespace cl = llvm::cl;

namespace {
class CheckCommand : public Command {
public:
  CheckCommand() : Command("check", "Judge cases") {}

  Expected<ExitStatus> run(MLIRContext &context) override {
    Expected<std::unique_ptr<Harness>> harness = flags.createHarness(context);
    if (!harness)
      return harness.takeError();
    if (Error error = baseline.applyTo(**harness))
      return error;
    Expected<CheckOptions> options = getOptions(**harness);
    if (!options)
      return options.takeError();

    CheckReport report(*options, asJSON);
    checkFiles(
        paths, (*harness)->setup, *options,
        [&](CaseResult result) { report.add(std::move(result)); },
        [&](const CheckProgress &progress) { report.showProgress(progress); });
    report.finish();
    if (llvm::any_of(paths, [](StringRef path) {
          return llvm::sys::fs::is_directory(path);
        }))
      report.printTable();
    if (!junitPath.empty())
      if (Error error = writeFile(junitPath, report.renderJUnit()))
        return error;

    if (report.hasBadInput())
      return ExitStatus::BadInput;
    if (report.hasNewFinding())
      return ExitStatus::Finding;
    return report.hasUndecided() ? ExitStatus::Inconclusive : ExitStatus::Clean;
  }

private:
  Expected<CheckOptions> getOptions(Harness &harness) const {
    if (!identifies && !knownPath.empty())
      return makeError("--known needs the signatures that --identify=false "
                       "leaves out");
    if (numJobs == 0 || numJobs > maxJobs)
      return makeError("--jobs must be from 1 to " + Twine(maxJobs));
    CheckOptions options;
    if (Error error =
            flags.getPipeline(*harness.toolchain).moveInto(options.pipeline))
      return error;
    if (Error error = KnownList::read(knownPath).moveInto(options.known))
      return error;
    options.adjust = [this](RunSettings &settings) { flags.applyTo(settings); };
    options.identifies = identifies;
    options.numJobs = numJobs;
    return options;
  }

  static constexpr unsigned maxJobs = 4096;

  cl::list<std::string> paths{cl::Positional, cl::OneOrMore,
                              cl::sub(subCommand),
                              cl::desc("FILE_OR_FOLDER...")};
  cl::opt<bool> asJSON{"json", cl::sub(subCommand),
                       cl::desc("Print one JSON object a case")};
  cl::opt<std::string> junitPath{"junit", cl::sub(subCommand),
                                 cl::value_desc("file"),
                                 cl::desc("Write the results as JUnit XML")};
  cl::opt<unsigned> numJobs{
      "jobs", cl::sub(subCommand), cl::value_desc("number"),
      cl::init(llvm::hardware_concurrency().compute_thread_count()),
      cl::desc("How many cases to judge at once (default: all cores)")};
  cl::opt<bool> identifies{
      "identify", cl::sub(subCommand), cl::init(true),
      cl::desc("Reduce each finding to give its signature (the default)")};
  cl::opt<std::string> knownPath{
      "known", cl::sub(subCommand), cl::value_desc("file"),
      cl::desc("The bugs that do not make the exit status 1; 'upstream' names "
               "the list of MLIR's")};
  JudgeFlags flags{subCommand};
  BaselineFlags baseline{subCommand};
};
} // namespace

std::unique_ptr<Command> assay::createCheckCommand() {
  return std::make_unique<CheckCommand>();
}
