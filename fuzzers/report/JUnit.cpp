//===- JUnit.cpp - Results as JUnit XML -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/report/JUnit.h"

#include "fuzzers/report/Markup.h"

#include "llvm/Support/FormatVariadic.h"

using namespace assay;
using llvm::formatv;

std::string assay::renderJUnit(StringRef suite, ArrayRef<JUnitCase> cases) {
  static constexpr llvm::StringLiteral elements[] = {"", "failure", "error",
                                                     "skipped"};
  std::string body;
  unsigned counts[std::size(elements)] = {};
  double seconds = 0;
  for (const JUnitCase &test : cases) {
    ++counts[size_t(test.result)];
    seconds += test.seconds;
    body += formatv(
        "    <testcase classname=\"{0}\" name=\"{1}\" time=\"{2:F3}\">\n",
        escapeXML(test.classname), escapeXML(test.name), test.seconds);
    if (test.result != JUnitCase::Result::Passed)
      body += formatv("      <{0} message=\"{1}\"/>\n",
                      elements[size_t(test.result)], escapeXML(test.message));
    body += formatv("      <system-out>{0}</system-out>\n    </testcase>\n",
                    escapeXML(test.output));
  }
  return formatv(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      "  <testsuite name=\"{0}\" tests=\"{1}\" failures=\"{2}\" errors=\"{3}\" "
      "skipped=\"{4}\" time=\"{5:F3}\">\n{6}  </testsuite>\n</testsuites>\n",
      escapeXML(suite), cases.size(), counts[1], counts[2], counts[3], seconds,
      body);
}
