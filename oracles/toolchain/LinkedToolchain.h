//===- LinkedToolchain.h - The MLIR in this process -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_TOOLCHAIN_LINKEDTOOLCHAIN_H
#define ASSAY_ORACLES_TOOLCHAIN_LINKEDTOOLCHAIN_H

#include "oracles/toolchain/Toolchain.h"

namespace assay {

/// Runs the passes that are registered in this process: upstream's, which this
/// registers, and those of plugins.
std::unique_ptr<Toolchain> createLinkedToolchain(MLIRContext &context);

/// Whether the pass is one that mlir-assay adds to complete a lowering. No
/// stock tool has it.
bool isHarnessPass(const PassStep &step);

/// Adds the test passes and test dialects that mlir-opt has, and returns
/// whether the installed MLIR came with them. They take a while to load, so the
/// toolchain does this only when it meets a pass that it does not know.
bool loadTestPasses(MLIRContext &context);

Error loadPassPlugin(StringRef path);
/// Adds the plugin's dialects to `context`, and its passes if it has any.
Error loadDialectPlugin(StringRef path, MLIRContext &context);

} // namespace assay

#endif // ASSAY_ORACLES_TOOLCHAIN_LINKEDTOOLCHAIN_H
