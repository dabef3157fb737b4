//===- RunnerBackend.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/native/RunnerBackend.h"

#include "oracles/lowering/OpInventory.h"
#include "oracles/lowering/StackLimit.h"
#include "oracles/native/PlanForLLVM.h"
#include "oracles/native/RunnerOutput.h"
#include "oracles/outcome/Comparison.h"
#include "oracles/toolchain/OptTool.h"
#include "support/Files.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <csignal>

using namespace assay;
using namespace assay::external;
using End = ProcessResult::End;

/// The runner compiles before it runs, and says nothing in between.
static constexpr double compileSeconds = 5, compileSecondsPerByte = 5e-5;
/// Real threads make some faults of the runner itself come and go.
static constexpr unsigned numRunsOfFault = 3;

/// The runner's libraries in `folder`, which may have only versioned names.
static std::vector<std::string> findLibraries(const Twine &folder) {
  std::vector<std::string> found;
  auto files = llvm::expectedToOptional(listFolder(folder))
                   .value_or(std::vector<std::string>());
  for (StringRef name : {"runner_utils", "c_runner_utils", "async_runtime",
                         "apfloat_wrappers"}) {
    auto file = llvm::find_if(files, [&](StringRef path) {
      return llvm::sys::path::filename(path).starts_with(
          ("libmlir_" + name + ".so").str());
    });
    if (file != files.end())
      found.push_back(*file);
  }
  return found;
}

/// What --entry-point-result takes for the entry; empty if nothing suits.
static StringRef getResultFlag(ModuleOp module, StringRef entry) {
  auto function = module.lookupSymbol<mlir::LLVM::LLVMFuncOp>(entry);
  if (!function || function.getNumArguments() > 0)
    return "";
  mlir::Type type = function.getFunctionType().getReturnType();
  if (isa<mlir::LLVM::LLVMVoidType>(type))
    return "void";
  if (type.isInteger(32) || type.isInteger(64))
    return type.isInteger(32) ? "i32" : "i64";
  return type.isF32() ? "f32" : "";
}

/// Names a function whose output cannot be read back as values.
static std::optional<StringRef> findTextPrinter(ModuleOp module) {
  for (auto function : module.getOps<mlir::LLVM::LLVMFuncOp>()) {
    StringRef name = function.getName();
    if (function.isExternal() &&
        (name == "printString" || name == "printf" || name == "puts" ||
         (name.contains("printMemref") && name.ends_with("I8"))))
      return name;
  }
  return std::nullopt;
}

namespace {
class RunnerBackend : public Backend {
public:
  RunnerBackend(std::vector<std::string> command,
                std::function<std::string(ModuleOp)> print)
      : command(std::move(command)), print(std::move(print)) {}

  StringRef getName() const override { return nativeOracle; }

  bool checksHeap() const override { return false; }

  Pipeline planLowering(ModuleOp module, ArrayRef<PassStep> history,
                        const RunSettings &settings) override {
    return native::planLoweringToLLVM(module, history, settings.route);
  }

  Outcome execute(ModuleOp module, const RunSettings &settings,
                  const Outcome &source, bool checkRefCounts) override {
    eraseSchedules(module);
    if (std::optional<StringRef> op = native::findUnloweredOp(module))
      return Outcome::unsupported("no lowering to LLVM: " + *op);
    if (!source.observations.calls.empty())
      return Outcome::unsupported("the runner cannot record a call of " +
                                  source.observations.calls.front().callee);
    StringRef result = getResultFlag(module, settings.entry);
    if (result.empty())
      return Outcome::unsupported(
          "the runner cannot call an entry of this type");

    std::vector<std::string> words = command;
    words.insert(words.end(),
                 {settings.optimize ? "-O3" : "-O0", "-e", settings.entry,
                  ("--entry-point-result=" + result).str()});
    std::string text = print(module);
    if (StringRef(text).contains("llvm.intr.matrix."))
      words.emplace_back("-enable-matrix");
    double seconds = compileSeconds +
                     compileSecondsPerByte * double(text.size()) +
                     getCpuBudget(source);
    Outcome outcome;
    for (unsigned run = 0; run < numRunsOfFault; ++run) {
      outcome = readOutcome(runProcess(words, text, seconds), source);
      if (!outcome.fault || !source.usedSchedule)
        break;
    }
    if (outcome.status == Outcome::Status::Finished &&
        findDifference(source.observations, outcome.observations))
      if (std::optional<StringRef> printer = findTextPrinter(module))
        return Outcome::unsupported(
            "the runner's output mixes values with the text of " + *printer);
    return outcome;
  }

private:
  static Outcome readOutcome(const ProcessResult &result,
                             const Outcome &source) {
    // A stack overflow looks like any other invalid access from outside.
    if (result.end == End::Crashed && result.exitCode == 128 + SIGSEGV)
      return judgeStackOverflow(source, result.cause);
    if (result.end == End::Crashed)
      return Outcome::faulted(FindingKind::RuntimeCrash, result.cause);
    // A task that blocks its thread can starve the pool through its own fault.
    if (result.end == End::Hung && !source.usedSchedule)
      return Outcome::faulted(FindingKind::RuntimeHang, result.cause);
    if (!result.succeeded())
      return Outcome::unsupported("the runner gives " + result.cause + ": " +
                                  findFirstError(result.errors).message);
    std::optional<Observations> observations =
        readRunnerOutput(result.output, source.observations);
    if (!observations)
      return Outcome::unsupported("the runner's output cannot be read");
    return {Outcome::Status::Finished, std::move(*observations)};
  }

  std::vector<std::string> command;
  std::function<std::string(ModuleOp)> print;
};
} // namespace

Expected<std::unique_ptr<Backend>>
assay::createRunnerBackend(StringRef runner, StringRef libraryFolder,
                           std::function<std::string(ModuleOp)> print) {
  Expected<std::string> path = findProgram(runner);
  if (!path)
    return path.takeError();
  ProcessResult help = runProcess({*path, "--help"}, "", 4 * compileSeconds);
  if (!StringRef(help.output).contains("--shared-libs"))
    return makeError(
        "'" + runner +
        "' does not work like mlir-runner: --help lists no --shared-libs");

  std::vector<std::string> folders = {libraryFolder.str()};
  if (libraryFolder.empty()) {
    llvm::SmallString<128> real;
    if (llvm::sys::fs::real_path(*path, real))
      real = *path;
    // A wrapper script may have none beside it. Their interface is plain C.
    folders = {(llvm::sys::path::parent_path(real) + "/../lib").str(),
               ASSAY_MLIR_LIBRARY_DIR};
  }
  for (const std::string &folder : folders) {
    std::vector<std::string> libraries = findLibraries(makeAbsolute(folder));
    if (!libraries.empty())
      return std::make_unique<RunnerBackend>(
          std::vector{*path, "--shared-libs=" + llvm::join(libraries, ",")},
          std::move(print));
  }
  return makeError("'" + folders.front() +
                   "' holds no libmlir_runner_utils.so; see --runner-libs");
}
