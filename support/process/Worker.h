//===- Worker.h - A supervised child process ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A worker is a fork, so it starts with everything that its supervisor has set
// up. It is watched from outside, since a process that corrupted its heap
// cannot be trusted to report on itself, and it dies with its supervisor.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_PROCESS_WORKER_H
#define ASSAY_SUPPORT_PROCESS_WORKER_H

#include "support/Clock.h"
#include "support/process/Activity.h"

#include <functional>

namespace assay {

struct WorkerStatus;

struct WorkerDeath {
  /// Whether it was killed for taking too much time or memory.
  bool hung = false;
  bool overflowedStack = false;
  Activity activity = Activity::Harness;
  /// The job of runInterleaved whose turn it was.
  size_t job = 0;
  /// Its last note; see leaveNoteForSupervisor.
  std::string note;
  /// The signal or the limit, and its last words on standard error.
  std::string cause;
  std::vector<std::string> frames;
};

struct WorkerEvent {
  enum class Kind {
    /// Posted while the request is still being served.
    Message,
    Reply,
    Death,
  };

  Kind kind;
  std::string text;
  WorkerDeath death;
};

/// What all workers share, whatever they exchange. Channel.h has the rest.
class Worker {
public:
  ~Worker();
  Worker(const Worker &) = delete;
  Worker &operator=(const Worker &) = delete;

  /// Waits until one of the busy `workers` may have an event.
  static void waitForAny(ArrayRef<Worker *> workers, int milliseconds);

  /// Kills the process. The next request starts a fresh one.
  void stop();

  bool isAlive() const { return process >= 0; }
  bool isBusy() const { return busy; }
  /// These are zero unless the process is alive.
  uint64_t getResidentBytes() const;
  uint64_t getPeakResidentBytes() const;
  double getCPUSeconds() const;

  /// These sum up all its processes so far, and their children.
  double getTotalCPUSeconds() const;
  ActivitySeconds getActivitySeconds() const;

protected:
  using Post = function_ref<void(StringRef message)>;
  /// Runs in the child, and returns the reply.
  using Service = std::function<std::string(StringRef request, Post post)>;

  /// An activity of the compiler that takes `hangSeconds` of CPU time counts as
  /// hung; our own activities are not timed.
  Worker(Service service, double hangSeconds);

  /// Hands over a request, to a new process if none is alive.
  void send(StringRef request);
  /// Returns the next event, if one comes within `milliseconds`.
  std::optional<WorkerEvent> receive(int milliseconds);
  /// Sends a request, and waits for the reply or the worker's death.
  WorkerEvent call(StringRef request, Post onMessage = nullptr);

  /// Reaps the process. If it has exceeded a `limit`, that first ends it.
  WorkerEvent collectDeath(std::optional<std::string> limit);

private:
  void start();
  [[noreturn]] void serve(int connection);
  /// Waits for the process to end, and returns its status.
  int reap();
  /// Names the limit that the current activity has exceeded, if any.
  std::optional<std::string> findExceededLimit();

  Service service;
  double hangSeconds;
  WorkerStatus *status;
  int process = -1;
  int socket = -1;
  /// An anonymous file that takes the worker's standard error.
  int errorFile;
  bool busy = false;
  double endedSeconds = 0;

  /// When the current activity was first seen.
  uint64_t seenTicks = 0;
  double seenCPUSeconds = 0;
  Stopwatch sinceSeen;
};

} // namespace assay

#endif // ASSAY_SUPPORT_PROCESS_WORKER_H
