//===- Slots.h - Values that cross a region's boundary --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A slot is a result, a loop-carried value or a block argument. Its facts are
// fixed first, and hold for every value that is passed through it.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PROGRAMS_SLOTS_H
#define ASSAY_GENERATORS_PROGRAMS_SLOTS_H

#include "generators/programs/ProgramBuilder.h"

namespace assay {

struct Slot : Facts {
  /// Each sender gives up a heap buffer, and each receiver must free it.
  bool ownsBuffer = false;
};

struct SlotOptions {
  unsigned least = 0, most = 3;
  /// Whether each value that is sent is received exactly once.
  bool allowsOwnership = true;
  /// Passes may reorder what an affine loop does to the floats that it carries.
  bool allowsFloats = true;
  bool allowsBuffers = true;
};

SmallVector<Slot, 3> drawSlots(ProgramBuilder &b, SlotOptions options = {});
SmallVector<Type> getTypes(ArrayRef<Slot> slots);

/// Values that enter a loop, or that go to one of several successors.
SmallVector<Value> drawInitialValues(ProgramBuilder &b, ArrayRef<Slot> slots);
/// Values that leave the current scope. `carried` are those that a loop's body
/// received.
SmallVector<Value> drawYields(ProgramBuilder &b, ArrayRef<Slot> slots,
                              ArrayRef<Known> carried = {});
/// Pools the values that came through the slots.
SmallVector<Known, 3> receive(ProgramBuilder &b, ArrayRef<Slot> slots,
                              mlir::ValueRange values);

} // namespace assay

#endif // ASSAY_GENERATORS_PROGRAMS_SLOTS_H
