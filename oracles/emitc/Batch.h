//===- Batch.h - Compiles and runs many cases at once ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_EMITC_BATCH_H
#define ASSAY_ORACLES_EMITC_BATCH_H

#include "oracles/emitc/Translate.h"

namespace assay::c {

/// Runs units of one language as one program, and sets `outcomes[number]` for
/// each. A unit that does not compile, or that dies, spoils no other.
void runBatch(std::vector<Unit> units, MutableArrayRef<Outcome> outcomes);

} // namespace assay::c

#endif // ASSAY_ORACLES_EMITC_BATCH_H
