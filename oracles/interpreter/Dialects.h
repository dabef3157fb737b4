//===- Dialects.h - The parts of the standard handler table ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_DIALECTS_H
#define ASSAY_ORACLES_INTERPRETER_DIALECTS_H

#include "oracles/interpreter/HandlerTable.h"
#include "oracles/interpreter/values/RuntimeValue.h"

namespace assay::interp {

void addAffineHandlers(HandlerTable &table);
void addArithHandlers(HandlerTable &table);
void addAsyncHandlers(HandlerTable &table);
void addAsyncRuntimeHandlers(HandlerTable &table);
void addBufferizationHandlers(HandlerTable &table);
void addBuiltinHandlers(HandlerTable &table);
void addComplexHandlers(HandlerTable &table);
void addControlFlowHandlers(HandlerTable &table);
void addForallHandlers(HandlerTable &table);
void addDMAHandlers(HandlerTable &table);
void addFuncHandlers(HandlerTable &table);
void addGPUHandlers(HandlerTable &table);
void addGPUThreadHandlers(HandlerTable &table);
void addIndexHandlers(HandlerTable &table);
void addLinalgAggregateHandlers(HandlerTable &table);
void addLinalgHandlers(HandlerTable &table);
void addLLVMArithmeticHandlers(HandlerTable &table);
void addLLVMHandlers(HandlerTable &table);
void addLLVMMemoryHandlers(HandlerTable &table);
void addLLVMVectorHandlers(HandlerTable &table);
void addMathHandlers(HandlerTable &table);
void addMemRefHandlers(HandlerTable &table);
void addMemRefViewHandlers(HandlerTable &table);
void addOpenMPHandlers(HandlerTable &table);
void addPrintHandlers(HandlerTable &table);
void addSCFHandlers(HandlerTable &table);
void addTensorHandlers(HandlerTable &table);
void addVectorArithmeticHandlers(HandlerTable &table);
void addVectorHandlers(HandlerTable &table);
void addVectorMaskHandlers(HandlerTable &table);
void addVectorMemoryHandlers(HandlerTable &table);

/// A copy in which no vector is scalable; null if none is to begin with.
OwningModule fixVectorLengths(ModuleOp module, uint64_t vscale);

/// Runs a function without a body. One of the C library or of MLIR's runtimes
/// has its meaning, or is unsupported. The call of any other is recorded among
/// the observations, and gives zeros. `results` may hold `arguments`.
LogicalResult callExternal(Machine &m, Operation *function,
                           ArrayRef<RuntimeValue> arguments,
                           SmallVectorImpl<RuntimeValue> &results);

/// Turns what a lowered entry function returns into what its source did.
LogicalResult raiseEntryResults(Machine &m, Operation *entry,
                                SmallVectorImpl<mlir::Type> &types,
                                SmallVectorImpl<RuntimeValue> &results);

/// An op that MLIR does not know, and that has no control flow, is to a pass
/// what a call of an external function is.
bool canRunAsCall(Operation *op);
LogicalResult runAsCall(Machine &m);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_DIALECTS_H
