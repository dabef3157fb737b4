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

} // namespace assay

#endif // ASSAY_TRIAGE_REPORT_SHELL_H
