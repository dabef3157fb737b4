//===- Rejection.h - IR that a back end cannot take -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_LOWERING_REJECTION_H
#define ASSAY_ORACLES_LOWERING_REJECTION_H

#include "oracles/outcome/Outcome.h"

namespace assay {

/// The outcome of lowered IR that the next tool rejects.
inline Outcome getRejection(Circumstance byWhom, const Twine &message) {
  Outcome outcome = Outcome::faulted(FindingKind::InvalidIR, message);
  outcome.fault->circumstance = byWhom;
  return outcome;
}

} // namespace assay

#endif // ASSAY_ORACLES_LOWERING_REJECTION_H
