//===- DMA.cpp - The DMA ops of memref and affine -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A transfer completes as it starts, which is one of the orders that it may
// take. So a use of its target before the `dma_wait` goes unnoticed.
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/Machine.h"
#include "oracles/interpreter/helpers/AffineEvaluator.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace assay;
using namespace assay::interp;
using mlir::affine::AffineDmaStartOp;
using mlir::memref::DmaStartOp;

namespace {
/// One end of a transfer.
struct Endpoint {
  /// The indices of the element that is `distance` on in row-major order.
  Indices locate(uint64_t distance) const {
    Indices indices = start;
    for (size_t dim = indices.size(); dim-- > 0;) {
      uint64_t position = indices[dim] + distance;
      uint64_t size = std::max<int64_t>(view->sizes[dim], 1);
      indices[dim] = dim == 0 ? position : position % size;
      distance = position / size;
    }
    return indices;
  }

  const MemRef *view;
  Indices start;
};
} // namespace

static uint64_t getMemorySpace(mlir::Value memref) {
  auto space = llvm::dyn_cast_if_present<mlir::IntegerAttr>(
      cast<mlir::MemRefType>(memref.getType()).getMemorySpace());
  return space ? space.getValue().getLimitedValue() : 0;
}

template <typename OpTy>
static LogicalResult transfer(OpTy op, Machine &m, const Indices &sourceStart,
                              const Indices &targetStart) {
  Endpoint source = {m.getMemRef(op.getSrcMemRef()), sourceStart};
  Endpoint target = {m.getMemRef(op.getDstMemRef()), targetStart};
  FailureOr<int64_t> count = m.getInt(op.getNumElements());
  FailureOr<int64_t> stride = op.isStrided() ? m.getInt(op.getStride()) : 1;
  FailureOr<int64_t> chunk =
      op.isStrided() ? m.getInt(op.getNumElementsPerStride()) : 1;
  if (m.hasStopped())
    return failure();
  if (source.view->element.type != target.view->element.type ||
      int64_t(sourceStart.size()) != source.view->getRank() ||
      int64_t(targetStart.size()) != target.view->getRank())
    return m.undefinedBehavior("has memrefs whose types do not fit it");
  if (*count < 0 || *chunk <= 0)
    return m.undefinedBehavior("has a number of elements that is not positive");
  if (*count > 1 && (sourceStart.empty() || targetStart.empty()))
    return m.fault(FindingKind::OutOfBounds, "goes beyond a memref of rank 0");

  // The stride applies to the slower memory, whose space has the lower number.
  bool stridesSource =
      getMemorySpace(op.getSrcMemRef()) <= getMemorySpace(op.getDstMemRef());
  ++m.getOutcome().statistics.copies;
  for (int64_t dense = 0; dense < *count; ++dense) {
    uint64_t strided = uint64_t(dense / *chunk) * *stride + dense % *chunk;
    RuntimeValue element;
    if (failed(m.charge(4)) ||
        failed(m.getMemory().loadElement(
            *source.view, source.locate(stridesSource ? strided : dense),
            element)) ||
        failed(m.getMemory().storeElement(
            *target.view, target.locate(stridesSource ? dense : strided),
            element)))
      return failure();
  }
  return success();
}

static LogicalResult runMemRefStart(DmaStartOp op, Machine &m) {
  FailureOr<Indices> source = m.getInts(op.getSrcIndices());
  FailureOr<Indices> target = m.getInts(op.getDstIndices());
  if (failed(source) || failed(target))
    return failure();
  return transfer(op, m, *source, *target);
}

static LogicalResult runAffineStart(AffineDmaStartOp op, Machine &m) {
  auto evaluate = [&](mlir::AffineMap map, unsigned memref, Indices &indices) {
    return AffineEvaluator(map).evaluateOperands(m, memref + 1,
                                                 map.getNumInputs(), indices);
  };
  Indices source, target;
  if (failed(evaluate(op.getSrcMap(), op.getSrcMemRefOperandIndex(), source)) ||
      failed(evaluate(op.getDstMap(), op.getDstMemRefOperandIndex(), target)))
    return failure();
  return transfer(op, m, source, target);
}

void interp::addDMAHandlers(HandlerTable &table) {
  table.add<DmaStartOp>(runMemRefStart);
  table.add<AffineDmaStartOp>(runAffineStart);
  table.addInert<mlir::memref::DmaWaitOp, mlir::affine::AffineDmaWaitOp>();
}
