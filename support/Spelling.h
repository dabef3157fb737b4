//===- Spelling.h - Suggestions for mistyped names ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_SPELLING_H
#define ASSAY_SUPPORT_SPELLING_H

#include "support/LLVM.h"

namespace assay {

/// Returns "; did you mean 'NAME'?" for the nearest of `known`, or nothing if
/// there are none.
std::string suggestNearest(StringRef name, ArrayRef<std::string> known);

} // namespace assay

#endif // ASSAY_SUPPORT_SPELLING_H
