//===- Evidence.h - What a report shows -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_REPORT_EVIDENCE_H
#define ASSAY_TRIAGE_REPORT_EVIDENCE_H

#include "triage/report/Report.h"

namespace assay {

/// What it takes the compiler and the interpreter to learn of a reproducer.
/// Whatever could not be had is empty.
struct Evidence {
  /// The passes up to and including the culprit.
  Pipeline passes;
  /// The program and its schedules, as the toolchain's `mlir-opt` reads them.
  std::string input;
  /// The IR around the culprit, with the reproducer's value names.
  std::string before, after;
  /// The same IR after it, as `mlir-opt` prints it.
  std::string wrongIR;
  /// What the source prints under `mlir-runner`, with error bounds.
  std::string expectedOutput;
  /// The entry's result, as --entry-point-result names it.
  std::string resultType = "void";
  /// The stock passes that lower the result of `passes` for `mlir-runner`, and
  /// if possible also what a mended culprit would leave.
  std::optional<std::string> lowering;
  /// Where that takes a pass of ours and no pass is at fault: the IR after it,
  /// from which `lowering` starts.
  std::string preparedIR;
  /// For a crash of the back end: the flags with which `llc` generates code as
  /// we do. `mlir-runner` selects instructions in another way.
  std::string llcFlags;

  auto fields() {
    return std::tie(before, after, wrongIR, expectedOutput, resultType,
                    lowering, preparedIR);
  }
};

/// Whether the toolchain cannot read reduced.mlir, which is in our syntax.
bool isRespelt(const Failure &failure, const JudgeSetup &setup);

/// Whether the fault shows only after the passes have all succeeded.
bool takesARun(const Finding &finding);

Evidence collectEvidence(const Failure &failure, const JudgeSetup &setup);

/// The script exits with 1 if the fault shows, 0 if it does not, and 2 if it
/// cannot tell.
std::string renderReproScript(const Failure &failure, const Evidence &evidence,
                              const JudgeSetup &setup, const ReproTools &tools);

/// The flags with which `mlir-runner` starts the program, each after a space.
std::string getRunnerFlags(const RunSettings &settings,
                           const Evidence &evidence);

/// A lit test that fails until the bug is mended, in whatever way.
std::string renderLitTest(const Failure &failure, const Evidence &evidence,
                          const ReproTools &tools, Opinion stockOpinion);

} // namespace assay

#endif // ASSAY_TRIAGE_REPORT_EVIDENCE_H
