//===- RunnerBackend.h - Runs programs on someone's mlir-runner -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_NATIVE_RUNNERBACKEND_H
#define ASSAY_ORACLES_NATIVE_RUNNERBACKEND_H

#include "oracles/outcome/Backend.h"

namespace assay {

/// Takes the place of the native oracle. It sees what a program prints, and
/// whether it crashes or hangs, but checks no memory access. `print` gives a
/// module as the runner reads it. The runner's libraries are in
/// `libraryFolder`, or else in the lib folder beside its own.
Expected<std::unique_ptr<Backend>>
createRunnerBackend(StringRef runner, StringRef libraryFolder,
                    std::function<std::string(ModuleOp)> print);

} // namespace assay

#endif // ASSAY_ORACLES_NATIVE_RUNNERBACKEND_H
