//===- SandboxedParser.h - Keeps MLIR's crashes out of a target -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// MLIR's parser and verifier crash on some odd inputs. A target for our own
// code lets a worker go ahead with what may do that. With ASSAY_SANITIZE, a
// crash of ours in that worker still ends the run.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_FUZZERS_TARGETS_SANDBOXEDPARSER_H
#define ASSAY_FUZZERS_TARGETS_SANDBOXEDPARSER_H

#include "support/process/Channel.h"

namespace assay {

class SandboxedParser {
public:
  using Job = std::function<std::string(StringRef input, MLIRContext &context)>;

  explicit SandboxedParser(Job job);

  /// What the job returns in a worker; nothing if it crashes or hangs there.
  std::optional<std::string> tryInWorker(StringRef input);

  /// Counts one use. A context only grows, so now and then it is a new one, and
  /// no IR may outlive a use.
  MLIRContext &useContext();

private:
  std::unique_ptr<MLIRContext> context;
  unsigned numUses = 0;
  TypedWorker<std::string, std::string> worker;
};

} // namespace assay

#endif // ASSAY_FUZZERS_TARGETS_SANDBOXEDPARSER_H
