//===- FindingFolder.cpp - Writing a report beside a user's edits ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/report/FindingFolder.h"

#include "support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace assay;

static std::string hashLine(StringRef text) {
  return llvm::utohexstr(llvm::xxh3_64bits(text), true, 16) + "\n";
}

Error assay::writeFindingFolder(StringRef folder, const Report &report,
                                raw_ostream &log) {
  if (Error error = createFolder(folder))
    return error;
  // The hashes of all the texts that we have written here.
  std::string ledger = (folder + "/.written").str();
  std::string written = llvm::expectedToOptional(readFile(ledger)).value_or("");
  for (const auto &[name, text] : report.files)
    if (!StringRef(written).contains(hashLine(text)))
      written += hashLine(text);
  if (Error error = writeFile(ledger, written))
    return error;
  auto isUsers = [&](const Twine &path) {
    std::optional<std::string> text = llvm::expectedToOptional(readFile(path));
    return text ? !StringRef(written).contains(hashLine(*text))
                : llvm::sys::fs::exists(path);
  };

  for (const auto &[name, text] : report.files) {
    std::string wanted = (folder + "/" + name).str();
    llvm::SmallString<128> path(wanted);
    while (isUsers(path))
      llvm::sys::path::replace_extension(
          path, "new" + llvm::sys::path::extension(name));
    if (path != wanted)
      log << wanted << " was edited, so it stays; the new one is " << path
          << "\n";
    if (Error error = writeFile(path, text, StringRef(name).ends_with(".sh")))
      return error;
  }
  return Error::success();
}
