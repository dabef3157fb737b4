//===- Interrupt.h - Ending cleanly on Ctrl-C -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_PROCESS_INTERRUPT_H
#define ASSAY_SUPPORT_PROCESS_INTERRUPT_H

namespace assay {

/// From now on SIGINT and SIGTERM only ask the process to stop.
void catchInterrupts();

/// How many times the process has been asked to stop.
unsigned countInterrupts();

inline bool wasInterrupted() { return countInterrupts() > 0; }

} // namespace assay

#endif // ASSAY_SUPPORT_PROCESS_INTERRUPT_H
