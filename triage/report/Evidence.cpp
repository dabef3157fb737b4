//===- Evidence.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/report/Evidence.h"

#include "support/Context.h"
#include "triage/blame/PatternBlame.h"
#include "triage/confirm/Retries.h"
#include "triage/confirm/Symptom.h"

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/TargetParser/Host.h"

using namespace assay;

static std::string printWithNames(ModuleOp module, bool generic = false) {
  std::string text;
  llvm::raw_string_ostream os(text);
  module->print(
      os, mlir::OpPrintingFlags().printNameLocAsPrefix().printGenericOpForm(
              generic));
  return text;
}

static bool isOurs(const PassStep &step) {
  return StringRef(step.name).starts_with("assay-");
}

static void showStep(const Failure &failure, ArrayRef<PassStep> passes,
                     const JudgeSetup &setup, Evidence &evidence) {
  OwningModule module = runPasses(*failure.testCase.program, passes.drop_back(),
                                  *setup.toolchain);
  if (!module)
    return;
  evidence.before = printWithNames(*module);
  FindingKind kind = failure.finding.kind;
  if (!isMiscompile(kind) && kind != FindingKind::InvalidIR)
    return;
  std::string genericBefore = printWithNames(*module, /*generic=*/true);
  setup.toolchain->run(passes.back(), module);
  std::string after = printWithNames(*module);
  // Invalid IR is printed in generic form, and a diff needs both sides alike.
  if (StringRef(after).contains("\"builtin.module\"("))
    evidence.before = genericBefore;
  evidence.after = after;
  evidence.wrongIR = printIR(*module);
  // Invalid IR may crash when it is erased.
  (void)module.release();
}

/// Any run of an intermittent failure may be right, so only an output that the
/// interpreter finds wrong is shown. Returns whether this run gave one.
static bool showWrongStep(const Case &testCase, ArrayRef<PassStep> passes,
                          const JudgeSetup &setup, Evidence &evidence) {
  Judge judge(setup);
  Trial trial = judge.begin(testCase);
  trial.settings.oracles = stepsOracle;
  if (!llvm::all_of(passes.drop_back(), [&](const PassStep &step) {
        return judge.advance(trial, step).isPass();
      }))
    return false;
  std::string before = printWithNames(*trial.module);
  if (!judge.advance(trial, passes.back()).finding || !trial.module)
    return false;
  evidence.before = before;
  evidence.after = printWithNames(*trial.module);
  evidence.wrongIR = printIR(*trial.module);
  return true;
}

static void describeSource(const Case &testCase, const JudgeSetup &setup,
                           Evidence &evidence) {
  std::string output;
  llvm::raw_string_ostream os(output);
  InterpreterOptions options;
  options.entry = testCase.settings.entry;
  options.limits = setup.limits;
  options.output = &os;
  interpret(*testCase.program, options);
  evidence.expectedOutput = output;

  auto entry = testCase.program.get().lookupSymbol<mlir::FunctionOpInterface>(
      options.entry);
  if (!entry || entry.getNumResults() == 0)
    return;
  std::string type;
  llvm::raw_string_ostream(type) << entry.getResultTypes().front();
  evidence.resultType = type;
}

static void planLowering(const Failure &failure, ArrayRef<PassStep> passes,
                         const JudgeSetup &setup, Evidence &evidence) {
  StringRef oracle =
      isCompiledAsC(failure.finding) ? emitCOracle : nativeOracle;
  auto road = llvm::find_if(setup.backends, [&](Backend *backend) {
    return backend->getName() == oracle;
  });
  if (road == setup.backends.end())
    return;
  Judge judge(setup);
  Trial trial = judge.begin(failure.testCase);
  trial.settings.oracles = oracle.str();
  for (const PassStep &step : passes)
    if (!judge.advance(trial, step).isPass())
      return;
  if (!judge.lower(trial, **road).isPass())
    return;

  ArrayRef<PassStep> all = trial.history;
  size_t numPrepared = all.rend() - llvm::find_if(llvm::reverse(all), isOurs);
  if (numPrepared > 0) {
    // The run would no longer depend on what the culprit does.
    if (failure.finding.culprit)
      return;
    OwningModule prepared =
        runPasses(*failure.testCase.program, all.take_front(numPrepared),
                  *setup.toolchain);
    if (!prepared)
      return;
    evidence.preparedIR = printIR(*prepared);
  }
  evidence.lowering = printPipeline(setup.toolchain->spell(
      all.drop_front(std::max(numPrepared, passes.size()))));
}

bool assay::takesARun(const Finding &finding) {
  return isMiscompile(finding.kind) || !finding.culprit ||
         getDetail(finding) == Detail::RejectedByCompiler ||
         getDetail(finding) == Detail::RejectedByLLVM ||
         getDetail(finding) == Detail::RejectedByTranslator;
}

Evidence assay::collectEvidence(const Failure &failure,
                                const JudgeSetup &setup) {
  const Finding &finding = failure.finding;
  Pipeline passes =
      finding.culprit
          ? ArrayRef(finding.pipeline).take_front(*finding.culprit + 1).vec()
          : failure.testCase.pipeline;
  Evidence evidence;
  auto collect = [&](PostTo<Evidence> post) {
    if (finding.culprit && failure.intermittent && isMiscompile(finding.kind))
      measureFrequency([&] {
        return showWrongStep(failure.testCase, passes, setup, evidence);
      });
    else if (finding.culprit)
      showStep(failure, passes, setup, evidence);
    post(evidence);
    if (!takesARun(finding))
      return;
    describeSource(failure.testCase, setup, evidence);
    post(evidence);
    planLowering(failure, passes, setup, evidence);
    post(evidence);
  };
  streamFromWorker<Evidence>(setup.hangSeconds, collect, [&](Evidence more) {
    evidence = std::move(more);
  });
  if (finding.pass == backEndCulprit &&
      finding.kind == FindingKind::CompilerCrash)
    evidence.llcFlags = ((failure.testCase.settings.optimize ? "-O3" : "-O0") +
                         (" -mcpu=" + llvm::sys::getHostCPUName()))
                            .str();
  const Toolchain &toolchain = *setup.toolchain;
  evidence.passes = toolchain.spell(passes);
  evidence.wrongIR = toolchain.spell(evidence.wrongIR);
  evidence.preparedIR = toolchain.spell(evidence.preparedIR);
  return evidence;
}
