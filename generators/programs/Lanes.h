//===- Lanes.h - Iterations that may run at the same time -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each iteration of a parallel loop, or each task of a loop of tasks, is a
// lane. A lane owns the elements of the outputs that its counters select. Of
// the other outer buffers it may only read, or only update atomically.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PROGRAMS_LANES_H
#define ASSAY_GENERATORS_PROGRAMS_LANES_H

#include "generators/programs/Loops.h"

namespace assay {

struct Lanes {
  SmallVector<Trips, 3> trips;
  SmallVector<Known, 2> outputs;

  int64_t getCount() const;
  ScopeOptions getScopeOptions() const;
};

Lanes drawLanes(ProgramBuilder &b, bool needsOutput);

/// Fills the current scope, which must have the lanes' options.
void emitLane(ProgramBuilder &b, const Lanes &lanes, mlir::ValueRange counters,
              bool affine);

} // namespace assay

#endif // ASSAY_GENERATORS_PROGRAMS_LANES_H
