//===- Branches.cpp - Graphs of blocks ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each recipe ends the current block and leaves the builder in a new one, which
// all of the scope's values dominate.
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Loops.h"
#include "generators/programs/Scalars.h"
#include "generators/programs/Slots.h"
#include "generators/programs/recipes/Recipes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

using namespace assay;
using namespace mlir;

static bool takesBlocks(const ProgramBuilder &b) {
  return b.getScope().options.takesBlocks && b.canNest();
}

static Block *addBlock(ProgramBuilder &b, TypeRange types) {
  Block &block = b.ops.getInsertionBlock()->getParent()->emplaceBlock();
  for (Type type : types)
    block.addArgument(type, b.getLoc());
  return &block;
}

static ScopeOptions getBlockOptions(int64_t trips) {
  ScopeOptions options{trips};
  options.takesBlocks = true;
  return options;
}

static void continueIn(ProgramBuilder &b, Block *block, ArrayRef<Slot> slots) {
  Region *region = block->getParent();
  if (block != &region->back() && !b.hasHabit("shuffled blocks", 15))
    block->moveBefore(region, region->end());
  b.ops.setInsertionPointToEnd(block);
  receive(b, slots, block->getArguments());
}

static void emitJump(ProgramBuilder &b) {
  SmallVector<Slot, 3> slots = drawSlots(b, {0, 2});
  Block *next = addBlock(b, getTypes(slots));
  b.create<cf::BranchOp>(next, drawInitialValues(b, slots));
  continueIn(b, next, slots);
}

namespace {
/// The successors of one terminator, which all lead to one block.
struct Fork {
  Fork(ProgramBuilder &b, size_t numEdges);
  /// Fills the blocks on the way, once the terminator is there.
  void finish(ProgramBuilder &b);

  SmallVector<Slot, 3> slots;
  Block *merge;
  SmallVector<Block *> targets;
  SmallVector<SmallVector<Value>> operands;
  std::vector<SmallVector<Slot, 3>> targetSlots;
};
} // namespace

Fork::Fork(ProgramBuilder &b, size_t numEdges)
    : slots(drawSlots(b, {0, 3, /*allowsOwnership=*/false})),
      merge(addBlock(b, getTypes(slots))) {
  SlotOptions armOptions{0, 1, /*allowsOwnership=*/false};
  while (targets.size() < numEdges) {
    bool direct = b.choices.percent(35);
    targetSlots.push_back(direct ? slots : drawSlots(b, armOptions));
    targets.push_back(direct ? merge
                             : addBlock(b, getTypes(targetSlots.back())));
    operands.push_back(drawInitialValues(b, targetSlots.back()));
  }
}

void Fork::finish(ProgramBuilder &b) {
  if (b.hasHabit("unreachable blocks", 12) && b.choices.percent(50)) {
    targets.push_back(addBlock(b, {}));
    targetSlots.emplace_back();
  }
  for (auto [block, own] : llvm::zip(targets, targetSlots)) {
    if (block == merge)
      continue;
    Scope scope(b, block, getBlockOptions(1));
    receive(b, own, block->getArguments());
    b.emitStatements(2);
    if (slots.empty())
      emitSink(b);
    b.create<cf::BranchOp>(merge, drawYields(b, slots));
  }
  continueIn(b, merge, slots);
}

static void emitConditionalBranch(ProgramBuilder &b) {
  Value condition = drawCondition(b).value;
  Fork fork(b, 2);
  b.create<cf::CondBranchOp>(condition, fork.targets[0], fork.operands[0],
                             fork.targets[1], fork.operands[1]);
  fork.finish(b);
}

static void emitSwitch(ProgramBuilder &b) {
  Type type = b.ops.getIntegerType(b.choices.pick({32, 64, 8}));
  Known selector =
      drawScalar(b, type, b.choices.percent(30) ? Interval() : Interval{-1, 3});
  SmallVector<APInt> cases;
  for (unsigned count = b.choices.between(1, 3); count > 0; --count) {
    Interval need = b.choices.percent(60) ? selector.range : Interval();
    APInt number(getBitWidth(type), drawNumber(b, type, need), true);
    // MLIR prints a negative case of 64 bits in a form that it cannot parse.
    if (type.isInteger(64))
      number.clearSignBit();
    if (!llvm::is_contained(cases, number))
      cases.push_back(number);
  }
  Fork fork(b, cases.size() + 1);
  SmallVector<ValueRange> operands(fork.operands.begin(), fork.operands.end());
  b.create<cf::SwitchOp>(selector.value, fork.targets[0], operands[0], cases,
                         ArrayRef(fork.targets).drop_front(),
                         ArrayRef(operands).drop_front());
  fork.finish(b);
}

/// A loop that tests its counter at the top or at the bottom.
static void emitLoop(ProgramBuilder &b) {
  Trips trips = drawTrips(b, b.getMaxTrips());
  Type type = drawCounterType(b);
  Bounds bounds = drawOperands(b, trips, type);
  SmallVector<Slot, 3> slots = drawSlots(b, {0, 2, /*allowsOwnership=*/false});
  SmallVector<Value> initial = drawInitialValues(b, slots);
  initial.push_back(bounds.lower);
  Block *header = addBlock(b, ValueRange(initial).getTypes());
  Block *exit = addBlock(b, getTypes(slots));
  b.create<cf::BranchOp>(header, initial);

  Value counter = header->getArguments().back();
  ValueRange values = header->getArguments().drop_back();
  auto test = [&](Value next) -> Value {
    return b.create<arith::CmpIOp>(arith::CmpIPredicate::slt, next,
                                   bounds.upper);
  };
  bool testsFirst = b.choices.percent(50);
  Block *body = header;
  if (testsFirst) {
    body = addBlock(b, {});
    OpBuilder::InsertionGuard guard(b.ops);
    b.ops.setInsertionPointToEnd(header);
    b.create<cf::CondBranchOp>(test(counter), body, ValueRange(), exit, values);
  }
  {
    Scope scope(b, body, getBlockOptions(std::max<int64_t>(trips.count, 1)));
    b.add(counter, bounds.range);
    SmallVector<Known, 3> carried = receive(b, slots, values);
    b.emitStatements();
    if (slots.empty())
      emitSink(b);
    SmallVector<Value> next = drawYields(b, slots, carried);
    next.push_back(b.create<arith::AddIOp>(counter, bounds.step));
    if (testsFirst)
      b.create<cf::BranchOp>(header, next);
    else
      b.create<cf::CondBranchOp>(test(next.back()), header, next, exit,
                                 ArrayRef(next).drop_back());
  }
  continueIn(b, exit, slots);
}

void assay::addBranchRecipes(RecipeList &recipes) {
  using namespace feature;
  recipes.insert(
      recipes.end(),
      {{"cf.br", 5, Branches, emitJump, takesBlocks},
       {"cf.cond_br", 12, Branches, emitConditionalBranch, takesBlocks},
       {"cf.switch", 4, Branches | BeyondC, emitSwitch, takesBlocks},
       {"cf.loop", 3, Branches, emitLoop, takesBlocks}});
}
