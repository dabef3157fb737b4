//===- OwnLibraries.cpp - The plugins that come with mlir-assay -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/toolchain/OwnLibraries.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace assay;

std::optional<std::string> assay::findOwnLibrary(StringRef name) {
  std::string program = llvm::sys::fs::getMainExecutable("", nullptr);
  std::string prefix = (llvm::sys::path::parent_path(program) + "/../").str();
  // A driver of the user's may lie anywhere.
  for (const std::string &folder :
       {prefix + "lib", prefix + ASSAY_LIBRARY_FOLDER,
        std::string(ASSAY_INSTALL_PREFIX "/" ASSAY_LIBRARY_FOLDER)})
    if (std::string path = (folder + "/" + name + ".so").str();
        llvm::sys::fs::exists(path))
      return path;
  return std::nullopt;
}
