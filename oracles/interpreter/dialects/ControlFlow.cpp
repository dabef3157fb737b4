//===- ControlFlow.cpp - The cf and func dialects -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/Machine.h"
#include "oracles/interpreter/helpers/AsyncObject.h"
#include "oracles/interpreter/helpers/ElementOps.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace assay;
using namespace assay::interp;
using namespace mlir::cf;
using namespace mlir::func;

static Action prepareCondBranch(CondBranchOp op, Machine &) {
  unsigned numTrue = op.getNumTrueOperands(),
           numFalse = op.getNumFalseOperands();
  return [=](Machine &m) {
    Scalar condition = m.operand(0).scalar;
    if (failed(m.require(condition, "a condition")))
      return failure();
    return condition.bits ? m.branch(0, 1, numTrue)
                          : m.branch(1, 1 + numTrue, numFalse);
  };
}

static LogicalResult runSwitch(SwitchOp op, Machine &m) {
  Scalar flag = m.operand(0).scalar;
  if (failed(m.require(flag, "a condition")) ||
      failed(m.charge(op->getNumSuccessors())))
    return failure();
  auto branch = [&](unsigned successor, mlir::OperandRange operands) {
    return m.branch(successor,
                    operands.empty() ? 0 : operands.getBeginOperandIndex(),
                    operands.size());
  };
  APInt value = flag.toAPInt(op.getFlag().getType().getWidth());
  if (mlir::DenseIntElementsAttr cases = op.getCaseValuesAttr())
    for (auto [index, candidate] : llvm::enumerate(cases))
      if (APInt::isSameValue(candidate, value))
        return branch(index + 1, op.getCaseOperands(index));
  return branch(0, op.getDefaultOperands());
}

static LogicalResult runAssert(AssertOp op, Machine &m) {
  Scalar condition = m.operand(0).scalar;
  if (failed(m.require(condition, "a condition")))
    return failure();
  return condition.bits ? success() : raiseError(m, "fails: " + op.getMsg());
}

void interp::addControlFlowHandlers(HandlerTable &table) {
  table.add<BranchOp>([](BranchOp op, Machine &m) {
    return m.branch(0, 0, op->getNumOperands());
  });
  table.addPrepared<CondBranchOp>(prepareCondBranch);
  table.add<SwitchOp>(runSwitch);
  table.add<AssertOp>(runAssert);
}

static LogicalResult call(Machine &m, Operation *function,
                          unsigned firstArgument) {
  Values values;
  for (unsigned index = firstArgument; index < m.getStep().operands.size();
       ++index)
    values.push_back(m.takeOperand(index));
  if (failed(m.call(function, values, values)))
    return failure();
  m.setResults(values);
  return success();
}

void interp::addFuncHandlers(HandlerTable &table) {
  table.addInert<FuncOp, ReturnOp>();
  table.addPrepared<CallOp>([](CallOp op, Machine &m) -> Action {
    Operation *callee = m.lookupSymbol(op.getCalleeAttr());
    if (!callee)
      return
          [](Machine &m) { return m.unsupported("its callee is not found"); };
    return [callee](Machine &m) { return call(m, callee, 0); };
  });
  // A function value is the address of the function's op.
  table.addPrepared<ConstantOp>([](ConstantOp op, Machine &m) {
    Operation *function = m.lookupSymbol(op.getValueAttr());
    return prepareConstant(
        RuntimeValue(Scalar{reinterpret_cast<uintptr_t>(function)}));
  });
  table.add<CallIndirectOp>([](CallIndirectOp, Machine &m) {
    Scalar callee = m.operand(0).scalar;
    if (failed(m.require(callee, "a callee")))
      return failure();
    if (callee.bits == 0)
      return m.unsupported("its callee is not found");
    return call(m, reinterpret_cast<Operation *>(callee.bits), 1);
  });
}
