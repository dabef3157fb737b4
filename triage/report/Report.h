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

struct ReportOptions {
  ReportOptions(ReproTools tools,
                std::function<std::string(StringRef)> describeListing = nullptr,
                bool triesReleases = false)
      : tools(std::move(tools)), describeListing(std::move(describeListing)),
        triesReleases(triesReleases) {}

  ReproTools tools;
  /// Says what a list of known bugs has on a signature; nothing if it is new.
  std::function<std::string(StringRef)> describeListing;
  /// Tries the case on other releases too, which takes some seconds.
  bool triesReleases;
};

/// What a finding's repro.sh says when it runs on stock tools.
enum class Opinion {
  /// The compiler fails, or a run of its output does.
  Shows,
  /// A run shows nothing, but the pass gives the IR that was found wrong.
  GivesSameIR,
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
              const ReportOptions &options);

} // namespace assay

#endif // ASSAY_TRIAGE_REPORT_REPORT_H
