//===- Signer.cpp ---------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/Signer.h"

#include "reducer/EssentialOps.h"
#include "reducer/LoopForm.h"
#include "reducer/Signature.h"
#include "reducer/Triage.h"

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
    fatal.isCanonicalization =
        findFatalPattern(plain, setup).name == fatal.name;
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

void Signer::sign(const Case &testCase, Finding &finding) {
  Rewrite guilty = blame(testCase, finding);
  if (signByRewrite(finding, guilty))
    return;
  OwningModule input, output;
  if (finding.culprit && session.mayTry("replay", testCase)) {
    ArrayRef<PassStep> passes = finding.pipeline;
    input = runPasses(*testCase.program, passes.take_front(*finding.culprit),
                      *setup.toolchain);
    if (input && isMiscompile(finding.kind))
      output = runPasses(*input, passes[*finding.culprit], *setup.toolchain);
  }
  std::set<std::string> ops = findEssentialOps(
      input ? *input : *testCase.program, *output, finding.pass, guilty);
  std::set<std::string> forms = ops;
  if (output) {
    InterpreterOptions options;
    options.entry = testCase.settings.entry;
    options.limits = setup.limits;
    for (const std::string &loop : findIdleLoops(*input, options))
      if (forms.erase(loop))
        forms.insert(loop + ":empty");
  }
  finding.signature = assay::sign(finding, forms);

  // This is no proof, so the signature does without it.
  if (finding.pattern.empty() && !killsCompiler(finding.kind) &&
      ops.size() == 1 && endsWithCulprit(testCase, finding) &&
      session.mayTry("conversion", testCase))
    finding.pattern = findConversionPattern(
        testCase, StringRef(*ops.begin()).split(':').first, setup);
}
