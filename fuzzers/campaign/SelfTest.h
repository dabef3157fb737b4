//===- SelfTest.h - Proof that the oracles can see a fault ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_CAMPAIGN_SELFTEST_H
#define ASSAY_FUZZERS_CAMPAIGN_SELFTEST_H

#include "oracles/judge/JudgeSetup.h"

namespace assay {

/// Plants a wrong constant and an early free in a small program, and has each
/// oracle that `settings` ask for judge them alone. The error names the first
/// oracle that does not report what was planted.
Error runSelfTest(const JudgeSetup &setup, const RunSettings &settings);

} // namespace assay

#endif // ASSAY_FUZZERS_CAMPAIGN_SELFTEST_H
