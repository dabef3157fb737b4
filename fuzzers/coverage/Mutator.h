//===- Mutator.h - Small changes to a case's choices ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_COVERAGE_MUTATOR_H
#define ASSAY_FUZZERS_COVERAGE_MUTATOR_H

#include "support/Choices.h"

namespace assay {

/// Removes, repeats, swaps or redraws whole statements and passes, changes one
/// choice, or takes a statement from `donor`. A group that is left empty is
/// meant to be filled at random; see Choices::fromTree.
void mutate(ChoiceTree &tree, const ChoiceTree &donor, Choices &choices);

} // namespace assay

#endif // ASSAY_FUZZERS_COVERAGE_MUTATOR_H
