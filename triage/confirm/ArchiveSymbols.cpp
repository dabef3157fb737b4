//===- ArchiveSymbols.cpp - Local names for a stripped library ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/confirm/ArchiveSymbols.h"

#include "support/Files.h"

#include "llvm/Support/Path.h"

using namespace assay;
using namespace llvm::object;
using llvm::expectedToOptional;

ArchiveSymbols::ArchiveSymbols(const ELFObjectFileBase &library,
                               StringRef folder) {
  for (const SectionRef &section : library.sections())
    if (expectedToOptional(section.getName()) == ".text") {
      code = expectedToOptional(section.getContents()).value_or("");
      codeAddress = section.getAddress();
    }
  for (ELFSymbolRef symbol : library.getDynamicSymbolIterators())
    if (symbol.getBinding() == llvm::ELF::STB_GLOBAL &&
        symbol.getELFType() == llvm::ELF::STT_FUNC && symbol.getSize() > 0)
      anchors[expectedToOptional(symbol.getValue()).value_or(0)] =
          expectedToOptional(symbol.getName()).value_or("");
  for (StringRef path : expectedToOptional(listFolder(folder))
                            .value_or(std::vector<std::string>()))
    if (llvm::sys::path::filename(path).starts_with("libMLIR") &&
        path.ends_with(".a"))
      if (auto binary = expectedToOptional(createBinary(path));
          binary && binary->getBinary()->isArchive())
        archives.push_back(std::move(*binary));
}

bool ArchiveSymbols::holdsAt(uint64_t address, const SectionRef &section,
                             ArrayRef<uint64_t> relocations) const {
  // The linker fills in an address, and may change the instruction before it.
  constexpr uint64_t opcodeBytes = 3, addressBytes = 4;
  std::string wanted =
      expectedToOptional(section.getContents()).value_or("").str();
  StringRef actual = code.substr(address - codeAddress, wanted.size());
  if (actual.size() != wanted.size())
    return false;
  for (uint64_t offset : relocations)
    for (uint64_t at = offset - std::min(offset, opcodeBytes);
         at < std::min<uint64_t>(offset + addressBytes, wanted.size()); ++at)
      wanted[at] = actual[at];
  return wanted == actual;
}

void ArchiveSymbols::placeSections(const ELFObjectFileBase &object,
                                   StringRef anchor, uint64_t address) {
  struct Piece {
    SectionRef section;
    std::vector<uint64_t> relocations = {};
    std::vector<ELFSymbolRef> symbols = {};
  };
  std::map<uint64_t, Piece> pieces;
  for (const SectionRef &section : object.sections())
    if (section.isText() && section.getSize() > 0)
      pieces[section.getIndex()] = {section};
  auto findPiece = [&](Expected<section_iterator> section) {
    std::optional<section_iterator> found =
        expectedToOptional(std::move(section));
    return found && *found != object.section_end()
               ? pieces.find((*found)->getIndex())
               : pieces.end();
  };
  for (const SectionRef &section : object.sections())
    if (auto piece = findPiece(section.getRelocatedSection());
        piece != pieces.end())
      for (const RelocationRef &relocation : section.relocations())
        piece->second.relocations.push_back(relocation.getOffset());

  auto first = pieces.end();
  auto getOffset = [](ELFSymbolRef symbol) {
    return expectedToOptional(symbol.getValue()).value_or(0);
  };
  for (ELFSymbolRef symbol : object.symbols()) {
    auto piece = findPiece(symbol.getSection());
    if (piece == pieces.end() || symbol.getELFType() != llvm::ELF::STT_FUNC)
      continue;
    piece->second.symbols.push_back(symbol);
    if (expectedToOptional(symbol.getName()) == anchor) {
      first = piece;
      address -= getOffset(symbol);
    }
  }
  if (first == pieces.end())
    return;

  // A section that does not match is one that the linker has dropped, mostly
  // because an earlier object had that inline function too.
  auto place = [&](const Piece &piece, uint64_t start) {
    if (!holdsAt(start, piece.section, piece.relocations))
      return false;
    for (ELFSymbolRef symbol : piece.symbols)
      functions[start + getOffset(symbol)] = {
          expectedToOptional(symbol.getName()).value_or(""), symbol.getSize()};
    return true;
  };
  uint64_t end = address;
  for (const auto &[index, piece] : llvm::make_range(first, pieces.end()))
    if (uint64_t start = llvm::alignTo(end, piece.section.getAlignment());
        place(piece, start))
      end = start + piece.section.getSize();
  for (const auto &[index, piece] :
       llvm::reverse(llvm::make_range(pieces.begin(), first)))
    if (uint64_t start = llvm::alignDown(address - piece.section.getSize(),
                                         piece.section.getAlignment().value());
        place(piece, start))
      address = start;
}

void ArchiveSymbols::placeObject(StringRef anchor, uint64_t address) {
  for (const auto &binary : archives) {
    const auto &archive = cast<Archive>(*binary.getBinary());
    // A search of the raw table is many times faster than a walk.
    StringRef table = archive.getSymbolTable();
    if (!memmem(table.data(), table.size(), anchor.data(), anchor.size()))
      continue;
    auto member = expectedToOptional(archive.findSym(anchor));
    if (!member || !*member)
      continue;
    if (auto object = expectedToOptional((*member)->getAsBinary()))
      if (auto *elf = dyn_cast<ELFObjectFileBase>(object->get()))
        placeSections(*elf, anchor, address);
    return;
  }
}

StringRef ArchiveSymbols::find(uint64_t address) {
  auto lookUp = [&]() -> StringRef {
    auto next = functions.upper_bound(address);
    if (next == functions.begin())
      return "";
    const auto &[start, function] = *std::prev(next);
    return address < start + function.size ? function.name : "";
  };
  // The function belongs to the object of the anchor before it, or after it.
  auto after = anchors.upper_bound(address);
  auto before = after == anchors.begin() ? after : std::prev(after);
  for (auto anchor : {before, after})
    if (lookUp().empty() && anchor != anchors.end() && !anchor->second.empty())
      placeObject(std::exchange(anchor->second, ""), anchor->first);
  return lookUp();
}
