//===- MapElements.cpp - Scalar functions on shaped values ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Arithmetic.h"
#include "oracles/interpreter/Machine.h"

using namespace assay;
using namespace assay::interp;

static LogicalResult mapShaped(Machine &m, ScalarFunction &function) {
  Operation *op = m.getOp();
  SmallVector<const Dense *, 3> sources;
  SmallVector<Scalar, 3> operands;
  const Dense *first = nullptr;
  for (auto [index, type] : llvm::enumerate(op->getOperandTypes())) {
    const RuntimeValue &operand = m.operand(index);
    const Dense *source = operand.getAs<Dense>();
    if (!source && isa<mlir::ShapedType>(type)) {
      for (mlir::OpResult result : op->getResults())
        m.setResult(result.getResultNumber(), operand);
      return success();
    }
    sources.push_back(source);
    operands.push_back(operand.scalar);
    if (first && source && source->shape != first->shape)
      return m.reportOtherShape("has operands of the shapes " +
                                    formatIndices(first->shape) + " and " +
                                    formatIndices(source->shape),
                                source->shape, first->shape);
    first = first ? first : source;
  }

  SmallVector<Ref<Dense>, 2> targets;
  for (mlir::Type type : op->getResultTypes()) {
    auto shaped = cast<mlir::ShapedType>(type);
    if (shaped.hasRank() &&
        failed(mlir::verifyCompatibleShape(shaped.getShape(), first->shape)))
      return m.undefinedBehavior("has operands of the shape " +
                                 formatIndices(first->shape) +
                                 ", which its result's type contradicts");
    if (!targets.emplace_back(m.createDense(first->shape)))
      return failure();
  }
  SmallVector<Scalar, 2> results(targets.size());
  for (size_t position = 0; position < first->elements.size(); ++position) {
    for (auto [source, operand] : llvm::zip(sources, operands))
      if (source)
        operand = source->elements[position];
    if (failed(function(m, operands, results)))
      return failure();
    for (auto [target, result] : llvm::zip(targets, results))
      target->elements[position] = result;
  }
  for (auto [index, target] : llvm::enumerate(targets))
    m.setResult(index, std::move(target));
  return success();
}

Action interp::mapElements(Operation *op, ScalarFunction function) {
  if (isa<mlir::ShapedType>(op->getResult(0).getType()))
    return [function = std::move(function)](Machine &m) mutable {
      return mapShaped(m, function);
    };
  return [function = std::move(function), numOperands = op->getNumOperands(),
          numResults = op->getNumResults()](Machine &m) mutable {
    SmallVector<Scalar, 3> operands;
    for (unsigned index = 0; index < numOperands; ++index)
      operands.push_back(m.operand(index).scalar);
    SmallVector<Scalar, 2> results(numResults);
    if (failed(function(m, operands, results)))
      return failure();
    for (unsigned index = 0; index < numResults; ++index)
      m.setResult(index, results[index]);
    return success();
  };
}
