//===- Site.h - The op that an edit works on --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_MUTATION_SITE_H
#define ASSAY_GENERATORS_MUTATION_SITE_H

#include "generators/mutation/Mutate.h"

namespace assay::mutation {

using mlir::Attribute;
using mlir::Type;
using mlir::Value;

/// An edit may leave invalid IR, which is then thrown away.
struct Site {
  Operation *op;
  /// The ops of this program and of the donors.
  ArrayRef<Operation *> models;
  Choices &choices;
  const MutationOptions &options;

  /// The values that `user` may use, nearest first; of `type` if it is given.
  static SmallVector<Value> findValues(Operation *user, Type type = nullptr);
  /// One of those that `accepts`, with a liking for near ones; null if none.
  Value pickValue(Operation *user, function_ref<bool(Type)> accepts) const;
  /// A value that `user` may use: an old one, a constant or a new argument.
  Value getValue(Operation *user, Type type) const;
  /// Null if the type has no constants.
  Value makeConstant(Operation *user, Type type) const;
  /// Null if the function is called, or is the program's entry point.
  static Value addArgument(Operation *user, Type type);
  /// Makes the program's behaviour depend on `value`.
  static void observe(Value value);
};

/// An attribute near `old`, or one at which code tends to go wrong; null if its
/// kind is not known.
Attribute varyAttribute(Attribute old, Choices &choices);

// AttributeEdits.cpp
void changeAttribute(const Site &site);
void borrowAttribute(const Site &site);
void changeElementType(const Site &site);
void changeSize(const Site &site);

// OpEdits.cpp
void changeOperand(const Site &site);
void swapOperands(const Site &site);
void swapForSibling(const Site &site);
void dropOp(const Site &site);
void moveOp(const Site &site);
void spliceOp(const Site &site);

// ContextEdits.cpp
void addUse(const Site &site);
void addAlias(const Site &site);
void addAccess(const Site &site);
void wrapInRegion(const Site &site);

} // namespace assay::mutation

#endif // ASSAY_GENERATORS_MUTATION_SITE_H
