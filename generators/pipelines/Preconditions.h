//===- Preconditions.h - What passes assume of their input ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each `find` function says how a program breaks one assumption, if it does,
// and serves as a PassContract::findViolation.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PIPELINES_PRECONDITIONS_H
#define ASSAY_GENERATORS_PIPELINES_PRECONDITIONS_H

#include "generators/pipelines/RowBuilder.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace assay {

bool isAtTopOfFunction(Operation *op);

/// Whether `op` may free a buffer that is not allocated at the top of the
/// function.
bool freesNestedAllocation(Operation *op);
Violation findNestedFree(ModuleOp module);

/// Whether `op` is a call whose caller could tell if a returned buffer were a
/// copy.
bool couldTellCopiedResults(Operation *op);
Violation findSharedResultInUse(ModuleOp module);

/// Looks for a slice whose constant position is out of bounds, or that may be
/// empty at any position. The interpreter faults only when an element of such a
/// slice is used, but a check would fail at once.
Violation findSliceOutOfBounds(ModuleOp module);

/// Whether the type is a token, a value or a group.
bool isAsyncObject(mlir::Type type);
/// Whether every run surely awaits the object, or adds it to a group, exactly
/// once.
bool isAwaitedOnce(mlir::Value object);
Violation findObjectNotAwaitedOnce(ModuleOp module);
Violation findReferenceCounts(ModuleOp module);

/// Whether `op` is structured control flow in a region that cannot hold the
/// blocks that it would become.
bool isConfinedControlFlow(Operation *op);
Violation findConfinedControlFlow(ModuleOp module);

/// A target without i64 has no index of 64 bits either, but this one has.
Violation findWideIndexCast(ModuleOp module);

Violation findRecursionOnTensors(ModuleOp module);

/// Gives `problem` at the first op that `matches`.
Violation findOp(ModuleOp module, const Twine &problem,
                 function_ref<bool(Operation *)> matches);

} // namespace assay

#endif // ASSAY_GENERATORS_PIPELINES_PRECONDITIONS_H
