//===- EssentialOps.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/EssentialOps.h"

#include "reducer/LoopForm.h"
#include "reducer/reductions/OpRole.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/VectorInterfaces.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "llvm/ADT/StringExtras.h"

using namespace assay;
using namespace mlir;

using Ops = llvm::SetVector<Operation *>;
using Names = std::set<std::string>;

/// Describes an op and its place without pointers, since the output may have
/// come from another process.
static uint64_t describeInPlace(Operation *op) {
  llvm::hash_code hash = llvm::hash_combine(
      op->getName(), op->getAttrDictionary(), TypeRange(op->getResultTypes()));
  for (Value operand : op->getOperands())
    if (Operation *producer = operand.getDefiningOp())
      hash = llvm::hash_combine(hash, producer->getName());
  for (Operation *parent = op->getParentOp(); parent;
       parent = parent->getParentOp())
    hash = llvm::hash_combine(hash, parent->getName());
  return hash;
}

static Ops findChangedOps(ModuleOp input, ModuleOp output) {
  llvm::DenseMap<uint64_t, int> surplus;
  input.walk([&](Operation *op) { ++surplus[describeInPlace(op)]; });
  if (output)
    output.walk([&](Operation *op) { --surplus[describeInPlace(op)]; });
  Ops changed;
  input.walk([&](Operation *op) {
    if (surplus[describeInPlace(op)] > 0 && getRole(op) >= OpRole::Plain)
      changed.insert(op);
  });
  return changed;
}

/// The ops in, around and ahead of `changed`, and the views of their buffers.
static Ops findSurroundings(const Ops &changed) {
  Ops ops;
  for (Operation *op : changed)
    op->walk([&](Operation *nested) { ops.insert(nested); });
  for (size_t next = 0; next < ops.size(); ++next) {
    Operation *op = ops[next];
    if (getRole(op) < OpRole::Plain)
      continue;
    ops.insert(op->getParentOp());
    for (Value operand : op->getOperands()) {
      if (Operation *producer = operand.getDefiningOp())
        ops.insert(producer);
      if (isa<BaseMemRefType>(operand.getType()))
        for (Operation *user : operand.getUsers())
          if (isa<ViewLikeOpInterface>(user))
            ops.insert(user);
    }
  }
  return ops;
}

/// Names what makes an op hard for a pass that does not rewrite it. Which op of
/// such a class a program uses is chance.
static StringRef nameHazard(Operation *op) {
  if (isa<async::ExecuteOp, async::CallOp>(op))
    return "task";
  if (isa<func::CallOp>(op))
    return !isObservation(op) && !isa<FunctionOpInterface>(op->getParentOp())
               ? "call"
               : "";
  if (auto global = dyn_cast<memref::GetGlobalOp>(op)) {
    auto uses = SymbolTable::getSymbolUses(
        global.getNameAttr().getAttr(),
        &op->getParentOfType<ModuleOp>().getBodyRegion());
    return uses && llvm::range_size(*uses) > 1 ? "aliased-global" : "";
  }
  if (llvm::none_of(op->getOperandTypes(), llvm::IsaPred<BaseMemRefType>) ||
      op->hasTrait<OpTrait::IsTerminator>() || isa<LoopLikeOpInterface>(op))
    return "";
  // Most casts only suit a type, and are the one way to their buffer.
  if (auto cast = dyn_cast<memref::CastOp>(op))
    return llvm::any_of(
               cast.getSource().getUsers(),
               llvm::IsaPred<affine::AffineLoadOp, affine::AffineStoreOp>)
               ? "alias"
               : "";
  if (llvm::any_of(op->getResultTypes(), llvm::IsaPred<BaseMemRefType>))
    return getRole(op) == OpRole::Special ? "alias" : "";
  return isa<memref::LoadOp, memref::StoreOp, memref::CopyOp, linalg::FillOp>(
             op) &&
                 op->getParentOfType<affine::AffineForOp>()
             ? "non-affine-access"
             : "";
}

static std::string nameOp(Operation *op) {
  if (isa<memref::AllocaOp>(op))
    return memref::AllocOp::getOperationName().str();
  std::string name = op->getName().getStringRef().str();
  // Masks take paths of their own through most passes.
  auto transfer = dyn_cast<VectorTransferOpInterface>(op);
  return transfer && transfer.getMask() ? name + ":masked" : name;
}

/// Ops that only come with another one, which names the construct.
static bool isAccessory(Operation *op) {
  return isa<memref::GlobalOp, memref::DeallocOp, async::AddToGroupOp,
             async::AwaitAllOp, linalg::IndexOp, tensor::ParallelInsertSliceOp>(
      op);
}

static bool isSequentialControl(Operation *op) {
  return isa<scf::ForOp, scf::WhileOp, scf::IfOp, scf::IndexSwitchOp,
             affine::AffineForOp, affine::AffineIfOp>(op) ||
         op->hasSuccessors();
}

static Names nameAll(const Ops &ops, bool withForm,
                     llvm::function_ref<bool(Operation *)> isWanted) {
  Names names;
  for (Operation *op : ops)
    if (!isAccessory(op) && isWanted(op))
      names.insert(nameOp(op));
  // Where there are blocks, there are jumps between them.
  if (names.size() > 1)
    names.erase("cf.br");
  StringRef loop = affine::AffineForOp::getOperationName();
  if (withForm && names.erase(loop.str()))
    names.insert(nameLoopForm(ops.getArrayRef()));
  return names;
}

static bool isSpecial(Operation *op) { return getRole(op) == OpRole::Special; }

static bool isAccess(Operation *op) {
  return isa<memref::LoadOp, memref::StoreOp, affine::AffineLoadOp,
             affine::AffineStoreOp, linalg::FillOp, tensor::ExtractOp>(op);
}

static bool isComputation(Operation *op) {
  return getRole(op) == OpRole::Plain && !isAccess(op);
}

static bool isStorage(Operation *op) {
  return isa<memref::AllocOp, memref::AllocaOp, memref::GetGlobalOp>(op);
}

/// Whether the pass is named after the op's dialect, other than as its target.
static bool isSubjectOf(StringRef pass, Operation *op) {
  return llvm::is_contained(llvm::split(pass.split("-to-").first, '-'),
                            op->getName().getDialectNamespace());
}

static bool isControl(Operation *op) {
  return isSequentialControl(op) ||
         isa<scf::ExecuteRegionOp, async::ExecuteOp>(op);
}

static Names nameSubjectAccesses(const Ops &ops, StringRef pass) {
  for (Operation *op : ops)
    if (isa<affine::AffineLoadOp, affine::AffineStoreOp>(op) &&
        isSubjectOf(pass, op))
      return {"affine-access"};
  return {};
}

/// A pass that is not about one kind of control flow treats all kinds alike.
static Names nameControlClass(const Ops &ops) {
  StringRef name;
  for (Operation *op : llvm::make_filter_range(ops, isControl)) {
    if (op->getNumResults() > isa<async::ExecuteOp>(op))
      return {"region-result"};
    if (name != "region")
      name = op->hasSuccessors() ? "branch" : "region";
  }
  return name.empty() ? Names() : Names{name.str()};
}

/// Without an output nothing tells what the pass changed, and a fault in its
/// own memory needs chance ops to show. So the pass's own subjects come first.
static Names nameWithoutOutput(const Ops &all, StringRef pass) {
  auto isDistinctive = [](Operation *op) {
    return isSpecial(op) && !isStorage(op) && !isControl(op) &&
           !isa<FunctionOpInterface>(op);
  };
  Names names = nameAll(all, /*withForm=*/false, [&](Operation *op) {
    return isSubjectOf(pass, op) && isDistinctive(op);
  });
  if (names.empty())
    names = nameAll(all, /*withForm=*/false, [&](Operation *op) {
      return isSubjectOf(pass, op) && isControl(op);
    });
  if (names.empty())
    names = nameSubjectAccesses(all, pass);
  if (names.empty())
    names = nameAll(all, /*withForm=*/false, [&](Operation *op) {
      return isDistinctive(op) && nameHazard(op).empty();
    });
  return names.empty() ? nameControlClass(all) : names;
}

/// What the pass should have heeded near the ops that it changed.
static Names nameHazards(const Ops &near, const Ops &changed) {
  Names names;
  for (Operation *op : near) {
    StringRef hazard = nameHazard(op);
    // A task in a rewritten loop is one more way to count its trips.
    bool isCarried = hazard == "task" && changed.contains(op->getParentOp()) &&
                     isSequentialControl(op->getParentOp());
    if (!hazard.empty() && !isCarried)
      names.insert(hazard.str());
  }
  return names;
}

Names assay::findEssentialOps(ModuleOp input, ModuleOp output, StringRef pass,
                              const Rewrite &guilty) {
  Ops all, changed = findChangedOps(input, output);
  input.walk([&](Operation *op) { all.insert(op); });
  bool knowsPattern = !guilty.name.empty();
  // A generic op is what its body makes it.
  for (Operation *op : all)
    if (op->getName().getStringRef() == guilty.root && isSpecial(op) &&
        !isa<linalg::GenericOp, affine::AffineForOp, FunctionOpInterface>(op))
      return {nameOp(op)};
  Ops near = changed.empty() ? all : findSurroundings(changed);

  Names names = output ? Names() : nameWithoutOutput(all, pass);
  if (!names.empty())
    return names;
  auto fallBackOn = [&](const Ops &ops, auto isWanted) {
    if (names.empty())
      names = nameAll(ops, /*withForm=*/bool(output), isWanted);
  };
  fallBackOn(changed, [&](Operation *op) {
    // Ops inside a rewritten one mostly just moved with it.
    bool moved = changed.contains(op->getParentOp()) &&
                 !isa<linalg::GenericOp>(op->getParentOp()) &&
                 (knowsPattern || op->getNumRegions() == 0);
    return isSpecial(op) && !moved && (knowsPattern || nameHazard(op).empty());
  });
  // A pattern is about its own op, and the rest only makes the fault show.
  if (knowsPattern && output)
    fallBackOn(changed, isComputation);
  if (Names hazards = nameHazards(near, changed);
      !hazards.empty() && !knowsPattern) {
    // The hazard is the cause, whichever loop the pass then took for safe.
    if (names.size() == 1 && namesLoopForm(*names.begin()))
      names.clear();
    names.merge(hazards);
  }

  fallBackOn(near, [](Operation *op) {
    return isSpecial(op) && !isSequentialControl(op) &&
           nameHazard(op).empty() && !isa<memref::GetGlobalOp>(op);
  });
  fallBackOn(near, isSequentialControl);
  fallBackOn(all, isSpecial);
  if (names.empty())
    names = nameSubjectAccesses(changed, pass);
  for (const Ops *ops : {&changed, &all}) {
    fallBackOn(*ops, isComputation);
    fallBackOn(*ops, isAccess);
  }
  fallBackOn(all, llvm::IsaPred<CallOpInterface>);
  fallBackOn(all, llvm::IsaPred<FunctionOpInterface>);
  return names;
}
