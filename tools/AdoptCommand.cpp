//===- AdoptCommand.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/replay/Adopt.h"
#include "support/case/Schedule.h"
#include "tools/Commands.h"
#include "tools/JudgeFlags.h"

#include "llvm/Support/WithColor.h"

using namespace assay;
namespace cl = llvm::cl;

namespace {
class AdoptCommand : public Command {
public:
  AdoptCommand()
      : Command("adopt", "Add findings to a corpus and its known list") {}

  Expected<ExitStatus> run(MLIRContext &context) override {
    if (paths.size() > 1 && !name.empty())
      return makeError("--name takes one finding at a time");
    Expected<std::unique_ptr<Harness>> harness = flags.createHarness(context);
    if (!harness)
      return harness.takeError();
    const JudgeSetup &setup = (*harness)->setup;

    AdoptOptions options{corpus, area, name};
    options.header.wrongOn = wrongOn;
    options.header.why = why;
    options.header.report = report;
    options.header.foundBy = foundBy;
    options.header.variantOf = variantOf;
    options.knownList = knownPath;
    options.adjust = [&](Case &testCase) -> Error {
      flags.applyTo(testCase.settings);
      Expected<std::optional<Pipeline>> given =
          flags.getPipeline(*setup.toolchain);
      if (given && *given)
        return replacePipeline(testCase, std::move(**given));
      return given.takeError();
    };

    ExitStatus status = ExitStatus::Clean;
    for (StringRef path : paths) {
      if (Error error = adopt(path, options, setup, llvm::outs())) {
        llvm::WithColor::error() << llvm::toString(std::move(error)) << "\n";
        status = ExitStatus::BadInput;
      }
      llvm::outs().flush();
    }
    return status;
  }

private:
  cl::list<std::string> paths{cl::Positional, cl::OneOrMore,
                              cl::sub(subCommand),
                              cl::desc("FINDING-FOLDER-OR-FILE...")};
  cl::opt<std::string> corpus{"corpus", cl::sub(subCommand), cl::init("corpus"),
                              cl::value_desc("folder"),
                              cl::desc("The corpus (default: corpus)")};
  cl::opt<std::string> area{
      "area", cl::sub(subCommand), cl::value_desc("name"),
      cl::desc("The folder in it (default: by the pass)")};
  cl::opt<std::string> name{
      "name", cl::sub(subCommand), cl::value_desc("name"),
      cl::desc("The case's name (default: the finding's)")};
  cl::opt<std::string> why{"why", cl::sub(subCommand), cl::value_desc("text"),
                           cl::desc("The cause of the bug")};
  cl::opt<std::string> report{"report", cl::sub(subCommand),
                              cl::value_desc("link"),
                              cl::desc("Where the bug is reported")};
  cl::opt<std::string> wrongOn{
      "wrong-on", cl::sub(subCommand), cl::value_desc("releases"),
      cl::desc("Such as '21 22' (default: the release under test)")};
  cl::opt<std::string> foundBy{
      "found-by", cl::sub(subCommand), cl::value_desc("text"),
      cl::desc("Such as 'hand' (default for a finding: fuzzing)")};
  cl::opt<std::string> variantOf{
      "variant-of", cl::sub(subCommand), cl::value_desc("name"),
      cl::desc("The case that has the same root cause")};
  cl::opt<std::string> knownPath{
      "known", cl::sub(subCommand), cl::value_desc("file"),
      cl::desc("A further known list to add the signature to")};
  JudgeFlags flags{subCommand};
};
} // namespace

std::unique_ptr<Command> assay::createAdoptCommand() {
  return std::make_unique<AdoptCommand>();
}
