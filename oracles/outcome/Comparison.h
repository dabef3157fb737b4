//===- Comparison.h - Whether one run refines another ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_OUTCOME_COMPARISON_H
#define ASSAY_ORACLES_OUTCOME_COMPARISON_H

#include "oracles/outcome/Observation.h"

namespace assay {

/// Describes the first observation of `actual` that `expected` does not allow.
/// Floats may differ by the relative `tolerance`, and by what the precision of
/// the expected value allows.
std::optional<std::string> findDifference(const Observations &expected,
                                          const Observations &actual,
                                          double tolerance = 0);

/// The observations on one line, cut short if there are very many.
std::string describe(const Observations &observations);

} // namespace assay

#endif // ASSAY_ORACLES_OUTCOME_COMPARISON_H
