//===- IRMutator.h - Changes that keep IR valid ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Unlike the generator, the mutator cares for nothing but the verifier: its
// programs may be undefined, endless, huge or of types that nobody uses.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_TARGETS_IRMUTATOR_H
#define ASSAY_FUZZERS_TARGETS_IRMUTATOR_H

#include "support/Choices.h"

namespace assay {

/// Null unless `text` parses and verifies.
OwningModule parseValidIR(StringRef text, MLIRContext &context);

/// Returns a change of `text` that parseValidIR takes, or nothing if it finds
/// none. Where `text` is not valid, and now and then, the result is a generated
/// program. MLIR may crash or hang on the way: call this in a worker.
std::string mutateIR(StringRef text, MLIRContext &context, Choices &choices);

/// Changes numbers, types or keywords of printed IR, which may leave it
/// invalid. That reaches into every kind of attribute and type.
std::string editTokens(StringRef text, Choices &choices);

} // namespace assay

#endif // ASSAY_FUZZERS_TARGETS_IRMUTATOR_H
