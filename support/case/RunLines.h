//===- RunLines.h - Pipelines from the RUN lines of lit tests -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_CASE_RUNLINES_H
#define ASSAY_SUPPORT_CASE_RUNLINES_H

#include "support/case/Pipeline.h"

namespace assay {

/// The text that a RUN command starts from.
struct RunInput {
  /// The part that `split-file` cuts out of the test; empty for the whole.
  std::string part;
  /// The marker of `-split-input-file`; empty without that flag.
  std::string marker;

  bool operator==(const RunInput &other) const {
    return part == other.part && marker == other.marker;
  }
};

/// What one RUN command does to the test's own text.
struct RunCommand {
  RunInput input;
  /// The passes of every `*-opt` that the text goes through.
  Pipeline pipeline;
  /// The function that a runner is told to start, if any.
  std::string entry;
  bool allowsUnregisteredOps = false;
  unsigned line = 0;
  /// Which part of the command cannot be followed; empty if all can.
  std::string obstacle;
};

inline constexpr StringRef defaultChunkMarker = "// -----";

/// Finds the commands of the lit test at `path` that run, or may run, passes,
/// without repeats. The lines are only parsed: nothing is run.
std::vector<RunCommand> findRunCommands(StringRef text, StringRef path);

} // namespace assay

#endif // ASSAY_SUPPORT_CASE_RUNLINES_H
