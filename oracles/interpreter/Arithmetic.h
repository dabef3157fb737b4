//===- Arithmetic.h - Scalar arithmetic for all dialects ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These functions propagate poison, uninitialised data and Precision.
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
                    const ScalarType &to, llvm::RoundingMode mode);
/// Poison if the type has nothing to round `value` to, such as a NaN.
Scalar roundFloat(Machine &m, APFloat value, const ScalarType &type,
                  llvm::RoundingMode mode = APFloat::rmNearestTiesToEven);

/// Charges for multiplying or dividing integers, which is slow if they are
/// wide.
LogicalResult chargeForWidth(Machine &m, const ScalarType &type);

/// Rounded to a double if the type is wider.
double toDouble(Scalar value, const ScalarType &type);
Scalar fromDouble(Machine &m, double value, const ScalarType &type);

/// Gives the float result of `compute`, which sees only bits, the Definedness
/// and Precision that follow from `operands` (at most three, all of `type`) and
/// from `flags`.
Scalar computeFloat(Machine &m, const ScalarType &type,
                    ArrayRef<Scalar> operands, FastMath flags,
                    function_ref<Scalar(ArrayRef<Scalar>)> compute);

/// Computes the results of an op from one scalar of each operand. It may stop
/// the machine, and then fails.
using ScalarFunction = llvm::unique_function<LogicalResult(
    Machine &, ArrayRef<Scalar> operands, MutableArrayRef<Scalar> results)>;

/// Applies `function` to scalars, or to each element of vectors and tensors.
/// A scalar among shaped operands stands for all elements.
Action mapElements(Operation *op, ScalarFunction function);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_ARITHMETIC_H
