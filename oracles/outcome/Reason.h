//===- Reason.h - Why a case gets no verdict ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_OUTCOME_REASON_H
#define ASSAY_ORACLES_OUTCOME_REASON_H

#include "support/LLVM.h"

namespace assay {

/// What can stand between a case and a verdict. Reason.cpp has the words.
enum class Obstacle {
  UndefinedSource,
  ScheduleDependentSource,
  UnsupportedSource,
  SourceBeyondLimit,
  InvalidSource,
  SourceFailsNatively,
  UnreadableCase,
  RunLineNotFollowed,
  NothingToRun,
  NoCaller,
  EveryInputSkipped,
  MissingPass,
  PassNotRun,
  PassRefuses,
  OutsideContract,
  ToolchainDidNotRun,
  ToolchainCannotRead,
  UnreadableOutput,
  ToolchainIsFlaky,
  InterpreterCannotFollow,
  ReferenceFails,
  LoweringIncomplete,
  BackendCannotRun,
  NoOracle,
  UncomparedValues,
  Unconfirmed,
  NotInStockTool,
  HarnessDied,
};

/// The name that JSON uses, such as "undefined-source".
StringRef getObstacleName(Obstacle obstacle);
std::optional<Obstacle> parseObstacleName(StringRef name);
/// The words for users, such as "the source has undefined behaviour".
StringRef describe(Obstacle obstacle);

struct Reason {
  Reason(Obstacle obstacle, const Twine &detail = "")
      : obstacle(obstacle), detail(detail.str()) {}

  /// The obstacle in words, then the detail.
  std::string str() const;

  /// Whether the program, and not the harness or the compiler, is at fault.
  bool blamesSource() const {
    return obstacle == Obstacle::UndefinedSource ||
           obstacle == Obstacle::ScheduleDependentSource;
  }

  Obstacle obstacle;
  /// The particulars, for people to read. No code branches on them.
  std::string detail;
};

inline bool operator==(const std::optional<Reason> &reason, Obstacle obstacle) {
  return reason && reason->obstacle == obstacle;
}
inline bool operator!=(const std::optional<Reason> &reason, Obstacle obstacle) {
  return !(reason == obstacle);
}

} // namespace assay

#endif // ASSAY_ORACLES_OUTCOME_REASON_H
