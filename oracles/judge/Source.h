//===- Source.h - What a case must do -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_JUDGE_SOURCE_H
#define ASSAY_ORACLES_JUDGE_SOURCE_H

#include "oracles/judge/JudgeSetup.h"
#include "oracles/outcome/Comparison.h"
#include "oracles/outcome/Reason.h"

namespace assay {

/// A program before any pass, and its behaviour.
class Source {
public:
  Source(const Case &testCase, const JudgeSetup &setup);

  ModuleOp getProgram() const { return program.get(); }
  const Outcome &getOutcome() const { return outcome; }

  /// Why runs cannot be compared with this source, unless they can.
  const std::optional<Reason> &getUnusableReason() const {
    return unusableReason;
  }

  /// Compares what another run has shown with what the source shows.
  Comparison compare(const Observations &actual, FloatLicence licence);
  /// What the source shows, with error bounds.
  const Observations &getBounded(FloatLicence licence);

  /// Tries many more schedules, before a difference is held against a pass.
  /// Returns whether the source is still usable.
  bool confirm();

  /// How to interpret what passes made of this source. Its step limit is so
  /// far above the source's needs that reaching it means an endless loop.
  InterpreterOptions getOptionsForCompiled() const;
  /// Whether `compiled` ran into that limit, rather than into the user's.
  bool isEndless(const Outcome &compiled) const;

  /// The compiled forms in which no fault was found, by their fingerprints, and
  /// how many values of each could not be compared.
  llvm::DenseMap<uint64_t, uint64_t> goodForms;

private:
  Outcome run(const InterpreterOptions &how) const;
  void trySchedules(unsigned total);

  OwningModule program;
  /// What the reference pipeline made of it, if it needs that.
  OwningModule lowered;
  InterpreterOptions options;
  double tolerance;
  uint64_t spareSteps;
  Outcome outcome;
  /// By FloatLicence::getNumber. Few cases need any.
  std::array<std::optional<Observations>, 4> bounded;
  std::optional<Reason> unusableReason;
  unsigned numSchedules = 1;
};

/// The location and the notes of a fault, one to a line.
std::string describeFaultSites(const Fault &fault);

} // namespace assay

#endif // ASSAY_ORACLES_JUDGE_SOURCE_H
