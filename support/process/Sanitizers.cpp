//===- Sanitizers.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/process/Sanitizers.h"

#include "support/process/WorkerStatus.h"

#include "llvm/Support/Path.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <unistd.h>

using namespace assay;

/// Whether this process is on its way out, and it is settled who is to blame.
static bool isJudged = false;
static int reportFile = STDERR_FILENO;

void assay::abortForCompiler() {
  isJudged = true;
  abort();
}

/// Also stops the hang timer, since a report takes long to print.
static void ownUp() {
  isJudged = true;
  if (WorkerStatus *status = getOwnWorkerStatus()) {
    status->hasOwnFault = true;
    status->activity = Activity::Harness;
    dup2(reportFile, STDERR_FILENO);
  }
}

void assay::abortForOwnFault(StringRef report) {
  ownUp();
  if (!getOwnWorkerStatus())
    llvm::errs() << "\na fault of mlir-assay itself:\n";
  llvm::errs() << report;
  abort();
}

bool assay::isRuntimeLibrary(StringRef path) {
  StringRef name = llvm::sys::path::filename(path);
  return name.starts_with("libc.so") || name.starts_with("libstdc++.so") ||
         name.starts_with("libclang_rt.");
}

#ifndef ASSAY_SANITIZE

void assay::judgeSanitizerReports(int errorFile) {}
void assay::judgeCrash(int signal, ArrayRef<void *> frames) {}
void assay::forgetFrames(void *stack, size_t numBytes) {}

#else

#include <sanitizer/asan_interface.h>

static bool isOurs(ArrayRef<void *> frames) {
  Dl_info program, info;
  dladdr(&reportFile, &program);
  for (void *frame : frames) {
    // A compiled program lies in no file.
    if (!dladdr(frame, &info))
      return false;
    if (!isRuntimeLibrary(info.dli_fname))
      return info.dli_fbase == program.dli_fbase;
  }
  return false;
}

/// `reporter` is the frame of the sanitizer that is about to print a report.
static void judgeReport(void *reporter, const char *kind) {
  if (!getOwnWorkerStatus())
    return;
  void *frames[WorkerStatus::maxFrames];
  ArrayRef<void *> stack(frames, backtrace(frames, std::size(frames)));
  if (isOurs(stack.drop_until([&](void *frame) { return frame == reporter; })))
    return ownUp();
  llvm::errs() << "a sanitizer reports " << kind << "\n";
  abortForCompiler();
}

void assay::judgeSanitizerReports(int errorFile) {
  reportFile = errorFile;
  // libFuzzer's would save the input that was current at the fork.
  __sanitizer_set_death_callback(nullptr);
}

void assay::judgeCrash(int signal, ArrayRef<void *> frames) {
  if (isJudged || !isOurs(frames))
    return;
  ownUp();
  llvm::errs() << strsignal(signal) << "\n";
  __sanitizer_print_stack_trace();
}

void assay::forgetFrames(void *stack, size_t numBytes) {
  __asan_unpoison_memory_region(stack, numBytes);
}

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

const char *__asan_default_options() {
  // A small quarantine and short stacks keep forks and allocations cheap. A
  // huge allocation must fail before libFuzzer's hook ends a worker for it.
  return "quarantine_size_mb=32:malloc_context_size=12:handle_abort=1:"
         "max_allocation_size_mb=2000:allocator_may_return_null=1:"
         "detect_odr_violation=0";
}

const char *__ubsan_default_options() { return "print_stacktrace=1"; }

/// LLVM's headers poison the slabs of its allocators, and count on the
/// allocating code to undo that, which MLIR's own copy of it does not.
void __asan_poison_memory_region(const volatile void *, size_t) {}

/// ASan also checks what a library hands to memcpy, free and the like.
/// nameFrames looks for the frames of these two.
[[clang::disable_tail_calls]] void __asan_on_error() {
  judgeReport(__builtin_return_address(0), __asan_get_report_description());
}

[[clang::disable_tail_calls]] void __ubsan_on_report() {
  judgeReport(__builtin_return_address(0), "undefined-behavior");
}
}
// NOLINTEND(readability-identifier-naming)

#endif // ASSAY_SANITIZE
