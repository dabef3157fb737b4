//===- TypeLayout.h - How values of LLVM lie in memory --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The layout is that of 64-bit hosts: a scalar or a vector takes a power of two
// of bytes, and is aligned to that. MLIR's own default aligns an i64 to 4
// bytes, which no machine code that we run does.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_LLVM_TYPELAYOUT_H
#define ASSAY_ORACLES_INTERPRETER_LLVM_TYPELAYOUT_H

#include "oracles/interpreter/Machine.h"

namespace assay::interp {

struct TypeLayout {
  static TypeLayout of(mlir::Type type);

  /// With the padding that an array has after each element.
  uint64_t numBytes = 0;
  uint64_t alignment = 1;
  /// Where each field of a struct starts.
  SmallVector<uint64_t> offsets;
};

/// Loads and stores the values of one type.
class Accessor {
public:
  explicit Accessor(mlir::Type type);

  FailureOr<RuntimeValue> load(Machine &m, Scalar pointer,
                               AccessKind kind = AccessKind::Read) const;
  LogicalResult store(Machine &m, Scalar pointer, ArrayRef<Scalar> scalars,
                      AccessKind kind = AccessKind::Write) const;

private:
  LogicalResult loadInto(Machine &m, Scalar pointer, AccessKind kind,
                         Scalar *&next) const;
  LogicalResult storeFrom(Machine &m, Scalar pointer, AccessKind kind,
                          const Scalar *&next) const;

  mlir::Type type;
  /// Of a scalar or a vector.
  ElementType element;
  /// Of an aggregate: what each of its `numRepeats` elements holds, and where.
  std::vector<std::pair<uint64_t, Accessor>> parts;
  uint64_t numRepeats = 0;
  uint64_t repeatBytes = 0;
};

/// Regroups lanes of `from` bits into `count` lanes of `to` bits. The first
/// lane is in the lowest bits, and zeros follow the last.
SmallVector<Scalar> regroupBits(Machine &m, ArrayRef<Scalar> lanes,
                                const ScalarType &from, unsigned to,
                                size_t count);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_LLVM_TYPELAYOUT_H
