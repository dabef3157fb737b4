//===- Report.h - The texts of a finding's folder -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_REPORT_REPORT_H
#define ASSAY_TRIAGE_REPORT_REPORT_H

#include "triage/Triage.h"

namespace assay {

/// The compiler under test, as its user named it. Empty means the stock tool.
struct ReproTools {
  std::string opt;
  std::string runner;
  std::vector<std::string> passPlugins;
  std::vector<std::string> dialectPlugins;
};

/// Returns report.md, ready to paste into an issue. Runs the compiler in a
/// forked worker, to show what the wrong step does.
std::string renderReport(const TriageResult &result, const JudgeSetup &setup,
                         const ReproTools &tools = {});

/// Returns repro.sh for a folder that holds the reduced case as reduced.mlir.
/// The script exits with 1 if the fault shows, 0 if it does not, and 2 if it
/// cannot tell.
std::string renderReproScript(const TriageResult &result,
                              const JudgeSetup &setup,
                              const ReproTools &tools = {});

} // namespace assay

#endif // ASSAY_TRIAGE_REPORT_REPORT_H
