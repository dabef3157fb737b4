//===- PassContract.h - What a pass may and may not do --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The pass catalog states contracts and the oracles enforce them. They meet
// here, so that the oracles need nothing from the generators.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_CASE_PASSCONTRACT_H
#define ASSAY_SUPPORT_CASE_PASSCONTRACT_H

#include "support/case/Pipeline.h"

#include <functional>

namespace assay {

enum class LeakEffect {
  /// A program that freed everything still does.
  Keeps,
  /// The pass may add buffers that nothing frees.
  MayLeak,
  /// The pass must leave a program that frees everything.
  FreesAll,
};

/// The passes that the harness gives a role of their own.
inline constexpr llvm::StringLiteral canonicalizerPass = "canonicalize";
inline constexpr llvm::StringLiteral schedulePass = "transform-interpreter";
inline constexpr llvm::StringLiteral scheduleLoaderPass =
    "transform-preload-library";
inline constexpr llvm::StringLiteral scheduleEraserPass =
    "test-transform-dialect-erase-schedule";

struct PassContract {
  /// Parts of the error messages with which the pass may refuse its input.
  std::vector<std::string> refusals;
  LeakEffect leaks = LeakEffect::Keeps;
  /// The pass may reassociate or approximate float arithmetic.
  bool inexactFloats = false;
  /// From this pass on, async reference counts must be right.
  bool insertsRefCounts = false;
  /// The pass may take a private function that nothing calls for dead.
  bool needsPublicEntry = false;
  /// The pass only prepares a lit test for running, which the harness can do
  /// without it.
  bool onlyPreparesRun = false;
  /// Why it is unclear that the pass owes a right result; empty if it does.
  std::string contested;
  /// The same, for a pass whose duty is unclear only on some programs. May be
  /// null.
  std::function<std::optional<std::string>(ModuleOp)> findDoubt;
  /// The same for a schedule, whose doubts are about the IR that it gets and
  /// not about the source. May be null.
  std::function<std::optional<std::string>(ModuleOp)> findDoubtInInput;
  /// Says how the input breaks the pass's documented preconditions, if it does.
  /// May be null.
  std::function<std::optional<std::string>(ModuleOp)> findViolation;

  /// The name under which signatures file this pass's bugs, if other passes run
  /// the same code. Empty otherwise.
  std::string sharedCode;
  /// The dialect for a back end that the pass converts to.
  enum class Target { None, LLVM, EmitC };
  Target target = Target::None;
  /// The pass acts on what a dataflow analysis says.
  bool runsDataflow = false;
  /// The option, with its default value, that names passes for this one to run.
  std::string innerPipeline;
};

/// Gives the contract of a pass with these options, or nothing if the pass has
/// no catalog row.
using ContractLookup =
    std::function<std::optional<PassContract>(const PassStep &)>;

} // namespace assay

#endif // ASSAY_SUPPORT_CASE_PASSCONTRACT_H
