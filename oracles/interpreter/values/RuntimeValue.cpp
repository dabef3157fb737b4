//===- RuntimeValue.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/values/RuntimeValue.h"

#include "mlir/Dialect/LLVMIR/LLVMTypes.h"
#include "mlir/IR/TypeUtilities.h"

using namespace assay;
using namespace assay::interp;

ScalarType ScalarType::of(mlir::Type type) {
  type = mlir::getElementTypeOrSelf(type);
  if (auto integer = dyn_cast<mlir::IntegerType>(type))
    return {type, integer.getWidth()};
  if (isa<mlir::IndexType, mlir::LLVM::LLVMPointerType>(type))
    return {type, 64};
  if (auto real = dyn_cast<mlir::FloatType>(type)) {
    const llvm::fltSemantics &semantics = real.getFloatSemantics();
    return {type, APFloat::getSizeInBits(semantics), &semantics};
  }
  if (auto complex = dyn_cast<mlir::ComplexType>(type))
    return {type, 2 * of(complex.getElementType()).width};
  return {type};
}

int64_t interp::countElements(ArrayRef<int64_t> shape) {
  uint64_t count = 1;
  for (int64_t size : shape)
    count = llvm::SaturatingMultiply<uint64_t>(count, size);
  return std::min<uint64_t>(count, INT64_MAX);
}

bool interp::isAggregate(mlir::Type type) {
  return isa<mlir::LLVM::LLVMStructType, mlir::LLVM::LLVMArrayType>(type);
}

int64_t interp::countScalars(mlir::Type type) {
  if (auto vector = dyn_cast<mlir::VectorType>(type))
    return countElements(vector.getShape());
  if (auto array = dyn_cast<mlir::LLVM::LLVMArrayType>(type))
    return countElements({int64_t(array.getNumElements()),
                          countScalars(array.getElementType())});
  auto record = dyn_cast<mlir::LLVM::LLVMStructType>(type);
  if (!record)
    return 1;
  uint64_t count = 0;
  for (mlir::Type field : record.getBody())
    count = std::min<uint64_t>(count + countScalars(field), INT64_MAX);
  return count;
}

std::optional<Indices> interp::getDenseShape(mlir::Type type) {
  if (isAggregate(type))
    return Indices{countScalars(type)};
  if (isa<mlir::VectorType, mlir::RankedTensorType>(type) &&
      cast<mlir::ShapedType>(type).hasStaticShape())
    return Indices(cast<mlir::ShapedType>(type).getShape());
  return std::nullopt;
}

Indices interp::getRowMajorStrides(ArrayRef<int64_t> shape) {
  Indices strides(shape.size());
  uint64_t stride = 1;
  for (size_t dim = shape.size(); dim-- > 0;) {
    strides[dim] = stride;
    stride *= shape[dim];
  }
  return strides;
}

std::string interp::formatIndices(ArrayRef<int64_t> indices) {
  std::string text = "[";
  llvm::raw_string_ostream os(text);
  llvm::interleaveComma(indices, os);
  return text + "]";
}
