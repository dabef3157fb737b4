//===- Report.cpp - report.md ---------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/report/Report.h"

#include "reducer/Names.h"
#include "triage/report/Diff.h"
#include "triage/report/Evidence.h"
#include "triage/report/Shell.h"
#include "triage/report/StockReplay.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

static constexpr size_t maxFramesShown = 12;

/// More backticks than `text` has in a row, so that it cannot close them.
static std::string getFence(StringRef text, size_t least) {
  std::string fence(least, '`');
  while (text.contains(fence))
    fence += '`';
  return fence;
}

static std::string code(StringRef text) {
  std::string line = text.str(), fence = getFence(text, 1);
  llvm::replace(line, '\n', ' ');
  llvm::replace(line, '\r', ' ');
  std::string padding = fence.size() > 1 ? " " : "";
  return fence + padding + line + padding + fence;
}

static std::string block(StringRef language, StringRef text) {
  std::string fence = getFence(text, 3);
  return (fence + language + "\n" + text.rtrim() + "\n" + fence + "\n\n").str();
}

static StringRef describeKind(FindingKind kind) {
  switch (kind) {
  case FindingKind::WrongResult:
    return "changes the result of a program";
  case FindingKind::UseAfterFree:
    return "introduces a use after free";
  case FindingKind::DoubleFree:
    return "introduces a double free";
  case FindingKind::InvalidFree:
    return "introduces an invalid free";
  case FindingKind::Leak:
    return "leaks a buffer";
  case FindingKind::OutOfBounds:
    return "introduces an access out of bounds";
  case FindingKind::UninitializedRead:
    return "introduces a use of uninitialized memory";
  case FindingKind::WriteToConstant:
    return "introduces a write to a constant";
  case FindingKind::DataRace:
    return "introduces a data race";
  case FindingKind::Deadlock:
    return "introduces a deadlock";
  case FindingKind::RefCount:
    return "miscounts async references";
  case FindingKind::UndefinedBehavior:
    return "introduces undefined behavior";
  case FindingKind::RuntimeCrash:
    return "makes a program crash";
  case FindingKind::RuntimeHang:
    return "makes a program hang";
  case FindingKind::InvalidIR:
    return "produces invalid IR";
  case FindingKind::LoweringFailure:
    return "fails on valid input";
  case FindingKind::CompilerCrash:
    return "crashes";
  case FindingKind::CompilerHang:
    return "does not terminate";
  }
  llvm_unreachable("unknown kind");
}

static std::string describeCulprit(const Finding &finding) {
  if (finding.pass == backEndCulprit)
    return "The LLVM back end";
  if (finding.pass == translatorCulprit)
    return "The translation to C and C++";
  if (finding.pass == asyncRuntimeCulprit)
    return "The async runtime";
  return code(finding.pass);
}

static std::string renderCaveats(const Failure &failure, bool isStopped) {
  const Finding &finding = failure.finding;
  std::string text;
  if (!finding.contested.empty())
    text += "**Contested.** The pass may not owe a right result here: " +
            code(finding.contested) + "\n\n";
  if (failure.intermittent)
    text += "**Intermittent.** The fault shows in some runs only.\n\n";
  if (isStopped)
    text += "**Not fully reduced.** The reduction was stopped early.\n\n";
  if (finding.pass == backEndCulprit)
    text += "No MLIR pass was found at fault: the failure arises in or after "
            "the translation to LLVM IR.\n\n";
  if (finding.pass == asyncRuntimeCulprit)
    text += "The same machine code runs correctly on a checked async runtime, "
            "and fails on MLIR's.\n\n";
  return text;
}

static std::string renderCommand(const Failure &failure,
                                 const Evidence &evidence,
                                 const ReproTools &tools) {
  const RunSettings &settings = failure.testCase.settings;
  std::string opt =
      (tools.opt.empty() ? "mlir-opt" : quoteForShell(tools.opt)) +
      getPluginFlags(tools);
  std::string command = opt + " reduced.mlir --pass-pipeline=" +
                        quoteForShell(printPipeline(evidence.passes));
  std::string text = block("sh", command);
  if (evidence.lowering && isCompiledAsC(failure.finding))
    return text + "`repro.sh` translates the result to C and runs it.\n\n";
  if (!evidence.lowering || !evidence.preparedIR.empty())
    return text;

  if (*evidence.lowering != printPipeline({}))
    command += " \\\n  | " + opt +
               " --pass-pipeline=" + quoteForShell(*evidence.lowering);
  if (!evidence.llcFlags.empty())
    text = block("sh", command +
                           " \\\n  | mlir-translate --mlir-to-llvmir | llc " +
                           evidence.llcFlags);
  // That lowering gives intrinsics which no code generator knows.
  bool usesMatrices = StringRef(command).contains("=llvmintr");
  command +=
      " \\\n  | " +
      (tools.runner.empty() ? "mlir-runner" : quoteForShell(tools.runner)) +
      (settings.optimize ? " -O3" : " -O0") +
      (usesMatrices ? " -enable-matrix" : "") + " -e " +
      quoteForShell(settings.entry) +
      " --entry-point-result=" + quoteForShell(evidence.resultType) +
      " \\\n    --shared-libs=libmlir_runner_utils.so,"
      "libmlir_c_runner_utils.so,libmlir_async_runtime.so";
  return text + "<details><summary>To run the result</summary>\n\n" +
         block("sh", command) + "</details>\n\n";
}

static std::string renderOutcome(const Finding &finding) {
  std::string text = "## Expected\n\n";
  if (finding.kind == FindingKind::LoweringFailure)
    text += "The pass handles this input.\n\n";
  else if (!isMiscompile(finding.kind))
    text += finding.pass == backEndCulprit
                ? "Machine code.\n\n"
                : "Valid IR, or an error that says what is unsupported.\n\n";
  else if (finding.expected.empty())
    text += "The program ends without a fault, as its source does.\n\n";
  else
    text += "The source has no undefined behavior, and gives:\n\n" +
            block("", finding.expected);

  text += "## Actual\n\n";
  if (finding.kind == FindingKind::WrongResult)
    return text + block("", finding.actual + "\n\n" + finding.message);
  std::string actual =
      finding.details.empty() ? finding.message : finding.details;
  for (StringRef frame : ArrayRef(finding.frames).take_front(maxFramesShown))
    actual += ("\n  in " + frame).str();
  text += block("", actual);
  if (isMiscompile(finding.kind))
    text += "A plain run may still print the right values.\n\n";
  return text;
}

static std::string renderPage(const Failure &failure, const Evidence &evidence,
                              const TriageSetup &setup,
                              const ReproTools &tools) {
  const Finding &finding = failure.finding;

  std::string text = "# [mlir] " + describeCulprit(finding) + " " +
                     describeKind(finding.kind).str() + "\n\n";
  text += "- Version: " + code(setup.toolchain->getVersion()) + "\n";
  if (!finding.pattern.empty())
    text += "- Rewrite: " + code(finding.pattern) + "\n";
  text += "- Signature: " + code(finding.signature) + "\n\n";
  text += renderCaveats(failure, setup.isStopped());

  std::string program = setup.toolchain->spell(printReadably(failure.testCase));
  StringRef shown = program;
  if (!shown.contains("dialect_resources"))
    shown = shown.split("\n{-#").first;
  text += "## Reproducer\n\n`reduced.mlir`:\n\n" + block("mlir", shown) +
          renderCommand(failure, evidence, tools) + renderOutcome(finding);

  if (!evidence.after.empty())
    text += "## The wrong step\n\nWhat " + code(finding.pass) + " does:\n\n" +
            block("diff", diffIR(evidence.before, evidence.after));
  return text + "Found and reduced by mlir-assay.\n";
}

Report assay::report(const Failure &failure, const TriageSetup &setup,
                     const ReproTools &tools) {
  Evidence evidence = collectEvidence(failure, setup);
  Report report;
  report.files = {
      {reducedFileName.str(), printReadably(failure.testCase)},
      {"repro.sh", renderReproScript(failure, evidence, setup, tools)}};
  if (setup.toolchain->isLinked() && !setup.isStopped() &&
      failure.finding.kind != FindingKind::CompilerHang)
    report.stockOpinion = askStockTools(report, setup);
  report.files["report.md"] = renderPage(failure, evidence, setup, tools);
  return report;
}
