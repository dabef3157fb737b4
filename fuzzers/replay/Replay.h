//===- Replay.h - Holding corpus cases against their headers --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_REPLAY_REPLAY_H
#define ASSAY_FUZZERS_REPLAY_REPLAY_H

#include "fuzzers/replay/CorpusCase.h"
#include "oracles/judge/JudgeSetup.h"
#include "oracles/judge/Verdict.h"

namespace assay {

/// What a case does today.
struct Behaviour {
  Verdict verdict;
  /// The observations of the source, if the interpreter can run it.
  std::optional<std::string> expected;
  /// What the toolchain lacks, if the case was not run for that reason.
  std::string lacking;
  /// Why a known bug that did not show cannot be called fixed, if it cannot.
  std::string doubt;
  double seconds = 0;

  auto fields() { return std::tie(verdict, expected, lacking, doubt); }
};

struct ReplayOptions {
  unsigned numJobs = 1;
  /// Whether findings get their signatures, which takes a reduction each.
  bool sign = false;
};

struct ReplayJob {
  CorpusHeader header;
  Case testCase;
};

std::vector<Behaviour> observeAll(ArrayRef<ReplayJob> jobs,
                                  const JudgeSetup &setup,
                                  const ReplayOptions &options);

enum class ReplayStatus {
  /// A fixed bug stays away.
  Right,
  /// A known bug shows as recorded.
  Known,
  /// A known bug no longer shows.
  Fixed,
  Skipped,
  Inconclusive,
  /// A fixed bug is back.
  Returned,
  /// A known bug's case fails in another way than recorded.
  Changed,
  /// The interpreter contradicts the recorded right behaviour.
  Contradicted,
};

StringRef getStatusName(ReplayStatus status);
inline bool isFailure(ReplayStatus status) {
  return status >= ReplayStatus::Returned;
}

struct ReplayResult {
  std::string path;
  ReplayStatus status = ReplayStatus::Right;
  std::string message;
  double seconds = 0;
};

ReplayResult compareWithHeader(const CorpusCase &entry,
                               const Behaviour &behaviour);

/// Makes `header` say what the case does, which must have been judged. A right
/// behaviour that is recorded already stays.
void recordBehaviour(CorpusHeader &header, const Behaviour &behaviour);

} // namespace assay

#endif // ASSAY_FUZZERS_REPLAY_REPLAY_H
