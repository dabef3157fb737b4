//===- FindingKind.h - The ways in which a case fails ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_OUTCOME_FINDINGKIND_H
#define ASSAY_ORACLES_OUTCOME_FINDINGKIND_H

#include "support/LLVM.h"

namespace assay {

enum class FindingKind {
  WrongResult,
  UseAfterFree,
  DoubleFree,
  InvalidFree,
  Leak,
  OutOfBounds,
  UninitializedRead,
  WriteToConstant,
  DataRace,
  Deadlock,
  RefCount,
  UndefinedBehavior,
  RuntimeCrash,
  RuntimeHang,
  InvalidIR,
  LoweringFailure,
  CompilerCrash,
  CompilerHang,
};

/// The name that JSON and messages use, such as "use-after-free".
StringRef getKindName(FindingKind kind);
std::optional<FindingKind> parseKindName(StringRef name);

/// What the kind alone does not say.
enum class Circumstance {
  None,
  ErasedValue,
  StackOverflow,
  RejectedByTranslator,
  RejectedByLLVM,
  RejectedByCompiler,
};

StringRef getCircumstanceName(Circumstance circumstance);
std::optional<Circumstance> parseCircumstanceName(StringRef name);

/// Whether it takes a run of the compiled program to see this kind.
bool isMiscompile(FindingKind kind);

/// A pass that uses freed memory gives either, as the heap happens to lie.
bool isCrashOrInvalidIR(FindingKind kind);

} // namespace assay

#endif // ASSAY_ORACLES_OUTCOME_FINDINGKIND_H
