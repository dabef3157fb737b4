//===- Subscripts.h - Affine expressions, loads and stores ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PROGRAMS_SUBSCRIPTS_H
#define ASSAY_GENERATORS_PROGRAMS_SUBSCRIPTS_H

#include "generators/programs/ProgramBuilder.h"

namespace assay {

/// The dimensions and symbols of a map under construction.
class AffineOperands {
public:
  /// The expression for a value that has an affine role.
  mlir::AffineExpr bind(const Known &known);
  SmallVector<Value> getValues() const;
  mlir::AffineMap getMap(ArrayRef<mlir::AffineExpr> results,
                         MLIRContext *context = nullptr) const;

  SmallVector<Value> dimensions, symbols;
  /// affine.apply, min and max take any index as a dimension.
  bool takesAnyIndex = false;
  /// Whether the map's results can be operands of other affine ops.
  bool isAffine = true;
};

struct BoundedExpr {
  mlir::AffineExpr expr;
  Interval range;
};

/// A constant, or a symbol that is exactly `number`.
mlir::AffineExpr drawAffineNumber(ProgramBuilder &b, AffineOperands &operands,
                                  int64_t number);
/// Any expression over the visible dimensions and symbols, of modest size.
BoundedExpr drawAffineExpr(ProgramBuilder &b, AffineOperands &operands);
/// An expression whose values lie within `need`. It is often the induction
/// variable of the loop that is `level` loops out from here, with an offset.
BoundedExpr drawAffineExpr(ProgramBuilder &b, AffineOperands &operands,
                           Interval need, unsigned level = 0);

/// A position within a shape, for affine ops or for the others.
struct Subscripts {
  /// Null if the operands are the indices themselves.
  mlir::AffineMap map;
  SmallVector<Value> operands;
};

/// The first subscripts are the distances of `counters` from their least
/// values.
Subscripts drawSubscripts(ProgramBuilder &b, ArrayRef<int64_t> shape,
                          bool affine, ArrayRef<Known> counters = {});
/// Where `width` adjacent elements of a buffer of the pool start. It is often
/// the address of an earlier access.
Subscripts drawAddress(ProgramBuilder &b, const Known &buffer, bool affine,
                       int64_t width = 1);
/// Decides between the two kinds, of which the scope must allow one.
bool drawsAffineAccess(ProgramBuilder &b);

/// These leave noting the access, and pooling the element, to the caller.
Value load(ProgramBuilder &b, Value buffer, const Subscripts &at);
void store(ProgramBuilder &b, Value element, Value buffer,
           const Subscripts &at);

/// Loads from some buffer into the pool.
Known emitLoad(ProgramBuilder &b, bool affine);
/// Stores to some buffer what the scope left unused.
void emitStore(ProgramBuilder &b, bool affine);

} // namespace assay

#endif // ASSAY_GENERATORS_PROGRAMS_SUBSCRIPTS_H
