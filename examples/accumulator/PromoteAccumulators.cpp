//===- PromoteAccumulators.cpp - A pass plugin to test --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Moves a loop's accumulator from a memory cell into `iter_args`:
//
//   affine.for ... {                 %first = affine.load %m[%i]
//     %old = affine.load %m[%i]      %last = affine.for ... (%old = %first) {
//     %new = arith.addi %old, %x       %new = arith.addi %old, %x
//     affine.store %new, %m[%i]        affine.yield %new
//   }                                }
//                                    affine.store %last, %m[%i]
//
// That is right only if nothing else in the loop can touch the cell, and if a
// loop that runs no iteration still leaves memory alone.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "llvm/Config/llvm-config.h"

using namespace mlir;
using namespace mlir::affine;

namespace {
/// The address of an affine load or store.
struct Cell {
  Value buffer;
  AffineMap map;
  SmallVector<Value> operands;

  static std::optional<Cell> of(Operation *op) {
    if (auto load = dyn_cast<AffineLoadOp>(op))
      return Cell{load.getMemRef(), load.getMap(), load.getIndices()};
    if (auto store = dyn_cast<AffineStoreOp>(op))
      return Cell{store.getMemRef(), store.getMap(), store.getIndices()};
    return std::nullopt;
  }

  bool operator==(const Cell &other) const {
    return buffer == other.buffer && map == other.map &&
           operands == other.operands;
  }

  /// Whether the two are surely different elements of one buffer.
  bool isBeside(const Cell &other) const {
    return buffer == other.buffer &&
           cast<MemRefType>(buffer.getType()).getLayout().isIdentity() &&
           map.isConstant() && other.map.isConstant() &&
           map.getConstantResults() != other.map.getConstantResults();
  }
};
} // namespace

static Value stripViews(Value buffer) {
  while (auto view = buffer.getDefiningOp<ViewLikeOpInterface>())
    buffer = view.getViewSource();
  return buffer;
}

static func::FuncOp getFunctionOfArgument(Value value) {
  auto argument = dyn_cast<BlockArgument>(value);
  if (!argument || !argument.getOwner()->isEntryBlock())
    return nullptr;
  return dyn_cast<func::FuncOp>(argument.getOwner()->getParentOp());
}

/// Whether no argument or global can be another name for `root`.
static bool isExclusive(Value root) {
  if (func::FuncOp function = getFunctionOfArgument(root))
    return bool(function.getArgAttr(cast<BlockArgument>(root).getArgNumber(),
                                    "llvm.noalias"));
  return isa_and_present<memref::AllocOp, memref::AllocaOp>(
      root.getDefiningOp());
}

static bool mayAlias(Value first, Value second) {
  first = stripViews(first);
  second = stripViews(second);
  auto firstGlobal = first.getDefiningOp<memref::GetGlobalOp>();
  auto secondGlobal = second.getDefiningOp<memref::GetGlobalOp>();
  if (firstGlobal && secondGlobal)
    return firstGlobal.getName() == secondGlobal.getName();
  // A buffer that was selected, yielded, loaded or returned may be any other.
  auto isKnown = [](Value root) {
    return isExclusive(root) || getFunctionOfArgument(root) ||
           root.getDefiningOp<memref::GetGlobalOp>();
  };
  return first == second || !isKnown(first) || !isKnown(second) ||
         (!isExclusive(first) && !isExclusive(second));
}

/// Whether `op` itself, its regions aside, may touch the cell. An op that does
/// not say what it touches, such as a call, may.
static bool mayTouch(Operation *op, const Cell &cell, bool checkAliases) {
  if (std::optional<Cell> other = Cell::of(op); other && other->isBeside(cell))
    return false;
  auto interface = dyn_cast<MemoryEffectOpInterface>(op);
  if (!interface)
    return !op->hasTrait<OpTrait::HasRecursiveMemoryEffects>();
  SmallVector<MemoryEffects::EffectInstance> effects;
  interface.getEffects(effects);
  return llvm::any_of(effects, [&](MemoryEffects::EffectInstance &effect) {
    if (isa<MemoryEffects::Allocate>(effect.getEffect()))
      return false;
    Value touched = effect.getValue();
    return !touched || touched == cell.buffer ||
           (checkAliases && mayAlias(touched, cell.buffer));
  });
}

/// Returns the loads and stores of the cell, in order, if it can be promoted.
static SmallVector<Operation *> findAccesses(AffineForOp loop, const Cell &cell,
                                             bool checkAliases) {
  auto isInvariant = [&](Value value) {
    return loop.isDefinedOutsideOfLoop(value);
  };
  if (!isInvariant(cell.buffer) || !llvm::all_of(cell.operands, isInvariant))
    return {};
  SmallVector<Operation *> accesses;
  WalkResult walk = loop.getBody()->walk([&](Operation *op) {
    if (op->getParentOp() == loop && Cell::of(op) == cell)
      accesses.push_back(op);
    else if (mayTouch(op, cell, checkAliases))
      return WalkResult::interrupt();
    return WalkResult::advance();
  });
  if (walk.wasInterrupted() || !isa<AffineLoadOp>(accesses.front()))
    return {};
  return accesses;
}

/// Computes whether the loop runs at all. Null if it surely does.
static Value buildEntryTest(OpBuilder &builder, AffineForOp loop) {
  if (loop.hasConstantBounds() &&
      loop.getConstantLowerBound() < loop.getConstantUpperBound())
    return nullptr;
  Location loc = loop.getLoc();
  Value lower = AffineMaxOp::create(builder, loc, loop.getLowerBoundMap(),
                                    loop.getLowerBoundOperands());
  Value upper = AffineMinOp::create(builder, loc, loop.getUpperBoundMap(),
                                    loop.getUpperBoundOperands());
  return arith::CmpIOp::create(builder, loc, arith::CmpIPredicate::slt, lower,
                               upper);
}

static AffineForOp promote(AffineForOp loop, const Cell &cell,
                           ArrayRef<Operation *> accesses) {
  IRRewriter rewriter(loop);
  Location loc = accesses.front()->getLoc();
  auto load = [&](OpBuilder &builder) -> Value {
    return AffineLoadOp::create(builder, loc, cell.buffer, cell.map,
                                cell.operands);
  };

  // The address of a loop that does not run may well be out of bounds.
  Value runs = buildEntryTest(rewriter, loop);
  Value first;
  if (runs) {
    Type type = accesses.front()->getResult(0).getType();
    auto guard = scf::IfOp::create(rewriter, loc, type, runs, true);
    OpBuilder then = guard.getThenBodyBuilder();
    scf::YieldOp::create(then, loc, load(then));
    OpBuilder otherwise = guard.getElseBodyBuilder();
    scf::YieldOp::create(
        otherwise, loc, ub::PoisonOp::create(otherwise, loc, type).getResult());
    first = guard.getResult(0);
  } else {
    first = load(rewriter);
  }

  auto forward = [&](OpBuilder &, Location, ArrayRef<BlockArgument> carried) {
    Value current = carried.front();
    for (Operation *access : accesses) {
      if (auto store = dyn_cast<AffineStoreOp>(access))
        current = store.getValue();
      else
        access->getResult(0).replaceAllUsesWith(current);
    }
    return SmallVector<Value>{current};
  };
  loop = cast<AffineForOp>(*loop.replaceWithAdditionalYields(
      rewriter, first, /*replaceInitOperandUsesInLoop=*/false, forward));
  for (Operation *access : accesses)
    access->erase();

  rewriter.setInsertionPointAfter(loop);
  if (runs)
    rewriter.setInsertionPointToStart(
        scf::IfOp::create(rewriter, loc, runs, false).thenBlock());
  AffineStoreOp::create(rewriter, loc, loop.getResults().back(), cell.buffer,
                        cell.map, cell.operands);
  return loop;
}

/// Promotes one accumulator, and returns the new loop; null if there is none.
static AffineForOp promoteOne(AffineForOp loop, bool checkAliases) {
  for (AffineStoreOp store : loop.getOps<AffineStoreOp>()) {
    Cell cell = *Cell::of(store);
    SmallVector<Operation *> accesses = findAccesses(loop, cell, checkAliases);
    if (!accesses.empty())
      return promote(loop, cell, accesses);
  }
  return nullptr;
}

namespace {
struct PromoteAccumulators
    : PassWrapper<PromoteAccumulators, OperationPass<func::FuncOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PromoteAccumulators)

  PromoteAccumulators() = default;
  PromoteAccumulators(const PromoteAccumulators &other) : PassWrapper(other) {}

  StringRef getArgument() const override { return "promote-accumulators"; }
  StringRef getDescription() const override {
    return "Move the accumulators of affine loops from memory to iter_args";
  }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<arith::ArithDialect, scf::SCFDialect, ub::UBDialect>();
  }

  void runOnOperation() override {
    // Inner loops come first, so an accumulator can rise through a whole nest.
    getOperation().walk([&](AffineForOp loop) {
      while (loop)
        loop = promoteOne(loop, checkAliases);
    });
  }

  Option<bool> checkAliases{
      *this, "check-aliases", llvm::cl::init(true),
      llvm::cl::desc("Allow for two memrefs that name the same memory")};
};
} // namespace

extern "C" LLVM_ATTRIBUTE_WEAK PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "PromoteAccumulators", LLVM_VERSION_STRING,
          [] { PassRegistration<PromoteAccumulators>(); }};
}
