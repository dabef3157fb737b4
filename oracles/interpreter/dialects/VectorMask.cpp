//===- VectorMask.cpp - Handlers that make and apply masks ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/dialects/VectorMask.h"

#include "oracles/interpreter/Dialects.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace assay::interp {

FailureOr<LaneMask> LaneMask::of(Machine &m, Value ownMask) {
  auto around = dyn_cast<vector::MaskOp>(m.getOp()->getParentOp());
  LaneMask result;
  for (Value value : {ownMask, around ? around.getMask() : Value()}) {
    if (!value)
      continue;
    Ref<Dense> mask = result.masks.emplace_back(readDense(m, value));
    if (!mask)
      return failure();
    for (Scalar lane : mask->elements)
      if (failed(m.require(lane, "a mask")))
        return failure();
  }
  return result;
}

static LogicalResult makeMask(Machine &m, VectorType type,
                              ArrayRef<Scalar> bounds) {
  return generateResult(m, type.getShape(), [&](ArrayRef<int64_t> indices) {
    Scalar lane = Scalar::ofInt(1);
    // A 0-D mask has one bound, and no index.
    for (auto [dim, bound] : llvm::enumerate(bounds))
      lane.bits &= (indices.empty() ? 0 : indices[dim]) < bound.getSigned();
    for (Scalar bound : bounds)
      lane.inherit(bound);
    return lane;
  });
}

static LogicalResult runConstantMask(vector::ConstantMaskOp op, Machine &m) {
  SmallVector<Scalar> bounds;
  for (int64_t size : op.getMaskDimSizes())
    bounds.push_back(Scalar::ofInt(size));
  return makeMask(m, op.getType(), bounds);
}

static LogicalResult runCreateMask(vector::CreateMaskOp op, Machine &m) {
  SmallVector<Scalar> bounds;
  for (Value size : op.getOperands())
    bounds.push_back(m.getScalar(size));
  return makeMask(m, op.getType(), bounds);
}

/// The masked op finds the mask itself, through LaneMask.
static LogicalResult runMask(vector::MaskOp op, Machine &m) {
  Values results;
  if (failed(m.runRegion(op.getMaskRegion(), {}, results)))
    return failure();
  if (op.getPassthru()) {
    const Dense *mask = m.getDense(op.getMask());
    const Dense *passthru = m.getDense(op.getPassthru());
    Ref<Dense> result = m.makeUnique(std::move(results.front()));
    if (!mask || !passthru || !result)
      return failure();
    for (auto [lane, isOn, other] :
         llvm::zip(result->elements, mask->elements, passthru->elements))
      if (!isOn.bits)
        lane = other;
    results.front() = std::move(result);
  }
  m.setResults(results);
  return success();
}

void addVectorMaskHandlers(HandlerTable &table) {
  table.add(runConstantMask);
  table.add(runCreateMask);
  table.add(runMask);
  table.addInert<vector::YieldOp>();
}

} // namespace assay::interp
