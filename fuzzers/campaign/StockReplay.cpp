//===- StockReplay.cpp ----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/campaign/StockReplay.h"

#include "support/Files.h"
#include "support/process/Process.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"

using namespace assay;
namespace fs = llvm::sys::fs;

Opinion assay::askStockTools(const FindingFiles &files, double seconds) {
  // A mlir-opt on PATH may be another build, which lacks the bug.
  constexpr llvm::StringLiteral opt = ASSAY_LLVM_TOOLS "/mlir-opt";
  llvm::SmallString<128> folder;
  if (!fs::can_execute(opt) ||
      fs::createUniqueDirectory("mlir-assay-repro", folder))
    return Opinion::Unavailable;
  llvm::scope_exit removeFolder([&] { (void)fs::remove_directories(folder); });
  for (const auto &[name, text] : files)
    if (llvm::errorToBool(writeFile(folder + "/" + name, text)))
      return Opinion::Unavailable;

  external::ProcessResult result =
      external::runProcess({"/usr/bin/env", ("MLIR_OPT=" + opt).str(), "sh",
                            (folder + "/repro.sh").str()},
                           /*input=*/"", seconds);
  if (result.succeeded())
    return Opinion::DoesNotShow;
  if (StringRef(result.output)
          .contains("does not refer to a registered pass") ||
      StringRef(result.errors).contains("cannot read the case"))
    return Opinion::Unavailable;
  return result.end == external::ProcessResult::End::Exited &&
                 result.exitCode == 1
             ? Opinion::Shows
             : Opinion::Unclear;
}
