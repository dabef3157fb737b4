//===- Elementwise.h - Arithmetic on scalars, vectors and tensors alike ---===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PROGRAMS_RECIPES_ELEMENTWISE_H
#define ASSAY_GENERATORS_PROGRAMS_RECIPES_ELEMENTWISE_H

#include "generators/programs/ProgramBuilder.h"

namespace assay {

/// Floats within this range can be multiplied in pairs, and some hundreds of
/// the products added in any order, without rounding.
inline constexpr Interval summableFloats = {-99, 99};

/// What an operand of a sum must lie within, if its type is a float.
inline Interval getSummable(Type type) {
  return type.isFloat() ? summableFloats : Interval();
}

/// `type`, or i64 in place of index, which many ops do not take.
Type withoutIndex(Type type);

/// Draws another operand, of the first one's shape and within a range.
using OperandSource = function_ref<Value(Interval)>;

/// These are defined for every value, and keep whole floats whole.
Value emitUnary(ProgramBuilder &b, Value operand);
StringRef drawBinaryName(ProgramBuilder &b, Type elementType);

/// Any arithmetic on `first`: also divisions, shifts, selections and casts.
Value emitElementwise(ProgramBuilder &b, const Known &first,
                      OperandSource draw);

} // namespace assay

#endif // ASSAY_GENERATORS_PROGRAMS_RECIPES_ELEMENTWISE_H
