//===- EmitCBackend.cpp - The road through a C compiler -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/emitc/EmitCBackend.h"

#include "oracles/emitc/Batch.h"
#include "oracles/emitc/RoadToC.h"
#include "support/Activity.h"

using namespace assay;
using namespace assay::c;

namespace {
class EmitCBackend : public Backend {
public:
  StringRef getName() const override { return "emitc"; }

  Error checkTools() override {
    for (Language language : {Language::C, Language::Cpp})
      if (Error error = Compiler::find(language).takeError())
        return error;
    return Error::success();
  }

  Pipeline planLowering(ModuleOp module, ArrayRef<PassStep> history,
                        const RunSettings &settings) override {
    return planRoadToC(module, history, settings.route);
  }

  Outcome execute(ModuleOp module, const RunSettings &settings,
                  const Outcome &source, bool checkRefCounts) override {
    return executeAll({{module, &settings, &source, checkRefCounts}}).front();
  }

  size_t getBatchSize() const override { return 48; }

  std::vector<Outcome> executeAll(ArrayRef<Execution> executions) override;
};
} // namespace

std::vector<Outcome> EmitCBackend::executeAll(ArrayRef<Execution> executions) {
  std::vector<Outcome> outcomes(executions.size());
  std::vector<Unit> units[2];
  for (auto [index, execution] : llvm::enumerate(executions)) {
    ActivityScope activity(Activity::Codegen);
    Unit unit;
    unit.number = index;
    if (std::optional<Outcome> failure = translate(execution, unit))
      outcomes[index] = std::move(*failure);
    else
      units[size_t(unit.language)].push_back(std::move(unit));
  }
  for (std::vector<Unit> &batch : units)
    runBatch(std::move(batch), outcomes);
  return outcomes;
}

std::unique_ptr<Backend> assay::createEmitCBackend() {
  return std::make_unique<EmitCBackend>();
}
