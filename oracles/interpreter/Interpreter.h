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
  uint64_t steps = 500'000'000;
  uint64_t memoryBytes = uint64_t(1) << 30;
  uint64_t callDepth = 10'000;
  uint64_t tasks = 1'000'000;
  /// A loop that piles up allocas beyond this has overflowed the stack, which
  /// is a fault.
  uint64_t stackBytes = UINT64_MAX;
};

struct InterpreterOptions {
  std::string entry = "main";
  /// Decides the order of tasks and of parallel iterations, and the result of
  /// ops that may give several. 0 is program order.
  uint64_t scheduleSeed = 0;
  Limits limits;
  bool checkRefCounts = false;
  /// Whether no pass has touched the program. Some ops are undefined on bad
  /// operands and are declared pure all the same, so a pass may hoist one to
  /// where it is undefined and never used. A source has no such excuse, and is
  /// held to every word of the documentation.
  bool isSource = false;
  /// If set, floats carry error bounds, under this licence. The values are the
  /// same without, and come sooner. `output` then has "VALUE~RADIUS" for a
  /// bounded float, "*" for a value that may be any, and ends in "..." where
  /// the program may branch either way.
  std::optional<FloatLicence> floats;
  /// Runs an unregistered op without regions as a call of an external function.
  /// That is right only if the compiler under test does not know the op either.
  bool runsUnknownOps = false;
  /// The factor of the scalable dimensions of vectors.
  uint64_t vscale = 2;
  /// Outcome::signatures of the source. Lowering to LLVM erases the types that
  /// say what the entry returns and what an external function gets.
  ArrayRef<std::pair<std::string, mlir::FunctionType>> signatures;
  /// The meaning of ops; null for interp::getStandardHandlers().
  const interp::HandlerTable *handlers = nullptr;
  /// If set, receives what `mlir-runner` would print.
  raw_ostream *output = nullptr;
  /// If set, is told the first defined value that each op result and block
  /// argument takes, for scalars, and for vectors and tensors of modest size.
  function_ref<void(mlir::Value, mlir::TypedAttr)> onFirstValue;
};

/// On a module: it may print and return values that are not defined, as the
/// caller of a kernel does that cannot know which are. Those allow any value.
constexpr llvm::StringLiteral mayBeUndefinedAttr = "assay.may_be_undefined";

/// Runs the entry function of a valid module, which it leaves unchanged.
Outcome interpret(ModuleOp module, const InterpreterOptions &options);

} // namespace assay

#endif // ASSAY_ORACLES_INTERPRETER_INTERPRETER_H
