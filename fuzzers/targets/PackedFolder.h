//===- PackedFolder.h - A campaign folder as one input --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A line "//--- PATH" starts each file, as for LLVM's split-file.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_TARGETS_PACKEDFOLDER_H
#define ASSAY_FUZZERS_TARGETS_PACKEDFOLDER_H

#include "support/Choices.h"

namespace assay {

/// Creates the files of `packed` below `folder`. Leaves out those whose names
/// are not plain, or would lead elsewhere.
void unpackFolder(StringRef packed, StringRef folder);

/// Gives one value of the JSON in `packed` an extreme or a wrong type.
std::string replaceJSONValue(StringRef packed, Choices &choices);

} // namespace assay

#endif // ASSAY_FUZZERS_TARGETS_PACKEDFOLDER_H
