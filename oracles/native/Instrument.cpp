//===- Instrument.cpp - Checks a program's memory accesses ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/native/Instrument.h"

#include "oracles/native/Program.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace assay::native;

namespace {
/// Emits the checks for one instruction, ahead of it.
class AccessChecker {
public:
  explicit AccessChecker(Instruction &access)
      : access(access), code(*access.getModule()), layout(code.getDataLayout()),
        builder(&access) {}

  void checkInstruction();

private:
  std::optional<uint64_t> getObjectSize(const Value *object, bool isWrite);
  void checkWithin(Value *object, uint64_t objectSize, Value *address,
                   uint64_t size);
  void checkBytes(Value *address, Value *size, bool isWrite);
  void checkValue(Value *address, Type *type, bool isWrite);
  void checkLanes(IntrinsicInst &intrinsic, unsigned addressOperand,
                  bool isPacked);

  Instruction &access;
  Module &code;
  const DataLayout &layout;
  IRBuilder<> builder;
};
} // namespace

std::optional<uint64_t> AccessChecker::getObjectSize(const Value *object,
                                                     bool isWrite) {
  if (auto *alloca = dyn_cast<AllocaInst>(object))
    if (std::optional<TypeSize> size = alloca->getAllocationSize(layout))
      return size->getKnownMinValue();
  if (auto *global = dyn_cast<GlobalVariable>(object))
    if (!(isWrite && global->isConstant()))
      return layout.getTypeAllocSize(global->getValueType());
  return std::nullopt;
}

/// The runtime knows no bounds within the stack, so they are compared here.
void AccessChecker::checkWithin(Value *object, uint64_t objectSize,
                                Value *address, uint64_t size) {
  APInt known(layout.getIndexTypeSizeInBits(address->getType()), 0);
  if (address->stripAndAccumulateConstantOffsets(layout, known, true) ==
          object &&
      size <= objectSize && known.ule(objectSize - size))
    return;
  Type *word = builder.getInt64Ty();
  Value *offset = builder.CreateSub(builder.CreatePtrToInt(address, word),
                                    builder.CreatePtrToInt(object, word));
  builder.CreateCall(
      code.getOrInsertFunction(checkOffsetName, builder.getVoidTy(), word, word,
                               word),
      {offset, builder.getInt64(size), builder.getInt64(objectSize)});
}

void AccessChecker::checkBytes(Value *address, Value *size, bool isWrite) {
  if (address->getType()->getPointerAddressSpace() != 0)
    address = builder.CreateAddrSpaceCast(address, builder.getPtrTy());
  Value *object = getUnderlyingObject(address);
  auto *knownSize = dyn_cast<ConstantInt>(size);
  if (knownSize && knownSize->isZero())
    return;
  std::optional<uint64_t> objectSize = getObjectSize(object, isWrite);
  if (knownSize && objectSize)
    return checkWithin(object, *objectSize, address, knownSize->getZExtValue());
  Type *word = builder.getInt64Ty();
  builder.CreateCall(
      code.getOrInsertFunction(isWrite ? checkWriteName : checkReadName,
                               builder.getVoidTy(), builder.getPtrTy(), word),
      {address, builder.CreateZExtOrTrunc(size, word)});
}

void AccessChecker::checkValue(Value *address, Type *type, bool isWrite) {
  checkBytes(address,
             builder.getInt64(layout.getTypeStoreSize(type).getKnownMinValue()),
             isWrite);
}

/// Checks the lanes of a masked access that are on. The lanes of a packed one
/// lie side by side.
void AccessChecker::checkLanes(IntrinsicInst &intrinsic,
                               unsigned addressOperand, bool isPacked) {
  bool isWrite = intrinsic.getType()->isVoidTy();
  auto *vector = dyn_cast<FixedVectorType>(
      isWrite ? intrinsic.getArgOperand(0)->getType() : intrinsic.getType());
  if (!vector || !layout.typeSizeEqualsStoreSize(vector->getElementType()))
    return;
  Value *address = intrinsic.getArgOperand(addressOperand);
  Value *mask = intrinsic.getArgOperand(addressOperand + 1);
  Value *elementSize =
      builder.getInt64(layout.getTypeStoreSize(vector->getElementType()));
  Value *total = builder.getInt64(0);
  for (uint64_t lane = 0; lane < vector->getNumElements(); ++lane) {
    Value *size = builder.CreateSelect(builder.CreateExtractElement(mask, lane),
                                       elementSize, builder.getInt64(0));
    if (isPacked)
      total = builder.CreateAdd(total, size);
    else if (address->getType()->isVectorTy())
      checkBytes(builder.CreateExtractElement(address, lane), size, isWrite);
    else
      checkBytes(
          builder.CreatePtrAdd(
              address, builder.CreateMul(elementSize, builder.getInt64(lane))),
          size, isWrite);
  }
  if (isPacked)
    checkBytes(address, total, isWrite);
}

void AccessChecker::checkInstruction() {
  if (auto *load = dyn_cast<LoadInst>(&access))
    return checkValue(load->getPointerOperand(), load->getType(), false);
  if (auto *store = dyn_cast<StoreInst>(&access))
    return checkValue(store->getPointerOperand(), store->getAccessType(), true);
  if (isa<AtomicRMWInst, AtomicCmpXchgInst>(access))
    return checkValue(access.getOperand(0), access.getOperand(1)->getType(),
                      true);
  if (auto *transfer = dyn_cast<MemTransferInst>(&access))
    checkBytes(transfer->getRawSource(), transfer->getLength(), false);
  if (auto *bulk = dyn_cast<MemIntrinsic>(&access))
    return checkBytes(bulk->getRawDest(), bulk->getLength(), true);

  auto *intrinsic = dyn_cast<IntrinsicInst>(&access);
  switch (intrinsic ? intrinsic->getIntrinsicID() : Intrinsic::not_intrinsic) {
  case Intrinsic::masked_load:
  case Intrinsic::masked_gather:
    return checkLanes(*intrinsic, 0, /*isPacked=*/false);
  case Intrinsic::masked_store:
  case Intrinsic::masked_scatter:
    return checkLanes(*intrinsic, 1, /*isPacked=*/false);
  case Intrinsic::masked_expandload:
    return checkLanes(*intrinsic, 0, /*isPacked=*/true);
  case Intrinsic::masked_compressstore:
    return checkLanes(*intrinsic, 1, /*isPacked=*/true);
  default:
    return;
  }
}

void assay::native::insertAccessChecks(Function &function) {
  for (Instruction &instruction : instructions(function))
    if (instruction.mayReadOrWriteMemory())
      AccessChecker(instruction).checkInstruction();
}

void assay::native::fillStackBuffers(Function &function) {
  for (Instruction &instruction : instructions(function)) {
    auto *alloca = dyn_cast<AllocaInst>(&instruction);
    if (!alloca)
      continue;
    IRBuilder<> builder(alloca->getNextNode());
    Type *word = builder.getInt64Ty();
    TypeSize elementSize =
        function.getDataLayout().getTypeAllocSize(alloca->getAllocatedType());
    Value *size = builder.CreateMul(
        builder.CreateZExtOrTrunc(alloca->getArraySize(), word),
        builder.CreateTypeSize(word, elementSize));
    auto *knownSize = dyn_cast<ConstantInt>(size);
    if (knownSize && knownSize->getZExtValue() < minUntimedBytes)
      builder.CreateMemSet(alloca, builder.getInt8(freshPattern), size,
                           alloca->getAlign());
    else
      builder.CreateCall(
          function.getParent()->getOrInsertFunction(
              fillName, builder.getVoidTy(), alloca->getType(), word),
          {alloca, size});
  }
}
