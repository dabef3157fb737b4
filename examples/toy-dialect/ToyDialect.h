//===- ToyDialect.h - Two ops on signed integers --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_EXAMPLES_TOY_DIALECT_TOYDIALECT_H
#define ASSAY_EXAMPLES_TOY_DIALECT_TOYDIALECT_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace toy {

/// A pure op that reads `%result = toy.NAME %lhs, %rhs : i32`.
template <typename Derived>
class BinaryOp
    : public mlir::Op<Derived, mlir::OpTrait::OneResult,
                      mlir::OpTrait::OneTypedResult<mlir::Type>::Impl,
                      mlir::OpTrait::NOperands<2>::Impl,
                      mlir::OpTrait::SameOperandsAndResultType,
                      mlir::MemoryEffectOpInterface::Trait> {
public:
  using BinaryOp::Op::Op;

  static llvm::ArrayRef<llvm::StringRef> getAttributeNames() { return {}; }
  void
  getEffects(llvm::SmallVectorImpl<mlir::MemoryEffects::EffectInstance> &) {}

  llvm::LogicalResult verify() {
    if (!this->getResult().getType().isSignlessInteger())
      return this->emitOpError("works on signless integers");
    return llvm::success();
  }

  static mlir::ParseResult parse(mlir::OpAsmParser &parser,
                                 mlir::OperationState &state) {
    llvm::SmallVector<mlir::OpAsmParser::UnresolvedOperand> operands;
    mlir::Type type;
    return llvm::failure(
        parser.parseOperandList(operands, 2) || parser.parseColonType(type) ||
        parser.resolveOperands(operands, type, state.operands) ||
        parser.addTypeToList(type, state.types));
  }

  void print(mlir::OpAsmPrinter &printer) {
    printer << " " << this->getOperands() << " : "
            << this->getResult().getType();
  }
};

/// The mean of the operands, rounded down. It cannot overflow.
class AverageOp : public BinaryOp<AverageOp> {
public:
  using BinaryOp::BinaryOp;
  static constexpr llvm::StringLiteral getOperationName() {
    return "toy.average";
  }
};

/// The distance between the operands, as an unsigned number.
class DistanceOp : public BinaryOp<DistanceOp> {
public:
  using BinaryOp::BinaryOp;
  static constexpr llvm::StringLiteral getOperationName() {
    return "toy.distance";
  }
};

class ToyDialect : public mlir::Dialect {
public:
  explicit ToyDialect(mlir::MLIRContext *context)
      : Dialect(getDialectNamespace(), context,
                mlir::TypeID::get<ToyDialect>()) {
    addOperations<AverageOp, DistanceOp>();
  }
  static constexpr llvm::StringLiteral getDialectNamespace() { return "toy"; }
};

/// Registers `lower-toy`, which turns both ops into arith.
void registerLowerToyPass();

} // namespace toy

#endif // ASSAY_EXAMPLES_TOY_DIALECT_TOYDIALECT_H
