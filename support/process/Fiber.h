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

namespace assay::interp {

/// Runs a function on a stack of its own. Stacks are pooled, so that a short
/// run maps no memory.
class Fiber {
public:
  static constexpr size_t stackBytes = 512 << 10;

  struct Recycle {
    void operator()(Fiber *fiber) const;
  };
  /// Must not be dropped while its function is suspended.
  using Handle = std::unique_ptr<Fiber, Recycle>;

  /// Null if the system has no memory left.
  static Handle acquire();
  ~Fiber();

  /// These return when the function does, or when it suspends.
  void start(llvm::function_ref<void()> function);
  void resume();
  /// Called by the function, or by another fiber that it has started.
  void suspend();

  /// Below this address, too little stack is left for a handler.
  const char *getLowWaterMark() const { return stack + stackBytes / 4; }

private:
  explicit Fiber(char *stack);
  static void serve();

  char *stack;
  llvm::function_ref<void()> function;
  ucontext_t inside;
  ucontext_t outside;
};

} // namespace assay::interp

#endif // ASSAY_SUPPORT_PROCESS_FIBER_H
