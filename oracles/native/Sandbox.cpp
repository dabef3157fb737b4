//===- Sandbox.cpp - Runs code that may crash or hang ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/native/Sandbox.h"

#include "oracles/lowering/StackLimit.h"
#include "oracles/native/Program.h"
#include "oracles/outcome/Backend.h"
#include "support/process/WorkerStatus.h"

#include <array>
#include <csignal>
#include <deque>
#include <mutex>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

using namespace assay;
using namespace assay::native;

/// Kept free for the harness, so that it never overflows the stack itself.
static constexpr size_t runtimeStackBytes = size_t(128) << 10;
static constexpr size_t guardBytes = size_t(64) << 10;
static constexpr size_t stackBytes = programStackBytes + runtimeStackBytes;
static constexpr size_t slotBytes = guardBytes + stackBytes;
static constexpr size_t maxFibers = 2048;
static constexpr size_t signalStackBytes = size_t(128) << 10;

static constexpr int timerSignal = SIGVTALRM;
static constexpr int ticksPerSecond = 100;
static constexpr int maxUntimedSeconds = 10;
/// Where a trap raises SIGILL, SIGTRAP is left to debuggers and to coverage.
static constexpr std::array caughtSignals = {
#ifndef __x86_64__
    SIGTRAP,
#endif
    SIGSEGV, SIGBUS, SIGILL, SIGFPE, timerSignal};

namespace {
struct State {
  char *stacks = reserveMemory(maxFibers * slotBytes, /*accessible=*/false);
  char *signalStack = reserveMemory(signalStackBytes, /*accessible=*/true);
  std::deque<Fiber> fibers;
  std::vector<Fiber *> idleFibers;
  /// The fiber that runs, or runs next. Null once the run has ended.
  Fiber *current = nullptr;
  const Outcome *source = nullptr;
  Outcome ending;

  volatile sig_atomic_t inRuntime = false;
  /// The ticks of the timer that are left to the program, and to the work that
  /// the harness does for it.
  std::atomic<int64_t> ticksLeft = 0, untimedTicksLeft = 0;
  volatile sig_atomic_t isUntimed = false;
  volatile sig_atomic_t signal = 0;
  const char *volatile signalAddress = nullptr;

  std::optional<timer_t> timer;
  stack_t outerSignalStack;
  std::array<struct sigaction, caughtSignals.size()> outerHandlers;

  void (*onThreadedEnd)(const Outcome &) = nullptr;
  std::recursive_mutex runtimeLock;
};
} // namespace

/// Signal handlers and compiled code can be handed no context.
static State &getState() {
  static State state;
  return state;
}

char *native::reserveMemory(size_t bytes, bool accessible) {
  void *memory = mmap(nullptr, bytes, accessible ? PROT_READ | PROT_WRITE : 0,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED)
    llvm::reportFatalUsageError(
        "cannot reserve address space for compiled programs; raise ulimit -v");
  return static_cast<char *>(memory);
}

//===----------------------------------------------------------------------===//
// Ending a run
//===----------------------------------------------------------------------===//

[[noreturn]] static void leave() {
  State &state = getState();
  Fiber *last = std::exchange(state.current, nullptr);
  if (state.onThreadedEnd)
    state.onThreadedEnd(state.ending);
  last->suspend();
  llvm_unreachable("a run that has ended is never resumed");
}

static Outcome &startEnding() {
  State &state = getState();
  state.inRuntime = true;
  if (state.onThreadedEnd)
    state.runtimeLock.lock();
  return state.ending;
}

void sandbox::finish() {
  startEnding();
  leave();
}

void sandbox::fault(FindingKind kind, const Twine &message) {
  Outcome &ending = startEnding();
  ending = Outcome::faulted(kind, message);
  leave();
}

void sandbox::reachLimit(const Twine &limit) {
  Outcome &ending = startEnding();
  ending.status = Outcome::Status::LimitReached;
  ending.reason = limit.str();
  leave();
}

void sandbox::refuse(const Twine &reason) {
  Outcome &ending = startEnding();
  ending = Outcome::unsupported(reason);
  leave();
}

static Outcome describeSignal(int signal, const char *address) {
  auto crash = [](StringRef what) {
    return Outcome::faulted(FindingKind::RuntimeCrash, "the program " + what);
  };
  switch (signal) {
  case timerSignal:
    return Outcome::faulted(FindingKind::RuntimeHang,
                            "the program runs far longer than its source");
  case SIGFPE:
    return crash("divided by zero, or overflowed in a division");
  case SIGILL:
  case SIGTRAP:
    return crash("reached a trap or unreachable code");
  default:
    if (sandbox::isOnFiberStack(address))
      return judgeStackOverflow(*getState().source,
                                "the program overflowed its stack");
    return crash("made an invalid or misaligned memory access");
  }
}

static void handleSignal(int signal, siginfo_t *info, void *) {
  State &state = getState();
  auto *address = static_cast<const char *>(info->si_addr);
  if (state.onThreadedEnd) {
    startEnding() = describeSignal(signal, address);
    leave();
  }
  if (signal == timerSignal) {
    // A run that is timed here must not look hung to the supervisor.
    if (WorkerStatus *status = getOwnWorkerStatus())
      ++status->ticks;
    --(state.isUntimed ? state.untimedTicksLeft : state.ticksLeft);
    if (state.ticksLeft >= 0 || state.inRuntime || !state.current)
      return;
  }
  if (!state.current) {
    // The harness itself is at fault. The instruction runs again, and meets the
    // handler that was there before.
    size_t index = llvm::find(caughtSignals, signal) - caughtSignals.begin();
    sigaction(signal, &state.outerHandlers[index], nullptr);
    return;
  }
  state.signal = signal;
  state.signalAddress = address;
  leave();
}

//===----------------------------------------------------------------------===//
// Starting a run
//===----------------------------------------------------------------------===//

sandbox::Scope::Scope() {
  State &state = getState();
  stack_t stack = {state.signalStack, 0, signalStackBytes};
  sigaltstack(&stack, &state.outerSignalStack);

  struct sigaction action = {};
  action.sa_sigaction = handleSignal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
  sigaddset(&action.sa_mask, timerSignal);
  for (auto [signal, outer] : llvm::zip(caughtSignals, state.outerHandlers))
    sigaction(signal, &action, &outer);

  // A timer of our own leaves the process's interval timers to the worker.
  sigevent event = {};
  event.sigev_notify = SIGEV_THREAD_ID;
  event.sigev_signo = timerSignal;
  event._sigev_un._tid = pid_t(syscall(SYS_gettid));
  timer_t timer;
  if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) == 0)
    state.timer = timer;
}

sandbox::Scope::~Scope() {
  State &state = getState();
  if (state.timer)
    timer_delete(*state.timer);
  state.timer.reset();
  for (auto [signal, outer] : llvm::zip(caughtSignals, state.outerHandlers))
    sigaction(signal, &outer, nullptr);
  sigaltstack(&state.outerSignalStack, nullptr);
}

static void setTimer(bool isOn) {
  itimerspec times = {};
  times.it_value.tv_nsec = isOn ? 1'000'000'000 / ticksPerSecond : 0;
  times.it_interval = times.it_value;
  if (std::optional<timer_t> timer = getState().timer)
    timer_settime(*timer, 0, &times, nullptr);
}

/// Makes all fibers idle, and gives back the memory that is unlikely to be used
/// again.
static void resetFibers(bool ranWild) {
  constexpr size_t numWarmFibers = 64;
  State &state = getState();
  size_t numKept = ranWild ? 0 : numWarmFibers;
  if (state.fibers.size() > numKept) {
    madvise(state.stacks + numKept * slotBytes,
            (state.fibers.size() - numKept) * slotBytes, MADV_DONTNEED);
    while (state.fibers.size() > numKept)
      state.fibers.pop_back();
  }
  state.idleFibers.clear();
  for (Fiber &fiber : llvm::reverse(state.fibers))
    state.idleFibers.push_back(&fiber);
}

Outcome sandbox::run(void (*body)(), const Outcome &source) {
  State &state = getState();
  state.ending = {};
  state.signal = 0;
  state.source = &source;
  state.ticksLeft = int64_t(getCpuBudget(source) * ticksPerSecond);
  state.untimedTicksLeft = state.ticksLeft + maxUntimedSeconds * ticksPerSecond;
  state.isUntimed = false;
  state.inRuntime = true;
  state.current = createFiber(body);

  setTimer(true);
  while (state.current)
    state.current->resume();
  setTimer(false);

  if (state.signal)
    state.ending = describeSignal(state.signal, state.signalAddress);
  resetFibers(/*ranWild=*/state.signal && state.signal != timerSignal);
  return std::move(state.ending);
}

void sandbox::useThreads(void (*onEnd)(const Outcome &)) {
  State &state = getState();
  state.ending = {};
  state.onThreadedEnd = onEnd;
}

bool sandbox::isThreaded() { return getState().onThreadedEnd; }

void sandbox::adoptThread() {
  static thread_local bool isAdopted = false;
  if (std::exchange(isAdopted, true))
    return;
  stack_t stack = {reserveMemory(signalStackBytes, /*accessible=*/true), 0,
                   signalStackBytes};
  sigaltstack(&stack, nullptr);
}

//===----------------------------------------------------------------------===//
// Fibers
//===----------------------------------------------------------------------===//

Fiber *sandbox::getCurrentFiber() { return getState().current; }

size_t sandbox::getNumLiveFibers() {
  return getState().fibers.size() - getState().idleFibers.size();
}

size_t sandbox::getUsedStackBytes() {
  return getCurrentFiber()->getTop() -
         static_cast<char *>(__builtin_frame_address(0));
}

bool sandbox::isOnFiberStack(const void *address) {
  return uintptr_t(address) - uintptr_t(getState().stacks) <
         maxFibers * slotBytes;
}

Fiber *sandbox::createFiber(void (*body)()) {
  State &state = getState();
  if (state.idleFibers.empty()) {
    if (state.fibers.size() == maxFibers)
      reachLimit("blocked tasks: more than " + Twine(maxFibers));
    char *bottom = state.stacks + state.fibers.size() * slotBytes + guardBytes;
    mprotect(bottom, stackBytes, PROT_READ | PROT_WRITE);
    state.idleFibers.push_back(&state.fibers.emplace_back(bottom, stackBytes));
  }
  Fiber *fiber = state.idleFibers.back();
  state.idleFibers.pop_back();
  fiber->prepare(*body);
  return fiber;
}

void sandbox::switchTo(Fiber *next) {
  Fiber *previous = std::exchange(getState().current, next);
  if (previous != next)
    previous->suspend();
}

void sandbox::exitTo(Fiber *next) {
  getState().idleFibers.push_back(getCurrentFiber());
  switchTo(next);
  llvm_unreachable("an idle fiber starts afresh");
}

//===----------------------------------------------------------------------===//
// Crossing between program and harness
//===----------------------------------------------------------------------===//

sandbox::RuntimeCall::RuntimeCall() {
  State &state = getState();
  if (state.onThreadedEnd) {
    state.runtimeLock.lock();
    return;
  }
  state.inRuntime = true;
  if (state.untimedTicksLeft < 0)
    reachLimit("time: filling and freeing large buffers");
  if (state.ticksLeft < 0) {
    state.signal = timerSignal;
    leave();
  }
  if (getUsedStackBytes() > programStackBytes) {
    state.signal = SIGSEGV;
    state.signalAddress = state.current->getLowWaterMark();
    leave();
  }
}

sandbox::RuntimeCall::~RuntimeCall() {
  State &state = getState();
  if (state.onThreadedEnd)
    state.runtimeLock.unlock();
  else
    state.inRuntime = false;
}

sandbox::Untimed::Untimed(uint64_t numBytes) {
  getState().isUntimed = numBytes >= minUntimedBytes;
}

sandbox::Untimed::~Untimed() { getState().isUntimed = false; }

void sandbox::callProgram(void (*function)(void *), void *argument) {
  getState().inRuntime = false;
  function(argument);
  getState().inRuntime = true;
}
