//===- Files.cpp ----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/Files.h"

#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

using namespace assay;
namespace fs = llvm::sys::fs;

static Error fileError(StringRef verb, const Twine &path,
                       std::error_code code) {
  if (!code)
    return Error::success();
  return makeError("cannot " + verb + " '" + path + "': " + code.message());
}

Expected<std::string> assay::readFile(const Twine &path) {
  auto buffer = llvm::MemoryBuffer::getFileOrSTDIN(path);
  if (!buffer)
    return fileError("read", path, buffer.getError());
  return (*buffer)->getBuffer().str();
}

std::string assay::normalizeText(StringRef text) {
  std::string converted;
  ArrayRef<char> bytes(text.data(), text.size());
  if (llvm::hasUTF16ByteOrderMark(bytes) &&
      llvm::convertUTF16ToUTF8String(bytes, converted))
    text = converted;
  text.consume_front("\xEF\xBB\xBF");

  std::string result;
  for (auto [position, c] : llvm::enumerate(text))
    if (!text.substr(position).starts_with("\r\n"))
      result += c == '\r' ? '\n' : c;
  return result;
}

static std::error_code writeAndClose(int descriptor, StringRef text) {
  llvm::raw_fd_ostream os(descriptor, /*shouldClose=*/true);
  os << text;
  os.close();
  std::error_code code = os.error();
  os.clear_error();
  return code;
}

Error assay::writeFile(const Twine &path, StringRef text, bool executable) {
  if (path.str() == "-") {
    llvm::outs() << text;
    return Error::success();
  }
  int descriptor = -1;
  unsigned mode = executable ? 0777 : 0666;
  // A device, a pipe or a link, such as /dev/stdout, must not be replaced.
  if (fs::is_symlink_file(path) ||
      (fs::exists(path) && !fs::is_regular_file(path))) {
    std::error_code code = fs::openFileForWrite(
        path, descriptor, fs::CD_CreateAlways, fs::OF_None, mode);
    return fileError("write", path,
                     code ? code : writeAndClose(descriptor, text));
  }

  std::string temporary =
      (path + ".tmp" + Twine(llvm::sys::Process::getProcessId())).str();
  std::error_code code = fs::openFileForWrite(
      temporary, descriptor, fs::CD_CreateAlways, fs::OF_None, mode);
  if (!code)
    code = writeAndClose(descriptor, text);
  if (!code)
    code = fs::rename(temporary, path);
  if (code)
    (void)fs::remove(temporary);
  return fileError("write", path, code);
}

Error assay::syncToDisk(const Twine &path) {
  int descriptor = open(path.str().c_str(), O_RDONLY | O_CLOEXEC);
  // Some file systems cannot sync a folder.
  bool failed = descriptor < 0 || (fsync(descriptor) != 0 && errno != EINVAL);
  std::error_code code = failed ? llvm::errnoAsErrorCode() : std::error_code();
  if (descriptor >= 0)
    close(descriptor);
  return fileError("write", path, code);
}

FolderLock::FolderLock(const Twine &folder)
    : descriptor(open(folder.str().c_str(), O_RDONLY | O_CLOEXEC)) {
  llvm::sys::RetryAfterSignal(-1, flock, descriptor, LOCK_EX);
}

FolderLock::~FolderLock() {
  if (descriptor >= 0)
    close(descriptor);
}

std::string assay::makeAbsolute(StringRef path) {
  llvm::SmallString<128> absolute(path);
  (void)fs::make_absolute(absolute);
  llvm::sys::path::remove_dots(absolute);
  return absolute.str().str();
}

Error assay::createFolder(const Twine &path) {
  return fileError(
      "create", path,
      fs::create_directories(path, /*IgnoreExisting=*/true, fs::all_all));
}

Expected<std::vector<std::string>> assay::listFolder(const Twine &path) {
  std::vector<std::string> entries;
  std::error_code code;
  for (fs::directory_iterator it(path, code), end; !code && it != end;
       it.increment(code))
    entries.push_back(it->path());
  if (code)
    return fileError("list", path, code);
  llvm::sort(entries);
  return entries;
}
