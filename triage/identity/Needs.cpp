//===- Needs.cpp - What a reduced case cannot do without ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/identity/Needs.h"

#include "oracles/judge/Judge.h"
#include "oracles/toolchain/LinkedToolchain.h"
#include "reducer/reductions/OpRole.h"
#include "support/case/CaseFile.h"
#include "support/case/Schedule.h"
#include "triage/blame/PatternBlame.h"

#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace assay;
using namespace mlir;

/// Neither what any program has, nor what only sets up data for another op.
static bool isUnusual(Operation *op) {
  return getRole(op) == OpRole::Special &&
         (!isCoroutineFrame(op) || isa<async::CoroBeginOp>(op)) &&
         !op->getName().getStringRef().starts_with("async.runtime.") &&
         !isa<memref::GlobalOp, memref::GetGlobalOp, memref::CopyOp,
              bufferization::AllocTensorOp, async::AddToGroupOp,
              async::AwaitAllOp, tensor::ParallelInsertSliceOp,
              vector::CreateMaskOp, vector::ConstantMaskOp, vector::MaskOp,
              UnrealizedConversionCastOp>(op);
}

/// A switch selects a path in the pass. A number mostly just suits the program.
static Words listSwitches(const Finding &finding) {
  Words switches;
  if (finding.culprit && !isScheduleStep(finding.pipeline[*finding.culprit]))
    for (StringRef option : finding.pipeline[*finding.culprit].splitOptions())
      if (auto [key, value] = option.split('=');
          value.empty() || value == "true")
        switches.insert(key.str());
  return switches;
}

Words assay::findNeedsOfRewrite(const Failure &failure,
                                const JudgeSetup &setup) {
  const Rewrite &rewrite = failure.rewrite;
  Words needs =
      rewrite.isCanonicalization ? Words() : listSwitches(failure.finding);
  std::optional<Case> input = llvm::expectedToOptional(
      parseCase(rewrite.input, "rewrite", *setup.context));
  std::vector<Operation *> ops;
  if (input)
    ops = listOps(*input->program);
  if (rewrite.rootIndex >= ops.size())
    return needs;
  Operation *root = ops[rewrite.rootIndex];
  needs.merge(describeForm(root));
  // What a loop holds and is given only lets a wrong trip count show.
  bool isLoop = isa<LoopLikeOpInterface>(root);
  for (Operation *op : ops) {
    bool isNear =
        op->getParentOp() == root || llvm::is_contained(op->getUsers(), root);
    if (!isUnusual(op) || !(op == root || (isNear && !isLoop)))
      continue;
    needs.merge(describeForm(op));
    // The name of a canonicalization already says which ops it is for.
    if (!rewrite.isCanonicalization)
      needs.insert(nameFamily(op).str());
  }
  return needs;
}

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

/// The loops whose bodies never run.
static llvm::DenseSet<Operation *> findIdleLoops(ModuleOp module,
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

namespace {
/// What a pass has done to the ops of its input.
class Changes {
public:
  /// Without an `output`, nothing is known to have changed.
  Changes(ModuleOp input, ModuleOp output) : hasOutput(output) {
    if (!output)
      return;
    input.walk([&](Operation *op) { ++surplus[describeInPlace(op)]; });
    output.walk([&](Operation *op) {
      --surplus[describeInPlace(op)];
      remaining.insert(op->getName());
    });
  }

  bool hasChanged(Operation *op) const {
    return surplus.lookup(describeInPlace(op)) > 0;
  }
  bool hasReplacedAllLike(Operation *op) const {
    return hasOutput && !remaining.contains(op->getName());
  }

private:
  bool hasOutput;
  llvm::DenseMap<uint64_t, int> surplus;
  llvm::DenseSet<OperationName> remaining;
};
} // namespace

/// With `namesAll`, nothing tells which ops the pass has looked into.
static Words describeOp(Operation *op, const Changes &changes, bool namesAll) {
  bool isControl = isControlFlow(op), hasChanged = changes.hasChanged(op);
  Words words = hasChanged || isControl ? describeForm(op) : Words();
  if (changes.hasReplacedAllLike(op) || (hasChanged && isControl))
    words.insert(op->getName().getStringRef().str());
  else if (hasChanged || (namesAll && !isControl))
    words.insert(nameFamily(op).str());
  else if (StringRef trait = nameTrait(op); !trait.empty())
    words.insert(trait.str());
  return words;
}

/// What only another compiler gets wrong is no bug of the linked MLIR, however
/// much it looks like one.
static bool isRightOnLinked(const Case &testCase, JudgeSetup setup) {
  if (setup.toolchain->isLinked())
    return false;
  std::unique_ptr<Toolchain> linked = createLinkedToolchain(*setup.context);
  setup.toolchain = linked.get();
  return Judge(setup).check(testCase).isPass();
}

Words assay::findNeedsOfCase(const Failure &failure, const JudgeSetup &setup,
                             bool runsCulprit) {
  const Finding &finding = failure.finding;
  ModuleOp input = failure.testCase.program.get();
  OwningModule prepared, output;
  if (finding.culprit) {
    ArrayRef<PassStep> passes = finding.pipeline;
    prepared =
        runPasses(input, passes.take_front(*finding.culprit), *setup.toolchain);
    input = prepared ? *prepared : input;
    if (prepared && runsCulprit && isMiscompile(finding.kind))
      output = runPasses(input, passes[*finding.culprit], *setup.toolchain);
  }
  // An analysis misjudges ops that its pass then leaves alone.
  bool runsDataflow =
      getCulpritContract(finding, setup.findContract).runsDataflow;
  Changes changes(input, *output);
  InterpreterOptions options;
  options.entry = failure.testCase.settings.entry;
  options.limits = setup.limits;
  llvm::DenseSet<Operation *> idleLoops = findIdleLoops(input, options);

  Words needs = listSwitches(finding);
  if (runsCulprit && isRightOnLinked(failure.testCase, setup))
    needs.insert("right-in-" + std::to_string(LLVM_VERSION_MAJOR));
  if (!runsDataflow && (finding.kind == FindingKind::OutOfBounds ||
                        finding.kind == FindingKind::UninitializedRead))
    needs.insert(getKindName(finding.kind).str());
  input.walk([&](Operation *op) {
    if (isUnusual(op))
      needs.merge(describeOp(op, changes, !output || runsDataflow));
    if (idleLoops.contains(op))
      needs.insert("empty-loop");
    if (isNearLimitOfType(op))
      needs.insert("extreme");
    if ((isObservation(op) || isa<CallOpInterface>(op)) &&
        op->getParentOfType<LoopLikeOpInterface>())
      needs.insert("effect-in-loop");
  });
  return needs;
}
