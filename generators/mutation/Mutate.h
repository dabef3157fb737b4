//===- Mutate.h - Small changes of any valid program ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_MUTATION_MUTATE_H
#define ASSAY_GENERATORS_MUTATION_MUTATE_H

#include "support/Choices.h"

namespace assay {

struct MutationOptions {
  /// Other programs, to take ops and attributes from.
  ArrayRef<ModuleOp> donors;
  /// Whether a program with this op can still be judged.
  function_ref<bool(mlir::OperationName)> canRun;
};

/// Gives a copy of `module` with one edit, or nothing if the result does not
/// verify. Some of MLIR's verifiers crash on invalid ops, so call it in a
/// worker.
OwningModule mutate(ModuleOp module, Choices &choices,
                    const MutationOptions &options);

} // namespace assay

#endif // ASSAY_GENERATORS_MUTATION_MUTATE_H
