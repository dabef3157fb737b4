//===- ProbeCache.cpp - What a tool has answered before -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/toolchain/ProbeCache.h"

#include "support/Files.h"
#include "support/JSON.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace assay;
using namespace assay::external;
namespace fs = llvm::sys::fs;

bool external::isBinary(StringRef path) {
  llvm::file_magic magic;
  return !llvm::identify_magic(path, magic) &&
         (magic == llvm::file_magic::elf_executable ||
          magic == llvm::file_magic::elf_shared_object);
}

static std::string hash(StringRef text) {
  return llvm::utohexstr(llvm::xxh3_64bits(text), /*LowerCase=*/true);
}

/// The libraries are too large to read each time.
static std::string describeLibraries(const std::string &program) {
  ProcessOptions options;
  options.environment = {"LD_TRACE_LOADED_OBJECTS=1"};
  std::string listing =
      runProcess({program}, "", /*seconds=*/20, options).output;
  std::string text;
  llvm::raw_string_ostream os(text);
  for (StringRef line : llvm::split(listing, '\n')) {
    StringRef path = line.split(" => ").second.rsplit(" (").first;
    if (fs::file_status status; !fs::status(path, status))
      os << path << status.getSize() << " "
         << status.getLastModificationTime().time_since_epoch().count();
  }
  return text;
}

ProbeCache::ProbeCache(ArrayRef<std::string> command) {
  llvm::SmallString<128> root;
  if (!isBinary(command.front()) || !llvm::sys::path::cache_directory(root))
    return;
  std::string identity = describeLibraries(command.front());
  for (StringRef word : command) {
    identity += word.str() + '\0';
    for (StringRef path : {word, word.split('=').second})
      if (fs::is_regular_file(path))
        if (auto file = llvm::MemoryBuffer::getFile(
                path, /*IsText=*/false, /*RequiresNullTerminator=*/false))
          identity += hash((*file)->getBuffer());
  }
  std::string ofTool =
      (root + "/mlir-assay/probes/" + hash(command.front())).str();
  folder = ofTool + "/" + hash(identity);
  // A tool that is rebuilt every day must not fill the disk.
  constexpr size_t maxBuilds = 16;
  if (!fs::exists(folder))
    if (auto builds = llvm::expectedToOptional(listFolder(ofTool));
        builds && builds->size() >= maxBuilds)
      (void)fs::remove_directories(ofTool);
  if (fs::create_directories(folder))
    folder.clear();
}

ProcessResult ProbeCache::recall(StringRef question,
                                 function_ref<ProcessResult()> run) const {
  if (folder.empty())
    return run();
  std::string path = folder + "/" + hash(question);
  if (auto saved = llvm::expectedToOptional(readJSONFile(path))) {
    ProcessResult result;
    json::Path::Root root;
    json::ObjectMapper fields(*saved, root);
    if (fields && fields.map("status", result.exitCode) &&
        fields.map("cause", result.cause) &&
        fields.map("output", result.output) &&
        fields.map("errors", result.errors))
      return result;
  }
  ProcessResult result = run();
  // A cache that cannot be written only costs time.
  if (result.end == ProcessResult::End::Exited && result.exitCode <= 1)
    llvm::consumeError(writeFile(
        path, printJSON(json::Object{{"status", result.exitCode},
                                     {"cause", result.cause},
                                     {"output", toJSONText(result.output)},
                                     {"errors", toJSONText(result.errors)}})));
  return result;
}
