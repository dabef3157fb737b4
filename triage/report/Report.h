//===- Report.h - The texts of a finding's folder -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_REPORT_REPORT_H
#define ASSAY_TRIAGE_REPORT_REPORT_H

#include "triage/confirm/Failure.h"

#include <map>

namespace assay {

/// The compiler under test, as its user named it. Empty means the stock tool.
struct ReproTools {
  std::string opt;
  std::string runner;
  std::vector<std::string> passPlugins;
  std::vector<std::string> dialectPlugins;
  /// Passed to `opt` in every run.
  std::vector<std::string> optArguments;
};

/// What a finding's repro.sh says when it runs on stock tools.
enum class Opinion {
  Shows,
  DoesNotShow,
  Unclear,
  /// They were not asked, or they lack the case's pass or dialect.
  Unavailable
};

struct Report {
  /// The text of each file of a finding's folder, by name.
  std::map<std::string, std::string> files;
  Opinion stockOpinion = Opinion::Unavailable;
};

/// Runs the compiler in a forked worker, to show what the wrong step does.
Report report(const Failure &failure, const TriageSetup &setup,
              const ReproTools &tools);

} // namespace assay

#endif // ASSAY_TRIAGE_REPORT_REPORT_H
