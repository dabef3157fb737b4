//===- Structured.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/recipes/Structured.h"

#include "generators/programs/Scalars.h"
#include "generators/programs/recipes/Shaped.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace assay;
using namespace mlir;

ShapedNeed StructuredBuilder::getNeed(Type elementType,
                                      ArrayRef<int64_t> shape) const {
  ShapedNeed need{elementType, Shape(shape)};
  need.plain = needsStaticShapes;
  return need;
}

const Known &StructuredBuilder::drawLead(int minRank) {
  ShapedNeed need;
  need.minRank = minRank;
  need.plain = needsStaticShapes;
  // Unit dimensions and rank 0 have passes of their own.
  if (b.choices.percent(15)) {
    need.shape = drawShape(b, b.choices.between(minRank, 3));
    for (int64_t &size : *need.shape)
      size = b.choices.percent(50) ? 1 : size;
  }
  lead = onTensors ? drawTensor(b, need) : drawBuffer(b, Access::Read, need);
  return *lead;
}

const Known &StructuredBuilder::addInput(Type elementType,
                                         ArrayRef<int64_t> shape,
                                         Interval range) {
  ShapedNeed need = getNeed(elementType, shape);
  need.range = range;
  if (lead && !usedLead && need.isMetBy(*lead)) {
    usedLead = true;
    return inputs.emplace_back(*lead);
  }
  return inputs.emplace_back(onTensors ? drawTensor(b, need)
                                       : drawBuffer(b, Access::Read, need));
}

void StructuredBuilder::addScalarInput(Type type) {
  inputs.push_back(drawScalar(b, type));
}

Known StructuredBuilder::drawOutputBuffer(Type elementType,
                                          ArrayRef<int64_t> shape) {
  ShapedNeed need = getNeed(elementType, shape);
  for (const Known &operand : llvm::concat<const Known>(inputs, outputs))
    need.apartFrom |= operand.storages;
  return drawBuffer(b, Access::Write, need);
}

void StructuredBuilder::addOutput(Type elementType, ArrayRef<int64_t> shape) {
  if (!onTensors || b.choices.percent(40))
    return addAccumulator(elementType, shape);
  Shape sizes = needsStaticShapes ? Shape(shape) : drawDynamicSizes(b, shape);
  outputs.push_back(
      drawEmptyTensor(b, RankedTensorType::get(sizes, elementType), shape));
}

void StructuredBuilder::addAccumulator(Type elementType,
                                       ArrayRef<int64_t> shape,
                                       Interval range) {
  // A fill beside its consumer is what fusion is most often used on.
  if (onTensors && b.allows(feature::Kernels) && b.choices.percent(35)) {
    Known start = drawScalar(b, elementType, range);
    Known empty =
        drawEmptyTensor(b, RankedTensorType::get(shape, elementType), shape);
    outputs.push_back(b.describe(
        b.create<linalg::FillOp>(start.value, empty.value).getResult(0),
        {{}, start.range}));
    return;
  }
  if (onTensors) {
    ShapedNeed need = getNeed(elementType, shape);
    need.range = range;
    outputs.push_back(drawTensor(b, need));
    return;
  }
  outputs.push_back(drawOutputBuffer(elementType, shape));
  if (!range.isAny())
    b.create<linalg::FillOp>(drawScalar(b, elementType, range).value,
                             outputs.back().value);
}

bool StructuredBuilder::addOutputInPlace() {
  const Known &first = inputs.front();
  if (first.isBuffer()) {
    auto overlaps = [&](const Known &other) { return other.mayAlias(first); };
    if (!b.mayAccess(first.storages, Access::Write) ||
        llvm::any_of(llvm::drop_begin(inputs), overlaps))
      return false;
    b.noteAccess(first.storages, Access::Write);
  }
  outputs.push_back(first);
  return true;
}

SmallVector<Type> StructuredBuilder::getResultTypes() const {
  return onTensors ? getTypes(outputs) : SmallVector<Type>();
}

void StructuredBuilder::emitBody(Operation *op, ArrayRef<int64_t> sizes,
                                 Body body) {
  Block &block = op->getRegion(0).emplaceBlock();
  Scope scope(b, &block, {ShapedType::getNumElements(sizes), feature::Scalars});
  SmallVector<Known, 3> ins, outs;
  for (const Known &input : inputs)
    ins.push_back(b.add(block.addArgument(input.getElementType(), b.getLoc()),
                        input.range));
  for (const Known &output : outputs)
    outs.push_back(
        b.describe(block.addArgument(output.getElementType(), b.getLoc()), {}));
  b.create<linalg::YieldOp>(body(ins, outs));
}

Operation *StructuredBuilder::createGeneric(ArrayRef<int64_t> sizes,
                                            ArrayRef<AffineMap> maps,
                                            Body body) {
  SmallVector<utils::IteratorType> iterators;
  for (unsigned loop = 0; loop < sizes.size(); ++loop)
    iterators.push_back(maps.back().isFunctionOfDim(loop)
                            ? utils::IteratorType::parallel
                            : utils::IteratorType::reduction);
  Operation *op = b.create<linalg::GenericOp>(getResultTypes(), getInputs(),
                                              getOutputs(), maps, iterators);
  emitBody(op, sizes, body);
  return op;
}

void StructuredBuilder::emitFreeStatements(ArrayRef<int64_t> sizes) {
  for (auto [loop, size] : llvm::enumerate(sizes))
    if (b.choices.percent(30))
      b.add(b.create<linalg::IndexOp>(loop), Interval{0, size - 1});
  if (onTensors && b.choices.percent(25))
    if (std::optional<Known> table = b.pick([](const Known &known) {
          return known.isTensor() && known.initialized &&
                 known.getNumElements() > 0;
        }))
      b.add(b.create<tensor::ExtractOp>(table->value,
                                        drawIndices(b, table->shape)),
            table->range);
  b.emitStatements(2);
}

void StructuredBuilder::finish(Operation *op, Interval range) {
  std::optional<Known> last;
  for (auto [result, output] : llvm::zip(op->getResults(), outputs)) {
    Facts facts{output.type, range, output.shape};
    if (output.initialized)
      facts.origin = output.getOrigin();
    last = b.add(result, facts);
  }
  if (last && b.choices.percent(30))
    continueFromTensor(b, *last);
}

Shape assay::getOperandShape(AffineMap map, ArrayRef<int64_t> loopSizes) {
  Shape last(loopSizes);
  for (int64_t &index : last)
    --index;
  Shape shape =
      map.isEmpty() || map.getNumResults() == 0 ? Shape() : map.compose(last);
  for (int64_t &size : shape)
    ++size;
  return shape;
}

void assay::addStructuredRecipes(RecipeList &recipes, StringRef name,
                                 unsigned weight,
                                 void (*emit)(StructuredBuilder &)) {
  for (bool onTensors : {true, false})
    recipes.push_back(
        {("linalg." + name + (onTensors ? "" : "-buffers")).str(), weight,
         feature::Linalg | (onTensors ? feature::Tensors : feature::Memory),
         [=](ProgramBuilder &b) {
           StructuredBuilder builder(b, onTensors);
           emit(builder);
         }});
}
