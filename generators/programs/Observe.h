//===- Observe.h - Making what a program computes count -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PROGRAMS_OBSERVE_H
#define ASSAY_GENERATORS_PROGRAMS_OBSERVE_H

#include "generators/programs/ProgramBuilder.h"

namespace assay {

/// Prints every element of a value, or just one where all would cost too much.
/// The scope must allow prints.
void observe(ProgramBuilder &b, const Known &known);

/// A scalar for something that this scope computed and that nothing uses, other
/// than `except`: the value itself, or one of its elements.
std::optional<Known> sampleUnusedValue(ProgramBuilder &b, Value except);

/// Waits for a task, and pools its results.
void awaitTask(ProgramBuilder &b, const Task &task);

/// Ends the current scope: awaits its tasks, observes what it left unused, and
/// frees its buffers.
void settleScope(ProgramBuilder &b);

/// Awaits the scope's tasks, and reads some elements of each of its buffers
/// whose contents nothing has seen yet.
std::vector<Known> sampleUnobservedBuffers(ProgramBuilder &b);

} // namespace assay

#endif // ASSAY_GENERATORS_PROGRAMS_OBSERVE_H
