//===- Title.h - A report's first line ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_REPORT_TITLE_H
#define ASSAY_TRIAGE_REPORT_TITLE_H

#include "triage/confirm/Failure.h"

namespace assay {

/// Says in a maintainer's words what the signature says: the dialect, the code
/// at fault, what goes wrong and on which ops. Names are in backticks.
std::string renderTitle(const Failure &failure);

} // namespace assay

#endif // ASSAY_TRIAGE_REPORT_TITLE_H
