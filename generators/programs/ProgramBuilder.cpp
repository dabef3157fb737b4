//===- ProgramBuilder.cpp -------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "generators/programs/ProgramBuilder.h"

#include "generators/programs/Observe.h"

#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/xxhash.h"

using namespace assay;
using namespace mlir;

/// Bounds the product of the trip counts around an op.
static constexpr int64_t maxExecutions = 256;

static uint64_t hashTopic(uint64_t salt, StringRef topic) {
  return mixSeeds(salt, llvm::xxh3_64bits(topic));
}

void Accesses::note(const StorageSet &storages, Access access) {
  (access == Access::Read    ? read
   : access == Access::Write ? written
                             : updated) |= storages;
}

bool Accesses::conflictsWith(const StorageSet &storages, Access access) const {
  StorageSet conflicting = written;
  if (access != Access::Read)
    conflicting |= read;
  if (access != Access::Update)
    conflicting |= updated;
  return (conflicting & storages).any();
}

//===----------------------------------------------------------------------===//
// Scopes
//===----------------------------------------------------------------------===//

static Operation *findTerminator(Block *block) {
  return block->mightHaveTerminator() ? &block->back() : nullptr;
}

/// The features that a region inherits from `outer`.
static FeatureSet narrowFeatures(const Scope &outer, ScopeOptions options,
                                 const Style &style) {
  FeatureSet allowed = outer.allowed & options.allowed;
  if (options.parallel || options.task ||
      (options.trips > 1 && !style.printsInLoops))
    allowed &= ~feature::Prints;
  if (options.task)
    return allowed & ~feature::Stack;
  // An await that blocks a worker thread can starve the pool.
  bool wouldBlock = options.parallel || (outer.inTask && options.function);
  if (wouldBlock || (outer.inTask && !(allowed & feature::AsyncInRegions)))
    allowed &= ~feature::Async;
  return allowed;
}

Scope::Scope(ProgramBuilder &builder, Block *block, ScopeOptions options)
    : options(options), entry(block), allowed(builder.style.features),
      builder(builder), resumePoint(builder.ops.saveInsertionPoint()),
      hoistPoint(resumePoint) {
  if (!builder.scopes.empty()) {
    const Scope &outer = builder.getScope();
    allowed = narrowFeatures(outer, options, builder.style);
    executions = outer.executions * std::max<int64_t>(options.trips, 1);
    // A function may be called again from a place that does run.
    unreachable =
        !options.function && (outer.unreachable || options.trips == 0);
    inTask = outer.inTask || options.task;
    finished = outer.finished;

    Block *outerBlock = resumePoint.getBlock();
    Operation *next = outerBlock->findAncestorOpInBlock(*block->getParentOp());
    if (!next)
      next = findTerminator(outerBlock);
    if (next)
      hoistPoint = {outerBlock, next->getIterator()};
  }
  builder.scopes.push_back(this);
  for (Scope *scope : builder.scopes)
    scope->peakExecutions = std::max(scope->peakExecutions, executions);

  // Some builders of ops add a terminator, which is the recipe's to create.
  if (Operation *terminator = findTerminator(block))
    terminator->erase();
  builder.ops.setInsertionPointToEnd(block);
}

Scope::~Scope() {
  if (Operation *terminator = findTerminator(builder.ops.getInsertionBlock()))
    builder.ops.setInsertionPoint(terminator);
  settleScope(builder);
  builder.scopes.pop_back();
  builder.ops.restoreInsertionPoint(resumePoint);
}

ArrayRef<Scope *> ProgramBuilder::getVisibleScopes() const {
  size_t first = scopes.size() - 1;
  while (!scopes[first]->options.function)
    --first;
  return getScopes().drop_front(first);
}

bool ProgramBuilder::canNest() const {
  return getVisibleScopes().size() <= style.maxDepth &&
         scopes.size() <= style.maxDepth + 2 && hasBudget(100);
}

int64_t ProgramBuilder::getMaxTrips() const {
  return std::max<int64_t>(maxExecutions / getScope().executions, 1);
}

Known ProgramBuilder::hoist(size_t depth, function_ref<Known()> make) {
  SmallVector<Scope *> inner(getScopes().drop_front(depth + 1));
  if (inner.empty())
    return make();
  Known known;
  {
    OpBuilder::InsertionGuard guard(ops);
    ops.restoreInsertionPoint(inner.front()->hoistPoint);
    scopes.truncate(depth + 1);
    known = make();
    scopes.append(inner);
  }
  for (Scope *scope : inner)
    if (scope->options.function)
      known = addParameter(*scope, known, known);
  return known;
}

Known ProgramBuilder::addParameter(Scope &function, const Known &argument,
                                   Facts facts) {
  facts.origin = nullptr;
  facts.role = facts.type.isIndex() ? AffineRole::Symbol : AffineRole::None;
  Known parameter =
      describe(function.entry->addArgument(facts.type, loc), facts);
  function.arguments.push_back(argument);
  function.parameters.push_back(parameter);
  function.values.push_back(parameter);
  return parameter;
}

//===----------------------------------------------------------------------===//
// Statements
//===----------------------------------------------------------------------===//

ProgramBuilder::ProgramBuilder(ModuleOp module, Choices &choices,
                               const Style &style,
                               const GeneratorOptions &options)
    : choices(choices), style(style), ops(module.getContext(), this),
      module(module), options(options), loc(module.getLoc()),
      usedRecipes(options.recipes.size()) {
  // Swarm testing: each program lacks some recipes and is full of others.
  static constexpr unsigned skews[] = {0, 0, 1, 1, 2, 2, 4, 10};
  for (auto [index, recipe] : llvm::enumerate(options.recipes)) {
    unsigned weight = recipe.weight;
    weight *= skews[hashTopic(style.salt, recipe.name) % std::size(skews)];
    weight *= recipe.needs & style.focus ? 4 : 1;
    weight *=
        options.weightPercents.empty() ? 100 : options.weightPercents[index];
    weights.push_back(weight);
  }
}

Value ProgramBuilder::createNamed(StringRef name, ValueRange operands,
                                  Type resultType) {
  return ops.create(loc, ops.getStringAttr(name), operands, resultType)
      ->getResult(0);
}

OpBuilder ProgramBuilder::atModuleStart() {
  return OpBuilder::atBlockBegin(module.getBody(), this);
}

std::string ProgramBuilder::makeSymbolName(StringRef stem) {
  return (stem + Twine(numSymbols++)).str();
}

size_t ProgramBuilder::favour(StringRef topic, size_t count) {
  if (!choices.percent(55))
    return choices.below(count);
  return mixSeeds(hashTopic(style.salt, topic), choices.below(2 + count / 12)) %
         count;
}

bool ProgramBuilder::hasHabit(StringRef topic, unsigned share) const {
  return hashTopic(style.salt, topic) % 100 < share;
}

bool ProgramBuilder::hasBudget(unsigned percent) const {
  // The recipes under way need some room in the sets.
  return numOps * 100 < style.opBudget * percent &&
         numStorages < StorageSet().size() / 2 &&
         numTasks < TaskSet().size() / 2;
}

void ProgramBuilder::emitStatement(FeatureSet focus) {
  SmallVector<unsigned, 128> eligible(weights.begin(), weights.end());
  bool canFocus = false;
  for (auto [weight, recipe] : llvm::zip(eligible, options.recipes)) {
    if (weight && (!allows(recipe.needs) ||
                   (recipe.precondition && !recipe.precondition(*this))))
      weight = 0;
    canFocus |= weight && (recipe.needs & focus);
  }
  for (auto [weight, recipe] : llvm::zip(eligible, options.recipes))
    if (canFocus && !(recipe.needs & focus))
      weight = 0;
  if (llvm::all_of(eligible, [](unsigned weight) { return weight == 0; }))
    return;

  size_t index = choices.weighted(eligible);
  const Recipe &recipe = options.recipes[index];
  usedRecipes[index] = true;
  llvm::SaveAndRestore<Location> named(
      loc, NameLoc::get(ops.getStringAttr(recipe.name)));
  statements.push_back({&getScope(), {}});
  recipe.emit(*this);
  statements.pop_back();
  awaitTasksInTheWay();
}

/// A recipe may go on using a buffer after the statements that it has asked
/// for, so these must leave no task running that uses it too. Tasks of inner
/// scopes have ended with those.
void ProgramBuilder::awaitTasksInTheWay() {
  Scope &scope = getScope();
  for (const Statement &statement : llvm::reverse(statements)) {
    const Accesses &held = statement.accesses;
    for (const Task &task : scope.tasks)
      if (!scope.finished[task.id] &&
          (task.accesses.conflictsWith(held.read, Access::Read) ||
           task.accesses.conflictsWith(held.written, Access::Write) ||
           task.accesses.conflictsWith(held.updated, Access::Update)))
        awaitTask(*this, task);
    if (statement.scope != &scope)
      return;
  }
}

void ProgramBuilder::emitStatements(unsigned most) {
  for (unsigned i = 0; i < most && hasBudget(120); ++i) {
    Choices::Group group(choices);
    if (!choices.percent(i ? 65 : 80))
      return;
    emitStatement();
  }
}

void ProgramBuilder::emitRemainingStatements() {
  // A statement may add no op, so the budget alone would not end this.
  for (unsigned i = 0; i < style.opBudget; ++i) {
    Choices::Group group(choices);
    if ((i && !hasBudget(/*percent=*/100)) || choices.below(256) == 0)
      return;
    emitStatement(i < 2 ? style.focus : 0);
  }
}

std::vector<unsigned> ProgramBuilder::getUsedRecipes() const {
  std::vector<unsigned> indices;
  for (unsigned index = 0; index < usedRecipes.size(); ++index)
    if (usedRecipes[index])
      indices.push_back(index);
  return indices;
}

//===----------------------------------------------------------------------===//
// The pool
//===----------------------------------------------------------------------===//

Known ProgramBuilder::describe(Value value, Facts facts) {
  facts.type = value.getType();
  facts.range = facts.range.meet(Interval::of(facts.getElementType()));
  auto shaped = dyn_cast<ShapedType>(facts.type);
  if (shaped && shaped.hasStaticShape())
    facts.shape = Shape(shaped.getShape());
  return {std::move(facts), value};
}

Known ProgramBuilder::add(Value value, Facts facts) {
  if (value.getType().isIndex() && getScope().options.function)
    facts.role = AffineRole::Symbol;
  return getScope().values.emplace_back(describe(value, std::move(facts)));
}

Known ProgramBuilder::add(Value value, Interval range) {
  return add(value, Facts{value.getType(), range});
}

bool ProgramBuilder::isUsable(const Known &known) const {
  return !known.isBuffer() || mayAccess(known.storages, Access::Read) ||
         mayAccess(known.storages, Access::Update);
}

SmallVector<const Known *, 16> ProgramBuilder::collect(Filter filter) const {
  SmallVector<const Known *, 16> found;
  for (const Scope *scope : getVisibleScopes())
    for (const Known &known : scope->values)
      if (filter(known) && isUsable(known))
        found.push_back(&known);
  return found;
}

bool ProgramBuilder::has(Filter filter) const {
  return !collect(filter).empty();
}

std::optional<Known> ProgramBuilder::pick(Filter filter) {
  SmallVector<const Known *, 16> found = collect(filter);
  if (found.empty())
    return std::nullopt;
  std::reverse(found.begin(), found.end());
  switch (choices.weighted({5, 2, 3})) {
  case 0:
    for (const Known *known : found)
      if (known->value.use_empty())
        return *known;
    [[fallthrough]];
  case 1:
    return *choices.pick(ArrayRef(found).take_front(2));
  default:
    return *choices.pick(found);
  }
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

StorageSet ProgramBuilder::createStorage() {
  StorageSet storage;
  storage.set(numStorages++);
  for (Scope *scope : scopes)
    scope->created |= storage;
  return storage;
}

bool ProgramBuilder::mayAccess(const StorageSet &storages,
                               Access access) const {
  StorageSet barred;
  if (access != Access::Read)
    barred |= readOnlyStorages;
  if (access == Access::Write)
    barred |= sumStorages;
  for (const Scope *scope : scopes) {
    barred |= scope->hidden;
    if (access != Access::Read)
      barred |= scope->frozen;
    if (scope->options.parallel) {
      // Other executions of the region do all that this one does.
      StorageSet shared = storages & ~scope->created;
      if (access == Access::Write
              ? shared.any()
              : scope->accesses.conflictsWith(shared, access))
        return false;
    }
    for (const Task &task : scope->tasks)
      if (!getScope().finished[task.id] &&
          task.accesses.conflictsWith(storages, access))
        return false;
  }
  return (storages & barred).none();
}

void ProgramBuilder::noteAccess(const StorageSet &storages, Access access) {
  for (Scope *scope : scopes)
    scope->accesses.note(storages, access);
  if (!statements.empty())
    statements.back().accesses.note(storages, access);
  if (access == Access::Read)
    return;
  unobservedStorages |= storages;
  lastWritten = storages;
}
