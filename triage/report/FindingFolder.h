//===- FindingFolder.h - Writing a report beside a user's edits -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_REPORT_FINDINGFOLDER_H
#define ASSAY_TRIAGE_REPORT_FINDINGFOLDER_H

#include "triage/report/Report.h"

namespace assay {

/// Writes the files of `report` into `folder`. A file that is not as an earlier
/// call left it stays, and `log` is told where the new one is instead.
Error writeFindingFolder(StringRef folder, const Report &report,
                         raw_ostream &log);

} // namespace assay

#endif // ASSAY_TRIAGE_REPORT_FINDINGFOLDER_H
