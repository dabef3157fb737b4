//===- Confirm.h - Seeing a failure again ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_CONFIRM_CONFIRM_H
#define ASSAY_TRIAGE_CONFIRM_CONFIRM_H

#include "triage/confirm/Failure.h"

namespace assay {

struct Confirmation {
  /// The failure as it shows now, if it does.
  std::optional<Failure> failure;
  /// Otherwise, why it does not.
  Reason reason = Obstacle::Unconfirmed;
};

/// Whether a case had no fair chance, because the compiler under test could not
/// be run or be understood.
inline bool blamesToolchain(const std::optional<Reason> &reason) {
  return reason &&
         llvm::is_contained({Obstacle::ToolchainDidNotRun,
                             Obstacle::ToolchainCannotRead,
                             Obstacle::UnreadableOutput,
                             Obstacle::ToolchainIsFlaky, Obstacle::MissingPass},
                            reason->obstacle);
}

/// Runs a case until `seen` shows again, or another failure of the same pass.
/// An earlier case may have damaged the process that saw it, and a pass that
/// ruins its heap dies in another place each time.
Confirmation confirm(const Case &testCase, const Finding &seen,
                     const TriageSetup &setup);

/// The failure of the case under `setup`, if it is the very one that another
/// compiler has `seen`: the same error, wrong value or place of a crash.
std::optional<Finding> findTwin(const Case &testCase, const Finding &seen,
                                const TriageSetup &setup);

} // namespace assay

#endif // ASSAY_TRIAGE_CONFIRM_CONFIRM_H
