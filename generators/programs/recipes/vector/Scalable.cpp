//===- Scalable.cpp - Recipes on scalable vectors -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The generator does not know vscale. So these vectors stay out of the pool,
// and every position that is named lies within the least size.
//
//===----------------------------------------------------------------------===//

#include "generators/programs/recipes/Recipes.h"

#include "generators/programs/Scalars.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace assay;
using namespace mlir;

static Value drawLanes(ProgramBuilder &b, VectorType type) {
  if (b.choices.percent(40))
    return b.create<vector::BroadcastOp>(
        type, drawScalar(b, type.getElementType()).value);
  Value step = b.create<vector::StepOp>(type.clone(b.ops.getIndexType()));
  if (b.choices.percent(50))
    return b.create<arith::IndexCastOp>(type, step);
  Value limit = b.create<vector::BroadcastOp>(
      step.getType(), drawInput(b, b.ops.getIndexType(), {0, 9}).value);
  auto predicate = arith::CmpIPredicate(
      b.choices.below(arith::getMaxEnumValForCmpIPredicate() + 1));
  return b.create<arith::ExtUIOp>(
      type, b.create<arith::CmpIOp>(predicate, step, limit));
}

static Value drawMask(ProgramBuilder &b, VectorType type) {
  Type mask = type.clone(b.ops.getI1Type());
  if (b.choices.percent(25))
    return b.create<vector::ConstantMaskOp>(
        mask, ArrayRef(b.choices.percent(50) ? type.getDimSize(0) : 0));
  Value bound = drawInput(b, b.ops.getIndexType(), {0, 9}).value;
  if (b.choices.percent(40))
    bound = b.create<arith::MulIOp>(bound, b.create<vector::VectorScaleOp>());
  return b.create<vector::CreateMaskOp>(mask, bound);
}

/// Gives another vector of the same type.
static Value emitLink(ProgramBuilder &b, Value lanes) {
  auto type = cast<VectorType>(lanes.getType());
  int64_t size = type.getDimSize(0);
  Value other = drawLanes(b, type);
  switch (b.choices.below(6)) {
  case 0:
    return b.create<arith::SelectOp>(drawMask(b, type), lanes, other);
  case 1: {
    Value element = drawScalar(b, type.getElementType()).value;
    return b.create<vector::InsertOp>(element, lanes,
                                      int64_t(b.choices.below(size)));
  }
  case 2: {
    Value both = b.create<vector::InterleaveOp>(lanes, other);
    auto halves = b.create<vector::DeinterleaveOp>(both);
    return halves.getResult(b.choices.below(2));
  }
  case 3: {
    Value part = b.create<vector::ScalableExtractOp>(
        VectorType::get(2, type.getElementType()), other, 0);
    return b.create<vector::ScalableInsertOp>(part, lanes, size - 2);
  }
  case 4: {
    Value rows = b.create<vector::BroadcastOp>(
        VectorType::get({2, size}, type.getElementType(), {false, true}),
        lanes);
    rows = b.create<vector::InsertOp>(other, rows, 0);
    if (b.choices.percent(50))
      return b.create<vector::ExtractOp>(rows, int64_t(b.choices.below(2)));
    return b.create<vector::MultiDimReductionOp>(
        rows, other, ArrayRef({true, false}), vector::CombiningKind::ADD);
  }
  default:
    return b.createNamed(
        b.choices.pick({"arith.addi", "arith.muli", "arith.maxsi"}),
        {lanes, other}, type);
  }
}

static void emitScalable(ProgramBuilder &b) {
  using Kind = vector::CombiningKind;
  Type element = b.ops.getIntegerType(b.favour("scalable", {32, 8, 64}));
  auto type = VectorType::get(b.choices.pick({2, 4}), element, {true});
  Value lanes = drawLanes(b, type);
  for (unsigned count = b.choices.below(4); count > 0; --count)
    lanes = emitLink(b, lanes);
  if (b.choices.percent(40))
    b.add(b.create<vector::ExtractOp>(lanes, int64_t(b.choices.below(2))));
  b.add(b.create<vector::ReductionOp>(
      b.choices.pick({Kind::ADD, Kind::XOR, Kind::MAXSI}), lanes));
}

void assay::addScalableRecipes(RecipeList &recipes) {
  recipes.push_back({"vector.scalable", 40,
                     feature::Scalable | feature::BeyondC, emitScalable});
}
