//===- ScheduleToolchain.cpp - Runs the steps that hold a schedule --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/toolchain/ScheduleToolchain.h"

#include "support/case/Schedule.h"

#include "mlir/Dialect/Transform/IR/TransformDialect.h"

using namespace assay;
using mlir::transform::TransformDialect;

static constexpr StringRef rootOption = "debug-payload-root-tag";

namespace {
class ScheduleToolchain : public ForwardingToolchain {
public:
  ScheduleToolchain(std::unique_ptr<Toolchain> stock, MLIRContext &context)
      : ForwardingToolchain(*stock), stock(std::move(stock)), context(context) {
  }

  /// A transform op counts as a pass, so that it can be aimed at.
  bool hasPass(StringRef name) const override {
    if (name.split('.').first != TransformDialect::getDialectNamespace())
      return inner.hasPass(name);
    context.getOrLoadDialect<TransformDialect>();
    return inner.hasPass(schedulePass) && context.isOperationRegistered(name);
  }

  Expected<Pipeline> resolve(ArrayRef<PassStep> pipeline) override {
    Pipeline steps = pipeline.vec(), resolved;
    if (Error error = detachSchedules(nullptr, steps, context))
      return error;
    for (const PassStep &step : steps) {
      Expected<Pipeline> passes = inner.resolve(toStockSteps(step));
      if (!passes)
        return passes;
      llvm::append_range(resolved,
                         isScheduleStep(step) ? Pipeline{step} : *passes);
    }
    return resolved;
  }

  /// The schedule goes beside the payload and not into it, since most transform
  /// ops refuse to work on a module that holds them.
  PassResult run(const PassStep &step, OwningModule &module) override {
    if (!isScheduleStep(step))
      return inner.run(step, module);
    OwningModule both = ModuleOp::create(module->getLoc());
    ModuleOp payload = module.release();
    both->push_back(payload);
    PassStep stockStep = attachSchedules(*both, step).front();
    bool addsTag = !step.getOption(rootOption);
    if (addsTag) {
      stockStep.options += (" " + rootOption + "=payload").str();
      payload->setAttr(TransformDialect::kTargetTagAttrName,
                       mlir::StringAttr::get(&context, "payload"));
    }
    PassResult result = inner.run(stockStep, both);

    // The toolchain may have replaced the whole, or the schedule the payload.
    payload = both && !both->getBody()->empty()
                  ? dyn_cast<ModuleOp>(both->getBody()->front())
                  : nullptr;
    if (!payload) {
      module = std::move(both);
      return result;
    }
    payload->remove();
    if (addsTag)
      payload->removeAttr(TransformDialect::kTargetTagAttrName);
    module = payload;
    return result;
  }

  using ForwardingToolchain::spell;
  Pipeline spell(ArrayRef<PassStep> passes) const override {
    return inner.spell(toStockSteps(passes));
  }

private:
  std::unique_ptr<Toolchain> stock;
  MLIRContext &context;
};
} // namespace

std::unique_ptr<Toolchain>
assay::withSchedules(std::unique_ptr<Toolchain> stock, MLIRContext &context) {
  return std::make_unique<ScheduleToolchain>(std::move(stock), context);
}
