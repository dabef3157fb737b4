//===- HandlerTable.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/HandlerTable.h"

#include "oracles/interpreter/Attributes.h"
#include "oracles/interpreter/Dialects.h"

using namespace assay;
using namespace assay::interp;

Preparer interp::always(LogicalResult (*run)(Machine &)) {
  return [run](Operation *, Machine &) -> Action { return run; };
}

void HandlerTable::addInert(StringRef opName) {
  set(opName, {always([](Machine &) { return success(); })});
}

static HandlerTable createStandardHandlers() {
  HandlerTable table;
  addAffineHandlers(table);
  addArithHandlers(table);
  addAsyncHandlers(table);
  addAsyncRuntimeHandlers(table);
  addBufferizationHandlers(table);
  addBuiltinHandlers(table);
  addComplexHandlers(table);
  addControlFlowHandlers(table);
  addForallHandlers(table);
  addDMAHandlers(table);
  addFuncHandlers(table);
  addGPUHandlers(table);
  addGPUThreadHandlers(table);
  addIndexHandlers(table);
  addLinalgAggregateHandlers(table);
  addLinalgHandlers(table);
  addLLVMArithmeticHandlers(table);
  addLLVMHandlers(table);
  addLLVMMemoryHandlers(table);
  addLLVMVectorHandlers(table);
  addMathHandlers(table);
  addMemRefHandlers(table);
  addMemRefViewHandlers(table);
  addOpenMPHandlers(table);
  addPrintHandlers(table);
  addSCFHandlers(table);
  addTensorHandlers(table);
  addVectorArithmeticHandlers(table);
  addVectorHandlers(table);
  addVectorMaskHandlers(table);
  addVectorMemoryHandlers(table);
  listHeededAttributes(table);
  return table;
}

static HandlerTable &getSharedTable() {
  static HandlerTable table = createStandardHandlers();
  return table;
}

const HandlerTable &interp::getStandardHandlers() { return getSharedTable(); }

void interp::extendStandardHandlers(function_ref<void(HandlerTable &)> add) {
  add(getSharedTable());
}
