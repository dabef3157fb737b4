//===- Cost.h - The order on cases ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_REDUCER_COST_H
#define ASSAY_REDUCER_COST_H

#include "support/case/Case.h"

#include <array>

namespace assay {

/// Compares lexicographically: passes, ops by their role, the rest of the
/// structure, the sizes of types, and the magnitudes of numbers. A reduction
/// only ever moves to a lower cost, so it ends.
using Cost = std::array<uint64_t, 5>;

Cost getCost(const Case &testCase);

/// The ops of the generic form, the module and terminators included.
size_t countOps(ModuleOp module);

} // namespace assay

#endif // ASSAY_REDUCER_COST_H
