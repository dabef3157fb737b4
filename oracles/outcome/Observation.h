//===- Observation.h - What a program shows of its values -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Observations are values and shapes, never text, addresses or layouts. They
// are flat, so that they stay the same when one print of a vector is lowered to
// many prints of scalars and then to calls of the runner's library.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_OUTCOME_OBSERVATION_H
#define ASSAY_ORACLES_OUTCOME_OBSERVATION_H

#include "support/LLVM.h"

#include "llvm/ADT/bit.h"

namespace assay {

/// How closely a compiled program must match a value of its source.
enum class Precision : uint8_t {
  /// Bit for bit, but for the sign and payload of a NaN.
  Exact,
  /// The documentation leaves the sign of this zero open.
  EitherZero,
  /// Within an error bound.
  Approximate,
  /// The value is one of several that are right, and no bound holds them all.
  Unspecified,
  /// An element that is uninitialised or poison, so that any value is right.
  /// Only observations have this.
  Undefined,
};

/// What passes have been allowed to do to floats, beyond what each op allows.
struct FloatLicence {
  /// Any op may be reordered, fused, or computed in a wider type.
  bool reorders = false;
  /// A function such as `exp` need only get half of its digits right.
  bool approximates = false;

  unsigned getNumber() const { return reorders + 2 * approximates; }
};

struct Observation {
  enum class Kind : uint8_t {
    /// Integers, extended to 64 bits as the runner's library gets them. The two
    /// kinds print differently, but compare by their bits.
    Signed,
    Unsigned,
    /// A float of any type, widened to a double.
    Float,
    /// The parentheses of a printed vector.
    Open,
    Close,
    /// One size of a printed memref or tensor; the elements follow the sizes.
    Extent,
  };

  Kind kind;
  uint64_t bits = 0;
  Precision precision = Precision::Exact;
  /// The significant bits of a float's own type.
  uint8_t significandBits = 0;
  /// For a float that is wider than a double, a hash of all its bits.
  uint32_t wideBits = 0;
  /// How far a float may be from `bits`.
  double radius = 0;

  static Observation ofSigned(int64_t value) {
    return {Kind::Signed, uint64_t(value)};
  }
  static Observation ofUnsigned(uint64_t value) {
    return {Kind::Unsigned, value};
  }
  static Observation ofFloat(double value, uint8_t significandBits,
                             Precision precision = Precision::Exact) {
    return {Kind::Float, llvm::bit_cast<uint64_t>(value), precision,
            significandBits};
  }
};

/// A call of a function that has no body and that the runner's library lacks.
struct ExternalCall {
  std::string callee;
  std::vector<Observation> arguments;
  /// Made by a task or a parallel iteration, so its place in the order is open.
  bool unordered = false;
  /// Whether `callee` names an unregistered op that ran as a call.
  bool isOp = false;
};

struct Observations {
  std::vector<Observation> values;
  std::vector<ExternalCall> calls;

  struct Position {
    size_t numValues, numCalls;
  };
  /// Where the run first branched on an Unspecified value. From there on, a run
  /// that is right may do anything else.
  std::optional<Position> openBranch;
};

} // namespace assay

#endif // ASSAY_ORACLES_OUTCOME_OBSERVATION_H
