//===- Context.h - MLIR contexts as the harness needs them ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_CONTEXT_H
#define ASSAY_SUPPORT_CONTEXT_H

#include "support/LLVM.h"

#include <memory>

namespace assay {

/// Creates a context that knows every upstream dialect and those in `extra`,
/// with the dialects of generated programs loaded. It starts no threads, so the
/// process can fork.
std::unique_ptr<MLIRContext>
createContext(const mlir::DialectRegistry &extra = mlir::DialectRegistry());

/// Returns the verifier's first complaint about `op`, or nothing if it is
/// valid.
std::optional<std::string> findVerifierError(Operation *op);

/// Prints `op` in the custom form, or the generic form if it is invalid.
std::string printIR(Operation *op);

} // namespace assay

#endif // ASSAY_SUPPORT_CONTEXT_H
