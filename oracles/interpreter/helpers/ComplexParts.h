//===- ComplexParts.h - A complex number and its two parts ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_HELPERS_COMPLEXPARTS_H
#define ASSAY_ORACLES_INTERPRETER_HELPERS_COMPLEXPARTS_H

#include "oracles/interpreter/Machine.h"

namespace assay::interp {

/// The type of the parts of a complex type, or of a shaped type of one.
inline ScalarType getPartType(mlir::Type type) {
  return ScalarType::of(
      cast<mlir::ComplexType>(ScalarType::of(type).type).getElementType());
}

/// The real part, then the imaginary one.
inline std::array<Scalar, 2> splitComplex(Machine &m, Scalar value,
                                          const ScalarType &part) {
  std::array<Scalar, 2> parts = {value, value};
  APInt bits = value.toAPInt(2 * part.width);
  for (auto [index, half] : llvm::enumerate(parts)) {
    half.bits =
        m.makeScalar(bits.extractBits(part.width, index * part.width)).bits;
    if (half.precision == Precision::EitherZero && part.isFloat() &&
        !half.toAPFloat(part).isZero() && !half.toAPFloat(part).isNaN())
      half.precision = Precision::Exact;
  }
  return parts;
}

/// The whole is as well defined and as precise as its worse part.
inline Scalar joinComplex(Machine &m, Scalar real, Scalar imaginary,
                          const ScalarType &part) {
  if (!real.isDefined() || !imaginary.isDefined()) {
    Scalar undefined = real.state > imaginary.state ? real : imaginary;
    undefined.bits = 0;
    return undefined;
  }
  Scalar whole = m.makeScalar(
      imaginary.toAPInt(part.width).concat(real.toAPInt(part.width)));
  whole.precision = std::max(real.precision, imaginary.precision);
  if (whole.precision == Precision::Approximate)
    whole.setRadius(std::max(real.getRadius(), imaginary.getRadius()));
  return whole;
}

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_HELPERS_COMPLEXPARTS_H
