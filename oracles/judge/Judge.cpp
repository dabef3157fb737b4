//===- Judge.cpp ----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/judge/Judge.h"

#include "oracles/judge/ScheduleCheck.h"
#include "oracles/outcome/Comparison.h"
#include "support/Fingerprint.h"
#include "support/JSON.h"
#include "support/case/Schedule.h"
#include "support/process/Activity.h"

#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/ADT/StringSet.h"

using namespace assay;

static constexpr size_t maxLoweringSteps = 200;

/// A finding that so far only says how the trial came about.
static Finding startFinding(const Trial &trial, StringRef oracle) {
  Finding finding;
  finding.oracle = oracle.str();
  finding.pipeline = trial.history;
  finding.numCaseSteps = trial.numCaseSteps.value_or(trial.history.size());
  finding.settings = trial.settings;
  finding.floats = trial.obligations.floats;
  return finding;
}

static void nameCulprit(Finding &finding, const PassStep &step) {
  finding.pass = step.name;
  finding.step = isScheduleStep(step) ? getStepName(step).str() : "";
}

static Verdict conclude(const Trial &trial, Finding finding) {
  return trial.excuse ? Verdict::inconclusive(*trial.excuse)
                      : Verdict::found(std::move(finding));
}

/// If the worker dies, its supervisor completes this finding.
static void leaveNote(const Trial &trial, const Finding &finding) {
  leaveNoteForSupervisor([&] { return printJSON(conclude(trial, finding)); });
}

static unsigned countAllocatingOps(ModuleOp module) {
  unsigned count = 0;
  module.walk([&](Operation *op) {
    count += mlir::hasEffect<mlir::MemoryEffects::Allocate>(op);
  });
  return count;
}

using OpCounts = llvm::SmallDenseMap<mlir::OperationName, unsigned>;

/// Any pass may turn a `to_buffer` into a copy, for deallocation to free later.
static bool awaitsDeallocation(ModuleOp module) {
  auto stop = [](mlir::bufferization::ToBufferOp) {
    return mlir::WalkResult::interrupt();
  };
  return module.walk(stop).wasInterrupted();
}

static OpCounts countMathOps(ModuleOp module) {
  OpCounts counts;
  module.walk([&](Operation *op) {
    if (llvm::isa_and_present<mlir::math::MathDialect>(op->getDialect()))
      ++counts[op->getName()];
  });
  return counts;
}

/// Whether a pass may have put an approximation in the place of a function.
static bool hasLostMathOps(const OpCounts &before, ModuleOp module) {
  OpCounts after = before.empty() ? before : countMathOps(module);
  return llvm::any_of(before, [&](const auto &entry) {
    return after.lookup(entry.first) < entry.second;
  });
}

/// As values, or as what the runtime's functions give once those are lowered.
static bool hasAsyncObjects(ModuleOp module) {
  auto isObject = llvm::IsaPred<mlir::async::TokenType, mlir::async::ValueType,
                                mlir::async::GroupType>;
  return module
      .walk([&](Operation *op) {
        auto symbol = dyn_cast<mlir::SymbolOpInterface>(op);
        bool isFound = llvm::any_of(op->getResultTypes(), isObject) ||
                       (symbol && op != module &&
                        symbol.getName().starts_with("mlirAsyncRuntime"));
        return mlir::WalkResult(llvm::failure(isFound));
      })
      .wasInterrupted();
}

/// A function that a pass has declared lies in a library, so the zeros that an
/// oracle returned for it are no fault of the pass.
static void giveUpOnLibraryCalls(Outcome &outcome, ModuleOp source) {
  for (const ExternalCall &call : outcome.observations.calls)
    if (!call.isOp && !source.lookupSymbol(call.callee) &&
        !source.lookupSymbol("_mlir_ciface_" + call.callee))
      outcome.reason = "a pass has added a call of @" + call.callee;
}

/// A made-up tensor has no counterpart once its function returns a buffer. Says
/// so if `module` has such a function.
static std::optional<std::string> findLostTensorResult(const Source &source,
                                                       ModuleOp module) {
  auto returnsTensor = [](ModuleOp scope, StringRef name) {
    auto function = scope.lookupSymbol<mlir::FunctionOpInterface>(name);
    return function && llvm::any_of(function.getResultTypes(),
                                    llvm::IsaPred<mlir::TensorType>);
  };
  llvm::StringSet<> seen;
  for (const ExternalCall &call : source.getOutcome().observations.calls)
    if (seen.insert(call.callee).second &&
        returnsTensor(source.getProgram(), call.callee) &&
        !returnsTensor(module, call.callee))
      return "no buffer can be made up for the result of @" + call.callee;
  return std::nullopt;
}

static void applyContract(const PassContract &contract, Obligations &duties) {
  if (contract.leaks != LeakEffect::Keeps)
    duties.freesAll = contract.leaks == LeakEffect::FreesAll;
  duties.countsReferences |= contract.insertsRefCounts;
}

static bool listsRefusal(const PassContract &contract, StringRef message) {
  return llvm::any_of(contract.refusals, [&](StringRef refusal) {
    return message.contains(refusal);
  });
}

/// MLIR finds only at run time that a pass is nested under the wrong op.
static bool isMisplaced(StringRef message) {
  return message.contains("to schedule") && message.contains("pass");
}

std::optional<PassContract> Judge::findContract(const PassStep &step) const {
  std::optional<PassContract> contract =
      setup.findContract ? setup.findContract(step) : std::nullopt;
  if (contract)
    setup.toolchain->adaptContract(step, *contract);
  return contract;
}

static std::string findDoubt(const std::optional<PassContract> &contract,
                             const Source &source) {
  if (!contract)
    return "";
  if (!contract->findDoubt)
    return contract->contested;
  return contract->findDoubt(source.getProgram()).value_or(contract->contested);
}

void Judge::blameStep(Finding &finding, size_t culprit,
                      const Source &source) const {
  const PassStep &step = finding.pipeline[culprit];
  finding.culprit = culprit;
  nameCulprit(finding, step);
  finding.contested = findDoubt(findContract(step), source);
}

Trial Judge::begin(const Case &testCase) {
  return restart(std::make_shared<Source>(testCase, setup), testCase.settings);
}

Trial Judge::restart(std::shared_ptr<Source> source,
                     const RunSettings &settings) {
  Trial trial;
  trial.settings = settings;
  trial.module = source->getProgram().clone();
  trial.fingerprint = getFingerprint(*trial.module);
  trial.obligations.freesAll =
      !source->getOutcome().leak && !awaitsDeallocation(*trial.module);
  trial.numAllocations = source->getOutcome().statistics.allocations;
  trial.source = std::move(source);
  return trial;
}

/// How the trial's program breaks the preconditions of a pass, if it does.
static std::optional<std::string> findViolation(const Trial &trial,
                                                const PassContract &contract) {
  ModuleOp module = trial.module.get();
  auto entry =
      module.lookupSymbol<mlir::SymbolOpInterface>(trial.settings.entry);
  if (contract.needsPublicEntry && entry && entry.isPrivate())
    return "@" + trial.settings.entry +
           " is private, so the pass may take it for dead";
  return contract.findViolation ? contract.findViolation(module) : std::nullopt;
}

Verdict Judge::runPass(Trial &trial, const PassStep &step,
                       const std::optional<PassContract> &contract) {
  if (contract)
    if (std::optional<std::string> why = findViolation(trial, *contract))
      trial.excuse =
          Reason(Obstacle::OutsideContract, getStepName(step) + ": " + *why);

  trial.history.push_back(step);
  Finding finding = startFinding(trial, stepsOracle);
  finding.culprit = trial.history.size() - 1;
  nameCulprit(finding, step);
  finding.contested = contract ? contract->contested : "";
  leaveNote(trial, finding);

  PassResult result = setup.toolchain->run(step, trial.module);
  if (result.status == PassResult::Status::Done) {
    trial.fingerprint = getFingerprint(*trial.module);
    return Verdict::pass();
  }
  // What a failed pass leaves may have dangling uses, and crash when erased.
  (void)trial.module.release();

  finding.contested = findDoubt(contract, *trial.source);
  finding.message = result.message;
  finding.frames = result.frames;
  finding.circumstance = result.circumstance;
  switch (result.status) {
  case PassResult::Status::Refused:
    // Where our own lowering chose the pass, the choice may be at fault.
    if (trial.numCaseSteps)
      return Verdict::inconclusive(Obstacle::LoweringIncomplete,
                                   getStepName(step) + ": " + result.message);
    if (!contract || listsRefusal(*contract, result.message) ||
        isMisplaced(result.message))
      return Verdict::inconclusive(Obstacle::PassRefuses,
                                   getStepName(step) + ": " + result.message);
    finding.kind = FindingKind::LoweringFailure;
    break;
  case PassResult::Status::InvalidIR:
    finding.kind = FindingKind::InvalidIR;
    break;
  case PassResult::Status::Crashed:
    finding.kind = FindingKind::CompilerCrash;
    break;
  case PassResult::Status::Hung:
    finding.kind = FindingKind::CompilerHang;
    break;
  case PassResult::Status::Obstructed:
  case PassResult::Status::Done:
    return Verdict::inconclusive(result.obstacle, result.message);
  }
  return conclude(trial, std::move(finding));
}

Verdict Judge::advance(Trial &trial, const PassStep &step) {
  if (!isScheduleStep(step))
    return advanceWhole(trial, step);
  return advanceSchedule(trial, step, setup.findContract,
                         [&](Trial &attempt, const PassStep &part) {
                           return advanceWhole(attempt, part);
                         });
}

Verdict Judge::advanceWhole(Trial &trial, const PassStep &step) {
  std::optional<PassContract> contract = findContract(step);
  unsigned numAllocatingOps = contract ? 0 : countAllocatingOps(*trial.module);
  bool isInexact = contract && contract->inexactFloats;
  OpCounts mathOps =
      isInexact || !contract ? countMathOps(*trial.module) : OpCounts();
  uint64_t before = trial.fingerprint;
  // A pass that had nothing to count does not answer for objects made later.
  if (trial.obligations.countsReferences && !hasAsyncObjects(*trial.module))
    trial.obligations.countsReferences = false;
  if (Verdict verdict = runPass(trial, step, contract); !verdict.isPass())
    return verdict;

  if (contract)
    applyContract(*contract, trial.obligations);
  else if (countAllocatingOps(*trial.module) > numAllocatingOps)
    trial.obligations.freesAll = false;

  FloatLicence &floats = trial.obligations.floats;
  floats.reorders |= isInexact && trial.fingerprint != before;
  floats.approximates |= hasLostMathOps(mathOps, *trial.module);

  bool addsDuty = contract && (contract->leaks == LeakEffect::FreesAll ||
                               contract->insertsRefCounts);
  if (trial.fingerprint == before && !addsDuty) {
    if (trial.numCovered + 1 == trial.history.size())
      trial.markCovered();
    return Verdict::pass();
  }
  if (trial.numCaseSteps || !asksFor(trial.settings, stepsOracle) ||
      trial.source->getUnusableReason())
    return Verdict::pass();
  return interpretStep(trial, contract.has_value());
}

Verdict Judge::interpretStep(Trial &trial, bool hasContract) {
  Obligations &duties = trial.obligations;
  if (!trial.source->goodForms.contains(trial.getForm())) {
    InterpreterOptions options = trial.source->getOptionsForCompiled();
    options.checkRefCounts = duties.countsReferences;
    Outcome actual;
    if (auto lost = findLostTensorResult(*trial.source, *trial.module))
      actual = Outcome::unsupported(*lost);
    else if (llvm::Error error =
                 interpret(*trial.module, options, setup).moveInto(actual)) {
      trial.uncoveredReason = Reason(Obstacle::ReferenceFails,
                                     getStepName(trial.history.back()) + ": " +
                                         llvm::toString(std::move(error)));
      return Verdict::pass();
    }
    if (trial.source->isEndless(actual))
      actual = Outcome::faulted(FindingKind::RuntimeHang,
                                "no end after " + Twine(options.limits.steps) +
                                    " steps");
    giveUpOnLibraryCalls(actual, trial.source->getProgram());
    if (!actual.reason.empty()) {
      trial.uncoveredReason =
          Reason(Obstacle::InterpreterCannotFollow,
                 getStepName(trial.history.back()) + ": " + actual.reason);
      trial.mayRace |= actual.hasUnorderedWrites;
      return Verdict::pass();
    }
    if (trial.mayRace && actual.fault &&
        actual.fault->kind == FindingKind::DataRace)
      return Verdict::inconclusive(*trial.uncoveredReason);

    bool addedAllocations =
        actual.statistics.allocations > trial.numAllocations;
    trial.numAllocations = actual.statistics.allocations;
    if (!hasContract && addedAllocations && actual.leak)
      duties.freesAll = false;
    Verdict verdict = compare(trial, actual, stepsOracle);
    if (verdict.finding)
      blameStep(*verdict.finding, trial.numCovered, *trial.source);
    if (!verdict.isPass())
      return verdict;
    trial.source->goodForms[trial.getForm()] = verdict.checked.uncompared;
  }
  trial.numUncompared = std::max(
      trial.numUncompared, trial.source->goodForms.lookup(trial.getForm()));
  trial.markCovered();
  return Verdict::pass();
}

Verdict Judge::compare(const Trial &trial, const Outcome &actual,
                       StringRef oracle) {
  Source &source = *trial.source;
  const Observations &expected = source.getOutcome().observations;
  FloatLicence licence = trial.obligations.floats;
  Comparison values = source.compare(actual.observations, licence);
  std::optional<Fault> fault = actual.fault;
  if (!fault && values.difference)
    fault = Fault{FindingKind::WrongResult, *values.difference};
  if (!fault && trial.obligations.freesAll)
    fault = actual.leak;
  // On the other side of a branch that may go either way, the source itself may
  // have this fault.
  if (fault && !values.difference && !values.isMatch() &&
      source.getBounded(licence).openBranch)
    fault.reset();
  if (!fault) {
    Verdict verdict;
    verdict.checked.uncompared = values.numUncompared;
    return verdict;
  }
  if (!source.confirm())
    return Verdict::inconclusive(*source.getUnusableReason());

  Finding finding = startFinding(trial, oracle);
  finding.kind = fault->kind;
  finding.message = fault->message;
  finding.circumstance = fault->circumstance;
  finding.details = describeFaultSites(*fault);
  finding.expected = describe(expected);
  finding.actual = describe(actual.observations);
  finding.followsRightRun = actual.followsRightRun;
  return conclude(trial, std::move(finding));
}

Verdict Judge::lower(Trial &trial, Backend &backend) {
  size_t start = trial.history.size();
  trial.numCaseSteps = start;
  while (trial.history.size() - start < maxLoweringSteps) {
    bool isOwn = trial.history.size() == start && !setup.ownLowering.empty();
    Expected<Pipeline> steps = setup.toolchain->resolve(
        isOwn ? setup.ownLowering
              : backend.planLowering(*trial.module, trial.history,
                                     trial.settings));
    if (!steps)
      return Verdict::inconclusive(Obstacle::LoweringIncomplete,
                                   llvm::toString(steps.takeError()));
    if (steps->empty())
      break;
    for (const PassStep &step : *steps) {
      Verdict verdict = advance(trial, step);
      if (verdict.finding)
        verdict.finding->oracle = backend.getName().str();
      if (!verdict.isPass())
        return verdict;
    }
  }
  return Verdict::pass();
}

Verdict Judge::execute(const Trial &trial, Backend &backend) {
  Trial lowered = trial.clone();
  if (Verdict verdict = lower(lowered, backend); !verdict.isPass())
    return verdict;

  if (auto lost = findLostTensorResult(*trial.source, *lowered.module))
    return Verdict::inconclusive(Obstacle::BackendCannotRun,
                                 backend.getName() + ": " + *lost);
  leaveNote(lowered, startFinding(lowered, backend.getName()));
  Outcome actual = backend.execute(*lowered.module, lowered.settings,
                                   lowered.source->getOutcome(),
                                   lowered.obligations.countsReferences);
  giveUpOnLibraryCalls(actual, lowered.source->getProgram());
  if (!actual.reason.empty())
    return Verdict::inconclusive(Obstacle::BackendCannotRun,
                                 backend.getName() + ": " + actual.reason);
  ++numRuns[backend.getName()];
  return compare(lowered, actual, backend.getName());
}

/// Adds the counts to the verdict on `trial`. A value that could not be
/// compared leaves no room for a pass.
static Verdict sumUp(Verdict verdict, const Trial &trial, size_t numChecked) {
  Checked &checked = verdict.checked;
  if (verdict.finding)
    numChecked = std::min(verdict.finding->culprit.value_or(SIZE_MAX - 1) + 1,
                          verdict.finding->numCaseSteps);
  checked.passes = numChecked;
  if (trial.source->getUnusableReason() ||
      (verdict.isInconclusive() && numChecked == 0))
    return verdict;
  uint64_t numValues = countValues(trial.source->getOutcome().observations);
  checked.uncompared = std::max(checked.uncompared, trial.numUncompared);
  checked.compared = numValues - std::min(numValues, checked.uncompared);
  if (verdict.isPass() && checked.uncompared > 0)
    verdict.reason = Reason(
        Obstacle::UncomparedValues,
        Twine(checked.uncompared) +
            " differ from the source's, and rounding or an open choice of an "
            "op may explain that");
  return verdict;
}

Verdict Judge::finish(const Trial &trial) {
  if (const std::optional<Reason> &reason = trial.source->getUnusableReason())
    return Verdict::inconclusive(*reason);

  bool asksForSteps = asksFor(trial.settings, stepsOracle);
  bool covered = asksForSteps && trial.numCovered == trial.history.size();
  Verdict verdict =
      Verdict::inconclusive(trial.uncoveredReason.value_or(Obstacle::NoOracle));
  uint64_t numUncompared = 0;
  for (Backend *backend : setup.backends) {
    if (!asksFor(trial.settings, backend->getName()))
      continue;
    verdict = execute(trial, *backend);
    if (verdict.finding || trial.source->getUnusableReason())
      return sumUp(std::move(verdict), trial, 0);
    covered |= verdict.isPass();
    numUncompared = std::max(numUncompared, verdict.checked.uncompared);
  }
  if (!covered)
    return sumUp(std::move(verdict), trial,
                 asksForSteps ? trial.numCovered : 0);
  verdict = Verdict::pass();
  verdict.checked.uncompared = numUncompared;
  return sumUp(std::move(verdict), trial, trial.history.size());
}

Verdict Judge::check(const Case &testCase) {
  Expected<Pipeline> pipeline = setup.toolchain->resolve(testCase.pipeline);
  if (!pipeline)
    return Verdict::inconclusive(Obstacle::MissingPass,
                                 llvm::toString(pipeline.takeError()));
  Trial trial = begin(testCase);
  for (const PassStep &step : *pipeline)
    if (Verdict verdict = advance(trial, step); !verdict.isPass())
      return sumUp(std::move(verdict), trial, trial.numCovered);
  return finish(trial);
}
