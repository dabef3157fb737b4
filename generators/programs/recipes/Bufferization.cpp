//===- Bufferization.cpp - Recipes that cross between tensors and buffers -===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One-Shot Bufferize does not analyse what is done to buffers. So a buffer that
// stands for a tensor is never written, nor read after the tensor could be.
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Scalars.h"
#include "generators/programs/Tensors.h"
#include "generators/programs/recipes/Elementwise.h"
#include "generators/programs/recipes/Shaped.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace assay;
using namespace mlir;
using namespace mlir::bufferization;

static MemRefType getBufferType(Type tensorType) {
  auto type = cast<ShapedType>(tensorType);
  return MemRefType::get(type.getShape(), type.getElementType());
}

static Value emitCopy(ProgramBuilder &b, const Known &tensor) {
  return b.create<AllocTensorOp>(cast<RankedTensorType>(tensor.type),
                                 ValueRange(), tensor.value);
}

/// The buffer is on the stack of @main, so that it outlives every tensor.
static void emitToTensor(ProgramBuilder &b) {
  Known tensor = b.hoist(0, [&] {
    Shape shape = drawShape(b);
    Shape sizes = drawDynamicSizes(b, shape);
    auto type = RankedTensorType::get(sizes, drawElementType(b));
    Known buffer = allocate(b, getBufferType(type), shape, Placement::Stack);
    initialize(b, buffer);
    bool isWritable = b.choices.percent(50);
    if (!isWritable) {
      b.readOnlyStorages |= buffer.storages;
      b.unobservedStorages |= buffer.storages;
      adopt(b, buffer, Placement::Stack);
    }
    auto op =
        b.create<ToTensorOp>(type, buffer.value, /*restrict=*/true, isWritable);
    return b.add(op, Facts{type, {}, shape});
  });
  continueFromTensor(b, tensor);
}

static void emitToBuffer(ProgramBuilder &b) {
  Known tensor = drawTensor(b);
  // CSE and code motion may part a to_buffer from the accesses after it, unless
  // its tensor is one of its own.
  bool isReadOnly = b.choices.percent(60);
  Value buffer = b.create<ToBufferOp>(getBufferType(tensor.type),
                                      emitCopy(b, tensor), isReadOnly);
  if (!isReadOnly) {
    Value element = drawScalar(b, tensor.getElementType()).value;
    b.create<memref::StoreOp>(element, buffer, drawIndices(b, tensor.shape));
  }
  if (b.choices.percent(50)) {
    b.add(b.create<memref::LoadOp>(buffer, drawIndices(b, tensor.shape)));
    return;
  }
  Known target =
      drawBuffer(b, Access::Write, {tensor.getElementType(), tensor.shape});
  b.create<memref::CopyOp>(buffer, target.value);
}

static void emitMaterializeInBuffer(ProgramBuilder &b) {
  Known tensor = drawTensor(b);
  Known target =
      drawBuffer(b, Access::Write, {tensor.getElementType(), tensor.shape});
  b.create<MaterializeInDestinationOp>(TypeRange(), tensor.value, target.value,
                                       /*restrict=*/false, /*writable=*/true);
}

/// A tensor like `model` that starts from a tensor.empty, and is not pooled.
static Value emitFromEmpty(ProgramBuilder &b, const Known &model) {
  auto type = cast<RankedTensorType>(model.type);
  Value tensor =
      b.create<tensor::EmptyOp>(type, drawSizeOperands(b, type, model.shape));
  tensor = b.create<linalg::CopyOp>(model.value, tensor).getResult(0);
  if (!b.choices.percent(50))
    return tensor;
  Value element = drawScalar(b, model.getElementType()).value;
  return b.create<tensor::InsertOp>(element, tensor,
                                    drawIndices(b, model.shape));
}

/// With `restrict`, the tensor may be computed in the buffer from the start.
static void emitComputeInBuffer(ProgramBuilder &b) {
  Known model = drawTensor(b);
  Placement placement = drawPlacement(b);
  Known target = allocate(b, getBufferType(model.type), model.shape, placement);
  // CSE must not merge the tensor with one that outlives the buffer.
  model.value = emitCopy(b, model);
  b.create<MaterializeInDestinationOp>(TypeRange(), emitFromEmpty(b, model),
                                       target.value, /*restrict=*/true,
                                       /*writable=*/true);
  b.noteAccess(target.storages, Access::Write);
  adopt(b, target, placement);
}

/// The destination is new, since bufferization fails if it has another reader.
static void emitMaterializeInTensor(ProgramBuilder &b) {
  Known source = drawTensor(b);
  auto type = cast<RankedTensorType>(source.type);
  Value dest =
      b.create<AllocTensorOp>(type, drawSizeOperands(b, type, source.shape));
  auto op = b.create<MaterializeInDestinationOp>(source.value, dest);
  b.add(op.getResult(), Facts{type, source.range, source.shape});
}

void assay::addBufferizationRecipes(RecipeList &recipes) {
  using namespace feature;
  constexpr FeatureSet both = Tensors | Bufferization | Memory;
  recipes.push_back({"bufferization.to-tensor", 6, both, emitToTensor});
  recipes.push_back({"bufferization.to-buffer", 4, both, emitToBuffer});
  recipes.push_back({"bufferization.materialize-in-buffer", 4, both,
                     emitMaterializeInBuffer});
  recipes.push_back({"bufferization.compute-in-buffer", 3, both | Allocation,
                     emitComputeInBuffer});
  recipes.push_back({"bufferization.materialize-in-tensor", 3,
                     Tensors | Bufferization, emitMaterializeInTensor});
}
