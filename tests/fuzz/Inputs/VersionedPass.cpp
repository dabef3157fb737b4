//===- VersionedPass.cpp - One plugin that plays many builds --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The pass commutes additions, which is right. A copy of the library at PATH
// also does what the words in the file PATH.has say.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

#include <fstream>

#include <dlfcn.h>

using namespace mlir;

static std::string getOwnPath() {
  Dl_info library;
  dladdr(reinterpret_cast<void *>(&getOwnPath), &library);
  return library.dli_fname;
}

/// Counts from 1, across processes.
static long countRun() {
  return (std::ofstream(getOwnPath() + ".runs", std::ios::app) << '.').tellp();
}

static bool has(const std::string &word) {
  std::ifstream file(getOwnPath() + ".has");
  return llvm::is_contained(
      std::vector<std::string>(std::istream_iterator<std::string>(file), {}),
      word);
}

template <typename Op>
static void swapOperands(ModuleOp module) {
  module.walk([](Op op) { op->setOperands({op.getRhs(), op.getLhs()}); });
}

template <typename Op>
static bool holds(ModuleOp module) {
  return module.walk([](Op) { return WalkResult::interrupt(); })
      .wasInterrupted();
}

namespace {
struct VersionedPass : PassWrapper<VersionedPass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(VersionedPass)
  StringRef getArgument() const override { return "versioned"; }

  void runOnOperation() override {
    ModuleOp module = getOperation();
    swapOperands<arith::AddIOp>(module);
    if (has("harmless"))
      swapOperands<arith::MulIOp>(module);
    if (has("swapped-sub") || (has("lucky-sub") && countRun() % 3 == 0))
      swapOperands<arith::SubIOp>(module);
    if (has("swapped-shift"))
      swapOperands<arith::ShRUIOp>(module);
    if (has("leak"))
      module.walk([](memref::DeallocOp op) { op.erase(); });
    if (has("invalid"))
      module.walk([](arith::XOrIOp op) { op->eraseOperand(1); });
    if (has("crash") && holds<arith::OrIOp>(module))
      abort();
  }
};
} // namespace

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "AssayVersionedPass", "1",
          [] { PassRegistration<VersionedPass>(); }};
}
