//===- Shell.cpp ----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/report/Shell.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace assay;

std::string assay::quoteForShell(StringRef text) {
  std::string word = "'";
  for (char c : text)
    word += c == '\'' ? StringRef("'\\''") : StringRef(&c, 1);
  return word + "'";
}

std::string assay::getPluginFlags(const ReproTools &tools) {
  std::string flags;
  auto add = [&](StringRef flag, StringRef plugin) {
    llvm::SmallString<128> path(plugin);
    if (llvm::sys::fs::exists(path))
      llvm::sys::fs::make_absolute(path);
    flags += (" " + flag + quoteForShell(path)).str();
  };
  for (StringRef plugin : tools.dialectPlugins)
    add("--load-dialect-plugin=", plugin);
  for (StringRef plugin : tools.passPlugins)
    add("--load-pass-plugin=", plugin);
  for (StringRef argument : tools.optArguments)
    flags += " " + quoteForShell(argument);
  return flags;
}
