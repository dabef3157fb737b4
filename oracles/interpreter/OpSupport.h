//===- OpSupport.h - Which ops the interpreter runs -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_OPSUPPORT_H
#define ASSAY_ORACLES_INTERPRETER_OPSUPPORT_H

#include "support/LLVM.h"

namespace assay::interp {

/// The dialects of which every op has a handler, or a reason to have none.
ArrayRef<StringRef> getCoveredDialects();

/// Whether the standard table has a handler for the op.
bool canRun(mlir::OperationName name);

/// Prints the standard table's reasons as a Markdown table.
void printOpsLeftOut(raw_ostream &os);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_OPSUPPORT_H
