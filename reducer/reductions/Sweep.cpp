//===- Sweep.cpp - Dead code ----------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// MLIR's own clean-ups fold and rewrite, and they are under test. This one only
// erases.
//
//===----------------------------------------------------------------------===//

#include "reducer/reductions/Reduction.h"

#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "llvm/ADT/DepthFirstIterator.h"

#include "mlir/IR/RegionGraphTraits.h"

using namespace assay;
using namespace mlir;

static bool isPinned(Operation *op, LocationAttr pin) {
  return LocationAttr(op->getLoc()) == pin;
}

/// Whether all that happens to `buffer` is that it is written and freed.
static bool isNeverRead(Value buffer, LocationAttr pin) {
  return llvm::all_of(buffer.getUsers(), [&](Operation *user) {
    if (isPinned(user, pin))
      return false;
    if (isa<ViewLikeOpInterface>(user))
      return user->getNumResults() == 1 && isNeverRead(user->getResult(0), pin);
    auto interface = dyn_cast<MemoryEffectOpInterface>(user);
    if (!interface || !user->use_empty())
      return false;
    SmallVector<MemoryEffects::EffectInstance> effects;
    interface.getEffects(effects);
    return !effects.empty() && llvm::all_of(effects, [&](const auto &effect) {
      return isa<MemoryEffects::Read>(effect.getEffect()) ||
             effect.getValue() == buffer;
    }) && llvm::any_of(effects, [](const auto &effect) {
      return !isa<MemoryEffects::Read>(effect.getEffect());
    });
  });
}

static bool isDead(Operation *op, LocationAttr pin) {
  if (isPinned(op, pin))
    return false;
  if (isa<memref::AllocOp, memref::AllocaOp>(op))
    return isNeverRead(op->getResult(0), pin);
  if (!isOpTriviallyDead(op))
    return false;
  return op->getNumRegions() == 0 || !pin ||
         !op->walk([&](Operation *nested) {
              return WalkResult(failure(isPinned(nested, pin)));
            }).wasInterrupted();
}

static bool sweepBlocks(Region &region, Editor &editor, LocationAttr pin) {
  if (region.empty() || region.hasOneBlock())
    return false;
  llvm::df_iterator_default_set<Block *> reachable;
  for (Block *block : llvm::depth_first_ext(&region.front(), reachable))
    (void)block;
  SmallVector<Block *> dead;
  for (Block &block : region) {
    if (reachable.contains(&block))
      continue;
    if (isPinned(&block.back(), pin))
      return false;
    dead.push_back(&block);
  }
  for (Block *block : dead)
    block->dropAllReferences();
  for (Block *block : dead)
    editor.eraseBlock(block);
  return !dead.empty();
}

/// Public symbols count as used in a program without an entry function.
static bool sweepSymbols(Editor &editor, LocationAttr pin) {
  ModuleOp module = editor.getModule();
  auto uses = SymbolTable::getSymbolUses(&module.getBodyRegion());
  if (!uses)
    return false;
  llvm::DenseSet<StringAttr> used;
  for (const SymbolTable::SymbolUse &use : *uses)
    used.insert(use.getSymbolRef().getRootReference());

  bool hasEntry = module.lookupSymbol(editor.getCase().settings.entry);
  bool changed = false;
  for (auto symbol : llvm::to_vector(module.getOps<SymbolOpInterface>())) {
    if (isa<ModuleOp>(*symbol) || used.contains(symbol.getNameAttr()) ||
        editor.isEntry(symbol) || isPinned(symbol, pin) ||
        (symbol.isPublic() && !hasEntry))
      continue;
    editor.erase(symbol);
    changed = true;
  }
  return changed;
}

void assay::sweep(Editor &editor, LocationAttr pin) {
  for (bool changed = true; changed && !editor.isAbandoned();) {
    changed = false;
    SmallVector<Operation *> ops;
    editor.getModule().getBody()->walk<WalkOrder::PreOrder>(
        [&](Operation *op) { ops.push_back(op); });
    for (Operation *op : llvm::reverse(ops)) {
      if (!editor.isLive(op))
        continue;
      for (Region &region : op->getRegions())
        changed |= sweepBlocks(region, editor, pin);
      if (isDead(op, pin)) {
        editor.erase(op);
        changed = true;
      }
    }
    changed |= sweepSymbols(editor, pin);
  }
}
