//===- MathFunctions.h - The functions of a math library ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// No documentation says how accurate `exp` and its like must be. A library's
// result may be off by a few units in the last place. An approximation, which
// takes the flag `afn` or a pass's licence, must get half of the digits right.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_MATHFUNCTIONS_H
#define ASSAY_ORACLES_INTERPRETER_MATHFUNCTIONS_H

#include "oracles/interpreter/Arithmetic.h"

namespace assay::interp {

struct MathFunction;

/// By its name in C, without a suffix for the type: "exp", "fabs", "pow". There
/// is also "rsqrt". Null if there is none.
const MathFunction *findMathFunction(StringRef name);
unsigned getNumOperands(const MathFunction &function);

Scalar applyMathFunction(Machine &m, const MathFunction &function,
                         const ScalarType &type, ArrayRef<Scalar> operands,
                         FastMath flags = FastMath::none);

/// `base` to a signed integer `power` of the given width.
Scalar raiseToInteger(Machine &m, const ScalarType &type, Scalar base,
                      Scalar power, unsigned width,
                      FastMath flags = FastMath::none);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_MATHFUNCTIONS_H
