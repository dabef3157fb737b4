//===- Diff.h - Line diffs ------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_REPORT_DIFF_H
#define ASSAY_TRIAGE_REPORT_DIFF_H

#include "support/LLVM.h"

namespace assay {

/// All lines of both texts, each after a ' ', a '-' or a '+'.
std::string diffIR(StringRef before, StringRef after);

} // namespace assay

#endif // ASSAY_TRIAGE_REPORT_DIFF_H
