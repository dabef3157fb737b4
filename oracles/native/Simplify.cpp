//===- Simplify.cpp - Keeps code generation on its fast path --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/native/Instrument.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

#include <map>

using namespace llvm;

namespace {
/// Finds the values that were put into aggregates.
class FieldFinder {
public:
  /// The field at `path`, which must be no aggregate itself.
  Value *find(Value *aggregate, ArrayRef<unsigned> path);
  /// Gives the new phis their operands, which may lead to more of them.
  void completePhis();

private:
  struct OpenPhi {
    PHINode *field, *aggregate;
    SmallVector<unsigned, 2> path;
  };

  Value *create(Value *aggregate, ArrayRef<unsigned> path);

  std::map<std::pair<Value *, SmallVector<unsigned, 2>>, WeakTrackingVH> fields;
  SmallVector<OpenPhi> openPhis;
};
} // namespace

Value *FieldFinder::find(Value *aggregate, ArrayRef<unsigned> fieldPath) {
  SmallVector<unsigned, 2> path(fieldPath);
  while (!path.empty()) {
    if (auto *constant = dyn_cast<Constant>(aggregate)) {
      aggregate = constant->getAggregateElement(path.front());
      path.erase(path.begin());
    } else if (auto *extract = dyn_cast<ExtractValueInst>(aggregate)) {
      path.insert(path.begin(), extract->idx_begin(), extract->idx_end());
      aggregate = extract->getAggregateOperand();
    } else if (auto *insert = dyn_cast<InsertValueInst>(aggregate)) {
      ArrayRef<unsigned> place = insert->getIndices();
      bool holdsField = ArrayRef(path).take_front(place.size()) == place;
      aggregate = insert->getOperand(holdsField ? 1 : 0);
      if (holdsField)
        path.erase(path.begin(), path.begin() + place.size());
    } else {
      WeakTrackingVH &field = fields[{aggregate, path}];
      if (!field)
        field = create(aggregate, path);
      return field;
    }
  }
  return aggregate;
}

Value *FieldFinder::create(Value *aggregate, ArrayRef<unsigned> path) {
  if (auto *phi = dyn_cast<PHINode>(aggregate)) {
    PHINode *field =
        PHINode::Create(ExtractValueInst::getIndexedType(phi->getType(), path),
                        phi->getNumIncomingValues(), "", phi->getIterator());
    openPhis.push_back({field, phi, SmallVector<unsigned, 2>(path)});
    return field;
  }
  if (auto *select = dyn_cast<SelectInst>(aggregate)) {
    Value *ifTrue = find(select->getTrueValue(), path);
    Value *ifFalse = find(select->getFalseValue(), path);
    return SelectInst::Create(select->getCondition(), ifTrue, ifFalse, "",
                              select->getIterator());
  }
  auto *argument = dyn_cast<Argument>(aggregate);
  return ExtractValueInst::Create(
      aggregate, path, "",
      argument ? argument->getParent()->getEntryBlock().getFirstInsertionPt()
               : *cast<Instruction>(aggregate)->getInsertionPointAfterDef());
}

void FieldFinder::completePhis() {
  while (!openPhis.empty()) {
    OpenPhi open = openPhis.pop_back_val();
    for (auto [value, block] :
         zip(open.aggregate->incoming_values(), open.aggregate->blocks()))
      open.field->addIncoming(find(value, open.path), block);
  }
}

/// Keeps loads, since one may be out of bounds, and erases dead cycles of phis.
static void eraseDeadCode(Function &function) {
  DenseSet<Instruction *> live;
  SmallVector<Instruction *> worklist;
  auto markLive = [&](Instruction *instruction) {
    if (instruction && live.insert(instruction).second)
      worklist.push_back(instruction);
  };
  for (Instruction &instruction : instructions(function))
    if (instruction.isTerminator() || instruction.mayReadOrWriteMemory() ||
        isa<CallBase>(instruction))
      markLive(&instruction);
  while (!worklist.empty())
    for (Value *operand : worklist.pop_back_val()->operands())
      markLive(dyn_cast<Instruction>(operand));

  SmallVector<Instruction *> dead;
  for (Instruction &instruction : instructions(function)) {
    if (!live.contains(&instruction)) {
      instruction.dropAllReferences();
      dead.push_back(&instruction);
    }
  }
  for (Instruction *instruction : dead)
    instruction->eraseFromParent();
}

void assay::native::scalarizeAggregates(Function &function) {
  // Only in unreachable code can an instruction be its own operand.
  EliminateUnreachableBlocks(function);
  SmallVector<ExtractValueInst *> extracts;
  for (Instruction &instruction : instructions(function))
    if (auto *extract = dyn_cast<ExtractValueInst>(&instruction))
      if (!extract->getType()->isAggregateType())
        extracts.push_back(extract);

  FieldFinder finder;
  for (ExtractValueInst *extract : extracts)
    extract->replaceAllUsesWith(
        finder.find(extract->getAggregateOperand(), extract->getIndices()));
  finder.completePhis();
  eraseDeadCode(function);
}

static void replaceByComparisons(SwitchInst *choice) {
  BasicBlock *block = choice->getParent();
  // A shared target would need its phis rebuilt.
  SmallPtrSet<BasicBlock *, 8> targets(llvm::from_range, successors(block));
  if (targets.size() != choice->getNumSuccessors() ||
      choice->getNumCases() == 0)
    return;
  IRBuilder<> builder(choice);
  Type *wide = builder.getIntNTy(
      std::max(32u, choice->getCondition()->getType()->getIntegerBitWidth()));
  Value *key = builder.CreateZExt(choice->getCondition(), wide);
  for (const auto &option : choice->cases()) {
    BasicBlock *next =
        BasicBlock::Create(block->getContext(), "", block->getParent());
    option.getCaseSuccessor()->replacePhiUsesWith(block,
                                                  builder.GetInsertBlock());
    builder.CreateCondBr(
        builder.CreateICmpEQ(key,
                             builder.CreateZExt(option.getCaseValue(), wide)),
        option.getCaseSuccessor(), next);
    builder.SetInsertPoint(next);
  }
  choice->getDefaultDest()->replacePhiUsesWith(block, builder.GetInsertBlock());
  builder.CreateBr(choice->getDefaultDest());
  choice->eraseFromParent();
}

void assay::native::simplifyForFastSelection(Function &function) {
  function.setCallingConv(CallingConv::C);
  SmallVector<Instruction *> terminators;
  for (Instruction &instruction : instructions(function)) {
    if (auto *call = dyn_cast<CallInst>(&instruction))
      call->setCallingConv(CallingConv::C);
    if (instruction.isTerminator())
      terminators.push_back(&instruction);
  }
  for (Instruction *terminator : terminators) {
    if (auto *choice = dyn_cast<SwitchInst>(terminator)) {
      replaceByComparisons(choice);
    } else if (isa<UnreachableInst>(terminator)) {
      BasicBlock *trap = SplitBlock(terminator->getParent(), terminator);
      IRBuilder<> builder(terminator);
      builder.CreateIntrinsic(Intrinsic::trap, {});
      builder.CreateBr(trap);
      terminator->eraseFromParent();
    }
  }
}
