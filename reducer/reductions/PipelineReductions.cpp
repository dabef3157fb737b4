//===- PipelineReductions.cpp ---------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/reductions/Reduction.h"
#include "support/case/Schedule.h"

#include "llvm/ADT/StringExtras.h"

using namespace assay;

static void dropPass(Operation *op, Editor &editor) {
  if (op != editor.getModule())
    return;
  Pipeline &pipeline = editor.getCase().pipeline;
  for (size_t index = 0; index < pipeline.size(); ++index)
    editor.offer(
        [&pipeline, index] { pipeline.erase(pipeline.begin() + index); });
}

static void dropOption(Operation *op, Editor &editor) {
  if (op != editor.getModule())
    return;
  for (PassStep &step : editor.getCase().pipeline)
    for (size_t index = 0;
         !isScheduleStep(step) && index < step.splitOptions().size(); ++index)
      editor.offer([&step, index] {
        SmallVector<StringRef> options = step.splitOptions();
        options.erase(options.begin() + index);
        step.options = llvm::join(options, " ");
      });
}

static void resetSetting(Operation *op, Editor &editor) {
  if (op != editor.getModule())
    return;
  auto offerReset = [&](auto &setting) {
    if (setting)
      editor.offer([&setting] { setting = {}; });
  };
  RunSettings &settings = editor.getCase().settings;
  offerReset(settings.scheduleSeed);
  offerReset(settings.route);
  offerReset(settings.optimize);
  offerReset(settings.stockRuntime);
}

void assay::addPipelineReductions(Reductions &reductions) {
  using Stage = Reduction::Stage;
  reductions.insert(
      reductions.end(),
      {{"drop-pass", "drops a pass", Stage::Coarse, dropPass},
       {"reset-setting",
        "resets the schedule, the lowering route, O3 or the runtime",
        Stage::Coarse, resetSetting},
       {"drop-option", "drops an option of a pass", Stage::Fine, dropOption}});
}
