//===- Functions.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Functions.h"

#include "generators/programs/Observe.h"
#include "generators/programs/Scalars.h"
#include "generators/programs/Subscripts.h"
#include "generators/programs/Tensors.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

using namespace assay;
using namespace mlir;

func::FuncOp assay::createFunction(ProgramBuilder &b, StringRef stem) {
  OpBuilder top = b.atModuleStart();
  auto function = func::FuncOp::create(top, b.getLoc(), b.makeSymbolName(stem),
                                       top.getFunctionType({}, {}));
  // Passes may change the signature of a private function, and see its callers.
  if (!b.choices.percent(35))
    function.setPrivate();
  function.addEntryBlock();
  return function;
}

SmallVector<Known, 4> assay::drawArguments(ProgramBuilder &b) {
  SmallVector<Known, 4> arguments;
  StorageSet passed;
  bool mayAlias =
      b.allows(feature::Aliases) && b.hasHabit("aliased arguments", 25);
  for (unsigned count = b.choices.below(5); count > 0; --count) {
    std::optional<Known> argument = b.pick([&](const Known &known) {
      return mayAlias || (known.storages & passed).none();
    });
    if (!argument || b.choices.percent(20)) {
      Type type = drawElementType(b);
      argument = drawInput(b, type);
    }
    passed |= argument->storages;
    arguments.push_back(*argument);
  }
  return arguments;
}

void assay::addParameters(ProgramBuilder &b, ArrayRef<Known> arguments) {
  for (const Known &argument : arguments) {
    Facts facts = argument;
    // What assumes less can be called with other values.
    if (!facts.isBuffer() && b.choices.percent(40))
      facts.range = {};
    b.addParameter(b.getScope(), argument, facts);
  }
}

namespace {
struct Results {
  std::vector<Known> values;
  /// The storages of the results that the caller must free.
  StorageSet owned;
};
} // namespace

static void drawBufferResult(ProgramBuilder &b, Results &results) {
  // Nothing that the function allocated may be returned under another name.
  const Scope &scope = b.getScope();
  if (b.allows(feature::Aliases) && b.choices.percent(25)) {
    if (auto outer = b.pick([&](const Known &known) {
          return known.isBuffer() && (known.storages & scope.created).none() &&
                 b.mayAccess(known.storages, Access::Read);
        })) {
      results.values.push_back(*outer);
      return;
    }
  }
  Facts need;
  if (scope.buffers.empty() ||
      (!b.allows(feature::BeyondC) && b.choices.percent(60))) {
    auto [elementType, shape] = ShapedNeed().complete(b);
    if (b.choices.percent(b.allows(feature::BeyondC) ? 15 : 70))
      shape.assign(b.choices.pick({1, 1, 0}), 1);
    need = {MemRefType::get(shape, elementType), {}, shape};
  } else {
    const Known &model = b.choices.pick(scope.buffers).buffer;
    auto type = cast<MemRefType>(model.type);
    need = {MemRefType::get(type.getShape(), type.getElementType()),
            {},
            model.shape};
  }
  results.values.push_back(drawBufferToGiveAway(b, need));
  results.owned |= results.values.back().storages;
}

/// A C function has one result, and a call that returns an index converts
/// wrongly.
static Results drawResultForC(ProgramBuilder &b) {
  Results results;
  if (b.allows(feature::BufferResults) && b.choices.percent(80)) {
    drawBufferResult(b, results);
  } else if (b.choices.percent(90)) {
    Type type = drawElementType(b);
    results.values.push_back(drawResult(b, type));
  }
  return results;
}

static Results drawResults(ProgramBuilder &b) {
  if (!b.allows(feature::BeyondC))
    return drawResultForC(b);
  Results results;
  auto isValue = [](const Known &known) { return !known.isBuffer(); };
  // A function that does not print has only its results to show its work.
  if (!b.allows(feature::Prints))
    results.values = sampleUnobservedBuffers(b);
  size_t most = results.values.size() + (b.allows(feature::Prints) ? 2 : 6);
  for (const Known &known : llvm::reverse(b.getScope().values))
    if (isValue(known) && known.value.use_empty() &&
        known.value.getDefiningOp() && results.values.size() < most)
      results.values.push_back(known);
  if (b.choices.percent(40))
    if (std::optional<Known> known = b.pick(isValue))
      results.values.push_back(*known);
  if (results.values.empty() && !b.allows(feature::Prints) &&
      b.choices.percent(80))
    results.values.push_back(drawResult(b, drawScalarType(b)));
  while (b.allows(feature::BufferResults) && results.values.size() < 8 &&
         b.choices.percent(50))
    drawBufferResult(b, results);
  if (!results.values.empty() && b.choices.percent(20))
    results.values.push_back(b.choices.pick(results.values));
  return results;
}

/// A condition and a second set of results. Widens the facts to cover both.
static SmallVector<Value> drawOtherReturn(ProgramBuilder &b, Results &results) {
  SmallVector<Value> operands = {drawCondition(b).value};
  for (Known &result : results.values) {
    Known other = result;
    if (result.isScalar())
      other = drawScalar(b, result.type);
    else if (result.isTensor())
      other = drawTensorLike(b, {result.type, {}, result.shape});
    result.range = result.range.join(other.range);
    operands.push_back(other.value);
  }
  return operands;
}

/// Turns a return of both sets of results, and of the condition between them,
/// into a branch to two returns.
static void splitReturn(ProgramBuilder &b, func::ReturnOp both) {
  size_t count = both.getNumOperands() / 2;
  ValueRange operands = both.getOperands();
  OpBuilder::InsertionGuard guard(b.ops);
  Block *first = b.ops.createBlock(both->getParentRegion(),
                                   both->getParentRegion()->end());
  b.create<func::ReturnOp>(operands.take_front(count));
  Block *second = b.ops.createBlock(both->getParentRegion(),
                                    both->getParentRegion()->end());
  b.create<func::ReturnOp>(operands.take_back(count));
  b.ops.setInsertionPoint(both);
  b.create<cf::CondBranchOp>(operands[count], first, second);
  both.erase();
}

/// Passes may copy a returned buffer that has another name, so neither name is
/// written while both are visible.
static void receiveResults(ProgramBuilder &b, const Results &results,
                           ValueRange values) {
  StorageSet adopted;
  for (auto [result, value] : llvm::zip_equal(results.values, values)) {
    Facts facts = result;
    facts.origin = nullptr;
    facts.role = AffineRole::None;
    if (!facts.isBuffer()) {
      b.add(value, facts);
    } else if ((facts.storages & results.owned & ~adopted).any()) {
      adopted |= facts.storages;
      b.unobservedStorages |= facts.storages;
      adopt(b, b.describe(value, facts), Placement::Heap);
    } else {
      b.getScope().frozen |= facts.storages;
      StorageSet name = b.createStorage();
      b.unobservedStorages |= name;
      facts.storages |= name;
      b.getScope().buffers.push_back({b.add(value, facts), /*onHeap=*/false});
    }
  }
}

/// A buffer that the caller has come to own is its to write.
static void storeToResults(ProgramBuilder &b, ValueRange values) {
  for (Value value : values) {
    auto isWritable = [&](const Known &known) {
      return known.value == value && known.isBuffer() &&
             b.mayAccess(known.storages, Access::Write);
    };
    if (!b.has(isWritable) || !b.choices.percent(50))
      continue;
    Known buffer = *b.pick(isWritable);
    b.noteAccess(buffer.storages, Access::Write);
    Value element = drawScalar(b, buffer.getElementType()).value;
    store(b, element, value, drawAddress(b, buffer, /*affine=*/false));
  }
}

void assay::emitCallOfNewFunction(ProgramBuilder &b, FeatureSet allowed,
                                  function_ref<void()> emitBody) {
  SmallVector<Known, 4> drawn = drawArguments(b);
  func::FuncOp function = createFunction(b, "f");
  Results results;
  std::vector<Known> arguments;
  func::ReturnOp exit;
  Callee callee{FlatSymbolRefAttr::get(function.getSymNameAttr())};
  {
    ScopeOptions options;
    options.allowed = allowed;
    options.function = options.takesBlocks = true;
    Scope scope(b, &function.front(), options);
    addParameters(b, drawn);
    emitBody();
    results = drawResults(b);
    SmallVector<Value> operands = getValues(results.values);
    if (b.allows(feature::Branches) && b.choices.percent(30))
      operands.append(drawOtherReturn(b, results));
    exit = b.create<func::ReturnOp>(operands);
    arguments = scope.arguments;
    callee.parameters = scope.parameters;
    callee.accesses = scope.accesses;
    callee.allowed = scope.allowed;
    callee.cost = scope.peakExecutions / scope.executions;
  }
  if (exit.getNumOperands() > results.values.size())
    splitReturn(b, exit);
  function.setType(b.ops.getFunctionType(function.front().getArgumentTypes(),
                                         getTypes(results.values)));
  auto call = b.create<func::CallOp>(function, getValues(arguments));
  receiveResults(b, results, call.getResults());
  storeToResults(b, call.getResults());

  callee.results = results.values;
  // An affine symbol of the function is none of its callers'.
  for (Known &result : callee.results)
    result.role = AffineRole::None;
  if (llvm::none_of(callee.results,
                    [](const Known &known) { return known.isBuffer(); }))
    b.callees.push_back(std::move(callee));
}
