//===- RunLines.h - Pipelines from the RUN lines of lit tests -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_CASE_RUNLINES_H
#define ASSAY_SUPPORT_CASE_RUNLINES_H

#include "support/case/Pipeline.h"

namespace assay {

/// What one RUN command does to the test's own text.
struct RunCommand {
  /// The passes of every `*-opt` that the text goes through.
  Pipeline pipeline;
  /// The function that a runner is told to start, if any.
  std::string entry;
  bool splitsInput = false;
  unsigned line = 0;
};

/// Finds the commands that give `%s` to an `*-opt` tool, without repeats. The
/// lines are only parsed: nothing is run, and no variable is expanded.
Expected<std::vector<RunCommand>> parseRunLines(StringRef text);

} // namespace assay

#endif // ASSAY_SUPPORT_CASE_RUNLINES_H
