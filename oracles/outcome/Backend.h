//===- Backend.h - A road from MLIR to execution --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_OUTCOME_BACKEND_H
#define ASSAY_ORACLES_OUTCOME_BACKEND_H

#include "oracles/outcome/Outcome.h"
#include "support/case/Case.h"

namespace assay {

/// The names in --oracles. The first is the interpreter, the others are back
/// ends.
inline constexpr llvm::StringLiteral stepsOracle = "steps";
inline constexpr llvm::StringLiteral nativeOracle = "native";
inline constexpr llvm::StringLiteral emitCOracle = "emitc";

/// Completes the lowering wherever a pipeline stops, and runs the result. It
/// only names the passes: the judge runs them on the toolchain under test, so
/// that they can be blamed like any other.
class Backend {
public:
  virtual ~Backend() = default;

  /// The oracle's name in --oracles.
  virtual StringRef getName() const = 0;

  /// Says which program is missing, if the back end needs any.
  virtual Error checkTools() { return Error::success(); }

  /// Whether every use of freed memory is caught.
  virtual bool checksHeap() const { return false; }

  /// The passes to run next on `module`, which `history` has led to. Empty when
  /// there is nothing more to try.
  virtual Pipeline planLowering(ModuleOp module, ArrayRef<PassStep> history,
                                const RunSettings &settings) = 0;

  /// Runs a lowered module, which it may change. Ops that were left unlowered
  /// make the outcome Unsupported. `source` is the run to be matched: it tells
  /// how long a run may take, and whether schedules matter.
  virtual Outcome execute(ModuleOp module, const RunSettings &settings,
                          const Outcome &source, bool checkRefCounts) = 0;

  /// How many runs can share their fixed cost; see support/process/Batch.h.
  virtual size_t getBatchSize() const { return 1; }
};

/// The CPU seconds after which compiled code counts as hung: hundreds of times
/// what it needs for the source's work.
double getCpuBudget(const Outcome &source);
/// The same for the number of its observations.
size_t getObservationBudget(const Outcome &source);

} // namespace assay

#endif // ASSAY_ORACLES_OUTCOME_BACKEND_H
