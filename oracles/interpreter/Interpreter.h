//===- Interpreter.h - The reference interpreter --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_INTERPRETER_H
#define ASSAY_ORACLES_INTERPRETER_INTERPRETER_H

#include "oracles/outcome/Outcome.h"

namespace assay {

namespace interp {
class HandlerTable;
} // namespace interp

/// A run that exceeds a limit ends as Outcome::Status::LimitReached.
struct Limits {
  uint64_t steps = 200'000'000;
  uint64_t memoryBytes = uint64_t(1) << 30;
  uint64_t callDepth = 10'000;
  uint64_t tasks = 1'000'000;
};

struct InterpreterOptions {
  std::string entry = "main";
  /// Decides the order of tasks and of parallel iterations, and the result of
  /// ops that may give several. 0 is program order.
  uint64_t scheduleSeed = 0;
  Limits limits;
  bool checkRefCounts = false;
  /// If not, a sum that overflows in an affine expression is like a product
  /// that does.
  bool affineSumsWrap = true;
  /// If not, a divisor that is not positive is a fault of `affine.apply`, `min`
  /// and `max` too, whose results are otherwise poison.
  bool affineFaultsWait = true;
  /// If set, floats carry error bounds, under this licence. The values are the
  /// same without, and come sooner. `output` then has "VALUE~RADIUS" for a
  /// bounded float, "*" for a value that may be any, and ends in "..." where
  /// the program may branch either way.
  std::optional<FloatLicence> floats;
  /// The meaning of ops; null for interp::getStandardHandlers().
  const interp::HandlerTable *handlers = nullptr;
  /// If set, receives what `mlir-runner` would print.
  raw_ostream *output = nullptr;
  /// If set, is told the first defined value that each op result and block
  /// argument takes, for scalars, and for vectors and tensors of modest size.
  function_ref<void(mlir::Value, mlir::TypedAttr)> onFirstValue;
};

/// Runs the entry function of a valid module, which it leaves unchanged.
Outcome interpret(ModuleOp module, const InterpreterOptions &options);

} // namespace assay

#endif // ASSAY_ORACLES_INTERPRETER_INTERPRETER_H
