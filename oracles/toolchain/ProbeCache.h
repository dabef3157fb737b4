//===- ProbeCache.h - What a tool has answered before ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_TOOLCHAIN_PROBECACHE_H
#define ASSAY_ORACLES_TOOLCHAIN_PROBECACHE_H

#include "support/process/Process.h"

namespace assay::external {

/// Whether the file is machine code. What a script does may depend on anything.
bool isBinary(StringRef path);

/// Keeps a tool's answers in the user's cache folder. They are filed under the
/// contents of the tool and of its plugins, and the sizes and dates of its
/// shared libraries, so a rebuild is probed afresh. A script is never
/// remembered.
class ProbeCache {
public:
  explicit ProbeCache(ArrayRef<std::string> command);

  /// What `run` gave for this question before, or gives now.
  ProcessResult recall(StringRef question,
                       function_ref<ProcessResult()> run) const;

private:
  /// Empty if nothing is kept.
  std::string folder;
};

} // namespace assay::external

#endif // ASSAY_ORACLES_TOOLCHAIN_PROBECACHE_H
