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

/// How a pass works, which helps to tell its bugs apart.
enum class PassTrait {
  AnalysesDataflow,
  /// It makes accesses go through copies of their buffers.
  StagesBuffers,
  RemovesTensors,
  RewritesLoops,
  /// It only counts a loop's iterations in another way, whatever the body does.
  RecountsIterations,
  /// It replaces some ops with those of a lower level.
  LowersOps,
  /// It does so for all ops of a dialect.
  ConvertsDialect,
};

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
  /// Why it is unclear that the pass owes a right result; empty if it does.
  std::string contested;
  /// The same, for a pass whose duty is unclear only on some programs. May be
  /// null.
  std::function<std::optional<std::string>(ModuleOp)> findDoubt;
  /// Says how the input breaks the pass's documented preconditions, if it does.
  /// May be null.
  std::function<std::optional<std::string>(ModuleOp)> findViolation;

  std::vector<PassTrait> traits;
  /// The dialects that the pass is about.
  std::vector<std::string> subjects;
  /// "llvm" or "emitc", for a conversion to that dialect.
  std::string conversionTarget;
  /// The pass whose code does the work, if that is another one.
  std::string sharesCodeWith;
  /// The option that names passes to run within this one, and its default.
  std::string innerPipelineOption, defaultInnerPipeline;

  bool has(PassTrait trait) const { return llvm::is_contained(traits, trait); }
};

/// Gives the contract of a pass with these options, or nothing if the pass has
/// no catalog row.
using ContractLookup =
    std::function<std::optional<PassContract>(const PassStep &)>;

} // namespace assay

#endif // ASSAY_SUPPORT_CASE_PASSCONTRACT_H
