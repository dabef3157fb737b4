//===- Source.cpp ---------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/judge/Source.h"

#include "support/Choices.h"

using namespace assay;

static constexpr unsigned numConfirmingSchedules = 16;
static constexpr uint64_t usualStackBytes = 8 << 20;

static std::string describeLocation(Location location) {
  if (auto position = location->findInstanceOf<mlir::FileLineColLoc>())
    return (position.getFilename().getValue() + ":" +
            Twine(position.getLine()) + ":" + Twine(position.getColumn()) +
            ": ")
        .str();
  return "";
}

std::string assay::describeFaultSites(const Fault &fault) {
  std::string text;
  if (fault.location)
    text +=
        describeLocation(*fault.location) + "error: " + fault.message + "\n";
  for (const Fault::Note &note : fault.notes)
    text += describeLocation(note.location) + "note: " + note.message + "\n";
  return text;
}

static std::optional<Reason> explainUnfinished(const Outcome &outcome) {
  switch (outcome.status) {
  case Outcome::Status::Finished:
    return std::nullopt;
  case Outcome::Status::Faulted:
    return Reason(
        Obstacle::UndefinedSource,
        (outcome.fault->location ? describeLocation(*outcome.fault->location)
                                 : "") +
            getKindName(outcome.fault->kind) + ": " + outcome.fault->message);
  case Outcome::Status::Unsupported:
    return Reason(Obstacle::UnsupportedSource, outcome.reason);
  case Outcome::Status::LimitReached:
    return Reason(Obstacle::SourceBeyondLimit, outcome.reason);
  }
  llvm_unreachable("unknown status");
}

Source::Source(const Case &testCase, const JudgeSetup &setup)
    : program(testCase.program.get().clone()), tolerance(setup.tolerance),
      spareSteps(setup.spareSteps) {
  options.entry = testCase.settings.entry;
  options.scheduleSeed = testCase.settings.scheduleSeed;
  options.limits = setup.limits;
  options.isSource = true;
  options.vscale = testCase.settings.vscale;
  options.runsUnknownOps = testCase.settings.opaqueOps;
  if (setup.toInterpretable)
    if (llvm::Error error = setup.toInterpretable(*program).moveInto(lowered)) {
      unusableReason =
          Reason(Obstacle::ReferenceFails, llvm::toString(std::move(error)));
      outcome = Outcome::unsupported(unusableReason->str());
      return;
    }
  outcome = run(options);
  unusableReason = explainUnfinished(outcome);
  trySchedules(setup.numSourceSchedules);
}

Outcome Source::run(const InterpreterOptions &how) const {
  return interpret(lowered ? lowered.get() : program.get(), how);
}

void Source::trySchedules(unsigned total) {
  if (!outcome.usedSchedule)
    return;
  for (; numSchedules < total && !unusableReason; ++numSchedules) {
    InterpreterOptions other = options;
    other.scheduleSeed = mixSeeds(options.scheduleSeed, numSchedules);
    Outcome again = run(other);
    unusableReason = explainUnfinished(again);
    if (unusableReason)
      return;
    if (auto difference = compare(again.observations, {}).difference)
      unusableReason = Reason(Obstacle::ScheduleDependentSource, *difference);
    if (!outcome.leak)
      outcome.leak = again.leak;
  }
}

const Observations &Source::getBounded(FloatLicence licence) {
  std::optional<Observations> &known = bounded[licence.getNumber()];
  if (!known) {
    // This is the same run again, and may only count its work otherwise.
    InterpreterOptions again = options;
    again.floats = licence;
    again.limits.steps = again.limits.memoryBytes = INT64_MAX;
    known = run(again).observations;
  }
  return *known;
}

Comparison Source::compare(const Observations &actual, FloatLicence licence) {
  Comparison plain = compareRuns(outcome.observations, actual, tolerance);
  if (plain.isMatch())
    return plain;
  return compareRuns(getBounded(licence), actual, tolerance);
}

bool Source::confirm() {
  trySchedules(numConfirmingSchedules);
  return !unusableReason;
}

InterpreterOptions Source::getOptionsForCompiled() const {
  // Lowering turns one op into a loop over its elements, or over its bits.
  const RunStatistics &needs = outcome.statistics;
  uint64_t budget = spareSteps + 1000 * needs.ops + 100 * needs.peakBytes;
  InterpreterOptions compiled = options;
  compiled.isSource = false;
  compiled.signatures = outcome.signatures;
  compiled.limits.stackBytes =
      usualStackBytes + 2 * (needs.peakBytes + needs.piledBytes);
  compiled.limits.steps = std::min(options.limits.steps, budget);
  return compiled;
}

bool Source::isEndless(const Outcome &compiled) const {
  uint64_t budget = getOptionsForCompiled().limits.steps;
  // An op costs a step or more. If the steps went on a few large ops, nothing
  // says that the program loops.
  return compiled.ranOutOfSteps && budget < options.limits.steps &&
         compiled.statistics.ops >= budget / 8;
}
