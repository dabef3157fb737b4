//===- SelfCheck.h - For targets that fuzz our own code -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_TARGETS_SELFCHECK_H
#define ASSAY_FUZZERS_TARGETS_SELFCHECK_H

#include "support/LLVM.h"

namespace assay {

/// Ends the run with a fault of ours unless `holds`.
void expect(bool holds, const Twine &promise);

/// Counts how an input ended, for a table at exit. libFuzzer keeps the first
/// input of each kind, even in a build that does not trace edges.
void countOutcome(StringRef kind);

/// Counts "refused" if there is an error, and returns whether there is.
bool isRefused(Error error);

/// Writes as much of `mutant` as fits, and returns how much that is.
size_t writeMutant(StringRef mutant, uint8_t *data, size_t maxSize);

} // namespace assay

#endif // ASSAY_FUZZERS_TARGETS_SELFCHECK_H
