//===- Evidence.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/report/Evidence.h"

#include "oracles/toolchain/LinkedToolchain.h"
#include "support/Context.h"
#include "support/case/Schedule.h"
#include "triage/blame/PatternBlame.h"
#include "triage/confirm/Retries.h"
#include "triage/confirm/Symptom.h"
#include "triage/report/Shell.h"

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

/// As `mlir-opt` prints it, which has the schedules beside the payload.
static std::string printWithSchedules(ModuleOp module,
                                      ArrayRef<PassStep> passes) {
  OwningModule copy = module.clone();
  attachSchedules(*copy, passes);
  return printIR(*copy);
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
  if (kind != FindingKind::InvalidIR || takesARun(failure.finding))
    evidence.wrongIR = printWithSchedules(*module, passes);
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
  evidence.wrongIR = printWithSchedules(*trial.module, passes);
  return true;
}

static void describeSource(const Case &testCase, FloatLicence floats,
                           const JudgeSetup &setup, Evidence &evidence) {
  std::string output;
  llvm::raw_string_ostream os(output);
  InterpreterOptions options;
  options.entry = testCase.settings.entry;
  options.limits = setup.limits;
  options.output = &os;
  options.floats = floats;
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

/// Adds copies of the definitions in `source` to `module`, under other names.
static void addCopies(ModuleOp source, ModuleOp module) {
  OwningModule copy = source.clone();
  mlir::SymbolTable theirs(*copy), ours(module);
  for (auto symbol :
       llvm::make_early_inc_range(copy->getOps<mlir::SymbolOpInterface>()))
    if (!symbol.isDeclaration())
      (void)theirs.rename(symbol, (symbol.getName() + "_source").str());
  for (auto symbol : copy->getOps<mlir::SymbolOpInterface>())
    if (!ours.lookup(symbol.getName()))
      module.push_back(symbol->clone());
}

static void planLowering(const Failure &failure, ArrayRef<PassStep> passes,
                         const JudgeSetup &setup, Evidence &evidence) {
  StringRef oracle =
      isCompiledAsC(failure.finding) ? emitCOracle : nativeOracle;
  auto backend = llvm::find_if(setup.backends, [&](Backend *backend) {
    return backend->getName() == oracle;
  });
  if (backend == setup.backends.end())
    return;
  Judge judge(setup);
  Trial trial = judge.begin(failure.testCase);
  trial.settings.oracles = oracle.str();
  for (const PassStep &step : passes)
    if (!judge.advance(trial, step).isPass())
      return;
  // A mended pass may well leave its input as it is.
  Trial both = trial.clone();
  addCopies(failure.testCase.program.get(), *both.module);
  if (failure.finding.oracle == stepsOracle &&
      !findVerifierError(*both.module) &&
      judge.lower(both, **backend).isPass() &&
      llvm::none_of(both.history, isHarnessPass))
    trial = std::move(both);
  else if (!judge.lower(trial, **backend).isPass())
    return;

  ArrayRef<PassStep> all = trial.history;
  size_t numPrepared =
      all.rend() - llvm::find_if(llvm::reverse(all), isHarnessPass);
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
  Pipeline lowering = setup.toolchain->spell(
      all.drop_front(std::max(numPrepared, passes.size())));
  if (llvm::any_of(passes, isScheduleStep))
    lowering.insert(lowering.begin(), {scheduleEraserPass.str(), "", {}});
  evidence.lowering = printPipeline(lowering);
}

bool assay::isRespelt(const Failure &failure, const JudgeSetup &setup) {
  std::string program = printIR(*failure.testCase.program);
  return setup.toolchain->spell(program) != program;
}

std::string assay::getRunnerFlags(const RunSettings &settings,
                                  const Evidence &evidence) {
  // That lowering gives intrinsics which no code generator knows.
  bool usesMatrices =
      StringRef(printPipeline(evidence.passes) + evidence.lowering.value_or(""))
          .contains("=llvmintr");
  return std::string(settings.optimize ? " -O3" : " -O0") +
         (usesMatrices ? " -enable-matrix" : "") + " -e " +
         quoteForShell(settings.entry) +
         " --entry-point-result=" + quoteForShell(evidence.resultType);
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
    describeSource(failure.testCase, finding.floats, setup, evidence);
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
  evidence.passes = toolchain.spell(toStockSteps(passes));
  evidence.input = toolchain.spell(
      printWithSchedules(failure.testCase.program.get(), passes));
  evidence.wrongIR = toolchain.spell(evidence.wrongIR);
  evidence.preparedIR = toolchain.spell(evidence.preparedIR);
  return evidence;
}
