//===- Idioms.cpp - Shapes that passes look for ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Small self-contained shapes of code that some passes look for, and that the
// other recipes hardly ever form.
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Scalars.h"
#include "generators/programs/recipes/Recipes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace assay;
using namespace mlir;

/// Passes may round these differently, so the result is printed at once and
/// feeds nothing that would magnify the difference.
static void emitHalfFloats(ProgramBuilder &b) {
  Type single = b.ops.getF32Type();
  Type half = b.choices.pick<Type>({b.ops.getF16Type(), b.ops.getBF16Type()});
  auto drawHalf = [&] {
    Value wide = drawScalar(b, single, {1, 15}).value;
    return b.createNamed("arith.truncf", wide, half);
  };
  StringRef binary = b.choices.pick({"arith.addf", "arith.mulf", "arith.subf"});
  Value result = b.createNamed(binary, {drawHalf(), drawHalf()}, half);
  if (b.choices.percent(60))
    result = b.createNamed(b.choices.pick({"math.absf", "math.floor"}), result,
                           half);
  b.create<vector::PrintOp>(b.createNamed("arith.extf", result, single));
}

static void emitSineAndCosine(ProgramBuilder &b) {
  Type type = drawFloatType(b);
  Value angle = drawScalar(b, type, {-9, 9}).value;
  for (StringRef name : {"math.sin", "math.cos"})
    b.create<vector::PrintOp>(b.createNamed(name, angle, type));
}

/// A stack buffer that is only ever accessed at constant positions, as a
/// record's fields are.
static void emitRecord(ProgramBuilder &b) {
  Type type = drawElementType(b);
  int64_t numFields = b.choices.between(2, 4);
  auto plain = MemRefType::get({numFields}, type);
  Value record;
  if (b.choices.percent(25)) {
    record = b.create<memref::AllocaOp>(MemRefType(
        MemRefType::Builder(plain).setMemorySpace(b.ops.getI64IntegerAttr(1))));
    record = b.createNamed("memref.memory_space_cast", record, plain);
  } else {
    record = b.create<memref::AllocaOp>(plain);
  }
  for (int64_t i = 0, count = numFields + b.choices.below(3); i < count; ++i) {
    Value field = drawScalar(b, type).value;
    b.create<memref::StoreOp>(field, record, indexConstant(b, i % numFields));
  }
  for (int64_t count = b.choices.between(1, 2); count > 0; --count)
    b.add(b.create<memref::LoadOp>(
        record, indexConstant(b, b.choices.below(numFields))));
}

/// A loop that takes tiles out of the tensor that it carries and puts them back
/// changed. The tiles' places are invariant, and may overlap.
static void emitTileUpdates(ProgramBuilder &b) {
  constexpr int64_t size = 5, tileSize = 2;
  Type element = b.ops.getI32Type();
  auto type = RankedTensorType::get({size}, element);
  Value initial = b.create<arith::ConstantOp>(drawElements(b, type).first);
  Value zero = indexConstant(b, 0), one = indexConstant(b, 1);
  int64_t trips = b.choices.between(0, std::min<int64_t>(b.getMaxTrips(), 3));
  Value end = drawExactly(b, b.ops.getIndexType(), trips).value;
  Value term = drawScalar(b, element).value;
  SmallVector<OpFoldResult> offsets;
  for (unsigned count = b.choices.pick({1, 1, 2}); count > 0; --count)
    offsets.push_back(
        drawStaticOrDynamic(b, b.choices.between(0, size - tileSize)));
  bool rereadsFirst = b.choices.percent(25);

  auto loop = b.create<scf::ForOp>(zero, end, one, initial);
  OpBuilder body = OpBuilder::atBlockBegin(loop.getBody());
  Location loc = b.getLoc();
  OpFoldResult length = body.getIndexAttr(tileSize),
               unit = body.getIndexAttr(1);
  Value whole = loop.getRegionIterArg(0);
  for (OpFoldResult offset : offsets) {
    Value tile =
        tensor::ExtractSliceOp::create(body, loc, whole, offset, length, unit);
    Value old =
        tensor::ExtractOp::create(body, loc, rereadsFirst ? whole : tile, zero);
    Value sum = arith::AddIOp::create(body, loc, old, term);
    tile = tensor::InsertOp::create(body, loc, sum, tile, zero);
    whole = tensor::InsertSliceOp::create(body, loc, tile, whole, offset,
                                          length, unit);
  }
  scf::YieldOp::create(body, loc, whole);
  b.add(loop.getResult(0));
}

void assay::addIdiomRecipes(RecipeList &recipes) {
  using namespace feature;
  recipes.push_back(
      {"arith.half-floats", 2, Floats | BeyondC | Prints, emitHalfFloats});
  recipes.push_back(
      {"math.sin-and-cos", 1, Floats | BeyondC | Prints, emitSineAndCosine});
  recipes.push_back(
      {"memref.record", 2, Memory | Allocation | Stack | BeyondC, emitRecord});
  recipes.push_back({"scf.update-tiles", 3, Scf | Tensors, emitTileUpdates});
}
