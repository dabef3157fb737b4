//===- Names.cpp ----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reducer/Names.h"

#include "support/case/CaseFile.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/StringSwitch.h"

using namespace assay;
using namespace mlir;

static StringRef nameByType(Type type) {
  if (isa<BaseMemRefType>(type))
    return "buffer";
  if (isa<TensorType>(type))
    return "tensor";
  if (isa<VectorType>(type))
    return "vector";
  if (isa<async::TokenType>(type))
    return "token";
  if (type.isInteger(1))
    return "flag";
  return type.isIndex() ? "n" : "x";
}

/// Empty where the printer's own choice is good.
static StringRef nameResults(Operation *op) {
  if (op->getNumResults() == 0 || op->hasTrait<OpTrait::ConstantLike>() ||
      (isa<async::ExecuteOp>(op) && op->getNumResults() > 1))
    return "";
  StringRef mnemonic = op->getName().getStringRef().rsplit('.').second;
  return llvm::StringSwitch<StringRef>(mnemonic)
      .Cases({"addi", "addf", "add"}, "sum")
      .Cases({"subi", "subf", "sub"}, "difference")
      .Cases({"muli", "mulf", "mul"}, "product")
      .Cases({"cmpi", "cmpf", "cmp"}, "condition")
      .Cases({"alloc", "alloca", "get_global"}, "buffer")
      .Cases({"load", "extract"}, "element")
      .Cases({"for", "forall", "parallel", "while", "if", "call"}, "result")
      .Cases({"index_cast", "index_castui"}, "cast")
      .Case("execute", "token")
      .Case("await", "awaited")
      .Case("apply", "index")
      .Case("fill", "filled")
      .Default(mnemonic);
}

static size_t countInductionVariables(Operation *op) {
  if (auto parallel = dyn_cast<affine::AffineParallelOp>(op))
    return parallel.getNumDims();
  auto loop = dyn_cast<LoopLikeOpInterface>(op);
  auto variables = loop ? loop.getLoopInductionVars() : std::nullopt;
  return variables ? variables->size() : 0;
}

static Location rename(Location location, StringRef name) {
  while (auto named = dyn_cast<NameLoc>(location))
    location = named.getChildLoc();
  if (name.empty())
    return location;
  return NameLoc::get(StringAttr::get(location.getContext(), name), location);
}

static void nameOp(Operation *op, size_t loopDepth) {
  op->setLoc(rename(op->getLoc(), nameResults(op)));
  size_t numVariables = countInductionVariables(op);
  for (Region &region : op->getRegions())
    for (Block &block : region) {
      for (BlockArgument argument : block.getArguments()) {
        StringRef name = nameByType(argument.getType());
        if (argument.getArgNumber() < numVariables)
          name = StringRef("ijklm").substr(
              (loopDepth + argument.getArgNumber()) % 5, 1);
        else if (isa<LoopLikeOpInterface>(op))
          name = "carried";
        else if (isa<linalg::LinalgOp>(op))
          name = "";
        argument.setLoc(rename(argument.getLoc(), name));
      }
      for (Operation &nested : block)
        nameOp(&nested, loopDepth + numVariables);
    }
}

void assay::nameValues(ModuleOp module) { nameOp(module, /*loopDepth=*/0); }

std::string assay::printReadably(const Case &testCase) {
  Case named = testCase.clone();
  nameValues(*named.program);
  return printCase(named, mlir::OpPrintingFlags().printNameLocAsPrefix());
}
