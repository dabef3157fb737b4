//===- Functions.h - The C++ functions at fault ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_BLAME_FUNCTIONS_H
#define ASSAY_TRIAGE_BLAME_FUNCTIONS_H

#include "triage/confirm/Failure.h"

namespace assay {

/// Names a few functions of the compiler, the likeliest to hold the fault
/// first. For a crash they come from its stack. Otherwise the culprit is run
/// once more, and they come from the stacks of its edits, so the case should be
/// reduced. There are none without symbols.
void addFunctions(Failure &failure, const TriageSetup &setup);

} // namespace assay

#endif // ASSAY_TRIAGE_BLAME_FUNCTIONS_H
