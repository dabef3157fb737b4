//===- Standing.h - How a finding stands ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_STORE_STANDING_H
#define ASSAY_FUZZERS_STORE_STANDING_H

#include "fuzzers/store/FindingRecord.h"
#include "fuzzers/store/KnownList.h"

namespace assay {

/// In the order of the reader's interest. An unreduced finding may be new or
/// known.
enum class Standing { New, Unreduced, Known, Fixed };

inline StringRef getStandingName(Standing standing) {
  static constexpr llvm::StringLiteral names[] = {"new", "unreduced", "known",
                                                  "fixed"};
  return names[size_t(standing)];
}

inline Standing getStanding(const FindingRecord &record,
                            const KnownList &known) {
  if (record.isFixed())
    return Standing::Fixed;
  if (!record.identified)
    return Standing::Unreduced;
  return known.find(record.finding.signature) ? Standing::Known : Standing::New;
}

/// Whether such a finding makes the exit status 1. In doubt, it does.
inline bool failsGate(Standing standing) { return standing < Standing::Known; }

} // namespace assay

#endif // ASSAY_FUZZERS_STORE_STANDING_H
