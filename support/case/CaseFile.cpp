//===- CaseFile.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/case/CaseFile.h"

#include "support/Context.h"
#include "support/case/NewerSyntax.h"
#include "support/case/OutdatedSyntax.h"
#include "support/case/Schedule.h"

#include "mlir/IR/AsmState.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/SourceMgr.h"

using namespace assay;

static constexpr uint64_t caseFormat = 1;
// MLIR's reproducer resource rejects keys that it does not know.
static constexpr llvm::StringLiteral reproducerResource = "mlir_reproducer";
static constexpr llvm::StringLiteral settingsResource = "mlir_assay";

static void buildSettings(const RunSettings &settings,
                          mlir::AsmResourceBuilder &builder) {
  builder.buildString("format", std::to_string(caseFormat));
  if (settings.entry != RunSettings().entry)
    builder.buildString("entry", settings.entry);
  if (settings.scheduleSeed)
    builder.buildString("schedule_seed", std::to_string(settings.scheduleSeed));
  if (settings.route)
    builder.buildString("route", std::to_string(settings.route));
  if (settings.optimize)
    builder.buildBool("optimize", true);
  if (settings.stockRuntime)
    builder.buildBool("stock_runtime", true);
  if (!settings.oracles.empty())
    builder.buildString("oracles", settings.oracles);
  if (settings.vscale != RunSettings().vscale)
    builder.buildString("vscale", std::to_string(settings.vscale));
  if (settings.opaqueOps)
    builder.buildBool("opaque_ops", true);
}

static std::string printAsGiven(const Case &testCase,
                                const mlir::OpPrintingFlags &flags) {
  mlir::AsmState state(testCase.program.get(), flags,
                       /*locationMap=*/nullptr, testCase.otherResources.get());
  state.attachResourcePrinter(
      reproducerResource, [&](Operation *, mlir::AsmResourceBuilder &builder) {
        builder.buildString("pipeline", printPipeline(testCase.pipeline));
        builder.buildBool("disable_threading", true);
        builder.buildBool("verify_each", true);
      });
  state.attachResourcePrinter(
      settingsResource, [&](Operation *, mlir::AsmResourceBuilder &builder) {
        buildSettings(testCase.settings, builder);
      });
  std::string text;
  llvm::raw_string_ostream os(text);
  testCase.program.get()->print(os, state);
  return text;
}

static bool parses(StringRef text, MLIRContext *context) {
  mlir::ScopedDiagnosticHandler silence(context, [](mlir::Diagnostic &) {});
  mlir::FallbackAsmResourceMap resources;
  mlir::ParserConfig config(context, /*verifyAfterParse=*/false, &resources);
  return bool(mlir::parseSourceString<ModuleOp>(text, config));
}

std::string assay::printCase(const Case &testCase,
                             const mlir::OpPrintingFlags &flags) {
  if (llvm::any_of(testCase.pipeline, isScheduleStep)) {
    Case stock = testCase.clone();
    stock.pipeline = attachSchedules(*stock.program, testCase.pipeline);
    return printCase(stock, flags);
  }
  std::string text = printAsGiven(testCase, flags);
  // Some ops print what they cannot parse, such as a negative case of
  // cf.switch.
  if (parses(text, testCase.program.get().getContext()))
    return text;
  return printAsGiven(testCase,
                      mlir::OpPrintingFlags(flags).printGenericOpForm());
}

std::string assay::printCase(const Case &testCase, bool withLocations) {
  return printCase(testCase,
                   mlir::OpPrintingFlags().enableDebugInfo(withLocations));
}

template <typename T>
static llvm::LogicalResult assign(T &field, llvm::FailureOr<T> parsed) {
  if (succeeded(parsed))
    field = std::move(*parsed);
  return parsed;
}

static llvm::LogicalResult parseNumber(mlir::AsmParsedResourceEntry &entry,
                                       uint64_t &number) {
  std::string text;
  if (failed(assign(text, entry.parseAsString())))
    return llvm::failure();
  if (StringRef(text).getAsInteger(10, number))
    return entry.emitError() << "'" << entry.getKey()
                             << "' must be a number, not '" << text << "'";
  return llvm::success();
}

static llvm::LogicalResult parseSetting(mlir::AsmParsedResourceEntry &entry,
                                        RunSettings &settings) {
  StringRef key = entry.getKey();
  if (key == "entry")
    return assign(settings.entry, entry.parseAsString());
  if (key == "schedule_seed")
    return parseNumber(entry, settings.scheduleSeed);
  if (key == "route")
    return parseNumber(entry, settings.route);
  if (key == "optimize")
    return assign(settings.optimize, entry.parseAsBool());
  if (key == "stock_runtime")
    return assign(settings.stockRuntime, entry.parseAsBool());
  if (key == "oracles")
    return assign(settings.oracles, entry.parseAsString());
  if (key == "vscale") {
    if (failed(parseNumber(entry, settings.vscale)))
      return llvm::failure();
    if (settings.vscale < 1 || settings.vscale > RunSettings::maxVScale)
      return entry.emitError()
             << "'vscale' must be from 1 to " << RunSettings::maxVScale;
    return llvm::success();
  }
  if (key == "opaque_ops")
    return assign(settings.opaqueOps, entry.parseAsBool());
  if (key != "format")
    return entry.emitError() << "unknown case setting '" << key << "'";

  uint64_t format = 0;
  if (failed(parseNumber(entry, format)))
    return llvm::failure();
  if (format > caseFormat)
    return entry.emitError()
           << "this case has format " << format
           << ", but this mlir-assay reads formats up to " << caseFormat;
  return llvm::success();
}

static llvm::LogicalResult parseReproducer(mlir::AsmParsedResourceEntry &entry,
                                           Pipeline &pipeline) {
  if (entry.getKey() != "pipeline")
    return llvm::success();
  std::string text;
  if (failed(assign(text, entry.parseAsString())))
    return llvm::failure();
  if (Error error = parsePipeline(text).moveInto(pipeline))
    return entry.emitError() << llvm::toString(std::move(error));
  return llvm::success();
}

static StringRef getLine(StringRef text, Location location) {
  auto position = dyn_cast<mlir::FileLineColLoc>(location);
  if (!position)
    return "";
  for (unsigned line = 1; line < position.getLine() && !text.empty(); ++line)
    text = text.split('\n').second;
  return text.split('\n').first;
}

static Expected<Case> parseAsGiven(StringRef text, StringRef name,
                                   MLIRContext &context) {
  Case result;
  result.name = name.str();
  result.otherResources = std::make_shared<mlir::FallbackAsmResourceMap>();
  mlir::ParserConfig config(&context, /*verifyAfterParse=*/true,
                            result.otherResources.get());
  config.attachResourceParser(
      reproducerResource, [&](mlir::AsmParsedResourceEntry &entry) {
        result.hasReproducer |= entry.getKey() == "pipeline";
        return parseReproducer(entry, result.pipeline);
      });
  config.attachResourceParser(settingsResource,
                              [&](mlir::AsmParsedResourceEntry &entry) {
                                return parseSetting(entry, result.settings);
                              });

  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(text, name),
                             llvm::SMLoc());
  std::string diagnostics;
  llvm::raw_string_ostream os(diagnostics);
  mlir::SourceMgrDiagnosticHandler handler(sources, &context, os);
  std::string advice;
  mlir::ScopedDiagnosticHandler adviser(
      &context, [&](mlir::Diagnostic &diagnostic) {
        if (advice.empty())
          advice = adviseOnParseError(diagnostic.str(),
                                      getLine(text, diagnostic.getLocation()),
                                      context);
        return llvm::failure();
      });
  result.program = mlir::parseSourceFile<ModuleOp>(sources, config);
  if (!result.program)
    return makeError("cannot read '" + name + "':\n" +
                     StringRef(diagnostics).rtrim() +
                     (advice.empty() ? "" : "\nnote: " + advice));
  // It knows of faults that the parser's verifier lets through.
  if (std::optional<std::string> error = findVerifierError(*result.program))
    return makeError("cannot read '" + name + "': " + *error);
  if (Error error = detachSchedules(result))
    return error;
  return result;
}

Expected<Case> assay::parseCase(StringRef text, StringRef name,
                                MLIRContext &context, unsigned maxNesting) {
  if (Error error = checkNesting(text, name, maxNesting))
    return error;
  Expected<Case> parsed = parseAsGiven(text, name, context);
  if (parsed)
    return parsed;
  std::string translated = translateNewerSyntax(text);
  if (translated == text)
    return parsed;
  llvm::consumeError(parsed.takeError());
  return parseAsGiven(translated, name, context);
}
