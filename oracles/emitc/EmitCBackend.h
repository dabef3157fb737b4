//===- EmitCBackend.h - The road through a C compiler ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_EMITC_EMITCBACKEND_H
#define ASSAY_ORACLES_EMITC_EMITCBACKEND_H

#include "oracles/outcome/Backend.h"

#include <memory>

namespace assay {

/// Creates the `emitc` oracle's back end, which translates to C and C++ and
/// runs both. The variables CC and CXX choose the compilers.
std::unique_ptr<Backend> createEmitCBackend();

/// Starts the message of a finding about C or C++ that does not compile.
inline constexpr llvm::StringLiteral rejectedByCompiler =
    "the emitted code does not compile";

/// The same for IR that MLIR cannot translate.
inline constexpr llvm::StringLiteral rejectedByTranslator =
    "the translation to C fails";

/// Whether a route declares variables at the top of their function, even where
/// the module would not need it.
bool routeDeclaresAtTop(uint64_t route);

} // namespace assay

#endif // ASSAY_ORACLES_EMITC_EMITCBACKEND_H
