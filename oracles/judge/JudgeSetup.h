//===- JudgeSetup.h - What a judge works with -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_JUDGE_JUDGESETUP_H
#define ASSAY_ORACLES_JUDGE_JUDGESETUP_H

#include "oracles/interpreter/Interpreter.h"
#include "oracles/outcome/Backend.h"
#include "oracles/toolchain/Toolchain.h"
#include "support/case/PassContract.h"

namespace assay {

/// Owns nothing, and is cheap to copy.
struct JudgeSetup {
  MLIRContext *context = nullptr;
  Toolchain *toolchain = nullptr;
  /// A failure that this toolchain shares is no finding. May be null.
  Toolchain *baseline = nullptr;
  /// If only pass plugins differ from the baseline, the compiler without them.
  Toolchain *withoutPlugins = nullptr;
  std::vector<Backend *> backends;
  /// The passes that lower a downstream dialect, ahead of any back end's.
  Pipeline ownLowering;
  /// Gives a copy in dialects that the interpreter has, by a trusted lowering,
  /// or no module if the IR needs none. May be null.
  std::function<Expected<OwningModule>(ModuleOp)> toInterpretable;
  ContractLookup findContract;
  Limits limits;
  /// The CPU time after which one pass, or one run, counts as hung.
  double hangSeconds = 10;
  /// The steps that a pass's output gets beyond its share by the source's work,
  /// before it counts as endless.
  uint64_t spareSteps = 3'000'000;
  /// The relative error that the user allows every float.
  double tolerance = 0;
  /// How many schedules a source must agree under.
  unsigned numSourceSchedules = 4;
};

/// Interprets `module`, or what the reference pipeline makes of it. The error
/// is that pipeline's.
Expected<Outcome> interpret(ModuleOp module, const InterpreterOptions &options,
                            const JudgeSetup &setup);

/// Whether `settings` ask for `oracle`. By default, steps and native judge.
bool asksFor(const RunSettings &settings, StringRef oracle);

/// How many cases with these settings to judge side by side, so that they share
/// the processes of the toolchain or of a back end; see
/// support/process/Batch.h.
size_t getBatchSize(const JudgeSetup &setup, const RunSettings &settings);

} // namespace assay

#endif // ASSAY_ORACLES_JUDGE_JUDGESETUP_H
