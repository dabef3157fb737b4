//===- MisbehavingPasses.cpp - Passes that fail outright ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each does so only on a program that prints.
//
//===----------------------------------------------------------------------===//

#include "tests/planted/Planting.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace assay;
using namespace mlir;

static void crash(ModuleOp module) {
  module.walk([](vector::PrintOp) { abort(); });
}

static void hang(ModuleOp module) {
  module.walk([](vector::PrintOp) {
    for (volatile bool spin = true; spin;) {
    }
  });
}

static void printBeforeDefinition(ModuleOp module) {
  spoilOne<vector::PrintOp>(module, [](vector::PrintOp op) {
    Operation *definition =
        op.getSource() ? op.getSource().getDefiningOp() : nullptr;
    if (definition)
      op->moveBefore(definition);
    return definition;
  });
}

static void refuse(ModuleOp module) {
  module.walk([](vector::PrintOp op) { op.emitError("no prints, please"); });
}

ArrayRef<PlantedFault> assay::getMisbehavingPasses() {
  static const PlantedFault faults[] = {
      {"planted-crash", "Abort", crash},
      {"planted-hang", "Never end", hang},
      {"planted-invalid-ir", "Use a value before it is defined",
       printBeforeDefinition},
      {"planted-refusal", "Fail with an error", refuse}};
  return faults;
}
