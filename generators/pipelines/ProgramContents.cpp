//===- ProgramContents.cpp ------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/pipelines/ProgramContents.h"

#include "generators/pipelines/Preconditions.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/VectorInterfaces.h"

using namespace assay;
using namespace mlir;

bool assay::covers(StringRef item, StringRef name) {
  return name.consume_front(item) && (name.empty() || name.front() == '.');
}

bool ProgramContents::has(StringRef item) const {
  for (auto it = names.lower_bound(std::string_view(item));
       it != names.end() && StringRef(*it).starts_with(item); ++it)
    if (covers(item, *it))
      return true;
  return false;
}

bool ProgramContents::hasAny(ArrayRef<std::string> items) const {
  return llvm::any_of(items, [&](StringRef name) { return has(name); });
}

void ProgramContents::remove(StringRef item) {
  for (auto it = names.lower_bound(std::string_view(item));
       it != names.end() && StringRef(*it).starts_with(item);)
    it = covers(item, *it) ? names.erase(it) : std::next(it);
}

namespace {
class ContentCollector {
public:
  void visit(Operation *op);

  llvm::SmallDenseSet<StringRef, 128> found;

private:
  void note(StringRef trait, bool holds) {
    if (holds)
      found.insert(trait);
  }
  void visitValue(Value value);
  void visitFunction(func::FuncOp function);

  llvm::SmallDenseSet<Type, 32> seenTypes;
};
} // namespace

static bool isWide(Type type) {
  return getElementTypeOrSelf(type).isInteger(64);
}

static StringRef getWideTrait(Operation *op) {
  using namespace arith;
  if (isa<ConstantOp, AddIOp, SubIOp, MulIOp, AndIOp, OrIOp, XOrIOp, ShLIOp,
          ShRSIOp, ShRUIOp, CmpIOp, SelectOp, MaxSIOp, MaxUIOp, MinSIOp,
          MinUIOp, ExtSIOp, ExtUIOp, TruncIOp, SIToFPOp, UIToFPOp, FPToSIOp,
          FPToUIOp>(op))
    return "wide-arith";
  if (isa<memref::AllocOp, memref::LoadOp, memref::StoreOp>(op))
    return "wide-memory";
  return isa<func::CallOp, func::ReturnOp>(op) ? "wide-call" : "wide-elsewhere";
}

static bool isBeyondC(Type type) {
  if (auto buffer = dyn_cast<MemRefType>(type))
    return !buffer.hasStaticShape() || buffer.getRank() == 0 ||
           buffer.getNumElements() == 0 || !buffer.getLayout().isIdentity() ||
           isBeyondC(buffer.getElementType());
  if (type.isInteger())
    return !llvm::is_contained({1u, 8u, 16u, 32u, 64u},
                               type.getIntOrFloatBitWidth());
  return !type.isIndex() && !type.isF32() && !type.isF64();
}

static bool isBeyondC(Operation *op) {
  using namespace arith;
  if (isa<DivUIOp, RemUIOp, AndIOp, OrIOp, XOrIOp>(op))
    return op->getResult(0).getType().isIndex();
  if (isa<AddIOp, SubIOp, MulIOp, ShLIOp, ShRSIOp, ShRUIOp, ExtSIOp,
          IndexCastOp>(op))
    return op->getOperand(0).getType().isInteger(1);
  if (isa<FPToSIOp, FPToUIOp>(op))
    return op->getResult(0).getType().isInteger(1);
  if (isa<func::ReturnOp>(op))
    return op->getNumOperands() > 1;
  return isa<RemFOp, BitcastOp, AddUIExtendedOp, MulSIExtendedOp,
             MulUIExtendedOp>(op);
}

static bool isTensor(Type type) { return isa<TensorType>(type); }

static bool branchesBackwards(Region &region) {
  if (region.empty() || region.hasOneBlock())
    return false;
  llvm::SmallPtrSet<Block *, 16> earlier;
  return llvm::any_of(region, [&](Block &block) {
    earlier.insert(&block);
    return llvm::any_of(block.getSuccessors(),
                        [&](Block *next) { return earlier.contains(next); });
  });
}

static bool isNestedInCoroutine(Operation *op) {
  auto isCoroutine = llvm::IsaPred<async::ExecuteOp, async::FuncOp>;
  Operation *parent = op->getParentOp();
  if (isCoroutine(parent))
    return false;
  while (parent && !isCoroutine(parent))
    parent = parent->getParentOp();
  return parent;
}

void ContentCollector::visitValue(Value value) {
  Type type = value.getType();
  if (isAsyncObject(type) && !found.contains("not-awaited-once"))
    note("not-awaited-once", !isAwaitedOnce(value));
  if (!seenTypes.insert(type).second)
    return;
  auto tensor = dyn_cast<RankedTensorType>(type);
  auto buffer = dyn_cast<MemRefType>(type);
  note("tensor-type", isTensor(type));
  note("scalar-tensor", tensor && tensor.getRank() == 0);
  note("beyond-c", isBeyondC(type));
  note("memref-type", isa<BaseMemRefType>(type));
  note("layout-type", buffer && !buffer.getLayout().isIdentity());
  note("vector-type", isa<VectorType>(type));
  note("half-float",
       isa<Float16Type, BFloat16Type>(getElementTypeOrSelf(type)));
}

void ContentCollector::visitFunction(func::FuncOp function) {
  if (function.isPublic() && function.getName() == "main")
    found.erase("no-main");
  note("public-helper", function.isPublic() && function.getName() != "main");
  note("buffer-result", llvm::any_of(function.getResultTypes(),
                                     llvm::IsaPred<TensorType, MemRefType>));
  note(function.isExternal() ? "wide-elsewhere" : "wide-call",
       llvm::any_of(function.getArgumentTypes(), isWide) ||
           llvm::any_of(function.getResultTypes(), isWide));
}

void ContentCollector::visit(Operation *op) {
  found.insert(op->getName().getStringRef());
  StringRef dialect = op->getName().getDialectNamespace();
  for (Value result : op->getResults())
    visitValue(result);
  for (Region &region : op->getRegions()) {
    note("cf-loop", branchesBackwards(region));
    for (Block &block : region)
      for (Value argument : block.getArguments())
        visitValue(argument);
  }
  if (auto function = dyn_cast<func::FuncOp>(op))
    return visitFunction(function);

  bool givesTensor = llvm::any_of(op->getResultTypes(), isTensor);
  note("tensor-arith", givesTensor && op->hasTrait<OpTrait::Elementwise>() &&
                           !isa<arith::SelectOp>(op));
  note("tensor-forall", givesTensor && isa<scf::ForallOp>(op));
  if (llvm::any_of(op->getOperandTypes(), isWide) ||
      llvm::any_of(op->getResultTypes(), isWide))
    found.insert(getWideTrait(op));
  if (isa<memref::AllocOp, memref::AllocaOp>(op))
    note("nested-alloc", !isAtTopOfFunction(op));
  if (auto alloca = dyn_cast<memref::AllocaOp>(op))
    note("tiny-alloca", alloca.getType().hasStaticShape() &&
                            alloca.getType().getNumElements() <= 4);
  note("beyond-c", isBeyondC(op));
  note("transfer-in-loop", isa<VectorTransferOpInterface>(op) &&
                               isa<LoopLikeOpInterface>(op->getParentOp()));
  note("mapped-loop", isa<scf::ParallelOp>(op) && op->hasAttr("mapping"));
  note("confined-scf", isConfinedControlFlow(op));
  note("shared-result", couldTellCopiedResults(op));
  note("nested-free", freesNestedAllocation(op));
  note("await-in-scf", (dialect == "async" || isa<cf::AssertOp>(op)) &&
                           isNestedInCoroutine(op));
  note("opaque-region",
       (op->getNumRegions() > 1 ||
        (op->getNumRegions() == 1 && op->getNumResults() > 0)) &&
           !givesTensor && !isa<RegionBranchOpInterface>(op));
}

ProgramContents ProgramContents::of(ModuleOp module) {
  ContentCollector collector;
  collector.found.insert("no-main");
  module.walk([&](Operation *op) { collector.visit(op); });
  ProgramContents contents;
  for (StringRef name : collector.found)
    contents.add(name);
  return contents;
}
