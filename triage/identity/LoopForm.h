//===- LoopForm.h - What a loop needs to fail -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Loop passes all work on a few ops, so the form that reduction could not take
// from one has to tell their bugs apart.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_IDENTITY_LOOPFORM_H
#define ASSAY_TRIAGE_IDENTITY_LOOPFORM_H

#include "oracles/interpreter/Interpreter.h"

#include "mlir/Interfaces/LoopLikeInterface.h"

namespace assay {

/// Names the affine loops among `ops` by their rarest trait, as in
/// `affine.for:step`. Lesser traits mostly just come with that one.
std::string nameLoopForm(ArrayRef<Operation *> ops);

/// Names another loop by what reduction could not shrink: a number near the
/// limit of its type, or a step.
std::string nameCountedLoopForm(mlir::LoopLikeOpInterface loop);

/// The loops whose bodies never run.
llvm::DenseSet<Operation *> findIdleLoops(ModuleOp module,
                                          InterpreterOptions options);

} // namespace assay

#endif // ASSAY_TRIAGE_IDENTITY_LOOPFORM_H
