//===- Bufferization.cpp - Handlers of the bufferization dialect ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/helpers/Shaped.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"

using namespace mlir;
using namespace mlir::bufferization;

namespace assay::interp {

static LogicalResult runAllocTensor(AllocTensorOp op, Machine &m) {
  if (op.getCopy())
    return readDense(m, op.getCopy())
               ? setDenseResult(m, m.makeUnique(m.take(op.getCopy())))
               : failure();
  if (!op.getResult().getType().hasRank())
    return m.unsupported("a new tensor of unknown rank");
  FailureOr<Indices> shape =
      getMixedInts(m, op.getType().getShape(), op.getDynamicSizes());
  if (failed(shape))
    return failure();
  return setDenseResult(m, m.createDense(*shape, m.makeUninitialized()));
}

static LogicalResult runToTensor(ToTensorOp op, Machine &m) {
  if (!isa<BaseMemRefType>(op.getBuffer().getType()))
    return m.unsupported("a buffer that is no memref");
  const MemRef *view = m.getMemRef(op.getBuffer());
  FailureOr<Ref<Dense>> tensor;
  if (!view || failed(tensor = m.getMemory().loadAll(*view)))
    return failure();
  auto source = llvm::makeIntrusiveRefCnt<TensorSource>();
  source->view = view;
  source->toTensor = op;
  source->numWrites = view->buffer->numWrites;
  source->isWritable = op.getWritable();
  (*tensor)->provenance = std::move(source);
  return setDenseResult(m, std::move(*tensor));
}

static bool hasLayoutOf(const MemRef &view, BaseMemRefType type) {
  auto ranked = dyn_cast<MemRefType>(type);
  if (!ranked)
    return true;
  if (ranked.getLayout().isIdentity())
    return view.offset == 0 && view.strides == getRowMajorStrides(view.sizes);
  auto layout = dyn_cast<StridedLayoutAttr>(ranked.getLayout());
  auto fits = [](int64_t stated, int64_t actual) {
    return ShapedType::isDynamic(stated) || stated == actual;
  };
  return layout && fits(layout.getOffset(), view.offset) &&
         llvm::equal(layout.getStrides(), view.strides, fits);
}

/// The buffer that `tensor` was made from, where a bufferization has no reason
/// to copy it: the tensor has no other reader, and the buffer may be written.
static const MemRef *findReusableBuffer(const Dense &tensor, ToBufferOp op) {
  auto *source = static_cast<TensorSource *>(tensor.provenance.get());
  if (!source || source->wasOverwritten || op.getReadOnly() ||
      tensor.UseCount() > 1)
    return nullptr;
  // Without `restrict`, the pair only joins the halves of a type conversion.
  if (!source->isWritable && cast<ToTensorOp>(source->toTensor).getRestrict())
    return nullptr;
  return hasLayoutOf(*source->view, cast<BaseMemRefType>(op.getType()))
             ? source->view.get()
             : nullptr;
}

static LogicalResult runToBuffer(ToBufferOp op, Machine &m) {
  auto type = dyn_cast<BaseMemRefType>(op.getType());
  if (!type)
    return m.unsupported("a buffer that is no memref");
  if (!readDense(m, op.getTensor()))
    return failure();
  RuntimeValue value = m.take(op.getTensor());
  const Dense &tensor = *value.getAs<Dense>();
  if (const MemRef *view = findReusableBuffer(tensor, op)) {
    m.setResult(0, llvm::makeIntrusiveRefCnt<MemRef>(*view));
    return success();
  }
  FailureOr<Ref<MemRef>> view =
      m.getMemory().allocate(Buffer::Kind::Tensor, type, tensor.shape);
  if (failed(view) || failed(m.getMemory().storeAll(**view, tensor)))
    return failure();
  if (op.getReadOnly())
    (*view)->buffer->protectedBy = op;
  m.setResult(0, std::move(*view));
  return success();
}

static LogicalResult runMaterialize(MaterializeInDestinationOp op, Machine &m) {
  Ref<Dense> source = readDense(m, op.getSource());
  if (!source)
    return failure();
  if (isa<TensorType>(op.getDest().getType())) {
    Ref<Dense> dest = takeDestination(m, op.getDest());
    if (!dest ||
        failed(requireShape(m, "a source", source->shape, dest->shape)) ||
        failed(m.charge(source->elements.size())))
      return failure();
    dest->elements = source->elements;
    return setDenseResult(m, std::move(dest));
  }
  const MemRef *dest = m.getMemRef(op.getDest());
  if (!dest || failed(requireShape(m, "a source", source->shape, dest->sizes)))
    return failure();
  return m.getMemory().storeAll(*dest, *source);
}

/// Always a copy: deallocation passes free the clone and its source apart. The
/// op may alias them, so a source must change neither. Those passes do not keep
/// to that.
static LogicalResult runClone(CloneOp op, Machine &m) {
  if (op.getInput().getType().getElementType() != op.getType().getElementType())
    return m.unsupported("a clone of another element type");
  const MemRef *source = m.getMemRef(op.getInput());
  if (!source)
    return failure();
  FailureOr<Ref<MemRef>> clone =
      m.getMemory().allocate(Buffer::Kind::Heap, op.getType(), source->sizes);
  if (failed(clone) || failed(m.getMemory().copy(*source, **clone)))
    return failure();
  if (m.isSource()) {
    auto term = llvm::makeIntrusiveRefCnt<Claim::Term>();
    for (const MemRef *view : {source, &std::as_const(**clone)}) {
      FailureOr<ByteSet> bytes = m.getMemory().getBytes(*view);
      if (failed(bytes))
        return failure();
      view->buffer->claims.push_back({op, term, std::move(*bytes),
                                      /*forbidsReads=*/false,
                                      FindingKind::WriteToConstant,
                                      "a buffer that is a clone, or has one"});
    }
  }
  m.setResult(0, std::move(*clone));
  return success();
}

/// The op becomes a `memref.dealloc` of whatever buffer holds the tensor.
static LogicalResult runDeallocTensor(DeallocTensorOp op, Machine &m) {
  if (!m.isSource())
    return success();
  if (!m.getDense(op.getTensor()))
    return failure();
  Value origin = op.getTensor();
  while (auto changer = origin.getDefiningOp<DestinationStyleOpInterface>())
    origin = changer.getTiedOpOperand(cast<OpResult>(origin))->get();
  if (!origin.getDefiningOp<AllocTensorOp>())
    return m.unsupported("a tensor that is not from an 'alloc_tensor'");
  m.getSlots()[m.getStep().operands[0]] = RuntimeValue(m.makePoison());
  return success();
}

static LogicalResult runDealloc(DeallocOp op, Machine &m) {
  llvm::SmallMapVector<Buffer *, const MemRef *, 4> owned;
  for (auto [memref, condition] :
       llvm::zip(op.getMemrefs(), op.getConditions())) {
    Scalar isOwned = m.getScalar(condition);
    if (failed(m.require(isOwned, "a condition")))
      return failure();
    if (!isOwned.bits)
      continue;
    const MemRef *view = m.getMemRef(memref);
    if (!view)
      return failure();
    owned.insert({view->buffer.get(), view});
  }

  llvm::SmallPtrSet<Buffer *, 4> retained;
  for (auto [index, memref] : llvm::enumerate(op.getRetained())) {
    const auto *view = m.get(memref).getAs<MemRef>();
    Buffer *buffer = view ? view->buffer.get() : nullptr;
    retained.insert(buffer);
    m.setResult(index, Scalar::ofInt(owned.contains(buffer)));
  }
  for (auto [buffer, view] : owned)
    if (!retained.contains(buffer) && failed(m.getMemory().free(*view)))
      return failure();
  return success();
}

void addBufferizationHandlers(HandlerTable &table) {
  table.add(runAllocTensor);
  table.add(runClone);
  table.add(runDealloc);
  table.add(runMaterialize);
  table.add(runToBuffer);
  table.add(runToTensor);
  table.add(runDeallocTensor);
}

} // namespace assay::interp
