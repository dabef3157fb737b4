//===- Comparison.h - Whether one run refines another ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_OUTCOME_COMPARISON_H
#define ASSAY_ORACLES_OUTCOME_COMPARISON_H

#include "oracles/outcome/Observation.h"

namespace assay {

struct Comparison {
  /// The first observation that is certainly wrong, in words.
  std::optional<std::string> difference;
  /// The values that differ from the expected ones, and may still be right.
  uint64_t numUncompared = 0;

  bool isMatch() const { return !difference && numUncompared == 0; }
};

/// A float may differ by its error bound, and by the relative `tolerance`.
Comparison compareRuns(const Observations &expected, const Observations &actual,
                       double tolerance = 0);

/// The difference that compareRuns finds.
inline std::optional<std::string> findDifference(const Observations &expected,
                                                 const Observations &actual,
                                                 double tolerance = 0) {
  return compareRuns(expected, actual, tolerance).difference;
}

/// The integers and floats that are defined, arguments of calls included.
uint64_t countValues(const Observations &observations);

/// The observations on one line, cut short if there are very many.
std::string describe(const Observations &observations);

} // namespace assay

#endif // ASSAY_ORACLES_OUTCOME_COMPARISON_H
