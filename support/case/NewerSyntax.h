//===- NewerSyntax.h - What later releases of MLIR print ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_CASE_NEWERSYNTAX_H
#define ASSAY_SUPPORT_CASE_NEWERSYNTAX_H

#include "support/LLVM.h"

namespace assay {

/// Rewrites the types and ops that the linked MLIR lacks into its own with the
/// same meaning. Each line stays one line, and all else stays as it is.
std::string translateNewerSyntax(StringRef text);

} // namespace assay

#endif // ASSAY_SUPPORT_CASE_NEWERSYNTAX_H
