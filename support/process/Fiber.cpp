//===- Fiber.cpp ----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/process/Fiber.h"

#include "support/process/Sanitizers.h"

#include <sys/mman.h>
#include <vector>

using namespace assay;

static constexpr size_t maxPooledFibers = 256;
static std::vector<Fiber *> &getPool() {
  // Never destroyed, since a static object may still hold a fiber.
  static auto &pool = *new std::vector<Fiber *>;
  return pool;
}

/// makecontext cannot pass a pointer.
static Fiber *resumedFiber;

Fiber::Handle Fiber::acquire() {
  if (std::vector<Fiber *> &pool = getPool(); !pool.empty()) {
    Handle fiber(pool.back());
    pool.pop_back();
    return fiber;
  }
  // A guard page each would exhaust the kernel's mappings long before memory.
  // Users check the low-water mark instead.
  void *stack =
      mmap(nullptr, stackBytes, PROT_READ | PROT_WRITE,
           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
  if (stack == MAP_FAILED)
    return nullptr;
  return Handle(new Fiber(static_cast<char *>(stack), stackBytes));
}

void Fiber::Recycle::operator()(Fiber *fiber) const {
  if (getPool().size() < maxPooledFibers)
    return getPool().push_back(fiber);
  munmap(fiber->stack, stackBytes);
  delete fiber;
}

void Fiber::serve() {
  Fiber *self = resumedFiber;
  while (true) {
    self->function();
    self->function = nullptr;
    self->isWaiting = true;
    self->suspend();
  }
}

void Fiber::prepare(llvm::function_ref<void()> newFunction) {
  if (std::exchange(function, newFunction))
    forgetFrames(stack, numBytes);
  if (std::exchange(isWaiting, false))
    return;
  getcontext(&inside);
  inside.uc_stack = {stack, 0, numBytes};
  inside.uc_link = nullptr;
  makecontext(&inside, serve, 0);
}

void Fiber::resume() {
  resumedFiber = this;
  swapcontext(&outside, &inside);
}

void Fiber::suspend() { swapcontext(&inside, &outside); }
