//===- Plugin.cpp - Passes that are wrong on purpose ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each pass makes a mistake that a real one could make. The tests beside this
// file require the oracles to find it in generated programs.
//
//===----------------------------------------------------------------------===//

#include "tests/planted/Planting.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/EmitC/IR/EmitC.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

using namespace assay;
using namespace mlir;

namespace {
/// One class serves all the faults, so each needs a TypeID of its own.
class PlantedPass : public OperationPass<ModuleOp> {
public:
  explicit PlantedPass(const PlantedFault &fault)
      : OperationPass(TypeID::getFromOpaquePointer(&fault)), fault(fault) {}

  StringRef getName() const override { return fault.flag; }
  StringRef getArgument() const override { return fault.flag; }
  StringRef getDescription() const override { return fault.description; }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<arith::ArithDialect, emitc::EmitCDialect,
                    memref::MemRefDialect>();
  }
  std::unique_ptr<Pass> clonePass() const override {
    return std::make_unique<PlantedPass>(fault);
  }
  void runOnOperation() override {
    ScopedDiagnosticHandler failOnError(&getContext(), [&](Diagnostic &) {
      signalPassFailure();
      return failure();
    });
    fault.plant(getOperation());
  }

private:
  const PlantedFault &fault;
};
} // namespace

static void registerPlantedPasses() {
  for (ArrayRef<PlantedFault> faults :
       {getTransformFaults(), getEmitCFaults(), getMisbehavingPasses(),
        getNaiveRewrites()})
    for (const PlantedFault &fault : faults)
      registerPass([&fault] { return std::make_unique<PlantedPass>(fault); });
}

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "AssayPlantedFaults", "1",
          registerPlantedPasses};
}
