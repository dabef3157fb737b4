//===- Schedule.cpp - Transform sequences as steps ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/case/Schedule.h"

#include "support/case/PassContract.h"

#include "mlir/Dialect/Transform/IR/TransformOps.h"
#include "mlir/Dialect/Transform/Transforms/TransformInterpreterUtils.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace assay;
using namespace mlir;
using transform::NamedSequenceOp;
using transform::TransformDialect;

static constexpr StringRef scheduleOption = "schedule";
static constexpr StringRef entryOption = "entry-point";

//===----------------------------------------------------------------------===//
// The text of a step
//===----------------------------------------------------------------------===//

/// The names and the sequences.
static std::pair<StringRef, StringRef> splitSchedule(const PassStep &step) {
  StringRef value = step.getOption(scheduleOption).value_or("");
  value.consume_front("{");
  value.consume_back("}");
  return value.split(": ");
}

static StringRef getEntryName(const PassStep &step) {
  return step.getOption(entryOption)
      .value_or(TransformDialect::kTransformEntryPointSymbolName);
}

static PassStep dropOption(PassStep step, StringRef key) {
  SmallVector<StringRef> options = step.splitOptions();
  llvm::erase_if(options,
                 [&](StringRef item) { return item.split('=').first == key; });
  step.options = llvm::join(options, " ");
  return step;
}

static void addOption(PassStep &step, StringRef key, const Twine &value) {
  step.options += ((step.options.empty() ? "" : " ") + key + "=" + value).str();
}

bool assay::isScheduleStep(const PassStep &step) {
  return step.name == schedulePass && step.getOption(scheduleOption);
}

StringRef assay::getStepName(const PassStep &step) {
  if (!isScheduleStep(step))
    return step.name;
  StringRef names = splitSchedule(step).first;
  return names.substr(names.rfind(',') + 1);
}

SmallVector<StringRef> assay::listRewriteNames(const PassStep &step) {
  SmallVector<StringRef> names;
  splitSchedule(step).first.split(names, ',');
  names.pop_back();
  return names;
}

//===----------------------------------------------------------------------===//
// Schedule
//===----------------------------------------------------------------------===//

static OwningModule createLibrary(MLIRContext &context) {
  context.getOrLoadDialect<TransformDialect>();
  OwningModule library = ModuleOp::create(UnknownLoc::get(&context));
  library.get()->setAttr(TransformDialect::kWithNamedSequenceAttrName,
                         UnitAttr::get(&context));
  return library;
}

static OwningModule parseLibrary(StringRef sequences, MLIRContext &context) {
  ScopedDiagnosticHandler silence(&context, [](Diagnostic &) {});
  return parseSourceString<ModuleOp>(
      ("module attributes {" + TransformDialect::kWithNamedSequenceAttrName +
       "} {" + sequences + "}")
          .str(),
      &context);
}

std::optional<Schedule> Schedule::parse(StringRef sequences, StringRef entry,
                                        MLIRContext &context) {
  OwningModule library = parseLibrary(sequences, context);
  auto sequence =
      library ? library->lookupSymbol<NamedSequenceOp>(entry) : nullptr;
  if (!sequence || sequence.isExternal())
    return std::nullopt;
  PassStep stock{schedulePass.str()};
  addOption(stock, entryOption, entry);
  return Schedule(std::move(library), stock);
}

std::optional<Schedule> Schedule::parse(const PassStep &step,
                                        MLIRContext &context) {
  if (!isScheduleStep(step))
    return std::nullopt;
  std::optional<Schedule> schedule =
      parse(splitSchedule(step).second, getEntryName(step), context);
  if (schedule)
    schedule->stock = dropOption(step, scheduleOption);
  return schedule;
}

Operation *Schedule::getEntry() const {
  return getLibrary().lookupSymbol(getEntryName(stock));
}

static void forEachCallee(Operation *op,
                          llvm::function_ref<void(FlatSymbolRefAttr)> visit) {
  op->getAttrDictionary().walk([&](FlatSymbolRefAttr name) { visit(name); });
}

/// Collects the innermost ops that rewrite, in `op` and in what it calls.
static void collectRewrites(Operation *op,
                            llvm::SetVector<Operation *> &found) {
  size_t numBefore = found.size();
  bool calls = false;
  for (Region &region : op->getRegions())
    for (Operation &nested : region.getOps())
      collectRewrites(&nested, found);
  // The verifier rules out recursion through transform.include only.
  if (isa<transform::IncludeOp, transform::ForeachMatchOp>(op) &&
      found.insert(op)) {
    calls = true;
    forEachCallee(op, [&](FlatSymbolRefAttr name) {
      if (Operation *callee = SymbolTable::lookupNearestSymbolFrom(op, name))
        collectRewrites(callee, found);
    });
    found.remove(op);
  }
  if (calls || found.size() > numBefore || isa<NamedSequenceOp>(op))
    return;
  auto transformOp = dyn_cast<transform::TransformOpInterface>(op);
  if (transformOp ? transform::doesModifyPayload(transformOp)
                  : isa<transform::PatternDescriptorOpInterface,
                        transform::ConversionPatternDescriptorOpInterface>(op))
    found.insert(op);
}

static SmallVector<Operation *> listRewrites(Operation *op) {
  llvm::SetVector<Operation *> found;
  collectRewrites(op, found);
  return SmallVector<Operation *>(found.getArrayRef());
}

SmallVector<Operation *> Schedule::getLastRewrites() const {
  Operation *last = getBody().back().getPrevNode();
  return last ? listRewrites(last) : SmallVector<Operation *>();
}

PassStep Schedule::toStep() const {
  auto getName = [](Operation *op) { return op->getName().getStringRef(); };
  llvm::SetVector<StringRef> rewrites;
  for (Operation *op : listRewrites(getEntry())) {
    rewrites.insert(getName(op));
    if (auto runsPass = dyn_cast<transform::ApplyRegisteredPassOp>(op))
      if (runsPass.getPassName().find_first_of(" ,:{}\"'") == StringRef::npos)
        rewrites.insert(runsPass.getPassName());
  }
  Operation *last = getBody().back().getPrevNode();
  SmallVector<Operation *> inner = getLastRewrites();
  if (!inner.empty() && llvm::all_equal(llvm::map_range(inner, getName)))
    last = inner.front();
  SmallVector<StringRef> names(rewrites.getArrayRef());
  names.push_back(getName(last ? last : &getBody().back()));

  std::string text;
  llvm::raw_string_ostream os(text);
  for (Operation &sequence : getLibrary().getOps()) {
    sequence.print(os, OpPrintingFlags().useLocalScope().assumeVerified());
    os << '\n';
  }
  auto lines = llvm::map_range(llvm::split(StringRef(text).trim(), '\n'),
                               [](StringRef line) { return line.trim(); });
  PassStep step = stock;
  addOption(step, scheduleOption,
            "{" + llvm::join(names, ",") + ": " + llvm::join(lines, " ") + "}");
  return step;
}

/// Erases the ops from `first` up to the terminator, unless that needs them.
static bool eraseFrom(Operation *first) {
  Operation *terminator = &first->getBlock()->back();
  for (bool isLast = first == terminator; !isLast;) {
    Operation *op = terminator->getPrevNode();
    if (!op->use_empty())
      return false;
    isLast = op == first;
    op->erase();
  }
  return true;
}

Pipeline Schedule::getPrefixes() const {
  Pipeline prefixes;
  Schedule rest(getLibrary().clone(), stock);
  Operation *terminator = &rest.getBody().back();
  while (terminator->getPrevNode() && eraseFrom(terminator->getPrevNode()))
    if (!rest.getLastRewrites().empty())
      prefixes.push_back(rest.toStep());
  std::reverse(prefixes.begin(), prefixes.end());
  return prefixes;
}

std::optional<Schedule::Targets> Schedule::findTargets(Operation *op,
                                                       ModuleOp payload) const {
  IRMapping copies;
  Schedule probe(cast<ModuleOp>(getLibrary()->clone(copies)), stock);
  Operation *copy = copies.lookup(op);
  auto getMark = [](size_t operand) {
    return "assay.operand" + std::to_string(operand);
  };
  OpBuilder builder(copy);
  for (auto [index, handle] : llvm::enumerate(copy->getOperands()))
    if (isa<transform::TransformHandleTypeInterface>(handle.getType()))
      transform::AnnotateOp::create(builder, copy->getLoc(), handle,
                                    getMark(index), Value());
  if (!eraseFrom(copy))
    return std::nullopt;

  Targets targets{payload.clone(), {}};
  ScopedDiagnosticHandler silence(op->getContext(), [](Diagnostic &) {});
  if (failed(transform::applyTransformNamedSequence(
          *targets.payload, probe.getEntry(), nullptr,
          transform::TransformOptions().enableExpensiveChecks())))
    return std::nullopt;
  targets.ofOperand.resize(op->getNumOperands());
  targets.payload->walk([&](Operation *target) {
    for (auto [index, ops] : llvm::enumerate(targets.ofOperand))
      if (target->removeAttr(getMark(index)))
        ops.push_back(target);
  });
  return targets;
}

//===----------------------------------------------------------------------===//
// Between files and steps
//===----------------------------------------------------------------------===//

/// Puts the bodies of top-level calls and sequences in their place, so that
/// each of their ops is checked alone. Printing would only garble our output.
static void flatten(const Schedule &schedule) {
  schedule.getLibrary().walk([](transform::PrintOp print) { print.erase(); });
  constexpr auto propagate = transform::FailurePropagationMode::Propagate;
  for (Operation *op = &schedule.getBody().front(); op;) {
    Region *region = nullptr;
    if (auto call = dyn_cast<transform::IncludeOp>(op);
        call && call.getFailurePropagationMode() == propagate)
      if (auto callee = schedule.getLibrary().lookupSymbol<NamedSequenceOp>(
              call.getTarget()))
        region = &callee.getBody();
    if (auto sequence = dyn_cast<transform::SequenceOp>(op);
        sequence && sequence.getFailurePropagationMode() == propagate)
      region = &sequence.getBody();
    if (!region || region->empty() ||
        region->getArgumentTypes() != op->getOperandTypes()) {
      op = op->getNextNode();
      continue;
    }
    IRMapping values;
    values.map(region->getArguments(), op->getOperands());
    OpBuilder builder(op->getContext());
    builder.setInsertionPointAfter(op);
    for (Operation &nested : region->front().without_terminator())
      builder.clone(nested, values);
    for (auto [result, yielded] :
         llvm::zip(op->getResults(), region->front().back().getOperands()))
      result.replaceAllUsesWith(values.lookupOrDefault(yielded));
    std::exchange(op, op->getNextNode())->erase();
  }
}

/// Copies `entry` and what it calls. `others` define what is only declared.
static Schedule extract(NamedSequenceOp entry, const PassStep &stock,
                        const llvm::StringMap<NamedSequenceOp> &others) {
  Schedule schedule(createLibrary(*entry.getContext()), stock);
  llvm::SetVector<Operation *> sequences;
  sequences.insert(entry);
  for (size_t next = 0; next < sequences.size(); ++next) {
    schedule.getLibrary().push_back(sequences[next]->clone());
    sequences[next]->walk([&](Operation *op) {
      forEachCallee(op, [&](FlatSymbolRefAttr name) {
        auto callee =
            SymbolTable::lookupNearestSymbolFrom<NamedSequenceOp>(op, name);
        if (callee && callee.isExternal() && others.contains(name.getValue()))
          callee = others.lookup(name.getValue());
        if (callee)
          sequences.insert(callee);
      });
    });
  }
  flatten(schedule);
  return schedule;
}

static Expected<OwningModule> loadLibrary(const PassStep &step,
                                          MLIRContext &context) {
  StringRef list = step.getOption("transform-library-paths").value_or("");
  std::vector<std::string> paths;
  for (StringRef path : llvm::split(list.trim("{}"), ','))
    paths.push_back(path.trim("\"' ").str());
  std::string problem;
  ScopedDiagnosticHandler handler(&context, [&](Diagnostic &diagnostic) {
    if (problem.empty())
      problem = diagnostic.str();
  });
  context.getOrLoadDialect<TransformDialect>();
  OwningModule library;
  if (failed(transform::detail::assembleTransformLibraryFromPaths(
          &context, paths, library)))
    return makeError("cannot load the schedule '" + list + "': " + problem);
  return library;
}

static void eraseSequences(ModuleOp program) {
  program.walk([&](Operation *op) {
    auto module = dyn_cast<ModuleOp>(op);
    bool wasLibrary =
        module && op->removeAttr(TransformDialect::kWithNamedSequenceAttrName);
    if (isa<NamedSequenceOp>(op) ||
        (wasLibrary && module != program && module.getBody()->empty()))
      op->erase();
  });
}

static bool lacksItsSchedule(const PassStep &step) {
  return step.name == schedulePass && !isScheduleStep(step);
}

Error assay::detachSchedules(ModuleOp program, Pipeline &pipeline,
                             MLIRContext &context) {
  if (llvm::none_of(pipeline, lacksItsSchedule))
    return Error::success();

  // Of two sequences with one name, MLIR takes the first.
  llvm::StringMap<NamedSequenceOp> sequences;
  auto addSequences = [&](ModuleOp module) {
    module.walk([&](NamedSequenceOp sequence) {
      if (!sequence.isExternal())
        sequences.try_emplace(sequence.getSymName(), sequence);
    });
  };
  if (program)
    addSequences(program);
  std::vector<OwningModule> libraries;
  Pipeline detached;
  for (const PassStep &step : pipeline) {
    if (step.name == scheduleLoaderPass) {
      if (Error error =
              loadLibrary(step, context).moveInto(libraries.emplace_back()))
        return error;
      addSequences(*libraries.back());
    } else if (!lacksItsSchedule(step)) {
      detached.push_back(step);
    } else if (NamedSequenceOp entry = sequences.lookup(getEntryName(step));
               entry && step.anchors.empty()) {
      detached.push_back(extract(entry, step, sequences).toStep());
    } else {
      // The pass runs as it stands, and says what is wrong with that.
      return Error::success();
    }
  }
  pipeline = std::move(detached);
  if (program)
    eraseSequences(program);
  return Error::success();
}

Error assay::detachSchedules(Case &testCase) {
  return detachSchedules(*testCase.program, testCase.pipeline,
                         *testCase.program->getContext());
}

Error assay::replacePipeline(Case &testCase, Pipeline pipeline) {
  if (llvm::any_of(pipeline, lacksItsSchedule))
    attachSchedules(*testCase.program, testCase.pipeline);
  testCase.pipeline = std::move(pipeline);
  return detachSchedules(testCase);
}

/// Gives each step the entry point under which a file holds it: its own, unless
/// an earlier step has another sequence of that name.
static Pipeline nameEntries(ArrayRef<PassStep> pipeline) {
  llvm::StringMap<StringRef> sequencesOfEntry;
  Pipeline named = pipeline.vec();
  for (auto [index, step] : llvm::enumerate(pipeline)) {
    if (!isScheduleStep(step))
      continue;
    StringRef sequences = splitSchedule(step).second;
    if (sequencesOfEntry.try_emplace(getEntryName(step), sequences)
            .first->second == sequences)
      continue;
    named[index] = dropOption(step, entryOption);
    addOption(named[index], entryOption,
              getEntryName(step) + "_" + Twine(index));
  }
  return named;
}

Pipeline assay::toStockSteps(ArrayRef<PassStep> pipeline) {
  Pipeline stock = nameEntries(pipeline);
  for (PassStep &step : stock)
    if (isScheduleStep(step))
      step = dropOption(step, scheduleOption);
  return stock;
}

Pipeline assay::attachSchedules(ModuleOp program, ArrayRef<PassStep> pipeline) {
  Pipeline stock = toStockSteps(pipeline);
  llvm::StringSet<> entries;
  ModuleOp shared;
  for (auto [step, stockStep] : llvm::zip(pipeline, stock)) {
    std::optional<Schedule> schedule =
        Schedule::parse(step, *program.getContext());
    if (!schedule || !entries.insert(getEntryName(stockStep)).second)
      continue;
    Operation *entry = schedule->getEntry();
    SymbolTable::setSymbolName(entry, getEntryName(stockStep));
    // The helpers of different steps may have one name.
    if (!llvm::hasSingleElement(*entry->getBlock())) {
      program.push_back(schedule->getLibrary().clone());
      continue;
    }
    if (!shared) {
      shared = createLibrary(*program.getContext()).release();
      program.push_back(shared);
    }
    shared.push_back(entry->clone());
  }
  return stock;
}
