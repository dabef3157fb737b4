//===- Needs.h - What a reduced case cannot do without --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reduction removes every op, flag and option that it can, so what is left is
// evidence of the bug. But much of it only carries a value to where the fault
// shows, and varies from case to case. So an op counts by its name if the pass
// has worked on it, and otherwise by what the pass could know of it.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_IDENTITY_NEEDS_H
#define ASSAY_TRIAGE_IDENTITY_NEEDS_H

#include "triage/confirm/Failure.h"
#include "triage/identity/Forms.h"

namespace assay {

/// The needs of the ops that the guilty rewrite was applied to. Its other ops
/// do not count, so the case need not be reduced.
Words findNeedsOfRewrite(const Failure &failure, const JudgeSetup &setup);

/// The needs of the whole case. Runs the compiler in this process. Without
/// `runsCulprit`, it cannot tell which ops the pass at fault has worked on.
Words findNeedsOfCase(const Failure &failure, const JudgeSetup &setup,
                      bool runsCulprit);

} // namespace assay

#endif // ASSAY_TRIAGE_IDENTITY_NEEDS_H
