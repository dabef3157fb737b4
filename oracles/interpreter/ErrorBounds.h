//===- ErrorBounds.h - How far a float may be from its value --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A running error analysis. Each float is the value that the ops give as
// written, with a radius that holds every other value that a right compilation
// may give. An op with a licence to differ starts a radius, and later ops carry
// it on.
//
// The error of a reordered sum depends on all its terms, and not on the partial
// sums that this run happens to see. So the partial results of a sum or product
// refer to a Chain, which sums up its terms so far.
//
// Not covered: factoring and expanding, as in (a + b) * c = a * c + b * c.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_ERRORBOUNDS_H
#define ASSAY_ORACLES_INTERPRETER_ERRORBOUNDS_H

#include "oracles/interpreter/Arithmetic.h"

namespace assay::interp {

/// Has the range of every float type, and more digits than a double.
using Real = long double;

Real toReal(Scalar value, const ScalarType &type);
Scalar fromReal(Machine &m, Real value, const ScalarType &type);

/// The ends of the range that holds every right value of a float.
struct Range {
  static Range of(Scalar value, const ScalarType &type) {
    Real middle = toReal(value, type);
    return {middle - value.getRadius(), middle + value.getRadius()};
  }
  bool contains(Real value) const { return low <= value && value <= high; }

  Real low, high;
};

/// What one rounding in each of two runs may put between results of this size.
Real getRoundingGap(Real magnitude, const ScalarType &type);

/// Gives `result` a radius. It stays as it is if that is 0, and becomes
/// Unspecified if the radius reaches beyond the finite values.
void applyRadius(Scalar &result, Real radius, const ScalarType &type);

/// Calls `visit` with each combination of the ends and the middles of `ranges`,
/// and with both zeros where a range holds them.
void forEachCorner(ArrayRef<Range> ranges,
                   function_ref<void(ArrayRef<Real>)> visit);

/// How far `function` moves over the operands' ranges; infinite if it leaves
/// its domain. It must be monotonic in each operand on either side of zero.
Real findSpread(ArrayRef<Scalar> operands, const ScalarType &type,
                function_ref<Real(ArrayRef<Real>)> function);

/// `flags`, and what the run's licence and the running op's place in a
/// reduction add to them.
FastMath addLicences(Machine &m, FastMath flags);

/// Gives the finite `result` of a float Combiner its bound.
void boundCombination(Machine &m, Combiner combiner, const ScalarType &type,
                      Scalar lhs, Scalar rhs, FastMath flags, Scalar &result);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_ERRORBOUNDS_H
