//===- ReproScript.cpp - Filling in repro.sh ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The script opens with empty variables, which get their values here, quoted.
// So nothing that came from a case or a user is ever read as a command.
//
//===----------------------------------------------------------------------===//

#include "oracles/emitc/EmitCBackend.h"
#include "triage/confirm/Symptom.h"
#include "triage/report/Evidence.h"
#include "triage/report/Shell.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"

using namespace assay;

static constexpr llvm::StringLiteral scriptText =
#include "repro.sh.inc"
    ;

/// A path must still lead to the tool when the script runs elsewhere.
static std::string locateTool(StringRef tool) {
  llvm::SmallString<128> path(tool);
  if (tool.contains('/'))
    llvm::sys::fs::make_absolute(path);
  return path.str().str();
}

static StringRef getErrorToFind(const Finding &finding) {
  if (finding.kind == FindingKind::CompilerCrash)
    return "LLVM ERROR";
  // What the verifier says depends on what has taken the erased value's memory.
  if (getDetail(finding) == Detail::ErasedValue)
    return "error: ";
  return StringRef(finding.message).split('\n').first;
}

static StringRef findWhereItShows(const Finding &finding,
                                  const Evidence &evidence) {
  if (!takesARun(finding))
    return "compiler";
  if (!evidence.lowering)
    return "ir";
  return isCompiledAsC(finding) ? "c" : "runner";
}

std::string assay::renderReproScript(const Failure &failure,
                                     const Evidence &evidence,
                                     const JudgeSetup &setup,
                                     const ReproTools &tools) {
  const Finding &finding = failure.finding;
  const RunSettings &settings = failure.testCase.settings;
  bool mayVary = failure.intermittent || settings.stockRuntime ||
                 finding.kind == FindingKind::CompilerCrash;
  // The tool's own words follow ours.
  bool isRefusal = getDetail(finding) == Detail::RejectedByLLVM ||
                   getDetail(finding) == Detail::RejectedByTranslator;
  StringRef refusal =
      StringRef(finding.message).split('\n').first.split(": ").second;

  llvm::StringMap<std::string> values = {
      {"summary", (getKindName(finding.kind) + " in " + finding.pass).str()},
      {"kind", getKindName(finding.kind).str()},
      {"message", finding.message},
      {"details", finding.details},
      {"pipeline", printPipeline(evidence.passes)},
      {"respelt", isRespelt(failure, setup) ? evidence.input : ""},
      {"release", std::to_string(LLVM_VERSION_MAJOR)},
      {"default_opt", locateTool(tools.opt)},
      {"default_runner", locateTool(tools.runner)},
      {"seconds", std::to_string(std::max(10, int(setup.hangSeconds)))},
      {"tries", mayVary ? "20" : "1"},
      {"shows_in", findWhereItShows(finding, evidence).str()},
      {"error", getErrorToFind(finding).str()},
      {"frame", findGuiltyFrame(finding.frames)},
      {"prepared", evidence.preparedIR},
      {"lowering", evidence.lowering.value_or("")},
      {"entry", settings.entry},
      {"result", evidence.resultType},
      {"optimization", settings.optimize ? "-O3" : "-O0"},
      {"llc_flags", evidence.llcFlags},
      {"declare",
       routeDeclaresAtTop(settings.route) ? "--declare-variables-at-top" : ""},
      {"refusal", isRefusal ? refusal.str() : ""},
      {"expected", evidence.expectedOutput},
      {"tolerance", llvm::formatv("{0:e}", setup.tolerance).str()},
      {"wrong_ir", takesARun(finding) ? evidence.wrongIR : ""}};

  constexpr StringRef lastFlag = "--mlir-disable-threading";
  std::string script;
  for (StringRef line : llvm::split(scriptText.rtrim(), '\n')) {
    if (auto [name, empty] = line.split('='); empty == "''")
      script += (name + "=" + quoteForShell(values.at(name))).str();
    else if (auto [head, tail] = line.split(lastFlag); !tail.empty())
      script += (head + lastFlag + getPluginFlags(tools) + tail).str();
    else
      script += line;
    script += '\n';
  }
  return script;
}
