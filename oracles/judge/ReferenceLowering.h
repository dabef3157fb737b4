//===- ReferenceLowering.h - Brings foreign dialects to the interpreter ---===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_JUDGE_REFERENCELOWERING_H
#define ASSAY_ORACLES_JUDGE_REFERENCELOWERING_H

#include "oracles/toolchain/Toolchain.h"

namespace assay {

/// Gives the function for JudgeSetup::toInterpretable. The user's `pipeline`,
/// which may be empty, runs on `toolchain`. The references that we ship then
/// run on the linked MLIR.
std::function<Expected<OwningModule>(ModuleOp)>
createReferenceLowering(Pipeline pipeline, Toolchain &toolchain,
                        MLIRContext &context);

} // namespace assay

#endif // ASSAY_ORACLES_JUDGE_REFERENCELOWERING_H
