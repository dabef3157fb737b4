//===- OpInventory.h - Which ops a module holds ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_LOWERING_OPINVENTORY_H
#define ASSAY_ORACLES_LOWERING_OPINVENTORY_H

#include "support/LLVM.h"

#include "llvm/ADT/MapVector.h"

namespace assay {

/// Erases the transform IR that is left beside the program.
void eraseSchedules(ModuleOp module);

/// The ops of a module, transform IR aside, grouped by name in one walk.
class OpInventory {
public:
  using Predicate = function_ref<bool(Operation *)>;

  explicit OpInventory(ModuleOp module);

  /// Whether some op has one of these names. A name that ends in '.' or '_' is
  /// a prefix, so "scf." stands for the dialect.
  bool has(ArrayRef<StringRef> names) const;
  /// Whether some op with one of these names satisfies `predicate`.
  bool has(ArrayRef<StringRef> names, Predicate predicate) const;
  /// Whether some result or block argument has a type that satisfies it.
  bool hasType(function_ref<bool(mlir::Type)> predicate) const;

  /// The name of the first op that has none of these names, if any.
  std::optional<StringRef> findOpOutside(ArrayRef<StringRef> names) const;

private:
  llvm::SmallMapVector<mlir::OperationName, SmallVector<Operation *>, 32> ops;
  llvm::SmallPtrSet<mlir::Type, 16> types;
};

} // namespace assay

#endif // ASSAY_ORACLES_LOWERING_OPINVENTORY_H
