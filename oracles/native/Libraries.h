//===- Libraries.h - Library functions that are used as they are ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_NATIVE_LIBRARIES_H
#define ASSAY_ORACLES_NATIVE_LIBRARIES_H

#include "oracles/native/Program.h"

namespace assay::native {

/// These return null if the library or the function is missing. A library is
/// loaded on first use, and its symbols stay hidden from the JIT.
void *findInLibm(StringRef name);
void *findInAsyncRuntime(StringRef name);
/// Searches MLIR's runner utilities and its APFloat wrappers.
void *findInRunnerLibraries(StringRef name);

/// The helpers that LLVM's code generator calls and an older libgcc lacks.
void addCompilerSymbols(std::vector<RuntimeSymbol> &symbols);

} // namespace assay::native

#endif // ASSAY_ORACLES_NATIVE_LIBRARIES_H
