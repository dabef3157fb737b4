//===- Fiber.cpp ----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/process/Fiber.h"

#include <sys/mman.h>
#include <vector>

using namespace assay::interp;

static constexpr size_t maxPooledFibers = 256;
static thread_local std::vector<std::unique_ptr<Fiber>> pool;
/// makecontext cannot pass a pointer.
static thread_local Fiber *startingFiber;

Fiber::Handle Fiber::acquire() {
  if (!pool.empty()) {
    Handle fiber(pool.back().release());
    pool.pop_back();
    return fiber;
  }
  // A guard page each would exhaust the kernel's mappings long before memory.
  // The machine checks the low-water mark instead.
  void *stack =
      mmap(nullptr, stackBytes, PROT_READ | PROT_WRITE,
           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
  if (stack == MAP_FAILED)
    return nullptr;
  return Handle(new Fiber(static_cast<char *>(stack)));
}

void Fiber::Recycle::operator()(Fiber *fiber) const {
  std::unique_ptr<Fiber> owned(fiber);
  if (pool.size() < maxPooledFibers)
    pool.push_back(std::move(owned));
}

Fiber::Fiber(char *stack) : stack(stack) {
  getcontext(&inside);
  inside.uc_stack.ss_sp = stack;
  inside.uc_stack.ss_size = stackBytes;
  inside.uc_link = nullptr;
  makecontext(&inside, serve, 0);
}

Fiber::~Fiber() { munmap(stack, stackBytes); }

void Fiber::serve() {
  Fiber *self = startingFiber;
  while (true) {
    self->function();
    self->suspend();
  }
}

void Fiber::start(llvm::function_ref<void()> newFunction) {
  function = newFunction;
  startingFiber = this;
  resume();
}

void Fiber::resume() { swapcontext(&outside, &inside); }

void Fiber::suspend() { swapcontext(&inside, &outside); }
