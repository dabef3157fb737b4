//===- Process.h - Runs a tool that may crash or hang ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_PROCESS_PROCESS_H
#define ASSAY_SUPPORT_PROCESS_PROCESS_H

#include "support/LLVM.h"

namespace assay::external {

struct ProcessResult {
  enum class End {
    Exited,
    Crashed,
    /// It took too much time or memory, printed without end, or was told to
    /// stop.
    Hung,
    /// It did not start, or someone else killed it: not the tool's fault.
    Lost,
  };

  End end = End::Exited;
  int exitCode = 0;
  /// The signal, the limit or the exit status, in words.
  std::string cause;
  std::string output, errors;

  bool succeeded() const { return end == End::Exited && exitCode == 0; }
};

/// Gives the absolute path of a program that is named by a path or is on PATH.
Expected<std::string> findProgram(StringRef name);

struct ProcessOptions {
  /// The time limit holds for each of this many parts of the work. The program
  /// ends a part by writing to standard error.
  size_t numParts = 1;
  /// NAME=VALUE entries that replace ours. By default, LLVM's tools do not
  /// spend seconds on the symbols of each crash.
  std::vector<std::string> environment = {"LLVM_DISABLE_SYMBOLIZATION=1"};
  /// Asked now and then while the program runs.
  std::function<bool()> shouldStop;
};

/// Runs `command` without a shell, on `input`, for at most `seconds`. Time in
/// which it waits for a processor does not count. Neither it nor its children
/// outlive the call or this process.
ProcessResult runProcess(ArrayRef<std::string> command, StringRef input,
                         double seconds, const ProcessOptions &options = {});

/// A program that stays alive, and answers packets (see Packets.h) on its
/// standard input, which is a socket. It starts at the first question, and
/// again after it has died. A fork starts one of its own.
class LiveProcess {
public:
  explicit LiveProcess(std::vector<std::string> command);
  ~LiveProcess();

  struct Answer {
    std::string packet;
    /// What it has meanwhile written to standard error.
    std::string errors;
  };
  /// Gives nothing if the program dies, or takes more than `seconds`.
  std::optional<Answer> ask(StringRef packet, double seconds);

private:
  struct Running;
  std::vector<std::string> command;
  std::unique_ptr<Running> running;
};

} // namespace assay::external

#endif // ASSAY_SUPPORT_PROCESS_PROCESS_H
