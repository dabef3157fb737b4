//===- Buffers.h - Buffer operands, by need -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PROGRAMS_BUFFERS_H
#define ASSAY_GENERATORS_PROGRAMS_BUFFERS_H

#include "generators/programs/ProgramBuilder.h"

namespace assay {

/// Positive sizes near the program's usual extent. A negative rank is drawn.
Shape drawShape(ProgramBuilder &b, int rank = -1);
/// `shape` with some sizes replaced by `?`.
Shape drawDynamicSizes(ProgramBuilder &b, ArrayRef<int64_t> shape);
/// The operands that give the `?` of `type` their sizes in `shape`.
SmallVector<Value> drawSizeOperands(ProgramBuilder &b, mlir::ShapedType type,
                                    ArrayRef<int64_t> shape);

/// A strided part of a buffer or tensor.
struct Slice {
  SmallVector<mlir::OpFoldResult> offsets, sizes, strides;
  Shape shape;
};
/// A slice within `whole`. It has the shape `part`, if that is given.
Slice drawSlice(ProgramBuilder &b, ArrayRef<int64_t> whole,
                std::optional<Shape> part = std::nullopt);

/// A slice of no elements. It is not for the pool, whose sizes are positive.
Slice drawEmptySlice(ProgramBuilder &b, ArrayRef<int64_t> whole);

/// What a recipe requires of a buffer or a tensor.
struct ShapedNeed {
  /// Null for any.
  Type elementType;
  std::optional<Shape> shape;
  /// Only for what is not written.
  Interval range;
  int minRank = 0;
  /// Demands a type without `?` and, of a buffer, the identity layout.
  bool plain = false;
  /// Storages that a buffer must not refer to.
  StorageSet apartFrom;

  bool isMetBy(const Facts &facts) const;
  /// Decides what the need leaves open: the element type and the shape.
  std::pair<Type, Shape> complete(ProgramBuilder &b) const;
};

/// An initialised buffer that may be accessed so, of the pool or new. The
/// access is noted.
Known drawBuffer(ProgramBuilder &b, Access access, const ShapedNeed &need = {});
/// Like drawBuffer, but always a new buffer with the identity layout. It may be
/// made in an enclosing scope or by a caller.
Known drawNewBuffer(ProgramBuilder &b, Access access,
                    const ShapedNeed &need = {});

enum class Placement { Heap, Stack };
Placement drawPlacement(ProgramBuilder &b);
/// Allocates here. The buffer is neither initialised nor pooled.
Known allocate(ProgramBuilder &b, mlir::MemRefType type,
               ArrayRef<int64_t> shape, Placement placement);
void initialize(ProgramBuilder &b, const Known &buffer, Interval need = {});
/// Pools an initialised buffer, which this scope will observe and, if it is on
/// the heap, free.
Known adopt(ProgramBuilder &b, const Known &buffer, Placement placement);
/// A heap buffer of this scope, which gives it up: its receiver must adopt it.
Known drawBufferToGiveAway(ProgramBuilder &b, const Facts &need);

/// Defines a global, and returns it unpooled and without a storage.
Known drawGlobal(ProgramBuilder &b, mlir::MemRefType type, bool isConstant,
                 Interval need = {});

} // namespace assay

#endif // ASSAY_GENERATORS_PROGRAMS_BUFFERS_H
