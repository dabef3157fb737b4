//===- StockRuntime.cpp - Runs tasks on MLIR's own threads ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/native/StockRuntime.h"

#include "oracles/native/AsyncRuntime.h"
#include "oracles/native/Libraries.h"
#include "oracles/native/Run.h"
#include "oracles/native/Sandbox.h"
#include "support/process/Channel.h"

#include <atomic>
#include <csignal>
#include <unistd.h>

using namespace assay;
using namespace assay::native;

namespace {
/// The parts of an Outcome that a run of machine code fills.
struct Report {
  struct Problem {
    FindingKind kind;
    std::string message;
    auto fields() { return std::tie(kind, message); }
  };

  Outcome::Status status;
  std::string reason;
  std::optional<Problem> fault, leak;
  std::vector<Observation> values;
  std::vector<std::pair<std::string, std::vector<Observation>>> calls;

  auto fields() { return std::tie(status, reason, fault, leak, values, calls); }
};

using Resume = void (*)(void *);

struct Task {
  void *coroutine;
  Resume resume;
};
} // namespace

static constexpr llvm::StringLiteral executeName = "mlirAsyncRuntimeExecute";

/// The child's state.
static PostTo<Report> postReport;
static void (*stockExecute)(void *, Resume) = nullptr;
static std::atomic<int64_t> numRunningTasks;

[[noreturn]] static void reportAndExit(const Outcome &ending) {
  Outcome outcome = Run::get().complete(ending);
  Report report{outcome.status, outcome.reason};
  if (outcome.fault)
    report.fault = {outcome.fault->kind, outcome.fault->message};
  if (outcome.leak)
    report.leak = {outcome.leak->kind, outcome.leak->message};
  report.values = outcome.observations.values;
  for (const ExternalCall &call : outcome.observations.calls)
    report.calls.emplace_back(call.callee, call.arguments);
  postReport(report);
  _exit(0);
}

static void finishTask() {
  if (--numRunningTasks == 0)
    sandbox::finish();
}

/// Counts tasks, since one may still be freeing its frame when the entry
/// returns.
static void executeCounted(void *coroutine, Resume resume) {
  ++numRunningTasks;
  stockExecute(new Task{coroutine, resume}, [](void *argument) {
    std::unique_ptr<Task> task(static_cast<Task *>(argument));
    sandbox::adoptThread();
    task->resume(task->coroutine);
    finishTask();
  });
}

static Nothing runChild(Nothing, PostTo<Report> post) {
  sandbox::Scope scope;
  // The C library aborts when the runtime has corrupted its heap. That is the
  // program's death, not one to record frames for.
  signal(SIGABRT, SIG_DFL);
  postReport = post;
  stockExecute =
      reinterpret_cast<decltype(stockExecute)>(findInAsyncRuntime(executeName));
  redirectAsyncSymbols([](StringRef name) {
    return name == executeName ? reinterpret_cast<void *>(executeCounted)
                               : findInAsyncRuntime(name);
  });
  sandbox::useThreads(reportAndExit);
  numRunningTasks = 1;
  Run::get().program.image->start(nullptr);
  finishTask();
  while (true)
    pause();
}

static Outcome toOutcome(Report report) {
  Outcome outcome{report.status, {}, std::nullopt, report.reason};
  if (report.fault)
    outcome.fault = Fault{report.fault->kind, report.fault->message};
  if (report.leak)
    outcome.leak = Fault{report.leak->kind, report.leak->message};
  outcome.observations.values = std::move(report.values);
  for (auto &[callee, arguments] : report.calls)
    outcome.observations.calls.push_back({callee, std::move(arguments)});
  return outcome;
}

static Outcome runInChild(double cpuSeconds) {
  // However loaded the machine is, a thread that can run gets some time.
  constexpr int pollMilliseconds = 100;
  constexpr int maxIdlePolls = 30;
  TypedWorker<Nothing, Nothing, Report> child(runChild, cpuSeconds);
  child.send();
  double usedSeconds = 0;
  for (int idlePolls = 0; idlePolls < maxIdlePolls;) {
    if (auto event = child.receive(pollMilliseconds))
      return event->message
                 ? toOutcome(std::move(*event->message))
                 : Outcome::faulted(FindingKind::RuntimeCrash,
                                    "the program died on real threads");
    double before = std::exchange(usedSeconds, child.getCPUSeconds());
    idlePolls = usedSeconds == before ? idlePolls + 1 : 0;
    if (usedSeconds > cpuSeconds)
      return Outcome::faulted(FindingKind::RuntimeHang,
                              "the program does not end on real threads");
  }
  return Outcome::faulted(FindingKind::Deadlock,
                          "all threads of MLIR's async runtime are blocked");
}

Outcome native::runOnStockRuntime(double cpuSeconds) {
  if (!findInAsyncRuntime(executeName))
    return Outcome::unsupported("cannot load a library: mlir_async_runtime");
  Outcome outcome = runInChild(cpuSeconds);
  outcome.usedSchedule = true;
  return outcome;
}
