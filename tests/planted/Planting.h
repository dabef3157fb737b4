//===- Planting.h - Registers passes that are wrong on purpose ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TESTS_PLANTED_PLANTING_H
#define ASSAY_TESTS_PLANTED_PLANTING_H

#include "mlir/IR/BuiltinOps.h"

namespace assay {

struct PlantedFault {
  llvm::StringRef flag;
  llvm::StringRef description;
  void (*plant)(mlir::ModuleOp);
};

/// Faults in passes over buffers, tasks and loops.
llvm::ArrayRef<PlantedFault> getTransformFaults();
/// Faults on the road to C.
llvm::ArrayRef<PlantedFault> getEmitCFaults();
llvm::ArrayRef<PlantedFault> getMisbehavingPasses();
llvm::ArrayRef<PlantedFault> getNaiveRewrites();

/// Spoils the last op that `spoil` accepts.
template <typename OpType>
void spoilOne(mlir::ModuleOp module, llvm::function_ref<bool(OpType)> spoil) {
  llvm::SmallVector<OpType> ops;
  module.walk([&](OpType op) { ops.push_back(op); });
  for (OpType op : llvm::reverse(ops))
    if (spoil(op))
      return;
}

} // namespace assay

#endif // ASSAY_TESTS_PLANTED_PLANTING_H
