//===- NativeBackend.h - The road to machine code -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_NATIVE_NATIVEBACKEND_H
#define ASSAY_ORACLES_NATIVE_NATIVEBACKEND_H

#include "oracles/outcome/Backend.h"

#include <memory>

namespace assay {

/// How the message of a finding starts if its IR cannot become LLVM IR.
inline constexpr llvm::StringLiteral rejectedByLLVM =
    "the translation to LLVM IR fails";

/// Creates the `native` oracle's back end, which lowers to the llvm dialect and
/// runs machine code in this process. It sets up its JIT on the first run and
/// starts no threads, so it may be created before a fork.
std::unique_ptr<Backend> createNativeBackend();

} // namespace assay

#endif // ASSAY_ORACLES_NATIVE_NATIVEBACKEND_H
