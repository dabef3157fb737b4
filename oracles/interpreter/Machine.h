//===- Machine.h - What handlers are written against ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The machine runs one op at a time; "the op" below is the one that is running.
// A function that fails has stopped the machine and recorded why, and its
// caller need only fail in turn.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_MACHINE_H
#define ASSAY_ORACLES_INTERPRETER_MACHINE_H

#include "oracles/interpreter/Code.h"
#include "oracles/interpreter/Interpreter.h"
#include "oracles/interpreter/Memory.h"

#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/SymbolTable.h"

namespace assay::interp {

class Scheduler;
struct Task;

using Values = SmallVector<RuntimeValue, 4>;

class Machine {
public:
  Machine(ModuleOp module, const InterpreterOptions &options);
  ~Machine();

  /// Runs the entry function and all tasks. Call it once.
  Outcome run();

  //===--------------------------------------------------------------------===//
  // Operands and results
  //===--------------------------------------------------------------------===//

  Operation *getOp() const { return step->op; }

  const RuntimeValue &operand(unsigned index) const {
    return slots[step->operands[index]];
  }
  /// The operand, moved out of its slot if this is its last use, so that a
  /// tensor can be changed in place. Do not read the operand afterwards.
  RuntimeValue takeOperand(unsigned index) {
    RuntimeValue &slot = slots[step->operands[index]];
    if (index < 64 && (step->lastUses >> index & 1))
      return std::move(slot);
    return slot;
  }
  void setResult(unsigned index, Scalar value) {
    slots[step->firstResult + index].scalar = value;
  }
  void setResult(unsigned index, RuntimeValue value) {
    slots[step->firstResult + index] = std::move(value);
  }
  /// Sets the only result, or passes a failure on.
  LogicalResult setResult(FailureOr<RuntimeValue> value);
  /// Moves from `values`.
  void setResults(MutableArrayRef<RuntimeValue> values);

  /// Any value of the current frame that has been computed. The op's own
  /// operands are found fastest.
  const RuntimeValue &get(mlir::Value value) const;
  RuntimeValue take(mlir::Value value);
  Values take(mlir::ValueRange values);
  Scalar getScalar(mlir::Value value) const { return get(value).scalar; }

  /// An integer of any type, sign-extended and saturated to 64 bits, that the
  /// op needs to know: an address, a size or a bound. Faults unless it is
  /// defined.
  FailureOr<int64_t> getInt(mlir::Value value);
  FailureOr<Indices> getInts(mlir::ValueRange values);
  FailureOr<Indices> getInts(ArrayRef<mlir::OpFoldResult> values);
  /// Like getInts, for consecutive operands of type index. Appends.
  LogicalResult getIndexOperands(unsigned first, unsigned count,
                                 SmallVectorImpl<int64_t> &results) {
    for (unsigned index = first; index < first + count; ++index) {
      const Scalar &value = operand(index).scalar;
      if (failed(require(value, "an index")))
        return failure();
      results.push_back(value.bits);
    }
    return success();
  }

  /// Null, after a fault, if the value is poison as a whole. A vector or a
  /// tensor of static shape never is.
  const Dense *getDense(mlir::Value value) { return expect<Dense>(get(value)); }
  const MemRef *getMemRef(mlir::Value value) {
    return expect<MemRef>(get(value));
  }
  template <typename T>
  T *expect(const RuntimeValue &value) {
    if (!value.object)
      reportUndefined(value.scalar, "an operand");
    return value.getAs<T>();
  }

  //===--------------------------------------------------------------------===//
  // Making values
  //===--------------------------------------------------------------------===//

  Scalar makeScalar(const APInt &value);
  Scalar makeScalar(const APFloat &value) {
    return makeScalar(value.bitcastToAPInt());
  }
  /// These remember the op, for the diagnostic.
  Scalar makePoison() { return makeUndefined(Definedness::Poison); }
  Scalar makeUninitialized() {
    return makeUndefined(Definedness::Uninitialized);
  }
  Scalar makeUndefined(Definedness state, Operation *allocation = nullptr);
  /// A value of any type in which every scalar is `fill`.
  FailureOr<RuntimeValue> makeFilled(mlir::Type type, Scalar fill);
  /// A scalar, a vector or an aggregate, from the first of `scalars`.
  FailureOr<RuntimeValue> makeValue(mlir::Type type, ArrayRef<Scalar> scalars);
  /// The value of an integer, float or elements attribute.
  FailureOr<RuntimeValue> makeConstant(mlir::Attribute attribute);

  /// Null, after stopping the machine, if a size is negative or a limit is
  /// reached. Charges a step for each element.
  Ref<Dense> createDense(ArrayRef<int64_t> shape, Scalar fill = {});
  /// A dense value that may be changed: `value` itself if nothing else refers
  /// to it, and otherwise a copy. Use as `makeUnique(take(...))`. Null on
  /// failure.
  Ref<Dense> makeUnique(RuntimeValue value);

  //===--------------------------------------------------------------------===//
  // Control
  //===--------------------------------------------------------------------===//

  /// Runs a region of the current frame, such as one of the op's. Moves from
  /// `arguments`, and then replaces `results` with the operands of the
  /// terminator that left the region; the two may be one vector. The values
  /// that the region defined can still be read with `get` afterwards, unless an
  /// op took them.
  LogicalResult runRegion(mlir::Region &region,
                          MutableArrayRef<RuntimeValue> arguments,
                          SmallVectorImpl<RuntimeValue> &results);
  /// Runs from `block`, whose arguments are set. Returns the block that left
  /// the region, or null on failure.
  const BlockCode *runBlocks(const RegionCode &region, BlockCode &block);
  /// Makes the op, a terminator, continue at one of its successors.
  LogicalResult branch(unsigned successor, unsigned firstOperand = 0,
                       unsigned numOperands = 0);

  /// Runs `body` once for each point of a space with the given trip counts, as
  /// iterations that are not ordered among themselves. The schedule seed picks
  /// the order. `body` gets iteration numbers, which start at 0.
  LogicalResult
  runParallel(ArrayRef<int64_t> tripCounts,
              function_ref<LogicalResult(ArrayRef<int64_t>)> body);

  /// Calls a function, with or without a body, like runRegion.
  LogicalResult call(Operation *function,
                     MutableArrayRef<RuntimeValue> arguments,
                     SmallVectorImpl<RuntimeValue> &results);
  /// The same, for any region that is isolated from above.
  LogicalResult call(mlir::Region &body,
                     MutableArrayRef<RuntimeValue> arguments,
                     SmallVectorImpl<RuntimeValue> &results);
  /// For an op that is a call: passes its operands, and sets its results.
  LogicalResult callWithOperands(Operation *function,
                                 unsigned firstOperand = 0);
  /// The same, if the first operand is the address of the function.
  LogicalResult callFirstOperand();
  Operation *lookupSymbol(mlir::SymbolRefAttr name);

  /// Picks among `count` behaviours that are all allowed; 0 under seed 0.
  uint64_t choose(uint64_t count);

  //===--------------------------------------------------------------------===//
  // Stopping
  //===--------------------------------------------------------------------===//

  /// These always fail. The message of a fault follows the op's name:
  /// "divides by zero".
  LogicalResult fault(FindingKind kind, const Twine &message,
                      ArrayRef<Fault::Note> notes = {});
  LogicalResult faultAt(Operation *op, FindingKind kind, const Twine &message,
                        ArrayRef<Fault::Note> notes = {});
  LogicalResult undefinedBehavior(const Twine &message) {
    return fault(FindingKind::UndefinedBehavior, message);
  }
  /// A fault of a value that has the wrong shape, or is too small for an index.
  LogicalResult reportOutOfBounds(const Twine &message,
                                  ArrayRef<int64_t> indices,
                                  ArrayRef<int64_t> shape,
                                  ArrayRef<Fault::Note> notes = {});
  LogicalResult reportOtherShape(const Twine &message, ArrayRef<int64_t> actual,
                                 ArrayRef<int64_t> needed);
  LogicalResult unsupported(const Twine &what);
  LogicalResult reachLimit(StringRef name, uint64_t value);

  /// Faults unless `value` is defined. `role` is what the op uses it as: "a
  /// mask". If it is not exact, another run may go another way from here.
  LogicalResult require(const Scalar &value, const char *role) {
    return LLVM_LIKELY(value.isPlain()) ? success()
                                        : requireUnusual(value, role);
  }

  /// Counts work against the step limit. A handler charges for each loop of its
  /// own that neither runs a region nor fills a new dense value.
  LogicalResult charge(uint64_t numSteps) {
    if (LLVM_UNLIKELY(numSteps > stepsLeft))
      return runOutOfSteps();
    stepsLeft -= numSteps;
    return success();
  }
  /// Counts bytes against the memory limit.
  FailureOr<Reservation> reserve(uint64_t numBytes);
  /// Like reserve, until the run ends.
  LogicalResult reserveForever(uint64_t numBytes);

  //===--------------------------------------------------------------------===//
  // The parts of the machine
  //===--------------------------------------------------------------------===//

  ModuleOp getModule() const { return module; }
  Memory &getMemory() { return memory; }
  Scheduler &getScheduler() { return *scheduler; }
  const InterpreterOptions &getOptions() const { return options; }
  bool isSource() const { return options.isSource; }
  Outcome &getOutcome() { return outcome; }
  bool hasStopped() const {
    return outcome.status != Outcome::Status::Finished;
  }

  /// State that the handlers of a dialect share for one run, made on first use.
  template <typename T>
  T &getState() {
    static char key;
    Ref<Object> &state = states[&key];
    if (!state)
      state = llvm::makeIntrusiveRefCnt<T>();
    return static_cast<T &>(*state);
  }

  /// Runs `check` once all tasks have ended, unless the machine has stopped.
  void addFinalCheck(std::function<void(Machine &)> check) {
    finalChecks.push_back(std::move(check));
  }
  /// A buffer that the entry function returns is no leak.
  void handToCaller(Ref<Buffer> buffer) {
    returnedBuffers.push_back(std::move(buffer));
  }

  /// For handlers of loops, calls and tasks.
  const Step &getStep() const { return *step; }
  RuntimeValue *getSlots() { return slots; }
  Frame &getFrame() { return *frame; }
  Ref<Frame> createFrame(const FrameCode &code);
  /// The code of a region that is isolated from above.
  const FrameCode &getCode(mlir::Region &region);
  /// The values that the op's detached region captures, in a frame for it.
  Ref<Frame> createDetachedFrame();
  /// Runs the body of `callee` from `block`, like runRegion.
  LogicalResult runFrame(Frame &callee, BlockCode &block,
                         SmallVectorImpl<RuntimeValue> &results);
  /// Appends the operands of a terminator that has just run.
  void collectYield(const BlockCode &block,
                    SmallVectorImpl<RuntimeValue> &results);
  /// Ends the current task's stack buffers, but for the oldest `numKept`.
  LogicalResult releaseStackBuffers(size_t numKept, Operation *scope);

private:
  friend class Scheduler;

  LogicalResult runEntry(Operation *function);
  LogicalResult prepare(Step &next);
  LogicalResult runSteps(BlockCode &block);
  const BlockCode *runBlocksOnNewStack(const RegionCode &region,
                                       BlockCode &block);
  LogicalResult leaveScope(const RegionCode &region, size_t numKept);
  void reportFirstValues(mlir::ValueRange values, uint32_t firstSlot);
  void reportUndefined(const Scalar &value, const char *role);
  LogicalResult requireUnusual(const Scalar &value, const char *role);
  bool stop(Outcome::Status status);
  LogicalResult runOutOfSteps();
  void findLeaks();

  /// Where the running task is. The scheduler swaps these.
  const Step *step = nullptr;
  RuntimeValue *slots = nullptr;
  Frame *frame = nullptr;
  Task *task = nullptr;
  BlockCode *nextBlock = nullptr;
  uint64_t stepsLeft;

  /// Declared before all that holds a Reservation.
  uint64_t reservedBytes = 0;
  ModuleOp module;
  const InterpreterOptions &options;
  const HandlerTable &handlers;
  Outcome outcome;

  mlir::SymbolTableCollection symbols;
  llvm::DenseMap<mlir::Region *, std::unique_ptr<FrameCode>> functions;
  llvm::DenseMap<APInt, std::unique_ptr<APInt>> wideValues;
  /// The op that made an undefined value, and the allocation that it read.
  using Origin = std::pair<Operation *, Operation *>;
  std::vector<Origin> origins;
  llvm::DenseMap<Origin, uint32_t> originNumbers;
  llvm::DenseSet<mlir::Value> reportedValues;
  llvm::DenseMap<const void *, Ref<Object>> states;
  std::vector<std::function<void(Machine &)>> finalChecks;
  SmallVector<Ref<Buffer>> returnedBuffers;
  std::unique_ptr<Scheduler> scheduler;
  Memory memory;
};

/// How often a loop with a positive step runs, saturated to INT64_MAX.
int64_t getTripCount(int64_t lowerBound, int64_t upperBound, int64_t step);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_MACHINE_H
