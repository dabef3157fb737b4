//===- RunLinesTarget.cpp - Fuzzes the readers of cases -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An input is a file as `check` takes it. Each of its lines is also taken for a
// pipeline.
//
//===----------------------------------------------------------------------===//

#include "fuzzers/targets/SandboxedParser.h"
#include "fuzzers/targets/SelfCheck.h"
#include "support/Files.h"
#include "support/case/CaseFile.h"
#include "support/case/CaseJSON.h"
#include "support/case/CaseReader.h"
#include "support/case/RunLines.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

static void checkPipeline(const Pipeline &pipeline) {
  for (const PassStep &step : pipeline)
    for (StringRef option : step.splitOptions())
      expect(step.getOption(option.split('=').first).has_value(),
             "an option is found by its key");
  std::string text = printPipeline(pipeline);
  expect(llvm::expectedToOptional(parsePipeline(text)) == pipeline,
         "this pipeline reads back: " + text);
}

/// These readers call nothing of MLIR's.
static void readText(StringRef text) {
  for (StringRef line : llvm::split(text, '\n'))
    if (auto pipeline = llvm::expectedToOptional(parsePipeline(line)))
      checkPipeline(*pipeline);
  llvm::consumeError(checkNesting(text, "input", defaultMaxNesting));
  std::vector<RunCommand> commands = findRunCommands(text, "input");
  for (const RunCommand &command : commands)
    checkPipeline(command.pipeline);
  countOutcome(commands.empty() ? "no command" : "commands");
}

/// Returns the outcome.
static std::string readFileOfCases(StringRef contents, MLIRContext &context) {
  CaseSet set = parseCases(contents, "input", context);
  expect(!set.cases.empty() || !set.errors.empty() || !set.skipped.empty(),
         "a file gives a case or a reason why not");
  if (set.cases.empty())
    return "no case";
  const Case &first = set.cases.front();
  std::string text = printCase(first);
  Expected<Case> again = parseCase(text, "printed", context);
  // Some of MLIR's attributes print what they cannot parse.
  if (llvm::errorToBool(again.takeError()))
    return "a case that does not read back";
  expect(again->pipeline == first.pipeline &&
             toJSON(again->settings) == toJSON(first.settings),
         "this case keeps its pipeline and its settings:\n" + text);
  return "cases";
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static auto *parser = new SandboxedParser(readFileOfCases);
  StringRef contents = llvm::toStringRef(ArrayRef(data, size));
  readText(normalizeText(contents));
  MLIRContext &context = parser->useContext();
  if (!parser->tryInWorker(contents))
    return -1;
  // Once more, where libFuzzer sees the edges.
  countOutcome(readFileOfCases(contents, context));
  return 0;
}
