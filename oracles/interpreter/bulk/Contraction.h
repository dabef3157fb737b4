//===- Contraction.h - Sums of products, on raw arrays --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Matrix products and convolutions do far more work than they have data. So
// each element is checked and converted once, and the loops run on host
// numbers. Every output still adds its terms in the order of the loops, and
// gets the value that running the body point by point would give.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_BULK_CONTRACTION_H
#define ASSAY_ORACLES_INTERPRETER_BULK_CONTRACTION_H

#include "oracles/interpreter/helpers/Shaped.h"

namespace assay::interp {

/// Runs the current op, a structured one, if it is a large sum of products over
/// defined data, and gives nothing otherwise. `operands` are its two inputs and
/// its output, which must not overlap; `sizes` are those of its loops.
std::optional<LogicalResult>
runLargeContraction(Machine &m, ArrayRef<ShapedOperand *> operands,
                    ArrayRef<int64_t> sizes);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_BULK_CONTRACTION_H
