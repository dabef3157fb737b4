//===- Preconditions.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/pipelines/Preconditions.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/SetVector.h"

using namespace assay;
using namespace mlir;

Violation assay::findOp(ModuleOp module, const Twine &problem,
                        function_ref<bool(Operation *)> matches) {
  Violation violation;
  module.walk([&](Operation *op) {
    if (!matches(op))
      return WalkResult::advance();
    violation = ("'" + op->getName().getStringRef() + "' " + problem).str();
    return WalkResult::interrupt();
  });
  return violation;
}

Violation assay::findWideIndexCast(ModuleOp module) {
  return findOp(
      module, "needs an index that is wider than the widest integer",
      [](Operation *op) {
        return isa<arith::IndexCastOp, arith::IndexCastUIOp>(op) &&
               (getElementTypeOrSelf(op->getOperand(0)).isInteger(64) ||
                getElementTypeOrSelf(op->getResult(0)).isInteger(64));
      });
}

bool assay::isConfinedControlFlow(Operation *op) {
  auto isStructured = [](Operation *candidate) {
    return candidate->getNumRegions() > 0 &&
           candidate->getName().getDialectNamespace() == "scf";
  };
  return isStructured(op) && !isStructured(op->getParentOp()) &&
         !isa<FunctionOpInterface>(op->getParentOp());
}

Violation assay::findConfinedControlFlow(ModuleOp module) {
  return findOp(module, "lies in an op that must be lowered first",
                isConfinedControlFlow);
}

//===----------------------------------------------------------------------===//
// Buffers
//===----------------------------------------------------------------------===//

static bool isBuffer(Value value) {
  return isa<BaseMemRefType>(value.getType());
}

static Value stripViews(Value buffer) {
  while (auto view = buffer.getDefiningOp<ViewLikeOpInterface>())
    buffer = view.getViewSource();
  return buffer;
}

bool assay::isAtTopOfFunction(Operation *op) {
  return op->getBlock()->isEntryBlock() &&
         isa<FunctionOpInterface>(op->getParentOp());
}

bool assay::freesNestedAllocation(Operation *op) {
  if (!isa<memref::DeallocOp, memref::ReallocOp>(op))
    return isa<bufferization::DeallocOp>(op);
  auto alloc = stripViews(op->getOperand(0)).getDefiningOp<memref::AllocOp>();
  return !alloc || !isAtTopOfFunction(alloc);
}

Violation assay::findNestedFree(ModuleOp module) {
  return findOp(module,
                "may free a buffer that the pass moves: allocations are "
                "hoisted before deallocations are placed",
                freesNestedAllocation);
}

/// Whether the function may return an argument, a global, or one buffer twice.
static bool returnsSharedBuffer(func::FuncOp function) {
  for (func::ReturnOp exit : function.getOps<func::ReturnOp>()) {
    llvm::SmallDenseSet<Value> returned;
    for (Value result : llvm::make_filter_range(exit.getOperands(), isBuffer)) {
      Value base = stripViews(result);
      if (!base.getDefiningOp<memref::AllocOp>() ||
          !returned.insert(base).second)
        return true;
    }
  }
  return false;
}

namespace {
/// What may be done to a buffer under one name, and those derived from it.
struct Accesses {
  bool reads = false;
  bool writes = false;
};
} // namespace

/// Whether a run may reach `op` after `call`.
static bool mayFollow(Operation *op, Operation *call) {
  for (Operation *outer = call; !isa<FunctionOpInterface>(outer);
       outer = outer->getParentOp()) {
    if (isa<LoopLikeOpInterface>(outer) ||
        !outer->getParentRegion()->hasOneBlock())
      return true;
    if (Operation *peer = outer->getBlock()->findAncestorOpInBlock(*op))
      if (outer->isBeforeInBlock(peer))
        return true;
  }
  return false;
}

static Accesses findAccessesAfter(Operation *call, Value buffer) {
  Accesses accesses;
  llvm::SetVector<Value> names;
  names.insert(buffer);
  for (size_t i = 0; i < names.size(); ++i) {
    for (Operation *user : names[i].getUsers()) {
      if (user == call)
        continue;
      names.insert_range(llvm::make_filter_range(user->getResults(), isBuffer));
      if (!mayFollow(user, call))
        continue;
      bool escapes = user->hasTrait<OpTrait::IsTerminator>() ||
                     !isa<MemoryEffectOpInterface>(user);
      accesses.reads |=
          escapes || hasEffect<MemoryEffects::Read>(user, names[i]);
      accesses.writes |=
          escapes || hasEffect<MemoryEffects::Write>(user, names[i]);
    }
  }
  return accesses;
}

bool assay::couldTellCopiedResults(Operation *op) {
  auto call = dyn_cast<func::CallOp>(op);
  if (!call || llvm::none_of(call.getResults(), isBuffer))
    return false;
  auto callee = SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(
      call, call.getCalleeAttr());
  if (!callee || !returnsSharedBuffer(callee))
    return false;

  SmallVector<Accesses> names;
  for (Value result : llvm::make_filter_range(call.getResults(), isBuffer))
    names.push_back(findAccessesAfter(call, result));
  size_t numResults = names.size();
  for (Value operand : llvm::make_filter_range(call.getOperands(), isBuffer)) {
    Value base = stripViews(operand);
    names.push_back(base.getDefiningOp<memref::AllocOp>() ||
                            base.getDefiningOp<memref::AllocaOp>()
                        ? findAccessesAfter(call, base)
                        : Accesses{true, true});
  }
  callee.walk([&](memref::GetGlobalOp use) {
    auto global = SymbolTable::lookupNearestSymbolFrom<memref::GlobalOp>(
        use, use.getNameAttr());
    if (!global.getConstant())
      names.push_back({true, true});
  });

  for (size_t result = 0; result < numResults; ++result)
    for (size_t other = result + 1; other < names.size(); ++other)
      if ((names[result].writes && names[other].reads) ||
          (names[result].reads && names[other].writes))
        return true;
  return false;
}

Violation assay::findSharedResultInUse(ModuleOp module) {
  return findOp(module,
                "may return a buffer that is written under one name and read "
                "under another, and the pass may copy returned buffers",
                couldTellCopiedResults);
}

static bool isOutOfBounds(Operation *op) {
  if (!isa<memref::SubViewOp, tensor::ExtractSliceOp>(op))
    return false;
  auto slice = cast<OffsetSizeAndStrideOpInterface>(op);
  auto getConstants = [](ArrayRef<OpFoldResult> values) {
    return llvm::map_to_vector(values, [](OpFoldResult value) {
      return getConstantIntValue(value).value_or(ShapedType::kDynamic);
    });
  };
  return !verifyInBoundsSlice(
              cast<ShapedType>(op->getOperand(0).getType()).getShape(),
              getConstants(slice.getMixedOffsets()),
              getConstants(slice.getMixedSizes()),
              getConstants(slice.getMixedStrides()))
              .isValid;
}

static bool mayBeEmptyAnywhere(Operation *op) {
  auto slice = dyn_cast<OffsetSizeAndStrideOpInterface>(op);
  return slice &&
         llvm::any_of(llvm::zip(slice.getMixedOffsets(), slice.getMixedSizes()),
                      [](auto dimension) {
                        auto [offset, size] = dimension;
                        return !getConstantIntValue(offset) &&
                               getConstantIntValue(size).value_or(0) == 0;
                      });
}

Violation assay::findSliceOutOfBounds(ModuleOp module) {
  if (Violation violation = findOp(module, "is out of bounds", isOutOfBounds))
    return violation;
  return findOp(module, "may be an empty slice beyond the end",
                mayBeEmptyAnywhere);
}

//===----------------------------------------------------------------------===//
// Async
//===----------------------------------------------------------------------===//

bool assay::isAsyncObject(Type type) {
  return isa<async::TokenType, async::ValueType, async::GroupType>(type);
}

/// Whether the blocks of `region` run once each, errors aside.
static bool isStraight(Region &region) {
  return llvm::all_of(region, [](Block &block) {
    Operation *exit = &block.back();
    if (auto branch = dyn_cast<cf::CondBranchOp>(exit))
      return llvm::isa_and_present<async::RuntimeIsErrorOp>(
          branch.getCondition().getDefiningOp());
    return !isa<cf::SwitchOp>(exit);
  });
}

static bool runsOncePerDefinition(Operation *user, Value object) {
  while (user->getParentRegion() != object.getParentRegion()) {
    user = user->getParentOp();
    if (!isa<async::ExecuteOp>(user))
      return false;
  }
  return user->getBlock() == object.getParentBlock() ||
         isStraight(*object.getParentRegion());
}

/// Counts the uses that take up the object's one reference. Any number above
/// one also stands for "unknown".
static unsigned countAwaits(Value object, unsigned callDepth) {
  constexpr unsigned unknown = 2, maxCallDepth = 8;
  bool isGroup = isa<async::GroupType>(object.getType());
  unsigned count = 0;
  for (OpOperand &use : object.getUses()) {
    Operation *user = use.getOwner();
    unsigned awaits = 0;
    if (auto call = dyn_cast<CallOpInterface>(user)) {
      auto callee =
          llvm::dyn_cast_or_null<FunctionOpInterface>(call.resolveCallable());
      if (!callee || callee.isExternal() || callDepth == maxCallDepth)
        return unknown;
      awaits = countAwaits(callee.getArgument(use.getOperandNumber()),
                           callDepth + 1);
    } else if (isa<async::AddToGroupOp, async::RuntimeAddToGroupOp>(user)) {
      awaits = !isGroup;
    } else if (isa<async::AwaitOp, async::AwaitAllOp, async::ExecuteOp,
                   async::RuntimeAwaitOp, async::RuntimeAwaitAndResumeOp,
                   func::ReturnOp>(user)) {
      awaits = 1;
    } else if (!user->getName().getStringRef().starts_with("async.runtime.")) {
      return unknown;
    }
    if (awaits > 0 && !runsOncePerDefinition(user, object))
      return unknown;
    count += awaits;
  }
  return count;
}

bool assay::isAwaitedOnce(Value object) {
  // A function's arguments are counted where they are defined.
  return isa<BlockArgument>(object) || countAwaits(object, 0) == 1;
}

Violation assay::findObjectNotAwaitedOnce(ModuleOp module) {
  return findOp(module,
                "gives an object that may not be awaited exactly once, as the "
                "reference counting policy assumes",
                [](Operation *op) {
                  return llvm::any_of(op->getResults(), [](Value result) {
                    return isAsyncObject(result.getType()) &&
                           !isAwaitedOnce(result);
                  });
                });
}

Violation assay::findReferenceCounts(ModuleOp module) {
  return findOp(module, "shows that references are counted already",
                llvm::IsaPred<async::RuntimeAddRefOp, async::RuntimeDropRefOp>);
}
