//===- CaseFile.h - Cases as .mlir files that stock tools read ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_CASE_CASEFILE_H
#define ASSAY_SUPPORT_CASE_CASEFILE_H

#include "support/Nesting.h"
#include "support/case/Case.h"

namespace assay {

/// Prints the program, the pipeline as a `mlir_reproducer` resource, and the
/// settings as a `mlir_assay` resource.
std::string printCase(const Case &testCase, bool withLocations = false);
std::string printCase(const Case &testCase, const mlir::OpPrintingFlags &flags);

/// Parses and verifies a case. An error carries the location, with `name` as
/// the file.
Expected<Case> parseCase(StringRef text, StringRef name, MLIRContext &context,
                         unsigned maxNesting = defaultMaxNesting);

} // namespace assay

#endif // ASSAY_SUPPORT_CASE_CASEFILE_H
