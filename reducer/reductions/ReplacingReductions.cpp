//===- ReplacingReductions.cpp --------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/reductions/OpRole.h"
#include "reducer/reductions/Reduction.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Matchers.h"

using namespace assay;
using namespace mlir;

/// The results of `op` and the arguments of its blocks that have uses.
static SmallVector<Value> getUsedValues(Operation *op) {
  SmallVector<Value> values(op->getResults());
  for (Region &region : op->getRegions())
    for (Block &block : region)
      llvm::append_range(values, block.getArguments());
  llvm::erase_if(values, [](Value value) { return value.use_empty(); });
  return values;
}

static void replaceWithValue(Operation *op, Editor &editor) {
  if (getRole(op) == OpRole::Constant)
    return;
  for (Value value : getUsedValues(op))
    if (editor.getValue(value))
      editor.offer([value, &editor] { editor.replaceWithStandIn(value); });
}

static void replaceWithPlaceholder(Operation *op, Editor &editor) {
  if (getRole(op) == OpRole::Constant)
    return;
  for (Value value : op->getResults())
    if (!value.use_empty() && hasPlaceholder(value.getType()))
      editor.offer([=, &editor]() mutable {
        value.replaceAllUsesWith(editor.makePlaceholder(value.getType(), op));
      });
}

/// Many users of a view or a cast would take its source as well.
static bool mayStandFor(Type replacement, Type type) {
  auto from = dyn_cast<ShapedType>(replacement);
  auto to = dyn_cast<ShapedType>(type);
  if (!from || !to || !from.hasRank() || !to.hasRank())
    return replacement == type;
  return replacement.getTypeID() == type.getTypeID() &&
         from.getRank() == to.getRank() &&
         from.getElementType() == to.getElementType();
}

/// Looks a few ops deep, so that pairs such as a cast and its inverse can go.
static void collectSources(Operation *op, unsigned depth,
                           llvm::SetVector<Value> &sources) {
  sources.insert_range(op->getOperands());
  for (Value operand : op->getOperands()) {
    if (Operation *producer = operand.getDefiningOp(); producer && depth)
      collectSources(producer, depth - 1, sources);
    if (!isa<MemRefType>(operand.getType()))
      continue;
    for (Operation *user : operand.getUsers())
      if (user->getNumResults() == 0 && user->getBlock() == op->getBlock() &&
          user->isBeforeInBlock(op))
        sources.insert(user->getOperand(0));
  }
}

static void replaceWithOperand(Operation *op, Editor &editor) {
  if (op->use_empty())
    return;
  llvm::SetVector<Value> sources;
  collectSources(op, /*depth=*/2, sources);
  for (Value result : op->getResults())
    for (Value source : sources)
      if (!result.use_empty() &&
          mayStandFor(source.getType(), result.getType()))
        editor.offer([=]() mutable { result.replaceAllUsesWith(source); });
}

/// Up to `limit` values of a type that are in scope at `op`, the nearest first.
static SmallVector<Value> findEarlierValues(Operation *op, Type type,
                                            size_t limit) {
  SmallVector<Value> found;
  auto consider = [&](ValueRange values) {
    for (Value value : values)
      if (value.getType() == type && found.size() < limit)
        found.push_back(value);
  };
  for (; !op->hasTrait<OpTrait::IsIsolatedFromAbove>() && found.size() < limit;
       op = op->getParentOp()) {
    for (Operation *earlier = op->getPrevNode();
         earlier && found.size() < limit; earlier = earlier->getPrevNode())
      consider(earlier->getResults());
    consider(op->getBlock()->getArguments());
  }
  return found;
}

static void reuseValue(Operation *op, Editor &editor) {
  for (Value result : op->getResults()) {
    if (result.use_empty())
      continue;
    // A value that was equal at run time is the likeliest to serve.
    TypedAttr known = editor.getValue(result);
    unsigned others = 0;
    for (Value earlier : findEarlierValues(op, result.getType(), 16))
      if ((known && editor.getValue(earlier) == known) || ++others <= 3)
        editor.offer([=]() mutable { result.replaceAllUsesWith(earlier); });
  }
}

/// Moves the entry's body into a new function that the entry calls.
static func::FuncOp outlineEntry(func::FuncOp entry) {
  OpBuilder builder(entry);
  auto kernel = func::FuncOp::create(builder, entry.getLoc(), "kernel",
                                     entry.getFunctionType());
  kernel.getBody().takeBody(entry.getBody());
  builder.setInsertionPointToStart(entry.addEntryBlock());
  auto call = func::CallOp::create(builder, entry.getLoc(), kernel,
                                   entry.getArguments());
  func::ReturnOp::create(builder, entry.getLoc(), call.getResults());
  return kernel;
}

/// Unlike a constant, an argument keeps a value hidden from the compiler.
static void replaceWithArgument(Operation *op, Editor &editor) {
  auto function = op->getParentOfType<func::FuncOp>();
  if (!function || op->getNumResults() != 1 || op->use_empty() ||
      getRole(op) == OpRole::Constant)
    return;
  Value value = op->getResult(0);
  TypedAttr known = editor.getValue(value);
  if (!known && (editor.isEntry(function) || !findCalls(function).empty()))
    return;
  editor.offer([=, &editor]() mutable {
    if (editor.isEntry(function))
      function = outlineEntry(function);
    for (Operation *call : findCalls(function))
      call->insertOperands(call->getNumOperands(),
                           editor.getConstant(known, call));
    if (failed(function.insertArgument(function.getNumArguments(),
                                       value.getType(), {}, op->getLoc())))
      return editor.abandon();
    editor.replace(op, function.getArguments().back());
  });
}

static void offerPrint(Operation *old, Operation *place, Editor &editor,
                       std::function<Value(OpBuilder &)> makeValue) {
  editor.offer([=, &editor] {
    OpBuilder builder(place);
    vector::PrintOp::create(builder, old->getLoc(), makeValue(builder));
    editor.erase(old);
  });
}

static bool isPrintable(Type type) {
  return isa<VectorType>(type) || type.isIntOrIndexOrFloat();
}

/// Moves a print towards the fault: into operands, regions and callees.
static void observeEarlier(Operation *op, Editor &editor) {
  if (!isa<vector::PrintOp>(op) || op->getNumOperands() != 1)
    return;
  auto result = dyn_cast<OpResult>(op->getOperand(0));
  if (!result)
    return;
  auto offer = [&](Value value, Operation *place) {
    Operation *producer = value.getDefiningOp();
    if (isPrintable(value.getType()) &&
        (!producer || getRole(producer) != OpRole::Constant))
      offerPrint(op, place, editor, [value](OpBuilder &) { return value; });
  };
  Operation *producer = result.getOwner();
  for (Value operand : producer->getOperands())
    offer(operand, op);

  // What was loaded or yielded came from a store or a terminator.
  for (Value operand : producer->getOperands())
    if (isa<MemRefType>(operand.getType()))
      for (Operation *user : operand.getUsers())
        if (isa<memref::StoreOp, affine::AffineStoreOp>(user))
          offer(user->getOperand(0), user);
  if (auto insert =
          producer->getNumOperands()
              ? producer->getOperand(0).getDefiningOp<tensor::InsertOp>()
              : nullptr)
    offer(insert.getScalar(), op);
  Operation *holder = findCallee(producer) ? findCallee(producer) : producer;
  for (Region &region : holder->getRegions())
    for (Block &block : region)
      if (block.mightHaveTerminator() && block.hasNoSuccessors())
        for (Value yielded : block.back().getOperands())
          offer(yielded, &block.back());
}

/// In a loop, a print would be one more effect for a pass to heed.
static void observeIndex(Operation *op, Editor &editor) {
  if (!isa<memref::StoreOp, memref::LoadOp, memref::AtomicRMWOp,
           tensor::InsertOp, tensor::ExtractOp>(op) ||
      op->getParentOfType<LoopLikeOpInterface>())
    return;
  for (Value index : op->getOperands())
    if (index.getType().isIndex() && !matchPattern(index, m_Constant()))
      offerPrint(op, op, editor, [index](OpBuilder &) { return index; });
}

static Value readElement(OpBuilder &builder, Editor &editor, Operation *place,
                         Value source, ArrayRef<int64_t> position) {
  Location location = place->getLoc();
  if (isa<VectorType>(source.getType()))
    return vector::ExtractOp::create(builder, location, source, position);
  SmallVector<Value> indices;
  for (int64_t index : position)
    indices.push_back(editor.getIndex(index, place));
  if (isa<MemRefType>(source.getType()))
    return memref::LoadOp::create(builder, location, source, indices);
  return tensor::ExtractOp::create(builder, location, source, indices);
}

/// Prints one element of a buffer or tensor that an observation depends on.
static void observeElement(Operation *op, Editor &editor) {
  constexpr int64_t maxElements = 24, guessedSize = 4;
  if (!isObservation(op) || op->getNumOperands() != 1 || !op->use_empty())
    return;
  llvm::SetVector<Value> sources;
  collectSources(op, /*depth=*/2, sources);
  for (Value source : sources) {
    auto type = dyn_cast<ShapedType>(source.getType());
    if (!type || !type.hasRank() || !isPrintable(type.getElementType()) ||
        source == op->getOperand(0))
      continue;
    // Nothing is gained if one element of it is all that is printed now.
    Operation *reader = op->getOperand(0).getDefiningOp();
    if (isa<vector::PrintOp>(op) && reader &&
        getRole(reader) == OpRole::Plain &&
        llvm::is_contained(reader->getOperands(), source))
      continue;

    SmallVector<int64_t> shape(type.getShape());
    llvm::replace(shape, ShapedType::kDynamic, guessedSize);
    int64_t count = ShapedType::getNumElements(shape);
    for (int64_t step = 0; step < std::min(count, maxElements); ++step) {
      // From both ends, where faults are likeliest.
      int64_t rest = step % 2 ? count - 1 - step / 2 : step / 2;
      SmallVector<int64_t> position(shape.size());
      for (size_t axis = shape.size(); axis--; rest /= shape[axis])
        position[axis] = rest % shape[axis];
      offerPrint(op, op, editor, [=, &editor](OpBuilder &builder) {
        return readElement(builder, editor, op, source, position);
      });
    }
  }
}

void assay::addReplacingReductions(Reductions &reductions) {
  using Stage = Reduction::Stage;
  reductions.insert(
      reductions.end(),
      {{"replace-with-value", "replaces a value with what it was at run time",
        Stage::Coarse, replaceWithValue},
       {"observe-earlier", "prints a value that a printed one came from",
        Stage::Fine, observeEarlier},
       {"observe-index", "prints an index instead of accessing an element",
        Stage::Fine, observeIndex},
       {"replace-with-operand", "replaces a result with a value it came from",
        Stage::Fine, replaceWithOperand},
       {"replace-with-placeholder",
        "replaces a result with zero or a fresh buffer", Stage::Fine,
        replaceWithPlaceholder},
       {"replace-with-argument", "passes a result in as a function argument",
        Stage::Fine, replaceWithArgument},
       {"observe-element", "prints one element instead of many", Stage::Fine,
        observeElement},
       {"reuse-value", "replaces a result with an earlier value of its type",
        Stage::Fine, reuseValue}});
}
