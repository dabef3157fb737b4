//===- PackedFolder.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/targets/PackedFolder.h"

#include "support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace assay;

static bool isPlainPath(StringRef path) {
  return !path.contains("..") && llvm::all_of(path, [](char c) {
    return llvm::isAlnum(c) || StringRef("./-").contains(c);
  });
}

void assay::unpackFolder(StringRef packed, StringRef folder) {
  for (StringRef part : llvm::drop_begin(llvm::split(packed, "//--- "))) {
    auto [name, text] = part.split('\n');
    if (name.empty() || !isPlainPath(name))
      continue;
    std::string path = (folder + "/" + name).str();
    llvm::consumeError(createFolder(llvm::sys::path::parent_path(path)));
    llvm::consumeError(writeFile(path, text));
  }
}

std::string assay::replaceJSONValue(StringRef packed, Choices &choices) {
  size_t key = packed.find("\":", choices.below(packed.size() + 1));
  if (key == StringRef::npos)
    return packed.str();
  size_t begin = key + 2;
  StringRef old = packed.slice(begin, packed.find_first_of(",}\n", begin));
  StringRef value =
      old.contains('"')
          ? choices.pick<StringRef>({R"("")", R"("../..")", R"("\u0000")",
                                     R"("\ud800")", R"("<'&|`\n")", "0"})
          : choices.pick<StringRef>(
                {"0", "1", "-1", "0.5", "1e-320", "4294967296", "1e19", "1e308",
                 "-1e308", "1e999", "9223372036854775807",
                 "-9223372036854775808", "18446744073709551615", "null", "true",
                 "false", "[]", "{}"});
  return (packed.take_front(begin) + value + packed.substr(begin + old.size()))
      .str();
}
