//===- Process.cpp --------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/process/Process.h"

#include "support/Clock.h"
#include "support/Files.h"
#include "support/process/Packets.h"
#include "support/process/WorkerStatus.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace assay;
using namespace assay::external;
using End = ProcessResult::End;

static constexpr uint64_t maxResidentBytes = uint64_t(4) << 30;
static constexpr size_t maxPrintedBytes = size_t(256) << 20;
static constexpr int watchMilliseconds = 50;
/// What shells, and so wrapper scripts, exit with.
static constexpr int cannotStartCode = 127, signalCodeBase = 128;

namespace {
/// An anonymous file. Unlike a pipe, it never blocks the tool.
class MemoryFile {
public:
  MemoryFile() = default;
  MemoryFile(const MemoryFile &) = delete;
  MemoryFile &operator=(const MemoryFile &) = delete;
  ~MemoryFile() { close(descriptor); }

  bool fill(StringRef text) const {
    return pwrite(descriptor, text.data(), text.size(), 0) ==
           ssize_t(text.size());
  }
  size_t getSize() const {
    struct stat status{};
    fstat(descriptor, &status);
    return status.st_size;
  }
  std::string read() const {
    std::string text(std::min(getSize(), maxPrintedBytes), '\0');
    text.resize(
        std::max<ssize_t>(0, pread(descriptor, text.data(), text.size(), 0)));
    return text;
  }

  /// Reads the text, and makes the file empty again.
  std::string take() const {
    std::string text = read();
    if (!text.empty() && ftruncate(descriptor, 0) == 0)
      lseek(descriptor, 0, SEEK_SET);
    return text;
  }

  const int descriptor = memfd_create("tool", MFD_CLOEXEC);
};

struct Streams {
  MemoryFile input, output, errors;
};

/// What a process and its descendants use.
struct Usage {
  double cpuSeconds = 0;
  uint64_t residentBytes = 0;
  bool isRunnable = false;
};
} // namespace

static SmallVector<std::string> readWords(const Twine &path, char after = 0) {
  auto file = llvm::MemoryBuffer::getFileAsStream(path);
  StringRef text = file ? (*file)->getBuffer() : "";
  SmallVector<StringRef> words;
  llvm::SplitString(text.substr(text.rfind(after) + 1), words);
  return {words.begin(), words.end()};
}

static void addUsage(const std::string &process, Usage &usage) {
  // Places in /proc/PID/stat, after the name. The times are the process's own
  // and those of its ended children.
  constexpr size_t state = 0, firstTime = 11, numTimes = 4, pages = 21;
  SmallVector<std::string> fields =
      readWords("/proc/" + process + "/stat", ')');
  if (fields.size() <= pages)
    return;
  usage.isRunnable |= fields[state] == "R" || fields[state] == "D";
  for (const std::string &ticks : ArrayRef(fields).slice(firstTime, numTimes))
    usage.cpuSeconds += std::stod(ticks) / double(sysconf(_SC_CLK_TCK));
  usage.residentBytes += std::stoull(fields[pages]) * getpagesize();
  for (const std::string &child :
       readWords("/proc/" + process + "/task/" + process + "/children"))
    addUsage(child, usage);
}

/// Runs in the child, which still shares our memory.
[[noreturn]] static void becomeTool(char **arguments, char **environment,
                                    const Streams &streams, int lifeline) {
  // Only we hold the other end of the lifeline. However we end, the kernel then
  // kills the tool's whole process group, with what a wrapper script started.
  setpgid(0, 0);
  fcntl(lifeline, F_SETOWN, -getpid());
  fcntl(lifeline, F_SETSIG, SIGKILL);
  fcntl(lifeline, F_SETFL, O_ASYNC);
  fcntl(lifeline, F_SETFD, 0);

  signal(SIGINT, SIG_DFL);
  signal(SIGTERM, SIG_DFL);
  rlimit noCoreFiles{0, 0};
  setrlimit(RLIMIT_CORE, &noCoreFiles);
  dup2(streams.input.descriptor, STDIN_FILENO);
  dup2(streams.output.descriptor, STDOUT_FILENO);
  dup2(streams.errors.descriptor, STDERR_FILENO);
  execve(arguments[0], arguments, environment);
  _exit(cannotStartCode);
}

static std::vector<char *> getPointers(ArrayRef<std::string> words) {
  std::vector<char *> pointers;
  for (const std::string &word : words)
    pointers.push_back(const_cast<char *>(word.c_str()));
  return pointers;
}

static pid_t start(ArrayRef<std::string> command,
                   ArrayRef<std::string> settings, const Streams &streams,
                   int lifeline) {
  std::vector<char *> arguments = getPointers(command);
  arguments.push_back(nullptr);
  std::vector<char *> environment = getPointers(settings);
  for (char **variable = environ; *variable; ++variable)
    if (llvm::none_of(settings, [&](StringRef setting) {
          return setting.split('=').first ==
                 StringRef(*variable).split('=').first;
        }))
      environment.push_back(*variable);
  environment.push_back(nullptr);

  // fork would copy the page tables of a large process, and posix_spawn cannot
  // set up the lifeline.
  // NOLINTBEGIN(bugprone-unsafe-functions,clang-analyzer-*fork)
  pid_t process = vfork();
  if (process == 0)
    becomeTool(arguments.data(), environment.data(), streams, lifeline);
  // NOLINTEND(bugprone-unsafe-functions,clang-analyzer-*fork)
  return process;
}

/// Leaves the process to be reaped, so that its group keeps its number.
static bool hasEnded(pid_t process) {
  siginfo_t info{};
  return waitid(P_PID, process, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

/// Waits for the end of the process, or names the limit that it exceeds.
static std::optional<std::string> watch(pid_t process, int lifeline,
                                        const Streams &streams, double seconds,
                                        const ProcessOptions &options) {
  Stopwatch sinceLook;
  Usage last;
  double spent = 0, spentAtProgress = 0;
  size_t numErrorBytes = 0;
  while (!hasEnded(process)) {
    // The lifeline breaks a moment before the tool ends.
    pollfd broken{lifeline, 0, 0};
    if (poll(&broken, 1, watchMilliseconds) > 0)
      usleep(200);
    if (sinceLook.getSeconds() * 1000 < watchMilliseconds)
      continue;

    if (options.shouldStop && options.shouldStop())
      return "stopped";

    Usage usage;
    addUsage(std::to_string(process), usage);
    double elapsed = std::exchange(sinceLook, {}).getSeconds();
    // This process may have been suspended, as by Ctrl-Z.
    spent += usage.isRunnable ? usage.cpuSeconds - last.cpuSeconds
                              : std::min(elapsed, 1.0);
    last = usage;
    if (size_t size = streams.errors.getSize();
        std::exchange(numErrorBytes, size) != size)
      spentAtProgress = spent;

    if (spent - spentAtProgress > seconds ||
        spent > seconds * double(options.numParts))
      return llvm::formatv("no end after {0:F1} seconds", seconds).str();
    if (usage.residentBytes > maxResidentBytes)
      return llvm::formatv("no end after {0} GiB", maxResidentBytes >> 30)
          .str();
    if (streams.output.getSize() + numErrorBytes > maxPrintedBytes)
      return llvm::formatv("no end after printing {0} MiB",
                           maxPrintedBytes >> 20)
          .str();
  }
  return std::nullopt;
}

/// An LLVM tool prints its stack when it is aborted.
static void askForStack(pid_t process) {
  kill(-process, SIGABRT);
  for (Stopwatch waited; !hasEnded(process) && waited.getSeconds() < 2;)
    usleep(1000);
}

static void describeEnd(int status, ProcessResult &result) {
  result.exitCode = WIFEXITED(status) ? WEXITSTATUS(status)
                                      : signalCodeBase + WTERMSIG(status);
  int signal = result.exitCode - signalCodeBase;
  if (signal > 0 && signal < NSIG) {
    bool isFromOutside = llvm::is_contained({SIGKILL, SIGTERM, SIGINT}, signal);
    result.end = isFromOutside ? End::Lost : End::Crashed;
    result.cause = strsignal(signal);
    return;
  }
  result.cause = "exit status " + std::to_string(result.exitCode);
  if (result.exitCode == cannotStartCode)
    result.end = End::Lost;
}

ProcessResult external::runProcess(ArrayRef<std::string> command,
                                   StringRef input, double seconds,
                                   const ProcessOptions &options) {
  Streams streams;
  int lifeline[2];
  if (!streams.input.fill(input) || pipe2(lifeline, O_CLOEXEC) != 0)
    return {End::Lost, 0, llvm::sys::StrError()};
  pid_t process = start(command, options.environment, streams, lifeline[0]);
  ProcessResult result{End::Lost, 0, llvm::sys::StrError()};
  close(lifeline[0]);
  if (process > 0) {
    std::optional<std::string> limit =
        watch(process, lifeline[1], streams, seconds, options);
    if (limit)
      askForStack(process);
    kill(-process, SIGKILL);
    int status = 0;
    llvm::sys::RetryAfterSignal(-1, ::waitpid, process, &status, 0);
    result = {limit ? End::Hung : End::Exited, 0, limit.value_or(""),
              streams.output.read(), streams.errors.read()};
    if (!limit)
      describeEnd(status, result);
  }
  close(lifeline[1]);
  return result;
}

struct LiveProcess::Running {
  explicit Running(ArrayRef<std::string> command) {
    int ends[2], lifelineEnds[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
      return;
    socket = ends[0];
    dup3(ends[1], streams.input.descriptor, O_CLOEXEC);
    close(ends[1]);
    if (pipe2(lifelineEnds, O_CLOEXEC) != 0)
      return;
    lifeline = lifelineEnds[1];
    process =
        start(command, ProcessOptions().environment, streams, lifelineEnds[0]);
    close(lifelineEnds[0]);
    // Only the program may hold its end, or we would never see it close.
    dup3(streams.output.descriptor, streams.input.descriptor, O_CLOEXEC);
  }
  Running(const Running &) = delete;
  Running &operator=(const Running &) = delete;

  ~Running() {
    if (process > 0 && owner == getpid()) {
      kill(-process, SIGKILL);
      llvm::sys::RetryAfterSignal(-1, ::waitpid, process, nullptr, 0);
      if (WorkerStatus *status = getOwnWorkerStatus())
        status->account->unreapedNanoseconds -= usedNanoseconds;
    }
    close(socket);
    close(lifeline);
  }

  /// Whether something comes within the limits.
  bool awaitPacket(double seconds) const {
    // A busy machine must not fake a hang.
    constexpr double wallTimeFactor = 30;
    Stopwatch waited;
    for (pollfd ready{socket, POLLIN, 0};
         poll(&ready, 1, watchMilliseconds) <= 0;) {
      Usage usage;
      addUsage(std::to_string(process), usage);
      if (usage.cpuSeconds - double(usedNanoseconds) * 1e-9 > seconds ||
          waited.getSeconds() > seconds * wallTimeFactor ||
          usage.residentBytes > maxResidentBytes ||
          streams.output.getSize() + streams.errors.getSize() > maxPrintedBytes)
        return false;
    }
    return true;
  }

  void accountForTime() {
    clockid_t clock;
    if (clock_getcpuclockid(process, &clock) != 0)
      return;
    int64_t spent =
        std::max<int64_t>(0, readNanoseconds(clock) - usedNanoseconds);
    usedNanoseconds += spent;
    if (WorkerStatus *status = getOwnWorkerStatus()) {
      status->account->unreapedNanoseconds += spent;
      status->account->nanoseconds[size_t(Activity::Pass)] += spent;
    }
  }

  Streams streams;
  pid_t owner = getpid(), process = -1;
  int socket = -1, lifeline = -1;
  int64_t usedNanoseconds = 0;
  unsigned numAnswers = 0;
};

LiveProcess::LiveProcess(std::vector<std::string> command)
    : command(std::move(command)) {}
LiveProcess::~LiveProcess() = default;

std::optional<LiveProcess::Answer> LiveProcess::ask(StringRef packet,
                                                    double seconds) {
  // A compiler's context only ever grows.
  constexpr unsigned maxAnswers = 50'000;
  if (!running || running->owner != getpid() ||
      running->numAnswers == maxAnswers)
    running = std::make_unique<Running>(command);
  std::optional<std::string> answer;
  if (running->process > 0) {
    writePacket(running->socket, packet);
    if (running->awaitPacket(seconds))
      answer = readPacket(running->socket);
  }
  if (!answer) {
    running.reset();
    return std::nullopt;
  }
  ++running->numAnswers;
  running->accountForTime();
  running->streams.output.take();
  return Answer{std::move(*answer), running->streams.errors.take()};
}

Expected<std::string> external::findProgram(StringRef name) {
  if (name.empty())
    return makeError("the path of a program is empty");
  llvm::ErrorOr<std::string> path = llvm::sys::findProgramByName(name);
  if (!path)
    return makeError("there is no program '" + name + "' on PATH");
  if (!llvm::sys::fs::exists(*path))
    return makeError("there is no program '" + name + "'");
  if (!llvm::sys::fs::can_execute(*path))
    return makeError("'" + name + "' is not an executable file");
  return makeAbsolute(*path);
}
