//===- Merge.h - Joining campaigns ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A merge is a union, so order, grouping and repetition do not change its
// result, and one that was killed can be run again.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_STORE_MERGE_H
#define ASSAY_FUZZERS_STORE_MERGE_H

#include "fuzzers/store/CampaignResults.h"

namespace assay {

/// Adds the campaigns at `paths` to the one at `out`, which is created if need
/// be. Nothing is written unless all of them can be read.
Expected<CampaignResults> mergeCampaigns(ArrayRef<std::string> paths,
                                         StringRef out);

} // namespace assay

#endif // ASSAY_FUZZERS_STORE_MERGE_H
