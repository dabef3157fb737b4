//===- VectorReductions.cpp - Recipes for vector reductions and products --===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Combiners.h"
#include "generators/programs/Scalars.h"
#include "generators/programs/Tensors.h"
#include "generators/programs/recipes/Chains.h"
#include "generators/programs/recipes/Elementwise.h"
#include "generators/programs/recipes/Shaped.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace assay;
using namespace mlir;

namespace {
struct VectorCombiner {
  vector::CombiningKind kind;
  Interval terms;
};
} // namespace

static VectorCombiner drawVectorCombiner(ProgramBuilder &b, Type type) {
  using Kind = vector::CombiningKind;
  if (type.isFloat() && b.choices.percent(20))
    return {b.choices.pick({Kind::MINNUMF, Kind::MAXNUMF})};
  const Combiner &combiner = drawCombiner(b, type);
  // A kind is named as the arith op is, but for the letter of its type.
  StringRef name = combiner.opName.split('.').second;
  std::optional<Kind> kind = vector::symbolizeCombiningKind(name);
  return {kind ? *kind : *vector::symbolizeCombiningKind(name.drop_back()),
          combiner.terms};
}

/// A vector within `need`, preferably `lead`; a scalar if `shape` is empty.
static Value drawOperand(ProgramBuilder &b, ArrayRef<int64_t> shape,
                         Type element, Interval need,
                         const Known *lead = nullptr) {
  if (shape.empty())
    return drawScalar(b, element, need).value;
  auto type = VectorType::get(shape, element);
  if (lead && lead->type == type && need.contains(lead->range))
    return lead->value;
  return drawVector(b, type, need).value;
}

/// Creates the op, perhaps under a mask of `maskShape`, and pools its result.
static Known emitMaskable(ProgramBuilder &b, ArrayRef<int64_t> maskShape,
                          llvm::function_ref<Operation *()> create) {
  Value mask = b.choices.percent(30) ? drawMask(b, maskShape).value : nullptr;
  return b.add(wrapInMask(b, create(), mask)->getResult(0));
}

static void emitReduction(ProgramBuilder &b) {
  Known lead = drawAnyVector(b);
  Type type = lead.getElementType();
  VectorCombiner how = drawVectorCombiner(b, type);
  ArrayRef<int64_t> shape = ArrayRef(lead.shape).take_back();
  Value source = drawOperand(b, shape, type, how.terms, &lead);
  if (b.choices.percent(40)) {
    b.add(b.create<vector::ReductionOp>(how.kind, source));
    return;
  }
  Value acc = drawScalar(b, type, how.terms).value;
  emitMaskable(b, shape, [&] {
    return b.create<vector::ReductionOp>(how.kind, source, acc);
  });
}

static void emitMultiReduction(ProgramBuilder &b) {
  Known lead = drawAnyVector(b);
  Type type = lead.getElementType();
  VectorCombiner how = drawVectorCombiner(b, type);
  SmallVector<bool> isReduced;
  while (isReduced.size() < lead.shape.size())
    isReduced.push_back(b.choices.percent(35));
  if (!b.choices.percent(5))
    isReduced[b.choices.below(isReduced.size())] = true;
  Shape kept;
  for (auto [size, reduced] : llvm::zip(lead.shape, isReduced))
    if (!reduced)
      kept.push_back(size);
  Value source = drawOperand(b, lead.shape, type, how.terms, &lead);
  Value acc = drawOperand(b, kept, type, how.terms);
  continueFromVector(b, emitMaskable(b, lead.shape, [&] {
                       return b.create<vector::MultiDimReductionOp>(
                           source, acc, isReduced, how.kind);
                     }));
}

static void emitOuterProduct(ProgramBuilder &b) {
  Known lead = drawAnyVector(b);
  Type type = lead.getElementType();
  VectorCombiner how = drawVectorCombiner(b, type);
  Shape shape = {std::min<int64_t>(lead.shape.front(), 6)};
  if (b.choices.percent(75))
    shape.push_back(b.choices.between(1, 4));
  Value lhs = drawOperand(b, shape.front(), type, {}, &lead);
  Value rhs = drawOperand(b, ArrayRef(shape).drop_front(), type, {});
  auto resultType = VectorType::get(shape, type);
  if (b.choices.percent(25)) {
    continueFromVector(b, b.add(b.create<vector::OuterProductOp>(
                              resultType, lhs, rhs, Value(), how.kind)));
    return;
  }
  Value acc = drawOperand(b, shape, type, {});
  continueFromVector(b, emitMaskable(b, shape, [&] {
                       return b.create<vector::OuterProductOp>(
                           resultType, lhs, rhs, acc, how.kind);
                     }));
}

static void emitContract(ProgramBuilder &b) {
  // A letter for each dimension of the two factors and of the accumulator.
  static constexpr std::array<StringRef, 3> forms[] = {
      {"mk", "kn", "mn"}, {"mk", "k", "m"},     {"k", "kn", "n"},
      {"k", "k", ""},     {"bk", "bk", "b"},    {"bmk", "bkn", "bmn"},
      {"kl", "kl", ""},   {"mkl", "kln", "mn"}, {"bmk", "bk", "bm"}};
  const auto &form = b.favour("vector contraction", forms);
  Known lead = drawAnyVector(b);
  Type type = withoutIndex(lead.getElementType());

  std::string loops;
  for (char letter : (form[2] + form[0]).str())
    if (!llvm::is_contained(loops, letter))
      loops += letter;
  Shape order = b.choices.percent(25)
                    ? drawPermutation(b, loops.size())
                    : llvm::to_vector<4>(llvm::seq<int64_t>(loops.size()));
  Shape sizes(loops.size());
  SmallVector<vector::IteratorType> iterators(loops.size());
  int64_t usual = b.choices.pick({2, 3, 1});
  for (auto [letter, loop] : llvm::zip(loops, order)) {
    sizes[loop] = b.choices.percent(45) ? b.choices.between(1, 3) : usual;
    iterators[loop] = form[2].contains(letter)
                          ? vector::IteratorType::parallel
                          : vector::IteratorType::reduction;
  }

  SmallVector<SmallVector<AffineExpr>, 3> maps;
  SmallVector<Value, 3> operands;
  for (StringRef letters : form) {
    SmallVector<AffineExpr> &results = maps.emplace_back();
    Shape shape;
    for (int64_t dim : drawPermutation(b, letters.size())) {
      int64_t loop = order[loops.find(letters[dim])];
      results.push_back(b.ops.getAffineDimExpr(loop));
      shape.push_back(sizes[loop]);
    }
    operands.push_back(drawOperand(b, shape, type, getSummable(type), &lead));
  }
  // An addition to a product that starts from zero becomes its accumulator.
  Value addend;
  if (b.choices.percent(25))
    addend = std::exchange(
        operands[2],
        b.create<arith::ConstantOp>(b.ops.getZeroAttr(operands[2].getType())));
  // Few lowerings take another kind, but no rewrite may mistake it for a sum.
  auto kind = vector::CombiningKind::ADD;
  if (!type.isFloat() && b.hasHabit("contraction kinds", 15))
    kind = drawVectorCombiner(b, type).kind;
  Known result = emitMaskable(b, sizes, [&] {
    auto op = b.create<vector::ContractionOp>(
        operands[0], operands[1], operands[2],
        ArrayRef<ArrayRef<AffineExpr>>{maps[0], maps[1], maps[2]}, iterators);
    op.setKind(kind);
    return op;
  });
  if (addend)
    result = b.add(b.createNamed(type.isFloat() ? "arith.addf" : "arith.addi",
                                 {result.value, addend}, result.type));
  continueFromVector(b, result);
}

void assay::addVectorReductionRecipes(RecipeList &recipes) {
  recipes.push_back({"vector.reduction", 3, feature::Vectors, emitReduction});
  recipes.push_back(
      {"vector.multi-reduction", 4, feature::Vectors, emitMultiReduction});
  recipes.push_back(
      {"vector.outer-product", 2, feature::Vectors, emitOuterProduct});
  recipes.push_back({"vector.contract", 4, feature::Vectors, emitContract});
}
