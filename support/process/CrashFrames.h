//===- CrashFrames.h - Where a worker died --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_PROCESS_CRASHFRAMES_H
#define ASSAY_SUPPORT_PROCESS_CRASHFRAMES_H

#include "support/LLVM.h"

#include <csignal>

namespace assay {

/// The signal that makes a hung worker record its frames, and exit if they are
/// whole.
inline constexpr int hangSignal = SIGUSR2;

/// Follows the name of the signal in the cause of a worker's death.
inline constexpr llvm::StringLiteral stackOverflowMark = " (stack overflow)";

/// Makes this worker record its stack in its status when it crashes.
void recordFramesOnCrash();

/// Names the frames that a forked worker recorded, from the faulting one out to
/// the pass manager. A function that is not exported reads "library+0xOFFSET".
std::vector<std::string> nameFrames(ArrayRef<void *> addresses);

} // namespace assay

#endif // ASSAY_SUPPORT_PROCESS_CRASHFRAMES_H
