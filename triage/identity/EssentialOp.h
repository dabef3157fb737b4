//===- EssentialOp.h - The op that a bug is about -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What survives reduction is needed for the fault, but much of it only carries
// a value to where it shows, and varies from case to case. So a signature names
// one thing only, the first that a fixed list of questions finds.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_IDENTITY_ESSENTIALOP_H
#define ASSAY_TRIAGE_IDENTITY_ESSENTIALOP_H

#include "triage/blame/PatternBlame.h"

namespace assay {

/// One pass's work on a reduced program.
struct PassStepIR {
  StringRef pass;
  FindingKind kind;
  ModuleOp input;
  /// Null if the pass gave none.
  ModuleOp output;
  /// The loops of `input` whose bodies never run.
  llvm::DenseSet<Operation *> idleLoops;
};

/// Names what is most telling in `step.input`.
std::string nameEssentialOp(const PassStepIR &step, const Rewrite &guilty);

/// Names what a dataflow analysis has failed to follow values through. Empty if
/// the fault is likelier to lie with the pass itself.
std::string nameFlowConstruct(const PassStepIR &step, const Rewrite &guilty);

} // namespace assay

#endif // ASSAY_TRIAGE_IDENTITY_ESSENTIALOP_H
