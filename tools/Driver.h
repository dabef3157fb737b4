//===- Driver.h - The command line ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TOOLS_DRIVER_H
#define ASSAY_TOOLS_DRIVER_H

#include "tools/Extension.h"

namespace assay {

/// Parses the command line, runs the command, and returns the exit status.
int runDriver(int argc, char **argv, Extension extension = Extension());

} // namespace assay

#endif // ASSAY_TOOLS_DRIVER_H
