//===- Retries.h - How often a failing case is run again ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Some failures depend on the state of the compiler's heap, or on real threads.
// They are called intermittent. Every command retries them by these two rules.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_CONFIRM_RETRIES_H
#define ASSAY_TRIAGE_CONFIRM_RETRIES_H

#include "support/LLVM.h"

namespace assay {

enum class Frequency { Never, Sometimes, Always };

/// Calls `shows` until it has been true twice, or twelve times in all.
inline Frequency measureFrequency(function_ref<bool()> shows) {
  constexpr unsigned maxRuns = 12, enoughHits = 2;
  unsigned numRuns = 0, numHits = 0;
  for (; numRuns < maxRuns && numHits < enoughHits; ++numRuns)
    numHits += shows();
  if (numHits == 0)
    return Frequency::Never;
  return numHits == numRuns ? Frequency::Always : Frequency::Sometimes;
}

/// For a variant of a case whose frequency is known: one run, or up to four if
/// the failure is intermittent.
inline bool showsInSomeRun(bool intermittent, function_ref<bool()> shows) {
  for (unsigned numRuns = intermittent ? 4 : 1; numRuns > 0; --numRuns)
    if (shows())
      return true;
  return false;
}

} // namespace assay

#endif // ASSAY_TRIAGE_CONFIRM_RETRIES_H
