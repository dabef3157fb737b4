//===- Sandbox.h - Runs code that may crash or hang -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Compiled code runs on stacks of its own, called fibers. When it faults or
// uses up its time, they are dropped and the harness goes on from its own
// stack. That is safe because the harness's state is only changed inside a
// RuntimeCall, which is never cut short from outside.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_NATIVE_SANDBOX_H
#define ASSAY_ORACLES_NATIVE_SANDBOX_H

#include "oracles/outcome/Outcome.h"
#include "support/process/Fiber.h"

namespace assay::native {

namespace sandbox {

/// Catches the program's signals for as long as it lives.
class Scope {
public:
  Scope();
  ~Scope();
  Scope(const Scope &) = delete;
  Scope &operator=(const Scope &) = delete;
};

/// Runs `body` on a new fiber, within a Scope, until something ends the run.
/// Returns the outcome that it ended with, which holds no observations.
/// The work of `source` sets the time that it may take.
Outcome run(void (*body)(), const Outcome &source);

/// These end the run. No destructor runs, so callers must own no memory.
[[noreturn]] void finish();
[[noreturn]] void fault(FindingKind kind, const Twine &message);
[[noreturn]] void reachLimit(const Twine &limit);
[[noreturn]] void refuse(const Twine &reason);

/// In a forked child, lets the program use real threads and their stacks. The
/// first thread that ends the run calls `onEnd`, which must not return.
void useThreads(void (*onEnd)(const Outcome &));
bool isThreaded();
/// Lets the calling thread survive a stack overflow long enough to report it.
void adoptThread();

Fiber *getCurrentFiber();
size_t getNumLiveFibers();
size_t getUsedStackBytes();
bool isOnFiberStack(const void *address);
/// Creates a fiber that will run `body`, which must not return.
Fiber *createFiber(void (*body)());
void switchTo(Fiber *next);
/// Switches, and gives the current fiber's stack back.
[[noreturn]] void exitTo(Fiber *next);

/// Marks a call from the program into the harness.
class RuntimeCall {
public:
  RuntimeCall();
  ~RuntimeCall();
  RuntimeCall(const RuntimeCall &) = delete;
  RuntimeCall &operator=(const RuntimeCall &) = delete;
};

/// Within a RuntimeCall, stops the program's clock while the harness fills or
/// frees a buffer. For a small one the clock runs on, so that an endless loop
/// of allocations still counts as a hang.
class Untimed {
public:
  explicit Untimed(uint64_t numBytes);
  ~Untimed();
  Untimed(const Untimed &) = delete;
  Untimed &operator=(const Untimed &) = delete;
};

/// Calls back into the program from within a RuntimeCall.
void callProgram(void (*function)(void *), void *argument);

} // namespace sandbox

/// Reserves zeroed address space that costs no memory until it is touched.
char *reserveMemory(size_t bytes, bool accessible);

} // namespace assay::native

#endif // ASSAY_ORACLES_NATIVE_SANDBOX_H
