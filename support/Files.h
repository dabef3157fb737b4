//===- Files.h - Reading files, and writing them atomically ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_FILES_H
#define ASSAY_SUPPORT_FILES_H

#include "support/LLVM.h"

namespace assay {

/// Reads a whole file, or standard input if `path` is "-".
Expected<std::string> readFile(const Twine &path);

/// Gives a file's text as UTF-8 with Unix line ends and no byte-order mark.
std::string normalizeText(StringRef text);

/// Replaces a file in one step, so that a kill or a full disk leaves the old
/// text or the new. "-" is standard output.
Error writeFile(const Twine &path, StringRef text, bool executable = false);

/// Waits until a file's text, or a folder's entries, would outlast a power cut.
Error syncToDisk(const Twine &path);

/// Holds a folder against all other processes that ask for the same lock.
class FolderLock {
public:
  /// Waits for its turn. A folder that cannot be locked is used all the same.
  explicit FolderLock(const Twine &folder);
  ~FolderLock();
  FolderLock(const FolderLock &) = delete;
  FolderLock &operator=(const FolderLock &) = delete;

private:
  int descriptor;
};

std::string makeAbsolute(StringRef path);

Error createFolder(const Twine &path);

/// The paths of the entries of a folder, sorted.
Expected<std::vector<std::string>> listFolder(const Twine &path);

} // namespace assay

#endif // ASSAY_SUPPORT_FILES_H
