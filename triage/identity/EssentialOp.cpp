//===- EssentialOp.cpp ----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/identity/EssentialOp.h"

#include "reducer/reductions/OpRole.h"
#include "triage/identity/Hazard.h"
#include "triage/identity/LoopForm.h"
#include "triage/identity/OpClass.h"
#include "triage/identity/OpFamily.h"
#include "triage/identity/PassTraits.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Interfaces/VectorInterfaces.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "llvm/ADT/StringExtras.h"

using namespace assay;
using namespace mlir;

using Ops = llvm::SetVector<Operation *>;

static constexpr const char *plainOps = "plain-ops";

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

/// The ops in, around and ahead of `changed`, and the aliases and wide accesses
/// of their buffers.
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
          if (isa<ViewLikeOpInterface>(user) ||
              llvm::is_contained({Hazard::Alias, Hazard::VectorAccess},
                                 getHazard(user)))
            ops.insert(user);
    }
  }
  return ops;
}

static bool isScalarAffineAccess(Operation *op) {
  return isa<affine::AffineLoadOp, affine::AffineStoreOp>(op);
}

static bool holdsTensor(TypeRange types) {
  return llvm::any_of(types, llvm::IsaPred<TensorType>);
}

//===----------------------------------------------------------------------===//
// The questions
//===----------------------------------------------------------------------===//

namespace {
class Namer {
public:
  explicit Namer(const PassStepIR &step)
      : step(step), changed(findChangedOps(step.input, step.output)) {
    ModuleOp(step.input).walk([&](Operation *op) { all.insert(op); });
    near = changed.empty() ? all : findSurroundings(changed);
    if (ModuleOp output = step.output)
      output.walk([&](Operation *op) { surviving.insert(op->getName()); });
  }

  /// A pattern is about its own op, and the rest only makes the fault show.
  std::string nameForPattern(const Rewrite &guilty) const {
    StringRef root = guilty.root;
    auto isRoot = [&](Operation *op) {
      return op->getName().getStringRef() == root;
    };
    // A generic op is what its body makes it.
    if (root == linalg::GenericOp::getOperationName())
      if (std::string name =
              pick(all,
                   [](Operation *op) {
                     return isDistinctive(op) &&
                            isa<linalg::GenericOp>(op->getParentOp());
                   });
          !name.empty())
        return getOpFamily(name).str();
    std::string name = pick(all, isRoot);
    if (StringRef(name).contains(':'))
      return name;
    if (guilty.keepsRoot)
      return getOpFamily(root).str();
    // A plain op is replaced for what is known of the ops that feed it.
    if (llvm::any_of(all, [&](Operation *op) {
          return isRoot(op) && isComputation(op);
        }))
      name = pick(all, isDistinctive);
    return name.empty() ? root.str() : name;
  }

  std::string nameWithOutput() const {
    return findFirst({&Namer::nameTensorBoundary, &Namer::nameRacingLoop,
                      &Namer::nameStagedAccess, &Namer::nameConsumedOp,
                      &Namer::nameHazard, &Namer::nameChangedOp,
                      &Namer::nameEnclosingOp, &Namer::nameNearbyOp,
                      &Namer::namePlainOp});
  }

  /// Nothing tells what the pass changed, and a fault in its own memory needs
  /// chance ops to show. So what the pass is about comes first.
  std::string nameWithoutOutput() const {
    return findFirst({&Namer::nameSubjectControl, &Namer::nameSubjectOp,
                      &Namer::nameOpToConvert, &Namer::nameControlClass,
                      &Namer::nameHazard, &Namer::nameNearbyOp});
  }

  /// The op that a pass replaces only lies downstream of its analysis' fault.
  std::string nameFlowConstruct(const Rewrite &guilty) const {
    for (Operation *op : all)
      if (op->getNumResults() && (isParallel(op) || isa<async::CallOp>(op)))
        return op->getName().getStringRef().str();
    if (guilty.keepsRoot || has(Hazard::Task))
      return "";
    // An analysis follows no values through buffers, nor so through views.
    auto mayBeMisjudged = [](Operation *op) {
      return isDistinctive(op) &&
             !llvm::all_of(op->getResultTypes(), llvm::IsaPred<BaseMemRefType>);
    };
    if (std::string name = pick(all, mayBeMisjudged); !name.empty())
      return getOpFamily(name).str();
    if (llvm::any_of(all, isDistinctive))
      return "";
    if (llvm::any_of(all, isLoop))
      return "loop";
    return hasBranch() ? "branch" : "";
  }

private:
  using Question = std::string (Namer::*)() const;

  std::string findFirst(ArrayRef<Question> questions) const {
    for (Question question : questions)
      if (std::string name = (this->*question)(); !name.empty())
        return name;
    return plainOps;
  }

  /// Tensors that cross between blocks, regions or functions take paths of
  /// their own through a pass that removes tensors, whichever ops make and use
  /// them.
  std::string nameTensorBoundary() const {
    if (!removesTensors(step.pass))
      return "";
    if (nameHazard() == getHazardName(Hazard::Task))
      return nameHazard();
    if (hasBranch())
      return "branch";
    for (Operation *op : all)
      if (isa<func::CallOp>(op) && holdsTensor(op->getResultTypes()))
        return "call";
    for (auto isWanted : {isParallel, isControl})
      for (Operation *op : all)
        if (isWanted(op) && holdsTensor(op->getResultTypes()))
          return op->getName().getStringRef().str();
    return "";
  }

  /// Which ops make and use the shared buffer is chance.
  std::string nameRacingLoop() const {
    if (step.kind != FindingKind::DataRace)
      return "";
    auto loop = llvm::find_if(all, isParallel);
    if (loop == all.end() || llvm::any_of(all, [](Operation *op) {
          return isControl(op) && !isParallel(op);
        }))
      return "";
    return (*loop)->getName().getStringRef().str();
  }

  /// A pass that stages buffers in copies leaves the control flow as it is, so
  /// only the way in which they are accessed counts.
  std::string nameStagedAccess() const {
    if (!stagesBuffers(step.pass))
      return "";
    if (step.kind != FindingKind::OutOfBounds &&
        step.kind != FindingKind::WrongResult &&
        step.kind != FindingKind::UninitializedRead)
      return "copy";
    if (has(Hazard::VectorAccess))
      return getHazardName(Hazard::VectorAccess).str();
    if (step.kind == FindingKind::OutOfBounds)
      return "extent";
    if (has(Hazard::Alias) || has(Hazard::ForeignAccess))
      return getHazardName(Hazard::ForeignAccess).str();
    return "affine-access";
  }

  /// The pass has code of its own for an op that it replaces.
  std::string nameConsumedOp() const {
    return pick(changed, [&](Operation *op) {
      return isUnusual(op) && isConsumed(op) && !hasMoved(op) &&
             !isa<affine::AffineForOp>(op) &&
             (getHazard(op) == Hazard::None || lowersOps(step.pass));
    });
  }

  /// A task in a rewritten loop is one more way to count its trips, and a task
  /// around a rewritten async op one more way to use that. A coroutine cannot
  /// do without such ops, so there they say nothing.
  bool isIncidentalTask(Operation *task) const {
    if (hasMoved(task))
      return true;
    return !isa<async::CoroBeginOp>(task) &&
           llvm::any_of(changed, [&](Operation *op) {
             return isDistinctive(op) && getHazard(op) == Hazard::None &&
                    op->getDialect() == task->getDialect();
           });
  }

  std::string nameHazard() const {
    if (recountsIterations(step.pass))
      return "";
    Hazard rarest = Hazard::None;
    for (Operation *op : near) {
      Hazard hazard = getHazard(op);
      if (hazard != Hazard::Task || !isIncidentalTask(op))
        rarest = std::max(rarest, hazard);
    }
    return getHazardName(rarest).str();
  }

  std::string nameChangedOp() const {
    return pick(changed, [&](Operation *op) {
      return isUnusual(op) && (!hasMoved(op) || isControl(op));
    });
  }

  /// The control flow that a changed op has been moved across, or sits in.
  std::string nameEnclosingOp() const {
    for (Operation *op : near)
      if (isConditional(op) || step.idleLoops.contains(op))
        return "skipped-code";
    return pick(near, isControl);
  }

  std::string nameNearbyOp() const { return pick(near, isUnusual); }

  std::string namePlainOp() const {
    if (llvm::any_of(all, [&](Operation *op) {
          return isScalarAffineAccess(op) && isSubject(op);
        }))
      return "affine-access";
    for (const Ops *ops : {&changed, &all})
      if (std::string name = pick(*ops, isComputation); !name.empty())
        return name;
    return "";
  }

  std::string nameSubjectControl() const {
    return pick(all,
                [&](Operation *op) { return isSubject(op) && isControl(op); });
  }

  std::string nameSubjectOp() const {
    return pick(
        all, [&](Operation *op) { return isSubject(op) && isDistinctive(op); });
  }

  std::string nameOpToConvert() const {
    return convertsDialect(step.pass) ? pick(all, isDistinctive) : "";
  }

  /// A pass that is not about one kind of control flow treats all kinds alike.
  std::string nameControlClass() const {
    if (std::string name = pick(all, isParallel); !name.empty())
      return name;
    if (hasBranch() && step.kind == FindingKind::InvalidIR)
      return "branch";
    return llvm::any_of(all, isControl) ? plainOps : "";
  }

  bool has(Hazard hazard) const {
    return llvm::any_of(all,
                        [&](Operation *op) { return getHazard(op) == hazard; });
  }

  bool hasBranch() const {
    return llvm::any_of(all, std::mem_fn(&Operation::hasSuccessors));
  }

  /// Whether the pass is named after the op's dialect, other than as its
  /// target.
  bool isSubject(Operation *op) const {
    return llvm::is_contained(llvm::split(step.pass.split("-to-").first, '-'),
                              op->getName().getDialectNamespace());
  }

  bool isConsumed(Operation *op) const {
    return step.output && !surviving.contains(op->getName());
  }

  /// Ops inside a rewritten one mostly just moved with it.
  bool hasMoved(Operation *op) const {
    Operation *parent = op->getParentOp();
    return changed.contains(parent) && isControl(parent);
  }

  /// Names the wanted op that says most. Arithmetic and sequential control
  /// often only carry a value to it.
  std::string pick(const Ops &ops,
                   llvm::function_ref<bool(Operation *)> isWanted) const {
    auto rank = [&](Operation *op) {
      bool isArithmetic = op->getName().getDialectNamespace() == "arith";
      return std::tuple(!isSubject(op), !isParallel(op), isControl(op),
                        isArithmetic, getOpFamily(op->getName().getStringRef()),
                        !step.idleLoops.contains(op));
    };
    Operation *best = nullptr;
    for (Operation *op : llvm::make_filter_range(ops, isWanted))
      if (!best || rank(op) < rank(best))
        best = op;
    return best ? name(best) : "";
  }

  std::string name(Operation *op) const {
    std::string name = op->getName().getStringRef().str();
    if (step.idleLoops.contains(op))
      return name + ":empty";
    if (step.output && isa<affine::AffineForOp>(op))
      return nameLoopForm(near.getArrayRef());
    // Only a pass that rewrites a loop computes with its bounds.
    if (auto loop = dyn_cast<LoopLikeOpInterface>(op);
        loop && step.output && rewritesLoops(step.pass))
      return nameCountedLoopForm(loop);
    // Masks take paths of their own through most passes.
    auto transfer = dyn_cast<VectorTransferOpInterface>(op);
    if ((transfer && transfer.getMask()) ||
        isa<vector::MaskOp>(op->getParentOp()))
      return (surviving.contains(op->getName()) ? "op" : name) + ":masked";
    if (isControl(op) || !surviving.contains(op->getName()))
      return name;
    return getOpFamily(name).str();
  }

  const PassStepIR &step;
  Ops all, changed, near;
  /// The kinds of ops in the output.
  llvm::DenseSet<OperationName> surviving;
};
} // namespace

std::string assay::nameEssentialOp(const PassStepIR &step,
                                   const Rewrite &guilty) {
  Namer namer(step);
  if (!guilty.root.empty())
    return namer.nameForPattern(guilty);
  return step.output ? namer.nameWithOutput() : namer.nameWithoutOutput();
}

std::string assay::nameFlowConstruct(const PassStepIR &step,
                                     const Rewrite &guilty) {
  return Namer(step).nameFlowConstruct(guilty);
}
