//===- Adopt.h - From a finding to a corpus case --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_REPLAY_ADOPT_H
#define ASSAY_FUZZERS_REPLAY_ADOPT_H

#include "fuzzers/replay/Replay.h"

namespace assay {

struct AdoptOptions {
  std::string corpus;
  /// Where empty, these follow from the pass and the signature.
  std::string area, name;
  /// Its wrongOn, why, report, foundBy and variantOf override the file's.
  CorpusHeader header;
  /// A list to add the signature to, besides the corpus's own.
  std::string knownList;
  /// Applies the user's flags to the case.
  std::function<Error(Case &)> adjust;
};

/// Judges a finding's folder or a case file, and adds it to the corpus and its
/// known list. A case that passes is added as a fixed bug. Says on `log` what
/// it has written.
Error adopt(StringRef path, const AdoptOptions &options,
            const JudgeSetup &setup, raw_ostream &log);

} // namespace assay

#endif // ASSAY_FUZZERS_REPLAY_ADOPT_H
