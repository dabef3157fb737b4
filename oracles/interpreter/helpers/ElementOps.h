//===- ElementOps.h - What arith, index and math ops share ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_HELPERS_ELEMENTOPS_H
#define ASSAY_ORACLES_INTERPRETER_HELPERS_ELEMENTOPS_H

#include "oracles/interpreter/Arithmetic.h"
#include "oracles/interpreter/values/RuntimeValue.h"

namespace assay::interp {

using Operands = ArrayRef<Scalar>;
using Results = MutableArrayRef<Scalar>;

enum class Division { Quotient, Ceiling, Floor, Remainder };
enum class Shift { Left, RightLogical, RightArithmetic };

/// These prepare an elementwise op, with the overflow, `exact` and fastmath
/// flags that it carries.
Preparer combining(Combiner combiner);
Preparer dividing(Division division, bool isSigned);
Preparer shifting(Shift shift);
Preparer converting(bool isSigned);
Action prepareComparison(Operation *op, mlir::arith::CmpIPredicate predicate);

Action prepareConstant(FailureOr<RuntimeValue> value);

FastMath getFastMath(Operation *op);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_HELPERS_ELEMENTOPS_H
