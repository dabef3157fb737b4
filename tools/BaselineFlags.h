//===- BaselineFlags.h - --baseline and --baseline-plugin -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TOOLS_BASELINEFLAGS_H
#define ASSAY_TOOLS_BASELINEFLAGS_H

#include "fuzzers/campaign/Baseline.h"
#include "fuzzers/campaign/Harness.h"

#include "llvm/Support/CommandLine.h"

namespace assay {

class BaselineFlags {
public:
  explicit BaselineFlags(llvm::cl::SubCommand &command)
      : tool("baseline", llvm::cl::sub(command), llvm::cl::value_desc("path"),
             llvm::cl::desc("Report only what this mlir-opt, or 'linked', does "
                            "not get wrong in the same way")),
        plugins(
            "baseline-plugin", llvm::cl::sub(command),
            llvm::cl::value_desc("library"),
            llvm::cl::desc("The same for an older build of the pass plugin")) {}

  Error applyTo(Harness &harness) const {
    // An unset variable in a script must not change what is compared.
    if ((tool.getNumOccurrences() && tool.empty()) ||
        llvm::is_contained(plugins, ""))
      return makeError("--baseline and --baseline-plugin need a path");
    if (tool.empty() && plugins.empty())
      return Error::success();
    return harness.useBaseline(tool, plugins);
  }

private:
  llvm::cl::opt<std::string> tool;
  llvm::cl::list<std::string> plugins;
};

} // namespace assay

#endif // ASSAY_TOOLS_BASELINEFLAGS_H
