//===- Branches.h - The terminators that cf and llvm share ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_HELPERS_BRANCHES_H
#define ASSAY_ORACLES_INTERPRETER_HELPERS_BRANCHES_H

#include "oracles/interpreter/Machine.h"

namespace assay::interp {

template <typename CondBranchOp>
Action prepareCondBranch(CondBranchOp op, Machine &) {
  unsigned numTrue = op.getTrueDestOperands().size(),
           numFalse = op.getFalseDestOperands().size();
  return [=](Machine &m) {
    Scalar condition = m.operand(0).scalar;
    if (failed(m.require(condition, "a condition")))
      return failure();
    return condition.bits ? m.branch(0, 1, numTrue)
                          : m.branch(1, 1 + numTrue, numFalse);
  };
}

template <typename SwitchOp>
LogicalResult runSwitch(SwitchOp op, Machine &m) {
  Scalar flag = m.operand(0).scalar;
  if (failed(m.require(flag, "a condition")) ||
      failed(m.charge(op->getNumSuccessors())))
    return failure();
  auto branch = [&](unsigned successor, mlir::OperandRange operands) {
    return m.branch(successor,
                    operands.empty() ? 0 : operands.getBeginOperandIndex(),
                    operands.size());
  };
  APInt value =
      flag.toAPInt(op->getOperand(0).getType().getIntOrFloatBitWidth());
  if (mlir::DenseIntElementsAttr cases = op.getCaseValuesAttr())
    for (auto [index, candidate] : llvm::enumerate(cases))
      if (APInt::isSameValue(candidate, value))
        return branch(index + 1, op.getCaseOperands(index));
  return branch(0, op.getDefaultOperands());
}

template <typename BranchOp, typename CondBranchOp, typename SwitchOp>
void addBranchHandlers(HandlerTable &table) {
  table.add<BranchOp>([](BranchOp op, Machine &m) {
    return m.branch(0, 0, op->getNumOperands());
  });
  table.addPrepared<CondBranchOp>(prepareCondBranch);
  table.add<SwitchOp>(runSwitch);
}

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_HELPERS_BRANCHES_H
