//===- ToyAssay.cpp - mlir-assay for the toy dialect ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ToyDialect.h"

#include "generators/pipelines/RowBuilder.h"
#include "generators/programs/Scalars.h"
#include "oracles/interpreter/Machine.h"
#include "tools/Driver.h"

using namespace assay;
using interp::Machine;
using llvm::APInt;

/// A handler says what the op means, and shares no code with its lowering.
template <typename OpTy, APInt (*Compute)(const APInt &, const APInt &)>
static llvm::LogicalResult run(OpTy op, Machine &m) {
  unsigned width = op.getResult().getType().getIntOrFloatBitWidth();
  interp::Scalar lhs = m.operand(0).scalar, rhs = m.operand(1).scalar;
  interp::Scalar result =
      m.makeScalar(Compute(lhs.toAPInt(width), rhs.toAPInt(width)));
  // Poison and uninitialised operands taint the result.
  result.inherit(lhs);
  result.inherit(rhs);
  m.setResult(0, result);
  return llvm::success();
}

static void addHandlers(interp::HandlerTable &table) {
  table.add<toy::AverageOp>(run<toy::AverageOp, llvm::APIntOps::avgFloorS>);
  table.add<toy::DistanceOp>(run<toy::DistanceOp, llvm::APIntOps::abds>);
}

static void emitToyOp(ProgramBuilder &b) {
  mlir::Type type = drawIntegerType(b);
  if (type.isIndex())
    type = b.ops.getI32Type();
  Known lhs = drawScalar(b, type);
  Known rhs = drawScalar(b, type);
  StringRef name = b.choices.percent(50) ? toy::AverageOp::getOperationName()
                                         : toy::DistanceOp::getOperationName();
  b.add(b.createNamed(name, {lhs.value, rhs.value}, type));
}

static void addRows(PassCatalog &catalog) {
  RowBuilder(catalog, "lower-toy").weight(40).lowers("toy").leaves("arith");
}

int main(int argc, char **argv) {
  toy::registerLowerToyPass();

  Extension extension;
  extension.dialects.insert<toy::ToyDialect>();
  extension.addHandlers = addHandlers;
  extension.recipes = {{"toy", /*weight=*/30, /*needs=*/0, emitToyOp}};
  extension.addRows = addRows;
  extension.lowering = {{"lower-toy"}};
  return runDriver(argc, argv, std::move(extension));
}
