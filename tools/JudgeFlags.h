//===- JudgeFlags.h - The flags of the commands that judge ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_TOOLS_JUDGEFLAGS_H
#define ASSAY_TOOLS_JUDGEFLAGS_H

#include "fuzzers/campaign/Harness.h"
#include "tools/Command.h"

namespace assay {

class JudgeFlags {
public:
  explicit JudgeFlags(llvm::cl::SubCommand &command);

  /// Loads the plugins, so it comes before any case is read.
  Expected<std::unique_ptr<Harness>> createHarness(MLIRContext &context) const;
  /// The same for another tool than --opt names; for the linked MLIR if none.
  Expected<std::unique_ptr<Harness>> createHarness(MLIRContext &context,
                                                   StringRef optPath) const;
  bool choosesToolchain() const {
    return opt.getNumOccurrences() || runner.getNumOccurrences();
  }

  /// What --pass-pipeline gives; nothing without the flag.
  Expected<std::optional<Pipeline>> parseGivenPipeline() const;
  /// The same, resolved.
  Expected<std::optional<Pipeline>> getPipeline(Toolchain &toolchain) const;

  /// Overrides the settings for which there was a flag.
  void applyTo(RunSettings &settings) const;
  /// The same for the pipeline too, and checks that its passes exist.
  Error applyTo(Case &testCase, Toolchain &toolchain) const;

private:
  Error addReference(JudgeSetup &setup) const;

  llvm::cl::opt<std::string> pipeline;
  llvm::cl::opt<std::string> referencePipeline;
  llvm::cl::list<std::string> oracles;
  llvm::cl::opt<std::string> entry;
  llvm::cl::opt<bool> optimize;
  llvm::cl::opt<bool> stockRuntime;
  llvm::cl::opt<uint64_t> route;
  llvm::cl::opt<uint64_t> vscale;
  llvm::cl::opt<double> tolerance;
  llvm::cl::opt<double> hangSeconds;
  llvm::cl::list<std::string> passPlugins;
  llvm::cl::list<std::string> dialectPlugins;
  llvm::cl::list<std::string> catalogFiles;
  llvm::cl::opt<std::string> opt;
  llvm::cl::list<std::string> optArguments;
  llvm::cl::opt<std::string> runner;
  llvm::cl::opt<std::string> runnerLibraries;
};

} // namespace assay

#endif // ASSAY_TOOLS_JUDGEFLAGS_H
