//===- Nesting.h - A guard for MLIR's recursive parser --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_NESTING_H
#define ASSAY_SUPPORT_NESTING_H

#include "support/LLVM.h"

namespace assay {

constexpr unsigned defaultMaxNesting = 1000;

/// Refuses text in which regions, types, attributes or affine expressions nest
/// more than `limit` deep, since to parse it could overflow the stack.
Error checkNesting(StringRef text, StringRef name, unsigned limit);

} // namespace assay

#endif // ASSAY_SUPPORT_NESTING_H
