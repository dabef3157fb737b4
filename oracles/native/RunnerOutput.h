//===- RunnerOutput.h - Reads what mlir-runner printed --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_NATIVE_RUNNEROUTPUT_H
#define ASSAY_ORACLES_NATIVE_RUNNEROUTPUT_H

#include "oracles/outcome/Observation.h"

namespace assay::external {

/// Turns printed numbers, vectors and memrefs back into observations; nothing
/// if there is other text. The runner prints six digits of a float, so one that
/// prints like the value in its place in `expected` is taken to be that value.
std::optional<Observations> readRunnerOutput(StringRef text,
                                             const Observations &expected);

} // namespace assay::external

#endif // ASSAY_ORACLES_NATIVE_RUNNEROUTPUT_H
