//===- Symptom.h - Whether two failures look alike ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_CONFIRM_SYMPTOM_H
#define ASSAY_TRIAGE_CONFIRM_SYMPTOM_H

#include "oracles/judge/Verdict.h"
#include "triage/confirm/Frames.h"

namespace assay {

/// What the kind alone does not say.
enum class Detail {
  None,
  ErasedValue,
  StackOverflow,
  RejectedByTranslator,
  RejectedByLLVM,
  RejectedByCompiler
};
Detail getDetail(const Finding &finding);

/// What tells a failure from others of its kind in its pass, without looking at
/// the program: a crash's frames, or the gist of an error. Often empty.
std::string getFailureKey(const Finding &finding);

/// Whether the verifier says this of any op that is given a wrong operand.
bool isGeneralComplaint(StringRef key);

/// Whether the verifier met a value that may not be an affine dimension or
/// symbol.
bool breaksAffineRules(const Finding &finding);

/// Whether a reduction may step from `target` to `found`.
bool failsAlike(const Finding &found, const Finding &target);

/// Whether the findings are likely to be two faces of one bug.
bool mayShareCause(const Finding &first, const Finding &second);

/// The kind's name, or "miscompile" for all that one wrong value can cause.
StringRef getSymptom(FindingKind kind);

} // namespace assay

#endif // ASSAY_TRIAGE_CONFIRM_SYMPTOM_H
