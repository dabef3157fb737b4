//===- NativeBackend.cpp - The road to machine code -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/native/NativeBackend.h"

#include "oracles/lowering/OpInventory.h"
#include "oracles/lowering/Rejection.h"
#include "oracles/native/AsyncRuntime.h"
#include "oracles/native/Boundary.h"
#include "oracles/native/Jit.h"
#include "oracles/native/Libraries.h"
#include "oracles/native/PlanForLLVM.h"
#include "oracles/native/Run.h"
#include "oracles/native/Sandbox.h"
#include "oracles/native/StockRuntime.h"
#include "oracles/outcome/Comparison.h"
#include "support/Choices.h"
#include "support/Clock.h"
#include "support/process/Activity.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"

using namespace assay;
using namespace assay::native;

namespace {
class NativeBackend : public Backend {
public:
  StringRef getName() const override { return nativeOracle; }
  bool checksHeap() const override { return true; }

  Pipeline planLowering(ModuleOp module, ArrayRef<PassStep> history,
                        const RunSettings &settings) override {
    return planLoweringToLLVM(module, history, settings.route);
  }

  Outcome execute(ModuleOp module, const RunSettings &settings,
                  const Outcome &source, bool checkRefCounts) override;

private:
  Error startJit();
  /// Returns the outcome of a module that cannot be run.
  std::optional<Outcome> compile(ModuleOp module, const RunSettings &settings,
                                 const Outcome &source, Program &program);

  std::unique_ptr<Jit> jit;
  llvm::StringSet<> runtimeNames;
};

/// Keeps LLVM's first error. Without a handler, LLVM would exit.
struct ErrorKeeper : llvm::DiagnosticHandler {
  explicit ErrorKeeper(std::string &error) : error(error) {}

  bool handleDiagnostics(const llvm::DiagnosticInfo &info) override {
    if (info.getSeverity() == llvm::DS_Error && error.empty()) {
      llvm::raw_string_ostream os(error);
      llvm::DiagnosticPrinterRawOStream printer(os);
      info.print(printer);
    }
    return true;
  }

  std::string &error;
};
} // namespace

Error NativeBackend::startJit() {
  std::vector<RuntimeSymbol> symbols;
  addMemorySymbols(symbols);
  addObserverSymbols(symbols);
  addAsyncSymbols(symbols);
  addCompilerSymbols(symbols);
  for (const RuntimeSymbol &symbol : symbols)
    runtimeNames.insert(symbol.name);
  return Jit::create(symbols).moveInto(jit);
}

std::optional<Outcome> NativeBackend::compile(ModuleOp module,
                                              const RunSettings &settings,
                                              const Outcome &source,
                                              Program &program) {
  std::string error;
  llvm::LLVMContext context;
  context.setDiscardValueNames(true);
  context.setDiagnosticHandler(std::make_unique<ErrorKeeper>(error));
  mlir::ScopedDiagnosticHandler handler(
      module.getContext(), [&](mlir::Diagnostic &diagnostic) {
        if (error.empty() &&
            diagnostic.getSeverity() == mlir::DiagnosticSeverity::Error)
          error = diagnostic.str();
      });

  ActivityScope activity(Activity::Codegen);
  std::unique_ptr<llvm::Module> code = mlir::translateModuleToLLVMIR(
      module, context, "case", /*disableVerification=*/true);
  if (code) {
    llvm::raw_string_ostream os(error);
    llvm::verifyModule(*code, &os);
  }
  if (!code || !error.empty())
    return getRejection(Circumstance::RejectedByLLVM,
                        rejectedByLLVM + ": " +
                            StringRef(error).split('\n').first);

  if (Error failure = addBoundary(*code, settings.entry, source, runtimeNames,
                                  *module.getContext())
                          .moveInto(program.crossings))
    return Outcome::unsupported(llvm::toString(std::move(failure)));
  if (Error failure =
          jit->load(*code, settings.optimize).moveInto(program.image))
    error = llvm::toString(std::move(failure));
  if (!error.empty())
    return Outcome::unsupported("cannot compile for this machine: " + error);
  return std::nullopt;
}

static bool agrees(const Outcome &source, const Outcome &run) {
  return run.status == Outcome::Status::Finished &&
         !findDifference(source.observations, run.observations);
}

static Outcome runProgram(const Program &program, const RunSettings &settings,
                          const Outcome &source, bool checkRefCounts) {
  constexpr uint64_t numSchedules = 8;
  size_t maxObservations = getObservationBudget(source);
  Schedule schedule = {mixSeeds(settings.scheduleSeed, 0), checkRefCounts};

  sandbox::Scope scope;
  Outcome kept;
  bool blockedInTask = false;
  double slowestSeconds = 0;
  for (uint64_t index = 0; index < numSchedules; ++index, ++schedule.seed) {
    ActivityScope activity(Activity::Execution);
    Run run(program, maxObservations);
    CPUStopwatch stopwatch;
    ScheduledRun scheduled = runScheduled(schedule, source);
    slowestSeconds = std::max(slowestSeconds, stopwatch.getSeconds());
    if (!scheduled.outcome.usedSchedule || !agrees(source, scheduled.outcome))
      return std::move(scheduled.outcome);
    blockedInTask |= scheduled.blockedInTask;
    if (!kept.leak)
      kept = std::move(scheduled.outcome);
  }
  // A task that blocks its thread can starve the pool through its own fault.
  if (!settings.stockRuntime || blockedInTask)
    return kept;
  ActivityScope activity(Activity::Execution);
  Run run(program, maxObservations);
  // There the time of our allocator cannot be told from the program's.
  return runOnStockRuntime(10 * (getCpuBudget(source) + slowestSeconds));
}

Outcome NativeBackend::execute(ModuleOp module, const RunSettings &settings,
                               const Outcome &source, bool checkRefCounts) {
  eraseSchedules(module);
  if (std::optional<StringRef> op = findUnloweredOp(module))
    return Outcome::unsupported("no lowering to LLVM: " + *op);
  if (!jit)
    if (Error error = startJit())
      return Outcome::unsupported("cannot start the JIT: " +
                                  llvm::toString(std::move(error)));
  Program program;
  if (std::optional<Outcome> failure =
          compile(module, settings, source, program))
    return std::move(*failure);
  return runProgram(program, settings, source, checkRefCounts);
}

std::unique_ptr<Backend> assay::createNativeBackend() {
  return std::make_unique<NativeBackend>();
}
