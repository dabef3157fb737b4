//===- OwnPipeline.h - Checks the passes that a user's case asks for ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_KERNELS_OWNPIPELINE_H
#define ASSAY_FUZZERS_KERNELS_OWNPIPELINE_H

#include "oracles/judge/JudgeSetup.h"
#include "support/case/Case.h"

namespace assay {

/// Refuses a pass that is nested under an op that does not exist. MLIR would
/// accept it, and never run it.
Error checkAnchors(ArrayRef<PassStep> pipeline, const JudgeSetup &setup);

/// Resolves the case's pipeline. A pass that only prepares a lit test for
/// running is left out if the toolchain lacks it.
Error resolveOwnPipeline(Case &testCase, const JudgeSetup &setup);

} // namespace assay

#endif // ASSAY_FUZZERS_KERNELS_OWNPIPELINE_H
