//===- Scalars.h - Scalar operands, by need -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PROGRAMS_SCALARS_H
#define ASSAY_GENERATORS_PROGRAMS_SCALARS_H

#include "generators/programs/ProgramBuilder.h"

namespace assay {

/// One of the program's few types that memory can hold.
Type drawElementType(ProgramBuilder &b);
/// These favour the types of recent values. Integers include i1 and index.
Type drawScalarType(ProgramBuilder &b);
Type drawIntegerType(ProgramBuilder &b);
Type drawFloatType(ProgramBuilder &b);

/// A number within `need`, often a boundary of it or of a narrower type.
int64_t drawNumber(ProgramBuilder &b, Type type, Interval need = {});
/// Elements that mostly differ, and their range. `type` has a static shape.
std::pair<mlir::DenseElementsAttr, Interval>
drawElements(ProgramBuilder &b, mlir::ShapedType type, Interval need = {});

Known constant(ProgramBuilder &b, Type type, int64_t number);
Value indexConstant(ProgramBuilder &b, int64_t number);
/// A number that the compiler cannot see: a new parameter of the function, or
/// a load from a mutable global at its top level.
Known opaque(ProgramBuilder &b, Type type, int64_t number);
/// Exactly `number`: a constant, an opaque value or one of the pool. An index
/// is a valid affine symbol.
Known drawExactly(ProgramBuilder &b, Type type, int64_t number);
/// Exactly `number`, as an attribute or as an index value.
mlir::OpFoldResult drawStaticOrDynamic(ProgramBuilder &b, int64_t number);
/// A fresh constant or opaque value.
Known drawInput(ProgramBuilder &b, Type type, Interval need = {});

/// An input at an edge: of an integer type, zero, one or a limit; of a float
/// type, a fraction, a zero, a limit, an infinity or a NaN.
Known drawBoundary(ProgramBuilder &b, Type type);
/// The same, or an integer just beyond the range of a narrower type.
Known drawExtreme(ProgramBuilder &b, Type type);
/// A second operand for an op on `first`. Most rewrites match an op with a
/// constant, or with an operand of its producer.
Known drawSecondOperand(ProgramBuilder &b, const Known &first,
                        Interval need = {});

/// A value within `need`: of the pool, derived from one that is, or an input.
Known drawScalar(ProgramBuilder &b, Type type, Interval need = {});
/// One index below each size, which must be positive.
SmallVector<Value> drawIndices(ProgramBuilder &b, ArrayRef<int64_t> shape);
Known drawCondition(ProgramBuilder &b);
/// A new arith.cmpi or arith.cmpf.
Known drawComparison(ProgramBuilder &b);
/// A value to yield or store, which depends on what the scope left unused.
Known drawResult(ProgramBuilder &b, Type type);

/// Casts a scalar to any scalar type, without poison; `true` becomes 1. The
/// result is not pooled.
Known convert(ProgramBuilder &b, const Known &scalar, Type type);

} // namespace assay

#endif // ASSAY_GENERATORS_PROGRAMS_SCALARS_H
