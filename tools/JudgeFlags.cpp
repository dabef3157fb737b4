//===- JudgeFlags.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "tools/JudgeFlags.h"

#include "fuzzers/kernels/OwnPipeline.h"
#include "generators/kernels/Kernels.h"
#include "generators/pipelines/CatalogFile.h"
#include "oracles/judge/ReferenceLowering.h"
#include "oracles/toolchain/LinkedToolchain.h"
#include "support/Files.h"
#include "support/Spelling.h"
#include "support/case/Schedule.h"
#include "tools/Extension.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;
namespace cl = llvm::cl;

JudgeFlags::JudgeFlags(cl::SubCommand &command)
    : pipeline("pass-pipeline", cl::sub(command), cl::value_desc("pipeline"),
               cl::desc("The passes to test, as mlir-opt takes them")),
      referencePipeline("reference-pipeline", cl::sub(command),
                        cl::value_desc("pipeline"),
                        cl::desc("Trusted passes that lower your dialects to "
                                 "those that the interpreter has")),
      oracles(
          "oracles", cl::sub(command), cl::CommaSeparated,
          cl::value_desc("names"),
          cl::desc("Any of steps, native and emitc (default: steps,native)")),
      entry("entry", cl::sub(command), cl::value_desc("function"),
            cl::desc("The function to run (default: main)")),
      optimize("O3", cl::sub(command), cl::desc("Optimise the machine code")),
      stockRuntime("stock-runtime", cl::sub(command),
                   cl::desc("Use MLIR's async runtime, with real threads")),
      route(
          "route", cl::sub(command), cl::value_desc("number"),
          cl::desc("Complete the lowering by another route than the plainest")),
      vscale("vscale", cl::sub(command), cl::value_desc("number"),
             cl::init(RunSettings().vscale),
             cl::desc("The factor of scalable vectors' sizes (default: 2)")),
      tolerance("tolerance", cl::sub(command), cl::value_desc("ratio"),
                cl::desc("The relative error to allow every float")),
      hangSeconds("timeout", cl::sub(command), cl::value_desc("seconds"),
                  cl::init(JudgeSetup().hangSeconds),
                  cl::desc("The CPU time after which a pass counts as hung "
                           "(default: 10)")),
      passPlugins("load-pass-plugin", cl::sub(command),
                  cl::value_desc("library"),
                  cl::desc("Load the passes of an mlir-opt plugin")),
      dialectPlugins("load-dialect-plugin", cl::sub(command),
                     cl::value_desc("library"),
                     cl::desc("Load the dialects of an mlir-opt plugin")),
      catalogFiles("catalog", cl::sub(command), cl::value_desc("file"),
                   cl::desc("Add the rows of this file to the pass catalog")),
      opt("opt", cl::sub(command), cl::value_desc("path"),
          cl::desc("Test this mlir-opt instead of the linked MLIR")),
      optArguments("opt-arg", cl::sub(command), cl::value_desc("argument"),
                   cl::desc("Give this to the --opt tool in every run")),
      runner("runner", cl::sub(command), cl::value_desc("path"),
             cl::desc("Run machine code on this mlir-runner")),
      runnerLibraries(
          "runner-libs", cl::sub(command), cl::value_desc("folder"),
          cl::desc("Where its libraries are (default: ../lib from it)")) {}

static Error checkOracles(ArrayRef<std::string> names,
                          const JudgeSetup &setup) {
  std::vector<std::string> known = {stepsOracle.str()};
  for (Backend *backend : setup.backends)
    known.push_back(backend->getName().str());
  for (const std::string &name : names)
    if (!llvm::is_contained(known, name))
      return makeError("unknown oracle '" + name + "'" +
                       suggestNearest(name, known));
  for (Backend *backend : setup.backends)
    if (llvm::is_contained(names, backend->getName()))
      if (Error error = backend->checkTools())
        return error;
  return Error::success();
}

Expected<std::unique_ptr<Harness>>
JudgeFlags::createHarness(MLIRContext &context) const {
  // An unset variable in a script must not put the wrong compiler under test.
  for (const cl::opt<std::string> *flag : {&opt, &runner})
    if (flag->getNumOccurrences() && flag->empty())
      return makeError("--" + flag->ArgStr + " needs a path");
  if (opt.empty() && !optArguments.empty())
    return makeError("--opt-arg needs --opt");
  return createHarness(context, opt);
}

Expected<std::unique_ptr<Harness>>
JudgeFlags::createHarness(MLIRContext &context, StringRef optPath) const {
  if (!(hangSeconds > 0) || !(tolerance >= 0))
    return makeError(
        "--timeout must be positive, and --tolerance not negative");

  if (vscale < 1 || vscale > RunSettings::maxVScale)
    return makeError("--vscale must be from 1 to " +
                     Twine(RunSettings::maxVScale));

  auto harness = std::make_unique<Harness>(context);
  llvm::append_range(harness->tools.optArguments, optArguments);
  harness->catalog = getExtension().getCatalog();
  for (const std::string &path : dialectPlugins) {
    harness->tools.dialectPlugins.push_back(makeAbsolute(path));
    if (Error error = loadDialectPlugin(makeAbsolute(path), context))
      return error;
  }
  for (const std::string &path : passPlugins) {
    harness->tools.passPlugins.push_back(makeAbsolute(path));
    // Another tool loads its passes itself, and they may not suit our MLIR.
    if (!optPath.empty())
      continue;
    if (Error error = loadPassPlugin(makeAbsolute(path)))
      return error;
  }
  for (const std::string &path : catalogFiles)
    if (Error error = loadCatalogFile(path, harness->catalog))
      return error;

  JudgeSetup &setup = harness->setup;
  setup.hangSeconds = hangSeconds;
  setup.tolerance = tolerance;
  setup.ownLowering = getExtension().lowering;
  if (!optPath.empty())
    if (Error error = harness->useOpt(optPath))
      return error;
  if (!runner.empty())
    if (Error error = harness->useRunner(runner, runnerLibraries))
      return error;
  if (Error error = checkOracles(oracles, setup))
    return error;
  if (Error error = addReference(setup))
    return error;
  // MLIR would accept a misspelt anchor, and run nothing under it.
  Expected<std::optional<Pipeline>> given = parseGivenPipeline();
  if (!given)
    return given.takeError();
  if (Error error = checkAnchors(given->value_or(Pipeline()), setup))
    return error;
  return harness;
}

Error JudgeFlags::addReference(JudgeSetup &setup) const {
  Pipeline steps;
  Error error = parsePipeline(referencePipeline).moveInto(steps);
  if (!error)
    error = checkAnchors(steps, setup);
  if (!error)
    error = setup.toolchain->resolve(steps).moveInto(steps);
  if (error)
    return makeError("--reference-pipeline: " +
                     llvm::toString(std::move(error)));
  setup.toInterpretable =
      createReferenceLowering(steps, *setup.toolchain, *setup.context);
  return Error::success();
}

Expected<std::optional<Pipeline>> JudgeFlags::parseGivenPipeline() const {
  if (!pipeline.getNumOccurrences())
    return std::nullopt;
  return parsePipeline(pipeline);
}

Expected<std::optional<Pipeline>>
JudgeFlags::getPipeline(Toolchain &toolchain) const {
  Expected<std::optional<Pipeline>> parsed = parseGivenPipeline();
  if (!parsed || !*parsed)
    return parsed;
  return toolchain.resolve(**parsed);
}

void JudgeFlags::applyTo(RunSettings &settings) const {
  if (!oracles.empty())
    settings.oracles = llvm::join(oracles, ",");
  if (entry.getNumOccurrences())
    settings.entry = entry;
  if (optimize.getNumOccurrences())
    settings.optimize = optimize;
  if (stockRuntime.getNumOccurrences())
    settings.stockRuntime = stockRuntime;
  if (route.getNumOccurrences())
    settings.route = route;
  if (vscale.getNumOccurrences())
    settings.vscale = vscale;
}

Error JudgeFlags::applyTo(Case &testCase, Toolchain &toolchain) const {
  applyTo(testCase.settings);
  if (Error error = checkEntry(testCase))
    return error;
  Expected<std::optional<Pipeline>> given = getPipeline(toolchain);
  if (!given)
    return given.takeError();
  if (*given)
    return replacePipeline(testCase, std::move(**given));
  if (Error error =
          toolchain.resolve(testCase.pipeline).moveInto(testCase.pipeline))
    return makeError(testCase.name + ": " + llvm::toString(std::move(error)));
  return Error::success();
}
