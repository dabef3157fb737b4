//===- StockReplay.cpp ----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "triage/report/StockReplay.h"

#include "support/Files.h"
#include "support/process/Process.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"

using namespace assay;
namespace fs = llvm::sys::fs;

Opinion assay::askStockTools(const Report &report, const TriageSetup &setup) {
  // A mlir-opt on PATH may be another build, which lacks the bug.
  constexpr llvm::StringLiteral opt = ASSAY_LLVM_TOOLS "/mlir-opt";
  llvm::SmallString<128> folder;
  if (!fs::can_execute(opt) ||
      fs::createUniqueDirectory("mlir-assay-repro", folder))
    return Opinion::Unavailable;
  llvm::scope_exit removeFolder([&] { (void)fs::remove_directories(folder); });
  for (const auto &[name, text] : report.files)
    if (llvm::errorToBool(writeFile(folder + "/" + name, text)))
      return Opinion::Unavailable;

  external::ProcessOptions options;
  options.environment.push_back(("MLIR_OPT=" + opt).str());
  options.shouldStop = setup.shouldStop;
  external::ProcessResult result =
      external::runProcess({"/bin/sh", (folder + "/repro.sh").str()},
                           /*input=*/"", setup.hangSeconds, options);
  if (result.succeeded())
    return Opinion::DoesNotShow;
  if (StringRef(result.output + result.errors)
          .contains("does not refer to a registered pass") ||
      StringRef(result.errors).contains("unregistered"))
    return Opinion::Unavailable;
  return result.end == external::ProcessResult::End::Exited &&
                 result.exitCode == 1
             ? Opinion::Shows
             : Opinion::Unclear;
}
