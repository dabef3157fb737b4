//===- FindingQueue.h - Failing cases on their way to the disk ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This is the store stage. A failing case is written before anything else
// happens to it, under a name of its own. Triage then either joins it to the
// finding with its signature, or makes it a new one. A case leaves findings/
// only if the toolchain that it failed on has run it again, and it did not
// fail.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CAMPAIGN_FINDINGQUEUE_H
#define ASSAY_FUZZERS_CAMPAIGN_FINDINGQUEUE_H

#include "fuzzers/campaign/Recheck.h"
#include "fuzzers/campaign/StatusDisplay.h"
#include "fuzzers/campaign/TriageJob.h"
#include "generators/CaseGenerator.h"
#include "support/Clock.h"

#include <deque>
#include <variant>

namespace assay {

/// Something to do with a case that is on disk.
struct StoredJob {
  enum class Kind {
    /// Stops at a signature that is known, since nobody waits for its report.
    Reduce,
    ReduceKnown,
    ReduceSample,
    Recheck
  };

  Kind kind = Kind::Reduce;
  std::string signature;
  unsigned numTries = 0;

  auto fields() { return std::tie(kind, signature); }
};

/// The baseline fails in the same way.
struct OldFailure {};
using StoredJobResult = std::variant<TriageReport, Recheck, OldFailure>;

class FindingQueue {
public:
  /// Queues what earlier runs have left to reduce or to check again.
  FindingQueue(CampaignFolder &folder, StatusDisplay &display,
               const JudgeSetup &setup, const ReproTools &tools,
               const KnownList &known);

  /// Tallies a generated case that has failed, and adds it. The summary's
  /// clocks must be current.
  Error addFailure(const Finding &finding, const CaseGenerator &generator,
                   GeneratedCase drawn, std::optional<uint64_t> seed,
                   double seconds);

  /// The same for any other case.
  Error addFailure(FindingRecord record, double seconds,
                   function_ref<std::string()> printCase);

  /// Counts a failing case that cost `seconds` as a repeat, if it is clearly
  /// one, or likely one more of too many. Otherwise stores it for reduction.
  Error add(FindingRecord record, double seconds,
            function_ref<std::string()> printCase);

  /// The next job that the exit status may depend on. With `hasTime`, others
  /// too, up to a small share of the campaign's time.
  std::optional<StoredJob> takeJob(bool hasTime);
  /// Changes nothing, so it may run in a fork.
  StoredJobResult run(const StoredJob &job,
                      function_ref<bool()> isOutOfTime) const;
  /// Stores what has come of a job that took `seconds`.
  Error finish(const StoredJob &job, StoredJobResult result, double seconds);

  /// An estimate of the CPU time that the queued reductions will take.
  double getBacklogSeconds() const;
  /// Whether this run has seen a bug that is not known, and so fails anyway.
  bool hasSeenNewBug() const;
  /// The time that failures of the baseline have cost, by pass.
  const std::map<std::string, double> &getOldFailureSeconds() const {
    return oldFailureSeconds;
  }

private:
  const FindingRecord *findRecord(const StoredJob &job) const;
  std::string getPath(const StoredJob &job) const;
  bool isOfThisToolchain(const FindingRecord &record) const;
  bool isKnown(const FindingRecord &record) const;
  bool needsNoReport(StringRef signature, const StoredJob &job) const;
  bool isPresumedRepeat(const FindingRecord &failure) const;
  StoredJobResult triageRegression(const StoredJob &job, Case testCase,
                                   const Finding &seen,
                                   function_ref<bool()> isOutOfTime) const;
  Error finishTriage(const StoredJob &job, TriageReport report, double seconds);
  Error storeReduced(FindingRecord record, const StoredJob &job,
                     TriageReport report, double seconds);
  Error remove(const StoredJob &job);

  CampaignFolder &folder;
  StatusDisplay &display;
  const JudgeSetup &setup;
  const ReproTools &tools;
  const KnownList &known;
  std::string toolchain;
  std::deque<StoredJob> unreduced, rechecks, samples, knownOnes;
  /// Jobs that could not be run, and the Unix times of their next tries.
  std::deque<std::pair<double, StoredJob>> postponed;
  /// The signatures that reduction has changed although they seemed final.
  std::map<std::string, std::string> finalSignatures;
  std::map<std::string, double> oldFailureSeconds;
  double startTime = getUnixTime();
  double startCPUSeconds;
  double reducingSeconds = 0, optionalSeconds = 0;
  unsigned numReduced = 0;
};

} // namespace assay

#endif // ASSAY_FUZZERS_CAMPAIGN_FINDINGQUEUE_H
