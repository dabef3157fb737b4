//===- Tally.h - What a campaign has done ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_STORE_TALLY_H
#define ASSAY_FUZZERS_STORE_TALLY_H

#include "oracles/outcome/Reason.h"
#include "support/JSON.h"

#include <map>

namespace assay {

/// How useful a pass or a recipe has been.
struct Score {
  uint64_t drawn = 0;
  /// How often the pass changed the IR, or a pass changed a program that held
  /// the recipe.
  uint64_t changed = 0;
  /// The failing cases that blamed the pass, or that held the recipe.
  uint64_t found = 0;
  /// The features of coverage that the pass was the first to reach. These do
  /// not add up.
  uint64_t coverage = 0;
  /// How many of the pass's results were compared with the baseline's, how many
  /// differed, and how many of those the baseline got wrong.
  uint64_t compared = 0;
  uint64_t differed = 0;
  uint64_t fixed = 0;
};

/// Counts that add up over workers, runs and machines.
struct Tally {
  uint64_t programs = 0;
  /// Programs that were invalid or undefined, which is the generator's fault.
  uint64_t undefinedPrograms = 0;
  /// A case is one program with one pipeline.
  uint64_t passed = 0;
  uint64_t failed = 0;
  uint64_t inconclusive = 0;
  /// The failing cases that were not reduced, and count for no finding.
  uint64_t presumedRepeats = 0;
  /// The failures that did not show again. They count as inconclusive.
  uint64_t unconfirmed = 0;
  /// The failures that the baseline has too. They count as passed.
  uint64_t oldFailures = 0;
  uint64_t passChecks = 0;
  uint64_t nativeRuns = 0;
  uint64_t emitcRuns = 0;
  std::map<std::string, uint64_t> reasons;
  std::map<std::string, Score> passes, recipes;

  uint64_t getNumCases() const { return passed + failed + inconclusive; }
  /// Counts an inconclusive case under its reason, stripped of particulars.
  void countInconclusive(const Reason &reason);

  Tally &operator+=(const Tally &other);
  /// What has been counted since this tally was `earlier`.
  Tally since(const Tally &earlier) const;
};

json::Value toJSON(const Score &score);
bool fromJSON(const json::Value &value, Score &score, json::Path path);
json::Value toJSON(const Tally &tally);
bool fromJSON(const json::Value &value, Tally &tally, json::Path path);

} // namespace assay

#endif // ASSAY_FUZZERS_STORE_TALLY_H
