//===- Dialects.h - The parts of the standard handler table ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_DIALECTS_H
#define ASSAY_ORACLES_INTERPRETER_DIALECTS_H

#include "oracles/interpreter/HandlerTable.h"

namespace assay::interp {

void addAffineHandlers(HandlerTable &table);
void addArithHandlers(HandlerTable &table);
void addAsyncHandlers(HandlerTable &table);
void addAsyncRuntimeHandlers(HandlerTable &table);
void addBufferizationHandlers(HandlerTable &table);
void addBuiltinHandlers(HandlerTable &table);
void addControlFlowHandlers(HandlerTable &table);
void addForallHandlers(HandlerTable &table);
void addDMAHandlers(HandlerTable &table);
void addFuncHandlers(HandlerTable &table);
void addIndexHandlers(HandlerTable &table);
void addLinalgAggregateHandlers(HandlerTable &table);
void addLinalgHandlers(HandlerTable &table);
void addMathHandlers(HandlerTable &table);
void addMemRefHandlers(HandlerTable &table);
void addMemRefViewHandlers(HandlerTable &table);
void addPrintHandlers(HandlerTable &table);
void addSCFHandlers(HandlerTable &table);
void addTensorHandlers(HandlerTable &table);
void addVectorArithmeticHandlers(HandlerTable &table);
void addVectorHandlers(HandlerTable &table);
void addVectorMaskHandlers(HandlerTable &table);
void addVectorMemoryHandlers(HandlerTable &table);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_DIALECTS_H
