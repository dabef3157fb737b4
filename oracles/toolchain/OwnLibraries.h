//===- OwnLibraries.h - The plugins that come with mlir-assay -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_TOOLCHAIN_OWNLIBRARIES_H
#define ASSAY_ORACLES_TOOLCHAIN_OWNLIBRARIES_H

#include "support/LLVM.h"

namespace assay {

/// The path of lib/NAME.so in the build folder or the installation.
std::optional<std::string> findOwnLibrary(StringRef name);

} // namespace assay

#endif // ASSAY_ORACLES_TOOLCHAIN_OWNLIBRARIES_H
