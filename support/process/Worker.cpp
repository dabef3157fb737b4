//===- Worker.cpp ---------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/process/Worker.h"

#include "support/process/Batch.h"
#include "support/process/CrashFrames.h"
#include "support/process/Packets.h"
#include "support/process/Sanitizers.h"
#include "support/process/WorkerStatus.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/WithColor.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace assay;
using llvm::sys::RetryAfterSignal;

static constexpr uint64_t maxResidentBytes = uint64_t(4) << 30;
/// A blocked worker uses no CPU time, and a busy machine must not fake a hang.
static constexpr double wallTimeFactor = 30;
static constexpr int watchMilliseconds = 50;

/// LLVM's fatal errors exit with 1, which scripts would take for a finding.
static constexpr int cannotWorkStatus = 2;

static void require(bool succeeded, StringRef what) {
  if (succeeded)
    return;
  std::string cause = llvm::sys::StrError();
  llvm::WithColor::error() << "cannot " << what << " for a worker: " << cause
                           << "\n";
  std::exit(cannotWorkStatus);
}

//===----------------------------------------------------------------------===//
// The child
//===----------------------------------------------------------------------===//

void Worker::serve(int connection) {
  // Ctrl-C reaches the whole process group, but the supervisor decides.
  signal(SIGINT, SIG_IGN);
  signal(SIGTERM, SIG_IGN);
  rlimit noCoreFiles{0, 0};
  setrlimit(RLIMIT_CORE, &noCoreFiles);
  int nothing = open("/dev/null", O_RDWR);
  dup2(nothing, STDIN_FILENO);
  dup2(nothing, STDOUT_FILENO);
  dup2(errorFile, STDERR_FILENO);
  announceActivitiesIn(status);
  recordFramesOnCrash();
  judgeSanitizerReports(errorFile);
  abandonJobs();

  auto answer = [&](WorkerEvent::Kind kind, StringRef text) {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    status->childSeconds = assay::getCPUSeconds(usage);
    writePacket(connection, text.str() + char(kind));
  };
  auto post = [&](StringRef text) { answer(WorkerEvent::Kind::Message, text); };
  while (std::optional<std::string> request = readPacket(connection))
    answer(WorkerEvent::Kind::Reply, service(*request, post));
  _exit(0);
}

//===----------------------------------------------------------------------===//
// The supervisor
//===----------------------------------------------------------------------===//

static std::string readTail(int file, size_t maxBytes) {
  std::string tail(maxBytes, '\0');
  off_t start = std::max<off_t>(0, lseek(file, 0, SEEK_END) - tail.size());
  tail.resize(
      std::max<ssize_t>(0, pread(file, tail.data(), tail.size(), start)));
  return tail;
}

static bool waitForInput(int socket, int milliseconds) {
  pollfd request{socket, POLLIN, 0};
  return poll(&request, 1, milliseconds) > 0;
}

/// Does not return if the worker, or a fork of it, has met a fault of ours.
static void passOnOwnFault(const WorkerStatus &status, int socket,
                           int errorFile) {
  if (!status.hasOwnFault)
    return;
  // The connection closes once the report is whole.
  shutdown(socket, SHUT_WR);
  while (waitForInput(socket, /*milliseconds=*/60'000) && readPacket(socket))
    ;
  abortForOwnFault(readTail(errorFile, 1 << 16));
}

Worker::Worker(Service service, double hangSeconds)
    : service(std::move(service)), hangSeconds(hangSeconds) {
  void *memory = mmap(nullptr, sizeof(WorkerStatus), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  require(memory != MAP_FAILED, "map memory");
  status = new (memory) WorkerStatus;
  status->hangSeconds = hangSeconds;
  WorkerStatus *outer = getOwnWorkerStatus();
  status->account = outer ? outer->account : &status->ownAccount;
  errorFile = memfd_create("worker-errors", MFD_CLOEXEC);
  require(errorFile >= 0 && fcntl(errorFile, F_SETFL, O_APPEND) == 0,
          "create a file");
}

Worker::~Worker() {
  stop();
  close(errorFile);
  munmap(status, sizeof(WorkerStatus));
}

void Worker::start() {
  int ends[2];
  require(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0,
          "create a connection");
  status->activity = Activity::Harness;
  status->announcedNanoseconds = 0;
  status->passSeconds = hangSeconds;
  status->overflowedStack = false;
  status->numFrames = 0;
  pid_t supervisor = getpid();
  process = fork();
  require(process >= 0, "start a process");
  if (process == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != supervisor)
      _exit(0);
    close(ends[0]);
    serve(ends[1]);
  }
  close(ends[1]);
  socket = ends[0];
}

int Worker::reap() {
  int exitStatus = 0;
  rusage usage{};
  RetryAfterSignal(-1, ::wait4, process, &exitStatus, 0, &usage);
  endedSeconds += assay::getCPUSeconds(usage);
  status->childSeconds = 0;
  close(socket);
  process = socket = -1;
  busy = false;
  return exitStatus;
}

void Worker::stop() {
  if (process < 0)
    return;
  passOnOwnFault(*status, socket, errorFile);
  kill(process, SIGKILL);
  reap();
}

void Worker::send(StringRef request) {
  if (process < 0)
    start();
  require(ftruncate(errorFile, 0) == 0, "clear a file");
  status->noteBytes = status->job = 0;
  ++status->ticks;
  busy = true;
  writePacket(socket, request);
}

static uint64_t readMemoryFigure(int process, StringRef key) {
  auto file = llvm::MemoryBuffer::getFileAsStream("/proc/" + Twine(process) +
                                                  "/status");
  uint64_t kilobytes = 0;
  if (file)
    (*file)->getBuffer().split(key).second.ltrim().consumeInteger(10,
                                                                  kilobytes);
  return kilobytes << 10;
}

uint64_t Worker::getResidentBytes() const {
  return readMemoryFigure(process, "VmRSS:");
}

uint64_t Worker::getPeakResidentBytes() const {
  return readMemoryFigure(process, "VmHWM:");
}

double Worker::getCPUSeconds() const {
  clockid_t clock;
  if (!isAlive() || clock_getcpuclockid(process, &clock) != 0)
    return 0;
  return double(readNanoseconds(clock)) * 1e-9;
}

double Worker::getTotalCPUSeconds() const {
  return endedSeconds + getCPUSeconds() + status->childSeconds +
         double(status->ownAccount.unreapedNanoseconds) * 1e-9;
}

ActivitySeconds Worker::getActivitySeconds() const {
  const ActivityAccount &account = *status->account;
  auto get = [&](Activity activity) {
    return double(account.nanoseconds[size_t(activity)]) * 1e-9;
  };
  return {get(Activity::Pass), get(Activity::Codegen), get(Activity::Execution),
          double(account.fatalNanoseconds) * 1e-9};
}

std::optional<std::string> Worker::findExceededLimit() {
  if (status->activity == Activity::Harness)
    return std::nullopt;
  double cpuSeconds = getCPUSeconds();
  if (uint64_t ticks = status->ticks; ticks != seenTicks) {
    seenTicks = ticks;
    seenCPUSeconds = cpuSeconds;
    sinceSeen = {};
    return std::nullopt;
  }
  double limit = status->activity == Activity::Pass ? status->passSeconds.load()
                                                    : hangSeconds;
  if (cpuSeconds - seenCPUSeconds > limit ||
      sinceSeen.getSeconds() > hangSeconds * wallTimeFactor)
    return llvm::formatv("no end after {0:F1} seconds", limit).str();
  if (getResidentBytes() > maxResidentBytes)
    return llvm::formatv("no end after {0} GiB", maxResidentBytes >> 30).str();
  return std::nullopt;
}

static std::string readLastLine(int file) {
  std::string tail = readTail(file, 1024);
  StringRef text = StringRef(tail).rtrim();
  return text.substr(text.rfind('\n') + 1).str();
}

WorkerEvent Worker::collectDeath(std::optional<std::string> limit) {
  if (limit) {
    for (int sample = 0; sample < 20; ++sample) {
      kill(process, hangSignal);
      if (waitForInput(socket, /*milliseconds=*/50))
        break;
    }
    kill(process, SIGKILL);
  }
  if (status->activity != Activity::Harness)
    status->account->fatalNanoseconds += std::max<int64_t>(
        0, int64_t(getCPUSeconds() * 1e9) - status->announcedNanoseconds);
  int exitStatus = reap();

  WorkerDeath death;
  death.hung = limit.has_value();
  death.activity = status->activity;
  death.job = status->job;
  death.note.assign(status->note, status->noteBytes);
  death.frames = nameFrames(ArrayRef(status->frames, status->numFrames));
  if (limit) {
    death.cause = *limit;
  } else if (WIFSIGNALED(exitStatus)) {
    death.cause = strsignal(WTERMSIG(exitStatus));
    death.overflowedStack = status->overflowedStack;
    if (death.overflowedStack)
      death.cause += stackOverflowMark;
    // A kill comes from a person or from the kernel, not from the compiler.
    if (WTERMSIG(exitStatus) == SIGKILL)
      death.activity = Activity::Harness;
  } else {
    death.cause = "exit status " + std::to_string(WEXITSTATUS(exitStatus));
  }
  if (std::string lastWords = readLastLine(errorFile);
      !limit && !lastWords.empty())
    death.cause += ": " + lastWords;
  return {WorkerEvent::Kind::Death, "", std::move(death)};
}

std::optional<WorkerEvent> Worker::receive(int milliseconds) {
  if (!waitForInput(socket, milliseconds)) {
    if (std::optional<std::string> limit = findExceededLimit())
      return collectDeath(limit);
    return std::nullopt;
  }
  std::optional<std::string> packet = readPacket(socket);
  passOnOwnFault(*status, socket, errorFile);
  if (!packet)
    return collectDeath(std::nullopt);
  auto kind = WorkerEvent::Kind(packet->back());
  packet->pop_back();
  busy = kind == WorkerEvent::Kind::Message;
  return WorkerEvent{kind, std::move(*packet)};
}

WorkerEvent Worker::call(StringRef request, Post onMessage) {
  send(request);
  // A hang is noticed up to two looks late, which must not dwarf its limit.
  int milliseconds =
      int(std::clamp(hangSeconds * 1000 / 8, 2.0, double(watchMilliseconds)));
  while (true) {
    std::optional<WorkerEvent> event = receive(milliseconds);
    if (event && event->kind != WorkerEvent::Kind::Message)
      return std::move(*event);
    if (event && onMessage)
      onMessage(event->text);
  }
}

void Worker::waitForAny(ArrayRef<Worker *> workers, int milliseconds) {
  SmallVector<pollfd> requests;
  for (Worker *worker : workers)
    if (worker->busy)
      requests.push_back({worker->socket, POLLIN, 0});
  poll(requests.data(), requests.size(),
       std::min(milliseconds, watchMilliseconds));
}
