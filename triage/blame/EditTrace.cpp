//===- EditTrace.cpp - Stopping at each edit of the IR --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/blame/EditTrace.h"

#include <csignal>
#include <dlfcn.h>
#include <execinfo.h>
#include <sys/mman.h>
#include <unistd.h>

using namespace assay;

#if defined(__x86_64__) && defined(__linux__)

static constexpr uint8_t breakpoint = 0xcc;
/// Makes the processor trap after one instruction.
static constexpr greg_t trapFlag = 0x100;

namespace {
struct Site {
  const char *symbol;
  EditKind kind;
  /// The register of the argument that is the op.
  int argument;
  uint8_t *code = nullptr;
  uint8_t original = 0;
};
} // namespace

static Site sites[] = {
    {"_ZN4llvm12ilist_traitsIN4mlir9OperationEE13addNodeToListEPS2_",
     EditKind::Insert, REG_RSI},
    {"_ZN4mlir9Operation5eraseEv", EditKind::Erase, REG_RDI},
    {"_ZN4mlir9Operation10moveBeforeEPS0_", EditKind::Move, REG_RDI},
    {"_ZN4mlir9Operation10moveBeforeEPNS_5BlockEN4llvm14ilist_iteratorINS3_"
     "12ilist_detail12node_optionsIS0_Lb0ELb0EvLb0EvEELb0ELb0EEE",
     EditKind::Move, REG_RDI},
    {"_ZN4mlir9Operation9moveAfterEPS0_", EditKind::Move, REG_RDI},
    {"_ZN4mlir9Operation11setOperandsENS_10ValueRangeE", EditKind::Modify,
     REG_RDI},
    {"_ZN4mlir12RewriterBase22finalizeOpModificationEPNS_9OperationE",
     EditKind::Modify, REG_RSI}};
static EditHandler handler;
static Site *stepping = nullptr;
/// A campaign has breakpoints of its own, which measure coverage.
static struct sigaction outerAction;

/// Runs the instruction under a breakpoint by itself, and then sets it again.
static void handleTrap(int signal, siginfo_t *info, void *context) {
  greg_t *registers = static_cast<ucontext_t *>(context)->uc_mcontext.gregs;
  if (stepping) {
    *std::exchange(stepping, nullptr)->code = breakpoint;
    registers[REG_EFL] &= ~trapFlag;
    return;
  }
  Site *site = llvm::find_if(sites, [&](const Site &site) {
    return greg_t(site.code) == registers[REG_RIP] - 1;
  });
  if (site == std::end(sites)) {
    if (!(outerAction.sa_flags & SA_SIGINFO))
      std::abort();
    return outerAction.sa_sigaction(signal, info, context);
  }
  registers[REG_RIP] = greg_t(site->code);

  // This function, the kernel's trampoline and the site are left out.
  constexpr int numOwnFrames = 3, maxFrames = 40;
  void *frames[maxFrames];
  int numFrames = std::max(numOwnFrames, backtrace(frames, maxFrames));
  handler(site->kind, llvm::bit_cast<Operation *>(registers[site->argument]),
          ArrayRef(frames, numFrames).drop_front(numOwnFrames));

  *site->code = site->original;
  registers[REG_EFL] |= trapFlag;
  stepping = site;
}

void assay::traceEdits(EditHandler onEdit) {
  handler = onEdit;
  struct sigaction action{};
  action.sa_sigaction = handleTrap;
  action.sa_flags = SA_SIGINFO | SA_NODEFER;
  sigaction(SIGTRAP, &action, &outerAction);
  for (Site &site : sites) {
    auto *code = static_cast<uint8_t *>(dlsym(RTLD_DEFAULT, site.symbol));
    if (!code || *code == breakpoint ||
        mprotect(code - uintptr_t(code) % getpagesize(), 1,
                 PROT_READ | PROT_WRITE | PROT_EXEC) != 0)
      continue;
    site.code = code;
    site.original = std::exchange(*code, breakpoint);
  }
}

#else

void assay::traceEdits(EditHandler) {}

#endif
