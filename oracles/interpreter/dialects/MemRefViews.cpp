//===- MemRefViews.cpp - The memref ops that make views -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These ops read only the descriptor, so they accept a buffer that was freed.
// They may be speculated, so they pass poison on, and a view that reaches
// beyond its source faults when it is accessed. In a source, both are faults
// at once.
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/helpers/Shaped.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace assay;
using namespace assay::interp;
using namespace mlir::memref;
using mlir::ShapedType;

static constexpr uint64_t stepsPerView = 4;

/// If an operand is not defined, gives that to all results.
static bool passOnUndefined(Machine &m) {
  for (unsigned index = 0; index < m.getStep().operands.size(); ++index) {
    Scalar operand = m.operand(index).scalar;
    if (operand.isDefined())
      continue;
    for (unsigned result = 0; result < m.getOp()->getNumResults(); ++result)
      m.setResult(result, RuntimeValue(operand));
    return true;
  }
  return false;
}

/// Some ops are undefined on some values, and garbage may be any value.
static LogicalResult requireDefinedInSource(Machine &m) {
  for (unsigned index = 0; index < m.getStep().operands.size(); ++index)
    if (Scalar operand = m.operand(index).scalar;
        !operand.isDefined() && m.isSource())
      return m.require(operand, "an operand");
  return success();
}

static LogicalResult requireStrides(Machine &m, const MemRef &view) {
  return view.buffer->hidesLayout
             ? m.unsupported("the place of elements under a layout map that "
                             "has no strides")
             : success();
}

/// Faults if a static part of `type` is not true of `view`. Strides and offsets
/// that lead to no element may differ, and become those of the type.
static LogicalResult conform(Machine &m, MemRef &view, mlir::Type result) {
  auto type = dyn_cast<mlir::MemRefType>(result);
  if (!type)
    return success();
  auto contradict = [&] {
    return m.undefinedBehavior(
        llvm::formatv(
            "gives the type {0} to a memref of sizes {1}, strides {2} "
            "and offset {3}",
            type, formatIndices(view.sizes), formatIndices(view.strides),
            view.offset)
            .str());
  };
  if (failed(mlir::verifyCompatibleShape(type.getShape(), view.sizes)))
    return m.reportOtherShape(
        llvm::formatv("gives the type {0} to a memref of sizes {1}", type,
                      formatIndices(view.sizes)),
        view.sizes, type.getShape());

  Indices strides;
  int64_t offset = 0;
  if (type.getLayout().isIdentity())
    strides = getRowMajorStrides(view.sizes);
  else if (failed(type.getStridesAndOffset(strides, offset)))
    return view.buffer->hidesLayout
               ? success()
               : m.unsupported("a cast to a layout map that has no strides");
  if (failed(requireStrides(m, view)))
    return failure();
  bool isEmpty = llvm::is_contained(view.sizes, 0);
  if (ShapedType::isStatic(offset)) {
    if (offset != view.offset && !isEmpty)
      return contradict();
    view.offset = offset;
  }
  for (auto [size, actual, stated] :
       llvm::zip(view.sizes, view.strides, strides)) {
    if (ShapedType::isDynamic(stated))
      continue;
    if (stated != actual && size > 1 && !isEmpty)
      return contradict();
    actual = stated;
  }
  return success();
}

/// Adds an op that makes its result by changing a copy of its first operand.
template <typename OpTy>
static void addView(HandlerTable &table,
                    LogicalResult (*derive)(OpTy, Machine &, MemRef &)) {
  table.addShared<OpTy>([derive](Operation *op, Machine &) -> Action {
    return [derive, op](Machine &m) {
      if (failed(requireDefinedInSource(m)))
        return failure();
      if (passOnUndefined(m))
        return success();
      const MemRef *source = m.expect<MemRef>(m.operand(0));
      if (!source || failed(m.charge(stepsPerView)))
        return failure();
      auto view = llvm::makeIntrusiveRefCnt<MemRef>(*source);
      if (failed(derive(OpTy(op), m, *view)))
        return failure();
      m.setResult(0, std::move(view));
      return success();
    };
  });
}

/// Makes negative sizes harmless until the view is accessed.
static void clampSizes(Operation *op, MemRef &view) {
  for (int64_t &size : view.sizes) {
    if (size < 0) {
      view.spoiledBy = op;
      size = 0;
    }
  }
}

/// The unit dimensions that a subview leaves out. SubViewOp::getDroppedDims
/// crashes if one that is kept has a step.
static llvm::SmallBitVector
findDroppedDims(SubViewOp op, ArrayRef<int64_t> steps, const MemRef &source) {
  ArrayRef<int64_t> sizes = op.getStaticSizes();
  ArrayRef<int64_t> keptSizes = op.getType().getShape();
  SmallVector<int64_t> keptStrides = op.getType().getStridesAndOffset().first;
  llvm::SmallBitVector dropped(sizes.size());
  size_t kept = 0;
  for (auto [dim, size] : llvm::enumerate(sizes)) {
    int64_t stride = uint64_t(steps[dim]) * source.strides[dim];
    bool matches = kept < keptSizes.size() && size == keptSizes[kept];
    // Among unit dimensions in a row, the stride tells which one is meant.
    auto countUnits = [](ArrayRef<int64_t> shape) {
      return shape.take_while([](int64_t size) { return size == 1; }).size();
    };
    if (matches && mlir::ShapedType::isStatic(keptStrides[kept]) &&
        countUnits(sizes.drop_front(dim)) >
            countUnits(keptSizes.drop_front(kept)))
      matches = stride == keptStrides[kept];
    if (matches || size != 1)
      ++kept;
    else
      dropped.set(dim);
  }
  return dropped;
}

static LogicalResult deriveSubView(SubViewOp op, Machine &m, MemRef &view) {
  FailureOr<OffsetsSizesAndStrides> slice = OffsetsSizesAndStrides::of(m, op);
  if (failed(slice))
    return failure();
  llvm::SmallBitVector dropped(view.getRank());
  if (op.getType().getRank() != view.getRank())
    dropped = findDroppedDims(op, slice->strides, view);

  Indices sizes, strides;
  for (int64_t dim = 0; dim < view.getRank(); ++dim) {
    int64_t first = slice->offsets[dim], size = slice->sizes[dim];
    int64_t step = slice->strides[dim], skipped, stride;
    bool overflows = llvm::MulOverflow(first, view.strides[dim], skipped);
    overflows |= llvm::AddOverflow(view.offset, skipped, view.offset);
    overflows |= llvm::MulOverflow(step, view.strides[dim], stride) && size > 1;
    if (size > 0 &&
        (overflows || !isRangeInBounds(first, size, step, view.sizes[dim])))
      view.spoiledBy = op;
    if (dropped.test(dim))
      continue;
    sizes.push_back(size);
    strides.push_back(stride);
  }
  Indices shape = std::exchange(view.sizes, std::move(sizes));
  view.strides = std::move(strides);
  clampSizes(op, view);
  if (view.spoiledBy != op || !m.isSource())
    return success();
  return m.reportOutOfBounds("reaches beyond a source of shape " +
                                 formatIndices(shape),
                             slice->getFarthestIndices(), shape);
}

static LogicalResult deriveReinterpretCast(ReinterpretCastOp op, Machine &m,
                                           MemRef &view) {
  FailureOr<OffsetsSizesAndStrides> slice = OffsetsSizesAndStrides::of(m, op);
  if (failed(slice) || failed(requireStrides(m, view)))
    return failure();
  view.offset = slice->offsets.front();
  view.sizes = std::move(slice->sizes);
  view.strides = std::move(slice->strides);
  view.spoiledBy = nullptr;
  clampSizes(op, view);
  return view.spoiledBy ? success() : conform(m, view, op.getType());
}

static LogicalResult deriveView(ViewOp op, Machine &m, MemRef &view) {
  int64_t available = view.sizes.front();
  FailureOr<int64_t> shift;
  FailureOr<Indices> sizes;
  if (failed(shift = m.getInt(op.getByteShift())) ||
      failed(sizes = getMixedInts(m, op.getType().getShape(), op.getSizes())))
    return failure();
  view.sizes = std::move(*sizes);
  clampSizes(op, view);
  view.element = ElementType::of(op.getType().getElementType());
  if (view.element.scalar.width == 0)
    return m.unsupported("a view of bytes as memrefs");
  view.baseByte += uint64_t(*shift) + std::exchange(view.offset, 0);
  view.strides = getRowMajorStrides(view.sizes);
  if (*shift < 0 ||
      countElements({countElements(view.sizes), view.getElementBytes()}) >
          available - *shift)
    view.spoiledBy = op;
  return success();
}

static LogicalResult deriveTranspose(TransposeOp op, Machine &, MemRef &view) {
  Indices sizes = view.sizes, strides = view.strides;
  for (int64_t dim = 0; dim < view.getRank(); ++dim) {
    unsigned from = op.getPermutation().getDimPosition(dim);
    view.sizes[dim] = sizes[from];
    view.strides[dim] = strides[from];
  }
  return success();
}

static LogicalResult reportOtherCount(Machine &m, ArrayRef<int64_t> from,
                                      ArrayRef<int64_t> to) {
  return m.reportOtherShape(
      "reshapes " + formatIndices(from) + " to " + formatIndices(to), from, to);
}

static bool haveSameCount(ArrayRef<int64_t> from, ArrayRef<int64_t> to) {
  return llvm::all_of(to, [](int64_t size) { return size >= 0; }) &&
         countElements(from) == countElements(to);
}

static LogicalResult deriveExpandShape(ExpandShapeOp op, Machine &m,
                                       MemRef &view) {
  FailureOr<Indices> shape =
      getMixedInts(m, op.getStaticOutputShape(), op.getOutputShape());
  if (failed(shape) ||
      failed(checkGroups(m, op.getReassociationIndices(), shape->size())))
    return failure();
  Indices &sizes = *shape;
  Indices strides(sizes.size(), 1);
  for (auto [source, group] : llvm::enumerate(op.getReassociationIndices())) {
    if (!haveSameCount(view.sizes[source],
                       ArrayRef(sizes).slice(group.front(), group.size())))
      return reportOtherCount(m, view.sizes, sizes);
    uint64_t stride = view.strides[source];
    for (int64_t dim : llvm::reverse(group)) {
      strides[dim] = stride;
      stride *= sizes[dim];
    }
  }
  view.sizes = std::move(sizes);
  view.strides = std::move(strides);
  return conform(m, view, op.getType());
}

static LogicalResult deriveCollapseShape(CollapseShapeOp op, Machine &m,
                                         MemRef &view) {
  if (failed(checkGroups(m, op.getReassociationIndices(), view.getRank())))
    return failure();
  bool isEmpty = llvm::is_contained(view.sizes, 0);
  Indices sizes, strides;
  for (const mlir::ReassociationIndices &group : op.getReassociationIndices()) {
    uint64_t size = 1, stride = view.strides[group.back()];
    for (int64_t dim : llvm::reverse(group)) {
      if (view.sizes[dim] == 1)
        continue;
      if (size == 1)
        stride = view.strides[dim];
      else if (uint64_t(view.strides[dim]) != stride * size && !isEmpty)
        return m.undefinedBehavior(
            "collapses dimensions that are not contiguous, of sizes " +
            formatIndices(view.sizes) + " and strides " +
            formatIndices(view.strides));
      size *= view.sizes[dim];
    }
    sizes.push_back(size);
    strides.push_back(stride);
  }
  view.sizes = std::move(sizes);
  view.strides = std::move(strides);
  clampSizes(op, view);
  return conform(m, view, op.getType());
}

static LogicalResult deriveReshape(ReshapeOp op, Machine &m, MemRef &view) {
  const MemRef *shape = m.getMemRef(op.getShape());
  if (!shape)
    return failure();
  FailureOr<Ref<Dense>> extents = m.getMemory().loadAll(*shape);
  if (failed(extents))
    return failure();
  Indices sizes;
  for (Scalar extent : (*extents)->elements) {
    if (failed(m.require(extent, "a size")))
      return failure();
    sizes.push_back(extent.toAPInt(shape->element.scalar.width)
                        .sextOrTrunc(64)
                        .getSExtValue());
  }
  if (!haveSameCount(view.sizes, sizes))
    return reportOtherCount(m, view.sizes, sizes);
  view.strides = getRowMajorStrides(sizes);
  view.sizes = std::move(sizes);
  return conform(m, view, op.getType());
}

static LogicalResult runExtractStridedMetadata(ExtractStridedMetadataOp op,
                                               Machine &m) {
  if (passOnUndefined(m))
    return success();
  const MemRef *source = m.getMemRef(op.getSource());
  if (!source || failed(requireStrides(m, *source)))
    return failure();
  auto base = llvm::makeIntrusiveRefCnt<MemRef>();
  base->buffer = source->buffer;
  base->element = source->element;
  base->baseByte = source->baseByte;
  m.setResult(0, std::move(base));
  m.setResult(1, Scalar::ofInt(source->offset));
  unsigned next = 2;
  for (int64_t value :
       llvm::concat<const int64_t>(source->sizes, source->strides))
    m.setResult(next++, Scalar::ofInt(value));
  return m.charge(stepsPerView);
}

/// Runs an op that tells one number about its first operand.
static LogicalResult
query(Machine &m, function_ref<FailureOr<int64_t>(const MemRef &)> ask) {
  if (passOnUndefined(m))
    return success();
  const MemRef *source = m.expect<MemRef>(m.operand(0));
  if (!source)
    return failure();
  FailureOr<int64_t> answer = ask(*source);
  if (failed(answer))
    return failure();
  m.setResult(0, Scalar::ofInt(*answer));
  return success();
}

static LogicalResult runDim(DimOp op, Machine &m) {
  if (failed(requireDefinedInSource(m)))
    return failure();
  return query(m, [&](const MemRef &view) -> FailureOr<int64_t> {
    FailureOr<int64_t> dim = m.getInt(op.getIndex());
    if (failed(dim))
      return failure();
    if (*dim < 0 || *dim >= view.getRank())
      return m.undefinedBehavior("asks for dimension " + Twine(*dim) +
                                 " of the shape " + formatIndices(view.sizes));
    return view.sizes[*dim];
  });
}

static LogicalResult runAssumeAlignment(AssumeAlignmentOp op, Machine &m) {
  if (failed(requireDefinedInSource(m)))
    return failure();
  if (passOnUndefined(m))
    return success();
  const MemRef *view = m.getMemRef(op.getMemref());
  if (!view)
    return failure();
  auto isAligned = [&](int64_t byte) {
    return m.getMemory().isAligned(*view->buffer, byte, op.getAlignment());
  };
  bool holdsForBase = isAligned(view->baseByte);
  if (holdsForBase != isAligned(view->findByte({}).value_or(0)))
    return m.unsupported("its documentation does not say whether the buffer or "
                         "the first element is aligned, and only one is");
  m.setResult(0, holdsForBase ? m.operand(0) : RuntimeValue(m.makePoison()));
  if (holdsForBase || !m.isSource())
    return success();
  // A source must not even make that poison: the op lowers to an assumption.
  return m.getMemory().checkAlignment(*view, {}, op.getAlignment());
}

static LogicalResult runDistinctObjects(DistinctObjectsOp op, Machine &m) {
  for (unsigned index = 0; index < op->getNumResults(); ++index) {
    m.setResult(index, m.operand(index));
    const auto *view = m.operand(index).getAs<MemRef>();
    for (unsigned number = 0; view && number < op->getNumResults(); ++number) {
      const auto *other = m.operand(number).getAs<MemRef>();
      if (number == index || !other || other->buffer != view->buffer)
        continue;
      FailureOr<ByteSet> bytes, otherBytes;
      if (failed(bytes = m.getMemory().getBytes(*view)) ||
          failed(otherBytes = m.getMemory().getBytes(*other)))
        return failure();
      if (!bytes->intersects(*otherBytes))
        return m.unsupported("its documentation does not say whether parts of "
                             "one buffer are distinct");
      auto spoiled = llvm::makeIntrusiveRefCnt<MemRef>(*view);
      spoiled->spoiledBy = op;
      m.setResult(index, std::move(spoiled));
    }
  }
  return m.charge(op->getNumResults() * op->getNumResults());
}

void interp::addMemRefViewHandlers(HandlerTable &table) {
  addView<CastOp>(table, [](CastOp op, Machine &m, MemRef &view) {
    return conform(m, view, op.getType());
  });
  addView<SubViewOp>(table, deriveSubView);
  addView<ReinterpretCastOp>(table, deriveReinterpretCast);
  addView<ViewOp>(table, deriveView);
  addView<TransposeOp>(table, deriveTranspose);
  addView<ExpandShapeOp>(table, deriveExpandShape);
  addView<CollapseShapeOp>(table, deriveCollapseShape);
  addView<ReshapeOp>(table, deriveReshape);
  table.add<MemorySpaceCastOp>([](MemorySpaceCastOp, Machine &m) {
    m.setResult(0, m.operand(0));
    return success();
  });
  table.add<AssumeAlignmentOp>(runAssumeAlignment);
  table.add<DistinctObjectsOp>(runDistinctObjects);
  table.add<ExtractStridedMetadataOp>(runExtractStridedMetadata);
  table.add<DimOp>(runDim);
  table.add<RankOp>([](RankOp, Machine &m) {
    return query(m, [](const MemRef &view) { return view.getRank(); });
  });
  table.add<ExtractAlignedPointerAsIndexOp>(
      [](ExtractAlignedPointerAsIndexOp, Machine &m) {
        return query(m, [&](const MemRef &view) {
          return int64_t(m.getMemory().expose(*view.buffer) + view.baseByte);
        });
      });
}
