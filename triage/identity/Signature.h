//===- Signature.h - One name for one bug ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_IDENTITY_SIGNATURE_H
#define ASSAY_TRIAGE_IDENTITY_SIGNATURE_H

#include "triage/confirm/Failure.h"
#include "triage/confirm/Symptom.h"

namespace assay {

/// The signature, if the finding alone tells it.
std::optional<std::string>
identifyWithoutReduction(const Finding &finding,
                         const ContractLookup &findContract = nullptr);

/// The signature, if the finding and the rewrite at fault tell it.
std::optional<std::string> identifyUnreduced(const Failure &failure,
                                             const JudgeSetup &setup);

/// Gives the finding of a reduced failure with its signature.
Finding identify(const Failure &failure, const TriageSetup &setup);

/// A signature that no other case shares, for a case that is not reduced.
std::string signUnreduced(const Finding &finding, StringRef caseText);
bool isUnreduced(StringRef signature);

} // namespace assay

#endif // ASSAY_TRIAGE_IDENTITY_SIGNATURE_H
