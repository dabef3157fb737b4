//===- HandlerTable.h - The meaning of each op ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A handler fails only after it has told the machine why: `return m.fault(..)`,
// or the failure of a call to the machine.
//
//   table.add<MyOp>([](MyOp op, Machine &m) { ...; return success(); });
//
// What depends only on the op can be worked out once a run:
//
//   table.addPrepared<MyOp>([](MyOp op, Machine &) -> Action {
//     ScalarType type = ScalarType::of(op.getType());
//     return [type](Machine &m) { ...; return success(); };
//   });
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_HANDLERTABLE_H
#define ASSAY_ORACLES_INTERPRETER_HANDLERTABLE_H

#include "oracles/interpreter/values/Scalar.h"

#include "llvm/ADT/FunctionExtras.h"
#include "llvm/ADT/StringMap.h"

namespace assay::interp {

class Machine;

/// Runs one particular op. It may be entered again before it returns, by
/// recursion or by another task, so it keeps no scratch state.
using Action = llvm::unique_function<LogicalResult(Machine &)>;

/// Called when an op is first reached. It may return an empty action after it
/// has stopped the machine.
using Preparer = std::function<Action(Operation *, Machine &)>;

/// Runs every op with the same function.
Preparer always(LogicalResult (*run)(Machine &));

struct Handler {
  Preparer prepare;
  /// Why there is no `prepare`.
  std::string reasonLeftOut;
  /// The op's region runs in a frame of its own, as a task's does.
  bool detachesRegion = false;
  /// If set, the inherent attributes that `prepare` heeds. An op that has any
  /// other is unsupported, unless that one is only a hint.
  std::optional<SmallVector<StringRef, 0>> heededAttributes;
};

class HandlerTable {
public:
  /// A later entry for an op replaces the earlier one.
  void set(StringRef opName, Handler handler) {
    handlers[opName] = std::move(handler);
  }
  const Handler *lookup(StringRef opName) const {
    auto found = handlers.find(opName);
    return found == handlers.end() ? nullptr : &found->second;
  }
  const llvm::StringMap<Handler> &getHandlers() const { return handlers; }
  llvm::StringMap<Handler> &getHandlers() { return handlers; }

  template <typename OpTy>
  void add(LogicalResult (*run)(OpTy, Machine &)) {
    set(OpTy::getOperationName(), {[run](Operation *op, Machine &) -> Action {
          return [run, op](Machine &m) { return run(OpTy(op), m); };
        }});
  }

  template <typename OpTy>
  void addPrepared(Action (*prepare)(OpTy, Machine &)) {
    set(OpTy::getOperationName(), {[prepare](Operation *op, Machine &m) {
          return prepare(OpTy(op), m);
        }});
  }

  /// For handlers that need no accessors of one kind of op.
  template <typename... OpTys>
  void addShared(const Preparer &prepare) {
    (set(OpTys::getOperationName(), {prepare}), ...);
  }

  /// Ops that do nothing themselves: declarations, hints, and terminators whose
  /// operands are what their region yields.
  template <typename... OpTys>
  void addInert() {
    (addInert(OpTys::getOperationName()), ...);
  }
  void addInert(StringRef opName);

  /// Programs that reach the op are Unsupported. The docs list the reason.
  void leaveOut(StringRef opName, StringRef reason) {
    set(opName, {nullptr, reason.str()});
  }

private:
  llvm::StringMap<Handler> handlers;
};

/// The handlers of the upstream dialects. Copy the table to extend it.
const HandlerTable &getStandardHandlers();
/// Adds to them for the whole process, before anything is interpreted.
void extendStandardHandlers(function_ref<void(HandlerTable &)> add);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_HANDLERTABLE_H
