//===- MemRef.cpp - The memref ops that touch memory ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Arithmetic.h"
#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/dialects/Loop.h"
#include "oracles/interpreter/helpers/Shaped.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace assay;
using namespace assay::interp;
using namespace mlir::memref;

template <typename OpTy>
static FailureOr<Ref<MemRef>> allocate(OpTy op, Machine &m, Buffer::Kind kind,
                                       mlir::ValueRange dynamicSizes,
                                       mlir::ValueRange symbolOperands = {}) {
  FailureOr<Indices> sizes =
      getMixedInts(m, op.getType().getShape(), dynamicSizes);
  FailureOr<Indices> symbols;
  if (failed(sizes) || failed(symbols = m.getInts(symbolOperands)))
    return failure();
  return m.getMemory().allocate(kind, op.getType(), *sizes,
                                op.getAlignment().value_or(1), *symbols);
}

template <typename OpTy>
static LogicalResult runAlloc(OpTy op, Machine &m, Buffer::Kind kind) {
  FailureOr<Ref<MemRef>> view =
      allocate(op, m, kind, op.getDynamicSizes(), op.getSymbolOperands());
  if (failed(view))
    return failure();
  m.setResult(0, std::move(*view));
  return success();
}

static LogicalResult runRealloc(ReallocOp op, Machine &m) {
  const MemRef *source = m.getMemRef(op.getSource());
  if (!source)
    return failure();
  FailureOr<Ref<MemRef>> target =
      allocate(op, m, Buffer::Kind::Heap, op->getOperands().drop_front());
  if (failed(target))
    return failure();
  MemRef from = *source, to = **target;
  from.sizes[0] = to.sizes[0] = std::min(from.sizes[0], to.sizes[0]);
  if (failed(m.getMemory().copy(from, to)) ||
      failed(m.getMemory().free(*source)))
    return failure();
  m.setResult(0, std::move(*target));
  return success();
}

/// The memref at `operand`, with the indices that follow it. Null on failure.
static const MemRef *getElement(Machine &m, unsigned operand,
                                SmallVectorImpl<int64_t> &indices) {
  const MemRef *view = m.expect<MemRef>(m.operand(operand));
  if (!view ||
      failed(m.getIndexOperands(operand + 1, view->getRank(), indices)))
    return nullptr;
  return view;
}

static LogicalResult runLoad(LoadOp op, Machine &m) {
  Indices indices;
  const MemRef *view = getElement(m, 0, indices);
  if (!view ||
      (op.getAlignmentAttr() &&
       failed(m.getMemory().checkAlignment(*view, indices, op.getAlignment()))))
    return failure();
  return m.getMemory().loadElement(*view, indices,
                                   m.getSlots()[m.getStep().firstResult]);
}

static LogicalResult runStore(StoreOp op, Machine &m) {
  Indices indices;
  const MemRef *view = getElement(m, 1, indices);
  if (!view ||
      (op.getAlignmentAttr() &&
       failed(m.getMemory().checkAlignment(*view, indices, op.getAlignment()))))
    return failure();
  return m.getMemory().storeElement(*view, indices, m.operand(0));
}

static LogicalResult runAtomicRMW(AtomicRMWOp op, Machine &m) {
  Indices indices;
  const MemRef *view = getElement(m, 1, indices);
  if (!view)
    return failure();
  // The verifier does not know all kinds.
  Combiner combiner = getCombiner(op.getKind());
  if (combiner != Combiner::Assign &&
      takesFloats(combiner) != view->element.scalar.isFloat())
    return m.unsupported("a combining kind that does not suit its type");
  return m.getMemory().update(*view, indices, [&](Scalar &value) {
    m.setResult(0, value);
    value =
        combine(m, combiner, view->element.scalar, value, m.operand(0).scalar);
    return success();
  });
}

static LogicalResult runGenericAtomicRMW(GenericAtomicRMWOp op, Machine &m) {
  Indices indices;
  const MemRef *view = getElement(m, 0, indices);
  if (!view)
    return failure();
  return m.getMemory().update(*view, indices, [&](Scalar &value) {
    Values values = {value};
    if (failed(m.runRegion(op.getAtomicBody(), values, values)))
      return failure();
    m.setResult(0, std::exchange(value, values.front().scalar));
    return success();
  });
}

static LogicalResult runCopy(CopyOp op, Machine &m) {
  const MemRef *source = m.getMemRef(op.getSource());
  const MemRef *target = m.getMemRef(op.getTarget());
  return source && target ? m.getMemory().copy(*source, *target) : failure();
}

namespace {
struct Globals : Object {
  llvm::DenseMap<Operation *, Ref<MemRef>> views;
};
} // namespace

static FailureOr<Ref<MemRef>> createGlobal(Machine &m, GlobalOp global) {
  if (!global || global.isExternal())
    return m.unsupported("a global that is defined elsewhere");
  mlir::MemRefType type = global.getType();
  FailureOr<Ref<MemRef>> view =
      m.getMemory().allocate(Buffer::Kind::Global, type, type.getShape(),
                             global.getAlignment().value_or(1));
  if (failed(view))
    return failure();
  Buffer &buffer = *(*view)->buffer;
  buffer.allocatedBy = global;
  if (!global.isUninitialized()) {
    FailureOr<RuntimeValue> value =
        m.makeConstant(global.getInitialValueAttr());
    if (failed(value) ||
        failed(m.getMemory().initialize(**view, *value->getAs<Dense>())))
      return failure();
  }
  if (global.getConstant())
    buffer.protectedBy = global;
  return view;
}

static Action prepareGetGlobal(GetGlobalOp op, Machine &m) {
  Operation *global = m.lookupSymbol(op.getNameAttr());
  Ref<MemRef> &view = m.getState<Globals>().views[global];
  if (!view)
    view = createGlobal(m, llvm::dyn_cast_if_present<GlobalOp>(global))
               .value_or(nullptr);
  return [view](Machine &m) {
    m.setResult(0, view);
    return success();
  };
}

void interp::addMemRefHandlers(HandlerTable &table) {
  table.addInert<GlobalOp, PrefetchOp, AtomicYieldOp, AllocaScopeReturnOp>();
  table.add<AllocOp>([](AllocOp op, Machine &m) {
    return runAlloc(op, m, Buffer::Kind::Heap);
  });
  table.add<AllocaOp>([](AllocaOp op, Machine &m) {
    return runAlloc(op, m, Buffer::Kind::Stack);
  });
  table.add<AllocaScopeOp>([](AllocaScopeOp op, Machine &m) {
    return runForResults(m, op.getBodyRegion());
  });
  table.add<ReallocOp>(runRealloc);
  table.add<DeallocOp>([](DeallocOp op, Machine &m) {
    const MemRef *view = m.getMemRef(op.getMemref());
    return view ? m.getMemory().free(*view) : failure();
  });
  table.addPrepared<GetGlobalOp>(prepareGetGlobal);
  table.add<LoadOp>(runLoad);
  table.add<StoreOp>(runStore);
  table.add<AtomicRMWOp>(runAtomicRMW);
  table.add<GenericAtomicRMWOp>(runGenericAtomicRMW);
  table.add<CopyOp>(runCopy);
}
