//===- Forms.h - What is special about one op -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TRIAGE_IDENTITY_FORMS_H
#define ASSAY_TRIAGE_IDENTITY_FORMS_H

#include "support/LLVM.h"

#include <set>

namespace assay {

using Words = std::set<std::string>;

/// The ways in which `op` is not the plainest op of its name: flags, masks,
/// layouts, steps. Code that is written for the op takes other paths for them.
Words describeForm(Operation *op);

/// What a pass that is not written for `op` can know of it through MLIR's
/// interfaces, such as "loop" or "alias". Empty for a pure computation.
StringRef nameTrait(Operation *op);

bool isControlFlow(Operation *op);

/// Whether `op` is an integer constant that is likely to cause an overflow.
bool isNearLimitOfType(Operation *op);

/// Whether reduction often leaves `word` in a case whose bug does not depend on
/// it, because it carries a value there.
bool isOftenIncidental(StringRef word);

/// The op's name, or that of its family, such as "division". Code that is not
/// written for one op goes wrong for its whole family.
StringRef nameFamily(Operation *op);

} // namespace assay

#endif // ASSAY_TRIAGE_IDENTITY_FORMS_H
