//===- RunCommand.cpp - mlir-assay run ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Interpreter.h"
#include "oracles/interpreter/OpSupport.h"
#include "support/Files.h"
#include "support/case/CaseFile.h"
#include "tools/Commands.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/Support/MemoryBufferRef.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Support/thread.h"

using namespace assay;
namespace cl = llvm::cl;

/// What MLIR's parser, verifier and destructors need for one level of nesting.
static constexpr uint64_t stackBytesPerLevel = 8 << 10;

namespace {
class RunCommand : public Command {
public:
  RunCommand() : Command("run", "Interpret a program, and report its faults") {}

  Expected<ExitStatus> run(MLIRContext &context) override;

private:
  Expected<ExitStatus> runFile(MLIRContext &context);
  InterpreterOptions getOptions(const RunSettings &settings) const;

  cl::opt<std::string> path{cl::Positional, cl::desc("FILE"),
                            cl::sub(subCommand)};
  cl::opt<std::string> entry{"entry", cl::desc("The function to run (main)"),
                             cl::value_desc("name"), cl::sub(subCommand)};
  cl::opt<bool> printsStatistics{
      "stats",
      cl::desc("Print the ops run, allocations, copies and peak bytes"),
      cl::sub(subCommand)};
  cl::opt<bool> checksRefCounts{"ref-counts",
                                cl::desc("Check async reference counts"),
                                cl::sub(subCommand)};
  cl::opt<uint64_t> scheduleSeed{
      "schedule-seed",
      cl::desc("Decides the order of tasks and parallel iterations"),
      cl::sub(subCommand)};
  cl::opt<bool> listsOps{"list-ops-left-out",
                         cl::desc("Print the ops that cannot be run, and why"),
                         cl::sub(subCommand)};

  cl::opt<uint64_t> maxSteps{
      "max-steps", cl::desc("The limit on work, about one step an op"),
      cl::init(Limits().steps), cl::sub(subCommand)};
  cl::opt<uint64_t> maxMemory{"max-memory", cl::desc("The limit on live bytes"),
                              cl::init(Limits().memoryBytes),
                              cl::sub(subCommand)};
  cl::opt<uint64_t> maxCallDepth{
      "max-call-depth", cl::desc("The limit on nested calls"),
      cl::init(Limits().callDepth), cl::sub(subCommand)};
  cl::opt<uint64_t> maxTasks{"max-tasks",
                             cl::desc("The limit on unfinished tasks"),
                             cl::init(Limits().tasks), cl::sub(subCommand)};
  cl::opt<unsigned> maxNesting{
      "max-nesting", cl::desc("The limit on nested brackets in the input"),
      cl::init(defaultMaxNesting), cl::sub(subCommand)};
};
} // namespace

InterpreterOptions RunCommand::getOptions(const RunSettings &settings) const {
  InterpreterOptions options;
  options.isSource = true;
  options.vscale = settings.vscale;
  options.runsUnknownOps = settings.opaqueOps;
  options.entry = entry.empty() ? settings.entry : entry.getValue();
  options.scheduleSeed =
      scheduleSeed.getNumOccurrences() ? scheduleSeed : settings.scheduleSeed;
  options.limits = {maxSteps, maxMemory, maxCallDepth, maxTasks};
  options.checkRefCounts = checksRefCounts;
  options.output = &llvm::outs();
  return options;
}

static Error checkEntry(ModuleOp module, StringRef name) {
  SmallVector<StringRef> names;
  for (auto function : module.getOps<mlir::FunctionOpInterface>()) {
    if (function.getName() == name)
      return function.getNumArguments() == 0 && !function.isExternal()
                 ? Error::success()
                 : makeError("the entry function @" + name +
                             " must have a body and no arguments");
    if (!function.isExternal() && function.getNumArguments() == 0)
      names.push_back(function.getName());
  }
  std::string message = ("there is no function @" + name).str();
  if (!names.empty())
    message +=
        "; --entry can name " + llvm::join(ArrayRef(names).take_front(5), ", ");
  return makeError(message);
}

static void report(const Fault &fault, ModuleOp module) {
  mlir::InFlightDiagnostic error =
      mlir::emitError(fault.location.value_or(module.getLoc()))
      << getKindName(fault.kind) << ": " << fault.message;
  for (const Fault::Note &note : fault.notes)
    error.attachNote(note.location) << note.message;
}

static ExitStatus report(const Outcome &outcome, ModuleOp module) {
  if (const std::optional<Fault> &fault =
          outcome.fault ? outcome.fault : outcome.leak) {
    report(*fault, module);
    return ExitStatus::Finding;
  }
  if (outcome.status == Outcome::Status::Finished)
    return ExitStatus::Clean;
  mlir::emitError(outcome.stoppedAt.value_or(module.getLoc()))
      << "inconclusive: " << outcome.reason;
  return ExitStatus::Inconclusive;
}

Expected<ExitStatus> RunCommand::runFile(MLIRContext &context) {
  Expected<std::string> text = readFile(path);
  if (!text)
    return text.takeError();
  if (!mlir::isBytecode(llvm::MemoryBufferRef(*text, path)))
    *text = normalizeText(*text);
  std::string name = path == "-" ? "<stdin>" : path.getValue();
  Expected<Case> program = parseCase(*text, name, context, maxNesting);
  if (!program)
    return program.takeError();
  InterpreterOptions options = getOptions(program->settings);
  if (Error error = checkEntry(*program->program, options.entry))
    return error;

  Outcome outcome = interpret(*program->program, options);
  llvm::outs().flush();

  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(*text, name),
                             llvm::SMLoc());
  mlir::SourceMgrDiagnosticHandler handler(sources, &context);
  ExitStatus status = report(outcome, *program->program);
  if (printsStatistics)
    llvm::errs() << "ops: " << outcome.statistics.ops
                 << "\nallocations: " << outcome.statistics.allocations
                 << "\ncopies: " << outcome.statistics.copies
                 << "\npeak bytes: " << outcome.statistics.peakBytes << "\n";
  return status;
}

Expected<ExitStatus> RunCommand::run(MLIRContext &context) {
  if (listsOps) {
    interp::printOpsLeftOut(llvm::outs());
    return ExitStatus::Clean;
  }
  if (path.empty())
    return makeError("no file given; see 'mlir-assay run --help'");
  if (maxNesting <= defaultMaxNesting)
    return runFile(context);

  uint64_t stackBytes = maxNesting * stackBytesPerLevel;
  if (stackBytes > UINT_MAX)
    return makeError("--max-nesting can be at most " +
                     Twine(UINT_MAX / stackBytesPerLevel));
  std::optional<Expected<ExitStatus>> status;
  llvm::thread(std::optional<unsigned>(stackBytes), [&] {
    status = runFile(context);
  }).join();
  return std::move(*status);
}

std::unique_ptr<Command> assay::createRunCommand() {
  return std::make_unique<RunCommand>();
}
