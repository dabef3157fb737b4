//===- Driver.h - The search for a smaller case ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_REDUCER_DRIVER_H
#define ASSAY_REDUCER_DRIVER_H

#include "oracles/interpreter/Interpreter.h"
#include "reducer/Cost.h"
#include "reducer/reductions/Reduction.h"

namespace assay {

/// Owns the best case so far, and alone decides what replaces it: a candidate
/// that costs less, verifies, and satisfies the predicate.
class Driver {
public:
  struct Hooks {
    /// Is only asked about valid cases, and only once about each.
    std::function<bool(const Case &)> isInteresting;
    std::function<void(const Case &)> onImprovement;
    /// If set, tells for many candidates at once which are likely to be
    /// interesting. That pays where each question starts a process.
    std::function<std::vector<bool>(ArrayRef<Case>)> screen;
    /// Announces an attempt, and may forbid it.
    std::function<bool(StringRef reduction, uint64_t attempt)> mayTry;
  };

  Driver(Case start, Reductions reductions, Limits limits, Hooks hooks);

  /// Applies the reductions up to `lastStage` until none of them helps.
  void run(Reduction::Stage lastStage);

  /// Judges a candidate that no reduction made.
  bool consider(Case candidate);

  const Case &getBest() const { return best; }

private:
  /// One of the edits that a reduction offers for an op of the best case.
  struct Site {
    Operation *op;
    size_t variant;
  };

  void adopt(Case testCase, const Cost &newCost);
  std::vector<Site> findSites(const Reduction &reduction);
  std::optional<Case> applyEdits(const Reduction &reduction,
                                 ArrayRef<Site> sites);
  std::optional<Case> tryEdits(const Reduction &reduction, ArrayRef<Site> sites,
                               size_t first, size_t chunk);
  bool isWorthScreening(const Case &candidate) const;
  void applyScreened(const Reduction &reduction, std::vector<Site> &sites,
                     size_t chunk);
  void screenAhead(Reduction::Stage lastStage);
  void apply(const Reduction &reduction);

  Reductions reductions;
  Limits limits;
  Hooks hooks;
  /// Marks the dead code of the best case. The failure may need it, so
  /// candidates are only swept of what their edits have made dead.
  Location pin;

  Case best;
  Cost cost;
  uint64_t numImprovements = 0;
  /// How many screenings in a row have found nothing.
  unsigned numVainScreenings = 0;
  RunTimeValues values;
  llvm::DenseSet<uint64_t> rejected;
  /// For each reduction, the number of improvements when it last gave none.
  llvm::StringMap<std::optional<uint64_t>> exhaustedAt;
};

} // namespace assay

#endif // ASSAY_REDUCER_DRIVER_H
