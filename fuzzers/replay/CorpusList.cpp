//===- CorpusList.cpp -----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/replay/CorpusList.h"

#include "fuzzers/store/KnownList.h"
#include "support/Files.h"

#include "llvm/Support/FileSystem.h"

using namespace assay;

static constexpr llvm::StringLiteral formatLine = "format 1\n";
static constexpr llvm::StringLiteral banner =
    "# Generated from the cases in this folder by 'mlir-assay replay "
    "--update'.\n";

std::string assay::getKnownListPath(StringRef folder) {
  return (folder.rtrim('/') + "/known-bugs.txt").str();
}

bool assay::isGeneratedList(StringRef path) {
  std::optional<std::string> text = llvm::expectedToOptional(readFile(path));
  return text && StringRef(normalizeText(*text)).starts_with(banner);
}

/// A variant has the note and the link of its main case.
static Expected<std::string> renderNotes(const CorpusCase &entry) {
  // One bad entry would make the whole list unreadable.
  if (Error error = KnownList::parse(entry.header.signature,
                                     "the signature of " + entry.path)
                        .takeError())
    return error;
  Expected<CorpusCase> main = CorpusCase::read(
      entry.header.variantOf.empty() ? entry.path : entry.getMainPath());
  if (!main)
    return main.takeError();
  const CorpusHeader &header = main->header;
  if (!header.variantOf.empty())
    return makeError("'" + entry.path +
                     "' is a variant of a variant; make it one of '" +
                     header.variantOf + "'");
  return "  note: " + main->getName().str() + (header.why.empty() ? "" : ": ") +
         header.why + "\n" +
         (header.report.empty() ? "" : "  link: " + header.report + "\n");
}

Expected<std::string> assay::renderKnownList(StringRef folder) {
  Expected<std::vector<CorpusCase>> cases = readCorpus(folder);
  if (!cases)
    return cases.takeError();
  std::map<std::string, std::set<std::string>> notesBySignature;
  for (const CorpusCase &entry : *cases) {
    if (!entry.header.isKnown() || entry.header.signature.empty())
      continue;
    Expected<std::string> notes = renderNotes(entry);
    if (!notes)
      return notes.takeError();
    notesBySignature[entry.header.signature].insert(*notes);
  }
  std::string text = (banner + formatLine).str();
  for (const auto &[signature, notes] : notesBySignature)
    text += "\n" + signature + "\n" + llvm::join(notes, "");
  return text;
}

Error assay::appendToKnownList(StringRef path, const CorpusCase &entry) {
  std::string text = formatLine.str();
  if (llvm::sys::fs::exists(path))
    if (Error error = readFile(path).moveInto(text))
      return error;
  Expected<KnownList> list = KnownList::parse(text, path);
  if (!list)
    return list.takeError();
  if (list->find(entry.header.signature))
    return Error::success();
  Expected<std::string> notes = renderNotes(entry);
  if (!notes)
    return notes.takeError();
  return writeFile(path, StringRef(text).rtrim().str() + "\n\n" +
                             entry.header.signature + "\n" + *notes);
}
