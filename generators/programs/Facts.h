//===- Facts.h - What the generator knows of a value ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A fact holds for every execution of the op that defines the value.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PROGRAMS_FACTS_H
#define ASSAY_GENERATORS_PROGRAMS_FACTS_H

#include "support/LLVM.h"

#include "mlir/IR/BuiltinTypes.h"

#include <bitset>

namespace assay {

using mlir::Type;
using mlir::Value;

/// The width of an integer or float type; 64 for index.
unsigned getBitWidth(Type type);

/// Bounds on an integer read as signed (so `true` is -1), both included. Of a
/// float, any interval but the default says that it is a whole number within
/// the bounds, or a zero of either sign if they include zero.
struct Interval {
  int64_t low = INT64_MIN;
  int64_t high = INT64_MAX;

  static Interval exactly(int64_t value) { return {value, value}; }
  /// All values of a scalar type.
  static Interval of(Type type);

  bool isAny() const { return low == INT64_MIN && high == INT64_MAX; }
  bool isExact() const { return low == high; }
  /// The distance between the bounds.
  uint64_t getSpan() const { return uint64_t(high) - uint64_t(low); }
  bool contains(int64_t value) const { return low <= value && value <= high; }
  bool contains(Interval other) const {
    return low <= other.low && other.high <= high;
  }
  Interval join(Interval other) const {
    return {std::min(low, other.low), std::max(high, other.high)};
  }
  Interval meet(Interval other) const {
    return {std::max(low, other.low), std::min(high, other.high)};
  }
};

/// Each bit stands for the memory that one op allocates.
using StorageSet = std::bitset<256>;
using Shape = SmallVector<int64_t, 4>;

/// How an index may be used in an affine map.
enum class AffineRole : uint8_t { None, Dimension, Symbol };

struct Facts {
  Type type;
  /// Of the value, or of each of its elements. A buffer that can be written has
  /// no bounds.
  Interval range;
  /// The true sizes, also where the type has `?`.
  Shape shape;
  /// Of a buffer: the memory that it may refer to.
  StorageSet storages;
  /// False for a tensor with elements that must not be observed. Buffers enter
  /// the pool only when all their elements are initialised.
  bool initialized = true;
  /// Of a tensor: the tensor that it is an updated version of, at the start of
  /// that chain. Null if it starts one.
  Value origin;
  AffineRole role = AffineRole::None;

  bool isScalar() const { return type.isIntOrIndexOrFloat(); }
  bool isBuffer() const { return isa<mlir::MemRefType>(type); }
  bool isTensor() const { return isa<mlir::RankedTensorType>(type); }
  bool isVector() const { return isa<mlir::VectorType>(type); }
  /// Whether a buffer has the type that an allocation would give it.
  bool hasDefaultLayout() const;
  /// The type itself for a scalar.
  Type getElementType() const;
  int64_t getRank() const { return shape.size(); }
  int64_t getNumElements() const;
  bool mayAlias(const Facts &other) const {
    return (storages & other.storages).any();
  }
  /// Whether a value with these facts can stand where `need` is assumed.
  /// Storages are not compared.
  bool satisfies(const Facts &need) const;
};

struct Known : Facts {
  Value value;

  /// The start of this tensor's chain of updates.
  Value getOrigin() const { return origin ? origin : value; }
};

SmallVector<Value> getValues(ArrayRef<Known> knowns);
SmallVector<Type> getTypes(ArrayRef<Known> knowns);

} // namespace assay

#endif // ASSAY_GENERATORS_PROGRAMS_FACTS_H
