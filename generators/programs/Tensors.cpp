//===- Tensors.cpp --------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Tensors.h"

#include "generators/programs/Scalars.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace assay;
using namespace mlir;

Known assay::drawEmptyTensor(ProgramBuilder &b, RankedTensorType type,
                             ArrayRef<int64_t> shape) {
  SmallVector<Value> sizes = drawSizeOperands(b, type, shape);
  Facts facts{type, {}, Shape(shape)};
  facts.initialized = false;
  if (b.choices.percent(25))
    return b.describe(b.create<bufferization::AllocTensorOp>(type, sizes),
                      facts);
  return b.describe(b.create<tensor::EmptyOp>(type, sizes), facts);
}

/// Makes and pools a tensor of exactly the type in `need`.
static Known makeTensor(ProgramBuilder &b, Facts need) {
  auto type = cast<RankedTensorType>(need.type);
  Type elementType = type.getElementType();
  need.origin = nullptr;
  need.initialized = true;
  if (b.choices.percent(40)) {
    Known element = drawScalar(b, elementType, need.range);
    Known empty = drawEmptyTensor(b, type, need.shape);
    need.range = element.range;
    return b.add(
        b.create<linalg::FillOp>(element.value, empty.value).getResult(0),
        need);
  }

  RankedTensorType staticType = type.clone(need.shape);
  Value tensor;
  if (need.getNumElements() <= 4 && b.choices.percent(50)) {
    SmallVector<Value> elements;
    while (int64_t(elements.size()) < need.getNumElements())
      elements.push_back(drawScalar(b, elementType, need.range).value);
    tensor = b.create<tensor::FromElementsOp>(staticType, elements);
  } else {
    auto [elements, range] = drawElements(b, staticType, need.range);
    tensor = b.create<arith::ConstantOp>(elements);
    need.range = range;
    // A constant is never written in place; its copy can be.
    if (b.choices.percent(35))
      tensor = b.create<bufferization::AllocTensorOp>(staticType, ValueRange(),
                                                      tensor);
  }
  if (staticType != type)
    tensor = b.create<tensor::CastOp>(type, tensor);
  return b.add(tensor, need);
}

Known assay::drawNewTensor(ProgramBuilder &b, const ShapedNeed &need) {
  auto [elementType, shape] = need.complete(b);
  Shape sizes = need.plain ? shape : drawDynamicSizes(b, shape);
  Facts facts{RankedTensorType::get(sizes, elementType), need.range, shape};
  // Tensors from outside a loop or a function are the ones that need analysis.
  size_t depth = b.getScopes().size() - 1;
  while (depth > 0 && b.choices.percent(60))
    --depth;
  return b.hoist(depth, [&] { return makeTensor(b, facts); });
}

Known assay::drawTensor(ProgramBuilder &b, const ShapedNeed &need) {
  if (b.choices.percent(92))
    if (auto known = b.pick([&](const Known &k) {
          return k.isTensor() && k.initialized && need.isMetBy(k);
        }))
      return *known;
  return drawNewTensor(b, need);
}

Known assay::drawTensorLike(ProgramBuilder &b, const Facts &need) {
  if (need.origin &&
      (!b.hasHabit("foreign yields", 50) || b.choices.percent(50)))
    if (auto known = b.pick([&](const Known &k) {
          return k.satisfies(need) && k.getOrigin() == need.origin;
        }))
      return *known;
  if (b.choices.percent(90))
    if (auto known = b.pick([&](const Known &k) { return k.satisfies(need); }))
      return *known;
  return makeTensor(b, need);
}

Known assay::addUpdatedTensor(ProgramBuilder &b, Value result,
                              const Known &destination, Interval written) {
  Facts facts = destination;
  facts.range = facts.range.join(written);
  facts.origin = destination.getOrigin();
  return b.add(result, facts);
}

Known assay::drawVector(ProgramBuilder &b, VectorType type, Interval need) {
  if (b.choices.percent(85))
    if (auto known = b.pick([&](const Known &k) {
          return k.type == type && need.contains(k.range);
        }))
      return *known;
  if (b.choices.percent(35)) {
    Known element = drawScalar(b, type.getElementType(), need);
    return b.add(b.create<vector::BroadcastOp>(type, element.value),
                 element.range);
  }
  auto [elements, range] = drawElements(b, type, need);
  return b.add(b.create<arith::ConstantOp>(elements), range);
}
