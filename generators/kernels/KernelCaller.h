//===- KernelCaller.h - Callers for programs that lack one ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_KERNELS_KERNELCALLER_H
#define ASSAY_GENERATORS_KERNELS_KERNELCALLER_H

#include "support/case/Case.h"

namespace assay {

/// Whether the case has no entry point that can be run as it is.
bool needsCaller(const Case &testCase);

/// The functions to call: the entry if there is one, else those that nothing
/// else calls.
std::vector<std::string> findKernels(const Case &testCase);

/// Makes a runnable case for each of several made-up inputs of `kernel`. The
/// new `main` prints the results and the memref arguments. Some inputs may make
/// the kernel undefined; the judge tells which.
Expected<std::vector<Case>> wrapKernel(const Case &testCase, StringRef kernel,
                                       unsigned numInputs = 16);

} // namespace assay

#endif // ASSAY_GENERATORS_KERNELS_KERNELCALLER_H
