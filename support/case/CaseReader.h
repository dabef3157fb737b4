//===- CaseReader.h - Cases from files as people have them ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_CASE_CASEREADER_H
#define ASSAY_SUPPORT_CASE_CASEREADER_H

#include "support/case/Case.h"
#include "support/case/Chunks.h"

namespace assay {

/// A chunk with one of its pipelines.
struct ChunkCase {
  /// With an obstacle, only its name is set.
  Case testCase;
  /// Whether the pipeline is that of a RUN command.
  bool followsRunLine = false;
  /// Which part of that command cannot be followed; empty if all can.
  std::string obstacle;
};

/// Parses a chunk, and gives it once for each pipeline: `pipeline` if that is
/// given, else that of its reproducer resource, else each RUN command's.
Expected<std::vector<ChunkCase>>
readChunk(const Chunk &chunk, MLIRContext &context,
          const std::optional<Pipeline> &pipeline);

/// Whether all of `chunks` parse and verify.
bool canRead(ArrayRef<Chunk> chunks, MLIRContext &context);

/// Gives the generic form of IR, if the compiler under test can read it.
using ToGenericForm = function_ref<std::optional<std::string>(StringRef)>;

/// The chunk's text or, if it has a syntax that only the compiler under test
/// knows, its generic form.
std::string getReadableText(const Chunk &chunk, MLIRContext &context,
                            ToGenericForm toGenericForm);

/// The file itself, or the .mlir and .mlirbc files below a folder.
Expected<std::vector<std::string>> listCaseFiles(StringRef path);

/// The name of a file in messages.
inline StringRef getDisplayName(StringRef path) {
  return path == "-" ? "<stdin>" : path;
}

struct CaseSet {
  std::vector<Case> cases;
  /// One for each file, chunk or RUN command that cannot be read. The rest
  /// still are.
  std::vector<std::string> errors;
  /// The chunks that were passed over because their test expects an error.
  std::vector<std::string> skipped;
};

/// Reads all chunks of a file, of standard input if `path` is "-", or of the
/// files below a folder, into one context.
CaseSet readCases(StringRef path, MLIRContext &context,
                  const std::optional<Pipeline> &pipeline = std::nullopt,
                  ToGenericForm toGenericForm = nullptr);

/// Like readCases, for the contents of one file.
CaseSet parseCases(StringRef contents, StringRef name, MLIRContext &context,
                   const std::optional<Pipeline> &pipeline = std::nullopt,
                   ToGenericForm toGenericForm = nullptr);

/// Like readCases, for a command that takes just one.
Expected<Case> readCase(StringRef path, MLIRContext &context,
                        const std::optional<Pipeline> &pipeline = std::nullopt,
                        ToGenericForm toGenericForm = nullptr);

/// Appends the paths of the case files below a folder, sorted.
Error findCaseFiles(StringRef folder, std::vector<std::string> &files);

} // namespace assay

#endif // ASSAY_SUPPORT_CASE_CASEREADER_H
