//===- CheckReport.h - What check prints ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CHECK_CHECKREPORT_H
#define ASSAY_FUZZERS_CHECK_CHECKREPORT_H

#include "fuzzers/check/CheckFiles.h"
#include "fuzzers/report/JUnit.h"
#include "support/Clock.h"

namespace assay {

/// Prints verdicts on standard output, and all else on standard error.
class CheckReport {
public:
  CheckReport(const CheckOptions &options, bool asJSON)
      : options(options), asJSON(asJSON) {}

  void add(CaseResult result);
  /// Cheap to call often.
  void showProgress(const CheckProgress &progress);
  /// Call it after the last result.
  void finish();
  /// The number of each verdict, and the commonest obstacles with what to do
  /// about them.
  void printTable() const;
  std::string renderJUnit() const;

  bool hasBadInput() const { return numUnread > 0; }
  bool hasNewFinding() const { return numNew > 0; }
  /// Also if nothing at all was judged.
  bool hasUndecided() const { return isUndecided || numJudged == 0; }

private:
  struct ObstacleCount {
    unsigned count = 0;
    std::string example;
  };

  void addJudged(const CaseResult &result);
  Verdict sumUpNewFirst(const CaseResult &result) const;
  void clearProgress();

  const CheckOptions &options;
  bool asJSON;
  unsigned numJudged = 0, numPassed = 0, numNew = 0, numKnown = 0;
  unsigned numSkipped = 0, numUnread = 0;
  bool isUndecided = false;
  std::map<Obstacle, ObstacleCount> obstacles;
  std::vector<JUnitCase> junitCases;
  /// Held back until it is clear whether any case has the entry point.
  std::vector<CaseResult> withoutEntry;
  Stopwatch sinceProgress;
  bool showsProgress = false;
};

} // namespace assay

#endif // ASSAY_FUZZERS_CHECK_CHECKREPORT_H
