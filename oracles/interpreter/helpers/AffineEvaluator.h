//===- AffineEvaluator.h - Affine maps, ready to run ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_HELPERS_AFFINEEVALUATOR_H
#define ASSAY_ORACLES_INTERPRETER_HELPERS_AFFINEEVALUATOR_H

#include "oracles/interpreter/values/RuntimeValue.h"

#include "mlir/IR/AffineMap.h"

namespace assay::interp {

class Machine;

/// Evaluates expressions as they are written, in 64 bits.
class AffineEvaluator {
public:
  AffineEvaluator(ArrayRef<mlir::AffineExpr> expressions, unsigned numDims);
  explicit AffineEvaluator(mlir::AffineMap map)
      : AffineEvaluator(map.getResults(), map.getNumDims()) {}

  enum class Status { Done, Overflow, DivisorNotPositive };

  /// `inputs` are the dimensions, then the symbols. Replaces `results`, which
  /// mean nothing unless it is done.
  Status tryEvaluate(const Machine &m, ArrayRef<int64_t> inputs,
                     SmallVectorImpl<int64_t> &results) const;
  /// Like tryEvaluate, but all else is a fault.
  LogicalResult evaluate(Machine &m, ArrayRef<int64_t> inputs,
                         SmallVectorImpl<int64_t> &results) const;
  /// Takes the inputs from the running op's operands, from `firstOperand` on.
  LogicalResult evaluateOperands(Machine &m, unsigned firstOperand,
                                 unsigned numOperands,
                                 SmallVectorImpl<int64_t> &results) const;

  /// The steps to charge for an evaluation.
  uint64_t getCost() const { return terms.size() / 4; }

private:
  struct Term {
    mlir::AffineExprKind kind;
    /// A constant, or the position of an input.
    int64_t value;
  };

  /// In postfix order, so that the results are what remains on the stack.
  SmallVector<Term, 4> terms;
};

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_HELPERS_AFFINEEVALUATOR_H
