//===- AffineEvaluator.cpp ------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/helpers/AffineEvaluator.h"

#include "oracles/interpreter/Machine.h"

using namespace assay;
using namespace assay::interp;
using mlir::AffineExprKind;

AffineEvaluator::AffineEvaluator(ArrayRef<mlir::AffineExpr> expressions,
                                 unsigned numDims) {
  // Each node before its right and then its left operand is postfix order
  // backwards, and needs no recursion however long a sum is.
  SmallVector<mlir::AffineExpr> worklist(expressions);
  while (!worklist.empty()) {
    mlir::AffineExpr next = worklist.pop_back_val();
    int64_t value = 0;
    if (auto binary = dyn_cast<mlir::AffineBinaryOpExpr>(next))
      worklist.append({binary.getLHS(), binary.getRHS()});
    else if (auto dim = dyn_cast<mlir::AffineDimExpr>(next))
      value = dim.getPosition();
    else if (auto symbol = dyn_cast<mlir::AffineSymbolExpr>(next))
      value = numDims + symbol.getPosition();
    else
      value = cast<mlir::AffineConstantExpr>(next).getValue();
    terms.push_back({next.getKind(), value});
  }
  std::reverse(terms.begin(), terms.end());
}

AffineEvaluator::Status
AffineEvaluator::tryEvaluate(const Machine &m, ArrayRef<int64_t> inputs,
                             SmallVectorImpl<int64_t> &results) const {
  results.clear();
  for (const Term &term : terms) {
    if (term.kind > AffineExprKind::LAST_AFFINE_BINARY_OP) {
      results.push_back(term.kind == AffineExprKind::Constant
                            ? term.value
                            : inputs[term.value]);
      continue;
    }
    int64_t rhs = results.pop_back_val();
    int64_t &lhs = results.back();
    if (term.kind == AffineExprKind::Mul) {
      if (llvm::MulOverflow(lhs, rhs, lhs))
        return Status::Overflow;
      continue;
    }
    if (term.kind == AffineExprKind::Add) {
      // MLIR simplifies as if no sum overflowed, but may regroup the terms.
      if (llvm::AddOverflow(lhs, rhs, lhs) && m.isSource())
        return Status::Overflow;
      continue;
    }
    if (rhs <= 0)
      return Status::DivisorNotPositive;
    if (term.kind == AffineExprKind::Mod)
      lhs = lhs % rhs + (lhs % rhs < 0 ? rhs : 0);
    else if (term.kind == AffineExprKind::FloorDiv)
      lhs = lhs / rhs - (lhs % rhs < 0);
    else
      lhs = lhs / rhs + (lhs % rhs > 0);
  }
  return Status::Done;
}

LogicalResult
AffineEvaluator::evaluate(Machine &m, ArrayRef<int64_t> inputs,
                          SmallVectorImpl<int64_t> &results) const {
  if (tryEvaluate(m, inputs, results) == Status::Done)
    return m.charge(getCost());
  return m.undefinedBehavior("has an affine divisor that is not positive, or a "
                             "term that overflows");
}

LogicalResult
AffineEvaluator::evaluateOperands(Machine &m, unsigned firstOperand,
                                  unsigned numOperands,
                                  SmallVectorImpl<int64_t> &results) const {
  SmallVector<int64_t, 8> inputs;
  if (failed(m.getIndexOperands(firstOperand, numOperands, inputs)))
    return failure();
  return evaluate(m, inputs, results);
}
