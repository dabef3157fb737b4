//===- ReadChunks.h - Cuts a user's file, out of harm's way -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_KERNELS_READCHUNKS_H
#define ASSAY_FUZZERS_KERNELS_READCHUNKS_H

#include "oracles/judge/JudgeSetup.h"
#include "support/case/Chunks.h"

namespace assay {

/// The chunks of a file, of which there is at least one. MLIR's parser, which
/// may crash, runs in a forked worker only.
Expected<std::vector<Chunk>> readChunks(StringRef path,
                                        const JudgeSetup &setup);

} // namespace assay

#endif // ASSAY_FUZZERS_KERNELS_READCHUNKS_H
