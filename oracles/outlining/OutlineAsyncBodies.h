//===- OutlineAsyncBodies.h - Lets tasks hold loops -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_OUTLINING_OUTLINEASYNCBODIES_H
#define ASSAY_ORACLES_OUTLINING_OUTLINEASYNCBODIES_H

#include "support/LLVM.h"

#include "mlir/Pass/Pass.h"

namespace assay {

inline constexpr llvm::StringLiteral outlineAsyncBodiesFlag =
    "assay-outline-async-bodies";

/// Whether `async-to-async-runtime` would refuse or miscompile a task under
/// `root` unless its body is outlined first.
bool needsAsyncOutlining(Operation *root);

std::unique_ptr<mlir::Pass> createOutlineAsyncBodiesPass();
void registerOutlineAsyncBodiesPass();

} // namespace assay

#endif // ASSAY_ORACLES_OUTLINING_OUTLINEASYNCBODIES_H
