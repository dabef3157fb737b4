//===- FindingRecord.h - What finding.json holds --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_STORE_FINDINGRECORD_H
#define ASSAY_FUZZERS_STORE_FINDINGRECORD_H

#include "oracles/judge/Verdict.h"
#include "support/JSON.h"

#include <map>

namespace assay {

/// One run's part of a finding's `count` and `repeatSeconds`.
struct RunShare {
  uint64_t count = 0;
  double repeatSeconds = 0;
};

struct FindingRecord {
  Finding finding;
  /// How many cases had this signature.
  uint64_t count = 1;
  /// The campaign's wall time and CPU time when the first of them failed.
  double firstSeenSeconds = 0;
  double firstSeenCPUSeconds = 0;
  /// Whether the signature is final. If not, it is unique to this one case.
  bool identified = false;
  /// Whether reduced.mlir, repro.sh and report.md have been written.
  bool reduced = false;
  bool intermittent = false;
  /// What `gen` takes to print the first case's program.
  std::string profile;
  /// A changed input has no seed.
  std::optional<uint64_t> seed;
  /// The user's file whose mutant the first case was; empty for a generated
  /// one.
  std::string origin;
  /// The recipes that every case held, sorted.
  std::vector<std::string> recipes;
  /// The time spent on cases after the first.
  double repeatSeconds = 0;
  /// By the name of the run; see RunLedger.h.
  std::map<std::string, RunShare> shares;
  /// The tools and plugins that it was found with, by their paths.
  std::string toolchain;
  /// The Unix times at which a case last failed, and at which the reduced one
  /// was last found to be compiled right.
  double lastSeenAt = 0;
  double fixedAt = 0;
  /// The hash of each file as mlir-assay wrote it; empty if that is not known.
  std::map<std::string, std::string> fileHashes;

  bool isFixed() const { return fixedAt > lastSeenAt; }

  /// Adds the cases of another record of the same bug.
  void absorb(const FindingRecord &other);
  /// Like absorb, but the cases of a run that both records know count once.
  void join(const FindingRecord &other);
  /// Gives `run` the cases that are in no share yet.
  void credit(const std::string &run);
};

/// By signature.
using FindingRecords = std::map<std::string, FindingRecord>;

json::Value toJSON(const RunShare &share);
bool fromJSON(const json::Value &value, RunShare &share, json::Path path);
json::Value toJSON(const FindingRecord &record);
bool fromJSON(const json::Value &value, FindingRecord &record, json::Path path);

} // namespace assay

#endif // ASSAY_FUZZERS_STORE_FINDINGRECORD_H
