//===- Signature.h - One name for one bug ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_IDENTITY_SIGNATURE_H
#define ASSAY_TRIAGE_IDENTITY_SIGNATURE_H

#include "oracles/judge/Verdict.h"

namespace assay {

/// What tells a failure from others of its kind in its pass, without looking at
/// the program: a crash's frames, or the gist of an error. Often empty.
std::string getFailureKey(const Finding &finding);

/// The innermost function of a stack that may be at fault. Often empty.
std::string findGuiltyFrame(ArrayRef<std::string> frames);

/// Whether the verifier met the use of an erased value. It is as likely to
/// crash on one.
bool usesErasedValue(const Finding &finding);

/// Whether the verifier met a value that may not be an affine dimension or
/// symbol.
bool breaksAffineRules(const Finding &finding);

/// Whether a reduction may step from `target` to `found`.
bool failsAlike(const Finding &found, const Finding &target);

/// Whether the findings are likely to be two faces of one bug.
bool mayShareCause(const Finding &first, const Finding &second);

/// The signature of a bug in a canonicalization pattern or a fold, whichever
/// pass applied it.
std::string signCanonicalization(const Finding &finding);

/// The signature of a wrong analysis of `construct`, whichever pass believed
/// it.
std::string signDataflow(const Finding &finding, StringRef construct);

/// The signature, if the error or the fatal pattern says enough.
std::optional<std::string> signWithoutOps(const Finding &finding);

/// `kind/pass/`, followed by what tells the bug from others there.
std::string sign(const Finding &finding, StringRef essentialOp);

/// The signature of a failure that has stopped showing, so cannot be reduced.
std::string signElusive(const Finding &finding);
bool isElusive(StringRef signature);

/// A signature that no other case shares, for a case that is not reduced.
std::string signUnreduced(const Finding &finding, StringRef caseText);
bool isUnreduced(StringRef signature);

} // namespace assay

#endif // ASSAY_TRIAGE_IDENTITY_SIGNATURE_H
