//===- VectorMemory.cpp - Handlers that load and store vectors ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each op says where each of its lanes lies, as a LaneLocator; `loadLanes` and
// `storeLanes` do the rest.
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/dialects/VectorMask.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/DenseSet.h"

using namespace mlir;

namespace assay::interp {
namespace {

/// Moves `indices` from the op's own to those of one lane, which is given both
/// by its indices and by its position. False if the lane is not accessed.
using LaneLocator = function_ref<bool(ArrayRef<int64_t> lane, int64_t position,
                                      Indices &indices)>;

/// What all of these ops have: a base, indices into it, and perhaps a mask.
struct Access {
  enum Direction { Load, Store };

  static FailureOr<Access> of(Machine &m, Direction direction, Value base,
                              ValueRange indices, VectorType type, Value mask);

  /// Sets the op's result. `fallback` is a vector, or what fills one.
  LogicalResult loadLanes(Machine &m, RuntimeValue fallback,
                          LaneLocator locate);
  LogicalResult storeLanes(Machine &m, const Dense &value, LaneLocator locate);

  LogicalResult checkAlignment(Machine &m, ArrayRef<int64_t> indices,
                               std::optional<uint64_t> alignment) const {
    return base.getView() ? m.getMemory().checkAlignment(*base.getView(),
                                                         indices, alignment)
                          : success();
  }

  ShapedOperand base;
  Indices start;
  LaneMask mask;
  VectorType type;
  /// The vector's shape, less that of the base's elements if those are vectors.
  ArrayRef<int64_t> shape;
  int64_t lanesPerElement = 1;
};

} // namespace

FailureOr<Access> Access::of(Machine &m, Direction direction, Value base,
                             ValueRange indices, VectorType type, Value mask) {
  Access access;
  access.type = type;
  access.shape = type.getShape();
  Type element = getElementTypeOrSelf(base.getType());
  if (auto inner = dyn_cast<VectorType>(element)) {
    if (inner.getRank() > type.getRank() ||
        access.shape.take_back(inner.getRank()) != inner.getShape())
      return m.unsupported("an access that splits or joins elements");
    access.shape = access.shape.drop_back(inner.getRank());
    access.lanesPerElement = inner.getNumElements();
    element = inner.getElementType();
  }
  if (element != type.getElementType() ||
      !cast<ShapedType>(base.getType()).hasRank())
    return m.unsupported("an access that reinterprets its base");

  FailureOr<Indices> start;
  FailureOr<LaneMask> lanes;
  FailureOr<ShapedOperand> shaped;
  if (failed(start = m.getInts(indices)) ||
      failed(lanes = LaneMask::of(m, mask)) ||
      failed(shaped = direction == Load ? ShapedOperand::forReading(m, base)
                                        : ShapedOperand::forWriting(m, base)))
    return failure();
  if (shaped->getView() &&
      failed(requireWholeBytes(m, *shaped->getView(), type.getShape())))
    return failure();
  access.start = std::move(*start);
  access.mask = std::move(*lanes);
  access.base = std::move(*shaped);
  return access;
}

LogicalResult Access::loadLanes(Machine &m, RuntimeValue fallback,
                                LaneLocator locate) {
  Ref<Dense> result = m.createDense(type.getShape(), fallback.scalar);
  if (!result)
    return failure();
  if (const auto *lanes = fallback.getAs<Dense>())
    for (auto [position, lane] : llvm::enumerate(result->elements))
      lane = lanes->elements[position % lanes->elements.size()];
  int64_t next = 0;
  Indices indices;
  if (failed(forEachIndex(shape, [&](ArrayRef<int64_t> lane) {
        int64_t position = next++;
        if (!locate(lane, position, indices = start))
          return success();
        Scalar *lanes = &result->elements[position * lanesPerElement];
        for (int64_t inner = 0; inner < lanesPerElement; ++inner)
          if (failed(base.load(m, indices, lanes[inner], inner)))
            return failure();
        return success();
      })))
    return failure();
  m.setResult(0, std::move(result));
  return success();
}

LogicalResult Access::storeLanes(Machine &m, const Dense &value,
                                 LaneLocator locate) {
  int64_t next = 0;
  Indices indices;
  if (failed(m.charge(value.elements.size())) ||
      failed(forEachIndex(shape, [&](ArrayRef<int64_t> lane) {
        int64_t position = next++;
        if (!locate(lane, position, indices = start))
          return success();
        const Scalar *lanes = &value.elements[position * lanesPerElement];
        for (int64_t inner = 0; inner < lanesPerElement; ++inner)
          if (failed(base.store(m, indices, lanes[inner], inner)))
            return failure();
        return success();
      })))
    return failure();
  return base.finishWriting(m);
}

/// The lanes run along the last dimensions of the base.
static auto locateContiguous(const Access &access) {
  return [&access](ArrayRef<int64_t> lane, int64_t position, Indices &indices) {
    for (auto [index, step] :
         llvm::zip(llvm::reverse(indices), llvm::reverse(lane)))
      index = addWrapping(index, step);
    return access.mask.isOn(position);
  };
}

/// The access of a load or a store, masked or not, along the last dimensions.
template <typename OpTy>
static FailureOr<Access> getContiguousAccess(Machine &m, OpTy op,
                                             Access::Direction direction,
                                             Value mask = {}) {
  FailureOr<Access> access = Access::of(
      m, direction, op.getBase(), op.getIndices(), op.getVectorType(), mask);
  if (failed(access) ||
      failed(access->checkAlignment(m, access->start, op.getAlignment())))
    return failure();
  ArrayRef<int64_t> shape = access->shape;
  if (shape.size() > access->start.size() &&
      countElements(shape.drop_back(access->start.size())) != 1)
    return m.unsupported("a vector of higher rank than its base");
  return access;
}

/// A lane beyond the view has no value that a program could rely on, but to
/// load it is a fault only where a target may trap: beyond the allocation.
static LogicalResult runLoad(vector::LoadOp op, Machine &m) {
  FailureOr<Access> access = getContiguousAccess(m, op, Access::Load);
  if (failed(access) ||
      failed(m.getMemory().checkLive(*access->base.getView())))
    return failure();
  const MemRef &view = *access->base.getView();
  auto locate = locateContiguous(*access);
  return access->loadLanes(
      m, m.makeUninitialized(),
      [&](ArrayRef<int64_t> lane, int64_t position, Indices &indices) {
        locate(lane, position, indices);
        return isInBounds(indices, view.sizes) ||
               uint64_t(view.findByte(indices).value_or(-1)) >=
                   view.buffer->numBytes;
      });
}

static LogicalResult runMaskedLoad(vector::MaskedLoadOp op, Machine &m) {
  FailureOr<Access> access =
      getContiguousAccess(m, op, Access::Load, op.getMask());
  if (failed(access))
    return failure();
  return access->loadLanes(m, m.get(op.getPassThru()),
                           locateContiguous(*access));
}

template <typename OpTy>
static LogicalResult storeContiguous(OpTy op, Machine &m, Value mask) {
  FailureOr<Access> access = getContiguousAccess(m, op, Access::Store, mask);
  if (failed(access))
    return failure();
  return access->storeLanes(m, *m.getDense(op.getValueToStore()),
                            locateContiguous(*access));
}

static LogicalResult runStore(vector::StoreOp op, Machine &m) {
  return storeContiguous(op, m, {});
}

static LogicalResult runMaskedStore(vector::MaskedStoreOp op, Machine &m) {
  return storeContiguous(op, m, op.getMask());
}

/// In each row, the lanes that are on lie side by side.
static auto locateCompressed(const Access &access) {
  return [&access, taken = int64_t(0)](ArrayRef<int64_t> lane, int64_t position,
                                       Indices &indices) mutable {
    if (lane.back() == 0)
      taken = 0;
    Indices compressed(lane);
    compressed.back() = taken;
    bool isOn = locateContiguous(access)(compressed, position, indices);
    taken += isOn;
    return isOn;
  };
}

static LogicalResult runExpandLoad(vector::ExpandLoadOp op, Machine &m) {
  FailureOr<Access> access =
      getContiguousAccess(m, op, Access::Load, op.getMask());
  if (failed(access))
    return failure();
  if (op.getMaskVectorType().getShape() != access->shape)
    return m.unsupported("a mask of another shape than its vector");
  return access->loadLanes(m, m.get(op.getPassThru()),
                           locateCompressed(*access));
}

static LogicalResult runCompressStore(vector::CompressStoreOp op, Machine &m) {
  FailureOr<Access> access =
      getContiguousAccess(m, op, Access::Store, op.getMask());
  if (failed(access))
    return failure();
  if (op.getMaskVectorType().getShape() != access->shape)
    return m.unsupported("a mask of another shape than its vector");
  return access->storeLanes(m, *m.getDense(op.getValueToStore()),
                            locateCompressed(*access));
}

//===----------------------------------------------------------------------===//
// Gather and scatter
//===----------------------------------------------------------------------===//

/// Moves `indices` along the last dimension. By the documentation, a source
/// must stay within the row. The vectorizer runs on into other rows, and
/// upstream has since allowed that:
/// https://github.com/llvm/llvm-project/pull/184706
static void moveAlongRow(Machine &m, Indices &indices, int64_t offset,
                         ArrayRef<int64_t> shape) {
  indices.back() = addWrapping(indices.back(), offset);
  for (size_t dim = indices.size() - 1;
       dim > 0 && shape[dim] > 0 && !m.isSource(); --dim) {
    indices[dim - 1] = addWrapping(
        indices[dim - 1], llvm::divideFloorSigned(indices[dim], shape[dim]));
    indices[dim] = llvm::mod(indices[dim], shape[dim]);
  }
}

/// How far along the last dimension each lane that is on lies.
static FailureOr<Indices> getLaneOffsets(Machine &m, const Access &access,
                                         Value indices,
                                         std::optional<uint64_t> alignment) {
  if (access.start.empty())
    return m.unsupported("an indexed access to a base of rank 0");
  unsigned width = ScalarType::of(indices.getType()).width;
  Indices offsets;
  for (auto [lane, index] : llvm::enumerate(m.getDense(indices)->elements)) {
    offsets.push_back(index.isDefined()
                          ? index.toAPInt(width).sextOrTrunc(64).getSExtValue()
                          : 0);
    if (!access.mask.isOn(lane))
      continue;
    Indices element = access.start;
    moveAlongRow(m, element, offsets.back(), access.base.getShape());
    if (failed(m.require(index, "an index")) ||
        failed(access.checkAlignment(m, element, alignment)))
      return failure();
  }
  return offsets;
}

static auto locateIndexed(Machine &m, const Access &access,
                          ArrayRef<int64_t> offsets) {
  return [&m, &access, offsets](ArrayRef<int64_t>, int64_t position,
                                Indices &indices) {
    moveAlongRow(m, indices, offsets[position], access.base.getShape());
    return access.mask.isOn(position);
  };
}

static LogicalResult runGather(vector::GatherOp op, Machine &m) {
  FailureOr<Access> access =
      Access::of(m, Access::Load, op.getBase(), op.getOffsets(),
                 op.getVectorType(), op.getMask());
  FailureOr<Indices> offsets;
  if (failed(access) ||
      failed(offsets = getLaneOffsets(m, *access, op.getIndices(),
                                      op.getAlignment())))
    return failure();
  return access->loadLanes(m, m.get(op.getPassThru()),
                           locateIndexed(m, *access, *offsets));
}

static LogicalResult runScatter(vector::ScatterOp op, Machine &m) {
  FailureOr<Access> access =
      Access::of(m, Access::Store, op.getBase(), op.getOffsets(),
                 op.getVectorType(), op.getMask());
  FailureOr<Indices> offsets;
  if (failed(access) ||
      failed(offsets = getLaneOffsets(m, *access, op.getIndices(),
                                      op.getAlignment())))
    return failure();
  Indices used;
  for (auto [lane, offset] : llvm::enumerate(*offsets))
    if (access->mask.isOn(lane))
      used.push_back(offset);
  llvm::sort(used);
  if (auto *repeat = std::adjacent_find(used.begin(), used.end());
      repeat != used.end())
    return m.undefinedBehavior("has the index " + Twine(*repeat) + " twice");
  return access->storeLanes(m, *m.getDense(op.getValueToStore()),
                            locateIndexed(m, *access, *offsets));
}

//===----------------------------------------------------------------------===//
// Transfers
//===----------------------------------------------------------------------===//

namespace {
/// A dimension of a transfer's vector that is not broadcast.
struct TransferDim {
  unsigned ofBase;
  unsigned ofVector;
  bool isInBounds;
};
} // namespace

/// In the order of the base's dimensions, which is that of the mask's.
static SmallVector<TransferDim> getTransferDims(VectorTransferOpInterface op) {
  SmallVector<TransferDim> dims;
  for (auto [index, result] :
       llvm::enumerate(op.getPermutationMap().getResults()))
    if (auto dim = dyn_cast<AffineDimExpr>(result))
      dims.push_back(
          {dim.getPosition(), unsigned(index), op.isDimInBounds(index)});
  llvm::sort(dims, [](const TransferDim &lhs, const TransferDim &rhs) {
    return lhs.ofBase < rhs.ofBase;
  });
  return dims;
}

/// The dimensions that a transfer does not run along must be in bounds, even if
/// it accesses nothing. Lowering a masked transfer row by row breaks that, so a
/// pass's output needs it only if a lane is on.
static LogicalResult checkFixedDims(Machine &m, const Access &access,
                                    ArrayRef<TransferDim> dims) {
  Indices fixed = access.start, shape(access.base.getShape());
  for (const TransferDim &dim : dims) {
    fixed[dim.ofBase] =
        m.isSource() ? std::min<int64_t>(fixed[dim.ofBase], 0) : 0;
    shape[dim.ofBase] = std::max<int64_t>(shape[dim.ofBase], 1);
  }
  if (isInBounds(fixed, shape) ||
      (!m.isSource() &&
       llvm::none_of(llvm::seq(countElements(access.shape)),
                     [&](int64_t lane) { return access.mask.isOn(lane); })))
    return success();
  return m.reportOutOfBounds("starts at " + formatIndices(access.start) +
                                 ", outside the shape " +
                                 formatIndices(access.base.getShape()),
                             fixed, access.base.getShape());
}

static auto locateTransferred(const Access &access,
                              ArrayRef<TransferDim> dims) {
  return [&access, dims](ArrayRef<int64_t> lane, int64_t, Indices &indices) {
    int64_t maskPosition = 0;
    bool isPastEnd = false, breaksPromise = false;
    for (const TransferDim &dim : dims) {
      int64_t &index = indices[dim.ofBase];
      index = addWrapping(index, lane[dim.ofVector]);
      // A transfer may run off the end of its base, but not off the start.
      if (index >= access.base.getShape()[dim.ofBase])
        (dim.isInBounds ? breaksPromise : isPastEnd) = true;
      maskPosition =
          maskPosition * access.shape[dim.ofVector] + lane[dim.ofVector];
    }
    return (!isPastEnd || breaksPromise) && access.mask.isOn(maskPosition);
  };
}

static Action prepareTransferRead(vector::TransferReadOp op, Machine &) {
  return [op, dims = getTransferDims(op)](Machine &m) mutable {
    FailureOr<Access> access =
        Access::of(m, Access::Load, op.getBase(), op.getIndices(),
                   op.getVectorType(), op.getMask());
    if (failed(access) || failed(checkFixedDims(m, *access, dims)))
      return failure();
    return access->loadLanes(m, m.get(op.getPadding()),
                             locateTransferred(*access, dims));
  };
}

static Action prepareTransferWrite(vector::TransferWriteOp op, Machine &) {
  return [op, dims = getTransferDims(op)](Machine &m) mutable {
    FailureOr<Access> access =
        Access::of(m, Access::Store, op.getBase(), op.getIndices(),
                   op.getVectorType(), op.getMask());
    if (failed(access) || failed(checkFixedDims(m, *access, dims)))
      return failure();
    return access->storeLanes(m, *m.getDense(op.getValueToStore()),
                              locateTransferred(*access, dims));
  };
}

/// The lanes of an element lie side by side, so only the view changes.
static LogicalResult runTypeCast(vector::TypeCastOp op, Machine &m) {
  const MemRef *source = m.getMemRef(op.getMemref());
  if (!source)
    return failure();
  auto vector = cast<VectorType>(op.getType().getElementType());
  if (m.isSource() && source->element.isScalar() && vector.getRank() > 1 &&
      !llvm::isPowerOf2_64(vector.getShape().back()))
    return m.unsupported("a vector whose rows a target may pad");
  if (failed(requireWholeBytes(m, *source, vector.getShape())))
    return failure();
  auto view = llvm::makeIntrusiveRefCnt<MemRef>(*source);
  view->baseByte = source->findByte({}).value_or(INT64_MIN);
  view->offset = 0;
  view->element = ElementType::of(op.getType().getElementType());
  view->sizes = Indices(op.getType().getShape());
  view->strides = getRowMajorStrides(view->sizes);
  m.setResult(0, std::move(view));
  return success();
}

void addVectorMemoryHandlers(HandlerTable &table) {
  table.add(runCompressStore);
  table.add(runExpandLoad);
  table.add(runGather);
  table.add(runLoad);
  table.add(runMaskedLoad);
  table.add(runMaskedStore);
  table.add(runScatter);
  table.add(runStore);
  table.add(runTypeCast);
  table.addPrepared(prepareTransferRead);
  table.addPrepared(prepareTransferWrite);
}

} // namespace assay::interp
