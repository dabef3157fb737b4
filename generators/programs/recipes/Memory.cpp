//===- Memory.cpp - Buffers and their aliases -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Buffers.h"
#include "generators/programs/Loops.h"
#include "generators/programs/Observe.h"
#include "generators/programs/Scalars.h"
#include "generators/programs/Slots.h"
#include "generators/programs/Subscripts.h"
#include "generators/programs/recipes/Chains.h"
#include "support/Context.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace assay;
using namespace mlir;

static MemRefType getType(const Known &buffer) {
  return cast<MemRefType>(buffer.type);
}

//===----------------------------------------------------------------------===//
// Lifetimes
//===----------------------------------------------------------------------===//

/// A buffer that lives in this very scope, also if that is a loop.
static void emitScratchBuffer(ProgramBuilder &b) {
  auto [elementType, shape] = ShapedNeed().complete(b);
  auto type = MemRefType::get(drawDynamicSizes(b, shape), elementType);
  Placement placement = drawPlacement(b);
  Known buffer = allocate(b, type, shape, placement);
  initialize(b, buffer);
  adopt(b, buffer, placement);
  Value element = drawResult(b, elementType).value;
  b.noteAccess(buffer.storages, Access::Write);
  b.create<memref::StoreOp>(element, buffer.value, drawIndices(b, shape));
}

/// A variable or a small record, as a front end would keep it in memory.
static void emitVariable(ProgramBuilder &b) {
  Type elementType = drawElementType(b);
  Shape shape;
  if (!b.allows(feature::BeyondC) || b.choices.percent(40))
    shape.push_back(b.choices.between(1, 3));
  Placement placement =
      b.allows(feature::Stack) ? Placement::Stack : Placement::Heap;
  Known buffer =
      allocate(b, MemRefType::get(shape, elementType), shape, placement);
  for (int64_t i = 0; i < buffer.getNumElements(); ++i) {
    Value element = drawScalar(b, elementType).value;
    SmallVector<Value> indices;
    if (!shape.empty())
      indices.push_back(indexConstant(b, i));
    b.create<memref::StoreOp>(element, buffer.value, indices);
  }
  b.noteAccess(buffer.storages, Access::Write);
  adopt(b, buffer, placement);
}

static const OwnedBuffer *findFreeable(const ProgramBuilder &b) {
  for (const OwnedBuffer &owned : b.getScope().buffers)
    if (owned.onHeap && b.mayAccess(owned.buffer.storages, Access::Write))
      return &owned;
  return nullptr;
}

static bool canFree(const ProgramBuilder &b) {
  return b.style.freesBuffers && findFreeable(b);
}

/// Takes a buffer from the scope, after which no name of it is used.
static Known release(ProgramBuilder &b) {
  Scope &scope = b.getScope();
  const OwnedBuffer *owned = findFreeable(b);
  Known buffer = owned->buffer;
  scope.buffers.erase(scope.buffers.begin() + (owned - scope.buffers.data()));
  scope.hidden |= buffer.storages;
  return buffer;
}

static void emitDealloc(ProgramBuilder &b) {
  Known buffer = release(b);
  if (b.allows(feature::Prints))
    observe(b, buffer);
  else
    b.add(b.create<memref::LoadOp>(buffer.value, drawIndices(b, buffer.shape)));
  b.create<memref::DeallocOp>(buffer.value);
}

static void emitRealloc(ProgramBuilder &b) {
  Known old = release(b);
  Shape shape = {b.choices.between(1, old.shape[0] + 2)};
  auto type = MemRefType::get(drawDynamicSizes(b, shape), old.getElementType());
  SmallVector<Value> sizes = drawSizeOperands(b, type, shape);
  Value buffer = b.create<memref::ReallocOp>(
      type, old.value, sizes.empty() ? Value() : sizes.front());
  for (int64_t i = old.shape[0]; i < shape[0]; ++i) {
    Value element = drawScalar(b, type.getElementType()).value;
    b.create<memref::StoreOp>(element, buffer, indexConstant(b, i));
  }
  StorageSet storage = b.createStorage();
  b.noteAccess(storage, Access::Write);
  adopt(b, b.describe(buffer, {type, {}, shape, storage}), Placement::Heap);
}

static void emitAllocaScope(ProgramBuilder &b) {
  SlotOptions slotOptions{0, 2};
  slotOptions.allowsBuffers = false;
  SmallVector<Slot, 3> slots = drawSlots(b, slotOptions);
  auto op = b.create<memref::AllocaScopeOp>(getTypes(slots));
  {
    // The region takes one block, so it can hold nothing that lowers to more.
    FeatureSet straight = feature::Scalars | feature::Memory | feature::Stack;
    Scope scope(b, &op.getBodyRegion().emplaceBlock(), {1, straight});
    emitVariable(b);
    b.emitStatements();
    b.create<memref::AllocaScopeReturnOp>(drawYields(b, slots));
  }
  receive(b, slots, op.getResults());
}

//===----------------------------------------------------------------------===//
// Aliases
//===----------------------------------------------------------------------===//

/// Pools another name for the memory of `source`, and often writes through it.
static void addView(ProgramBuilder &b, Value view, const Known &source,
                    ArrayRef<int64_t> shape) {
  Known known = b.add(
      view, {view.getType(), source.range, Shape(shape), source.storages});
  if (!b.mayAccess(known.storages, Access::Write) || !b.choices.percent(55))
    return;
  b.noteAccess(known.storages, Access::Write);
  if (b.choices.percent(30)) {
    initialize(b, known);
    return;
  }
  Value element = drawResult(b, known.getElementType()).value;
  store(b, element, view, drawSubscripts(b, shape, drawsAffineAccess(b)));
}

static Known drawViewed(ProgramBuilder &b, int minRank, bool plain = false) {
  ShapedNeed need;
  need.minRank = minRank;
  need.plain = plain;
  return drawBuffer(b, Access::Read, need);
}

static void emitSubview(ProgramBuilder &b) {
  Known source = drawViewed(b, 1);
  Slice slice = drawSlice(b, source.shape);
  MemRefType type = memref::SubViewOp::inferResultType(
      getType(source), slice.offsets, slice.sizes, slice.strides);
  auto view = b.create<memref::SubViewOp>(type, source.value, slice.offsets,
                                          slice.sizes, slice.strides);
  if (type.getDimSize(0) == 1 && b.choices.percent(60)) {
    view.getResult().setType(memref::SubViewOp::inferRankReducedResultType(
        type.getShape().drop_front(), getType(source), slice.offsets,
        slice.sizes, slice.strides));
    // Among unit dimensions, the verifier may take another for the dropped one.
    if (findVerifierError(view))
      view.getResult().setType(type);
    else
      slice.shape.erase(slice.shape.begin());
  }
  addView(b, view, source, slice.shape);
}

static void emitCast(ProgramBuilder &b) {
  Known source = drawViewed(b, 0);
  MemRefType from = getType(source);
  Shape sizes = source.shape;
  for (int64_t &size : sizes)
    if (b.choices.percent(60))
      size = ShapedType::kDynamic;
  MemRefLayoutAttrInterface layout = from.getLayout();
  if (b.choices.percent(40))
    layout = StridedLayoutAttr::get(b.getContext(), ShapedType::kDynamic,
                                    Shape(sizes.size(), ShapedType::kDynamic));
  Value view = source.value;
  if (b.choices.percent(15))
    view = b.create<memref::CastOp>(
        UnrankedMemRefType::get(from.getElementType(), nullptr), view);
  view = b.create<memref::CastOp>(
      MemRefType::get(sizes, from.getElementType(), layout), view);
  addView(b, view, source, source.shape);
}

static void emitReshape(ProgramBuilder &b) {
  Known source = drawViewed(b, 1, /*plain=*/!b.choices.percent(40));
  Shape shape = source.shape;
  size_t dim = b.choices.below(shape.size());
  // Groups the dimensions of the longer shape, with `dim` and the next as one.
  auto getGroups = [&](size_t rank) {
    SmallVector<ReassociationIndices> groups(rank - 1);
    for (size_t i = 0; i < rank; ++i)
      groups[i - (i > dim)].push_back(i);
    return groups;
  };
  if (dim + 1 < shape.size() && source.hasDefaultLayout()) {
    Value view = b.create<memref::CollapseShapeOp>(source.value,
                                                   getGroups(shape.size()));
    shape[dim] *= shape[dim + 1];
    shape.erase(shape.begin() + dim + 1);
    return addView(b, view, source, shape);
  }
  if (shape.size() > 3)
    return;
  int64_t factor = b.choices.between(1, shape[dim]);
  while (shape[dim] % factor != 0)
    --factor;
  shape[dim] /= factor;
  shape.insert(shape.begin() + dim + 1, factor);
  Shape sizes(getType(source).getShape());
  if (sizes[dim] != ShapedType::kDynamic)
    sizes[dim] = shape[dim];
  sizes.insert(sizes.begin() + dim + 1, factor);
  SmallVector<OpFoldResult> outputShape;
  for (auto [size, actual] : llvm::zip(sizes, shape))
    if (size == ShapedType::kDynamic)
      outputShape.push_back(drawExactly(b, b.ops.getIndexType(), actual).value);
    else
      outputShape.push_back(b.ops.getIndexAttr(size));
  addView(b,
          b.create<memref::ExpandShapeOp>(sizes, source.value,
                                          getGroups(shape.size()), outputShape),
          source, shape);
}

static void emitReinterpretCast(ProgramBuilder &b) {
  Known source = drawViewed(b, 1, /*plain=*/true);
  int64_t total = source.getNumElements();
  int64_t offset = b.choices.percent(50) ? b.choices.below(total) : 0;
  int64_t columns = b.choices.between(1, total - offset);
  Shape shape = {(total - offset) / columns, columns}, strides = {columns, 1};
  if (b.choices.percent(50)) {
    size_t dropped = b.choices.below(2);
    shape.erase(shape.begin() + dropped);
    strides.erase(strides.begin() + dropped);
  }
  OpFoldResult start = drawStaticOrDynamic(b, offset);
  SmallVector<OpFoldResult> sizes, steps;
  for (auto [size, stride] : llvm::zip(shape, strides)) {
    sizes.push_back(drawStaticOrDynamic(b, size));
    steps.push_back(drawStaticOrDynamic(b, stride));
  }
  addView(
      b, b.create<memref::ReinterpretCastOp>(source.value, start, sizes, steps),
      source, shape);
}

static void emitTranspose(ProgramBuilder &b) {
  Known source = drawViewed(b, 2);
  auto order = llvm::to_vector(llvm::seq<int64_t>(source.getRank()));
  std::swap(order[b.choices.below(order.size() - 1)], order.back());
  Shape shape;
  for (int64_t dim : order)
    shape.push_back(source.shape[dim]);
  AffineMap map = AffineMap::getPermutationMap(order, b.getContext());
  addView(b,
          b.create<memref::TransposeOp>(source.value, AffineMapAttr::get(map)),
          source, shape);
}

static void emitSelect(ProgramBuilder &b) {
  Known first = drawViewed(b, 0, /*plain=*/true);
  ShapedNeed need{first.getElementType(), first.shape};
  need.plain = true;
  need.apartFrom = first.storages;
  Known second = drawBuffer(b, Access::Read, need);
  Value condition = drawCondition(b).value;
  Value chosen =
      b.create<arith::SelectOp>(condition, first.value, second.value);
  first.storages |= second.storages;
  first.range = first.range.join(second.range);
  addView(b, chosen, first, first.shape);
}

/// Takes a buffer apart, and puts the same one together again.
static void emitMetadata(ProgramBuilder &b) {
  Known source = drawViewed(b, 1);
  auto parts = b.create<memref::ExtractStridedMetadataOp>(source.value);
  int64_t dim = b.choices.below(source.getRank());
  b.add(parts.getSizes()[dim], Interval::exactly(source.shape[dim]));
  addView(b,
          b.create<memref::ReinterpretCastOp>(
              parts.getBaseBuffer(), OpFoldResult(parts.getOffset()),
              getAsOpFoldResult(ValueRange(parts.getSizes())),
              getAsOpFoldResult(ValueRange(parts.getStrides()))),
          source, source.shape);
}

/// Ops that say something of a buffer, and change nothing.
static void emitHint(ProgramBuilder &b) {
  Known source = drawViewed(b, 0);
  switch (b.choices.below(3)) {
  case 0:
    return addView(b, b.create<memref::AssumeAlignmentOp>(source.value, 1),
                   source, source.shape);
  case 1:
    b.create<memref::PrefetchOp>(source.value, drawIndices(b, source.shape),
                                 /*isWrite=*/false,
                                 /*localityHint=*/3, /*isDataCache=*/true);
    return;
  default:
    b.add(b.create<memref::RankOp>(source.value),
          Interval::exactly(source.getRank()));
  }
}

/// The new shape lies in memory.
static void emitReshapeByBuffer(ProgramBuilder &b) {
  Known source = drawViewed(b, 1, /*plain=*/true);
  Shape shape = drawReshaped(b, source.shape);
  if (shape.empty())
    shape.push_back(1);
  Value sizes = b.create<memref::AllocaOp>(
      MemRefType::get(int64_t(shape.size()), b.ops.getIndexType()));
  for (auto [dim, size] : llvm::enumerate(shape)) {
    Value place = indexConstant(b, dim);
    b.create<memref::StoreOp>(drawExactly(b, b.ops.getIndexType(), size).value,
                              sizes, place);
  }
  auto type =
      MemRefType::get(drawDynamicSizes(b, shape), source.getElementType());
  addView(b, b.create<memref::ReshapeOp>(type, source.value, sizes), source,
          shape);
}

/// No pass could know when to free a buffer that is stored in another, so this
/// takes those that need no free.
static bool needsNoFree(const Known &known) {
  return known.isBuffer() &&
         llvm::isa_and_present<memref::AllocaOp, memref::GetGlobalOp>(
             known.value.getDefiningOp());
}

static void emitBufferInBuffer(ProgramBuilder &b) {
  Known source = *b.pick(needsNoFree);
  Value holder = b.create<memref::AllocaOp>(MemRefType::get({}, source.type));
  b.create<memref::StoreOp>(source.value, holder);
  addView(b, b.create<memref::LoadOp>(holder), source, source.shape);
}

static void emitGetGlobal(ProgramBuilder &b) {
  Known global = b.choices.pick(b.globals);
  StringRef name = global.value.getDefiningOp<memref::GetGlobalOp>().getName();
  addView(b, b.create<memref::GetGlobalOp>(global.type, name), global,
          global.shape);
}

//===----------------------------------------------------------------------===//
// Accesses
//===----------------------------------------------------------------------===//

static void emitCopy(ProgramBuilder &b) {
  Known target = drawBuffer(b, Access::Write);
  ShapedNeed need{target.getElementType(), target.shape};
  need.apartFrom = target.storages;
  b.create<memref::CopyOp>(drawBuffer(b, Access::Read, need).value,
                           target.value);
}

/// Copies between parts of two buffers, which may have no elements.
static void emitCopyOfSlice(ProgramBuilder &b) {
  ShapedNeed need;
  need.minRank = 1;
  Known target = drawBuffer(b, Access::Write, need);
  need = {target.getElementType(), target.shape};
  need.apartFrom = target.storages;
  Known source = drawBuffer(b, Access::Read, need);
  Slice slice = b.choices.percent(20) ? drawEmptySlice(b, target.shape)
                                      : drawSlice(b, target.shape);
  auto view = [&](const Known &buffer) -> Value {
    return b.create<memref::SubViewOp>(buffer.value, slice.offsets, slice.sizes,
                                       slice.strides);
  };
  Value from = view(source);
  if (b.choices.percent(50))
    llvm::fill(slice.offsets, b.ops.getIndexAttr(0));
  b.create<memref::CopyOp>(from, view(target));
}

static void emitUpdate(ProgramBuilder &b) {
  Known buffer = drawBuffer(b, Access::Write);
  Subscripts at = drawAddress(b, buffer, drawsAffineAccess(b));
  Type type = buffer.getElementType();
  Value term = drawResult(b, type).value;
  Value sum = b.createNamed(type.isFloat() ? "arith.addf" : "arith.addi",
                            {load(b, buffer.value, at), term}, type);
  store(b, sum, buffer.value, at);
}

static void emitDim(ProgramBuilder &b) {
  Known buffer = drawViewed(b, 1);
  int64_t dim = b.choices.below(buffer.getRank());
  Value index = drawExactly(b, b.ops.getIndexType(), dim).value;
  b.add(b.create<memref::DimOp>(buffer.value, index),
        Interval::exactly(buffer.shape[dim]));
}

void assay::addMemoryRecipes(RecipeList &recipes) {
  using namespace feature;
  auto canRealloc = [](const ProgramBuilder &b) {
    return canFree(b) && findFreeable(b)->buffer.getRank() == 1;
  };
  auto hasStorable = [](const ProgramBuilder &b) { return b.has(needsNoFree); };
  // A second name for a global is an alias too.
  auto hasGlobal = [](const ProgramBuilder &b) { return !b.globals.empty(); };
  FeatureSet views = Memory | Aliases;
  recipes.insert(
      recipes.end(),
      {{"memref.load", 14, Memory,
        [](ProgramBuilder &b) { emitLoad(b, /*affine=*/false); }},
       {"memref.store", 14, Memory,
        [](ProgramBuilder &b) { emitStore(b, /*affine=*/false); }},
       {"memref.update", 6, Memory, emitUpdate},
       {"memref.copy", 4, Memory, emitCopy},
       {"memref.dim", 1, Memory | BeyondC, emitDim},
       {"memref.scratch", 6, Memory | Allocation, emitScratchBuffer},
       {"memref.variable", 4, Memory | Allocation, emitVariable},
       {"memref.dealloc", 3, Memory | Allocation, emitDealloc, canFree},
       {"memref.realloc", 2, Memory | Allocation | BeyondC, emitRealloc,
        canRealloc},
       {"memref.alloca_scope", 1, Memory | Allocation | Stack | BeyondC,
        emitAllocaScope, canNest},
       {"memref.subview", 10, views, emitSubview},
       {"memref.copy-slice", 3, views, emitCopyOfSlice},
       {"memref.cast", 3, views, emitCast},
       {"memref.reshape", 4, views, emitReshape},
       {"memref.reinterpret_cast", 2, views, emitReinterpretCast},
       {"memref.transpose", 1, views, emitTranspose},
       {"memref.metadata", 1, views, emitMetadata},
       {"memref.hint", 1, views, emitHint},
       {"memref.reshape-by-buffer", 1, views | Stack, emitReshapeByBuffer},
       {"memref.select", 3, views, emitSelect},
       {"memref.in-buffer", 1, views | Stack, emitBufferInBuffer, hasStorable},
       {"memref.get_global", 3, views, emitGetGlobal, hasGlobal}});
}
