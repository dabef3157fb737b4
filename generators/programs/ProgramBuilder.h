//===- ProgramBuilder.h - The state that recipes share --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The builder holds a stack of scopes, one for each region under construction.
// A scope has a pool of values with their facts, and the rules that keep its
// accesses to memory free of races. Recipes get operands from the `draw`
// functions of Scalars.h, Buffers.h and Tensors.h, which reuse a value of the
// pool or make one.
//
// Every `draw` consumes choices and may create ops, and so may `constant`.
// Never call two of them within one argument list; a braced list is in order.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_GENERATORS_PROGRAMS_PROGRAMBUILDER_H
#define ASSAY_GENERATORS_PROGRAMS_PROGRAMBUILDER_H

#include "generators/programs/Facts.h"
#include "generators/programs/Features.h"

#include "mlir/IR/Builders.h"

namespace assay {

/// The habits of one program.
struct Style {
  FeatureSet features = 0;
  /// Recipes that need one of these are drawn more often, and first.
  FeatureSet focus = 0;
  /// Few, so that values fit together. All can be elements of a buffer.
  SmallVector<Type> elementTypes;
  /// The usual size of a dimension and trip count of a loop.
  int64_t extent = 4;
  unsigned usualRank = 1;
  /// How often an input is hidden from the compiler.
  unsigned opaquePercent = 0;
  /// How often a size or an offset is an operand, where it could be static.
  unsigned dynamicPercent = 0;
  /// How often an unused value is left unobserved.
  unsigned deadPercent = 0;
  /// Without its own deallocs, a program suits the deallocation pipeline.
  bool freesBuffers = false;
  bool printsInLoops = false;
  /// Whether constants stand at their uses, or at the start of the function.
  bool localConstants = false;
  unsigned maxDepth = 3;
  unsigned opBudget = 0;
  /// Seeds the skew of recipes' weights and of `favour`.
  uint64_t salt = 0;
};

/// Write includes reading. Update is the storage's one commutative atomic op.
enum class Access { Read, Write, Update };

struct Accesses {
  StorageSet read, written, updated;

  void note(const StorageSet &storages, Access access);
  bool conflictsWith(const StorageSet &storages, Access access) const;
};

using TaskSet = std::bitset<256>;

/// Work that runs beside the scope that launched it, until that awaits it.
struct Task {
  /// A token or a group.
  Value handle;
  /// Each `value` is an !async.value, whose payload the facts describe.
  SmallVector<Known, 1> results;
  Accesses accesses;
  /// The task itself, and the tasks that end before it does.
  TaskSet implied;
  unsigned id = 0;
};

/// A buffer that its scope observes at the end, and perhaps frees.
struct OwnedBuffer {
  Known buffer;
  bool onHeap;
};

/// A finished function that can be called again.
struct Callee {
  mlir::FlatSymbolRefAttr name;
  std::vector<Known> parameters, results;
  Accesses accesses;
  FeatureSet allowed;
  /// How often its busiest op runs in one call.
  int64_t cost;
};

struct ScopeOptions {
  /// The most times that the region runs for one execution of its op.
  int64_t trips = 1;
  FeatureSet allowed = feature::All;
  /// Executions of the region may overlap each other.
  bool parallel = false;
  /// The region becomes a coroutine.
  bool task = false;
  /// The region sees no outer values.
  bool function = false;
  /// The region may have several blocks.
  bool takesBlocks = false;
};

/// A region under construction, of an op that has just been created. While it
/// lives, the builder appends to `block`. Create the terminator last: the
/// destructor then, ahead of it, awaits the scope's tasks, observes what is
/// unused and frees the scope's buffers. Add the op's results to the pool only
/// after that.
class Scope {
public:
  Scope(ProgramBuilder &builder, mlir::Block *block, ScopeOptions options = {});
  ~Scope();
  Scope(const Scope &) = delete;
  Scope &operator=(const Scope &) = delete;

  const ScopeOptions options;
  mlir::Block *const entry;
  FeatureSet allowed;
  /// Bounds on how often this region, and the busiest one in it, run in all.
  int64_t executions = 1, peakExecutions = 1;
  /// The region never runs, so it may hold what would be undefined.
  bool unreachable = false;
  bool inTask = false;

  std::vector<Known> values;
  std::vector<OwnedBuffer> buffers;
  std::vector<Task> tasks;
  /// The tasks that are certain to have ended.
  TaskSet finished;
  /// These two include what nested scopes did.
  Accesses accesses;
  StorageSet created;
  /// Storages that the rest of this scope must not write, or not touch at all.
  StorageSet frozen, hidden;

  /// Of a function: its parameters, and what the call will pass for them.
  std::vector<Known> parameters, arguments;
  llvm::DenseMap<mlir::Attribute, Value> constants;

private:
  friend class ProgramBuilder;
  ProgramBuilder &builder;
  /// Where the enclosing scope goes on, and where it can still put ops that run
  /// before this region.
  mlir::OpBuilder::InsertPoint resumePoint, hoistPoint;
};

class ProgramBuilder : private mlir::OpBuilder::Listener {
public:
  using Filter = function_ref<bool(const Known &)>;

  ProgramBuilder(ModuleOp module, Choices &choices, const Style &style,
                 const GeneratorOptions &options);

  Choices &choices;
  const Style &style;
  mlir::OpBuilder ops;

  template <typename Op, typename... Args>
  Op create(Args &&...args) {
    return Op::create(ops, loc, std::forward<Args>(args)...);
  }
  /// Creates an op with one result by its name, for tables of ops.
  Value createNamed(StringRef name, mlir::ValueRange operands, Type resultType);
  Location getLoc() const { return loc; }
  MLIRContext *getContext() const { return ops.getContext(); }
  /// A builder for a function or global, ahead of the others in the module.
  mlir::OpBuilder atModuleStart();
  std::string makeSymbolName(StringRef stem);

  /// A number below `count`. Each program has its own few favourites for each
  /// topic, so that patterns of like ops are common.
  size_t favour(StringRef topic, size_t count);
  template <typename T, size_t N>
  const T &favour(StringRef topic, const T (&items)[N]) {
    return items[favour(topic, N)];
  }
  /// True for `share` in a hundred of all programs, and then throughout.
  bool hasHabit(StringRef topic, unsigned share) const;

  //===--- Statements -----------------------------------------------------===//

  /// Runs one recipe. If it can, it takes one that needs a feature of `focus`.
  void emitStatement(FeatureSet focus = 0);
  /// Runs up to `most` recipes, possibly none.
  void emitStatements(unsigned most = 3);
  /// Runs recipes until the budget or the choices are spent.
  void emitRemainingStatements();
  std::vector<unsigned> getUsedRecipes() const;

  //===--- Scopes ---------------------------------------------------------===//

  Scope &getScope() const { return *scopes.back(); }
  /// Outermost first, the scopes of callers included.
  ArrayRef<Scope *> getScopes() const { return scopes; }
  /// The scopes of the current function, outermost first.
  ArrayRef<Scope *> getVisibleScopes() const;
  bool allows(FeatureSet features) const {
    return (getScope().allowed & features) == features;
  }
  /// Whether there is room for another region that holds statements.
  bool canNest() const;
  /// The most trips that a loop here may make; at least one.
  int64_t getMaxTrips() const;

  /// Runs `make` in the scope at `depth` of getScopes(), ahead of the op under
  /// construction. The value reaches this scope through new parameters of the
  /// functions in between.
  Known hoist(size_t depth, function_ref<Known()> make);
  /// Gives a function's scope a parameter with `facts`, for `argument`.
  Known addParameter(Scope &function, const Known &argument, Facts facts);

  //===--- The pool -------------------------------------------------------===//

  /// Offers a value to later recipes. It is observed if none uses it.
  Known add(Value value, Facts facts);
  /// For scalars, and for vectors and initialised tensors of static shape.
  Known add(Value value, Interval range = {});
  /// Pairs a value with facts, without offering it.
  static Known describe(Value value, Facts facts);

  bool has(Filter filter) const;
  /// Favours unused and recent values, but may take any. A buffer is taken only
  /// if it can be read here.
  std::optional<Known> pick(Filter filter);
  /// All that `pick` could take, oldest first.
  SmallVector<const Known *, 16> collect(Filter filter) const;

  //===--- Memory ---------------------------------------------------------===//

  StorageSet createStorage();
  bool mayAccess(const StorageSet &storages, Access access) const;
  /// Every access to a buffer of the pool must be noted. drawBuffer does so.
  void noteAccess(const StorageSet &storages, Access access);

  StorageSet readOnlyStorages;
  /// Floats that only ever have small whole numbers added, in any order.
  StorageSet sumStorages;
  StorageSet unobservedStorages;
  StorageSet lastWritten;
  /// Each `value` is a memref.get_global in some function.
  std::vector<Known> globals;
  std::vector<Callee> callees;
  unsigned numTasks = 0;

private:
  friend class Scope;
  void notifyOperationInserted(Operation *,
                               mlir::OpBuilder::InsertPoint) override {
    ++numOps;
  }
  void awaitTasksInTheWay();
  bool hasBudget(unsigned percent) const;
  bool isUsable(const Known &known) const;

  ModuleOp module;
  const GeneratorOptions &options;
  Location loc;
  SmallVector<Scope *> scopes;
  /// A recipe that is running, and the buffers that it has drawn so far.
  struct Statement {
    const Scope *scope;
    Accesses accesses;
  };
  /// Outermost first.
  std::vector<Statement> statements;
  std::vector<unsigned> weights;
  std::vector<bool> usedRecipes;
  unsigned numOps = 0, numStorages = 0, numSymbols = 0;
};

} // namespace assay

#endif // ASSAY_GENERATORS_PROGRAMS_PROGRAMBUILDER_H
