//===- Evidence.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/report/Evidence.h"

#include "oracles/emitc/EmitCBackend.h"
#include "oracles/native/NativeBackend.h"
#include "support/Context.h"
#include "support/case/CaseJSON.h"
#include "support/process/Worker.h"
#include "triage/blame/PatternBlame.h"

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/TargetParser/Host.h"

using namespace assay;

static constexpr std::pair<llvm::StringLiteral, std::string Evidence::*>
    textFields[] = {{"before", &Evidence::before},
                    {"after", &Evidence::after},
                    {"wrong", &Evidence::wrongIR},
                    {"output", &Evidence::expectedOutput},
                    {"result", &Evidence::resultType},
                    {"prepared", &Evidence::preparedIR}};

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

static void postField(Worker::Post post, StringRef key, StringRef text) {
  post((key + " " + text).str());
}

static void showStep(const Reproducer &reproducer, ArrayRef<PassStep> passes,
                     const JudgeSetup &setup, Worker::Post post) {
  OwningModule module = runPasses(*reproducer.testCase.program,
                                  passes.drop_back(), *setup.toolchain);
  if (!module)
    return;
  postField(post, "before", printWithNames(*module));
  FindingKind kind = reproducer.finding.kind;
  if (!isMiscompile(kind) && kind != FindingKind::InvalidIR)
    return;
  std::string genericBefore = printWithNames(*module, /*generic=*/true);
  setup.toolchain->run(passes.back(), module);
  std::string after = printWithNames(*module);
  // Invalid IR is printed in generic form, and a diff needs both sides alike.
  if (StringRef(after).contains("\"builtin.module\"("))
    postField(post, "before", genericBefore);
  postField(post, "after", after);
  postField(post, "wrong", printIR(*module));
  // Invalid IR may crash when it is erased.
  (void)module.release();
}

/// Any run of an erratic pass may be right, so only an output that the
/// interpreter finds wrong is shown.
static void showErraticStep(const Case &testCase, ArrayRef<PassStep> passes,
                            const JudgeSetup &setup, Worker::Post post) {
  constexpr unsigned numRuns = 12;
  for (unsigned run = 0; run < numRuns; ++run) {
    Judge judge(setup);
    Trial trial = judge.begin(testCase);
    trial.settings.oracles = stepsOracle;
    if (!llvm::all_of(passes.drop_back(), [&](const PassStep &step) {
          return judge.advance(trial, step).isPass();
        }))
      continue;
    std::string before = printWithNames(*trial.module);
    if (!judge.advance(trial, passes.back()).finding || !trial.module)
      continue;
    postField(post, "before", before);
    postField(post, "after", printWithNames(*trial.module));
    postField(post, "wrong", printIR(*trial.module));
    return;
  }
}

static void describeSource(const Case &testCase, const JudgeSetup &setup,
                           Worker::Post post) {
  std::string output;
  llvm::raw_string_ostream os(output);
  InterpreterOptions options;
  options.entry = testCase.settings.entry;
  options.limits = setup.limits;
  options.output = &os;
  interpret(*testCase.program, options);
  postField(post, "output", output);

  auto entry = testCase.program.get().lookupSymbol<mlir::FunctionOpInterface>(
      options.entry);
  if (!entry || entry.getNumResults() == 0)
    return;
  std::string type;
  llvm::raw_string_ostream(type) << entry.getResultTypes().front();
  postField(post, "result", type);
}

static void planLowering(const Reproducer &reproducer,
                         ArrayRef<PassStep> passes, const JudgeSetup &setup,
                         Worker::Post post) {
  StringRef oracle =
      isCompiledAsC(reproducer.finding) ? emitCOracle : nativeOracle;
  auto road = llvm::find_if(setup.backends, [&](Backend *backend) {
    return backend->getName() == oracle;
  });
  if (road == setup.backends.end())
    return;
  Judge judge(setup);
  Trial trial = judge.begin(reproducer.testCase);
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
    if (reproducer.finding.culprit)
      return;
    OwningModule prepared =
        runPasses(*reproducer.testCase.program, all.take_front(numPrepared),
                  *setup.toolchain);
    if (!prepared)
      return;
    postField(post, "prepared", printIR(*prepared));
  }
  postField(
      post, "lowering",
      printPipeline(all.drop_front(std::max(numPrepared, passes.size()))));
}

bool assay::takesARun(const Finding &finding) {
  return isMiscompile(finding.kind) || !finding.culprit ||
         StringRef(finding.message).starts_with(rejectedByCompiler) ||
         StringRef(finding.message).starts_with(rejectedByLLVM) ||
         StringRef(finding.message).starts_with(rejectedByTranslator);
}

Evidence assay::collectEvidence(const TriageResult &result,
                                const JudgeSetup &setup) {
  const Reproducer &reproducer = result.reduced;
  const Finding &finding = reproducer.finding;
  Evidence evidence;
  evidence.passes =
      finding.culprit
          ? ArrayRef(finding.pipeline).take_front(*finding.culprit + 1).vec()
          : reproducer.testCase.pipeline;

  Worker worker(
      [&](StringRef, Worker::Post post) {
        if (finding.culprit && result.intermittent &&
            isMiscompile(finding.kind))
          showErraticStep(reproducer.testCase, evidence.passes, setup, post);
        else if (finding.culprit)
          showStep(reproducer, evidence.passes, setup, post);
        if (takesARun(finding)) {
          describeSource(reproducer.testCase, setup, post);
          planLowering(reproducer, evidence.passes, setup, post);
        }
        return std::string();
      },
      setup.hangSeconds);
  worker.call("", [&](StringRef message) {
    auto [key, text] = message.split(' ');
    if (key == "lowering")
      evidence.lowering = llvm::expectedToOptional(parsePipeline(text));
    for (auto [name, field] : textFields)
      if (key == name)
        evidence.*field = text.str();
  });
  if (finding.pass == backEndCulprit &&
      finding.kind == FindingKind::CompilerCrash)
    evidence.llcFlags =
        ((reproducer.testCase.settings.optimize ? "-O3" : "-O0") +
         (" -mcpu=" + llvm::sys::getHostCPUName()))
            .str();
  const Toolchain &toolchain = *setup.toolchain;
  evidence.passes = toolchain.spell(evidence.passes);
  if (evidence.lowering)
    evidence.lowering = toolchain.spell(*evidence.lowering);
  evidence.wrongIR = toolchain.spell(evidence.wrongIR);
  evidence.preparedIR = toolchain.spell(evidence.preparedIR);
  return evidence;
}
