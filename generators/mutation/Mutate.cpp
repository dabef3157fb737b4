//===- Mutate.cpp - Small changes of any valid program --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/mutation/Site.h"
#include "support/Context.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace assay;
using namespace assay::mutation;

namespace {
struct Edit {
  void (*apply)(const Site &);
  unsigned weight;
};
} // namespace

static constexpr Edit edits[] = {
    {changeAttribute, 16}, {borrowAttribute, 8}, {changeElementType, 6},
    {changeSize, 8},       {changeOperand, 14},  {swapOperands, 4},
    {swapForSibling, 8},   {dropOp, 3},          {moveOp, 4},
    {spliceOp, 8},         {addUse, 6},          {addAlias, 5},
    {addAccess, 8},        {wrapInRegion, 5}};

static void collectOps(ModuleOp module, SmallVector<Operation *> &ops) {
  module.getBody()->walk([&](Operation *op) {
    if (!isa<mlir::FunctionOpInterface, ModuleOp>(op))
      ops.push_back(op);
  });
}

OwningModule assay::mutate(ModuleOp module, Choices &choices,
                           const MutationOptions &options) {
  OwningModule copy = module.clone();
  SmallVector<Operation *> ops;
  collectOps(*copy, ops);
  if (ops.empty())
    return nullptr;
  Operation *op = choices.pick(ops);
  if (!options.donors.empty() && choices.percent(70))
    collectOps(choices.pick(options.donors), ops);

  mlir::ScopedDiagnosticHandler silence(module.getContext(),
                                        [](mlir::Diagnostic &) {});
  auto weights = llvm::map_to_vector(edits, std::mem_fn(&Edit::weight));
  edits[choices.weighted(weights)].apply({op, ops, choices, options});
  if (!findVerifierError(*copy))
    return copy;
  // An op may use a value that its region does not see, or that is defined
  // later, and would crash when it is erased in order.
  copy->getOperation()->dropAllReferences();
  return nullptr;
}
