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

static constexpr llvm::StringLiteral formatLine = "format 2\n";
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

/// The main case of a variant, or else the case itself.
static Expected<CorpusCase> readMainCase(const CorpusCase &entry) {
  // One bad entry would make the whole list unreadable.
  if (Error error = KnownList::parse(entry.header.signature,
                                     "the signature of " + entry.path)
                        .takeError())
    return error;
  Expected<CorpusCase> main = CorpusCase::read(
      entry.header.variantOf.empty() ? entry.path : entry.getMainPath());
  if (main && !main->header.variantOf.empty())
    return makeError("'" + entry.path +
                     "' is a variant of a variant; make it one of '" +
                     main->header.variantOf + "'");
  return main;
}

static std::string renderNotes(const CorpusCase &main) {
  const CorpusHeader &header = main.header;
  return "  note: " + main.getName().str() + (header.why.empty() ? "" : ": ") +
         header.why + "\n" +
         (header.report.empty() ? "" : "  link: " + header.report + "\n");
}

Expected<std::string> assay::renderKnownList(StringRef folder) {
  Expected<std::vector<CorpusCase>> cases = readCorpus(folder);
  if (!cases)
    return cases.takeError();
  struct Entry {
    std::string notes;
    /// That of the main case comes first.
    std::set<std::pair<bool, std::string>> signatures;
  };
  std::map<std::string, Entry> entriesByMainPath;
  for (const CorpusCase &entry : *cases) {
    const std::string &signature = entry.header.signature;
    if (!entry.header.isKnown() || signature.empty())
      continue;
    Expected<CorpusCase> main = readMainCase(entry);
    if (!main)
      return main.takeError();
    Entry &listed = entriesByMainPath[main->path];
    listed.notes = renderNotes(*main);
    listed.signatures.insert({signature != main->header.signature, signature});
  }
  std::string text = (banner + formatLine).str();
  for (const auto &[path, entry] : entriesByMainPath)
    text +=
        "\n" +
        llvm::join(llvm::make_second_range(entry.signatures), "\n  also: ") +
        "\n" + entry.notes;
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
  Expected<CorpusCase> main = readMainCase(entry);
  if (!main)
    return main.takeError();
  return writeFile(path, StringRef(text).rtrim().str() + "\n\n" +
                             entry.header.signature + "\n" +
                             renderNotes(*main));
}
