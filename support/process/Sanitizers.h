//===- Sanitizers.h - Whose fault a report is -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In a build with ASSAY_SANITIZE, a report or a crash is ours if the code that
// made it lies in the program rather than in a library, whatever activity was
// announced. It then ends the worker and each supervisor above it, so that it
// can become neither a finding nor a candidate that a reduction passes over.
// In other builds no fault is judged so.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_PROCESS_SANITIZERS_H
#define ASSAY_SUPPORT_PROCESS_SANITIZERS_H

#include "support/LLVM.h"

namespace assay {

/// Makes this worker judge each report. Those of ours go to `errorFile`.
void judgeSanitizerReports(int errorFile);

/// Reports this worker's crash as ours, if its stack says so.
void judgeCrash(int signal, ArrayRef<void *> frames);

/// Aborts on behalf of the compiler.
[[noreturn]] void abortForCompiler();

/// Prints what a worker has said of a fault of ours, and aborts in turn.
[[noreturn]] void abortForOwnFault(StringRef report);

/// Whether a library only runs what its callers ask for, as libc does.
bool isRuntimeLibrary(StringRef path);

/// Tells ASan that no function is left on a stack that was dropped.
void forgetFrames(void *stack, size_t numBytes);

} // namespace assay

#endif // ASSAY_SUPPORT_PROCESS_SANITIZERS_H
