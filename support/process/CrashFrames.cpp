//===- CrashFrames.cpp ----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/process/CrashFrames.h"

#include "support/process/Sanitizers.h"
#include "support/process/WorkerStatus.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <unistd.h>

using namespace assay;

/// The handler's own frame, and the kernel's trampoline or ASan's backtrace.
static constexpr size_t numHandlerFrames = 2;

static bool isAtStackPointer(void *address, void *context) {
#ifdef __x86_64__
  constexpr intptr_t page = 4096;
  greg_t top = static_cast<ucontext_t *>(context)->uc_mcontext.gregs[REG_RSP];
  return top - page < intptr_t(address) && intptr_t(address) < top + page;
#else
  return false;
#endif
}

static void recordFramesAndDie(int signal, siginfo_t *info, void *context) {
  WorkerStatus *status = getOwnWorkerStatus();
  status->overflowedStack =
      signal == SIGSEGV && isAtStackPointer(info->si_addr, context);
  status->numFrames = backtrace(status->frames, WorkerStatus::maxFrames);
  judgeCrash(
      signal,
      ArrayRef(status->frames, status->numFrames).drop_front(numHandlerFrames));
  raise(signal);
}

/// The unwinder stops in code that has no record for it, such as a linker's
/// stub. The supervisor then asks again.
static void recordFramesOfHang(int signal) {
  constexpr int fewestWholeFrames = 10;
  WorkerStatus *status = getOwnWorkerStatus();
  status->numFrames = backtrace(status->frames, WorkerStatus::maxFrames);
  if (status->numFrames < fewestWholeFrames)
    return;
  std::signal(signal, SIG_DFL);
  raise(signal);
}

static void abortOnFatalError(void *, const char *reason, bool) {
  llvm::errs() << "LLVM ERROR: " << reason << "\n";
  abortForCompiler();
}

void assay::recordFramesOnCrash() {
  // The first call loads the unwinder, which a signal handler must not do.
  void *frame = nullptr;
  backtrace(&frame, 1);

  // A stack overflow leaves no room for the handler.
  static char handlerStack[1 << 18];
  stack_t stack{handlerStack, 0, sizeof(handlerStack)};
  sigaltstack(&stack, nullptr);

  struct sigaction action{};
  action.sa_sigaction = recordFramesAndDie;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
  // SIGTRAP is left to the breakpoints that measure coverage.
  for (int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT})
    sigaction(signal, &action, nullptr);
  action.sa_handler = recordFramesOfHang;
  action.sa_flags = SA_ONSTACK | SA_RESTART;
  sigaction(hangSignal, &action, nullptr);

  llvm::remove_fatal_error_handler();
  llvm::install_fatal_error_handler(abortOnFatalError);
}

static std::string demangleWithoutParameters(const char *symbol) {
  llvm::ItaniumPartialDemangler demangler;
  if (demangler.partialDemangle(symbol))
    return symbol;
  std::unique_ptr<char, decltype(&free)> name(
      demangler.getFunctionName(nullptr, nullptr), free);
  return name ? name.get() : symbol;
}

/// Returns an empty name for the C library's frames, which only abort or copy.
static std::string nameFrame(void *address) {
  Dl_info info;
  if (!dladdr(address, &info) || isRuntimeLibrary(info.dli_fname) ||
      StringRef(info.dli_sname) == "free")
    return "";
  StringRef library = llvm::sys::path::filename(info.dli_fname);
  if (info.dli_sname)
    return demangleWithoutParameters(info.dli_sname);
  return llvm::formatv("{0}+{1:x}", library,
                       uintptr_t(address) - uintptr_t(info.dli_fbase));
}

std::vector<std::string> assay::nameFrames(ArrayRef<void *> addresses) {
  // dladdr scans all the symbols of libMLIR, which takes a millisecond.
  static llvm::DenseMap<void *, std::string> cache;
  std::vector<std::string> names;
  for (size_t depth = numHandlerFrames; depth < addresses.size(); ++depth) {
    // A caller's address is that after its call, which lies outside the caller
    // if the call does not return.
    bool isCaller = depth > numHandlerFrames;
    void *address = static_cast<char *>(addresses[depth]) - (isCaller ? 1 : 0);
    auto [entry, isNew] = cache.try_emplace(address);
    if (isNew)
      entry->second = nameFrame(address);
    StringRef name = entry->second;
    if (name.contains("OpToOpPassAdaptor::run"))
      break;
    // All that was called by these is the way to abort().
    if (llvm::is_contained({"llvm::report_fatal_error", "__asan_on_error",
                            "__ubsan_on_report"},
                           name))
      names.clear();
    else if (!name.empty())
      names.push_back(name.str());
  }
  return names;
}
