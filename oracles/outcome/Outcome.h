//===- Outcome.h - What one run of a program did --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_OUTCOME_OUTCOME_H
#define ASSAY_ORACLES_OUTCOME_OUTCOME_H

#include "oracles/outcome/FindingKind.h"
#include "oracles/outcome/Observation.h"

namespace assay {

/// Something that a program must not do.
struct Fault {
  struct Note {
    Location location;
    std::string message;
  };

  FindingKind kind;
  std::string message;
  /// The op at fault. Machine code has none.
  std::optional<Location> location;
  /// The allocation, the free, the other access, and the call and task stack.
  std::vector<Note> notes;
  Circumstance circumstance = Circumstance::None;

  /// What a shaped value lacked, so that a caller can make up a better one.
  struct Misfit {
    SmallVector<int64_t> actual, needed;
    /// Otherwise `needed` are indices that had to lie within `actual`.
    bool needsEqualShape = false;
  };
  std::optional<Misfit> misfit;
  /// The op at fault, for as long as its module lives.
  Operation *op = nullptr;
};

struct RunStatistics {
  uint64_t ops = 0;
  /// Heap buffers only.
  uint64_t allocations = 0;
  uint64_t copies = 0;
  uint64_t peakBytes = 0;
  /// The most stack that the allocas of loops have left behind.
  uint64_t piledBytes = 0;
};

struct Outcome {
  enum class Status {
    Finished,
    /// See `fault`.
    Faulted,
    /// The program cannot be run here; `reason` names the op or the type.
    Unsupported,
    /// `reason` names the limit.
    LimitReached,
  };

  Status status = Status::Finished;
  /// All that was observed until the run ended, the entry's results last.
  Observations observations;
  std::optional<Fault> fault;
  std::string reason;
  /// Set if a finished run left heap buffers unfreed. A leak is no undefined
  /// behaviour, so it is kept apart from `fault`.
  std::optional<Fault> leak;
  /// Whether another schedule seed could have led to another run.
  bool usedSchedule = false;
  RunStatistics statistics;
  /// The types of the entry and of the functions without a body, by name. A
  /// back end needs its source's, since lowering erases element types.
  std::vector<std::pair<std::string, mlir::FunctionType>> signatures;
  /// The op that `reason` is about, if any.
  std::optional<Location> stoppedAt;
  /// Whether the reason is writes in no order that nothing reads.
  bool hasUnorderedWrites = false;
  /// Whether this is a second run, in another language, after a right one.
  bool followsRightRun = false;
  /// Whether the limit that was reached is that on steps.
  bool ranOutOfSteps = false;

  static Outcome faulted(FindingKind kind, const Twine &message) {
    return {Status::Faulted, {}, Fault{kind, message.str()}};
  }
  static Outcome unsupported(const Twine &reason) {
    return {Status::Unsupported, {}, std::nullopt, reason.str()};
  }
};

} // namespace assay

#endif // ASSAY_ORACLES_OUTCOME_OUTCOME_H
