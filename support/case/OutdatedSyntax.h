//===- OutdatedSyntax.h - Advice on text that MLIR no longer parses -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_CASE_OUTDATEDSYNTAX_H
#define ASSAY_SUPPORT_CASE_OUTDATEDSYNTAX_H

#include "support/LLVM.h"

namespace assay {

/// Says what to write instead, given the parser's first error and the source
/// line that it points at. Empty if there is nothing to add to the error.
std::string adviseOnParseError(StringRef error, StringRef sourceLine,
                               MLIRContext &context);

} // namespace assay

#endif // ASSAY_SUPPORT_CASE_OUTDATEDSYNTAX_H
