//===- Schedule.h - Transform sequences as steps --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A file holds its schedule beside the payload, as mlir-opt wants it. In
// memory, each step holds its own sequence instead, in one more option:
//
//   transform-interpreter{entry-point=step1 schedule={NAMES: SEQUENCES}}
//
// So the program is nothing but payload, to the passes, the oracles and the
// reducer alike, and a step can be dropped, moved or sent to a worker like any
// pass. NAMES lists the ops that rewrite, and last the step's name, so that
// those can be had without a context.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_CASE_SCHEDULE_H
#define ASSAY_SUPPORT_CASE_SCHEDULE_H

#include "support/case/Case.h"

namespace assay {

bool isScheduleStep(const PassStep &step);

/// The name of the pass or, for a schedule, of the transform op that it ends
/// with. Where that op only holds one other, such as a pattern set, it is that
/// one's name.
StringRef getStepName(const PassStep &step);

/// The names of the transform ops that rewrite the payload in a schedule step,
/// and of the passes that they run.
SmallVector<StringRef> listRewriteNames(const PassStep &step);

/// The transform IR of one step: its entry sequence and all that this calls.
class Schedule {
public:
  /// Gives nothing if `step` is no schedule step, or its text is not valid.
  static std::optional<Schedule> parse(const PassStep &step,
                                       MLIRContext &context);
  /// `sequences` is the text of some named sequences.
  static std::optional<Schedule> parse(StringRef sequences, StringRef entry,
                                       MLIRContext &context);
  /// `library` holds the entry point that `stock` names.
  Schedule(OwningModule library, PassStep stock)
      : library(std::move(library)), stock(std::move(stock)) {}

  ModuleOp getLibrary() const { return library.get(); }
  Operation *getEntry() const;
  mlir::Block &getBody() const { return getEntry()->getRegion(0).front(); }
  /// The ops that do the work of the last op in the body: that op itself, or
  /// the rewrites and pattern sets that it holds or calls.
  SmallVector<Operation *> getLastRewrites() const;

  PassStep toStep() const;
  /// The steps that stop after each top-level op that rewrites the payload,
  /// shortest first. The whole schedule is not among them.
  Pipeline getPrefixes() const;

  /// The payload as `op` gets to see it, and what each of its operands points
  /// to there.
  struct Targets {
    OwningModule payload;
    SmallVector<SmallVector<Operation *>> ofOperand;
  };
  /// Runs the ops ahead of `op` on a copy of `payload`, in this process. Gives
  /// nothing if they fail, or cannot run without `op`.
  std::optional<Targets> findTargets(Operation *op, ModuleOp payload) const;

private:
  OwningModule library;
  /// The step as mlir-opt takes it.
  PassStep stock;
};

/// Moves the named sequences that the pipeline runs into its steps: those of
/// the program, which may be null, and those of preloaded libraries.
Error detachSchedules(ModuleOp program, Pipeline &pipeline,
                      MLIRContext &context);
Error detachSchedules(Case &testCase);
/// Gives the case another pipeline, which may run the sequences of the old one.
Error replacePipeline(Case &testCase, Pipeline pipeline);

/// The opposite: appends the steps' sequences to `program`, and returns the
/// pipeline that mlir-opt takes for it.
Pipeline attachSchedules(ModuleOp program, ArrayRef<PassStep> pipeline);
/// That pipeline alone.
Pipeline toStockSteps(ArrayRef<PassStep> pipeline);

} // namespace assay

#endif // ASSAY_SUPPORT_CASE_SCHEDULE_H
