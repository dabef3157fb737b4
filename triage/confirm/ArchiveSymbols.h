//===- ArchiveSymbols.h - Local names for a stripped library --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Distributions strip libMLIR, so most patterns and passes have no name in it.
// Their static archives keep the names, with one section for each function, and
// the linker has laid those sections out in order. So starting from a function
// that the library exports, the other sections of its object file can be placed
// by comparing their bytes with the library's. What does not match gets no
// name.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_CONFIRM_ARCHIVESYMBOLS_H
#define ASSAY_TRIAGE_CONFIRM_ARCHIVESYMBOLS_H

#include "support/LLVM.h"

#include "llvm/Object/Archive.h"
#include "llvm/Object/ELFObjectFile.h"

#include <map>

namespace assay {

class ArchiveSymbols {
public:
  /// `library` was linked from the objects in `folder`'s libMLIR*.a.
  ArchiveSymbols(const llvm::object::ELFObjectFileBase &library,
                 StringRef folder);

  /// The mangled name of the function at `address`; empty if it is unknown.
  StringRef find(uint64_t address);

private:
  struct Function {
    StringRef name;
    uint64_t size;
  };

  /// Places the functions of the object file that defines `anchor`.
  void placeObject(StringRef anchor, uint64_t address);
  void placeSections(const llvm::object::ELFObjectFileBase &object,
                     StringRef anchor, uint64_t address);
  bool holdsAt(uint64_t address, const llvm::object::SectionRef &section,
               ArrayRef<uint64_t> relocations) const;

  StringRef code;
  uint64_t codeAddress = 0;
  std::vector<llvm::object::OwningBinary<llvm::object::Binary>> archives;
  /// The exported functions that just one object defines, by address. A name is
  /// cleared once its object has been placed.
  std::map<uint64_t, StringRef> anchors;
  std::map<uint64_t, Function> functions;
};

} // namespace assay

#endif // ASSAY_TRIAGE_CONFIRM_ARCHIVESYMBOLS_H
