//===- ErasingReductions.cpp ----------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/reductions/OpRole.h"
#include "reducer/reductions/Reduction.h"

#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace assay;
using namespace mlir;

static bool isErasable(Operation *op, Editor &editor) {
  return op != editor.getModule() && !op->hasTrait<OpTrait::IsTerminator>();
}

static void eraseDeadCode(Operation *op, Editor &editor) {
  if (op == editor.getModule())
    editor.offer([&editor] { sweep(editor); });
}

static void dropObservation(Operation *op, Editor &editor) {
  if (isObservation(op) && op->use_empty())
    editor.offer([op, &editor] { editor.erase(op); });
}

static void eraseFunction(Operation *op, Editor &editor) {
  auto function = dyn_cast<FunctionOpInterface>(op);
  if (!function || function.isExternal())
    return;
  editor.offer([function, &editor] {
    for (Operation *call : findCalls(function)) {
      if (!editor.isLive(call))
        continue;
      for (Value result : call->getResults())
        editor.replaceWithStandIn(result);
      editor.erase(call);
    }
    editor.erase(function);
  });
}

/// Ops without effects go when their users do, so they need no edit here.
static void eraseStatement(Operation *op, Editor &editor) {
  if (!isErasable(op, editor) || isa<SymbolOpInterface>(op) ||
      (isMemoryEffectFree(op) && !op->use_empty()))
    return;
  editor.offer([op, &editor] {
    for (Value result : op->getResults())
      if (editor.getValue(result))
        editor.replaceWithStandIn(result);
    editor.erase(op);
  });
}

static void eraseWithUsers(Operation *op, Editor &editor) {
  if (isErasable(op, editor) && !op->use_empty() &&
      getRole(op) != OpRole::Constant)
    editor.offer([op, &editor] { editor.erase(op); });
}

/// A branch that uses the op gets a stand-in, since it cannot go first.
static void eraseOp(Operation *op, Editor &editor) {
  if (isErasable(op, editor) &&
      llvm::all_of(op->getUsers(),
                   [](Operation *user) { return user->hasSuccessors(); }))
    editor.offer([op, &editor] { editor.erase(op); });
}

/// For a failure that needs some unreachable code, so that sweeping all fails.
static void eraseBlock(Operation *op, Editor &editor) {
  Block *block = op->getBlock();
  if (block && op == &block->back() && !block->isEntryBlock() &&
      llvm::all_of(block->getPredecessors(),
                   [&](Block *predecessor) { return predecessor == block; }))
    editor.offer([block, &editor] { editor.eraseBlock(block); });
}

void assay::addErasingReductions(Reductions &reductions) {
  using Stage = Reduction::Stage;
  reductions.insert(
      reductions.end(),
      {{"erase-dead-code", "erases all that no observation depends on",
        Stage::Coarse, eraseDeadCode},
       {"drop-observation", "erases a print or an external call", Stage::Coarse,
        dropObservation},
       {"erase-function", "erases a function and its calls", Stage::Coarse,
        eraseFunction},
       {"erase-statement", "erases an op that has effects", Stage::Coarse,
        eraseStatement},
       {"erase-with-users", "erases an op and all that uses its results",
        Stage::Fine, eraseWithUsers},
       {"erase-block", "erases one block that nothing leads to", Stage::Fine,
        eraseBlock, /*sweeps=*/false},
       {"erase-op",
        "erases an op that at most branches use, but not its inputs",
        Stage::Fine, eraseOp, /*sweeps=*/false}});
}
