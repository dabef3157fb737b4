//===- Planner.h - Chooses the next lowering pass -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A road to execution is a list of stages. Each looks at the ops that are left
// and proposes a pass, and the first proposal wins. Nothing is remembered
// between two passes, so a road can be joined wherever a pipeline stops.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_LOWERING_PLANNER_H
#define ASSAY_ORACLES_LOWERING_PLANNER_H

#include "oracles/lowering/OpInventory.h"
#include "support/case/Pipeline.h"

namespace assay {

/// The route's answer to `question`, below `numAnswers`: always the same, and 0
/// on route 0.
unsigned chooseByRoute(uint64_t route, StringRef question,
                       unsigned numAnswers = 2);

class Planner {
public:
  using Stage = void (*)(Planner &);

  /// The next pass of the first stage that has one, or nothing.
  static Pipeline plan(ArrayRef<Stage> stages, ModuleOp module,
                       ArrayRef<PassStep> history, uint64_t route);

  /// Proposes a pass. It is ignored if another was proposed first, or if it has
  /// had its chances; so every road ends.
  void propose(StringRef name, const Twine &options = "");
  /// Proposes a pass unless it has run already.
  void proposeOnce(StringRef name, const Twine &options = "");
  /// Proposes to apply a transform op to every `target` op, unless that has
  /// been done. `results` name the ops that its results point to.
  void proposeTransform(StringRef target, StringRef op,
                        ArrayRef<StringRef> results, StringRef attributes = "");
  /// Ends the road here, unless a pass has been proposed.
  void giveUp() { decided = true; }

  unsigned choose(StringRef question, unsigned numAnswers = 2) const {
    return chooseByRoute(route, question, numAnswers);
  }
  /// One of `answers` by `choose`.
  StringRef pick(StringRef question, ArrayRef<StringRef> answers) const {
    return answers[choose(question, answers.size())];
  }

  bool hasRun(StringRef name) const { return countRuns(name) != 0; }
  bool justRan(StringRef name) const {
    return !history.empty() && history.back().name == name;
  }

  ModuleOp module;
  const OpInventory ops;

private:
  Planner(ModuleOp module, ArrayRef<PassStep> history, uint64_t route)
      : module(module), ops(module), history(history), route(route) {}
  void proposeStep(PassStep step);
  size_t countRuns(StringRef name) const;

  ArrayRef<PassStep> history;
  uint64_t route;
  Pipeline next;
  bool decided = false;
};

/// Passes that make MLIR's folders compute as much of a program as they can.
Pipeline planFolding();

/// No upstream pass bufferizes these ops, or lowers them afterwards. A
/// transform op takes most forms of the first three apart.
inline constexpr StringRef opsWithoutLowering[] = {
    "linalg.pack", "linalg.unpack", "linalg.softmax", "tensor.gather",
    "tensor.scatter"};

/// The stages that lead from tensors, linalg and affine to loops over buffers,
/// in the order in which a road takes them.
void removeUnreachableBlocks(Planner &planner);
void lowerAffine(Planner &planner);
void bufferize(Planner &planner);
void lowerBufferizationOps(Planner &planner);
void lowerLinalg(Planner &planner);
void lowerLinalgToSequentialLoops(Planner &planner);

} // namespace assay

#endif // ASSAY_ORACLES_LOWERING_PLANNER_H
