//===- Code.cpp -----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Code.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace assay;
using namespace assay::interp;

FrameCode::FrameCode(mlir::Region &region, const HandlerTable &handlers)
    : root(&region) {
  body = resolve(region, handlers);
}

uint32_t FrameCode::getSlot(mlir::Value value) {
  if (auto found = slots.find(value); found != slots.end())
    return found->second;
  if (!root->isAncestor(value.getParentRegion())) {
    captures.emplace_back(value, numSlots);
    return slots[value] = numSlots++;
  }
  // A block may be listed before the one that dominates it.
  if (Operation *op = value.getDefiningOp())
    define(op->getResults());
  else
    define(value.getParentBlock()->getArguments());
  return slots.at(value);
}

uint32_t FrameCode::define(mlir::ValueRange values) {
  if (values.empty())
    return 0;
  auto [first, isNew] = slots.try_emplace(values.front(), numSlots);
  if (!isNew)
    return first->second;
  uint32_t firstSlot = numSlots++;
  for (mlir::Value value : values.drop_front())
    slots[value] = numSlots++;
  return firstSlot;
}

template <typename T, typename Range, typename Function>
static ArrayRef<T> mapInto(llvm::BumpPtrAllocator &arena, Range &&range,
                           Function function) {
  size_t size = range.size();
  if (size == 0)
    return {};
  T *items = arena.Allocate<T>(size);
  llvm::transform(range, items, function);
  return {items, size};
}

RegionCode *FrameCode::resolve(mlir::Region &region,
                               const HandlerTable &handlers) {
  RegionCode *code = (regions[&region] = std::make_unique<RegionCode>()).get();
  code->region = &region;
  code->isAllocationScope =
      region.getParentOp()->hasTrait<mlir::OpTrait::AutomaticAllocationScope>();
  code->isLoopBody = isa<mlir::LoopLikeOpInterface>(region.getParentOp());
  code->blocks.resize(region.getBlocks().size());
  if (!region.hasOneBlock())
    for (auto [block, blockCode] : llvm::zip(region, code->blocks))
      blocks[&block] = &blockCode;

  for (auto [block, blockCode] : llvm::zip(region, code->blocks)) {
    blockCode.block = &block;
    blockCode.firstArgument = define(block.getArguments());
    blockCode.steps.resize(block.getOperations().size());
    for (auto [op, step] : llvm::zip(block, blockCode.steps))
      resolve(op, step, handlers);
    if (!block.empty() && block.back().hasTrait<mlir::OpTrait::IsTerminator>())
      blockCode.terminator = &blockCode.steps.back();
  }
  return code;
}

void FrameCode::resolve(Operation &op, Step &step,
                        const HandlerTable &handlers) {
  step.op = &op;
  step.operands =
      mapInto<uint32_t>(arena, op.getOperands(),
                        [&](mlir::Value value) { return getSlot(value); });
  step.firstResult = define(op.getResults());
  step.successors =
      mapInto<BlockCode *>(arena, op.getSuccessors(), [&](mlir::Block *block) {
        return blocks.lookup(block);
      });
  if (op.getNumRegions() == 0)
    return;

  const Handler *handler = handlers.lookup(op.getName().getStringRef());
  if (!handler || !handler->detachesRegion) {
    step.regions = mapInto<RegionCode *>(
        arena, op.getRegions(),
        [&](mlir::Region &region) { return resolve(region, handlers); });
    return;
  }
  detachedCode.push_back(
      std::make_unique<FrameCode>(op.getRegion(0), handlers));
  step.detached = detachedCode.back().get();
  step.captured = mapInto<uint32_t>(
      arena, step.detached->captures,
      [&](const auto &capture) { return getSlot(capture.first); });
}

/// Whether control enters at most one region of `op`, once.
static bool runsOneRegionOnce(Operation *op) {
  return isa<mlir::scf::IfOp, mlir::scf::IndexSwitchOp,
             mlir::scf::ExecuteRegionOp, mlir::affine::AffineIfOp,
             mlir::memref::AllocaScopeOp>(op);
}

/// Whether a branch out of `start` can lead to a use of the same `value`, and
/// not only to one of the next value that its definition makes.
static bool isLiveAfter(mlir::Value value, mlir::Block *start) {
  if (start->getNumSuccessors() == 0)
    return false;
  llvm::SmallPtrSet<mlir::Block *, 8> usingBlocks;
  for (Operation *user : value.getUsers())
    usingBlocks.insert(
        start->getParent()->findAncestorBlockInRegion(*user->getBlock()));

  llvm::SmallPtrSet<mlir::Block *, 8> seen = {value.getParentBlock()};
  SmallVector<mlir::Block *> worklist = {start};
  while (!worklist.empty()) {
    for (mlir::Block *next : worklist.pop_back_val()->getSuccessors()) {
      if (!seen.insert(next).second)
        continue;
      if (usingBlocks.contains(next))
        return true;
      worklist.push_back(next);
    }
  }
  return false;
}

bool interp::isLastUse(mlir::OpOperand &use) {
  mlir::Value value = use.get();
  for (Operation *op = use.getOwner();; op = op->getParentOp()) {
    mlir::Block *block = op->getBlock();
    for (mlir::OpOperand &other : value.getUses()) {
      Operation *sibling = block->findAncestorOpInBlock(*other.getOwner());
      if (&other == &use || !sibling)
        continue;
      if (sibling == op ? op == use.getOwner() : op->isBeforeInBlock(sibling))
        return false;
    }
    if (block->getParent() == value.getParentRegion())
      return !isLiveAfter(value, block);
    if (!block->getParent()->hasOneBlock() ||
        !runsOneRegionOnce(op->getParentOp()))
      return false;
  }
}
