//===- Loops.h - Bounds and bodies of loops -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PROGRAMS_LOOPS_H
#define ASSAY_GENERATORS_PROGRAMS_LOOPS_H

#include "generators/programs/ProgramBuilder.h"

namespace assay {

/// The numbers of a counted loop.
struct Trips {
  int64_t lower = 0, upper = 0, step = 1, count = 0;

  static Trips upTo(int64_t upper) { return {0, upper, 1, upper}; }
  /// The values of the induction variable; the lower bound if there are none.
  Interval getRange() const {
    return {lower,
            int64_t(lower + uint64_t(step) * std::max<int64_t>(count - 1, 0))};
  }
};

/// Mostly the program's usual extent, but also empty, inverted, strided and
/// negative ranges. All values lie within `maxSpan` of the lower bound, which
/// is not included, and there are at most `maxCount`.
Trips drawTrips(ProgramBuilder &b, int64_t maxCount, int64_t maxSpan = 40);

/// The operands of a loop, with what is known of its induction variable.
struct Bounds {
  Value lower, upper, step;
  Interval range;
  int64_t maxTrips;
  bool isUnsigned = false;
};

/// The type of a counter that a loop carries itself.
Type drawCounterType(ProgramBuilder &b);
/// Turns each number into a constant or an opaque value.
Bounds drawOperands(ProgramBuilder &b, const Trips &trips, Type type);
/// Any bounds for an scf.for: also of integer types, near their limits, and
/// varying from one execution to the next.
Bounds drawBounds(ProgramBuilder &b);

/// Takes the induction variable and the carried values, and returns the yields.
using LoopBody =
    function_ref<SmallVector<Value>(const Known &, mlir::ValueRange)>;

/// These run `body` in a new scope that has the induction variable in its pool.
mlir::ValueRange emitScfFor(ProgramBuilder &b, const Bounds &bounds,
                            mlir::ValueRange initial, LoopBody body);
/// Unless `exact`, the bounds may skip some of the trips.
mlir::ValueRange emitAffineFor(ProgramBuilder &b, const Trips &trips,
                               bool exact, mlir::ValueRange initial,
                               LoopBody body);

/// A plain scf.for nest over a shape. It opens no scope, so `body` must not add
/// to the pool.
void emitLoopsOver(ProgramBuilder &b, ArrayRef<int64_t> shape,
                   function_ref<void(mlir::ValueRange)> body);

/// Gives the body of a loop or branch an effect, by storing or printing what it
/// left unused, if it can.
void emitSink(ProgramBuilder &b);

} // namespace assay

#endif // ASSAY_GENERATORS_PROGRAMS_LOOPS_H
