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

#include "llvm/Support/Errno.h"

#include <atomic>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace assay;
using namespace assay::native;

namespace {
/// Carries an outcome between two copies of one process. Both directions use
/// `transfer`, so they cannot disagree on the format.
class Channel {
public:
  Channel() = default;
  explicit Channel(StringRef received) : isReading(true), rest(received) {}

  void transfer(Outcome &outcome) {
    transferBytes(&outcome.status, sizeof(outcome.status));
    transferArray(outcome.reason);
    transferFault(outcome.fault);
    transferFault(outcome.leak);
    transferArray(outcome.observations.values);
    transferSize(outcome.observations.calls);
    for (ExternalCall &call : outcome.observations.calls) {
      transferArray(call.callee);
      transferArray(call.arguments);
    }
  }

  std::string written;
  bool isTruncated = false;

private:
  void transferBytes(void *data, size_t size) {
    if (size == 0)
      return;
    if (!isReading) {
      written.append(static_cast<char *>(data), size);
      return;
    }
    isTruncated |= rest.size() < size;
    if (isTruncated)
      return;
    memcpy(data, rest.data(), size);
    rest = rest.drop_front(size);
  }
  template <typename Array>
  void transferSize(Array &array) {
    size_t size = array.size();
    transferBytes(&size, sizeof(size));
    array.resize(size);
  }
  template <typename Array>
  void transferArray(Array &array) {
    transferSize(array);
    transferBytes(array.data(), array.size() * sizeof(*array.data()));
  }
  void transferFault(std::optional<Fault> &fault) {
    bool isPresent = fault.has_value();
    transferBytes(&isPresent, sizeof(isPresent));
    if (!isPresent)
      return;
    Fault &content = fault ? *fault : fault.emplace();
    transferBytes(&content.kind, sizeof(content.kind));
    transferArray(content.message);
  }

  bool isReading = false;
  StringRef rest;
};

using Resume = void (*)(void *);

struct Task {
  void *coroutine;
  Resume resume;
};
} // namespace

static constexpr llvm::StringLiteral executeName = "mlirAsyncRuntimeExecute";

/// The child's state.
static int reportFile = -1;
static void (*stockExecute)(void *, Resume) = nullptr;
static std::atomic<int64_t> numRunningTasks;

[[noreturn]] static void reportAndExit(const Outcome &ending) {
  Outcome outcome = Run::get().complete(ending);
  Channel channel;
  channel.transfer(outcome);
  llvm::raw_fd_ostream(reportFile, /*shouldClose=*/false) << channel.written;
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

[[noreturn]] static void runChild(int file) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // The C library aborts when the runtime has corrupted its heap. That is for
  // the parent to report, not for the worker's handler.
  signal(SIGABRT, SIG_DFL);
  int silence = open("/dev/null", O_WRONLY);
  dup2(silence, STDERR_FILENO);
  reportFile = file;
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

static double getCpuSeconds(pid_t process) {
  clockid_t clock;
  timespec time = {};
  if (clock_getcpuclockid(process, &clock) == 0)
    clock_gettime(clock, &time);
  return double(time.tv_sec) + double(time.tv_nsec) * 1e-9;
}

static Outcome awaitChild(pid_t child, int file, double cpuSeconds) {
  // However loaded the machine is, a thread that can run gets some time.
  constexpr int pollMilliseconds = 100;
  constexpr int maxIdlePolls = 30;
  std::string report;
  double usedSeconds = 0;
  for (int idlePolls = 0; idlePolls < maxIdlePolls;) {
    pollfd request = {file, POLLIN, 0};
    int numReady = poll(&request, 1, pollMilliseconds);
    if (numReady < 0)
      continue;
    if (numReady == 0) {
      double before = std::exchange(usedSeconds, getCpuSeconds(child));
      idlePolls = usedSeconds == before ? idlePolls + 1 : 0;
      if (usedSeconds > cpuSeconds)
        return Outcome::faulted(FindingKind::RuntimeHang,
                                "the program does not end on real threads");
      continue;
    }
    char buffer[16384];
    ssize_t size =
        llvm::sys::RetryAfterSignal(-1, read, file, &buffer[0], sizeof(buffer));
    if (size > 0) {
      report.append(buffer, size);
      continue;
    }
    Outcome outcome;
    Channel channel(report);
    channel.transfer(outcome);
    if (channel.isTruncated)
      return Outcome::faulted(FindingKind::RuntimeCrash,
                              "the program died on real threads");
    return outcome;
  }
  return Outcome::faulted(FindingKind::Deadlock,
                          "all threads of MLIR's async runtime are blocked");
}

Outcome native::runOnStockRuntime(double cpuSeconds) {
  if (!findInAsyncRuntime(executeName))
    return Outcome::unsupported("cannot load a library: mlir_async_runtime");
  auto describeError = [] {
    return Outcome::unsupported("cannot fork for the stock runtime: " +
                                llvm::sys::StrError());
  };
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0)
    return describeError();
  pid_t child = fork();
  if (child == 0)
    runChild(ends[1]);
  close(ends[1]);
  Outcome outcome =
      child < 0 ? describeError() : awaitChild(child, ends[0], cpuSeconds);
  close(ends[0]);
  if (child > 0) {
    kill(child, SIGKILL);
    llvm::sys::RetryAfterSignal(-1, waitpid, child, nullptr, 0);
  }
  outcome.usedSchedule = true;
  return outcome;
}
