//===- Report.cpp - report.md ---------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/report/Report.h"

#include "reducer/Names.h"
#include "triage/confirm/Symptom.h"
#include "triage/report/Diff.h"
#include "triage/report/Evidence.h"
#include "triage/report/Markdown.h"
#include "triage/report/Releases.h"
#include "triage/report/Shell.h"
#include "triage/report/StockReplay.h"
#include "triage/report/Title.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/TargetParser/Host.h"

using namespace assay;
using markdown::block;
using markdown::code;

static constexpr size_t maxFramesShown = 12, maxFunctionsShown = 3;
/// Holds the program for a release that cannot read reduced.mlir.
static constexpr llvm::StringLiteral respeltFileName = "input.mlir";

static std::string renderFacts(const Failure &failure, const TriageSetup &setup,
                               const ReportOptions &options) {
  const Finding &finding = failure.finding;
  std::string text = "- Version: " + code(setup.toolchain->getVersion()) +
                     " on " + code(llvm::sys::getProcessTriple()) + ", " +
                     code(llvm::sys::getHostCPUName()) + "\n";
  auto add = [&](StringRef label, const std::string &value) {
    if (!value.empty())
      text += ("- " + label + ": " + value + "\n").str();
  };
  if (options.triesReleases)
    add("Releases", describeReleases(failure, setup));
  add("Rewrite", finding.pattern.empty() ? "" : code(finding.pattern));
  add("Likely in",
      llvm::join(
          llvm::map_range(
              ArrayRef(finding.functions).take_front(maxFunctionsShown), code),
          ", "));
  add("Signature", code(finding.signature));
  if (options.describeListing) {
    std::string listing = options.describeListing(finding.signature);
    add("Known", listing.empty() ? "not to mlir-assay" : code(listing));
  }
  return text + "\n";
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

/// The one command that shows the fault.
static std::string renderCommand(const Failure &failure,
                                 const Evidence &evidence, StringRef file,
                                 const ReproTools &tools, Opinion opinion) {
  const Finding &finding = failure.finding;
  std::string opt = nameTool("mlir-opt", tools.opt) + getPluginFlags(tools);
  std::string command = opt + " " + file.str() + " --pass-pipeline=" +
                        quoteForShell(printPipeline(evidence.passes));
  if (finding.kind == FindingKind::CompilerCrash && !takesARun(finding))
    return block("sh", "MALLOC_PERTURB_=165 "
                       "GLIBC_TUNABLES=glibc.malloc.tcache_count=0 \\\n  " +
                           command) +
           "The two variables make a use of freed memory crash in every "
           "run.\n\n";
  if (!takesARun(finding) || !evidence.lowering ||
      opinion == Opinion::GivesSameIR)
    return block("sh", command);
  if (isCompiledAsC(finding) || !evidence.preparedIR.empty())
    return block("sh", "sh repro.sh") +
           "That script lowers the program, and runs it.\n\n";

  if (*evidence.lowering != printPipeline({}))
    command += " \\\n  | " + opt +
               " --pass-pipeline=" + quoteForShell(*evidence.lowering);
  if (!evidence.llcFlags.empty() ||
      getDetail(finding) == Detail::RejectedByLLVM)
    return block("sh", command + " \\\n  | " + nameTool("mlir-translate") +
                           " --mlir-to-llvmir | " + nameTool("llc") + " " +
                           evidence.llcFlags);
  return block("sh", command + " \\\n  | " +
                         nameTool("mlir-runner", tools.runner) +
                         getRunnerFlags(failure.testCase.settings, evidence) +
                         " \\\n    --shared-libs=" +
                         quoteForShell(listRunnerLibraries(tools)));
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
  std::string actual =
      finding.details.empty() ? finding.message : finding.details;
  if (finding.kind == FindingKind::WrongResult)
    actual = finding.actual + "\n\n" + finding.message + "\n" + finding.details;
  // A stack ends at the pass manager, unless it is that of the verifier.
  for (StringRef frame : ArrayRef(finding.frames).take_front(maxFramesShown)) {
    actual += "\n  in " + resolveFrame(frame);
    if (frame == "mlir::verify")
      break;
  }
  return text + block("", actual);
}

static StringRef describeOpinion(Opinion opinion) {
  switch (opinion) {
  case Opinion::Shows:
    return "Stock tools show this by themselves; `repro.sh` runs them.";
  case Opinion::GivesSameIR:
    return "Stock `mlir-opt` gives the same IR, but a plain run does not show "
           "the fault. That the IR is wrong is the word of mlir-assay alone.";
  case Opinion::DoesNotShow:
    return "Stock tools did not show this when `repro.sh` ran them.";
  case Opinion::Unclear:
    return "Stock tools neither confirmed nor refuted this when `repro.sh` ran "
           "them.";
  case Opinion::Unavailable:
    return "Stock tools have not been asked; `repro.sh` runs them.";
  }
  llvm_unreachable("unknown opinion");
}

/// That `mlir-opt` gives the same IR is no second opinion on whether it is
/// wrong, so the script is first run without that comparison.
static Opinion findOpinion(const Failure &failure, Evidence evidence,
                           const TriageSetup &setup, const ReproTools &tools) {
  if (!setup.toolchain->isLinked() || setup.isStopped() ||
      failure.finding.kind == FindingKind::CompilerHang)
    return Opinion::Unavailable;
  auto ask = [&] {
    return askStockTools(
        {{{reducedFileName.str(), printReadably(failure.testCase)},
          {"repro.sh", renderReproScript(failure, evidence, setup, tools)}}},
        setup);
  };
  std::string wrongIR = std::exchange(evidence.wrongIR, "");
  Opinion opinion = ask();
  if (opinion == Opinion::Shows || opinion == Opinion::Unavailable ||
      wrongIR.empty())
    return opinion;
  evidence.wrongIR = wrongIR;
  evidence.lowering.reset();
  return ask() == Opinion::Shows ? Opinion::GivesSameIR : opinion;
}

Report assay::report(const Failure &failure, const TriageSetup &setup,
                     const ReportOptions &options) {
  const ReproTools &tools = options.tools;
  Evidence evidence = collectEvidence(failure, setup);
  Opinion opinion = findOpinion(failure, evidence, setup, tools);
  std::string reduced = printReadably(failure.testCase);
  Report report{
      {{reducedFileName.str(), reduced},
       {"repro.sh", renderReproScript(failure, evidence, setup, tools)},
       {"test.mlir", renderLitTest(failure, evidence, tools, opinion)}},
      opinion};

  StringRef file = reducedFileName, program = reduced;
  if (isRespelt(failure, setup)) {
    file = respeltFileName;
    program = report.files[file.str()] = evidence.input;
  } else if (!program.contains("dialect_resources")) {
    program = program.split("\n{-#").first;
  }
  std::string text = "# " + renderTitle(failure) + "\n\n" +
                     renderFacts(failure, setup, options) +
                     renderCaveats(failure, setup.isStopped()) +
                     "## Reproducer\n\n" + code(file) + ":\n\n" +
                     block("mlir", program) +
                     renderCommand(failure, evidence, file, tools, opinion) +
                     renderOutcome(failure.finding);
  if (!evidence.after.empty())
    text += "## The wrong step\n\nWhat " + code(failure.finding.pass) +
            " does:\n\n" +
            block("diff", diffIR(evidence.before, evidence.after));
  report.files["report.md"] =
      text + describeOpinion(opinion).str() +
      " `test.mlir` is a lit test that fails until this is mended.\n\n"
      "Found and reduced by mlir-assay.\n";
  return report;
}
