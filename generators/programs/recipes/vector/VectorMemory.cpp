//===- VectorMemory.cpp - Recipes that load and store vectors -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Scalars.h"
#include "generators/programs/Tensors.h"
#include "generators/programs/recipes/Chains.h"
#include "generators/programs/recipes/Shaped.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace assay;
using namespace mlir;

//===----------------------------------------------------------------------===//
// Transfers
//===----------------------------------------------------------------------===//

namespace {
struct Transfer {
  static constexpr int64_t broadcast = -1;

  /// For each dimension of the vector, that of the base, or `broadcast`.
  Shape dims;
  Shape shape;
  /// For each dimension of the base.
  SmallVector<Known, 3> indices;
};
} // namespace

static void drawIndices(ProgramBuilder &b, const Known &base,
                        Transfer &transfer) {
  transfer.indices.clear();
  for (auto [dim, extent] : llvm::enumerate(base.shape)) {
    int64_t last = extent - 1;
    const int64_t *found = llvm::find(transfer.dims, int64_t(dim));
    if (found != transfer.dims.end()) {
      int64_t size = transfer.shape[found - transfer.dims.begin()];
      last = size > extent || b.choices.percent(25) ? extent : extent - size;
    }
    Type index = b.ops.getIndexType();
    transfer.indices.push_back(b.choices.percent(60)
                                   ? drawScalar(b, index, {0, last})
                                   : constant(b, index, 0));
  }
}

static void drawDims(ProgramBuilder &b, const Known &base, Transfer &transfer) {
  int64_t rank = base.getRank();
  int64_t count =
      rank == 0 || b.choices.percent(4) ? 0 : rank - b.choices.below(rank);
  count = std::min<int64_t>(count, 3);
  transfer.dims = llvm::to_vector<4>(llvm::seq(rank - count, rank));
  if (b.choices.percent(35)) {
    transfer.dims = drawPermutation(b, rank);
    transfer.dims.truncate(count);
  }
  transfer.shape.clear();
  for (int64_t dim : transfer.dims) {
    int64_t room = 36 / ShapedType::getNumElements(transfer.shape);
    transfer.shape.push_back(std::min(
        b.choices.percent(55) ? drawLaneCount(b) : base.shape[dim], room));
  }
}

/// Changes one thing, or nothing, for the next transfer on the same base: the
/// folders must tell whether the two meet.
static void vary(ProgramBuilder &b, const Known &base, Transfer &transfer) {
  switch (b.choices.weighted({4, 2, 2, 1})) {
  case 1:
    return drawIndices(b, base, transfer);
  case 2:
    // Both dimensions still are vector dimensions, so any index is allowed.
    if (transfer.dims.size() > 1) {
      std::swap(transfer.dims.front(), transfer.dims.back());
      if (b.choices.percent(50))
        std::swap(transfer.shape.front(), transfer.shape.back());
    } else if (!transfer.shape.empty()) {
      transfer.shape.back() = drawLaneCount(b);
    }
    return;
  case 3:
    drawDims(b, base, transfer);
    return drawIndices(b, base, transfer);
  }
}

static AffineMap getMap(ProgramBuilder &b, const Transfer &transfer) {
  SmallVector<AffineExpr> results;
  for (int64_t dim : transfer.dims)
    results.push_back(dim == Transfer::broadcast
                          ? b.ops.getAffineConstantExpr(0)
                          : b.ops.getAffineDimExpr(dim));
  return AffineMap::get(transfer.indices.size(), 0, results, b.getContext());
}

static ArrayAttr drawInBounds(ProgramBuilder &b, const Known &base,
                              const Transfer &transfer) {
  SmallVector<bool> inBounds;
  for (auto [dim, size] : llvm::zip(transfer.dims, transfer.shape))
    inBounds.push_back(
        dim == Transfer::broadcast ||
        (transfer.indices[dim].range.high + size <= base.shape[dim] &&
         !b.choices.percent(30)));
  return b.ops.getBoolArrayAttr(inBounds);
}

/// Null, or a mask for the transfer. `around` tells whether a vector.mask is to
/// apply it.
static Value drawTransferMask(ProgramBuilder &b, VectorType type, AffineMap map,
                              bool &around) {
  around = false;
  if (type.getRank() == 0 || !b.choices.percent(30))
    return nullptr;
  around = b.choices.percent(35);
  return drawMask(b, vector::inferTransferOpMaskType(type, map).getShape())
      .value;
}

static Known emitRead(ProgramBuilder &b, const Known &base, Transfer transfer) {
  if (!transfer.dims.empty() && transfer.dims.size() < 3 &&
      ShapedType::getNumElements(transfer.shape) <= 12 &&
      b.choices.percent(20)) {
    size_t place = b.choices.below(transfer.dims.size() + 1);
    transfer.dims.insert(transfer.dims.begin() + place, Transfer::broadcast);
    transfer.shape.insert(transfer.shape.begin() + place,
                          b.choices.between(1, 3));
  }
  auto type = VectorType::get(transfer.shape, base.getElementType());
  AffineMap map = getMap(b, transfer);
  Known padding = drawScalar(b, base.getElementType());
  bool around = false;
  Value mask = drawTransferMask(b, type, map, around);
  Operation *op = b.create<vector::TransferReadOp>(
      type, base.value, getValues(transfer.indices), map, padding.value,
      around ? Value() : mask, drawInBounds(b, base, transfer));
  return b.add(wrapInMask(b, op, around ? mask : Value())->getResult(0),
               base.range.join(padding.range));
}

/// Returns the base as it is afterwards.
static Known emitWrite(ProgramBuilder &b, const Known &base,
                       const Transfer &transfer) {
  auto type = VectorType::get(transfer.shape, base.getElementType());
  AffineMap map = getMap(b, transfer);
  Known value = drawVector(b, type);
  bool around = false;
  Value mask = drawTransferMask(b, type, map, around);
  Operation *op = b.create<vector::TransferWriteOp>(
      value.value, base.value, getValues(transfer.indices),
      AffineMapAttr::get(map), around ? Value() : mask,
      drawInBounds(b, base, transfer));
  op = wrapInMask(b, op, around ? mask : Value());
  return base.isBuffer()
             ? base
             : addUpdatedTensor(b, op->getResult(0), base, value.range);
}

static void emitTransfers(ProgramBuilder &b, Known base, bool mayWrite) {
  Transfer transfer;
  drawDims(b, base, transfer);
  drawIndices(b, base, transfer);
  for (unsigned count = b.choices.pick({1, 2, 2, 3}); count > 0; --count) {
    if (mayWrite && !b.choices.percent(45))
      base = emitWrite(b, base, transfer);
    else if (Known result = emitRead(b, base, transfer); b.choices.percent(40))
      continueFromVector(b, result);
    if (count > 1)
      vary(b, base, transfer);
  }
}

static ShapedNeed drawBaseNeed(ProgramBuilder &b) {
  ShapedNeed need;
  need.minRank = b.choices.pick({1, 2, 0});
  return need;
}

static void emitBufferTransfers(ProgramBuilder &b) {
  Access access = b.choices.percent(65) ? Access::Write : Access::Read;
  emitTransfers(b, drawBuffer(b, access, drawBaseNeed(b)),
                access == Access::Write);
}

static void emitTensorTransfers(ProgramBuilder &b) {
  Known base = drawTensor(b, drawBaseNeed(b));
  if (b.choices.percent(30))
    base = continueFromTensor(b, base);
  emitTransfers(b, base, /*mayWrite=*/true);
}

//===----------------------------------------------------------------------===//
// Accesses within one row
//===----------------------------------------------------------------------===//

namespace {
/// A place in a buffer with `room` elements from there to the end of its row.
struct Row {
  Known buffer;
  SmallVector<Value> indices;
  int64_t room;

  VectorType getType(int64_t lanes) const {
    return VectorType::get(lanes, buffer.getElementType());
  }
};
} // namespace

static Row drawRowOf(ProgramBuilder &b, const Known &base) {
  Shape starts = base.shape;
  int64_t room = std::min(starts.back(), drawLaneCount(b));
  starts.back() -= room - 1;
  return {base, drawIndices(b, starts), room};
}

static Row drawRow(ProgramBuilder &b, Access access) {
  ShapedNeed need;
  need.minRank = 1;
  Known buffer = drawBuffer(b, access, need);
  if (!cast<MemRefType>(buffer.type).isLastDimUnitStride()) {
    need.plain = true;
    buffer = drawBuffer(b, access, need);
  }
  return drawRowOf(b, buffer);
}

/// A mask that turns off all lanes beyond the row, if it has any.
static Value drawRowMask(ProgramBuilder &b, const Row &row, int64_t lanes) {
  if (lanes <= row.room)
    return drawMask(b, lanes).value;
  Value bound = drawScalar(b, b.ops.getIndexType(), {-1, row.room}).value;
  return b.create<vector::CreateMaskOp>(
      VectorType::get(lanes, b.ops.getI1Type()), bound);
}

/// Offsets within the row, all different if they are to be written.
static Value drawOffsets(ProgramBuilder &b, const Row &row, bool areDistinct) {
  Type element = b.choices.pick<Type>({b.ops.getI32Type(), b.ops.getIndexType(),
                                       b.ops.getI64Type(), b.ops.getI8Type()});
  auto type = VectorType::get(row.room, element);
  if (element.isIndex() && b.choices.percent(50))
    return b.create<vector::StepOp>(type);
  if (!areDistinct && b.choices.percent(50))
    return drawVector(b, type, {0, row.room - 1}).value;
  SmallVector<APInt> offsets;
  for (int64_t offset : drawPermutation(b, row.room))
    offsets.emplace_back(getBitWidth(element), offset);
  return b.create<arith::ConstantOp>(DenseElementsAttr::get(type, offsets));
}

enum class RowAccess { Plain, Masked, Compressed, Indexed };

static void emitRowAccess(ProgramBuilder &b, Access access) {
  Row row = drawRow(b, access);
  auto kind = RowAccess(b.choices.weighted({3, 3, 1, 2}));
  bool overhangs =
      (kind == RowAccess::Masked || kind == RowAccess::Compressed) &&
      b.choices.percent(40);
  VectorType type = row.getType(row.room + (overhangs ? 2 : 0));
  Value base = row.buffer.value;
  bool stores = access == Access::Write;
  if (kind == RowAccess::Plain && !stores) {
    continueFromVector(b,
                       b.add(b.create<vector::LoadOp>(type, base, row.indices),
                             row.buffer.range));
    return;
  }
  // What is stored, or what a load gives for the lanes that are off.
  Value value = drawVector(b, type).value;
  if (kind == RowAccess::Plain) {
    b.create<vector::StoreOp>(value, base, row.indices);
    return;
  }
  Value mask = drawRowMask(b, row, type.getNumElements());
  Value offsets =
      kind == RowAccess::Indexed ? drawOffsets(b, row, stores) : Value();
  Value loaded;
  if (stores && offsets)
    b.create<vector::ScatterOp>(Type(), base, row.indices, offsets, mask,
                                value);
  else if (stores && kind == RowAccess::Masked)
    b.create<vector::MaskedStoreOp>(base, row.indices, mask, value);
  else if (stores)
    b.create<vector::CompressStoreOp>(base, row.indices, value, mask);
  else if (offsets)
    loaded = b.create<vector::GatherOp>(type, base, row.indices, offsets, mask,
                                        value);
  else if (kind == RowAccess::Masked)
    loaded =
        b.create<vector::MaskedLoadOp>(type, base, row.indices, mask, value);
  else
    loaded =
        b.create<vector::ExpandLoadOp>(type, base, row.indices, mask, value);
  if (loaded)
    continueFromVector(b, b.add(loaded));
}

static void emitTensorGatherOrScatter(ProgramBuilder &b) {
  ShapedNeed need;
  need.minRank = 1;
  need.plain = true;
  Known tensor = drawTensor(b, need);
  Row row = drawRowOf(b, tensor);
  int64_t room = row.room;
  bool stores = b.choices.percent(50);
  Value offsets = drawOffsets(b, row, stores);
  Value mask = drawMask(b, room).value;
  Known value = drawVector(b, row.getType(room));
  if (stores)
    addUpdatedTensor(b,
                     b.create<vector::ScatterOp>(tensor.type, tensor.value,
                                                 row.indices, offsets, mask,
                                                 value.value)
                         .getResult(),
                     tensor, value.range);
  else
    b.add(b.create<vector::GatherOp>(row.getType(room), tensor.value,
                                     row.indices, offsets, mask, value.value));
}

void assay::addVectorMemoryRecipes(RecipeList &recipes) {
  using namespace feature;
  recipes.push_back(
      {"vector.transfer-buffers", 12, Vectors | Memory, emitBufferTransfers});
  recipes.push_back(
      {"vector.transfer", 16, Vectors | Tensors, emitTensorTransfers});
  recipes.push_back({"vector.load", 5, Vectors | Memory, [](ProgramBuilder &b) {
                       emitRowAccess(b, Access::Read);
                     }});
  recipes.push_back(
      {"vector.store", 5, Vectors | Memory,
       [](ProgramBuilder &b) { emitRowAccess(b, Access::Write); }});
  recipes.push_back({"vector.gather-scatter", 2, Vectors | Tensors,
                     emitTensorGatherOrScatter});
}
