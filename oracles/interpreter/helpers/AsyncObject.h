//===- AsyncObject.h - Tokens, values and groups --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_HELPERS_ASYNCOBJECT_H
#define ASSAY_ORACLES_INTERPRETER_HELPERS_ASYNCOBJECT_H

#include "oracles/interpreter/Machine.h"
#include "oracles/interpreter/Scheduler.h"

namespace assay::interp {

/// A token, a value or a group. All are events: what was done before one became
/// ready happens before what follows a wait for it.
struct AsyncObject : Object {
  /// A point in a strand.
  struct Moment {
    Operation *op;
    uint32_t strand;
    uint32_t time;
  };

  /// A group is ready once `numMissing` members have been added and are ready.
  static Ref<AsyncObject> create(Machine &m, int64_t numMissing = 1);

  bool isReady() const { return numMissing == 0; }
  /// Makes a token or a value ready, or counts a member of a group as ready.
  void complete(Machine &m, const VectorClock &after, bool hasFailed);
  /// Makes `task` wait for this as well, once it starts or calls `wait`.
  void addWaiter(Task &task);

  /// These check the reference count, if the run does.
  LogicalResult use(Machine &m);
  LogicalResult dropReferences(Machine &m, int64_t count);

  Operation *createdBy = nullptr;
  int64_t numMissing = 1;
  bool isError = false;
  VectorClock clock;
  std::vector<Task *> waiters;
  /// Those that it was added to before it was ready.
  SmallVector<Ref<AsyncObject>, 1> groups;

  RuntimeValue payload;
  std::optional<Moment> storedAt;

  int64_t groupSize = 0;
  int64_t numAdded = 0;

  int64_t references = 1;
  /// An external function has got it, and may have kept or dropped references.
  bool hasEscaped = false;
  Operation *releasedBy = nullptr;
  /// Each use must come before one of the drops.
  SmallVector<Moment, 1> uses;
  VectorClock drops;

  Reservation reservation;
};

AsyncObject::Moment getMoment(Machine &m);

/// The operand, after a check of its reference count. Null on failure.
AsyncObject *useAsyncOperand(Machine &m, unsigned index);

/// What `async` and `async.runtime` have in common.
LogicalResult createGroup(Machine &m);
LogicalResult addToGroup(Machine &m);
/// Suspends the current task until `object` is ready.
LogicalResult block(Machine &m, AsyncObject &object);
/// What a value holds: uninitialised data if nothing was stored.
LogicalResult loadPayload(Machine &m, AsyncObject &value);

/// Fails the task if the op is in the body of an `async.execute` or an
/// `async.func`; the machine then goes on. Anywhere else, it is a fault.
LogicalResult raiseError(Machine &m, const Twine &message);

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_HELPERS_ASYNCOBJECT_H
