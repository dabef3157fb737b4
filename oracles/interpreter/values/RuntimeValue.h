//===- RuntimeValue.h - What an SSA value holds ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_VALUES_RUNTIMEVALUE_H
#define ASSAY_ORACLES_INTERPRETER_VALUES_RUNTIMEVALUE_H

#include "oracles/interpreter/values/Scalar.h"

#include "llvm/ADT/IntrusiveRefCntPtr.h"

namespace assay::interp {

template <typename T>
using Ref = llvm::IntrusiveRefCntPtr<T>;

/// Sizes, strides or the indices of one element.
using Indices = SmallVector<int64_t, 4>;

/// The base of all values that do not fit a Scalar. The type of an SSA value
/// says which subclass it holds.
class Object : public llvm::RefCountedBase<Object> {
public:
  virtual ~Object() = default;
};

struct RuntimeValue {
  RuntimeValue() = default;
  RuntimeValue(Scalar scalar) : scalar(scalar) {}
  template <typename T>
  RuntimeValue(Ref<T> object) : object(std::move(object)) {}

  /// Null for a scalar, and for a memref, a tensor of dynamic shape or the like
  /// that is poison as a whole; `scalar` is then that poison.
  template <typename T>
  T *getAs() const {
    return static_cast<T *>(object.get());
  }

  Scalar scalar;
  Ref<Object> object;
};

/// Counts bytes against the memory limit for as long as it lives.
class Reservation {
public:
  Reservation() = default;
  Reservation(uint64_t &total, uint64_t bytes) : total(&total), bytes(bytes) {
    total += bytes;
  }
  Reservation(Reservation &&other) { *this = std::move(other); }
  Reservation &operator=(Reservation &&other) {
    std::swap(total, other.total);
    std::swap(bytes, other.bytes);
    return *this;
  }
  ~Reservation() {
    if (total)
      *total -= bytes;
  }

private:
  uint64_t *total = nullptr;
  uint64_t bytes = 0;
};

/// The row-major position of indices that are in bounds.
inline int64_t linearize(ArrayRef<int64_t> indices, ArrayRef<int64_t> shape) {
  int64_t position = 0;
  for (size_t dim = 0; dim < indices.size(); ++dim)
    position = position * shape[dim] + indices[dim];
  return position;
}

/// A tensor or a vector, in row-major order. It is shared between values, so
/// change only one from Machine::createDense or Machine::makeUnique.
struct Dense : Object {
  int64_t getRank() const { return shape.size(); }
  int64_t linearize(ArrayRef<int64_t> indices) const {
    return interp::linearize(indices, shape);
  }

  Indices shape;
  SmallVector<Scalar, 4> elements;
  /// For handlers to remember where the value came from, such as the buffer of
  /// a `to_tensor`. Machine::makeUnique clears it.
  Ref<Object> provenance;
  Reservation reservation;
};

inline bool isInBounds(ArrayRef<int64_t> indices, ArrayRef<int64_t> shape) {
  for (size_t dim = 0; dim < indices.size(); ++dim)
    if (uint64_t(indices[dim]) >= uint64_t(shape[dim]))
      return false;
  return true;
}

/// Steps to the next indices in row-major order; false after the last.
inline bool advance(MutableArrayRef<int64_t> indices, ArrayRef<int64_t> shape) {
  for (size_t dim = indices.size(); dim-- > 0;) {
    if (++indices[dim] < shape[dim])
      return true;
    indices[dim] = 0;
  }
  return false;
}

/// The product of sizes that are not negative, or INT64_MAX if it is larger.
int64_t countElements(ArrayRef<int64_t> shape);

Indices getRowMajorStrides(ArrayRef<int64_t> shape);

/// A struct or an array of LLVM. It is a Dense of all its scalars in a row.
bool isAggregate(mlir::Type type);
int64_t countScalars(mlir::Type type);
/// The shape of every value of `type`, if they are Dense and have but one.
std::optional<Indices> getDenseShape(mlir::Type type);

/// The scalars of a Dense, or a scalar as the only one.
inline ArrayRef<Scalar> getScalars(const RuntimeValue &value) {
  if (const auto *dense = value.getAs<Dense>())
    return dense->elements;
  return value.scalar;
}

/// Prints as "[1, 2]", for messages.
std::string formatIndices(ArrayRef<int64_t> indices);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_VALUES_RUNTIMEVALUE_H
