//===- Editor.cpp ---------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/reductions/Editor.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"

using namespace assay;
using namespace mlir;

Editor::~Editor() {
  for (Operation *op : erased)
    op->dropAllDefinedValueUses();
  for (Operation *op : erased)
    op->erase();
}

bool Editor::isEntry(Operation *op) const {
  auto function = dyn_cast<FunctionOpInterface>(op);
  return function && function.getName() == testCase.settings.entry;
}

TypedAttr Editor::getValue(Value value) const {
  if (auto constant = value.getDefiningOp<arith::ConstantOp>())
    return constant.getValue();
  TypedAttr found = values.lookup(value);
  return found && found.getType() == value.getType() ? found : nullptr;
}

std::optional<int64_t> Editor::getInteger(OpFoldResult value) const {
  Attribute known = dyn_cast<Attribute>(value);
  if (!known)
    known = getValue(cast<Value>(value));
  if (auto integer = dyn_cast_if_present<IntegerAttr>(known))
    return integer.getValue().trySExtValue();
  return std::nullopt;
}

void Editor::erase(Operation *op) {
  // A worklist, since a chain of users can be as long as the program.
  llvm::SetVector<Operation *> doomed;
  doomed.insert(op);
  for (size_t next = 0; next < doomed.size(); ++next)
    for (Operation *user : doomed[next]->getUsers())
      if (!user->hasTrait<OpTrait::IsTerminator>())
        doomed.insert(user);

  for (Operation *victim : doomed)
    victim->dropAllReferences();
  for (Operation *victim : doomed)
    for (Value result : victim->getResults())
      replaceWithStandIn(result);
  for (Operation *victim : doomed) {
    victim->remove();
    erased.push_back(victim);
  }
}

void Editor::eraseBlock(Block *block) {
  block->dropAllDefinedValueUses();
  while (!block->empty())
    erase(&block->back());
  block->erase();
}

void Editor::replace(Operation *op, ValueRange replacements) {
  if (replacements.size() != op->getNumResults())
    return abandon();
  op->replaceAllUsesWith(replacements);
  erase(op);
}

Operation *Editor::dropResult(Operation *op, unsigned index) {
  SmallVector<Type> types(op->getResultTypes());
  types.erase(types.begin() + index);
  OperationState state(op->getLoc(), op->getName(), op->getOperands(), types,
                       op->getAttrDictionary().getValue(), op->getSuccessors());
  for (Region &region : op->getRegions())
    state.addRegion()->takeBody(region);
  Operation *narrower = OpBuilder(op).create(state);
  for (OpResult result : narrower->getResults()) {
    unsigned number = result.getResultNumber();
    op->getResult(number + (number >= index)).replaceAllUsesWith(result);
  }
  erase(op);
  return narrower;
}

void Editor::dropOperand(Operation *op, unsigned index) {
  op->eraseOperand(index);
  constexpr StringLiteral name = "operandSegmentSizes";
  auto segments = op->getAttrOfType<DenseI32ArrayAttr>(name);
  if (!segments)
    return;
  SmallVector<int32_t> sizes(segments.asArrayRef());
  unsigned end = 0;
  for (int32_t &size : sizes) {
    end += size;
    if (index < end) {
      --size;
      break;
    }
  }
  op->setAttr(name, DenseI32ArrayAttr::get(op->getContext(), sizes));
}

Value Editor::getConstant(TypedAttr value, Operation *user) {
  Region *region = user->getParentRegion();
  while (!region->getParentOp()->hasTrait<OpTrait::IsIsolatedFromAbove>())
    region = region->getParentRegion();

  Block &top = region->front();
  auto place = top.begin();
  for (; place != top.end() && &*place != user; ++place) {
    auto constant = dyn_cast<arith::ConstantOp>(*place);
    if (!constant)
      break;
    if (constant.getValue() == value)
      return constant;
  }
  OpBuilder builder(&top, place);
  return arith::ConstantOp::create(builder, builder.getUnknownLoc(), value);
}

Value Editor::getIndex(int64_t value, Operation *user) {
  return getConstant(Builder(user->getContext()).getIndexAttr(value), user);
}

bool assay::hasPlaceholder(Type type) {
  if (auto memref = dyn_cast<MemRefType>(type))
    return memref.getLayout().isIdentity();
  if (isa<VectorType, RankedTensorType>(type))
    type = cast<ShapedType>(type).getElementType();
  return type.isSignlessIntOrIndexOrFloat();
}

Value Editor::makePlaceholder(Type type, Operation *user) {
  if (!hasPlaceholder(type))
    return nullptr;
  OpBuilder builder(user);
  auto shaped = dyn_cast<ShapedType>(type);
  if (!isa<MemRefType>(type) && (!shaped || shaped.hasStaticShape()))
    return getConstant(builder.getZeroAttr(type), user);

  SmallVector<Value> sizes;
  if (size_t count = shaped.getNumDynamicDims())
    sizes.assign(count, getIndex(1, user));
  if (auto memref = dyn_cast<MemRefType>(type))
    return memref::AllocaOp::create(builder, user->getLoc(), memref, sizes);
  return tensor::EmptyOp::create(builder, user->getLoc(), type, sizes);
}

void Editor::replaceWithStandIn(Value value) {
  if (value.use_empty())
    return;
  Operation *place = value.getDefiningOp();
  if (!place)
    place = &value.getParentBlock()->front();
  TypedAttr known = getValue(value);
  Value standIn;
  if (isLive(place))
    standIn = known ? getConstant(known, place)
                    : makePlaceholder(value.getType(), place);
  if (standIn)
    return value.replaceAllUsesWith(standIn);
  value.dropAllUses();
  abandon();
}

FunctionOpInterface assay::findCallee(Operation *op) {
  auto call = dyn_cast<CallOpInterface>(op);
  if (!call || !isa<SymbolRefAttr>(call.getCallableForCallee()))
    return nullptr;
  return dyn_cast_if_present<FunctionOpInterface>(call.resolveCallable());
}

SmallVector<Operation *> assay::findCalls(FunctionOpInterface function) {
  SmallVector<Operation *> calls;
  function->getParentOp()->walk([&](CallOpInterface call) {
    auto name = dyn_cast<SymbolRefAttr>(call.getCallableForCallee());
    if (name && name.getLeafReference() == function.getName())
      calls.push_back(call);
  });
  return calls;
}
