//===- Signer.cpp ---------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/identity/Signer.h"

#include "reducer/LoopForm.h"
#include "triage/Triage.h"
#include "triage/identity/EssentialOp.h"
#include "triage/identity/PassTraits.h"
#include "triage/identity/Signature.h"

using namespace assay;

bool assay::signByRewrite(Finding &finding, const Rewrite &guilty) {
  finding.pattern = guilty.name;
  std::optional<std::string> signature = signWithoutOps(finding);
  if (guilty.isCanonicalization && !identifyWithoutReduction(finding))
    signature = signCanonicalization(finding);
  if (signature)
    finding.signature = *signature;
  return signature.has_value();
}

/// A pass may hand a sound canonicalization pattern the IR that it has broken.
static Rewrite blameCrash(const Case &testCase, const Finding &finding,
                          const JudgeSetup &setup) {
  Rewrite fatal = findFatalPattern(testCase, setup);
  if (fatal.isCanonicalization && endsWithCulprit(testCase, finding) &&
      finding.pass != "canonicalize") {
    Case plain = testCase.clone();
    plain.pipeline.back() = {"canonicalize", "", {}};
    if (findFatalPattern(plain, setup).name != fatal.name)
      return {};
  }
  return fatal;
}

Rewrite Signer::blame(const Case &testCase, const Finding &finding) {
  if (finding.kind == FindingKind::CompilerCrash && setup.toolchain->isLinked())
    return blameCrash(testCase, finding, setup);
  if (!endsWithCulprit(testCase, finding) ||
      (usesBackend(testCase) && finding.kind != FindingKind::WrongResult) ||
      !session.mayTry("blame", testCase) ||
      !(isMiscompile(finding.kind) || finding.kind == FindingKind::InvalidIR))
    return {};
  return findGuiltyRewrite(testCase, finding, setup);
}

/// Runs the passes up to the culprit, and it too if it gives an output.
PassStepIR Signer::replay(const Case &testCase, const Finding &finding) {
  input = nullptr;
  output = nullptr;
  if (finding.culprit && session.mayTry("replay", testCase)) {
    ArrayRef<PassStep> passes = finding.pipeline;
    input = runPasses(*testCase.program, passes.take_front(*finding.culprit),
                      *setup.toolchain);
    if (input && isMiscompile(finding.kind))
      output = runPasses(*input, passes[*finding.culprit], *setup.toolchain);
  }
  PassStepIR step{finding.pass, finding.kind,
                  input ? *input : *testCase.program, *output};
  if (output) {
    InterpreterOptions options;
    options.entry = testCase.settings.entry;
    options.limits = setup.limits;
    step.idleLoops = findIdleLoops(*input, options);
  }
  return step;
}

bool Signer::blamesBystander(const Case &testCase, const Finding &finding) {
  if (!usesBackend(testCase) || !isMiscompile(finding.kind) ||
      !endsWithCulprit(testCase, finding) ||
      getConversionTarget(finding.pass) != "llvm")
    return false;
  PassStepIR step = replay(testCase, finding);
  return step.output && replacedOnlyPlainOps(step);
}

void Signer::sign(const Case &testCase, Finding &finding) {
  Rewrite guilty = blame(testCase, finding);
  if (signByRewrite(finding, guilty))
    return;
  PassStepIR step = replay(testCase, finding);
  if (isMiscompile(finding.kind) && runsDataflowAnalysis(finding.pass)) {
    if (std::string construct = nameFlowConstruct(step, guilty);
        !construct.empty()) {
      finding.signature = signDataflow(finding, construct);
      return;
    }
  }
  std::string op = nameEssentialOp(step, guilty);
  finding.signature = assay::sign(finding, op);

  // This is no proof, so the signature does without it.
  if (finding.pattern.empty() && !killsCompiler(finding.kind) &&
      endsWithCulprit(testCase, finding) &&
      session.mayTry("conversion", testCase))
    finding.pattern =
        findConversionPattern(testCase, StringRef(op).split(':').first, setup);
}
