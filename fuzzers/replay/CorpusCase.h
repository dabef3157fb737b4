//===- CorpusCase.h - A case with what is known of its bug ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A corpus case is a case file that opens with lines of `// key: value`; see
// docs/formats.md.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_REPLAY_CORPUSCASE_H
#define ASSAY_FUZZERS_REPLAY_CORPUSCASE_H

#include "support/case/Case.h"

namespace assay {

struct CorpusHeader {
  /// Empty in a file that is not in a corpus yet.
  std::string format;
  std::string passes;
  /// The observations of the source; empty if it has none or cannot be run.
  std::string expected;
  /// "known" or "fixed".
  std::string status;
  /// How the bug shows, or showed.
  std::string pass, kind, actual, signature, contested, intermittent;
  std::string wrongOn, why, report, onMain, foundBy;
  /// The name of the main case of this root cause, which is in the same folder.
  std::string variantOf;

  bool isKnown() const { return status == "known"; }
  bool isIntermittent() const { return intermittent == "yes"; }
};

struct CorpusCase {
  /// Reads any case file, with as much of a header as it has.
  static Expected<CorpusCase> read(StringRef path);
  /// Writes the header in the present format, and the body as it is.
  Error write() const;

  /// Checks that the header is complete.
  Error verify() const;
  /// Parses the program. The header's pipeline holds if the body has none.
  Expected<Case> parse(MLIRContext &context) const;
  /// Puts the pipeline and the settings of `testCase` into the header and the
  /// body's resources, where `check` and `mlir-opt --run-reproducer` look.
  void setResources(const Case &testCase);

  /// The file's name without folder and suffix.
  StringRef getName() const;
  /// Where the case named by `variantOf` is.
  std::string getMainPath() const;

  std::string path;
  CorpusHeader header;
  std::string body;
  /// The line of the file at which the body starts.
  unsigned firstBodyLine = 1;
};

/// Reads and verifies a case, or all below a folder, sorted by path.
Expected<std::vector<CorpusCase>> readCorpus(StringRef path);

} // namespace assay

#endif // ASSAY_FUZZERS_REPLAY_CORPUSCASE_H
