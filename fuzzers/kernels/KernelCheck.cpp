//===- KernelCheck.cpp - Judges a file without main -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The passes run once, on the file as its author wrote it. Each kernel is then
// copied out of the source and out of every pass's output, and gets the same
// made-up caller in all of them. So no pass sees our code, and a schedule
// matches only what it would match in the test.
//
// That does not work if a pass changes how the kernel is called. The passes
// then run again, on the kernel with its caller. If they fail only then, the
// failure is ours.
//
//===----------------------------------------------------------------------===//

#include "fuzzers/kernels/KernelCheck.h"

#include "fuzzers/kernels/InputSearch.h"
#include "oracles/judge/SupervisedJudge.h"
#include "support/Context.h"
#include "support/process/Batch.h"

#include <deque>

using namespace assay;

namespace {
/// What a worker says of a kernel: once before each stage in which it may die,
/// and once with the verdict.
struct Progress {
  size_t kernel = 0;
  std::vector<KernelInput> inputs;
  unsigned numSkipped = 0;
  /// Whether the case's passes get to see the caller.
  bool showsCaller = false;
  std::optional<Verdict> verdict;

  auto fields() {
    return std::tie(kernel, inputs, numSkipped, showsCaller, verdict);
  }
};

/// What each pass has made of a program without a caller.
struct History {
  /// Runs the passes. `failure` is set if one of them fails.
  History(const Case &testCase, const JudgeSetup &setup);

  Pipeline steps;
  std::vector<OwningModule> modules;
  std::deque<KernelIndex> indices;
  std::optional<Verdict> failure;
  bool hasChanges = false;
};

/// Answers for the case's own passes with modules that are ready. The lowering
/// that follows goes to the real toolchain.
class ReplayToolchain : public ForwardingToolchain {
public:
  using ForwardingToolchain::ForwardingToolchain;

  PassResult run(const PassStep &step, OwningModule &module) override {
    if (next == outputs.size() || !(outputs[next].first == step))
      return inner.run(step, module);
    module = std::move(outputs[next++].second);
    return {};
  }

  std::vector<std::pair<PassStep, OwningModule>> outputs;

private:
  size_t next = 0;
};

class KernelChecker {
public:
  KernelChecker(const Case &testCase, const JudgeSetup &setup,
                SearchEffort effort = {})
      : testCase(testCase), setup(setup), effort(std::move(effort)),
        index(*testCase.program),
        names(index.findKernels(testCase.settings.entry)),
        progress(names.size()) {}

  std::vector<KernelVerdict> run();
  std::optional<Verdict> screen() const;

private:
  // These run in a worker.
  void judgeOpenKernels(ArrayRef<size_t> open, PostTo<Progress> post) const;
  Verdict judgeKernel(const History *history, Progress &state,
                      PostTo<Progress> post) const;
  Verdict judgeCalls(const KernelProgram &program, StringRef name,
                     const History &history, Progress &state,
                     PostTo<Progress> post) const;
  bool prepareReplay(const KernelProgram &program, const History &history,
                     StringRef name, ModuleOp calls,
                     ReplayToolchain &replay) const;

  void superviseWorker();
  KernelVerdict conclude(size_t kernel) const;
  void findWitness(const Progress &state, KernelVerdict &result) const;

  const Case &testCase;
  const JudgeSetup &setup;
  SearchEffort effort;
  KernelIndex index;
  std::vector<std::string> names;
  std::vector<Progress> progress;
  /// Set if the passes fail on the file as it is.
  std::optional<Verdict> fileFailure;
};
} // namespace

/// Stands for the whole file in Progress::kernel.
static constexpr size_t wholeFile = SIZE_MAX;

//===----------------------------------------------------------------------===//
// In the worker
//===----------------------------------------------------------------------===//

History::History(const Case &testCase, const JudgeSetup &setup) {
  if (Error error =
          setup.toolchain->resolve(testCase.pipeline).moveInto(steps)) {
    failure = Verdict::inconclusive(Obstacle::MissingPass,
                                    llvm::toString(std::move(error)));
    return;
  }
  Judge judge(setup);
  Trial trial = judge.begin(testCase);
  uint64_t source = trial.fingerprint;
  for (const PassStep &step : steps) {
    if (Verdict verdict = judge.advance(trial, step); !verdict.isPass()) {
      failure = std::move(verdict);
      return;
    }
    hasChanges |= trial.fingerprint != source;
    indices.emplace_back(*modules.emplace_back(trial.module->clone()));
  }
}

/// Whether the pass has duties towards the code that calls a function.
static bool rewritesCallers(const PassStep &step, const JudgeSetup &setup) {
  std::optional<PassContract> contract =
      setup.findContract ? setup.findContract(step) : std::nullopt;
  return contract && (contract->leaks == LeakEffect::FreesAll ||
                      contract->insertsRefCounts);
}

/// Attaches the caller in `calls` to each form of the kernel, if all take it.
bool KernelChecker::prepareReplay(const KernelProgram &program,
                                  const History &history, StringRef name,
                                  ModuleOp calls,
                                  ReplayToolchain &replay) const {
  mlir::func::FuncOp source = program.function;
  // Passes may count on seeing every call of a private function.
  if (!source.isPublic())
    return false;
  for (auto [step, forms] : llvm::zip(history.steps, history.indices)) {
    std::optional<PassStep> own = program.retarget(step);
    if (!own)
      continue;
    std::optional<KernelProgram> form = forms.extract(name);
    if (!form || rewritesCallers(step, setup))
      return false;
    copyCaller(calls, *form->module);
    if (findVerifierError(*form->module))
      return false;
    replay.outputs.emplace_back(std::move(*own), std::move(form->module));
  }
  return true;
}

Verdict KernelChecker::judgeCalls(const KernelProgram &program, StringRef name,
                                  const History &history, Progress &state,
                                  PostTo<Progress> post) const {
  Case origin{nullptr, history.steps, testCase.settings, testCase.name};
  Case calls = llvm::cantFail(makeCalls(program.clone(), origin, state.inputs));
  ReplayToolchain replay(*setup.toolchain);
  JudgeSetup replaying = setup;
  state.showsCaller =
      !prepareReplay(program, history, name, *calls.program, replay);
  if (state.showsCaller)
    // Passes may change the signature of a private function only.
    calls.program
        ->lookupSymbol<mlir::func::FuncOp>(
            mlir::func::FuncOp(program.function).getName())
        .setPrivate();
  else
    replaying.toolchain = &replay;
  post(state);
  return Judge(replaying).check(calls);
}

/// Without `history`, the passes run on this kernel alone.
Verdict KernelChecker::judgeKernel(const History *history, Progress &state,
                                   PostTo<Progress> post) const {
  post(state);
  std::optional<KernelProgram> program = index.extract(names[state.kernel]);
  if (!program)
    return Verdict::inconclusive(Obstacle::NoCaller,
                                 "it is not valid as a function of its own");
  std::optional<History> own;
  std::string name = names[state.kernel];
  if (!history) {
    own.emplace(llvm::cantFail(makeCalls(program->clone(), testCase, {})),
                setup);
    if (own->failure)
      return *own->failure;
    history = &*own;
    program->scopes.clear();
    name = ("@" + program->function.getName()).str();
  }

  FoundInputs found = findInputs(*program, testCase.settings, setup, effort);
  state.inputs = std::move(found.inputs);
  state.numSkipped = found.numSkipped;
  if (state.inputs.empty())
    return Verdict::inconclusive(*found.obstacle);

  Verdict verdict = judgeCalls(*program, name, *history, state, post);
  // Calls that are each defined may not be so one after the other, since the
  // kernel keeps its state.
  if (state.inputs.size() > 1 && verdict.reason &&
      (verdict.reason->blamesSource() ||
       verdict.reason == Obstacle::SourceBeyondLimit)) {
    state.numSkipped += state.inputs.size() - 1;
    state.inputs.resize(1);
    verdict = judgeCalls(*program, name, *history, state, post);
  }
  if (verdict.isPass())
    verdict.reason = found.obstacle;
  return verdict;
}

void KernelChecker::judgeOpenKernels(ArrayRef<size_t> open,
                                     PostTo<Progress> post) const {
  std::optional<History> history;
  if (!fileFailure) {
    post({wholeFile});
    history.emplace(testCase, setup);
    if (history->failure)
      return post({wholeFile, {}, 0, false, history->failure});
  }
  runInterleaved(
      open.size(), getBatchSize(setup, testCase.settings), [&](size_t job) {
        Progress state{open[job]};
        state.verdict = judgeKernel(history ? &*history : nullptr, state, post);
        post(state);
      });
}

std::optional<Verdict> KernelChecker::screen() const {
  History history(testCase, setup);
  if (history.failure || !history.hasChanges)
    return history.failure;
  std::vector<KernelVerdict> results;
  for (size_t kernel = 0; kernel < names.size(); ++kernel) {
    Progress state{kernel};
    results.push_back(
        {names[kernel], judgeKernel(&history, state, [](const Progress &) {})});
  }
  return results.empty() ? Verdict::inconclusive(Obstacle::NothingToRun)
                         : sumUp(results);
}

std::optional<Verdict> assay::screenKernels(const Case &testCase,
                                            const JudgeSetup &setup,
                                            const SearchEffort &effort) {
  return KernelChecker(testCase, setup, effort).screen();
}

//===----------------------------------------------------------------------===//
// In the supervisor
//===----------------------------------------------------------------------===//

void KernelChecker::superviseWorker() {
  std::vector<size_t> open;
  for (auto [kernel, state] : llvm::enumerate(progress))
    if (!state.verdict)
      open.push_back(kernel);
  size_t last = open.empty() ? wholeFile : open.front();
  std::optional<WorkerDeath> death = streamFromWorker<Progress>(
      setup.hangSeconds,
      [&](PostTo<Progress> post) { judgeOpenKernels(open, post); },
      [&](Progress state) {
        last = state.kernel;
        if (last == wholeFile)
          fileFailure = std::move(state.verdict);
        else
          progress[last] = std::move(state);
      });
  if (death && last == wholeFile) {
    fileFailure = judgeDeath(*death);
  } else if (death) {
    bool isInterleaved = getBatchSize(setup, testCase.settings) > 1;
    progress[isInterleaved ? open[death->job] : last].verdict =
        judgeDeath(*death);
  }
}

static bool isAlike(const Verdict &verdict, const Finding &finding) {
  return verdict.finding &&
         isMiscompile(verdict.finding->kind) == isMiscompile(finding.kind) &&
         (finding.pass.empty() || verdict.finding->pass.empty() ||
          verdict.finding->pass == finding.pass);
}

/// Looks for the smallest ordinary case that has the finding. Its passes see
/// the caller, which may change what they do.
void KernelChecker::findWitness(const Progress &state,
                                KernelVerdict &result) const {
  auto make = [&](ArrayRef<KernelInput> inputs, bool withNeighbours,
                  bool hidesScalars) -> std::optional<Case> {
    std::optional<KernelProgram> program =
        index.extract(result.name, withNeighbours);
    if (!program)
      return std::nullopt;
    if (state.showsCaller)
      program->function.setPrivate();
    return llvm::cantFail(
        makeCalls(std::move(*program), testCase, inputs, hidesScalars));
  };
  result.witness = make(state.inputs, false, false);
  if (state.inputs.empty())
    return;

  SupervisedJudge judge(setup);
  auto adopt = [&](std::optional<Case> candidate) {
    Verdict verdict = candidate ? judge.check(*candidate) : Verdict();
    if (!isAlike(verdict, *result.verdict.finding))
      return false;
    result.verdict.finding = std::move(verdict.finding);
    result.witness = std::move(candidate);
    return true;
  };
  result.call = result.name + " with all inputs";
  // Each try would take the whole time limit.
  if (result.verdict.finding->kind == FindingKind::CompilerHang)
    return;
  for (auto [withNeighbours, hidesScalars] :
       {std::pair(false, false), {false, true}, {true, true}}) {
    if (!adopt(make(state.inputs, withNeighbours, hidesScalars)))
      continue;
    for (const KernelInput &input : state.inputs) {
      if (state.inputs.size() == 1 ||
          adopt(make(input, withNeighbours, hidesScalars))) {
        result.call =
            result.name + " with input " + std::to_string(input.number + 1);
        break;
      }
    }
    return;
  }
}

/// Says how one of the case's own passes has failed to give valid IR.
static std::optional<std::string> describeFailedPass(const Verdict &verdict) {
  if (verdict.reason == Obstacle::PassRefuses)
    return verdict.reason->detail;
  const std::optional<Finding> &finding = verdict.finding;
  if (!finding || isMiscompile(finding->kind) || !finding->culprit ||
      *finding->culprit >= finding->numCaseSteps)
    return std::nullopt;
  return finding->pass + ": " + finding->message;
}

KernelVerdict KernelChecker::conclude(size_t kernel) const {
  const Progress &state = progress[kernel];
  KernelVerdict result{names[kernel], *state.verdict,
                       unsigned(state.inputs.size()) + state.numSkipped,
                       state.numSkipped};
  if (state.showsCaller)
    if (std::optional<std::string> failure = describeFailedPass(result.verdict))
      result.verdict = Verdict::inconclusive(
          Obstacle::NoCaller,
          "the passes take the kernel, but not our call of it: " + *failure);
  if (result.verdict.finding)
    findWitness(state, result);
  return result;
}

std::vector<KernelVerdict> KernelChecker::run() {
  auto needsKernels = [&] {
    // One kernel's crash must not hide what is wrong with the others.
    return !fileFailure || (fileFailure->finding && names.size() > 1);
  };
  do
    superviseWorker();
  while (needsKernels() && llvm::any_of(progress, [](const Progress &state) {
           return !state.verdict;
         }));

  std::vector<KernelVerdict> results;
  if (needsKernels())
    for (size_t kernel = 0; kernel < names.size(); ++kernel)
      results.push_back(conclude(kernel));
  if (fileFailure && llvm::none_of(results, [&](const KernelVerdict &result) {
        return isAlike(result.verdict, *fileFailure->finding);
      })) {
    results.insert(results.begin(), {"", *fileFailure});
    results.front().witness = testCase.clone();
  }
  if (results.empty())
    results.push_back(
        {"", Verdict::inconclusive(
                 Obstacle::NothingToRun,
                 testCase.settings.entry == RunSettings().entry
                     ? "there is no func.func with a body"
                     : "there is no function @" + testCase.settings.entry)});
  return results;
}

std::vector<KernelVerdict> assay::checkKernels(const Case &testCase,
                                               const JudgeSetup &setup) {
  return KernelChecker(testCase, setup).run();
}

Verdict assay::sumUp(ArrayRef<KernelVerdict> kernels) {
  Verdict sum;
  for (const KernelVerdict &kernel : kernels) {
    const Verdict &verdict = kernel.verdict;
    if (!sum.finding)
      sum.finding = verdict.finding;
    if (!sum.reason && verdict.reason) {
      sum.reason = verdict.reason;
      if (!kernel.name.empty())
        sum.reason->detail = kernel.name + ": " + sum.reason->detail;
    }
    sum.checked.passes = std::max(sum.checked.passes, verdict.checked.passes);
    sum.checked.compared += verdict.checked.compared;
    sum.checked.oldFailures += verdict.checked.oldFailures;
    sum.checked.uncompared += verdict.checked.uncompared;
  }
  if (sum.finding)
    sum.reason.reset();
  return sum;
}
