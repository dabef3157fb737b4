//===- Index.cpp - The index dialect, at 64 bits --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/Machine.h"
#include "oracles/interpreter/helpers/ElementOps.h"

#include "mlir/Dialect/Index/IR/IndexOps.h"

using namespace assay;
using namespace assay::interp;
using namespace mlir::index;

void interp::addIndexHandlers(HandlerTable &table) {
  table.addPrepared<ConstantOp>([](ConstantOp op, Machine &m) {
    return prepareConstant(m.makeConstant(op.getValueAttr()));
  });
  table.addPrepared<BoolConstantOp>([](BoolConstantOp op, Machine &) {
    return prepareConstant(RuntimeValue(Scalar{op.getValue()}));
  });
  table.addPrepared<SizeOfOp>([](SizeOfOp, Machine &) {
    return prepareConstant(RuntimeValue(Scalar{64}));
  });
  table.addShared<AddOp>(combining(Combiner::AddI));
  table.addShared<SubOp>(combining(Combiner::SubI));
  table.addShared<MulOp>(combining(Combiner::MulI));
  table.addShared<AndOp>(combining(Combiner::And));
  table.addShared<OrOp>(combining(Combiner::Or));
  table.addShared<XOrOp>(combining(Combiner::Xor));
  table.addShared<MinSOp>(combining(Combiner::MinS));
  table.addShared<MinUOp>(combining(Combiner::MinU));
  table.addShared<MaxSOp>(combining(Combiner::MaxS));
  table.addShared<MaxUOp>(combining(Combiner::MaxU));
  table.addShared<DivSOp>(dividing(Division::Quotient, /*isSigned=*/true));
  table.addShared<DivUOp>(dividing(Division::Quotient, /*isSigned=*/false));
  table.addShared<CeilDivSOp>(dividing(Division::Ceiling, /*isSigned=*/true));
  table.addShared<CeilDivUOp>(dividing(Division::Ceiling, /*isSigned=*/false));
  table.addShared<FloorDivSOp>(dividing(Division::Floor, /*isSigned=*/true));
  table.addShared<RemSOp>(dividing(Division::Remainder, /*isSigned=*/true));
  table.addShared<RemUOp>(dividing(Division::Remainder, /*isSigned=*/false));
  table.addShared<ShlOp>(shifting(Shift::Left));
  table.addShared<ShrUOp>(shifting(Shift::RightLogical));
  table.addShared<ShrSOp>(shifting(Shift::RightArithmetic));
  table.addShared<CastSOp>(converting(/*isSigned=*/true));
  table.addShared<CastUOp>(converting(/*isSigned=*/false));
  table.addPrepared<CmpOp>([](CmpOp op, Machine &) {
    // The two dialects spell their predicates alike.
    return prepareComparison(op, *mlir::arith::symbolizeCmpIPredicate(
                                     stringifyIndexCmpPredicate(op.getPred())));
  });
}
