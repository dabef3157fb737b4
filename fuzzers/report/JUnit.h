//===- JUnit.h - Results as JUnit XML -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_REPORT_JUNIT_H
#define ASSAY_FUZZERS_REPORT_JUNIT_H

#include "support/LLVM.h"

namespace assay {

struct JUnitCase {
  enum class Result { Passed, Failure, Error, Skipped };

  std::string classname, name;
  Result result = Result::Passed;
  /// One line, and all that there is to say.
  std::string message, output;
  double seconds = 0;
};

std::string renderJUnit(StringRef suite, ArrayRef<JUnitCase> cases);

} // namespace assay

#endif // ASSAY_FUZZERS_REPORT_JUNIT_H
