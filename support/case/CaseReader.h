//===- CaseReader.h - Cases from files as people have them ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_CASE_CASEREADER_H
#define ASSAY_SUPPORT_CASE_CASEREADER_H

#include "support/case/Case.h"

namespace assay {

struct CaseSet {
  std::vector<Case> cases;
  /// One for each file or chunk that cannot be read. The rest still are.
  std::vector<std::string> errors;
  /// The chunks that were passed over because their test expects an error.
  std::vector<std::string> skipped;
};

/// Reads a file, standard input if `path` is "-", or the .mlir and .mlirbc
/// files below a folder. Each `// -----` chunk is a case, once for each RUN
/// command. A case's pipeline is `pipeline` if that is given, else that of its
/// reproducer resource, else that of the RUN command.
CaseSet readCases(StringRef path, MLIRContext &context,
                  const std::optional<Pipeline> &pipeline = std::nullopt);

/// Like readCases, for the contents of one file.
CaseSet parseCases(StringRef contents, StringRef name, MLIRContext &context,
                   const std::optional<Pipeline> &pipeline = std::nullopt);

/// Like readCases, for a command that takes just one.
Expected<Case> readCase(StringRef path, MLIRContext &context,
                        const std::optional<Pipeline> &pipeline = std::nullopt);

/// Appends the paths of the case files below a folder, sorted.
Error findCaseFiles(StringRef folder, std::vector<std::string> &files);

} // namespace assay

#endif // ASSAY_SUPPORT_CASE_CASEREADER_H
