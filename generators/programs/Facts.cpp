//===- Facts.cpp ----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Facts.h"

#include "mlir/IR/TypeUtilities.h"

using namespace assay;

unsigned assay::getBitWidth(Type type) {
  return type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
}

Interval Interval::of(Type type) {
  if (!type.isIntOrIndex())
    return {};
  unsigned width = getBitWidth(type);
  return {llvm::minIntN(width), llvm::maxIntN(width)};
}

Type Facts::getElementType() const { return mlir::getElementTypeOrSelf(type); }

bool Facts::hasDefaultLayout() const {
  auto buffer = cast<mlir::MemRefType>(type);
  return buffer == mlir::MemRefType::get(buffer.getShape(), getElementType());
}

int64_t Facts::getNumElements() const {
  return mlir::ShapedType::getNumElements(shape);
}

bool Facts::satisfies(const Facts &need) const {
  return type == need.type && shape == need.shape &&
         need.range.contains(range) && (initialized || !need.initialized);
}

SmallVector<Value> assay::getValues(ArrayRef<Known> knowns) {
  SmallVector<Value> values;
  for (const Known &known : knowns)
    values.push_back(known.value);
  return values;
}

SmallVector<Type> assay::getTypes(ArrayRef<Known> knowns) {
  SmallVector<Type> types;
  for (const Known &known : knowns)
    types.push_back(known.type);
  return types;
}
