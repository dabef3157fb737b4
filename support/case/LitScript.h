//===- LitScript.h - The commands of a lit test ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_CASE_LITSCRIPT_H
#define ASSAY_SUPPORT_CASE_LITSCRIPT_H

#include "support/LLVM.h"

#include <vector>

namespace assay {

/// One program of a RUN line, with its quotes removed.
struct ShellCommand {
  std::vector<std::string> words;
  /// The files that `<`, and `>` or `>>`, name.
  std::string input, output;
  bool appends = false;
};

/// Commands joined by `|`.
struct ShellPipeline {
  std::vector<ShellCommand> commands;
  unsigned line = 0;
  /// Why the RUN line cannot be read; it then has no commands.
  std::string error;
};

using LitScript = std::vector<ShellPipeline>;

/// Reads the RUN, DEFINE and REDEFINE lines of a test as lit does. Gives one
/// script for each way in which its `%if` conditions can turn out. Every
/// spelling of a path becomes `%s`, `%S` or `%t`; the substitutions that only a
/// lit configuration knows stay as they are.
std::vector<LitScript> readLitScripts(StringRef text);

} // namespace assay

#endif // ASSAY_SUPPORT_CASE_LITSCRIPT_H
