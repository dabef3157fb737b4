//===- TransformDraft.h - One step of a schedule in the making ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_SCHEDULES_TRANSFORMDRAFT_H
#define ASSAY_GENERATORS_SCHEDULES_TRANSFORMDRAFT_H

#include "generators/pipelines/PassCatalog.h"
#include "support/Choices.h"

#include "mlir/IR/Builders.h"

namespace assay {

/// The transform op of one row, before it is created. It starts with the handle
/// of the target as its operand, and with the row's results and attributes.
class TransformDraft {
public:
  /// `body` is the named sequence's, whose argument is the handle of `payload`.
  TransformDraft(ModuleOp payload, Operation *target, mlir::Block &body,
                 Choices &choices);

  /// Appends the ops that find `op` in the payload, and returns its handle.
  mlir::Value select(Operation *op, bool isTyped = false);
  /// The handle of all ops with that name.
  mlir::Value selectAll(StringRef name, bool isTyped = false);
  /// Appends any transform op.
  Operation *emit(StringRef name, mlir::ValueRange operands,
                  ArrayRef<mlir::NamedAttribute> attributes,
                  mlir::TypeRange results);

  void set(StringRef name, mlir::Attribute value) {
    attributes.set(name, value);
  }
  void setNumber(StringRef name, int64_t number);
  /// As `array<i64: 1, 2>`, and as `[1, 2]`.
  void setDenseArray(StringRef name, ArrayRef<int64_t> numbers);
  void setArray(StringRef name, ArrayRef<int64_t> numbers);
  /// For an op with `count` groups of operands, of which only the first is
  /// used.
  void setOperandGroups(unsigned count);
  /// Says that none of `count` sizes is scalable.
  void setFixedSizes(size_t count);
  void setNumResults(size_t count) { results.assign(count, getHandleType()); }

  /// For any op, or for those with that name.
  mlir::Type getHandleType(StringRef name = "") const;

  ModuleOp payload;
  Operation *const target;
  Choices &choices;
  mlir::OpBuilder builder;
  SmallVector<mlir::Value> operands;
  mlir::NamedAttrList attributes;
  SmallVector<mlir::Type> results;
  /// What the second operand points to, if there is one.
  Operation *other = nullptr;
  /// The next step can find the target again, with the same loops.
  bool keepsTarget = false;

private:
  mlir::Value root;
};

/// 0 to `count` - 1 in some order; the simplest is ascending.
SmallVector<int64_t> drawOrder(Choices &choices, int64_t count);

} // namespace assay

#endif // ASSAY_GENERATORS_SCHEDULES_TRANSFORMDRAFT_H
