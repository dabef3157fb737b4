//===- DMA.cpp - The DMA ops of memref and affine -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A transfer completes as it starts. It might take until its `dma_wait`, so it
// claims its source and its target for that long.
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
using mlir::affine::AffineDmaWaitOp;
using mlir::memref::DmaStartOp;
using mlir::memref::DmaWaitOp;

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
  ByteSet bytes;
};

/// The transfers that nothing has waited for, by the address of their tag.
struct Transfers : Object {
  llvm::DenseMap<uint64_t, Ref<Claim::Term>> terms;
};
} // namespace

/// Null on failure.
static Ref<Claim::Term> *findTransfers(Machine &m, mlir::Value tag,
                                       FailureOr<Indices> indices) {
  const MemRef *view = m.getMemRef(tag);
  if (!view || failed(indices))
    return nullptr;
  if (int64_t(indices->size()) != view->getRank() ||
      !isInBounds(*indices, view->sizes)) {
    (void)m.fault(FindingKind::OutOfBounds,
                  "has the tag " + formatIndices(*indices) +
                      ", outside the shape " + formatIndices(view->sizes));
    return nullptr;
  }
  return &m.getState<Transfers>().terms[(view->buffer->address +
                                         view->findByte(*indices).value_or(0)) %
                                        INT64_MAX];
}

static LogicalResult waitFor(Ref<Claim::Term> *term) {
  if (term && *term)
    std::exchange(*term, nullptr)->hasEnded = true;
  return success(term != nullptr);
}

static FailureOr<Indices> evaluate(Machine &m, mlir::AffineMap map,
                                   unsigned memrefOperand) {
  Indices indices;
  if (failed(AffineEvaluator(map).evaluateOperands(
          m, memrefOperand + 1, map.getNumInputs(), indices)))
    return failure();
  return indices;
}

static uint64_t getMemorySpace(mlir::Value memref) {
  auto space = llvm::dyn_cast_if_present<mlir::IntegerAttr>(
      cast<mlir::MemRefType>(memref.getType()).getMemorySpace());
  return space ? space.getValue().getLimitedValue() : 0;
}

template <typename OpTy>
static LogicalResult transfer(OpTy op, Machine &m, FailureOr<Indices> from,
                              FailureOr<Indices> to, FailureOr<Indices> tag) {
  Ref<Claim::Term> *term = findTransfers(m, op.getTagMemRef(), std::move(tag));
  if (!term || failed(from) || failed(to))
    return failure();
  Endpoint source = {m.getMemRef(op.getSrcMemRef()), *from};
  Endpoint target = {m.getMemRef(op.getDstMemRef()), *to};
  FailureOr<int64_t> count = m.getInt(op.getNumElements());
  FailureOr<int64_t> stride = op.isStrided() ? m.getInt(op.getStride()) : 1;
  FailureOr<int64_t> chunk =
      op.isStrided() ? m.getInt(op.getNumElementsPerStride()) : 1;
  if (m.hasStopped())
    return failure();
  if (source.view->element.type != target.view->element.type ||
      int64_t(source.start.size()) != source.view->getRank() ||
      int64_t(target.start.size()) != target.view->getRank())
    return m.undefinedBehavior("has memrefs whose types do not fit it");
  if (*count < 0 || *chunk <= 0)
    return m.undefinedBehavior("has a number of elements that is not positive");
  if (*count > 1 && (source.start.empty() || target.start.empty()))
    return m.fault(FindingKind::OutOfBounds, "goes beyond a memref of rank 0");

  // The stride applies to the slower memory, whose space has the lower number.
  bool stridesSource =
      getMemorySpace(op.getSrcMemRef()) <= getMemorySpace(op.getDstMemRef());
  ++m.getOutcome().statistics.copies;
  for (int64_t dense = 0; dense < *count; ++dense) {
    uint64_t strided = uint64_t(dense / *chunk) * *stride + dense % *chunk;
    Indices read = source.locate(stridesSource ? strided : dense);
    Indices written = target.locate(stridesSource ? dense : strided);
    RuntimeValue element;
    if (failed(m.charge(4)) ||
        failed(m.getMemory().loadElement(*source.view, read, element)) ||
        failed(m.getMemory().storeElement(*target.view, written, element)))
      return failure();
    int64_t size = source.view->getElementBytes();
    source.bytes.insert(*source.view->findByte(read), size);
    target.bytes.insert(*target.view->findByte(written), size);
  }
  if (source.view->buffer == target.view->buffer &&
      source.bytes.intersects(target.bytes))
    return m.undefinedBehavior("overwrites elements that it copies");

  if (!*term || (*term)->hasEnded)
    *term = llvm::makeIntrusiveRefCnt<Claim::Term>();
  for (Endpoint *end : {&source, &target})
    end->view->buffer->claims.push_back(
        {op, *term, std::move(end->bytes), /*forbidsReads=*/end == &target,
         FindingKind::DataRace, "a buffer whose DMA has not been waited for"});
  return success();
}

void interp::addDMAHandlers(HandlerTable &table) {
  table.add<DmaStartOp>([](DmaStartOp op, Machine &m) {
    return transfer(op, m, m.getInts(op.getSrcIndices()),
                    m.getInts(op.getDstIndices()),
                    m.getInts(op.getTagIndices()));
  });
  table.add<AffineDmaStartOp>([](AffineDmaStartOp op, Machine &m) {
    return transfer(op, m,
                    evaluate(m, op.getSrcMap(), op.getSrcMemRefOperandIndex()),
                    evaluate(m, op.getDstMap(), op.getDstMemRefOperandIndex()),
                    evaluate(m, op.getTagMap(), op.getTagMemRefOperandIndex()));
  });
  table.add<DmaWaitOp>([](DmaWaitOp op, Machine &m) {
    return waitFor(
        findTransfers(m, op.getTagMemRef(), m.getInts(op.getTagIndices())));
  });
  table.add<AffineDmaWaitOp>([](AffineDmaWaitOp op, Machine &m) {
    return waitFor(
        findTransfers(m, op.getTagMemRef(), evaluate(m, op.getTagMap(), 0)));
  });
}
