//===- JUnit.cpp ----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/replay/Replay.h"
#include "fuzzers/report/Markup.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace assay;
using llvm::formatv;

/// JUnit has no expected failures, so a known bug that shows passes.
static StringRef getElement(ReplayStatus status) {
  if (isFailure(status))
    return "failure";
  if (status == ReplayStatus::Inconclusive)
    return "error";
  return status == ReplayStatus::Skipped ? "skipped" : "";
}

std::string assay::renderJUnit(ArrayRef<ReplayResult> results) {
  std::string cases;
  std::map<StringRef, unsigned> counts;
  double seconds = 0;
  for (const ReplayResult &result : results) {
    StringRef element = getElement(result.status);
    ++counts[element];
    seconds += result.seconds;
    std::string message =
        escapeXML(getStatusName(result.status).str() +
                  (result.message.empty() ? "" : ": ") + result.message);
    cases += formatv(
        "    <testcase classname=\"{0}\" name=\"{1}\" time=\"{2:F3}\">\n",
        escapeXML(llvm::sys::path::parent_path(result.path)),
        escapeXML(llvm::sys::path::stem(result.path)), result.seconds);
    if (!element.empty())
      cases += formatv("      <{0} message=\"{1}\"/>\n", element, message);
    cases += formatv("      <system-out>{0}</system-out>\n    </testcase>\n",
                     message);
  }
  return formatv(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      "  <testsuite name=\"mlir-assay replay\" tests=\"{0}\" failures=\"{1}\" "
      "errors=\"{2}\" skipped=\"{3}\" time=\"{4:F3}\">\n{5}  "
      "</testsuite>\n</testsuites>\n",
      results.size(), counts["failure"], counts["error"], counts["skipped"],
      seconds, cases);
}
