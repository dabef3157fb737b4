//===- Trial.h - A program part of the way through a pipeline -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_JUDGE_TRIAL_H
#define ASSAY_ORACLES_JUDGE_TRIAL_H

#include "oracles/judge/Source.h"
#include "support/Choices.h"

namespace assay {

/// What the contracts of the passes so far demand of the program.
struct Obligations {
  bool freesAll = false;
  bool countsReferences = false;
  FloatLicence floats;
};

struct Trial {
  std::shared_ptr<Source> source;
  RunSettings settings;
  OwningModule module;
  uint64_t fingerprint = 0;
  Obligations obligations;
  /// The heap allocations of the last interpreted run.
  uint64_t numAllocations = 0;

  /// The passes that have run.
  Pipeline history;
  /// How many of those the case asked for, once a back end adds its own.
  std::optional<size_t> numCaseSteps;
  /// How many of those the interpreter has found to be right.
  size_t numCovered = 0;
  /// The most values that it could not compare after any one of them.
  uint64_t numUncompared = 0;
  /// Why it has not judged the rest.
  std::optional<Reason> uncoveredReason;
  /// Set if one of the rest was used outside its contract. What goes wrong is
  /// then the pipeline's fault.
  std::optional<Reason> excuse;
  /// Set if one of the rest has left writes in no order that nothing reads,
  /// which is its right. A later pass then turns those into a race.
  bool mayRace = false;

  void markCovered() {
    numCovered = history.size();
    excuse.reset();
    mayRace = false;
  }

  /// Trials of one source and one form get the same verdict.
  uint64_t getForm() const {
    return mixSeeds(fingerprint, obligations.freesAll +
                                     2 * obligations.countsReferences +
                                     4 * obligations.floats.getNumber());
  }

  Trial clone() const {
    return {source,        settings,        module.get().clone(),
            fingerprint,   obligations,     numAllocations,
            history,       numCaseSteps,    numCovered,
            numUncompared, uncoveredReason, excuse,
            mayRace};
  }
};

} // namespace assay

#endif // ASSAY_ORACLES_JUDGE_TRIAL_H
