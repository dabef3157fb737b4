//===- ReferenceLowering.cpp - Brings foreign dialects to the interpreter -===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/judge/ReferenceLowering.h"

#include "oracles/interpreter/OpSupport.h"
#include "oracles/judge/Verdict.h"
#include "oracles/lowering/References.h"
#include "oracles/toolchain/LinkedToolchain.h"
#include "support/Context.h"
#include "support/JSON.h"
#include "support/process/Activity.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace assay;
using namespace mlir;

static bool isForeign(Operation *op) {
  StringRef dialect = op->getName().getDialectNamespace();
  return dialect != BuiltinDialect::getDialectNamespace() &&
         !llvm::is_contained(interp::getCoveredDialects(), dialect);
}

/// Whether the operand is a constant that the op computes with. A later operand
/// of one element is more likely a parameter, such as a shift or a zero point,
/// which a lowering has to see.
static bool isConstantData(OpOperand &use) {
  Operation *source = use.get().getDefiningOp();
  Type type = use.get().getType();
  if (!source || !source->hasTrait<OpTrait::ConstantLike>() ||
      !getElementTypeOrSelf(type).isIntOrIndexOrFloat())
    return false;
  auto shaped = dyn_cast<ShapedType>(type);
  return !shaped || use.getOperandNumber() == 0 || !shaped.hasStaticShape() ||
         shaped.getNumElements() != 1;
}

/// Conversions fold, and a folder may be what is under test. So the data of
/// foreign ops comes from a call of an identity function.
static void hideConstants(ModuleOp module) {
  SmallVector<OpOperand *> uses;
  module.walk([&](Operation *op) {
    for (OpOperand &use : op->getOpOperands())
      if (isForeign(op) && isConstantData(use) &&
          op->getParentOfType<ModuleOp>() == module)
        uses.push_back(&use);
  });
  SymbolTable symbols(module);
  llvm::DenseMap<Type, func::FuncOp> identities;
  OpBuilder builder(module.getContext());
  for (OpOperand *use : uses) {
    Type type = use->get().getType();
    Location location = use->getOwner()->getLoc();
    func::FuncOp &identity = identities[type];
    if (!identity) {
      identity = func::FuncOp::create(location, "identity",
                                      builder.getFunctionType(type, type));
      identity.setPrivate();
      builder.setInsertionPointToStart(identity.addEntryBlock());
      func::ReturnOp::create(builder, location, identity.getArgument(0));
      symbols.insert(identity);
    }
    builder.setInsertionPoint(use->getOwner());
    use->set(func::CallOp::create(builder, location, identity, use->get())
                 .getResult(0));
  }
}

static Error runPasses(ArrayRef<PassStep> pipeline, Toolchain &toolchain,
                       OwningModule &module) {
  Expected<Pipeline> steps = toolchain.resolve(pipeline);
  if (!steps)
    return steps.takeError();
  for (const PassStep &step : *steps) {
    // If it crashes, the pass under test is not to blame.
    leaveNoteForSupervisor([&] {
      return printJSON(Verdict::inconclusive(Obstacle::ReferenceFails,
                                             step.name + " crashes or hangs"));
    });
    PassResult result = toolchain.run(step, module);
    if (result.status != PassResult::Status::Done) {
      // What a failed pass leaves may crash when it is erased.
      (void)module.release();
      return makeError(step.name + ": " + result.message);
    }
  }
  return Error::success();
}

static Expected<OwningModule>
lower(ModuleOp module, ArrayRef<PassStep> pipeline, Toolchain &toolchain) {
  OwningModule copy = module.clone();
  hideConstants(*copy);
  if (Error error = runPasses(pipeline, toolchain, copy))
    return error;
  return copy;
}

static Expected<OwningModule> lowerSparseTensors(ModuleOp module,
                                                 Toolchain &linked) {
  OwningModule copy = module.clone();
  if (makeTensorsDense(*copy) && !findVerifierError(*copy))
    return copy;
  copy = module.clone();
  if (Error error = runPasses(planReferenceForSparseStorage(), linked, copy))
    return error;
  return copy;
}

std::function<Expected<OwningModule>(ModuleOp)>
assay::createReferenceLowering(Pipeline pipeline, Toolchain &toolchain,
                               MLIRContext &context) {
  std::shared_ptr<Toolchain> linked = createLinkedToolchain(context);
  return [pipeline, &toolchain,
          linked](ModuleOp module) -> Expected<OwningModule> {
    OwningModule lowered;
    auto getCurrent = [&] { return lowered ? *lowered : module; };
    auto findForeignOp = [](Operation *op) {
      return WalkResult(failure(isForeign(op)));
    };
    if (!pipeline.empty() && module.walk(findForeignOp).wasInterrupted())
      if (Error error = lower(module, pipeline, toolchain).moveInto(lowered))
        return error;
    if (Pipeline plan = planReferenceForTosa(getCurrent()); !plan.empty())
      if (Error error = lower(getCurrent(), plan, *linked).moveInto(lowered))
        return error;
    if (hasSparseTensors(getCurrent()))
      return lowerSparseTensors(getCurrent(), *linked);
    return lowered;
  };
}
