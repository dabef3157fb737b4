//===- Signer.h - Blames and signs the finding of a case ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs the compiler in this process, so it belongs in a session's worker.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_IDENTITY_SIGNER_H
#define ASSAY_TRIAGE_IDENTITY_SIGNER_H

#include "reducer/Session.h"
#include "triage/identity/EssentialOp.h"

namespace assay {

inline bool killsCompiler(FindingKind kind) {
  return kind == FindingKind::CompilerCrash ||
         kind == FindingKind::CompilerHang;
}

inline bool usesBackend(const Case &testCase) {
  return testCase.settings.oracles != stepsOracle;
}

inline bool endsWithCulprit(const Case &testCase, const Finding &finding) {
  return !testCase.pipeline.empty() &&
         testCase.pipeline.back().name == finding.pass;
}

/// Notes the rewrite, and the signature if that needs no essential ops. Returns
/// whether it does not.
bool signByRewrite(Finding &finding, const Rewrite &guilty);

class Signer {
public:
  Signer(const JudgeSetup &setup, Session &session)
      : setup(setup), session(session) {}

  Rewrite blame(const Case &testCase, const Finding &finding);

  /// Fills in the pattern and the signature. The case must be reduced.
  void sign(const Case &testCase, Finding &finding);

  /// If machine code is wrong by every route, the judge blames the first pass
  /// whose output the interpreter cannot read. Tells whether that pass has
  /// converted nothing of note in the reduced case.
  bool blamesBystander(const Case &testCase, const Finding &finding);

private:
  PassStepIR replay(const Case &testCase, const Finding &finding);

  const JudgeSetup &setup;
  Session &session;
  /// What the last replay points to.
  OwningModule input, output;
};

} // namespace assay

#endif // ASSAY_TRIAGE_IDENTITY_SIGNER_H
