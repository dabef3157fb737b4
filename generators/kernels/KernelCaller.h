//===- KernelCaller.h - Callers for programs that lack one ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_KERNELS_KERNELCALLER_H
#define ASSAY_GENERATORS_KERNELS_KERNELCALLER_H

#include "support/Case.h"

namespace assay {

/// Whether the case has no entry point that can be run as it is.
bool needsCaller(const Case &testCase);

/// Makes runnable cases of one that needs a caller: for each function that
/// nothing calls, one case for each of several made-up inputs. The new `main`
/// prints the results and the memref arguments. Some inputs may make the kernel
/// undefined; the judge tells which.
Expected<std::vector<Case>> wrapKernels(const Case &testCase,
                                        unsigned numInputs = 16);

} // namespace assay

#endif // ASSAY_GENERATORS_KERNELS_KERNELCALLER_H
