//===- FindingFolder.cpp - The files of one finding -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/store/FindingFolder.h"

#include "support/Files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

#include <filesystem>

using namespace assay;
namespace fs = llvm::sys::fs;

std::string assay::hashText(StringRef text) {
  return llvm::formatv("{0:x-16}", llvm::xxh3_64bits(text));
}

Expected<FindingRecord> assay::readFindingRecord(StringRef folder) {
  FindingRecord record;
  std::string path = (folder + "/" + recordFile).str();
  if (Error error = readJSONFile(path, record))
    return error;
  for (StringRef name : llvm::make_first_range(record.fileHashes))
    if (name.find_first_of(StringRef("/\0", 2)) != StringRef::npos ||
        name.empty() || name.starts_with(".") || name == recordFile)
      return makeError("'" + path + "' is damaged: it names the file '" + name +
                       "'");
  if (!record.fileHashes.empty())
    return record;

  // Without hashes, any file that a reduction made may have been edited.
  record.fileHashes[originalFile.str()] =
      hashText(llvm::expectedToOptional(readFile(folder + "/" + originalFile))
                   .value_or(""));
  if (record.reduced)
    for (StringRef name : {reducedFile, reportFile, {"repro.sh"}})
      record.fileHashes[name.str()] = "";
  return record;
}

Expected<FindingFiles> assay::readFindingFiles(StringRef folder,
                                               const FindingRecord &record) {
  FindingFiles files;
  for (const std::string &name : llvm::make_first_range(record.fileHashes)) {
    Expected<std::string> text = readFile(folder + "/" + name);
    if (text)
      files[name] = std::move(*text);
    else if (fs::exists(folder + "/" + name))
      return text.takeError();
    else
      llvm::consumeError(text.takeError());
  }
  return files;
}

bool assay::isUntouched(const FindingRecord &record, const std::string &name,
                        StringRef text) {
  auto found = record.fileHashes.find(name);
  return found != record.fileHashes.end() && found->second == hashText(text);
}

std::vector<std::string> assay::listAddedFiles(StringRef folder,
                                               const FindingRecord &record) {
  std::vector<std::string> names;
  std::error_code code, ignored;
  for (std::filesystem::recursive_directory_iterator it(folder.str(), code),
       end;
       !code && it != end; it.increment(code)) {
    std::string name = it->path().lexically_relative(folder.str());
    bool hasEntries = !it->is_symlink(ignored) && it->is_directory(ignored) &&
                      !std::filesystem::is_empty(*it, ignored);
    if (!hasEntries && name != recordFile && !record.fileHashes.count(name))
      names.push_back(name);
  }
  llvm::sort(names);
  return names;
}

std::string assay::getSpareName(StringRef path, StringRef text) {
  StringRef suffix = llvm::sys::path::extension(path);
  return (path.drop_back(suffix.size()) + "." + hashText(text).substr(0, 8) +
          suffix)
      .str();
}
