//===- OpFamily.h - Ops that passes treat alike ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_IDENTITY_OPFAMILY_H
#define ASSAY_TRIAGE_IDENTITY_OPFAMILY_H

#include "support/LLVM.h"

namespace assay {

/// The family of the op called `name`, such as `division`, or else `name`.
/// Code that is not written for one op goes wrong for its whole family.
StringRef getOpFamily(StringRef name);

} // namespace assay

#endif // ASSAY_TRIAGE_IDENTITY_OPFAMILY_H
