//===- Fiber.h - Native stacks that can be suspended ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_PROCESS_FIBER_H
#define ASSAY_SUPPORT_PROCESS_FIBER_H

#include "llvm/ADT/STLFunctionalExtras.h"

#include <memory>
#include <ucontext.h>

namespace assay {

/// Runs a function on a stack of its own, where it can be suspended.
class Fiber {
public:
  /// The size of the stacks that `acquire` gives.
  static constexpr size_t stackBytes = 512 << 10;

  struct Recycle {
    void operator()(Fiber *fiber) const;
  };
  using Handle = std::unique_ptr<Fiber, Recycle>;

  /// A fiber from a pool, so that a short run maps no memory. Null if the
  /// system has none left.
  static Handle acquire();
  /// A fiber on the caller's memory.
  Fiber(char *stack, size_t numBytes) : stack(stack), numBytes(numBytes) {}
  Fiber(const Fiber &) = delete;
  Fiber &operator=(const Fiber &) = delete;

  /// Sets the function that `resume` starts. One that is still suspended is
  /// dropped, and its destructors never run.
  void prepare(llvm::function_ref<void()> newFunction);
  /// These two return when the function does, or when it suspends.
  void resume();
  void start(llvm::function_ref<void()> newFunction) {
    prepare(newFunction);
    resume();
  }
  /// Called by the function, or by another fiber that it has started.
  void suspend();

  bool isDone() const { return !function; }
  /// Where the stack starts; it grows downwards.
  const char *getTop() const { return stack + numBytes; }
  /// Below this address, only a quarter of the stack is left.
  const char *getLowWaterMark() const { return stack + numBytes / 4; }

private:
  static void serve();

  char *stack;
  size_t numBytes;
  llvm::function_ref<void()> function;
  /// Whether `inside` waits in `serve` for the next function.
  bool isWaiting = false;
  ucontext_t inside;
  ucontext_t outside;
};

} // namespace assay

#endif // ASSAY_SUPPORT_PROCESS_FIBER_H
