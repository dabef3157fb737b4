//===- LoopForm.cpp -------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/identity/LoopForm.h"

#include "mlir/Dialect/Affine/Analysis/AffineAnalysis.h"
#include "mlir/Dialect/Affine/Analysis/Utils.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Matchers.h"

using namespace assay;
using namespace mlir;
using namespace mlir::affine;

static bool hasStep(AffineForOp loop) { return loop.getStepAsInt() != 1; }

static bool hasIterArgs(AffineForOp loop) { return loop.getNumResults() > 0; }

static bool isNested(AffineForOp loop) {
  return loop->getParentOfType<AffineForOp>() != nullptr;
}

/// Whether the loop does something besides using buffers, such as printing.
static bool hasSideEffect(AffineForOp loop) {
  return llvm::any_of(*loop.getBody(), [](Operation &op) {
    auto isBuffer = llvm::IsaPred<BaseMemRefType>;
    return op.getNumRegions() == 0 && !isMemoryEffectFree(&op) &&
           llvm::none_of(op.getOperandTypes(), isBuffer) &&
           llvm::none_of(op.getResultTypes(), isBuffer);
  });
}

template <typename Interface>
static SmallVector<MemRefAccess> findAccesses(Operation *root) {
  SmallVector<MemRefAccess> accesses;
  root->walk([&](Interface op) { accesses.emplace_back(op); });
  return accesses;
}

/// Whether one op writes what another one uses in another iteration.
static bool carriesDependence(AffineForOp loop) {
  auto depends = [depth = getNestingDepth(loop) + 1](const MemRefAccess &from,
                                                     const MemRefAccess &to) {
    return hasDependence(checkMemrefAccessDependence(from, to, depth));
  };
  auto writes = findAccesses<AffineWriteOpInterface>(loop);
  auto accesses = findAccesses<AffineReadOpInterface>(loop);
  accesses.append(writes);
  for (const MemRefAccess &other : accesses)
    for (const MemRefAccess &write : writes)
      if (other.opInst != write.opInst &&
          (depends(other, write) || depends(write, other)))
        return true;
  return false;
}

/// Whether a later loop writes to a buffer that this one reads.
static bool hasAntiDependence(AffineForOp loop) {
  auto reads = findAccesses<AffineReadOpInterface>(loop);
  for (Operation *op = loop->getNextNode(); op; op = op->getNextNode())
    if (isa<AffineForOp>(op))
      for (const MemRefAccess &write : findAccesses<AffineWriteOpInterface>(op))
        for (const MemRefAccess &read : reads)
          if (read.memref == write.memref)
            return true;
  return false;
}

std::string assay::nameLoopForm(ArrayRef<Operation *> ops) {
  static constexpr std::pair<const char *, bool (*)(AffineForOp)> traits[] = {
      {"step", hasStep},
      {"iter_args", hasIterArgs},
      {"anti-dependence", hasAntiDependence},
      {"carried-dependence", carriesDependence},
      {"side-effect", hasSideEffect},
      {"nest", isNested}};
  std::string name = AffineForOp::getOperationName().str();
  for (auto [trait, holds] : traits)
    for (Operation *op : ops)
      for (auto loop = dyn_cast<AffineForOp>(op); loop;
           loop = loop->getParentOfType<AffineForOp>())
        if (holds(loop))
          return name + ":" + trait;
  return name;
}

static bool isNearLimit(Operation *op) {
  APInt value;
  return matchPattern(op, m_ConstantInt(&value)) && value.getBitWidth() >= 8 &&
         value.getSignificantBits() + 1 >= value.getBitWidth();
}

std::string assay::nameCountedLoopForm(LoopLikeOpInterface loop) {
  std::string name = loop->getName().getStringRef().str();
  std::optional<SmallVector<OpFoldResult>> steps = loop.getLoopSteps();
  if (!steps)
    return name;
  bool overflows = false;
  loop->getParentOfType<ModuleOp>().walk(
      [&](Operation *op) { overflows |= isNearLimit(op); });
  if (overflows)
    return name + ":extreme";
  bool hasStep = llvm::any_of(*steps, [](OpFoldResult step) {
    return getConstantIntValue(step).value_or(1) != 1;
  });
  return hasStep ? name + ":step" : name;
}

llvm::DenseSet<Operation *> assay::findIdleLoops(ModuleOp module,
                                                 InterpreterOptions options) {
  llvm::DenseSet<Operation *> entered;
  auto record = [&](mlir::Value value, TypedAttr) {
    Operation *op = value.getParentRegion()->getParentOp();
    while (op && entered.insert(op).second)
      op = op->getParentOp();
  };
  options.onFirstValue = record;
  llvm::DenseSet<Operation *> idle;
  if (interpret(module, options).status == Outcome::Status::Finished)
    module.walk([&](LoopLikeOpInterface loop) {
      if (!entered.contains(loop))
        idle.insert(loop);
    });
  return idle;
}
