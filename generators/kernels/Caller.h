//===- Caller.h - A made-up main for a kernel -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_KERNELS_CALLER_H
#define ASSAY_GENERATORS_KERNELS_CALLER_H

#include "generators/kernels/InputSpace.h"
#include "generators/kernels/Kernels.h"

namespace assay {

/// Adds a `main` that calls the kernel with each of `inputs`, and prints the
/// results and the memref arguments. With `hidesScalars`, scalars are loaded
/// from memory, so that no pass can fold them into the kernel.
Error addCaller(KernelProgram &program, ArrayRef<KernelInput> inputs,
                bool hidesScalars = false);

/// Adds the caller that `from` has to another form of its kernel.
void copyCaller(ModuleOp from, ModuleOp to);

/// Whether the location is that of an op that addCaller has made.
bool isInCaller(Location location);

} // namespace assay

#endif // ASSAY_GENERATORS_KERNELS_CALLER_H
