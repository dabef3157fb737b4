//===- RunLedger.h - What each run of a campaign has added ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folders can share history: shards resume from last night's merged folder, and
// a shard may be merged twice. So totals cannot simply be added. Each start of
// `fuzz` is a run with a random name, and a merge takes the union of the runs.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_STORE_RUNLEDGER_H
#define ASSAY_FUZZERS_STORE_RUNLEDGER_H

#include "fuzzers/store/Summary.h"

#include <set>

namespace assay {

struct RunRecord {
  /// The counts of this run alone. Coverage and streams are the campaign's.
  Summary summary;
  /// The CPU time that its campaign had used before.
  double startCPUSeconds = 0;
  /// The unidentified findings of earlier runs that this one has reduced.
  std::set<std::string> settled;

  /// The run that took a campaign from `before` to `after`.
  static RunRecord between(const Summary &before, const Summary &after);
};

/// By the run's name.
using RunLedger = std::map<std::string, RunRecord>;

/// Adds a run, unless the ledger holds a later state of it.
void enterRun(RunLedger &ledger, const std::string &name, RunRecord run);

/// Coverage does not add up: the timeline has that of the best run, and the
/// rest is left at zero.
Summary sumRuns(const RunLedger &ledger);

/// The CPU time that all runs together had used when the clock of one of them
/// showed `cpuSeconds`, taking shards to advance side by side.
double getJointCPUSeconds(const RunLedger &ledger, double cpuSeconds);

json::Value toJSON(const RunRecord &run);
bool fromJSON(const json::Value &value, RunRecord &run, json::Path path);

} // namespace assay

#endif // ASSAY_FUZZERS_STORE_RUNLEDGER_H
