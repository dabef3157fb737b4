//===- Signer.cpp ---------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/Signer.h"

#include "reducer/EssentialOps.h"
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

Rewrite Signer::blame(const Case &testCase, const Finding &finding) {
  if (finding.kind == FindingKind::CompilerCrash && setup.toolchain->isLinked())
    return findFatalPattern(testCase, setup);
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
  finding.signature = assay::sign(finding, ops);

  // This is no proof, so the signature does without it.
  if (finding.pattern.empty() && !killsCompiler(finding.kind) &&
      ops.size() == 1 && endsWithCulprit(testCase, finding) &&
      session.mayTry("conversion", testCase))
    finding.pattern = findConversionPattern(testCase, *ops.begin(), setup);
}
