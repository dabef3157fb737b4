//===- StackLimit.h - Whose fault a stack overflow is ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_LOWERING_STACKLIMIT_H
#define ASSAY_ORACLES_LOWERING_STACKLIMIT_H

#include "oracles/outcome/Outcome.h"

namespace assay {

/// The usual size of a thread's stack.
inline constexpr uint64_t programStackBytes = uint64_t(8) << 20;

/// Whether a right compiler may run out of stack for `source`. Inlining and
/// unrolling may keep several copies of a buffer alive at once.
inline bool mayFillStack(const Outcome &source) {
  return source.statistics.peakBytes >= programStackBytes / 8;
}

/// The outcome of compiled code that has overflowed its stack.
inline Outcome judgeStackOverflow(const Outcome &source, const Twine &message) {
  if (!mayFillStack(source))
    return Outcome::faulted(FindingKind::RuntimeCrash, message);
  return {Outcome::Status::LimitReached,
          {},
          std::nullopt,
          "stack: the source's buffers may not fit"};
}

} // namespace assay

#endif // ASSAY_ORACLES_LOWERING_STACKLIMIT_H
