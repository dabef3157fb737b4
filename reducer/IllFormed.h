//===- IllFormed.h - What verifies, and is still nonsense -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_REDUCER_ILLFORMED_H
#define ASSAY_REDUCER_ILLFORMED_H

#include "support/LLVM.h"

namespace assay {

/// Counts what the ops' documentation forbids and their verifiers let through,
/// even in code that never runs. A pass owes nothing to such a program, and a
/// reader would take it for the cause.
size_t countIllFormed(ModuleOp module);

} // namespace assay

#endif // ASSAY_REDUCER_ILLFORMED_H
