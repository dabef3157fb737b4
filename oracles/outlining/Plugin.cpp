//===- Plugin.cpp - The outlining pass for mlir-opt -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/outlining/OutlineAsyncBodies.h"

#include "mlir/Tools/Plugins/PassPlugin.h"

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "AssayOutlining", "1",
          assay::registerOutlineAsyncBodiesPass};
}
