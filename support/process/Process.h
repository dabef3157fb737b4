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
    /// It took too much time or memory, or printed without end.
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

/// Runs `command` without a shell, on `input`. It has `seconds` for each of up
/// to `numParts` parts of its work, and ends one by writing to standard error.
/// Time in which it waits for a processor does not count. Neither it nor its
/// children outlive the call or this process.
ProcessResult runProcess(ArrayRef<std::string> command, StringRef input,
                         double seconds, size_t numParts = 1);

} // namespace assay::external

#endif // ASSAY_SUPPORT_PROCESS_PROCESS_H
