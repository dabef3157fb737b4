//===- CheckChunks.h - Judges the cases of some chunks --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CHECK_CHECKCHUNKS_H
#define ASSAY_FUZZERS_CHECK_CHECKCHUNKS_H

#include "fuzzers/check/CheckFiles.h"

namespace assay {

/// Reads `chunks` into the context, judges their cases together and identifies
/// the findings. Gives the results of each chunk. MLIR's parser runs in this
/// process, and passes in forked workers.
std::vector<std::vector<CaseResult>> checkChunks(ArrayRef<Chunk> chunks,
                                                 const JudgeSetup &setup,
                                                 const CheckOptions &options);

} // namespace assay

#endif // ASSAY_FUZZERS_CHECK_CHECKCHUNKS_H
