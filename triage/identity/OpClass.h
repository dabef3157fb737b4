//===- OpClass.h - What an op may say about a bug -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_IDENTITY_OPCLASS_H
#define ASSAY_TRIAGE_IDENTITY_OPCLASS_H

#include "support/case/Case.h"

namespace assay {

bool isConditional(Operation *op);
bool isParallel(Operation *op);
/// A loop op, or a branch in a cycle of blocks.
bool isLoop(Operation *op);
bool isControl(Operation *op);

/// Neither what any program has, nor what only comes with another op.
bool isUnusual(Operation *op);
/// Unusual, and no control flow.
bool isDistinctive(Operation *op);
/// Plain arithmetic.
bool isComputation(Operation *op);

} // namespace assay

#endif // ASSAY_TRIAGE_IDENTITY_OPCLASS_H
