//===- EditTrace.h - Stopping at each edit of the IR ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Few passes tell a listener what they do. But all of them insert, erase and
// move ops through a few functions of the IR library, which get breakpoints.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_BLAME_EDITTRACE_H
#define ASSAY_TRIAGE_BLAME_EDITTRACE_H

#include "support/LLVM.h"

namespace assay {

enum class EditKind { Insert, Erase, Move, Modify };

/// Is called before the edit is made, with the stack of the code that makes it,
/// innermost first.
using EditHandler =
    function_ref<void(EditKind, Operation *, ArrayRef<void *> stack)>;

/// Calls `onEdit` from now on, so it is for a worker that ends afterwards.
/// Does nothing where breakpoints cannot be set. Operands that a pass changes
/// without a rewriter go unseen, since that code is inlined.
void traceEdits(EditHandler onEdit);

} // namespace assay

#endif // ASSAY_TRIAGE_BLAME_EDITTRACE_H
