//===- DrawPipeline.h - Random legal pipelines ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PIPELINES_DRAWPIPELINE_H
#define ASSAY_GENERATORS_PIPELINES_DRAWPIPELINE_H

#include "generators/pipelines/PassCatalog.h"
#include "support/Choices.h"

namespace assay {

/// What a pipeline does besides its random passes.
enum class PipelineGoal {
  Free,
  /// One-Shot Bufferize, and then deallocation where the program allows it.
  Bufferize,
  /// Lowers async to its runtime, with either reference-counting scheme.
  Async,
  /// Only passes whose output the EmitC conversions take. The emitc oracle
  /// completes the conversion.
  EmitC,
};

/// The goal that suits a profile of generated programs, such as "bufferize".
PipelineGoal getGoalOfProfile(StringRef profile);

struct PipelineOptions {
  PipelineGoal goal = PipelineGoal::Free;
  /// The number of random passes. The goal's passes, and those that enable a
  /// target, come on top.
  unsigned minLength = 1;
  unsigned maxLength = 6;
  /// Passes to aim at: the pipeline leads up to one of them, if it can.
  std::vector<std::string> targets;
  /// The passes that have run on the module already.
  ArrayRef<PassStep> history;
  /// Scales a pass's weight, in percent; 0 leaves the pass out, even for a
  /// goal. May be null.
  std::function<unsigned(const PassRow &)> scaleWeight;

  unsigned getScale(const PassRow &row) const {
    return scaleWeight ? scaleWeight(row) : 100;
  }
};

/// Draws passes that apply to `module`, without running any. The result may
/// hold named pipelines, which Toolchain::resolve expands, and is empty if
/// nothing applies.
Pipeline drawPipeline(const PassCatalog &catalog, ModuleOp module,
                      Choices &choices, const PipelineOptions &options = {});

} // namespace assay

#endif // ASSAY_GENERATORS_PIPELINES_DRAWPIPELINE_H
