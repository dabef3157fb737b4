//===- BreakpointProbe.cpp - Coverage without rebuilding ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each function of libMLIR, as its unwind table lists them, gets a breakpoint
// that removes itself when it is hit. Once a function has been reached, it is
// disassembled and each of its basic blocks gets one too. Code that has run
// before therefore runs at full speed, and only first hits are seen.
//
//===----------------------------------------------------------------------===//

#include "fuzzers/coverage/Probe.h"

#if defined(__x86_64__) && defined(__linux__)

#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInstrAnalysis.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/xxhash.h"

#include <csignal>
#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

using namespace assay;
using llvm::support::endian::read32le;

static constexpr uint8_t breakpoint = 0xcc;

namespace {
/// The code segment of libMLIR. Places are offsets into it.
struct CodeSegment {
  uint8_t *start = nullptr;
  size_t size = 0;
  std::string path;
  size_t fileOffset = 0;
  const uint8_t *unwindHeader = nullptr;

  size_t getMisalignment() const { return uintptr_t(start) % getpagesize(); }
};

/// What the signal handler needs.
struct TrapState {
  uint8_t *code;
  ArrayRef<uint8_t> original;
  volatile size_t numHits;
  uint32_t hits[1 << 18];
};

class BlockFinder {
public:
  BlockFinder();
  /// The offsets at which branches within `function` may land.
  SmallVector<uint32_t> findBlocks(ArrayRef<uint8_t> function) const;

private:
  llvm::Triple triple{"x86_64-linux-gnu"};
  std::unique_ptr<llvm::MCRegisterInfo> registers;
  std::unique_ptr<llvm::MCAsmInfo> assembly;
  std::unique_ptr<llvm::MCSubtargetInfo> subtarget;
  std::unique_ptr<llvm::MCInstrInfo> instructions;
  std::unique_ptr<llvm::MCInstrAnalysis> analysis;
  std::unique_ptr<llvm::MCContext> context;
  std::unique_ptr<llvm::MCDisassembler> disassembler;
};
} // namespace

static TrapState traps;

static void handleTrap(int signal, siginfo_t *, void *context) {
  greg_t &next = static_cast<ucontext_t *>(context)->uc_mcontext.gregs[REG_RIP];
  uintptr_t place = next - 1 - uintptr_t(traps.code);
  if (place >= traps.original.size() || traps.original[place] == breakpoint) {
    ::signal(signal, SIG_DFL);
    raise(signal);
    return;
  }
  traps.code[place] = traps.original[place];
  --next;
  if (size_t count = traps.numHits; count < std::size(traps.hits)) {
    traps.hits[count] = place;
    traps.numHits = count + 1;
  }
}

BlockFinder::BlockFinder() {
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetDisassembler();
  std::string error;
  const llvm::Target *target =
      llvm::TargetRegistry::lookupTarget(triple, error);
  registers.reset(target->createMCRegInfo(triple));
  assembly.reset(target->createMCAsmInfo(*registers, triple, {}));
  subtarget.reset(target->createMCSubtargetInfo(triple, "", ""));
  instructions.reset(target->createMCInstrInfo());
  analysis.reset(target->createMCInstrAnalysis(instructions.get()));
  context = std::make_unique<llvm::MCContext>(triple, assembly.get(),
                                              registers.get(), subtarget.get());
  disassembler.reset(target->createMCDisassembler(*subtarget, *context));
}

SmallVector<uint32_t>
BlockFinder::findBlocks(ArrayRef<uint8_t> function) const {
  SmallVector<uint32_t> blocks;
  for (uint64_t offset = 0, size = 0; offset < function.size();
       offset += size) {
    llvm::MCInst instruction;
    // A breakpoint inside an instruction would corrupt it.
    if (disassembler->getInstruction(
            instruction, size, function.drop_front(offset), offset,
            llvm::nulls()) != llvm::MCDisassembler::Success)
      return {};
    uint64_t target = 0;
    if (!analysis->isConditionalBranch(instruction))
      continue;
    blocks.push_back(offset + size);
    if (analysis->evaluateBranch(instruction, offset, size, target) &&
        target < function.size())
      blocks.push_back(target);
  }
  return blocks;
}

static int describeIfMLIR(dl_phdr_info *library, size_t, void *result) {
  if (!StringRef(library->dlpi_name).contains("libMLIR.so"))
    return 0;
  auto &segment = *static_cast<CodeSegment *>(result);
  segment.path = library->dlpi_name;
  for (const auto &header : ArrayRef(library->dlpi_phdr, library->dlpi_phnum)) {
    auto *start =
        reinterpret_cast<uint8_t *>(library->dlpi_addr + header.p_vaddr);
    if (header.p_type == PT_GNU_EH_FRAME)
      segment.unwindHeader = start;
    if (header.p_type == PT_LOAD && (header.p_flags & PF_X)) {
      segment.start = start;
      segment.size = header.p_filesz;
      segment.fileOffset = header.p_offset;
    }
  }
  return 1;
}

namespace {
class BreakpointProbe : public Probe {
public:
  /// Returns false if the code cannot be watched.
  bool start() {
    dl_iterate_phdr(describeIfMLIR, &segment);
    if (!segment.start || !segment.unwindHeader || !readFunctions())
      return false;
    descriptor = open(segment.path.c_str(), O_RDONLY | O_CLOEXEC);
    auto opened = llvm::MemoryBuffer::getOpenFile(
        descriptor, segment.path, /*FileSize=*/-1,
        /*RequiresNullTerminator=*/false);
    size_t misalignment = segment.getMisalignment();
    if (!opened ||
        mprotect(segment.start - misalignment, segment.size + misalignment,
                 PROT_READ | PROT_WRITE | PROT_EXEC) != 0)
      return false;
    file = std::move(*opened);
    traps.code = segment.start;
    traps.original = llvm::arrayRefFromStringRef(
        file->getBuffer().substr(segment.fileOffset, segment.size));

    struct sigaction action{};
    action.sa_sigaction = handleTrap;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    sigaction(SIGTRAP, &action, nullptr);
    for (const Function &function : functions)
      plant(function.start);
    return true;
  }

  /// Maps the code anew, since a fork is much slower for every changed page.
  ~BreakpointProbe() override {
    if (!file)
      return;
    size_t misalignment = segment.getMisalignment();
    if (mmap(segment.start - misalignment, segment.size + misalignment,
             PROT_READ | PROT_EXEC, MAP_PRIVATE | MAP_FIXED, descriptor,
             segment.fileOffset - misalignment) == MAP_FAILED)
      llvm::copy(traps.original, traps.code);
    close(descriptor);
  }

  void takeHits(std::vector<CoverageFeature> &hits) override {
    for (size_t i = 0; i < traps.numHits; ++i)
      hits.push_back(getCodeFeature(identity, traps.hits[i]));
    traps.numHits = 0;
  }

  void retire(CoverageFeature feature) override {
    auto place = uint32_t(feature);
    if (feature != getCodeFeature(identity, place) ||
        place >= traps.original.size())
      return;
    retired.insert(place);
    if (traps.code[place] == breakpoint)
      traps.code[place] = traps.original[place];

    auto function = llvm::partition_point(
        functions, [&](const Function &other) { return other.start < place; });
    if (function != functions.end() && function->start == place)
      for (uint32_t block :
           blockFinder.findBlocks(traps.original.slice(place, function->size)))
        if (block < function->size && !retired.contains(place + block))
          plant(place + block);
  }

private:
  struct Function {
    uint32_t start, size;
  };

  /// Reads the sorted table in .eh_frame_hdr, if it has the usual encodings.
  bool readFunctions() {
    using namespace llvm::dwarf;
    const uint8_t *header = segment.unwindHeader;
    if (header[0] != 1 || header[1] != (DW_EH_PE_pcrel | DW_EH_PE_sdata4) ||
        header[2] != DW_EH_PE_udata4 ||
        header[3] != (DW_EH_PE_datarel | DW_EH_PE_sdata4))
      return false;
    ArrayRef<uint8_t> table(header + 12, size_t(8) * read32le(header + 8));
    identity = llvm::xxh3_64bits(table);
    for (; !table.empty(); table = table.drop_front(8)) {
      uint64_t start = header + int32_t(read32le(&table[0])) - segment.start;
      // A record holds its length, its parent, the start, and then the size.
      uint32_t size = read32le(header + int32_t(read32le(&table[4])) + 12);
      if (size > 0 && start < segment.size && start + size <= segment.size)
        functions.push_back({uint32_t(start), size});
    }
    return true;
  }

  static void plant(uint32_t place) { traps.code[place] = breakpoint; }

  CodeSegment segment;
  int descriptor = -1;
  std::unique_ptr<llvm::MemoryBuffer> file;
  uint64_t identity = 0;
  std::vector<Function> functions;
  llvm::DenseSet<uint32_t> retired;
  BlockFinder blockFinder;
};
} // namespace

std::unique_ptr<Probe> assay::createBreakpointProbe() {
  auto probe = std::make_unique<BreakpointProbe>();
  return probe->start() ? std::move(probe) : nullptr;
}

#else

std::unique_ptr<assay::Probe> assay::createBreakpointProbe() { return nullptr; }

#endif
