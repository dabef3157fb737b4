//===- MisbehavingPasses.cpp - Passes that fail outright ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each leaves the smallest programs alone, so that there is something to
// reduce.
//
//===----------------------------------------------------------------------===//

#include "tests/planted/Planting.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/Support/MemAlloc.h"

using namespace assay;
using namespace mlir;

static void crash(ModuleOp module) {
  module.walk([](vector::PrintOp) { abort(); });
}

/// Leaves no cycle of frames to tell it by.
static void exhaustStack(ModuleOp module) {
  module.walk([](vector::PrintOp) {
    for (volatile bool grow = true; grow;)
      *static_cast<volatile char *>(__builtin_alloca(1024)) = 0;
  });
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

static void loopForever(ModuleOp module) {
  module.walk([](scf::ConditionOp op) {
    OpBuilder builder(op);
    op.getConditionMutable().assign(
        arith::ConstantIntOp::create(builder, op.getLoc(), 1, /*width=*/1));
  });
}

static void refuse(ModuleOp module) {
  module.walk([](vector::PrintOp op) { op.emitError("no prints, please"); });
}

/// The plugin's passes do not declare this dialect.
static void useUndeclaredDialect(ModuleOp module) {
  module.walk([](vector::PrintOp op) {
    OpBuilder builder(op);
    index::ConstantOp::create(builder, op.getLoc(), 0);
  });
}

static bool runsInStockTool() {
  return StringRef(program_invocation_short_name).starts_with("mlir-opt");
}

/// Stands for a fault that depends on the heap of the process.
static void dropPrintsUnlessStock(ModuleOp module) {
  if (!runsInStockTool())
    module.walk([](vector::PrintOp op) { op.erase(); });
}

namespace assay {
/// Stands for a crash that depends on what unset memory holds. It is exported
/// so that a stack names it.
LLVM_ATTRIBUTE_VISIBILITY_DEFAULT void crashByChance(ModuleOp module);
} // namespace assay

void assay::crashByChance(ModuleOp module) {
  if (!module.walk([](vector::PrintOp) { return WalkResult::interrupt(); })
           .wasInterrupted())
    return;
  if (!runsInStockTool())
    abort();
  void *unset = llvm::allocate_buffer(1, 1);
  volatile char &flag = *static_cast<char *>(unset);
  if (flag)
    flag = 0;
  llvm::deallocate_buffer(unset, 1, 1);
}

ArrayRef<PlantedFault> assay::getMisbehavingPasses() {
  static const PlantedFault faults[] = {
      {"planted-crash", "Abort", crash},
      {"planted-stack-overflow", "Use up the stack", exhaustStack},
      {"planted-hang", "Never end", hang},
      {"planted-invalid-ir", "Use a value before it is defined",
       printBeforeDefinition},
      {"planted-endless-loop", "Keep every scf.while going", loopForever},
      {"planted-shy", "Drop prints, but not in mlir-opt",
       dropPrintsUnlessStock},
      {"planted-lucky", "Abort, but in mlir-opt only read unset memory",
       crashByChance},
      {"planted-undeclared", "Use a dialect without declaring it",
       useUndeclaredDialect},
      {"planted-refusal", "Fail with an error", refuse}};
  return faults;
}
