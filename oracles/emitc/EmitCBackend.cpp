//===- EmitCBackend.cpp - The road through a C compiler -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/emitc/EmitCBackend.h"

#include "oracles/emitc/CompileJobs.h"
#include "oracles/emitc/PlanForC.h"
#include "oracles/lowering/OpInventory.h"
#include "support/process/Batch.h"

#include <variant>

using namespace assay;
using namespace assay::c;

namespace {
class EmitCBackend : public Backend {
public:
  StringRef getName() const override { return emitCOracle; }

  Error checkTools() override {
    for (Language language : {Language::C, Language::Cpp})
      if (Error error = Compiler::find({language}).takeError())
        return error;
    return Error::success();
  }

  Pipeline planLowering(ModuleOp module, ArrayRef<PassStep> history,
                        const RunSettings &settings) override {
    return planLoweringToC(module, history, settings.route);
  }

  Outcome execute(ModuleOp module, const RunSettings &settings,
                  const Outcome &source, bool checkRefCounts) override {
    eraseSchedules(module);
    waiting.add(module, settings, source);
    return batcher.submit({});
  }

  size_t getBatchSize() const override { return 64; }

private:
  KnownOutcomes known;
  Batch waiting;
  /// The requests themselves are in `waiting`.
  Batcher<std::monostate, Outcome> batcher{
      [this](auto) { return std::exchange(waiting, {}).run(known); }};
};
} // namespace

std::unique_ptr<Backend> assay::createEmitCBackend() {
  return std::make_unique<EmitCBackend>();
}
