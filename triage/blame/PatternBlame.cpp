//===- PatternBlame.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/blame/PatternBlame.h"

#include "support/Context.h"
#include "support/Fingerprint.h"
#include "support/process/SharedValue.h"
#include "triage/blame/PatternWatcher.h"
#include "triage/confirm/Symptom.h"

#include "mlir/IR/Action.h"
#include "mlir/IR/PatternMatch.h"

using namespace assay;

OwningModule assay::runPasses(ModuleOp module, ArrayRef<PassStep> passes,
                              Toolchain &toolchain) {
  OwningModule result = module.clone();
  for (const PassStep &step : passes)
    if (toolchain.run(step, result).status != PassResult::Status::Done) {
      // What a failed pass leaves may crash when it is erased.
      (void)result.release();
      break;
    }
  return result;
}

static std::string findRunningPattern(const Case &testCase,
                                      const JudgeSetup &setup) {
  SharedValue<std::array<char, 512>> running;
  auto announce = [&](StringRef name) {
    name = name.take_front(running->size() - 1);
    *llvm::copy(name, running->begin()) = '\0';
  };
  auto answer = runInWorker(setup.hangSeconds, [&] {
    PatternWatcher watcher(*setup.context, [&](const auto &attempt) {
      std::string outer = running->data();
      announce(attempt.getName());
      attempt.apply();
      announce(outer);
    });
    runPasses(*testCase.program, testCase.pipeline, *setup.toolchain);
    return Nothing();
  });
  // Patterns that undo each other hang the driver, and none is alone at fault.
  return answer.death && !answer.death->hung ? running->data() : "";
}

Rewrite assay::findFatalPattern(const Case &testCase, const JudgeSetup &setup) {
  std::string name = findRunningPattern(testCase, setup);
  if (name.empty() || !isCanonicalization(name, *setup.context))
    return {name};
  // A pass may hand a sound canonicalization pattern the IR that it has broken.
  Case plain = testCase.clone();
  if (std::exchange(plain.pipeline.back(), {canonicalizerPass.str(), "", {}})
              .name != canonicalizerPass &&
      findRunningPattern(plain, setup) != name)
    return {};
  return {name, /*isCanonicalization=*/true};
}

//===----------------------------------------------------------------------===//
// Bisection
//===----------------------------------------------------------------------===//

static size_t findIndex(ModuleOp module, Operation *wanted) {
  std::vector<Operation *> ops = listOps(module);
  return llvm::find(ops, wanted) - ops.begin();
}

static bool holdsOp(ModuleOp module, StringRef name) {
  bool holds = false;
  module.walk(
      [&](Operation *op) { holds |= op->getName().getStringRef() == name; });
  return holds;
}

namespace {
/// Stands in for a pass, and gives a prepared module as its output.
class ReplayToolchain : public Toolchain {
public:
  std::string getVersion() const override { return "replay"; }
  bool hasPass(StringRef) const override { return true; }
  Expected<Pipeline> resolve(ArrayRef<PassStep> pipeline) override {
    return pipeline.vec();
  }
  PassResult run(const PassStep &, OwningModule &module) override {
    module = output.clone();
    return {};
  }

  ModuleOp output;
};

/// The IR before attempt k of a pattern is moment 2k + 1, and after it 2k + 2.
/// Moment 0 is the pass's input.
struct Moment {
  /// Null if the IR is invalid.
  OwningModule module;
  /// After a pattern: its name, its root, and the IR that it was given.
  std::string pattern, root;
  OwningModule input;
  size_t rootIndex = 0;

  size_t numMoments = 1;
};

class Bisector {
public:
  Bisector(const Trial &before, const PassStep &step, const Finding &target,
           const JudgeSetup &setup)
      : before(before), step(step), target(target), setup(setup) {}

  Rewrite bisect() {
    Rewrite guilty = bisectUpTo(std::nullopt);
    if (!guilty.name.empty() || !firstInvalid || kind == FindingKind::InvalidIR)
      return guilty;
    // Invalid IR cannot be run, and a later fold may make it valid but wrong.
    kind = FindingKind::InvalidIR;
    guilty = bisectUpTo(firstInvalid);
    // Other patterns may be meant to leave the IR invalid for a while.
    return guilty.isCanonicalization ? guilty : Rewrite();
  }

private:
  /// `last` is a moment that is known to be wrong; by default, the pass's end.
  Rewrite bisectUpTo(std::optional<size_t> last) {
    Moment good = capture(0), bad = last ? capture(*last) : Moment();
    size_t low = 0, high = last.value_or(good.numMoments);
    while (high - low > 1) {
      size_t middle = low + (high - low) / 2;
      Moment moment = capture(middle);
      if (!moment.module && !firstInvalid)
        firstInvalid = middle;
      bool wrong = isWrong(*moment.module);
      (wrong ? high : low) = middle;
      (wrong ? bad : good) = std::move(moment);
    }
    if (high % 2 == 1) {
      // The verifier overlooks a false symbol until it folds to a dimension.
      if (breaksAffineRules(target))
        return {};
      Rewrite fold = good.module ? blameFold(*good.module) : Rewrite();
      // A pass without patterns may not fold at all, and a fold may make the IR
      // invalid in a way that the pass never does.
      bool isPlausible =
          good.numMoments > 1 && target.kind != FindingKind::InvalidIR;
      return isPlausible || lastMessage == target.message ? fold : Rewrite();
    }
    // A pass that orders its work by address, as the inliner does, numbers the
    // moments anew in each run. So one run must show the pattern go wrong.
    if (!bad.input || judge(*bad.input) != State::Right)
      return {};
    return {bad.pattern,
            !bad.pattern.empty() &&
                isCanonicalization(bad.pattern, *setup.context),
            bad.root,
            bad.module && holdsOp(*bad.module, bad.root),
            printIR(*bad.input),
            bad.rootIndex};
  }

  Moment capture(size_t wanted) {
    Moment moment;
    OwningModule module = before.module.get().clone();
    // A toolchain may take the module from its owner while a step runs.
    ModuleOp running = *module;
    auto snapshot = [&] {
      if (!findVerifierError(running))
        moment.module = running.clone();
    };
    if (wanted == 0)
      snapshot();
    PatternWatcher watcher(*setup.context, [&](const auto &attempt) {
      if (attempt.inConversion || attempt.isNested)
        return attempt.apply();
      if (moment.numMoments++ == wanted)
        snapshot();
      bool isWanted = moment.numMoments++ == wanted;
      if (isWanted) {
        moment.pattern = attempt.getName();
        moment.root = attempt.getRoot()->getName().getStringRef();
        snapshot();
        moment.input = std::move(moment.module);
        moment.rootIndex = findIndex(running, attempt.getRoot());
      }
      attempt.apply();
      if (isWanted)
        snapshot();
    });
    if (setup.toolchain->run(step, module).status != PassResult::Status::Done)
      (void)module.release();
    return moment;
  }

  /// A rewrite is guilty only if it turns right IR into wrong IR. One that lets
  /// the interpreter reach the end at last merely brings a fault to light.
  enum class State { Right, Wrong, Undecided };

  bool isWrong(ModuleOp output) { return judge(output) == State::Wrong; }

  State judge(ModuleOp output) {
    if (kind == FindingKind::InvalidIR)
      return output ? State::Right : State::Wrong;
    if (!output)
      return State::Undecided;
    auto [known, isNew] = states.try_emplace(getFingerprint(output));
    if (!isNew)
      return known->second;
    ReplayToolchain replay;
    replay.output = output;
    JudgeSetup replaying = setup;
    replaying.toolchain = &replay;
    Trial trial = before.clone();
    std::optional<Finding> finding =
        Judge(replaying).advance(trial, step).finding;
    if (!finding)
      return known->second = trial.numCovered == trial.history.size()
                                 ? State::Right
                                 : State::Undecided;
    lastMessage = finding->message;
    // A pass that frees buffers owes that only at its end.
    bool isExcused =
        finding->kind == FindingKind::Leak && kind != FindingKind::Leak;
    return known->second = isExcused ? State::Right : State::Wrong;
  }

  /// Drivers fold an op before or after those that it holds.
  Rewrite blameFold(ModuleOp module) {
    if (isWrong(module))
      return {};
    OwningModule copy = module.clone();
    Rewrite fold = replayFolds<mlir::WalkOrder::PreOrder>(*copy);
    return fold.name.empty() ? replayFolds<mlir::WalkOrder::PostOrder>(module)
                             : fold;
  }

  /// Folds `module` until a fold makes it wrong. An op that has changed in
  /// place may fold again.
  template <mlir::WalkOrder order>
  Rewrite replayFolds(ModuleOp module) {
    constexpr unsigned maxSweeps = 3;
    ActivityScope activity(Activity::Pass);
    Rewrite guilty;
    State state = judge(module);
    OwningModule input = module.clone();
    auto foldOne = [&](Operation *op) {
      mlir::OpBuilder builder(op);
      SmallVector<mlir::Value> results;
      if (op == module || op->hasTrait<mlir::OpTrait::ConstantLike>())
        return mlir::WalkResult::advance();
      std::string root = op->getName().getStringRef().str();
      size_t index = findIndex(module, op);
      if (failed(builder.tryFold(op, results)))
        return mlir::WalkResult::advance();
      if (!results.empty()) {
        op->replaceAllUsesWith(results);
        op->erase();
      }
      std::optional<std::string> complaint = findVerifierError(module);
      if (complaint)
        lastMessage = *complaint;
      State last = std::exchange(state, judge(complaint ? nullptr : module));
      if (state == State::Wrong) {
        if (last == State::Right)
          guilty = {"fold of " + root,
                    /*isCanonicalization=*/true,
                    root,
                    results.empty(),
                    printIR(*input),
                    index,
                    /*isFold=*/true};
        return mlir::WalkResult::interrupt();
      }
      input = module.clone();
      return results.empty() ? mlir::WalkResult::advance()
                             : mlir::WalkResult::skip();
    };
    for (unsigned i = 0; i < maxSweeps && state != State::Wrong; ++i)
      module.walk<order>(foldOne);
    return guilty;
  }

  const Trial &before;
  const PassStep &step;
  const Finding &target;
  const JudgeSetup &setup;
  /// What is being looked for.
  FindingKind kind = target.kind;
  std::optional<size_t> firstInvalid;
  /// The complaint about the last module that was wrong.
  std::string lastMessage;
  llvm::DenseMap<uint64_t, State> states;
};
} // namespace

Rewrite assay::findGuiltyRewrite(const Case &testCase, const Finding &finding,
                                 const JudgeSetup &setup) {
  Judge judge(setup);
  Trial trial = judge.begin(testCase);
  trial.settings.oracles = stepsOracle;
  for (const PassStep &step : ArrayRef(testCase.pipeline).drop_back())
    if (!judge.advance(trial, step).isPass())
      return {};
  return Bisector(trial, testCase.pipeline.back(), finding, setup).bisect();
}
