//===- StackDump.h - Reads the report of a crashed LLVM tool --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_TOOLCHAIN_STACKDUMP_H
#define ASSAY_ORACLES_TOOLCHAIN_STACKDUMP_H

#include "support/LLVM.h"

namespace assay::external {

/// Whether standard error holds what an LLVM tool prints when it crashes.
bool hasStackDump(StringRef errors);

/// The frames in a tool's standard error, from the faulting one out to the pass
/// manager. One without a symbol reads "library+0x?ABC", with the part of its
/// address that is the same in every run.
std::vector<std::string> readFrames(StringRef errors);

/// The line about a failed assertion, a fatal error or a sanitizer's report.
/// Empty if there is none.
StringRef findLastWords(StringRef errors);

} // namespace assay::external

#endif // ASSAY_ORACLES_TOOLCHAIN_STACKDUMP_H
