//===- Calls.cpp - Calls of new and old functions -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Functions.h"
#include "generators/programs/Scalars.h"
#include "generators/programs/Slots.h"
#include "generators/programs/Tensors.h"
#include "generators/programs/recipes/Recipes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace assay;
using namespace mlir;

static void emitCall(ProgramBuilder &b) {
  FeatureSet allowed = feature::All;
  if (b.choices.percent(60))
    allowed &= ~feature::Prints;
  emitCallOfNewFunction(b, allowed, [&] {
    b.emitStatement(b.choices.percent(50) ? b.style.focus : 0);
    b.emitStatements(4);
  });
}

static StorageSet getGlobalStorages(const ProgramBuilder &b) {
  StorageSet storages;
  for (const Known &global : b.globals)
    storages |= global.storages;
  return storages;
}

static bool canCallAgain(const ProgramBuilder &b, const Callee &callee) {
  StorageSet globals = getGlobalStorages(b);
  FeatureSet effects = feature::Async | feature::Prints;
  return b.allows(callee.allowed & effects) &&
         !(b.getScope().inTask && (callee.allowed & feature::Async)) &&
         callee.cost <= b.getMaxTrips() && callee.accesses.updated.none() &&
         b.mayAccess(callee.accesses.read & globals, Access::Read) &&
         b.mayAccess(callee.accesses.written & globals, Access::Write);
}

/// A value that the body can take for `parameter`. Buffers are kept apart from
/// `taken`, and from each other.
static std::optional<Known> drawArgument(ProgramBuilder &b,
                                         const Callee &callee,
                                         const Known &parameter,
                                         StorageSet &taken) {
  if (parameter.isScalar())
    return drawScalar(b, parameter.type, parameter.range);
  if (parameter.isTensor())
    return drawTensorLike(b, parameter);
  if (parameter.isVector())
    return drawVector(b, cast<VectorType>(parameter.type), parameter.range);

  Access access = (parameter.storages & callee.accesses.written).any()
                      ? Access::Write
                      : Access::Read;
  std::optional<Known> buffer = b.pick([&](const Known &known) {
    return known.satisfies(parameter) && (known.storages & taken).none() &&
           b.mayAccess(known.storages, access);
  });
  if (buffer) {
    taken |= buffer->storages;
    b.noteAccess(buffer->storages, access);
  }
  return buffer;
}

/// An equal function under another name, for the passes that merge those.
static FlatSymbolRefAttr copyFunction(ProgramBuilder &b,
                                      FlatSymbolRefAttr name) {
  OpBuilder top = b.atModuleStart();
  Operation *original =
      SymbolTable::lookupSymbolIn(top.getBlock()->getParentOp(), name);
  auto copy = cast<func::FuncOp>(top.clone(*original));
  copy.setSymName(b.makeSymbolName("twin"));
  return FlatSymbolRefAttr::get(copy.getSymNameAttr());
}

static void emitCallAgain(ProgramBuilder &b) {
  SmallVector<const Callee *> callable;
  for (const Callee &callee : b.callees)
    if (canCallAgain(b, callee))
      callable.push_back(&callee);
  const Callee &callee = *b.choices.pick(callable);

  StorageSet globals = getGlobalStorages(b);
  StorageSet taken = (callee.accesses.read | callee.accesses.written) & globals;
  SmallVector<Value> arguments;
  for (const Known &parameter : callee.parameters) {
    std::optional<Known> argument = drawArgument(b, callee, parameter, taken);
    if (!argument)
      return;
    arguments.push_back(argument->value);
  }
  b.noteAccess(callee.accesses.read & globals, Access::Read);
  b.noteAccess(callee.accesses.written & globals, Access::Write);
  for (Scope *scope : b.getScopes())
    scope->peakExecutions =
        std::max(scope->peakExecutions, b.getScope().executions * callee.cost);
  FlatSymbolRefAttr name =
      b.choices.percent(20) ? copyFunction(b, callee.name) : callee.name;
  auto call = b.create<func::CallOp>(name, getTypes(callee.results), arguments);
  for (auto [value, result] : llvm::zip(call.getResults(), callee.results))
    b.add(value, result);
}

/// A function that calls itself until a counter reaches zero.
static void emitRecursion(ProgramBuilder &b) {
  SlotOptions slotOptions{1, 3};
  slotOptions.allowsBuffers = false;
  SmallVector<Slot, 3> slots = drawSlots(b, slotOptions);
  if (!b.allows(feature::BeyondC))
    slots = {Slot{{drawElementType(b)}}};
  SmallVector<Type> types = getTypes(slots);
  SmallVector<Value> initial = drawInitialValues(b, slots);
  int64_t depth = std::min(b.choices.between(1, 3), b.getMaxTrips() - 1);
  Known start = drawExactly(b, b.ops.getIndexType(), depth);
  func::FuncOp function = createFunction(b, "recursive");
  SmallVector<Value> arguments;
  {
    ScopeOptions options{depth + 1, ~feature::Async};
    options.function = true;
    Scope scope(b, &function.front(), options);
    Value counter =
        b.addParameter(scope, start, {start.type, {0, depth}}).value;
    for (auto [value, slot] : llvm::zip(initial, slots))
      b.addParameter(scope, b.describe(value, slot), slot);
    b.emitStatements(1);
    Value zero = indexConstant(b, 0);
    auto branch = b.create<scf::IfOp>(
        types,
        b.create<arith::CmpIOp>(arith::CmpIPredicate::sgt, counter, zero));
    func::CallOp call;
    {
      Scope deeper(b, &branch.getThenRegion().emplaceBlock());
      b.emitStatements(2);
      SmallVector<Value> operands = drawYields(b, slots);
      Value one = indexConstant(b, 1);
      operands.insert(operands.begin(), b.create<arith::SubIOp>(counter, one));
      call = b.create<func::CallOp>(function.getSymName(), types, operands);
      receive(b, slots, call.getResults());
      b.emitStatements(1);
      b.create<scf::YieldOp>(drawYields(b, slots));
    }
    {
      Scope base(b, &branch.getElseRegion().emplaceBlock());
      b.create<scf::YieldOp>(drawYields(b, slots));
    }
    b.create<func::ReturnOp>(branch.getResults());
    // The parameters that the body added on the way are passed on as they are.
    call.getOperandsMutable().append(
        function.getArguments().drop_front(call.getNumOperands()));
    arguments = getValues(scope.arguments);
  }
  function.setType(
      b.ops.getFunctionType(function.front().getArgumentTypes(), types));
  receive(b, slots, b.create<func::CallOp>(function, arguments).getResults());
}

void assay::addCallRecipes(RecipeList &recipes) {
  using namespace feature;
  auto hasCallee = [](const ProgramBuilder &b) {
    return llvm::any_of(b.callees, [&](const Callee &callee) {
      return canCallAgain(b, callee);
    });
  };
  recipes.insert(
      recipes.end(),
      {{"func.call", 10, Calls, emitCall, canNest},
       {"func.call-for-buffers", 8, Calls | BufferResults, emitCall, canNest},
       {"func.call-again", 8, Calls, emitCallAgain, hasCallee},
       {"func.recursion", 2, Calls | Scf, emitRecursion, canNest}});
}
