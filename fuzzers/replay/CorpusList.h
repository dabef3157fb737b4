//===- CorpusList.h - The known list that a corpus implies ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_REPLAY_CORPUSLIST_H
#define ASSAY_FUZZERS_REPLAY_CORPUSLIST_H

#include "fuzzers/replay/CorpusCase.h"

namespace assay {

/// Where the corpus in `folder` keeps its list.
std::string getKnownListPath(StringRef folder);

/// Whether the list at `path` was made from a corpus, and may be made again.
bool isGeneratedList(StringRef path);

/// The signatures of the known bugs in `folder`, as the text of a known list.
Expected<std::string> renderKnownList(StringRef folder);

/// Adds a case's signature to a list that is kept by hand, or starts one.
Error appendToKnownList(StringRef path, const CorpusCase &entry);

} // namespace assay

#endif // ASSAY_FUZZERS_REPLAY_CORPUSLIST_H
