//===- Throttle.h - Spending less on bugs that are already found ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each repeat of a signature costs time: a reduction, or a new worker. A pass
// is drawn less as that time grows, but only for programs that hold the recipes
// which all cases of the signature had in common.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CAMPAIGN_THROTTLE_H
#define ASSAY_FUZZERS_CAMPAIGN_THROTTLE_H

#include "fuzzers/store/FindingRecord.h"
#include "fuzzers/store/Tally.h"

#include "llvm/ADT/StringMap.h"

namespace assay {

/// The name of the culprit's row in the catalog.
inline std::string getCulpritName(const Finding &finding) {
  return finding.step.empty() ? finding.pass : finding.step;
}

class Throttle {
public:
  /// Takes stock after `workerSeconds` of work, summed over the workers.
  void update(const FindingRecords &records, double workerSeconds);
  /// Adds what a run with a baseline has learnt, after `update`: the time that
  /// old failures have cost, and which passes give the same IR in both builds.
  void addBaseline(const std::map<std::string, double> &oldFailureSeconds,
                   const Tally &tally);

  /// By how much to scale the weight of `pass` for a program that holds the
  /// sorted `recipes`; from 1 to 100.
  unsigned getPercent(StringRef pass, ArrayRef<std::string> recipes) const;

private:
  struct Waste {
    std::vector<std::string> recipes;
    double seconds;
  };

  llvm::StringMap<std::vector<Waste>> wasteByPass;
  llvm::StringMap<double> factorByPass;
  /// The waste at which a pass's weight is halved.
  double allowance = 1;
};

} // namespace assay

#endif // ASSAY_FUZZERS_CAMPAIGN_THROTTLE_H
