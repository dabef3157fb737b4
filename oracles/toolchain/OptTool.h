//===- OptTool.h - Someone's mlir-opt, as text in and out -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A tool on our own release of MLIR stays alive; see ServerPlugin.cpp.
//
// With any other, jobs that wait together go to one process as the chunks of
// --split-input-file, each with its own pipeline where the tool takes
// reproducers. A chunk that does not parse follows each job. Its error
// separates the jobs' diagnostics, and tells which job was running if the tool
// dies. That job then runs alone, so a crash is never blamed on a case that
// only shared the process.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_TOOLCHAIN_OPTTOOL_H
#define ASSAY_ORACLES_TOOLCHAIN_OPTTOOL_H

#include "oracles/toolchain/OptJob.h"
#include "oracles/toolchain/ProbeCache.h"
#include "support/process/Batch.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace assay::external {

class OptTool {
public:
  /// Asks the tool what it can do. `command` is its path and its fixed flags.
  static Expected<std::unique_ptr<OptTool>>
  probe(std::vector<std::string> command, double hangSeconds);

  /// From now on, answers are no longer kept on disk.
  void endProbing() { probes.reset(); }

  /// Gives what a process of its own would. It waits for other jobs.
  ProcessResult run(OptJob job);
  std::vector<ProcessResult> runAll(ArrayRef<OptJob> jobs);

  /// The passes that the tool makes of `pipeline`, with every option. Empty if
  /// it does not say.
  std::string spellOut(StringRef pipeline) const;

  /// Prints `text` in the generic form, with its locations.
  ProcessResult printGeneric(StringRef text) const;

  /// Such as "19.1.7"; empty if the tool does not say.
  StringRef getVersion() const { return version; }
  bool canBatch() const { return splitsInput && !server; }
  bool staysAlive() const { return server != nullptr; }

  /// What --help lists, which leaves out the passes of plugins.
  bool listsPass(StringRef name) const { return passes.contains(name); }
  bool listsPipeline(StringRef name) const { return pipelines.contains(name); }
  bool listsOption(StringRef pass, StringRef option) const;
  std::vector<std::string> getPassNames() const;

private:
  struct Task {
    const OptJob *job;
    ProcessResult *result;
  };

  OptTool(std::vector<std::string> command, double hangSeconds)
      : command(std::move(command)), hangSeconds(hangSeconds) {}

  void readHelp(StringRef help);
  void probeBatches();
  void probeServer();
  double getTimeLimit() const;
  std::optional<ProcessResult> askServer(const OptJob &job);

  ProcessResult invoke(ArrayRef<std::string> flags, StringRef input,
                       size_t numParts = 1) const;
  ProcessResult invokeOnChunks(ArrayRef<Task> tasks) const;
  void runTogether(ArrayRef<Task> tasks) const;

  std::vector<std::string> command;
  double hangSeconds;
  std::string version;
  std::optional<ProbeCache> probes;
  std::unique_ptr<LiveProcess> server;
  /// The options of each pass and of each named pipeline.
  llvm::StringMap<llvm::StringSet<>> passes;
  llvm::StringSet<> pipelines;
  bool splitsInput = false;
  /// Whether a chunk can bring its own pipeline, and whether that takes a flag.
  bool runsReproducers = false, hasReproducerFlag = false;
  Batcher<OptJob, ProcessResult> batcher{
      [this](ArrayRef<OptJob> jobs) { return runAll(jobs); }};
};

/// A tool's first error without its location, and the line that it points at.
struct ToolError {
  StringRef message, sourceLine;
};
ToolError findFirstError(StringRef errors);

} // namespace assay::external

#endif // ASSAY_ORACLES_TOOLCHAIN_OPTTOOL_H
