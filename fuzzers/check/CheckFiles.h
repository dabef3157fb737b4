//===- CheckFiles.h - Judges the cases of many files ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CHECK_CHECKFILES_H
#define ASSAY_FUZZERS_CHECK_CHECKFILES_H

#include "fuzzers/kernels/KernelCheck.h"
#include "fuzzers/store/KnownList.h"
#include "support/case/CaseReader.h"

namespace assay {

/// What became of one chunk under one pipeline.
struct CaseResult {
  enum class Status {
    Judged,
    /// The function that the user has named is not in it.
    LacksEntry,
    /// It cannot be read, and its test expects that.
    Skipped,
    /// See `error`.
    BadInput,
  };

  Status status = Status::Judged;
  std::string file, name;
  std::string error;
  /// One for each kernel, or a single one without a name.
  std::vector<KernelVerdict> verdicts;
  double seconds = 0;

  auto fields() {
    return std::tie(status, file, name, error, verdicts, seconds);
  }
};

struct CheckOptions {
  /// Takes the place of each case's own pipeline.
  std::optional<Pipeline> pipeline;
  /// Applies the user's flags to the settings of a case.
  std::function<void(RunSettings &)> adjust;
  /// Whether findings are reduced to get their signatures.
  bool identifies = true;
  KnownList known;
  unsigned numJobs = 1;

  const KnownBug *findKnown(const Verdict &verdict) const {
    return verdict.finding ? known.find(verdict.finding->signature) : nullptr;
  }
};

struct CheckProgress {
  size_t numDone = 0, numChunks = 0;
  /// The chunk that has been under way for the longest time.
  StringRef oldest;
};

/// Judges every case in `paths`. Each chunk is read and judged in a forked
/// process, so that it has a fresh context and nothing that it does reaches
/// another. Results come in the order of the files.
void checkFiles(ArrayRef<std::string> paths, const JudgeSetup &setup,
                const CheckOptions &options,
                function_ref<void(CaseResult)> onResult,
                function_ref<void(const CheckProgress &)> onProgress);

} // namespace assay

#endif // ASSAY_FUZZERS_CHECK_CHECKFILES_H
