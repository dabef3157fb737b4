//===- Chunks.h - The pieces of a file that are read alone ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_CASE_CHUNKS_H
#define ASSAY_SUPPORT_CASE_CHUNKS_H

#include "support/case/RunLines.h"

namespace assay {

/// Text that mlir-opt would parse in a context of its own.
struct Chunk {
  std::string file;
  /// The file's name, and the first line if the file has several chunks.
  std::string name;
  std::string text;
  unsigned firstLine = 1;
  /// The RUN commands that read it.
  std::vector<RunCommand> commands;

  /// Whether its test is about an error message.
  bool expectsError() const {
    return StringRef(text).contains("expected-error");
  }
};

/// Cuts a file as its RUN lines do, by `split-file` and `-split-input-file`.
/// Chunks that hold only comments are left out.
///
/// Where no RUN line asks for it, `// -----` lines may be mere rules between
/// parts that need each other. The file then stays whole if only so `parses`.
std::vector<Chunk> splitFile(StringRef contents, StringRef file,
                             function_ref<bool(ArrayRef<Chunk>)> parses);

} // namespace assay

#endif // ASSAY_SUPPORT_CASE_CHUNKS_H
