//===- Affine.cpp - Affine nests, maps and accesses -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A plain affine.for is drawn with the other loops, in Control.cpp.
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Loops.h"
#include "generators/programs/Scalars.h"
#include "generators/programs/Slots.h"
#include "generators/programs/Subscripts.h"
#include "generators/programs/Tensors.h"
#include "generators/programs/recipes/Recipes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/IR/IntegerSet.h"

using namespace assay;
using namespace mlir;

//===----------------------------------------------------------------------===//
// Nests over buffers
//===----------------------------------------------------------------------===//

/// Loads, computes and stores to `target`. A load from the target itself makes
/// a dependence between iterations.
static void emitStageBody(ProgramBuilder &b, const Known &target) {
  ShapedNeed need{target.getElementType()};
  for (unsigned count = b.choices.pick({1, 2, 1, 0, 3}); count > 0; --count) {
    Known source =
        b.choices.percent(25) ? target : drawBuffer(b, Access::Read, need);
    b.add(load(b, source.value, drawSubscripts(b, source.shape, true)),
          source.range);
  }
  if (b.choices.percent(45))
    b.emitStatements(2);
  if (!b.mayAccess(target.storages, Access::Write))
    return;
  Value element = drawResult(b, need.elementType).value;
  if (b.choices.percent(50)) {
    Value term = drawInput(b, need.elementType).value;
    element =
        b.createNamed(need.elementType.isFloat() ? "arith.addf" : "arith.addi",
                      {element, term}, need.elementType);
  }
  b.noteAccess(target.storages, Access::Write);
  store(b, element, target.value, drawSubscripts(b, target.shape, true));
  if (b.choices.percent(15))
    emitStore(b, drawsAffineAccess(b));
}

static void emitStageLevels(ProgramBuilder &b, const Known &target,
                            ArrayRef<Trips> levels) {
  if (levels.empty())
    return emitStageBody(b, target);
  emitAffineFor(b, levels.front(), /*exact=*/false, {},
                [&](const Known &, ValueRange) {
                  bool imperfect = levels.size() > 1 && b.choices.percent(15);
                  if (imperfect)
                    b.emitStatements(1);
                  emitStageLevels(b, target, levels.drop_front());
                  if (imperfect && b.choices.percent(50))
                    emitSink(b);
                  return SmallVector<Value>();
                });
}

/// A perfect nest that writes all of a buffer, or most of it.
static void emitStage(ProgramBuilder &b) {
  ShapedNeed need;
  need.minRank = 1;
  Known target = drawBuffer(b, Access::Write, need);
  Shape extents = target.shape;
  if (extents.size() < 3 && b.choices.percent(15))
    extents.insert(extents.begin(), b.style.extent);
  SmallVector<Trips> levels;
  int64_t room = b.getMaxTrips();
  for (int64_t extent : extents) {
    // One trip less leaves room for an offset in the subscripts.
    int64_t count = extent - (extent > 2 && b.choices.percent(35));
    levels.push_back(b.choices.percent(40)
                         ? drawTrips(b, room, extent)
                         : Trips::upTo(std::min(count, room)));
    room /= std::max<int64_t>(levels.back().count, 1);
  }
  emitStageLevels(b, target, levels);
}

/// Nests side by side, which mostly read what an earlier one wrote.
static void emitStages(ProgramBuilder &b) {
  emitStage(b);
  for (unsigned count = b.choices.pick({1, 1, 2}); count > 0; --count) {
    if (b.choices.percent(40))
      b.emitStatement(feature::Memory | feature::Linalg);
    emitStage(b);
  }
}

//===----------------------------------------------------------------------===//
// Single ops
//===----------------------------------------------------------------------===//

static void emitIf(ProgramBuilder &b) {
  AffineOperands operands;
  SmallVector<AffineExpr> constraints;
  SmallVector<bool> equalities;
  for (unsigned count = b.choices.pick({1, 1, 2}); count > 0; --count) {
    BoundedExpr term = drawAffineExpr(b, operands);
    int64_t pivot = b.choices.between(term.range.low, term.range.high + 1);
    constraints.push_back(b.choices.percent(50) ? pivot - term.expr
                                                : term.expr - pivot);
    equalities.push_back(b.choices.percent(20));
  }
  IntegerSet set =
      IntegerSet::get(operands.dimensions.size(), operands.symbols.size(),
                      constraints, equalities);
  SmallVector<Slot, 3> slots = drawSlots(b, {0, b.choices.pick({0u, 1u, 2u})});
  bool hasElse = !slots.empty() || b.choices.percent(40);
  auto op = b.create<affine::AffineIfOp>(getTypes(slots), set,
                                         operands.getValues(), hasElse);
  for (Region &region : op->getRegions().take_front(1 + hasElse)) {
    Scope scope(b, &region.front());
    b.emitStatements(2);
    if (slots.empty())
      emitSink(b);
    b.create<affine::AffineYieldOp>(drawYields(b, slots));
  }
  receive(b, slots, op.getResults());
}

static void emitApply(ProgramBuilder &b) {
  AffineOperands operands;
  operands.takesAnyIndex = true;
  BoundedExpr term = drawAffineExpr(b, operands);
  Facts facts{b.ops.getIndexType(), term.range};
  facts.role = operands.isAffine ? AffineRole::Dimension : AffineRole::None;
  b.add(b.create<affine::AffineApplyOp>(operands.getMap(term.expr),
                                        operands.getValues()),
        facts);
  // Analyses of ranges show in the comparisons that they decide.
  if (b.choices.percent(35))
    drawComparison(b);
}

static void emitMinOrMax(ProgramBuilder &b) {
  AffineOperands operands;
  operands.takesAnyIndex = true;
  BoundedExpr first = drawAffineExpr(b, operands);
  SmallVector<AffineExpr> results = {first.expr};
  Interval range = first.range;
  for (unsigned count = b.choices.between(1, 2); count > 0; --count) {
    BoundedExpr term = b.choices.percent(50)
                           ? drawAffineExpr(b, operands)
                           : drawAffineExpr(b, operands, first.range);
    results.push_back(term.expr);
    range = range.join(term.range);
  }
  AffineMap map = operands.getMap(results);
  if (b.choices.percent(50))
    b.add(b.create<affine::AffineMaxOp>(map, operands.getValues()), range);
  else
    b.add(b.create<affine::AffineMinOp>(map, operands.getValues()), range);
}

static void emitLinearization(ProgramBuilder &b) {
  Shape sizes;
  SmallVector<OpFoldResult> basis;
  for (unsigned count = b.choices.between(2, 3); count > 0; --count) {
    sizes.push_back(b.favour("basis", {2, 3, 4, 1, 6}));
    basis.push_back(drawStaticOrDynamic(b, sizes.back()));
  }
  int64_t total = ShapedType::getNumElements(sizes);
  bool hasOuterBound = !b.choices.percent(30);
  ArrayRef<OpFoldResult> given = ArrayRef(basis).drop_front(!hasOuterBound);
  if (b.choices.percent(50)) {
    SmallVector<Value> indices = drawIndices(b, sizes);
    b.add(b.create<affine::AffineLinearizeIndexOp>(indices, given,
                                                   b.choices.percent(50)),
          Interval{0, total - 1});
    return;
  }
  Value linear = drawIndices(b, total).front();
  auto op =
      b.create<affine::AffineDelinearizeIndexOp>(linear, given, hasOuterBound);
  for (auto [result, size] : llvm::zip(op.getResults(), sizes))
    b.add(result, Interval{0, size - 1});
}

static void emitVectorAccess(ProgramBuilder &b, Access access) {
  ShapedNeed need;
  need.minRank = 1;
  need.plain = true;
  Known buffer = drawBuffer(b, access, need);

  int64_t width =
      std::min<int64_t>(b.choices.pick({2, 4, 3, 1}), buffer.shape.back());

  auto type = VectorType::get(width, buffer.getElementType());
  Subscripts at = drawAddress(b, buffer, /*affine=*/true, width);
  if (access == Access::Read)
    b.add(b.create<affine::AffineVectorLoadOp>(type, buffer.value, at.map,
                                               at.operands),
          buffer.range);
  else
    b.create<affine::AffineVectorStoreOp>(drawVector(b, type).value,
                                          buffer.value, at.map, at.operands);
}

void assay::addAffineRecipes(RecipeList &recipes) {
  using namespace feature;
  auto isOutermost = [](const ProgramBuilder &b) {
    return b.canNest() && b.getScope().executions <= 8;
  };
  recipes.insert(
      recipes.end(),
      {{"affine.stage", 10, Affine, emitStage, isOutermost},
       {"affine.stages", 8, Affine, emitStages, isOutermost},
       {"affine.if", 3, Affine, emitIf, canNest},
       {"affine.load", 6, Affine,
        [](ProgramBuilder &b) { emitLoad(b, /*affine=*/true); }},
       {"affine.store", 6, Affine,
        [](ProgramBuilder &b) { emitStore(b, /*affine=*/true); }},
       {"affine.apply", 5, Affine, emitApply},
       {"affine.min-max", 2, Affine, emitMinOrMax},
       {"affine.linearization", 2, Affine, emitLinearization},
       {"affine.vector_load", 4, Affine | Vectors,
        [](ProgramBuilder &b) { emitVectorAccess(b, Access::Read); }},
       {"affine.vector_store", 8, Affine | Vectors,
        [](ProgramBuilder &b) { emitVectorAccess(b, Access::Write); }}});
}
