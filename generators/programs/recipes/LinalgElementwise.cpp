//===- LinalgElementwise.cpp - Recipes for parallel linalg ops ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Scalars.h"
#include "generators/programs/recipes/Chains.h"
#include "generators/programs/recipes/Elementwise.h"
#include "generators/programs/recipes/Shaped.h"
#include "generators/programs/recipes/Structured.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace assay;
using namespace mlir;
using linalg::ElementwiseKind;

/// Mostly the identity; otherwise a permutation of the loops.
static AffineMap drawPermutationMap(ProgramBuilder &b, int64_t numLoops) {
  if (numLoops < 2 || !b.choices.percent(35))
    return b.ops.getMultiDimIdentityMap(numLoops);
  return AffineMap::getPermutationMap(drawPermutation(b, numLoops),
                                      b.getContext());
}

/// A permutation that may leave out loops, along which it then broadcasts.
static AffineMap drawProjection(ProgramBuilder &b, int64_t numLoops) {
  AffineMap map = drawPermutationMap(b, numLoops);
  while (map.getNumResults() > 0 && b.choices.percent(25))
    map = map.dropResult(b.choices.below(map.getNumResults()));
  return map;
}

/// Also constant, repeated, shifted, strided and folded subscripts.
static AffineMap drawInputMap(ProgramBuilder &b, int64_t numLoops) {
  AffineMap map = drawProjection(b, numLoops);
  if (numLoops == 0 || !b.choices.percent(20))
    return map;
  SmallVector<AffineExpr> results(map.getResults());
  AffineExpr loop = b.ops.getAffineDimExpr(b.choices.below(numLoops));
  AffineExpr other = b.ops.getAffineDimExpr(b.choices.below(numLoops));
  AffineExpr odd = b.choices.pick(
      {b.ops.getAffineConstantExpr(0), loop, loop + 1, loop * 2, loop + other,
       loop.floorDiv(2), b.ops.getAffineConstantExpr(1)});
  if (results.empty() || (results.size() == 1 && b.choices.percent(50)))
    results.insert(results.begin() + b.choices.below(results.size() + 1), odd);
  else
    results[b.choices.below(results.size())] = odd;
  return AffineMap::get(numLoops, 0, results, b.getContext());
}

/// The sizes of the loops around a lead operand, and its map.
static std::pair<Shape, AffineMap> drawLoops(ProgramBuilder &b,
                                             const Known &lead) {
  bool broadcasts = lead.getRank() < 3 && lead.getNumElements() <= 16 &&
                    b.choices.percent(20);
  int64_t numLoops = lead.getRank() + broadcasts;
  AffineMap map = drawPermutationMap(b, numLoops);
  if (broadcasts)
    map = map.dropResult(b.choices.below(numLoops));
  Shape sizes(numLoops, b.choices.between(1, 3));
  for (auto [dim, size] : llvm::enumerate(lead.shape))
    sizes[map.getDimPosition(dim)] = size;
  return {sizes, map};
}

/// One op on the block's arguments in any order, or none: what the passes that
/// recognise named ops have to tell apart.
static Value emitShortBody(ProgramBuilder &b, ArrayRef<Known> arguments,
                           Type type) {
  Shape order = drawPermutation(b, arguments.size());
  auto draw = [&](size_t index) {
    if (index >= order.size() || b.choices.percent(10))
      return drawScalar(b, type).value;
    return convert(b, arguments[order[index]], type).value;
  };
  Value first = draw(0);
  if (arguments.size() < 2 && !b.choices.percent(30))
    return b.choices.percent(50) ? emitUnary(b, first) : first;
  Value second = draw(1);
  StringRef name = type.isFloat() && b.choices.percent(15)
                       ? "arith.divf"
                       : drawBinaryName(b, type);
  return b.createNamed(name, {first, second}, type);
}

static SmallVector<Value>
emitParallelBody(StructuredBuilder &s, ArrayRef<int64_t> sizes,
                 ArrayRef<Known> ins, ArrayRef<Known> outs, bool readsOutputs) {
  ProgramBuilder &b = s.b;
  SmallVector<Known> arguments(ins);
  for (const Known &out : readsOutputs ? outs : ArrayRef<Known>())
    arguments.push_back(b.add(out.value));
  bool isFree = b.choices.percent(45);
  SmallVector<Value> yields;
  for (const Known &out : outs) {
    Value result = emitShortBody(b, arguments, out.type);
    if (isFree) {
      b.add(result);
      s.emitFreeStatements(sizes);
      result = drawResult(b, out.type).value;
    }
    yields.push_back(result);
  }
  return yields;
}

static void emitGeneric(StructuredBuilder &s) {
  ProgramBuilder &b = s.b;
  Known lead = s.drawLead();
  Type type = lead.getElementType();
  Shape sizes;
  SmallVector<AffineMap> maps(1);
  std::tie(sizes, maps[0]) = drawLoops(b, lead);
  int64_t numLoops = sizes.size();
  s.addInput(type, lead.shape);
  for (unsigned count = b.choices.pick({0, 1, 1, 2}); count > 0; --count) {
    if (b.choices.percent(10)) {
      maps.push_back(AffineMap::get(numLoops, 0, b.getContext()));
      s.addScalarInput(type);
      continue;
    }
    maps.push_back(drawInputMap(b, numLoops));
    Type other = b.choices.percent(15) ? drawElementType(b) : type;
    s.addInput(other, getOperandShape(maps.back(), sizes));
  }

  bool readsOutputs = b.choices.percent(25);
  if (maps[0].isPermutation() && b.choices.percent(20) && s.addOutputInPlace())
    maps.push_back(AffineMap(maps[0]));
  while (s.outputs.empty() || (s.outputs.size() < 2 && b.choices.percent(15))) {
    maps.push_back(drawPermutationMap(b, numLoops));
    Shape shape = getOperandShape(maps.back(), sizes);
    Type other = b.choices.percent(15) ? drawElementType(b) : type;
    if (readsOutputs)
      s.addAccumulator(other, shape);
    else
      s.addOutput(other, shape);
  }
  s.finish(s.createGeneric(
      sizes, maps, [&](ArrayRef<Known> ins, ArrayRef<Known> outs) {
        return emitParallelBody(s, sizes, ins, outs, readsOutputs);
      }));
}

/// A generic without inputs: a fill, or a function of the indices.
static void emitGenerator(StructuredBuilder &s) {
  Shape sizes = drawShape(s.b);
  AffineMap map = drawPermutationMap(s.b, sizes.size());
  s.addOutput(drawElementType(s.b), getOperandShape(map, sizes));
  s.finish(
      s.createGeneric(sizes, map, [&](ArrayRef<Known>, ArrayRef<Known> outs) {
        if (s.b.choices.percent(70))
          s.emitFreeStatements(sizes);
        return SmallVector<Value>{drawResult(s.b, outs[0].type).value};
      }));
}

static void emitMap(StructuredBuilder &s) {
  s.needsStaticShapes = true;
  Known lead = s.drawLead();
  for (unsigned count = s.b.choices.pick({1, 2, 2, 3}); count > 0; --count)
    s.addInput(lead.getElementType(), lead.shape);
  s.addOutput(lead.getElementType(), lead.shape);
  Operation *op =
      s.b.create<linalg::MapOp>(s.getInputs(), s.outputs[0].value, nullptr);
  s.emitBody(op, lead.shape, [&](ArrayRef<Known> ins, ArrayRef<Known> outs) {
    return emitParallelBody(s, lead.shape, ins, outs, /*readsOutputs=*/false);
  });
  s.finish(op);
}

namespace {
/// An op that exists both by name and as a kind of linalg.elementwise.
struct NamedElementwise {
  StructuredBuilder::NamedCreator create;
  ElementwiseKind kind;
  unsigned numInputs;
  /// Of the second input, if it is an integer.
  Interval divisor;
};
} // namespace

template <typename Op>
static constexpr auto named = StructuredBuilder::createNamed<Op>;

static const NamedElementwise &drawNamed(ProgramBuilder &b, Type type) {
  static const NamedElementwise binary[] = {
      {named<linalg::AddOp>, ElementwiseKind::add, 2},
      {named<linalg::SubOp>, ElementwiseKind::sub, 2},
      {named<linalg::MulOp>, ElementwiseKind::mul, 2},
      {named<linalg::MaxOp>, ElementwiseKind::max_signed, 2},
      {named<linalg::MinOp>, ElementwiseKind::min_signed, 2},
      {named<linalg::DivOp>, ElementwiseKind::div, 2, {1, 99}}};
  static const NamedElementwise unary[] = {
      {named<linalg::NegFOp>, ElementwiseKind::negf, 1},
      {named<linalg::AbsOp>, ElementwiseKind::abs, 1},
      {named<linalg::SquareOp>, ElementwiseKind::square, 1},
      {named<linalg::ReciprocalOp>, ElementwiseKind::reciprocal, 1},
      {named<linalg::CeilOp>, ElementwiseKind::ceil, 1},
      {named<linalg::FloorOp>, ElementwiseKind::floor, 1}};
  static const NamedElementwise unsignedDivision = {
      named<linalg::DivUnsignedOp>, ElementwiseKind::div_unsigned, 2, {1, 99}};
  if (type.isFloat() && b.choices.percent(35))
    return b.favour("linalg unary", unary);
  if (!type.isFloat() && b.choices.percent(10))
    return unsignedDivision;
  return b.favour("linalg binary", binary);
}

static void emitNamed(StructuredBuilder &s) {
  Known lead = s.drawLead();
  Type type = withoutIndex(lead.getElementType());
  const NamedElementwise &op = drawNamed(s.b, type);
  s.addInput(type, lead.shape);
  if (op.numInputs == 2)
    s.addInput(type, lead.shape, type.isFloat() ? Interval() : op.divisor);
  if (!s.b.choices.percent(20) || !s.addOutputInPlace())
    s.addOutput(type, lead.shape);
  s.finish(op.create(s, {}));
}

static void emitElementwiseKind(StructuredBuilder &s) {
  ProgramBuilder &b = s.b;
  Known lead = s.drawLead();
  Type type = withoutIndex(lead.getElementType());
  const NamedElementwise &op = drawNamed(b, type);
  auto [sizes, map] = drawLoops(b, lead);
  SmallVector<AffineMap> maps = {map};
  s.addInput(type, lead.shape);
  if (op.numInputs == 2) {
    maps.push_back(drawProjection(b, sizes.size()));
    s.addInput(type, getOperandShape(maps.back(), sizes),
               type.isFloat() ? Interval() : op.divisor);
  }
  maps.push_back(drawPermutationMap(b, sizes.size()));
  s.addOutput(type, getOperandShape(maps.back(), sizes));
  s.finish(b.create<linalg::ElementwiseOp>(
      s.getInputs(), s.getOutputs(),
      linalg::ElementwiseKindAttr::get(b.getContext(), op.kind),
      b.ops.getAffineMapArrayAttr(maps)));
}

static void emitCopy(StructuredBuilder &s) {
  ProgramBuilder &b = s.b;
  Known lead = s.drawLead();
  Type from = lead.getElementType(), to = from;
  if (isa<IntegerType>(from) && b.choices.percent(40))
    to = withoutIndex(drawElementType(b));
  s.addInput(from, lead.shape);
  s.addOutput(to, lead.shape);
  SmallVector<NamedAttribute> attributes;
  if (from != to && b.choices.percent(50))
    attributes.push_back(
        {"cast", linalg::TypeFnAttr::get(b.getContext(),
                                         linalg::TypeFn::cast_unsigned)});
  s.finish(named<linalg::CopyOp>(s, attributes),
           from == to ? lead.range : Interval());
}

static void emitTranspose(StructuredBuilder &s) {
  s.needsStaticShapes = true;
  Known lead = s.drawLead(s.b.choices.pick({2, 2, 3, 1}));
  Shape order = drawPermutation(s.b, lead.getRank());
  if (s.b.choices.percent(50))
    std::reverse(order.begin(), order.end());
  s.addInput(lead.getElementType(), lead.shape);
  s.addOutput(lead.getElementType(), applyPermutation(lead.shape, order));
  s.finish(
      s.b.create<linalg::TransposeOp>(lead.value, s.outputs[0].value, order),
      lead.range);
}

static void emitBroadcast(StructuredBuilder &s) {
  ProgramBuilder &b = s.b;
  s.needsStaticShapes = true;
  Known lead = s.drawLead();
  Shape shape = lead.shape, added;
  do {
    added.push_back(
        b.choices.between(added.empty() ? 0 : added.back() + 1, shape.size()));
    int64_t size =
        ShapedType::getNumElements(shape) > 24 ? 1 : b.choices.pick({2, 3, 1});
    shape.insert(shape.begin() + added.back(), size);
  } while (shape.size() < 4 && b.choices.percent(25));
  s.addInput(lead.getElementType(), lead.shape);
  s.addOutput(lead.getElementType(), shape);
  s.finish(b.create<linalg::BroadcastOp>(lead.value, s.outputs[0].value, added),
           lead.range);
}

void assay::addLinalgElementwiseRecipes(RecipeList &recipes) {
  addStructuredRecipes(recipes, "generic", 14, emitGeneric);
  addStructuredRecipes(recipes, "generator", 2, emitGenerator);
  addStructuredRecipes(recipes, "map", 2, emitMap);
  addStructuredRecipes(recipes, "named", 4, emitNamed);
  addStructuredRecipes(recipes, "elementwise", 4, emitElementwiseKind);
  addStructuredRecipes(recipes, "copy", 2, emitCopy);
  addStructuredRecipes(recipes, "transpose", 4, emitTranspose);
  addStructuredRecipes(recipes, "broadcast", 4, emitBroadcast);
}
