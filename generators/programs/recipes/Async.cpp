//===- Async.cpp - Tasks, values and groups -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A task's body may do whatever does not conflict with the tasks that may still
// run. What it did is then barred to the others until they await it. Every
// scope awaits its tasks before it ends.
//
//===----------------------------------------------------------------------===//

#include "generators/programs/Buffers.h"
#include "generators/programs/Combiners.h"
#include "generators/programs/Functions.h"
#include "generators/programs/Lanes.h"
#include "generators/programs/Observe.h"
#include "generators/programs/Scalars.h"
#include "generators/programs/Subscripts.h"
#include "generators/programs/recipes/Recipes.h"

#include "mlir/Dialect/Async/IR/Async.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace assay;
using namespace mlir;

static std::vector<Task>
collectTasks(const ProgramBuilder &b,
             llvm::function_ref<bool(const Task &)> filter) {
  std::vector<Task> tasks;
  for (const Scope *scope : b.getVisibleScopes())
    llvm::copy_if(scope->tasks, std::back_inserter(tasks), filter);
  return tasks;
}

static std::vector<Task> collectTokens(const ProgramBuilder &b) {
  return collectTasks(b, [](const Task &task) {
    return isa<async::TokenType>(task.handle.getType());
  });
}

static std::vector<Task> collectPending(const ProgramBuilder &b) {
  return collectTasks(
      b, [&](const Task &task) { return !b.getScope().finished[task.id]; });
}

static void launch(ProgramBuilder &b, Task task) {
  task.id = b.numTasks++;
  task.implied.set(task.id);
  b.getScope().tasks.push_back(std::move(task));
}

namespace {
/// What a new task waits for before it starts.
struct Dependencies {
  SmallVector<Value> tokens;
  std::vector<Known> values;
  TaskSet implied;
};
} // namespace

static Dependencies drawDependencies(ProgramBuilder &b) {
  Dependencies dependencies;
  std::vector<Task> tasks = collectTokens(b);
  for (const Task &task : ArrayRef(tasks).take_back(4)) {
    bool usesValue = !task.results.empty() && b.choices.percent(50);
    bool usesToken = b.choices.percent(35);
    if (usesValue)
      dependencies.values.push_back(b.choices.pick(task.results));
    if (usesToken)
      dependencies.tokens.push_back(task.handle);
    if (usesValue || usesToken)
      dependencies.implied |= task.implied;
  }
  return dependencies;
}

static void enter(ProgramBuilder &b, const Dependencies &dependencies) {
  Scope &scope = b.getScope();
  scope.finished |= dependencies.implied;
  for (auto [argument, facts] :
       llvm::zip(scope.entry->getArguments(), dependencies.values))
    b.add(argument, facts);
}

/// The payloads of a task's values: scalars, and buffers that it allocates.
static SmallVector<Known, 1> drawPayloads(ProgramBuilder &b) {
  SmallVector<Known, 1> payloads;
  for (unsigned count = b.choices.pick({0, 1, 0, 1, 2}); count > 0; --count) {
    Known &payload = payloads.emplace_back();
    payload.type = drawElementType(b);
    if (b.allows(feature::Allocation) && b.choices.percent(30)) {
      payload.shape = drawShape(b);
      payload.type = MemRefType::get(payload.shape, payload.type);
      payload.storages = b.createStorage();
      b.unobservedStorages |= payload.storages;
    }
  }
  return payloads;
}

/// A task without values shows its work only in buffers that outlive it.
static void storeOutsideOfTask(ProgramBuilder &b) {
  const Scope &scope = b.getScope();
  StorageSet changed = scope.accesses.written | scope.accesses.updated;
  if (!b.allows(feature::Memory) || (changed & ~scope.created).any())
    return;
  ShapedNeed need;
  need.apartFrom = scope.created;
  Known buffer = drawBuffer(b, Access::Write, need);
  Value element = drawResult(b, buffer.getElementType()).value;
  store(b, element, buffer.value, drawAddress(b, buffer, /*affine=*/false));
}

/// Fills the current scope, completes `task`, and returns what it yields.
static SmallVector<Value> emitTaskBody(ProgramBuilder &b, Task &task) {
  if (b.allows(feature::Memory) && b.choices.percent(50))
    emitLoad(b, /*affine=*/false);
  if (b.canNest() && b.choices.percent(55))
    b.emitStatement(feature::Async);
  b.emitStatements();
  if (task.results.empty() || b.choices.percent(30)) {
    if (b.allows(feature::Atomics) && b.choices.percent(40))
      emitAtomicUpdate(b, b.choices.percent(40));
    else
      emitSink(b);
  }
  if (task.results.empty())
    storeOutsideOfTask(b);
  SmallVector<Value> yields;
  for (const Known &payload : task.results)
    yields.push_back(payload.isBuffer() ? drawBufferToGiveAway(b, payload).value
                                        : drawResult(b, payload.type).value);
  task.accesses = b.getScope().accesses;
  task.implied = b.getScope().finished;
  return yields;
}

/// Takes the token and the values from the op that starts the task.
static void launchAs(ProgramBuilder &b, Task task, ValueRange results) {
  task.handle = results.front();
  for (auto [payload, value] : llvm::zip(task.results, results.drop_front()))
    payload.value = value;
  launch(b, std::move(task));
}

static void emitExecute(ProgramBuilder &b) {
  Dependencies dependencies = drawDependencies(b);
  Task task;
  task.results = drawPayloads(b);
  auto execute =
      b.create<async::ExecuteOp>(getTypes(task.results), dependencies.tokens,
                                 getValues(dependencies.values));
  {
    ScopeOptions options;
    options.task = true;
    Scope scope(b, execute.getBody(), options);
    enter(b, dependencies);
    b.create<async::YieldOp>(emitTaskBody(b, task));
  }
  launchAs(b, std::move(task), execute.getResults());
}

/// A task, and then a loop or a branch that may add successors to it, each of
/// which takes over its predecessor's token and values.
static void emitRelay(ProgramBuilder &b) {
  emitExecute(b);
  Task first = b.getScope().tasks.back();
  Task last;
  llvm::copy_if(first.results, std::back_inserter(last.results),
                std::mem_fn(&Known::isScalar));
  SmallVector<Value> initial = {first.handle};
  llvm::append_range(initial, getValues(last.results));

  ScopeOptions options;
  options.task = true;
  Operation *op;
  Block *body;
  ValueRange previous = initial;
  if (b.choices.percent(60)) {
    Trips trips = drawTrips(b, std::min<int64_t>(b.getMaxTrips(), 4));
    Bounds bounds = drawOperands(b, trips, b.ops.getIndexType());
    auto loop =
        b.create<scf::ForOp>(bounds.lower, bounds.upper, bounds.step, initial);
    options.trips = trips.count;
    previous = loop.getRegionIterArgs();
    body = loop.getBody();
    op = loop;
  } else {
    auto branch = b.create<scf::IfOp>(
        previous.getTypes(), drawCondition(b).value, /*withElseRegion=*/true);
    OpBuilder otherwise = branch.getElseBodyBuilder();
    scf::YieldOp::create(otherwise, b.getLoc(), initial);
    body = branch.thenBlock();
    op = branch;
  }
  OpBuilder inner = OpBuilder::atBlockEnd(body);
  auto execute =
      async::ExecuteOp::create(inner, b.getLoc(), getTypes(last.results),
                               previous.take_front(), previous.drop_front());
  scf::YieldOp::create(inner, b.getLoc(), execute.getResults());
  {
    Scope scope(b, execute.getBody(), options);
    enter(b, {{}, {last.results.begin(), last.results.end()}, first.implied});
    b.create<async::YieldOp>(emitTaskBody(b, last));
  }
  // What the successors await counts for nothing, as there may be none.
  last.implied = first.implied;
  launchAs(b, std::move(last), op->getResults());
}

static void emitAsyncCall(ProgramBuilder &b) {
  SmallVector<Known, 4> drawn = drawArguments(b);
  llvm::erase_if(drawn, [](const Known &known) { return known.isTensor(); });
  Task task;
  task.results = drawPayloads(b);
  SmallVector<Type> types = {async::TokenType::get(b.getContext())};
  for (const Known &payload : task.results)
    types.push_back(async::ValueType::get(payload.type));

  OpBuilder top = b.atModuleStart();
  auto function = async::FuncOp::create(
      top, b.getLoc(), b.makeSymbolName("task"), top.getFunctionType({}, {}));
  function.setPrivate();
  SmallVector<Value> arguments;
  {
    // An async.func is no affine scope, and is not bufferized.
    ScopeOptions options{1, ~(feature::Affine | feature::Tensors)};
    options.task = options.function = true;
    Scope scope(b, function.addEntryBlock(), options);
    addParameters(b, drawn);
    b.create<async::ReturnOp>(emitTaskBody(b, task));
    arguments = getValues(scope.arguments);
  }
  function.setType(
      b.ops.getFunctionType(function.front().getArgumentTypes(), types));
  launchAs(b, std::move(task),
           b.create<async::CallOp>(function, arguments).getResults());
}

/// A chain of tasks whose first may fail, which spares the others from running.
/// async.await would abort on the error, so the runtime's ops ask for it.
static void emitFailingTasks(ProgramBuilder &b) {
  Value condition = drawCondition(b).value;
  SmallVector<Value, 1> previous;
  for (unsigned count = b.choices.between(1, 3); count > 0; --count) {
    auto execute =
        b.create<async::ExecuteOp>(TypeRange(), previous, ValueRange());
    ScopeOptions options{1, ~feature::Async};
    options.task = true;
    Scope scope(b, execute.getBody(), options);
    if (previous.empty())
      b.create<cf::AssertOp>(condition, "the task fails");
    b.emitStatements(1);
    emitSink(b);
    b.create<async::YieldOp>(ValueRange());
    previous = {execute.getToken()};
  }
  b.create<async::RuntimeAwaitOp>(previous.front());
  b.add(b.create<async::RuntimeIsErrorOp>(previous.front()));
}

/// A group must get exactly as many tokens as its size.
static Value createGroup(ProgramBuilder &b, int64_t size) {
  return b.create<async::CreateGroupOp>(
      async::GroupType::get(b.getContext()),
      drawExactly(b, b.ops.getIndexType(), size).value);
}

static void emitGroup(ProgramBuilder &b) {
  std::vector<Task> members = collectTokens(b);
  llvm::erase_if(members, [&](const Task &) { return b.choices.percent(25); });
  Task group{createGroup(b, members.size())};
  for (const Task &member : members) {
    b.create<async::AddToGroupOp>(b.ops.getIndexType(), member.handle,
                                  group.handle);
    group.implied |= member.implied;
  }
  launch(b, std::move(group));
}

static void emitLoopOfTasks(ProgramBuilder &b) {
  Dependencies dependencies = drawDependencies(b);
  Lanes lanes = drawLanes(b, /*needsOutput=*/true);
  SmallVector<Bounds> axes;
  for (const Trips &trips : lanes.trips)
    axes.push_back(drawOperands(b, trips, b.ops.getIndexType()));
  Task group{createGroup(b, lanes.getCount())};

  SmallVector<Value> counters;
  async::ExecuteOp execute;
  {
    OpBuilder::InsertionGuard guard(b.ops);
    for (const Bounds &axis : axes) {
      auto loop = b.create<scf::ForOp>(axis.lower, axis.upper, axis.step);
      counters.push_back(loop.getInductionVar());
      b.ops.setInsertionPointToStart(loop.getBody());
    }
    execute = b.create<async::ExecuteOp>(TypeRange(), dependencies.tokens,
                                         getValues(dependencies.values));
    b.create<async::AddToGroupOp>(b.ops.getIndexType(), execute.getToken(),
                                  group.handle);
  }
  {
    ScopeOptions options = lanes.getScopeOptions();
    options.task = true;
    Scope scope(b, execute.getBody(), options);
    enter(b, dependencies);
    emitLane(b, lanes, counters, /*affine=*/false);
    b.create<async::YieldOp>(ValueRange());
    group.accesses = scope.accesses;
  }
  for (const Known &output : lanes.outputs)
    group.accesses.written |= output.storages;
  launch(b, std::move(group));
}

void assay::addAsyncRecipes(RecipeList &recipes) {
  using namespace feature;
  auto hasPending = [](const ProgramBuilder &b) {
    return !collectPending(b).empty();
  };
  auto hasTokens = [](const ProgramBuilder &b) {
    return !collectTokens(b).empty();
  };
  auto canLoop = [](const ProgramBuilder &b) {
    return b.canNest() && (!b.getScope().inTask || b.allows(AsyncInRegions));
  };
  // Few passes follow tokens through regions, so most programs do without.
  auto canRelay = [=](const ProgramBuilder &b) {
    return b.hasHabit("relays", 15) && canLoop(b);
  };
  auto canBlock = [](const ProgramBuilder &b) {
    return b.canNest() && !b.getScope().inTask;
  };
  auto emitAwait = [](ProgramBuilder &b) {
    awaitTask(b, b.choices.pick(collectPending(b)));
  };
  recipes.insert(recipes.end(),
                 {{"async.execute", 24, Async, emitExecute, canNest},
                  {"async.call", 3, Async, emitAsyncCall, canNest},
                  {"async.loop", 10, Async | Memory, emitLoopOfTasks, canLoop},
                  {"async.relay", 12, Async | Scf, emitRelay, canRelay},
                  {"async.error", 1, Async, emitFailingTasks, canBlock},
                  {"async.group", 4, Async, emitGroup, hasTokens},
                  {"async.await", 12, Async, emitAwait, hasPending}});
}
