//===- LitTest.cpp - test.mlir --------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The test uses the tools and substitutions of MLIR's own suite. It asks for
// right behaviour and not for one right output, so that any fix passes it.
//
//===----------------------------------------------------------------------===//

#include "triage/confirm/Symptom.h"
#include "triage/report/Evidence.h"
#include "triage/report/Shell.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

/// Keeps a part of a command on its line, and from lit's substitutions.
static std::string escapeForLit(StringRef text) {
  std::string escaped;
  for (char c : text)
    escaped += c == '%'                 ? "%%"
               : c == '\n' || c == '\r' ? " "
                                        : std::string(1, c);
  return escaped;
}

static std::string getPipelineFlag(StringRef pipeline) {
  return " --pass-pipeline=" + escapeForLit(quoteForShell(pipeline));
}

/// Addresses and the sign of a NaN are free to differ.
static std::string checkOutput(StringRef output) {
  std::string checks;
  for (StringRef line : llvm::split(output, '\n'))
    if (line.contains("base@"))
      checks += "// CHECK: {{.*base@.*}}\n";
    else if (line.contains("nan"))
      checks += "// CHECK: {{.*nan.*}}\n";
    else if (!line.trim().empty())
      checks += ("// CHECK{LITERAL}: " + line.trim() + "\n").str();
  return checks;
}

/// Some passes order their index constants by address, so those are left out.
static std::string checkIR(StringRef text) {
  std::string checks;
  bool followsCheck = false;
  for (StringRef line : llvm::split(text, '\n')) {
    bool isChecked =
        !line.trim().empty() &&
        !(line.contains("= arith.constant") && line.ends_with(": index"));
    if (isChecked)
      checks += ("// WRONG" + Twine(followsCheck ? "-NEXT" : "") +
                 "{LITERAL}: " + line.trim() + "\n")
                    .str();
    followsCheck = isChecked;
  }
  return checks;
}

namespace {
struct LitTest {
  std::string purpose;
  /// A command, which may go on over several lines.
  std::vector<std::string> lines;
  std::string checks = "";
};
} // namespace

static LitTest testCompiler(const Failure &failure,
                            const std::string &compile) {
  const Finding &finding = failure.finding;
  if (finding.kind == FindingKind::LoweringFailure)
    return {"The pass must handle this input.", {compile + " -o %t"}};
  std::string start;
  if (finding.kind == FindingKind::CompilerHang)
    start = "timeout 10 ";
  else if (finding.kind == FindingKind::CompilerCrash ||
           getDetail(finding) == Detail::ErasedValue)
    start =
        "env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 ";
  LitTest test{
      "The pass must give valid IR, or refuse its input with an error.",
      {start + compile + " -o %t"}};
  // `not` takes a timeout for an error, but no crash.
  if (finding.kind == FindingKind::CompilerHang)
    test.lines = {start + compile + " -o %t 2> %t.errors",
                  "|| grep error: %t.errors"};
  else
    test.lines.push_back("|| " + start + "not " + compile +
                         " --verify-each=false -o %t");
  return test;
}

static LitTest testRun(const Failure &failure, const Evidence &evidence,
                       const std::string &opt, const std::string &compile) {
  const RunSettings &settings = failure.testCase.settings;
  LitTest test{"The compiled program must do what its source does.",
               {compile, "| " + opt + getPipelineFlag(*evidence.lowering)}};
  if (!evidence.llcFlags.empty() ||
      getDetail(failure.finding) == Detail::RejectedByLLVM) {
    test.purpose = "The lowered program must compile.";
    test.lines.push_back("| mlir-translate --mlir-to-llvmir | llc " +
                         evidence.llcFlags + " -o %t");
    return test;
  }
  bool mayHang = failure.finding.kind == FindingKind::RuntimeHang;
  test.lines.push_back(
      (mayHang ? "| timeout 10 mlir-runner" : "| mlir-runner") +
      escapeForLit(getRunnerFlags(settings, evidence)));
  test.lines.emplace_back("--shared-libs=%mlir_runner_utils,"
                          "%mlir_c_runner_utils,%mlir_async_runtime");
  test.checks = checkOutput(evidence.expectedOutput);
  test.lines.emplace_back(
      test.checks.empty()
          ? "| count 0"
          : "| FileCheck %s --match-full-lines --implicit-check-not='{{.}}'");
  return test;
}

static LitTest chooseTest(const Failure &failure, const Evidence &evidence,
                          const ReproTools &tools, Opinion stockOpinion) {
  const Finding &finding = failure.finding;
  std::string opt = "mlir-opt" + escapeForLit(getPluginFlags(tools));
  std::string compile =
      opt + " %s" + getPipelineFlag(printPipeline(evidence.passes));
  if (!takesARun(finding))
    return testCompiler(failure, compile);
  if (!isCompiledAsC(finding)) {
    // FileCheck knows no error bounds.
    StringRef expected = evidence.expectedOutput;
    bool isExact = expected.find_first_of("~*") == StringRef::npos &&
                   !expected.contains("...");
    if (evidence.lowering && evidence.preparedIR.empty() && isExact &&
        (stockOpinion == Opinion::Shows || evidence.wrongIR.empty()))
      return testRun(failure, evidence, opt, compile);
    if (!evidence.wrongIR.empty())
      return {"A run need not show the fault, so this forbids the one output "
              "that is known\n// to be wrong.",
              {compile, "| not FileCheck %s --check-prefix=WRONG"},
              checkIR(evidence.wrongIR)};
  }
  return {"It takes more than MLIR's tools to run the output.",
          {"sh %S/repro.sh"}};
}

std::string assay::renderLitTest(const Failure &failure,
                                 const Evidence &evidence,
                                 const ReproTools &tools,
                                 Opinion stockOpinion) {
  LitTest test = chooseTest(failure, evidence, tools, stockOpinion);
  // After END, lit takes nothing in the program for a command.
  return "// RUN: " + llvm::join(test.lines, " \\\n// RUN:   ") +
         "\n// END.\n\n// " + test.purpose + "\n\n" +
         StringRef(evidence.input).rtrim().str() + "\n" +
         (test.checks.empty() ? "" : "\n" + test.checks);
}
