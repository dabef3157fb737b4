//===- Shell.h - Text in shell commands -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_REPORT_SHELL_H
#define ASSAY_TRIAGE_REPORT_SHELL_H

#include "triage/report/Report.h"

namespace assay {

/// Makes any text one literal word.
std::string quoteForShell(StringRef text);

/// The flags that make `mlir-opt` load the user's plugins, each after a space.
std::string getPluginFlags(const ReproTools &tools);

/// A word with which a fresh shell starts a tool: the user's own `chosen` one,
/// or else `name` of the MLIR that we link.
std::string nameTool(StringRef name, StringRef chosen = "");

/// The absolute paths of the libraries that mlir-runner needs, with commas.
std::string listRunnerLibraries(const ReproTools &tools);

} // namespace assay

#endif // ASSAY_TRIAGE_REPORT_SHELL_H
