//===- PassTraits.h - Passes that have the same bugs ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_IDENTITY_PASSTRAITS_H
#define ASSAY_TRIAGE_IDENTITY_PASSTRAITS_H

#include "triage/confirm/Failure.h"

namespace assay {

/// Stands in a signature for all passes that run a dataflow analysis.
inline constexpr llvm::StringLiteral dataflowCulprit = "dataflow";
/// Stands for all passes that fold, or apply canonicalization patterns.
inline constexpr llvm::StringLiteral foldingCulprit = "canonicalize";

/// The options of the finding's pass that are switched on, sorted.
SmallVector<StringRef> listSwitches(const Finding &finding);

/// The one name for the finding's pass and for those that run the same code.
std::string nameCulprit(const Finding &finding,
                        const ContractLookup &findContract);

/// Whether the pass makes accesses go through copies of their buffers.
bool stagesBuffers(StringRef pass);

/// These go by the customs of naming, so that they hold for users' passes too.
bool removesTensors(StringRef pass);
bool rewritesLoops(StringRef pass);
/// Whether the pass replaces some ops with those of a lower level.
bool lowersOps(StringRef pass);
/// Whether it does so for all ops of a dialect.
bool convertsDialect(StringRef pass);

/// Whether the pass only counts a loop's iterations in another way. It need not
/// heed what the body does, and a wrong count can cause any fault there.
bool recountsIterations(StringRef pass);

} // namespace assay

#endif // ASSAY_TRIAGE_IDENTITY_PASSTRAITS_H
