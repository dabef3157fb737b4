//===- OtherRows.cpp - Transform ops on loops, buffers and functions ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/pipelines/Preconditions.h"
#include "generators/schedules/TransformDraft.h"
#include "generators/schedules/TransformRows.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"

using namespace assay;
using namespace mlir;
using Stage = ScheduleStage;

//===----------------------------------------------------------------------===//
// Loops
//===----------------------------------------------------------------------===//

static bool holdsLoop(Operation *op) {
  return llvm::any_of(op->getRegion(0).getOps(), [&](Operation &inner) {
    return inner.getName() == op->getName();
  });
}

static bool hasNoResults(Operation *op) { return op->getNumResults() == 0; }

static bool hasUnitStep(Operation *op) {
  return matchPattern(cast<scf::ForOp>(op).getStep(), m_One());
}

static bool hasStaticTrips(Operation *op) {
  auto loop = dyn_cast<scf::ForOp>(op);
  return !loop ||
         llvm::all_of(op->getOperands().take_front(3), [](Value bound) {
           return matchPattern(bound, m_Constant());
         });
}

/// The other loops of the block that count as `op` does.
static SmallVector<Operation *> findSiblings(Operation *op) {
  auto loop = cast<LoopLikeOpInterface>(op);
  SmallVector<Operation *> siblings;
  for (auto other : op->getBlock()->getOps<LoopLikeOpInterface>())
    if (other != loop && other->getName() == op->getName() &&
        other.getLoopLowerBounds() == loop.getLoopLowerBounds() &&
        other.getLoopUpperBounds() == loop.getLoopUpperBounds() &&
        other.getLoopSteps() == loop.getLoopSteps())
      siblings.push_back(other);
  return siblings;
}

/// The op itself checks the dependences through values.
static Violation findDependentSibling(const TransformUse &use) {
  if (isMemoryEffectFree(use.target) && use.other &&
      isMemoryEffectFree(use.other))
    return std::nullopt;
  return "the loops have effects, so they may depend on each other";
}

static Violation findUncertainBranch(const TransformUse &use) {
  auto branch = dyn_cast<scf::IfOp>(use.target);
  APInt condition;
  if (!branch ||
      (matchPattern(branch.getCondition(), m_ConstantInt(&condition)) &&
       condition.isZero() == use.transform->hasAttr("take_else_branch")))
    return std::nullopt;
  return "only the author can know that the branch is always taken";
}

static constexpr StringRef counted = "scf.for affine.for";

static void addLoopRows(PassCatalog &catalog) {
  constexpr StringRef testsNoDependences =
      "the op tests no dependences, and its documentation does not say whether "
      "that is left to the author";
  auto row = [&](StringRef name) {
    return RowBuilder(catalog, ("transform.loop." + name).str());
  };
  row("unroll")
      .transforms(0, Stage::Hoist)
      .weight(6)
      .needs(counted)
      .option("factor", "2|3|4|1", 100);
  row("unroll_and_jam")
      .transforms(0, Stage::Hoist)
      .weight(6)
      .needs(counted)
      .option("factor", "2|3", 100)
      .fits([](Operation *op) { return holdsLoop(op) && hasStaticTrips(op); })
      .inexact()
      .contested(testsNoDependences);
  row("pipeline")
      .transforms(1, Stage::Hoist)
      .weight(4)
      .needs("scf.for")
      .needsTypedHandle()
      .option("iteration_interval", "1|2|3", 100)
      .option("read_latency", "1|2|3", 100)
      .fits([](Operation *op) { return !holdsLoop(op) && hasStaticTrips(op); })
      .contested(testsNoDependences);
  row("peel")
      .like("scf-for-loop-peeling")
      .transforms(2, Stage::Fuse)
      .weight(8)
      .needs("scf.for")
      .needsTypedHandle()
      .fits(std::not_fn(hasUnitStep))
      .flag("peel_front", 50);
  row("coalesce")
      .like("affine-loop-coalescing")
      .transforms(1)
      .weight(6)
      .needs(counted)
      .fits(holdsLoop);
  row("outline")
      .transforms(2)
      .weight(2)
      .needs("scf.for scf.forall scf.while scf.parallel")
      .option("func_name", R"("outlined")", 100)
      .leaves("func.call");
  row("promote_if_one_iteration")
      .transforms(0)
      .weight(3)
      .needs(counted)
      .needs("scf.forall");
  row("hoist_loop_invariant_subsets")
      .like("loop-invariant-subset-hoisting")
      .transforms(0, Stage::Hoist)
      .needs("scf.for")
      .fits(std::not_fn(hasNoResults));
  row("forall_to_for")
      .like("scf-forall-to-for")
      .transforms(1, Stage::Lower)
      .needs("scf.forall")
      .fits(hasNoResults)
      .draws([](TransformDraft &d) {
        d.setNumResults(cast<scf::ForallOp>(d.target).getRank());
        return true;
      });
  row("forall_to_parallel")
      .transforms(1, Stage::Lower)
      .needs("scf.forall")
      .fits(hasNoResults);
  row("parallel_for_to_nested_fors")
      .like("scf-parallel-for-to-nested-fors")
      .transforms(1, Stage::Lower)
      .needs("scf.parallel")
      .fits(hasNoResults);
  row("fuse_sibling")
      .transforms(1, Stage::Fuse)
      .weight(20)
      .needs("scf.for scf.forall")
      .fits([](Operation *op) {
        return isMemoryEffectFree(op) && !findSiblings(op).empty();
      })
      .draws([](TransformDraft &d) {
        d.other = d.choices.pick(findSiblings(d.target));
        d.operands.push_back(d.select(d.other));
        return true;
      })
      .authorsDuty(findDependentSibling);
}

static void addSimplifyingRows(PassCatalog &catalog) {
  RowBuilder(catalog, "transform.apply_licm")
      .like("loop-invariant-code-motion")
      .transforms(0, Stage::Hoist)
      .weight(5)
      .needs(counted)
      .needs("scf.forall");
  RowBuilder(catalog, "transform.scf.take_assumed_branch")
      .transforms(0)
      .needs("scf.if")
      .unit("take_else_branch", 50)
      .fits([](Operation *op) {
        return matchPattern(op->getOperand(0), m_Constant());
      })
      .authorsDuty(findUncertainBranch);
  RowBuilder(catalog, "transform.affine.simplify_min_max_affine_ops")
      .like("affine-simplify-min-max")
      .transforms(0)
      .weight(4)
      .needs("affine.min affine.max");
  RowBuilder(catalog, "transform.affine.simplify_bounded_affine_ops")
      .transforms(0)
      .weight(3)
      .needs("affine.min affine.max")
      .option("lower_bounds", "array<i64>", 100)
      .option("upper_bounds", "array<i64>", 100)
      .authorsDuty([](const TransformUse &use) -> Violation {
        if (use.transform->getNumOperands() == 1)
          return std::nullopt;
        return "only the author can know that the values keep their bounds";
      });
}

//===----------------------------------------------------------------------===//
// Buffers
//===----------------------------------------------------------------------===//

/// A global can stand for an allocation that is made only once.
static Violation findRepeatedAlloca(const TransformUse &use) {
  auto function = dyn_cast<func::FuncOp>(use.target->getParentOp());
  Operation *op = use.target;
  while (function && function.getBody().hasOneBlock()) {
    Operation *module = function->getParentOp();
    auto uses = function.getSymbolUses(module);
    if (uses && uses->empty())
      return std::nullopt;
    if (!uses || !llvm::hasSingleElement(*uses) ||
        !isa<func::CallOp>(uses->begin()->getUser()))
      break;
    function = dyn_cast<func::FuncOp>(uses->begin()->getUser()->getParentOp());
    if (function && function->isAncestor(op))
      break;
  }
  return "the allocation may be made more than once, and would then be shared";
}

static bool isCopiedInLoop(Operation *op) {
  return llvm::any_of(op->getUsers(), [&](Operation *user) {
    return isa<memref::CopyOp>(user) && isa<scf::ForOp>(user->getParentOp()) &&
           user->getBlock() != op->getBlock();
  });
}

static Violation findUnsafeBufferization(const TransformUse &use) {
  auto checks =
      use.transform->getAttrOfType<BoolAttr>("check_parallel_regions");
  if (checks && !checks.getValue())
    return "only the author can know that parallel iterations cannot conflict";
  return findRecursionOnTensors(isa<ModuleOp>(use.target)
                                    ? cast<ModuleOp>(use.target)
                                    : use.target->getParentOfType<ModuleOp>());
}

static void addBufferRows(PassCatalog &catalog) {
  RowBuilder(catalog, "transform.bufferization.one_shot_bufferize")
      .like("one-shot-bufferize")
      .transforms(1, Stage::Bufferize)
      .onModule()
      .weight(8)
      .needs("tensor-type")
      .avoids("tensor-arith linalg.pack linalg.unpack")
      .removes("tensor tensor-type")
      .leaves("memref.alloc memref.copy memref.subview")
      .flag("bufferize_function_boundaries", 100)
      .flag("allow_return_allocs_from_loops", 100)
      .option("function_boundary_type_conversion", "1 : i32|2 : i32")
      .option("memcpy_op", R"("linalg.copy")", 30)
      .authorsDuty(findUnsafeBufferization);
  RowBuilder(catalog, "transform.bufferization.eliminate_empty_tensors")
      .like("eliminate-empty-tensors")
      .transforms(0, Stage::Bufferize)
      .onFunctions()
      .weight(4)
      .needs("tensor.empty");
  RowBuilder(catalog, "transform.bufferization.empty_tensor_to_alloc_tensor")
      .transforms(0, Stage::Bufferize)
      .weight(2)
      .needs("tensor.empty")
      .needsTypedHandle()
      .draws([](TransformDraft &d) {
        d.results = {d.getHandleType("bufferization.alloc_tensor")};
        return true;
      });
  RowBuilder(catalog, "transform.bufferization.buffer_loop_hoisting")
      .like("buffer-loop-hoisting")
      .transforms(0, Stage::Lower)
      .onFunctions()
      .weight(5)
      .needs("nested-alloc")
      .avoids("nested-free");
  RowBuilder(catalog, "transform.memref.erase_dead_alloc_and_stores")
      .transforms(0, Stage::Lower)
      .onFunctions()
      .weight(6)
      .needs("memref.alloc memref.alloca vector.transfer_write");
  RowBuilder(catalog, "transform.memref.alloca_to_global")
      .transforms(2)
      .weight(2)
      .needs("memref.alloca")
      .needsTypedHandle()
      .fits([](Operation *op) { return op->getNumOperands() == 0; })
      .authorsDuty(findRepeatedAlloca);
  RowBuilder(catalog, "transform.memref.make_loop_independent")
      .transforms(1, Stage::Hoist)
      .needs("memref.alloca")
      .option("num_loops", "1", 100)
      .fits([](Operation *op) {
        return op->getNumOperands() > 0 && isa<scf::ForOp>(op->getParentOp());
      });
  RowBuilder(catalog, "transform.memref.multibuffer")
      .transforms(1, Stage::Hoist)
      .weight(30)
      .needs("memref.alloc")
      .needsTypedHandle()
      .option("factor", "2|3", 100)
      .fits(isCopiedInLoop)
      .authorsDuty(trustsAuthor("skip_analysis",
                                "no iteration reads what another wrote"));
}

//===----------------------------------------------------------------------===//
// Functions
//===----------------------------------------------------------------------===//

static bool isCalled(Operation *op) {
  auto function = cast<func::FuncOp>(op);
  return function.isPrivate() && !function.isExternal() &&
         !function.symbolKnownUseEmpty(op->getParentOp());
}

/// These ops take the module, and the function by its name.
static bool nameFunction(TransformDraft &d) {
  Operation *match = d.operands.front().getDefiningOp();
  d.operands = {d.select(d.payload)};
  while (match && match->use_empty()) {
    Operation *next = match->getOperand(0).getDefiningOp();
    match->erase();
    match = next;
  }
  d.set("function_name", SymbolRefAttr::get(d.target));
  return true;
}

static bool drawSignature(TransformDraft &d) {
  auto function = cast<func::FuncOp>(d.target);
  for (auto [name, count] :
       {std::pair("args_interchange", function.getNumArguments()),
        std::pair("results_interchange", function.getNumResults())})
    d.set(name, d.builder.getDenseI32ArrayAttr(
                    llvm::to_vector_of<int32_t>(drawOrder(d.choices, count))));
  return nameFunction(d);
}

static Violation findUnadjustedCaller(const TransformUse &use) {
  Operation *module =
      isa<ModuleOp>(use.target) ? use.target : use.target->getParentOp();
  Operation *function = SymbolTable::lookupSymbolIn(
      module, use.transform->getAttrOfType<SymbolRefAttr>("function_name"));
  if (!function)
    return std::nullopt;
  auto uses = SymbolTable::getSymbolUses(function, module);
  if (use.transform->hasAttr("adjust_func_calls") && uses && !uses->empty() &&
      llvm::all_of(*uses, [](const SymbolTable::SymbolUse &use) {
        return isa<func::CallOp>(use.getUser());
      }))
    return std::nullopt;
  return "the function has users that the op does not adjust";
}

static bool getsOneValueTwice(Operation *op) {
  auto uses = cast<func::FuncOp>(op).getSymbolUses(op->getParentOp());
  if (!isCalled(op) || !uses || !llvm::hasSingleElement(*uses))
    return false;
  OperandRange arguments = uses->begin()->getUser()->getOperands();
  return llvm::DenseSet<Value>(llvm::from_range, arguments).size() <
         arguments.size();
}

static void addFunctionRows(PassCatalog &catalog) {
  RowBuilder(catalog, "transform.func.replace_func_signature")
      .transforms(2)
      .weight(1)
      .needs("func.func")
      .unit("adjust_func_calls", 100)
      .fits(isCalled)
      .draws(drawSignature)
      .authorsDuty(findUnadjustedCaller);
  RowBuilder(catalog, "transform.func.deduplicate_func_args")
      .transforms(2)
      .weight(4)
      .needs("func.func")
      .fits(getsOneValueTwice)
      .draws(nameFunction);
  RowBuilder(catalog, "transform.func.cast_and_call")
      .transforms(1)
      .weight(0)
      .needs("func.func")
      .authorsDuty(trustsAuthor("", "the function does what it replaces"));
  RowBuilder(catalog, "transform.apply_cse")
      .like("cse")
      .transforms(0)
      .onFunctions()
      .weight(4);
  RowBuilder(catalog, "transform.apply_dce")
      .transforms(0)
      .onFunctions()
      .weight(2);
  RowBuilder(catalog, "transform.annotate")
      .transforms(0)
      .weight(1)
      .needs("linalg scf")
      .option("name", R"("marked")", 100);
  RowBuilder(catalog, "transform.split_handle")
      .transforms(3)
      .weight(1)
      .needs("linalg scf")
      .option("fail_on_payload_too_small", "false", 100)
      .option("overflow_result", "0|2", 50);
}

void assay::addOtherTransformRows(PassCatalog &catalog) {
  addLoopRows(catalog);
  addSimplifyingRows(catalog);
  addBufferRows(catalog);
  addFunctionRows(catalog);
}
