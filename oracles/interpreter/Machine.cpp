//===- Machine.cpp - Running steps, regions and calls ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Machine.h"

#include "oracles/interpreter/Attributes.h"
#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/Observer.h"
#include "oracles/interpreter/Scheduler.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace assay;
using namespace assay::interp;

static constexpr uint64_t stepsPerCall = 4;
static constexpr size_t maxNotedLeaks = 8;

Outcome assay::interpret(ModuleOp module, const InterpreterOptions &options) {
  OwningModule fixed = fixVectorLengths(module, options.vscale);
  if (!fixed)
    return Machine(module, options).run();
  // The caller must get no op or value of the copy.
  InterpreterOptions silent = options;
  silent.onFirstValue = nullptr;
  Outcome outcome = Machine(*fixed, silent).run();
  if (outcome.fault)
    outcome.fault->op = nullptr;
  return outcome;
}

Machine::Machine(ModuleOp module, const InterpreterOptions &options)
    : stepsLeft(options.limits.steps), module(module), options(options),
      handlers(options.handlers ? *options.handlers : getStandardHandlers()),
      origins(1),
      scheduler(std::make_unique<Scheduler>(*this, options.scheduleSeed)),
      memory(*this) {}

Machine::~Machine() = default;

Outcome Machine::run() {
  Operation *entry = symbols.lookupSymbolIn(
      module, mlir::StringAttr::get(module.getContext(), options.entry));
  if (!entry)
    return Outcome::unsupported("there is no function @" + options.entry);
  for (auto function : module.getOps<mlir::func::FuncOp>())
    if (function == entry || function.isExternal())
      outcome.signatures.emplace_back(function.getName(),
                                      function.getFunctionType());
  scheduler->run([entry](Machine &m) { return m.runEntry(entry); });
  for (auto &check : finalChecks)
    if (!hasStopped())
      check(*this);
  // That is no fault yet, but a right pass may make it one.
  if (Operation *write = memory.getUnorderedWrite(); write && !hasStopped()) {
    Outcome open = Outcome::unsupported(
        "iterations of a forall write one element in no order");
    open.stoppedAt = write->getLoc();
    open.hasUnorderedWrites = true;
    return open;
  }
  if (!hasStopped())
    findLeaks();
  return std::move(outcome);
}

LogicalResult Machine::runEntry(Operation *entry) {
  Step entryStep;
  entryStep.op = entry;
  step = &entryStep;
  if (!isa<mlir::func::FuncOp, mlir::LLVM::LLVMFuncOp>(entry))
    return unsupported("it cannot be the entry function");
  if (llvm::any_of(
          module.getOps(),
          llvm::IsaPred<mlir::LLVM::GlobalCtorsOp, mlir::LLVM::GlobalDtorsOp>))
    return unsupported("its module has global constructors or destructors");
  auto function = cast<mlir::FunctionOpInterface>(entry);
  if (function.isExternal() || function.getNumArguments() != 0)
    return unsupported("the entry function must have a body and no arguments");

  const FrameCode &code = getCode(entry->getRegion(0));
  Ref<Frame> entryFrame = createFrame(code);
  Values entryResults;
  if (!entryFrame ||
      failed(runFrame(*entryFrame, code.body->blocks.front(), entryResults)))
    return failure();
  SmallVector<mlir::Type> types(function.getResultTypes());
  if (failed(raiseEntryResults(*this, entry, types, entryResults)))
    return failure();
  return observeEntryResults(*this, types, entryResults);
}

void Machine::findLeaks() {
  std::vector<Buffer *> leaked = memory.getLiveHeapBuffers();
  // The caller of the entry function owns what that returns.
  for (const Ref<Buffer> &returned : returnedBuffers)
    llvm::erase(leaked, returned.get());
  if (leaked.empty())
    return;

  uint64_t numBytes = 0;
  llvm::SmallSetVector<Operation *, 8> sites;
  for (Buffer *buffer : leaked) {
    numBytes += buffer->numBytes;
    sites.insert(buffer->allocatedBy);
  }
  Fault leak = {FindingKind::Leak,
                llvm::formatv("'{0}' allocates a buffer that is never freed "
                              "({1} leaked in all, of {2} bytes)",
                              sites.front()->getName().getStringRef(),
                              leaked.size(), numBytes),
                sites.front()->getLoc()};
  for (Operation *site :
       sites.getArrayRef().drop_front().take_front(maxNotedLeaks))
    leak.notes.push_back({site->getLoc(), "a buffer from here leaks too"});
  outcome.leak = std::move(leak);
}

//===----------------------------------------------------------------------===//
// Steps
//===----------------------------------------------------------------------===//

static bool isSupported(mlir::Type type) {
  if (auto integer = dyn_cast<mlir::IntegerType>(type))
    return integer.getWidth() != 0;
  if (auto memref = dyn_cast<mlir::BaseMemRefType>(type))
    return isSupported(memref.getElementType());
  if (isAggregate(type)) {
    auto record = dyn_cast<mlir::LLVM::LLVMStructType>(type);
    bool holdsData = !record || !record.isOpaque();
    type.walkImmediateSubElements(
        [](mlir::Attribute) {},
        [&](mlir::Type part) {
          holdsData &= isSupported(part) &&
                       (isAggregate(part) || ScalarType::of(part).width != 0);
        });
    return holdsData;
  }
  if (!isa<mlir::VectorType, mlir::TensorType>(type))
    return true;
  if (auto vector = dyn_cast<mlir::VectorType>(type);
      vector && vector.isScalable())
    return false;
  // An encoding of a dialect, such as a sparse one, changes what ops mean.
  if (auto tensor = dyn_cast<mlir::RankedTensorType>(type);
      tensor && tensor.getEncoding() &&
      tensor.getEncoding().getDialect().getNamespace() != "builtin")
    return false;
  mlir::Type element = cast<mlir::ShapedType>(type).getElementType();
  return !isa<mlir::ShapedType>(element) && ScalarType::of(element).width != 0;
}

LogicalResult Machine::prepare(Step &next) {
  Operation *op = next.op;
  const Handler *handler = handlers.lookup(op->getName().getStringRef());
  if (!handler && !(options.runsUnknownOps && canRunAsCall(op)))
    return unsupported("the interpreter has no handler for it");
  if (handler && !handler->prepare)
    return unsupported(handler->reasonLeftOut);
  if (handler && failed(checkAttributes(*this, op, *handler)))
    return failure();

  auto checkType = [&](mlir::Type type) {
    return isSupported(type)
               ? success()
               : unsupported(llvm::formatv("the type {0}", type).str());
  };
  for (mlir::Type type : op->getResultTypes())
    if (failed(checkType(type)))
      return failure();
  for (mlir::OpOperand &use : op->getOpOperands()) {
    mlir::Type type = use.get().getType();
    if (failed(checkType(type)))
      return failure();
    if ((isa<mlir::TensorType, mlir::VectorType>(type) || isAggregate(type)) &&
        use.getOperandNumber() < 64 && isLastUse(use))
      next.lastUses |= uint64_t(1) << use.getOperandNumber();
  }
  next.action = handler ? handler->prepare(op, *this) : Action(runAsCall);
  return success(next.action && !hasStopped());
}

LLVM_ATTRIBUTE_ALWAYS_INLINE LogicalResult Machine::runSteps(BlockCode &block) {
  // One more, so that even a loop over an empty block ends.
  if (failed(charge(block.steps.size() + 1)))
    return failure();
  bool reportsValues = bool(options.onFirstValue);
  if (LLVM_UNLIKELY(reportsValues))
    reportFirstValues(block.block->getArguments(), block.firstArgument);
  for (Step &next : block.steps) {
    step = &next;
    ++outcome.statistics.ops;
    if (LLVM_UNLIKELY(!next.action) && failed(prepare(next)))
      return failure();
    if (LLVM_UNLIKELY(failed(next.action(*this))))
      return failure();
    if (LLVM_UNLIKELY(reportsValues))
      reportFirstValues(next.op->getResults(), next.firstResult);
  }
  return success();
}

const BlockCode *Machine::runBlocks(const RegionCode &region,
                                    BlockCode &start) {
  if (LLVM_UNLIKELY(__builtin_frame_address(0) < task->lowWaterMark))
    return runBlocksOnNewStack(region, start);

  const Step *outer = step;
  size_t numStackBuffers = task->stackBuffers.size();
  uint64_t piledBytes = task->piledBytes;
  BlockCode *block = &start;
  while (true) {
    if (failed(runSteps(*block))) {
      block = nullptr;
      break;
    }
    if (!nextBlock)
      break;
    block = std::exchange(nextBlock, nullptr);
  }

  if (LLVM_UNLIKELY(task->stackBuffers.size() > numStackBuffers) &&
      region.isAllocationScope && !hasStopped() &&
      failed(leaveScope(region, numStackBuffers)))
    block = nullptr;
  if (region.isAllocationScope && !region.isLoopBody)
    task->piledBytes = piledBytes;
  step = outer;
  return block;
}

/// LLVM's allocas last until their function returns. A loop's buffers die with
/// each iteration, but no lowering of a loop gives their stack back, so the
/// pass that puts an alloca into a loop is the one that makes the stack grow.
LogicalResult Machine::leaveScope(const RegionCode &region, size_t numKept) {
  std::vector<Ref<Buffer>> &stack = task->stackBuffers;
  for (size_t index = numKept; index < stack.size(); ++index)
    if (&region != frame->code->body &&
        isa<mlir::LLVM::AllocaOp>(stack[index]->allocatedBy))
      std::swap(stack[numKept++], stack[index]);
  if (region.isLoopBody) {
    for (const Ref<Buffer> &buffer : llvm::drop_begin(stack, numKept))
      task->piledBytes += llvm::alignTo(buffer->numBytes, 16);
    uint64_t &peak = getOutcome().statistics.piledBytes;
    peak = std::max(peak, task->piledBytes);
    if (task->piledBytes > getOptions().limits.stackBytes)
      return memory.reportStackOverflow();
  }
  return releaseStackBuffers(numKept, region.region->getParentOp());
}

LogicalResult Machine::releaseStackBuffers(size_t numKept, Operation *scope) {
  for (; task->stackBuffers.size() > numKept; task->stackBuffers.pop_back())
    if (failed(memory.release(*task->stackBuffers.back(), scope)))
      return failure();
  return success();
}

const BlockCode *Machine::runBlocksOnNewStack(const RegionCode &region,
                                              BlockCode &block) {
  FailureOr<Reservation> reservation = reserve(Fiber::stackBytes);
  if (failed(reservation) || failed(charge(40)))
    return nullptr;
  Fiber::Handle fiber = Fiber::acquire();
  if (!fiber) {
    (void)reachLimit("memory", reservedBytes);
    return nullptr;
  }
  const BlockCode *last = nullptr;
  const char *mark =
      std::exchange(task->lowWaterMark, fiber->getLowWaterMark());
  fiber->start([&] { last = runBlocks(region, block); });
  task->lowWaterMark = mark;
  return last;
}

void Machine::collectYield(const BlockCode &block,
                           SmallVectorImpl<RuntimeValue> &results) {
  if (!block.terminator)
    return;
  const Step *outer = std::exchange(step, block.terminator);
  for (unsigned index = 0; index < step->operands.size(); ++index)
    results.push_back(takeOperand(index));
  step = outer;
}

LogicalResult Machine::runRegion(mlir::Region &region,
                                 MutableArrayRef<RuntimeValue> arguments,
                                 SmallVectorImpl<RuntimeValue> &results) {
  RegionCode &code = region.getParentOp() == step->op
                         ? *step->regions[region.getRegionNumber()]
                         : *frame->code->regions.at(&region);
  if (code.blocks.empty()) {
    results.clear();
    return success();
  }
  BlockCode &entry = code.blocks.front();
  llvm::move(arguments, slots + entry.firstArgument);
  results.clear();
  const BlockCode *last = runBlocks(code, entry);
  if (!last)
    return failure();
  collectYield(*last, results);
  return success();
}

LogicalResult Machine::branch(unsigned successor, unsigned firstOperand,
                              unsigned numOperands) {
  nextBlock = step->successors[successor];
  // An operand may be an argument of the very block that is entered.
  Values arguments;
  for (unsigned index = 0; index < numOperands; ++index)
    arguments.push_back(takeOperand(firstOperand + index));
  llvm::move(arguments, slots + nextBlock->firstArgument);
  return success();
}

LogicalResult
Machine::runParallel(ArrayRef<int64_t> tripCounts,
                     function_ref<LogicalResult(ArrayRef<int64_t>)> body) {
  if (llvm::any_of(tripCounts, [](int64_t count) { return count <= 0; }))
    return success();
  Indices point(tripCounts.size());
  return scheduler->runParallel(
      countElements(tripCounts), [&](uint64_t number) {
        for (size_t dim = point.size(); dim-- > 0; number /= tripCounts[dim])
          point[dim] = number % tripCounts[dim];
        return body(point);
      });
}

uint64_t Machine::choose(uint64_t count) { return scheduler->choose(count); }

int64_t interp::getTripCount(int64_t lowerBound, int64_t upperBound,
                             int64_t step) {
  if (upperBound <= lowerBound)
    return 0;
  uint64_t span = uint64_t(upperBound) - uint64_t(lowerBound);
  return std::min<uint64_t>((span - 1) / step + 1, INT64_MAX);
}

//===----------------------------------------------------------------------===//
// Calls
//===----------------------------------------------------------------------===//

Operation *Machine::lookupSymbol(mlir::SymbolRefAttr name) {
  return symbols.lookupNearestSymbolFrom(getOp(), name);
}

const FrameCode &Machine::getCode(mlir::Region &region) {
  Operation *function = region.getParentOp();
  std::unique_ptr<FrameCode> &code = functions[&region];
  if (code)
    return *code;
  scheduler->runOnHostStack(
      [&] { code = std::make_unique<FrameCode>(region, handlers); });
  // If either fails, no frame can be made for the code.
  if (const Handler *handler =
          handlers.lookup(function->getName().getStringRef()))
    (void)checkAttributes(*this, function, *handler);
  (void)checkDataLayout(*this, function);
  return *code;
}

Ref<Frame> Machine::createFrame(const FrameCode &code) {
  FailureOr<Reservation> reservation =
      reserve(code.numSlots * sizeof(RuntimeValue));
  if (failed(reservation) || failed(charge(stepsPerCall + code.numSlots / 8)))
    return nullptr;
  auto result = llvm::makeIntrusiveRefCnt<Frame>();
  result->code = &code;
  result->slots.resize(code.numSlots);
  result->reservation = std::move(*reservation);
  return result;
}

Ref<Frame> Machine::createDetachedFrame() {
  Ref<Frame> detached = createFrame(*step->detached);
  if (detached)
    for (auto [capture, slot] :
         llvm::zip(step->detached->captures, step->captured))
      detached->slots[capture.second] = slots[slot];
  return detached;
}

LogicalResult Machine::runFrame(Frame &callee, BlockCode &block,
                                SmallVectorImpl<RuntimeValue> &results) {
  Frame *outerFrame = std::exchange(frame, &callee);
  RuntimeValue *outerSlots = std::exchange(slots, callee.slots.data());
  callee.firstStackBuffer = task->stackBuffers.size();
  results.clear();
  const BlockCode *last = runBlocks(*callee.code->body, block);
  if (last)
    collectYield(*last, results);
  frame = outerFrame;
  slots = outerSlots;
  return success(last != nullptr);
}

LogicalResult Machine::call(Operation *function,
                            MutableArrayRef<RuntimeValue> arguments,
                            SmallVectorImpl<RuntimeValue> &results) {
  if (function->getRegion(0).empty())
    return callExternal(*this, function, arguments, results);
  if (failed(checkNoAlias(*this, function, arguments)))
    return failure();
  return call(function->getRegion(0), arguments, results);
}

LogicalResult Machine::call(mlir::Region &body,
                            MutableArrayRef<RuntimeValue> arguments,
                            SmallVectorImpl<RuntimeValue> &results) {
  if (task->outerCallDepth + task->calls.size() >= options.limits.callDepth)
    return reachLimit("call-depth", options.limits.callDepth);

  const FrameCode &code = getCode(body);
  Ref<Frame> callee = createFrame(code);
  if (!callee)
    return failure();
  BlockCode &entry = code.body->blocks.front();
  llvm::move(arguments, callee->slots.begin() + entry.firstArgument);
  task->calls.push_back(getOp());
  LogicalResult result = runFrame(*callee, entry, results);
  task->calls.pop_back();
  return result;
}

LogicalResult Machine::callWithOperands(Operation *function,
                                        unsigned firstOperand) {
  if (!function)
    return unsupported("its callee is not found");
  Values values;
  for (unsigned index = firstOperand; index < step->operands.size(); ++index)
    values.push_back(takeOperand(index));
  if (failed(call(function, values, values)))
    return failure();
  setResults(values);
  return success();
}

LogicalResult Machine::callFirstOperand() {
  Scalar pointer = operand(0).scalar;
  if (failed(require(pointer, "a callee")))
    return failure();
  Buffer *code = memory.findBuffer(pointer.bits);
  auto callee = llvm::dyn_cast_if_present<mlir::FunctionOpInterface>(
      code && code->address == pointer.bits ? code->allocatedBy : nullptr);
  if (!callee)
    return undefinedBehavior("calls something that is no function");
  if (!llvm::equal(callee.getArgumentTypes(),
                   llvm::drop_begin(getOp()->getOperandTypes())) ||
      !llvm::equal(callee.getResultTypes(), getOp()->getResultTypes()))
    return unsupported("a call of a function of another type");
  return callWithOperands(callee, 1);
}

//===----------------------------------------------------------------------===//
// Stopping
//===----------------------------------------------------------------------===//

/// Records the first reason to stop. With no steps left, a handler that could
/// not pass the failure on ends the run at the next block.
bool Machine::stop(Outcome::Status status) {
  if (hasStopped())
    return false;
  outcome.status = status;
  stepsLeft = 0;
  return true;
}

LogicalResult Machine::fault(FindingKind kind, const Twine &message,
                             ArrayRef<Fault::Note> notes) {
  return faultAt(getOp(), kind, message, notes);
}

LogicalResult Machine::faultAt(Operation *op, FindingKind kind,
                               const Twine &message,
                               ArrayRef<Fault::Note> notes) {
  if (!stop(Outcome::Status::Faulted))
    return failure();
  outcome.fault = {kind,
                   ("'" + op->getName().getStringRef() + "' " + message).str(),
                   op->getLoc(), notes.vec()};
  outcome.fault->op = op;
  scheduler->appendStack(outcome.fault->notes);
  return failure();
}

LogicalResult Machine::reportOutOfBounds(const Twine &message,
                                         ArrayRef<int64_t> indices,
                                         ArrayRef<int64_t> shape,
                                         ArrayRef<Fault::Note> notes) {
  if (hasStopped())
    return failure();
  (void)fault(FindingKind::OutOfBounds, message, notes);
  outcome.fault->misfit = {llvm::to_vector(shape), llvm::to_vector(indices)};
  return failure();
}

LogicalResult Machine::reportOtherShape(const Twine &message,
                                        ArrayRef<int64_t> actual,
                                        ArrayRef<int64_t> needed) {
  if (hasStopped())
    return failure();
  (void)undefinedBehavior(message);
  outcome.fault->misfit = {llvm::to_vector(actual), llvm::to_vector(needed),
                           /*needsEqualShape=*/true};
  return failure();
}

LogicalResult Machine::unsupported(const Twine &what) {
  if (!stop(Outcome::Status::Unsupported))
    return failure();
  outcome.reason = what.str();
  if (step) {
    outcome.reason = ("cannot interpret '" + getOp()->getName().getStringRef() +
                      "': " + what)
                         .str();
    outcome.stoppedAt = getOp()->getLoc();
  }
  return failure();
}

LogicalResult Machine::reachLimit(StringRef name, uint64_t value) {
  if (!stop(Outcome::Status::LimitReached))
    return failure();
  outcome.reason = llvm::formatv("reached the {0} limit of {1}", name, value);
  if (step)
    outcome.stoppedAt = getOp()->getLoc();
  return failure();
}

LogicalResult Machine::runOutOfSteps() {
  outcome.ranOutOfSteps |= !hasStopped();
  return reachLimit("steps", options.limits.steps);
}

FailureOr<Reservation> Machine::reserve(uint64_t numBytes) {
  if (numBytes > options.limits.memoryBytes - reservedBytes)
    return reachLimit("memory", options.limits.memoryBytes);
  return Reservation(reservedBytes, numBytes);
}

LogicalResult Machine::reserveForever(uint64_t numBytes) {
  if (failed(reserve(numBytes)))
    return failure();
  reservedBytes += numBytes;
  return success();
}
