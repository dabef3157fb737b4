//===- Shaped.h - What tensor and vector recipes share --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PROGRAMS_RECIPES_SHAPED_H
#define ASSAY_GENERATORS_PROGRAMS_RECIPES_SHAPED_H

#include "generators/programs/recipes/Recipes.h"

namespace assay {

/// Perhaps pads, slices or reshapes a tensor, or rearranges a vector, and
/// returns the last result.
Known continueFromTensor(ProgramBuilder &b, const Known &tensor);
Known continueFromVector(ProgramBuilder &b, const Known &vector);

/// The size of one dimension of a vector.
int64_t drawLaneCount(ProgramBuilder &b);
/// A vector of the pool or a new one, which is no mask and has a dimension.
Known drawAnyVector(ProgramBuilder &b);
/// Any mask of that shape.
Known drawMask(ProgramBuilder &b, ArrayRef<int64_t> shape);
/// Puts `op`, the last one created, in a vector.mask, and returns that.
Operation *wrapInMask(ProgramBuilder &b, Operation *op, Value mask);

} // namespace assay

#endif // ASSAY_GENERATORS_PROGRAMS_RECIPES_SHAPED_H
