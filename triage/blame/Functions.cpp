//===- Functions.cpp - The compiler's functions that likely hold a fault --===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/blame/Functions.h"

#include "reducer/reductions/OpRole.h"
#include "support/process/WorkerStatus.h"
#include "triage/blame/EditTrace.h"
#include "triage/blame/PatternBlame.h"
#include "triage/blame/PatternWatcher.h"
#include "triage/confirm/Symptom.h"

#include "llvm/Demangle/Demangle.h"

#include <dlfcn.h>

using namespace assay;

static constexpr size_t maxFunctions = 6, maxEdits = 2000;
/// How much less likely a caller is to hold the fault than its callee.
static constexpr double callerShare = 0.7;

namespace {
struct TracedEdit {
  /// Its likely part in the wrong IR.
  double weight;
  std::vector<uintptr_t> stack;

  auto fields() { return std::tie(weight, stack); }
};

/// The pattern that is being applied.
struct RunningPattern {
  std::string name;
  bool hasUnusualRoot = false;
};
} // namespace

/// Whether the finding's words point at `op`, by its name or its place.
static bool isMentioned(Operation *op, const Finding &finding) {
  std::string words = finding.message + "\n" + finding.details;
  if (StringRef(words).contains(op->getName().getStringRef()))
    return true;
  auto place = op->getLoc()->findInstanceOf<mlir::FileLineColLoc>();
  return place && StringRef(words).contains((":" + Twine(place.getLine()) +
                                             ":" + Twine(place.getColumn()))
                                                .str());
}

static double weigh(EditKind kind, Operation *op, const RunningPattern &pattern,
                    const Failure &failure) {
  constexpr double proof = 1000, hint = 4;
  if (kind == EditKind::Erase && !op->use_empty() &&
      isCrashOrInvalidIR(failure.finding.kind))
    return proof;
  double weight = 1;
  if (!pattern.name.empty() && pattern.name == failure.rewrite.name)
    weight *= proof;
  // Reduction has left no unusual op that the fault does not need.
  if (pattern.hasUnusualRoot)
    weight *= hint;
  if (isMentioned(op, failure.finding))
    weight *= hint;
  if (op->hasTrait<mlir::OpTrait::ConstantLike>() ||
      op->hasTrait<mlir::OpTrait::IsTerminator>())
    weight /= hint;
  return weight;
}

/// Runs in a worker, which may well die in the culprit.
static void traceCulprit(const Failure &failure, const JudgeSetup &setup,
                         PostTo<TracedEdit> post) {
  ArrayRef<PassStep> passes = failure.finding.pipeline;
  size_t culprit = *failure.finding.culprit;
  OwningModule module = runPasses(*failure.testCase.program,
                                  passes.take_front(culprit), *setup.toolchain);
  if (!module)
    return;
  RunningPattern running;
  PatternWatcher watcher(*setup.context, [&](const auto &attempt) {
    RunningPattern outer = running;
    if (!attempt.isNested)
      running = {attempt.getName(),
                 getRole(attempt.getRoot()) == OpRole::Special};
    attempt.apply();
    running = outer;
  });
  size_t numEdits = 0;
  auto onEdit = [&](EditKind kind, Operation *op, ArrayRef<void *> stack) {
    // The toolchain edits the IR too, as it attaches a schedule.
    if (getOwnWorkerStatus()->activity != Activity::Pass ||
        ++numEdits > maxEdits)
      return;
    TracedEdit edit{weigh(kind, op, running, failure), {}};
    // A return address may lie past the end of its function.
    for (void *frame : stack)
      edit.stack.push_back(uintptr_t(frame) - 1);
    post(edit);
  };
  traceEdits(onEdit);
  setup.toolchain->run(passes[culprit], module);
  // Nothing may be erased from here on, since `onEdit` ends.
  (void)module.release();
}

/// A function scores by the weightiest edit that it has had a part in.
static std::vector<std::string> rankByEdits(const Failure &failure,
                                            const TriageSetup &setup) {
  struct Score {
    double best = 0, sum = 0;
    CodePlace place;
  };
  std::map<std::string, Score> scores;
  auto credit = [&](TracedEdit edit) {
    for (uintptr_t address : edit.stack) {
      CodePlace place = locateCode(llvm::bit_cast<void *>(address));
      FrameRole role = getFrameRole(place.function);
      if (role == FrameRole::Driver)
        break;
      if (role == FrameRole::Library)
        continue;
      Score &score = scores[place.function];
      if (edit.weight > score.best)
        score = {edit.weight, score.sum, place};
      score.sum += edit.weight;
      edit.weight *= callerShare;
    }
  };
  setup.isolate<TracedEdit>(
      [&](PostTo<TracedEdit> post) {
        traceCulprit(failure, setup, post);
        return Nothing();
      },
      credit);
  auto ranked = llvm::to_vector_of<Score, 0>(llvm::make_second_range(scores));
  llvm::sort(ranked, [](const Score &a, const Score &b) {
    return std::tie(b.best, b.sum, a.place.function) <
           std::tie(a.best, a.sum, b.place.function);
  });
  std::vector<std::string> functions;
  for (const Score &score : ranked)
    functions.push_back(score.place.str());
  return functions;
}

/// A fold edits nothing itself. The class of its op is in the name of the
/// virtual table through which MLIR calls it.
static std::optional<std::string> nameFold(StringRef op, MLIRContext &context) {
  const void *model = mlir::OperationName(op, &context).getAsOpaquePointer();
  Dl_info info;
  if (!dladdr(*static_cast<void *const *>(model), &info) || !info.dli_sname)
    return std::nullopt;
  std::string table = llvm::demangle(info.dli_sname);
  StringRef name = StringRef(table).split("Model<").second;
  if (!name.consume_back(">"))
    return std::nullopt;
  return (name + "::fold").str();
}

void assay::addFunctions(Failure &failure, const TriageSetup &setup) {
  Finding &finding = failure.finding;
  // Outside a pass, a stack runs on into the code that called the compiler.
  if (!finding.culprit)
    finding.frames.erase(llvm::find_if(finding.frames, isOwnFrame),
                         finding.frames.end());
  for (std::string &frame : finding.frames)
    frame = resolveFrame(frame);
  std::vector<std::string> &functions = finding.functions = {};
  auto add = [&](const std::string &function) {
    if (functions.size() < maxFunctions &&
        !llvm::is_contained(functions, function))
      functions.push_back(function);
  };
  if (!findGuiltyFrame(finding.frames).empty()) {
    for (StringRef frame : finding.frames) {
      std::string function = dropBracketed(frame, '<', '>');
      if (getFrameRole(function) == FrameRole::Driver)
        break;
      if (getFrameRole(function) == FrameRole::Telling)
        add(function);
    }
  } else if (failure.rewrite.isFold) {
    if (auto fold = nameFold(failure.rewrite.root, *setup.context))
      add(*fold);
  } else if (finding.culprit && setup.toolchain->isLinked()) {
    llvm::for_each(rankByEdits(failure, setup), add);
  }
  // A conversion cannot be bisected, so this is the best hint at its pattern.
  if (finding.pattern.empty() && !functions.empty() &&
      getCulpritContract(finding, setup.findContract).target !=
          PassContract::Target::None)
    if (auto [owner, rest] = StringRef(functions[0]).split("::matchAndRewrite");
        owner != functions[0])
      finding.pattern = owner;
}
