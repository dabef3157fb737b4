//===- Arithmetic.h - Scalar arithmetic for all dialects ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These functions propagate poison, uninitialised data and error bounds.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_ARITHMETIC_H
#define ASSAY_ORACLES_INTERPRETER_ARITHMETIC_H

#include "oracles/interpreter/HandlerTable.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace assay::interp {

/// Binary operations that are defined for all operands. The two functions below
/// rely on their order.
enum class Combiner : uint8_t {
  AddI,
  SubI,
  MulI,
  And,
  Or,
  Xor,
  MinS,
  MinU,
  MaxS,
  MaxU,
  AddF,
  SubF,
  MulF,
  DivF,
  RemF,
  MinimumF,
  MaximumF,
  MinNumF,
  MaxNumF,
  /// Gives the second operand.
  Assign,
};

inline bool takesFloats(Combiner combiner) {
  return combiner >= Combiner::AddF && combiner != Combiner::Assign;
}
inline bool isFloatMinOrMax(Combiner combiner) {
  return takesFloats(combiner) && combiner >= Combiner::MinimumF;
}

using FastMath = mlir::arith::FastMathFlags;

Scalar combine(Machine &m, Combiner combiner, const ScalarType &type,
               Scalar lhs, Scalar rhs, FastMath flags = FastMath::none);
/// `combine`, for a Combiner that takes floats.
Scalar combineFloats(Machine &m, Combiner combiner, const ScalarType &type,
                     Scalar lhs, Scalar rhs, FastMath flags);
Combiner getCombiner(mlir::arith::AtomicRMWKind kind);
/// The value that `combiner` leaves every other unchanged with.
Scalar getIdentity(Machine &m, Combiner combiner, const ScalarType &type);

/// `a * b + c`, rounded once.
Scalar fusedMultiplyAdd(Machine &m, const ScalarType &type, Scalar a, Scalar b,
                        Scalar c, FastMath flags = FastMath::none);

/// Converts between any two integer or float types, as the casts of `arith` do.
/// `isSigned` says how to read or make an integer.
Scalar convert(Machine &m, Scalar value, const ScalarType &from,
               const ScalarType &to, bool isSigned);

Scalar convertFloat(Machine &m, Scalar value, const ScalarType &from,
                    const ScalarType &to, llvm::RoundingMode mode,
                    FastMath flags = FastMath::none);
/// Poison if the type has nothing to round `value` to, such as a NaN.
Scalar roundFloat(Machine &m, APFloat value, const ScalarType &type,
                  llvm::RoundingMode mode = APFloat::rmNearestTiesToEven);

/// Charges for multiplying or dividing integers, which is slow if they are
/// wide.
LogicalResult chargeForWidth(Machine &m, const ScalarType &type);

/// Rounded to a double if the type is wider. A finite value stays finite, and
/// only zero becomes zero.
double toDouble(Scalar value, const ScalarType &type);
Scalar fromDouble(Machine &m, double value, const ScalarType &type);

/// Gives a finite `result` its error bound; see ErrorBounds.h. `allowed` has
/// the op's flags, and what else it is allowed.
using BoundRule = function_ref<void(FastMath allowed, Scalar &result)>;

/// Gives the float result of `compute`, which sees only bits, the Definedness
/// and Precision that follow from `operands` (at most three, all of `type`) and
/// from `flags`. Without a `rule`, an Approximate operand makes it Unspecified.
Scalar computeFloat(Machine &m, const ScalarType &type,
                    ArrayRef<Scalar> operands, FastMath flags,
                    function_ref<Scalar(ArrayRef<Scalar>)> compute,
                    BoundRule rule = nullptr);

Scalar negate(Machine &m, const ScalarType &type, Scalar value,
              FastMath flags = FastMath::none);

/// An `i1`, which is Unspecified unless the error bounds decide it.
Scalar compareFloats(Machine &m, mlir::arith::CmpFPredicate predicate,
                     const ScalarType &type, Scalar lhs, Scalar rhs,
                     FastMath flags = FastMath::none);

Scalar selectScalar(const ScalarType &type, Scalar condition, Scalar ifTrue,
                    Scalar ifFalse);

/// The bits of `value`, for another type of the same width.
Scalar reinterpret(Scalar value, const ScalarType &from);

/// Computes the results of an op from one scalar of each operand. It may stop
/// the machine, and then fails.
using ScalarFunction = llvm::unique_function<LogicalResult(
    Machine &, ArrayRef<Scalar> operands, MutableArrayRef<Scalar> results)>;

/// Applies `function` to scalars, or to each element of vectors and tensors.
/// A scalar among shaped operands stands for all elements.
Action mapElements(Operation *op, ScalarFunction function);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_ARITHMETIC_H
