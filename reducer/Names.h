//===- Names.h - Readable SSA names ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_REDUCER_NAMES_H
#define ASSAY_REDUCER_NAMES_H

#include "support/case/Case.h"

namespace assay {

/// Gives values names, as NameLocs around their locations. The names depend on
/// the program alone.
void nameValues(ModuleOp module);

/// Prints a case file with those names.
std::string printReadably(const Case &testCase);

} // namespace assay

#endif // ASSAY_REDUCER_NAMES_H
