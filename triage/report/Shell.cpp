//===- Shell.cpp ----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/report/Shell.h"

#include "support/Files.h"
#include "support/process/Process.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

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

std::string assay::nameTool(StringRef name, StringRef chosen) {
  auto locate = [](const Twine &tool) {
    return llvm::expectedToOptional(external::findProgram(tool.str()))
        .value_or("");
  };
  if (!chosen.empty())
    return quoteForShell(chosen.contains('/') ? makeAbsolute(chosen)
                                              : locate(chosen));
  // The plain name may be missing from a fresh shell, or be another release.
  std::string path = (ASSAY_LLVM_TOOLS "/" + name).str();
  std::string suffixed = (name + "-" + Twine(LLVM_VERSION_MAJOR)).str();
  if (llvm::sys::fs::equivalent("/usr/bin/" + suffixed, path))
    return suffixed;
  return llvm::sys::fs::can_execute(path) ? quoteForShell(path) : name.str();
}

std::string assay::listRunnerLibraries(const ReproTools &tools) {
  llvm::SmallString<128> folder(ASSAY_LLVM_LIBRARIES), runner;
  if (auto path = llvm::expectedToOptional(external::findProgram(tools.runner));
      path && !llvm::sys::fs::real_path(*path, runner))
    folder = (llvm::sys::path::parent_path(runner) + "/../lib").str();
  std::vector<std::string> files = llvm::expectedToOptional(listFolder(folder))
                                       .value_or(std::vector<std::string>());
  SmallVector<std::string> libraries;
  // Some distributions have only names with a version.
  for (StringRef name :
       {"/libmlir_runner_utils.so", "/libmlir_c_runner_utils.so",
        "/libmlir_async_runtime.so"})
    if (auto file = llvm::find_if(
            files, [&](StringRef file) { return file.contains(name); });
        file != files.end())
      libraries.push_back(*file);
  return llvm::join(libraries, ",");
}
