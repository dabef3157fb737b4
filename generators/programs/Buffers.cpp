//===- Buffers.cpp --------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Buffers.h"

#include "generators/programs/Loops.h"
#include "generators/programs/Scalars.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace assay;
using namespace mlir;

//===----------------------------------------------------------------------===//
// Shapes
//===----------------------------------------------------------------------===//

Shape assay::drawShape(ProgramBuilder &b, int rank) {
  if (rank < 0)
    rank = b.choices.percent(25) ? b.choices.pick({1, 2, 0, 1, 2, 3})
                                 : b.style.usualRank;
  if (!b.allows(feature::BeyondC))
    rank = std::max(rank, 1);
  int64_t room = std::clamp<int64_t>(b.getMaxTrips(), 6, 72);
  Shape shape;
  for (int i = 0; i < rank; ++i) {
    int64_t size = b.style.extent;
    switch (b.choices.weighted({10, 3, 3, 1})) {
    case 1:
      size += b.choices.between(1, 3);
      break;
    case 2:
      size = b.choices.between(1, size);
      break;
    case 3:
      size *= 2;
    }
    shape.push_back(std::min(size, room));
    room /= shape.back();
  }
  return shape;
}

Shape assay::drawDynamicSizes(ProgramBuilder &b, ArrayRef<int64_t> shape) {
  Shape sizes(shape);
  for (int64_t &size : sizes)
    if (b.choices.percent(b.style.dynamicPercent))
      size = ShapedType::kDynamic;
  return sizes;
}

SmallVector<Value> assay::drawSizeOperands(ProgramBuilder &b, ShapedType type,
                                           ArrayRef<int64_t> shape) {
  SmallVector<Value> sizes;
  for (auto [dim, size] : llvm::enumerate(shape))
    if (type.isDynamicDim(dim))
      sizes.push_back(drawExactly(b, b.ops.getIndexType(), size).value);
  return sizes;
}

Slice assay::drawSlice(ProgramBuilder &b, ArrayRef<int64_t> whole,
                       std::optional<Shape> part) {
  Slice slice;
  for (auto [dim, extent] : llvm::enumerate(whole)) {
    int64_t size = part                    ? (*part)[dim]
                   : b.choices.percent(70) ? b.choices.between(1, extent)
                                           : extent;
    int64_t stride = 1;
    if (b.choices.percent(25))
      stride = b.choices.between(1, size > 1 ? (extent - 1) / (size - 1) : 2);
    int64_t slack = extent - 1 - (size - 1) * stride;
    if (b.choices.percent(25))
      slice.offsets.push_back(drawIndices(b, slack + 1).front());
    else
      slice.offsets.push_back(b.ops.getIndexAttr(b.choices.between(0, slack)));
    slice.sizes.push_back(drawStaticOrDynamic(b, size));
    slice.strides.push_back(b.choices.percent(20)
                                ? drawStaticOrDynamic(b, stride)
                                : b.ops.getIndexAttr(stride));
    slice.shape.push_back(size);
  }
  return slice;
}

Slice assay::drawEmptySlice(ProgramBuilder &b, ArrayRef<int64_t> whole) {
  Slice slice = drawSlice(b, whole);
  size_t dim = b.choices.below(whole.size());
  slice.shape[dim] = 0;
  slice.sizes[dim] = drawStaticOrDynamic(b, 0);
  return slice;
}

bool ShapedNeed::isMetBy(const Facts &facts) const {
  if (plain && (!cast<ShapedType>(facts.type).hasStaticShape() ||
                (facts.isBuffer() && !facts.hasDefaultLayout())))
    return false;
  return (!elementType || elementType == facts.getElementType()) &&
         (!shape || *shape == facts.shape) && range.contains(facts.range) &&
         facts.getRank() >= minRank && (facts.storages & apartFrom).none();
}

std::pair<Type, Shape> ShapedNeed::complete(ProgramBuilder &b) const {
  Type type = elementType ? elementType : drawElementType(b);
  Shape sizes = shape ? *shape : drawShape(b);
  if (int(sizes.size()) < minRank)
    sizes = drawShape(b, minRank);
  return {type, sizes};
}

//===----------------------------------------------------------------------===//
// Allocation
//===----------------------------------------------------------------------===//

Placement assay::drawPlacement(ProgramBuilder &b) {
  if (!b.allows(feature::BeyondC) && !b.choices.percent(15))
    return Placement::Stack;
  return b.allows(feature::Stack) && b.choices.percent(35) ? Placement::Stack
                                                           : Placement::Heap;
}

Known assay::allocate(ProgramBuilder &b, MemRefType type,
                      ArrayRef<int64_t> shape, Placement placement) {
  SmallVector<Value> sizes = drawSizeOperands(b, type, shape);
  IntegerAttr alignment;
  if (b.allows(feature::BeyondC) && b.choices.percent(8))
    alignment = b.ops.getI64IntegerAttr(b.choices.pick({64, 16, 8}));
  Value buffer;
  if (placement == Placement::Heap)
    buffer = b.create<memref::AllocOp>(type, sizes, alignment);
  else
    buffer = b.create<memref::AllocaOp>(type, sizes, alignment);
  return b.describe(buffer, {type, {}, Shape(shape), b.createStorage()});
}

Known assay::drawGlobal(ProgramBuilder &b, MemRefType type, bool isConstant,
                        Interval need) {
  auto [elements, range] = drawElements(
      b, RankedTensorType::get(type.getShape(), type.getElementType()), need);
  std::string name = b.makeSymbolName(isConstant ? "table" : "global");
  OpBuilder top = b.atModuleStart();
  memref::GlobalOp::create(top, b.getLoc(), name, top.getStringAttr("private"),
                           type, elements, isConstant, /*alignment=*/nullptr);
  return b.describe(b.create<memref::GetGlobalOp>(type, name),
                    {type, isConstant ? range : need});
}

/// Stores a number that depends on the position in each element.
static void initializeByLoops(ProgramBuilder &b, const Known &buffer,
                              Interval need) {
  Type type = buffer.getElementType();
  Value fixed;
  if (!need.isAny() || buffer.shape.empty())
    fixed = drawScalar(b, type, need).value;
  emitLoopsOver(b, buffer.shape, [&](ValueRange indices) {
    Value element = fixed;
    if (!element) {
      Value position = indices.front();
      for (Value index : indices.drop_front()) {
        Value factor = indexConstant(b, 7);
        position = b.create<arith::MulIOp>(position, factor);
        position = b.create<arith::AddIOp>(position, index);
      }
      element = convert(b, b.describe(position, {}), type).value;
    }
    b.create<memref::StoreOp>(element, buffer.value, indices);
  });
}

void assay::initialize(ProgramBuilder &b, const Known &buffer, Interval need) {
  Type type = buffer.getElementType();
  if (buffer.getNumElements() == 1) {
    Value element = drawScalar(b, type, need).value;
    SmallVector<Value> indices;
    while (indices.size() < buffer.shape.size())
      indices.push_back(indexConstant(b, 0));
    b.create<memref::StoreOp>(element, buffer.value, indices);
  } else if (b.choices.percent(b.allows(feature::BeyondC) ? 10 : 60)) {
    initializeByLoops(b, buffer, need);
  } else if (b.allows(feature::Linalg) && b.choices.percent(30)) {
    Value element = drawScalar(b, type, need).value;
    b.create<linalg::FillOp>(element, buffer.value);
  } else {
    Known table = drawGlobal(b, MemRefType::get(buffer.shape, type),
                             /*isConstant=*/true, need);
    b.create<memref::CopyOp>(table.value, buffer.value);
  }
}

Known assay::adopt(ProgramBuilder &b, const Known &buffer,
                   Placement placement) {
  Known known = b.add(buffer.value, buffer);
  b.getScope().buffers.push_back({known, placement == Placement::Heap});
  return known;
}

Known assay::drawBufferToGiveAway(ProgramBuilder &b, const Facts &need) {
  Scope &scope = b.getScope();
  auto owned = llvm::find_if(scope.buffers, [&](const OwnedBuffer &candidate) {
    return candidate.onHeap && candidate.buffer.satisfies(need) &&
           !candidate.buffer.mayAlias(need) &&
           b.mayAccess(candidate.buffer.storages, Access::Write);
  });
  if (owned != scope.buffers.end() && b.choices.percent(75)) {
    Known buffer = owned->buffer;
    scope.buffers.erase(owned);
    scope.hidden |= buffer.storages;
    return buffer;
  }
  Known buffer =
      allocate(b, cast<MemRefType>(need.type), need.shape, Placement::Heap);
  initialize(b, buffer);
  return buffer;
}

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

/// The scope to make a buffer in: seldom a loop, and often a caller.
static size_t drawHome(ProgramBuilder &b, Access access) {
  size_t depth = b.getScopes().size() - 1;
  for (; depth > 0; --depth) {
    const Scope &scope = *b.getScopes()[depth];
    if (access == Access::Write && scope.options.parallel)
      break;
    if ((scope.allowed & feature::Allocation) &&
        b.choices.percent(scope.options.function ? 50 : 20))
      break;
  }
  return depth;
}

Known assay::drawNewBuffer(ProgramBuilder &b, Access access,
                           const ShapedNeed &need) {
  std::pair<Type, Shape> form = need.complete(b);
  Type elementType = form.first;
  const Shape &shape = form.second;
  bool bounded = !need.range.isAny();
  Known result = b.hoist(drawHome(b, access), [&] {
    Known buffer;
    Placement placement = Placement::Stack;
    if (b.getScopes().size() == 1 && b.choices.percent(25)) {
      bool isConstant =
          bounded || (access == Access::Read && b.choices.percent(25));
      buffer = drawGlobal(b, MemRefType::get(shape, elementType), isConstant,
                          need.range);
      buffer.storages = b.createStorage();
      b.globals.push_back(buffer);
      bounded = isConstant;
    } else {
      Shape sizes = need.plain ? shape : drawDynamicSizes(b, shape);
      placement = drawPlacement(b);
      buffer =
          allocate(b, MemRefType::get(sizes, elementType), shape, placement);
      initialize(b, buffer, need.range);
      buffer.range = need.range;
    }
    if (bounded)
      b.readOnlyStorages |= buffer.storages;
    return adopt(b, buffer, placement);
  });
  b.noteAccess(result.storages, access);
  return result;
}

Known assay::drawBuffer(ProgramBuilder &b, Access access,
                        const ShapedNeed &need) {
  auto fits = [&](const Known &known) {
    return known.isBuffer() && need.isMetBy(known) &&
           b.mayAccess(known.storages, access);
  };
  std::optional<Known> buffer;
  // A consumer beside its producer.
  if (access == Access::Read && b.choices.percent(35))
    buffer = b.pick([&](const Known &known) {
      return (known.storages & b.lastWritten).any() && fits(known);
    });
  // The fewer buffers there are, the likelier is a new one.
  if (!buffer && b.choices.percent(b.collect(fits).size() < 2 ? 65 : 92))
    buffer = b.pick(fits);
  if (!buffer)
    return drawNewBuffer(b, access, need);
  b.noteAccess(buffer->storages, access);
  return *buffer;
}
