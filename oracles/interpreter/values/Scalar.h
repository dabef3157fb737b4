//===- Scalar.h - Unboxed integers and floats -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_VALUES_SCALAR_H
#define ASSAY_ORACLES_INTERPRETER_VALUES_SCALAR_H

#include "oracles/outcome/Observation.h"

#include "llvm/ADT/APFloat.h"

namespace assay::interp {

using llvm::APFloat;
using llvm::APInt;
using llvm::failure;
using llvm::FailureOr;
using llvm::LogicalResult;
using llvm::SmallVectorImpl;
using llvm::success;

/// What the interpreter needs to know of a scalar's type, worked out once.
struct ScalarType {
  /// Accepts integers, index, floats and complex numbers, or a shaped type of
  /// those. An op that has other types never reaches its handler, unless they
  /// are not builtin; those get a width of 0.
  static ScalarType of(mlir::Type type);

  bool isFloat() const { return semantics != nullptr; }
  bool isWide() const { return width > 64; }
  /// The bytes that one value takes in a buffer.
  unsigned getNumBytes() const {
    return llvm::bit_ceil(std::max((width + 7) / 8, 1U));
  }

  mlir::Type type;
  /// A complex number is its two parts in one, the real part in the low bits.
  unsigned width = 0;
  const llvm::fltSemantics *semantics = nullptr;
};

/// Values that are not defined may be computed with and copied. Only to observe
/// one, to branch on it or to use it as an address is a fault.
enum class Definedness : uint8_t { Defined, Uninitialized, Poison };

/// The bits of a value, which does not know its own type.
struct Scalar {
  /// Zero-extended. A type of over 64 bits has the address of an APInt that the
  /// machine has interned, or 0 for zero. So equal values have equal `bits`.
  uint64_t bits = 0;
  Definedness state = Definedness::Defined;
  /// On a NaN, EitherZero means that its sign and payload are open.
  Precision precision = Precision::Exact;
  /// For an Approximate value, the number of the sum or product that it is a
  /// partial result of, or 0; see ErrorBounds.h.
  uint16_t chain = 0;
  /// Tells the machine where a value that is not defined came from. An
  /// Approximate value has its radius here, so that a Scalar stays two words.
  uint32_t origin = 0;

  /// `value` truncated to `width` bits, which must be at most 64.
  static Scalar ofInt(uint64_t value, unsigned width = 64) {
    return {value & llvm::maskTrailingOnes<uint64_t>(width)};
  }

  bool isDefined() const { return state == Definedness::Defined; }
  /// Defined and exact, as nearly all values are.
  bool isPlain() const { return (uint8_t(state) | uint8_t(precision)) == 0; }

  /// How far from this float the other right values may be.
  double getRadius() const {
    bool hasRadius = isDefined() && precision == Precision::Approximate;
    return hasRadius ? llvm::bit_cast<double>(uint64_t(origin) << 32) : 0;
  }
  /// Makes a defined value Approximate. `radius` must be finite.
  void setRadius(double radius) {
    precision = Precision::Approximate;
    origin = llvm::divideCeil(llvm::bit_cast<uint64_t>(radius), 1ULL << 32);
  }

  /// For widths of at most 64 bits.
  int64_t getSigned(unsigned width = 64) const {
    return llvm::SignExtend64(bits, width);
  }
  APInt toAPInt(unsigned width) const {
    if (width <= 64 || bits == 0)
      return APInt(width, bits);
    return *reinterpret_cast<const APInt *>(bits);
  }
  APFloat toAPFloat(const ScalarType &type) const {
    return APFloat(*type.semantics, toAPInt(type.width));
  }

  /// Makes this value no better defined and no more precise than `source`, from
  /// which it was computed in some way that does not keep errors small.
  void inherit(const Scalar &source) {
    if (source.state > state)
      *this = source;
    else if (isDefined() && source.precision != Precision::Exact)
      precision = Precision::Unspecified;
  }
};

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_VALUES_SCALAR_H
