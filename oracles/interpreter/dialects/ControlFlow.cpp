//===- ControlFlow.cpp - The cf and func dialects -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/Machine.h"
#include "oracles/interpreter/helpers/AsyncObject.h"
#include "oracles/interpreter/helpers/Branches.h"
#include "oracles/interpreter/helpers/ElementOps.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace assay;
using namespace assay::interp;
using namespace mlir::cf;
using namespace mlir::func;

static LogicalResult runAssert(AssertOp op, Machine &m) {
  Scalar condition = m.operand(0).scalar;
  if (failed(m.require(condition, "a condition")))
    return failure();
  return condition.bits ? success() : raiseError(m, "fails: " + op.getMsg());
}

void interp::addControlFlowHandlers(HandlerTable &table) {
  addBranchHandlers<BranchOp, CondBranchOp, SwitchOp>(table);
  table.add<AssertOp>(runAssert);
}

void interp::addFuncHandlers(HandlerTable &table) {
  table.addInert<FuncOp, ReturnOp>();
  table.addPrepared<CallOp>([](CallOp op, Machine &m) -> Action {
    return [callee = m.lookupSymbol(op.getCalleeAttr())](Machine &m) {
      return m.callWithOperands(callee);
    };
  });
  table.addPrepared<ConstantOp>([](ConstantOp op, Machine &m) {
    return prepareConstant(
        m.getMemory().getFunctionAddress(m.lookupSymbol(op.getValueAttr())));
  });
  table.addShared<CallIndirectOp>(
      always([](Machine &m) { return m.callFirstOperand(); }));
}
