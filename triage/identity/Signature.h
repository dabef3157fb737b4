//===- Signature.h - The one word that names a bug ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A signature says how the compiler fails, where, and on what:
//
//     miscompile/canonicalize/CanonicalizeContractAdd+kind=maxsi
//     SYMPTOM   /OWNER       /SITE                   +NEED...
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_IDENTITY_SIGNATURE_H
#define ASSAY_TRIAGE_IDENTITY_SIGNATURE_H

#include "triage/confirm/Failure.h"
#include "triage/confirm/Symptom.h"

#include <set>

namespace assay {

/// Stands for the site where nothing finer than the pass is known.
inline constexpr llvm::StringLiteral wholePass = "pass";

struct Identity {
  /// The kind of finding, or "miscompile" for those that one wrong value
  /// causes.
  std::string symptom;
  /// The pass, or the name for all passes that run the same code.
  std::string owner;
  /// A function, a pattern, a transform op or the gist of an error.
  std::vector<std::string> site;
  /// What reduction could not take from the case; see Needs.h.
  std::set<std::string> needs = {};

  /// The signature.
  std::string str() const;
  /// Reads a signature from a user's file.
  static Identity parse(StringRef signature);

  bool hasSamePlace(const Identity &other) const {
    return symptom == other.symptom && owner == other.owner &&
           site == other.site;
  }
};

/// The signature, if the finding alone tells it.
std::optional<std::string>
identifyWithoutReduction(const Finding &finding,
                         const ContractLookup &findContract);

/// The signature of a blamed failure. Until the case is reduced, it may need
/// more than its bug does, and there is none unless a rewrite or an error tells
/// which of its ops count.
std::optional<std::string> identify(const Failure &failure, bool isReduced,
                                    const TriageSetup &setup);

/// A signature that no other case shares, for a case that is not reduced.
std::string signUnreduced(const Finding &finding, StringRef caseText);
bool isUnreduced(StringRef signature);

} // namespace assay

#endif // ASSAY_TRIAGE_IDENTITY_SIGNATURE_H
