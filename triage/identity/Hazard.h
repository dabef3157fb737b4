//===- Hazard.h - What a pass should have heeded --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_IDENTITY_HAZARD_H
#define ASSAY_TRIAGE_IDENTITY_HAZARD_H

#include "support/LLVM.h"

namespace assay {

/// What makes an op hard for a pass that does not rewrite it, rarest last.
/// Which op of such a class a program uses is chance.
enum class Hazard { None, ForeignAccess, VectorAccess, Alias, Task };

Hazard getHazard(Operation *op);
StringRef getHazardName(Hazard hazard);

} // namespace assay

#endif // ASSAY_TRIAGE_IDENTITY_HAZARD_H
