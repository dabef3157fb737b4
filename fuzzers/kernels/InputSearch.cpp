//===- InputSearch.cpp - Finds inputs for which a kernel is defined -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/kernels/InputSearch.h"

#include "oracles/judge/Source.h"

using namespace assay;

/// An input that takes more steps is heavy. It may have made a loop endless.
static constexpr uint64_t quickSteps = 3'000'000;
static constexpr unsigned maxHeavyInputs = 2;
/// No more inputs are added once those so far take this many ops.
static constexpr uint64_t enoughOps = 1'000'000;
static constexpr unsigned maxAmendmentsOfOneInput = 50;

Expected<Case> assay::makeCalls(KernelProgram program, const Case &origin,
                                ArrayRef<KernelInput> inputs,
                                bool hidesScalars) {
  if (!inputs.empty())
    if (Error error = addCaller(program, inputs, hidesScalars))
      return error;
  Case calls{std::move(program.module), {}, origin.settings, origin.name};
  calls.otherResources = origin.otherResources;
  calls.settings.entry = RunSettings().entry;
  for (const PassStep &step : origin.pipeline)
    if (std::optional<PassStep> own = program.retarget(step))
      calls.pipeline.push_back(std::move(*own));
  return calls;
}

namespace {
/// What became of one input.
struct Attempt {
  KernelInput input;
  /// Nothing if the kernel is defined for it.
  std::optional<Reason> reason;
  Misfit misfit;
  /// The place of the misfit's op in the module. Later is taken for better.
  size_t progress = 0;
  bool failsInCaller = false;
  uint64_t numOps = 0;

  bool isUndefined() const { return reason && reason->blamesSource(); }
};

class Search {
public:
  Search(const KernelProgram &program, const RunSettings &settings,
         const JudgeSetup &setup, const SearchEffort &effort)
      : program(program), origin{nullptr, {}, settings}, setup(setup),
        effort(effort), space(program.function),
        amendmentsLeft(effort.amendments) {
    program.module.get().walk([&](Operation *op) {
      places.try_emplace(op->getLoc(), op, places.size());
    });
  }

  FoundInputs run();

private:
  Attempt attempt(KernelInput input, uint64_t steps = quickSteps) const;
  Attempt findNear(KernelInput input);
  Attempt amend(Attempt best);
  void runHeavy(ArrayRef<KernelInput> heavy);

  const KernelProgram &program;
  Case origin;
  const JudgeSetup &setup;
  const SearchEffort &effort;
  InputSpace space;
  llvm::DenseMap<Location, std::pair<Operation *, size_t>> places;
  unsigned amendmentsLeft;
  /// The amended inputs that have worked.
  std::vector<KernelInput> models;
  FoundInputs found;
};
} // namespace

Attempt Search::attempt(KernelInput input, uint64_t steps) const {
  Attempt result{std::move(input)};
  Expected<Case> call = makeCalls(program.clone(), origin, result.input);
  if (!call) {
    result.reason =
        Reason(Obstacle::NoCaller, llvm::toString(call.takeError()));
    return result;
  }
  JudgeSetup limited = setup;
  limited.limits.steps = std::min(setup.limits.steps, steps);
  Source source(*call, limited);
  result.reason = source.getUnusableReason();
  result.numOps = source.getOutcome().statistics.ops;
  const std::optional<Fault> &fault = source.getOutcome().fault;
  if (!fault || !fault->location)
    return result;

  result.failsInCaller = isInCaller(*fault->location);
  if (result.failsInCaller && !result.input.isPartlyUndefined &&
      llvm::all_of(found.inputs,
                   std::mem_fn(&KernelInput::isPartlyUndefined))) {
    result.input.isPartlyUndefined = true;
    Attempt partial = attempt(result.input, steps);
    result.input.isPartlyUndefined = false;
    if (!partial.reason)
      return partial;
  }
  std::tie(result.misfit.op, result.progress) = places.lookup(*fault->location);
  if (const std::optional<Fault::Misfit> &misfit = fault->misfit) {
    result.misfit.actual = misfit->actual;
    result.misfit.needed = misfit->needed;
    if (!misfit->needsEqualShape)
      for (auto [size, index] : llvm::zip(misfit->actual, result.misfit.needed))
        index = std::max(size, std::min<int64_t>(index, INT32_MAX) + 1);
  }
  return result;
}

Attempt Search::amend(Attempt best) {
  Choices choices = Choices::fromSeed(best.input.number);
  for (unsigned tries = 0; tries < maxAmendmentsOfOneInput &&
                           amendmentsLeft > 0 && best.isUndefined();
       ++tries) {
    --amendmentsLeft;
    KernelInput input = space.amend(best.input, best.misfit, choices);
    if (input.arguments == best.input.arguments)
      continue;
    Attempt next = attempt(std::move(input));
    if (!next.reason || (next.isUndefined() && next.progress >= best.progress))
      best = std::move(next);
  }
  if (!best.reason)
    models.push_back(best.input);
  return best;
}

Attempt Search::findNear(KernelInput input) {
  Attempt first = attempt(input);
  if (!first.isUndefined())
    return first;
  // Kernels that are defined for most inputs need no help with the others.
  if (input.isTame() && (found.inputs.size() < 3 || !models.empty()))
    if (Attempt amended = amend(first); !amended.reason)
      return amended;
  if (models.empty())
    return first;
  input.arguments = models[input.number % models.size()].arguments;
  return attempt(std::move(input));
}

void Search::runHeavy(ArrayRef<KernelInput> heavy) {
  for (const KernelInput &input : heavy) {
    Attempt result = attempt(input, setup.limits.steps);
    found.obstacle = result.reason;
    if (!result.reason) {
      found.inputs.push_back(std::move(result.input));
      --found.numSkipped;
    }
    if (!result.isUndefined())
      return;
  }
}

FoundInputs Search::run() {
  SmallVector<unsigned> numbers = effort.numbers;
  if (numbers.empty())
    llvm::append_range(numbers, llvm::seq(KernelInput::numAll));
  if (mlir::func::FuncOp(program.function).getNumArguments() == 0)
    numbers.truncate(1);

  std::vector<KernelInput> heavy;
  std::optional<Reason> firstSkip;
  uint64_t numOps = 0;
  for (unsigned number : numbers) {
    Attempt result = findNear(space.propose(number));
    if (!result.reason) {
      found.inputs.push_back(std::move(result.input));
      if ((numOps += result.numOps) > enoughOps)
        break;
      continue;
    }
    bool isHeavy = result.reason == Obstacle::SourceBeyondLimit;
    bool isTooLarge =
        result.reason == Obstacle::NoCaller && number != numbers[0];
    if (!result.isUndefined() && !isHeavy && !isTooLarge) {
      found.obstacle = result.reason;
      return std::move(found);
    }
    ++found.numSkipped;
    firstSkip = firstSkip ? firstSkip : result.reason;
    if (isHeavy)
      heavy.push_back(std::move(result.input));
    if (heavy.size() == maxHeavyInputs)
      break;
  }

  // A heavy input that is tame is the kernel's ordinary work.
  if (effort.runsHeavyKernels && !heavy.empty() &&
      (found.inputs.empty() || heavy.front().number == numbers[0]))
    runHeavy(heavy);
  if (found.obstacle && found.obstacle->blamesSource())
    firstSkip = std::exchange(found.obstacle, std::nullopt);
  if (found.inputs.empty() && !found.obstacle)
    found.obstacle = Reason(Obstacle::EveryInputSkipped, firstSkip->str());
  return std::move(found);
}

FoundInputs assay::findInputs(const KernelProgram &program,
                              const RunSettings &settings,
                              const JudgeSetup &setup,
                              const SearchEffort &effort) {
  return Search(program, settings, setup, effort).run();
}
