//===- InstrumentedPass.cpp - A pass with counters on its edges -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

using namespace mlir;

/// Instrumented code calls this at start, and expects a runtime to define it.
extern "C" __attribute__((no_sanitize("coverage"))) void
// NOLINTNEXTLINE(readability-identifier-naming)
__sanitizer_cov_8bit_counters_init(char *, char *) {}

namespace {
struct CountProducts : PassWrapper<CountProducts, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(CountProducts)

  StringRef getArgument() const override { return "assay-count-products"; }
  void runOnOperation() override {
    getOperation()->walk(
        [&](arith::MulIOp op) { op.emitRemark() << "product " << ++count; });
  }

  unsigned count = 0;
};
} // namespace

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "AssayInstrumentedPass", "1",
          [] { PassRegistration<CountProducts>(); }};
}
