//===- AsyncObject.cpp ----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/helpers/AsyncObject.h"

using namespace assay;
using namespace assay::interp;

static constexpr uint64_t stepsPerObject = 10;
/// With the nodes of its clock.
static constexpr uint64_t bytesPerObject = 512;

AsyncObject::Moment interp::getMoment(Machine &m) {
  const Strand &strand = m.getScheduler().getCurrent().strand;
  return {m.getOp(), strand.id, strand.time};
}

Ref<AsyncObject> AsyncObject::create(Machine &m, int64_t numMissing) {
  auto object = llvm::makeIntrusiveRefCnt<AsyncObject>();
  object->createdBy = m.getOp();
  object->numMissing = numMissing;
  // At a limit, the machine stops at its next step.
  (void)m.charge(stepsPerObject);
  if (FailureOr<Reservation> bytes = m.reserve(bytesPerObject);
      succeeded(bytes))
    object->reservation = std::move(*bytes);
  return object;
}

void AsyncObject::complete(Machine &m, const VectorClock &after,
                           bool hasFailed) {
  clock.join(after);
  isError |= hasFailed;
  if (--numMissing != 0)
    return;
  auto woken = std::exchange(waiters, {});
  for (Task *waiter : llvm::reverse(woken))
    m.getScheduler().notify(*waiter, clock);
  for (const Ref<AsyncObject> &group : std::exchange(groups, {}))
    group->complete(m, clock, isError);
}

void AsyncObject::addWaiter(Task &task) {
  if (isReady()) {
    task.strand.clock.join(clock);
    return;
  }
  ++task.numAwaited;
  waiters.push_back(&task);
}

LogicalResult AsyncObject::use(Machine &m) {
  if (!m.getOptions().checkRefCounts || hasEscaped)
    return success();
  if (releasedBy)
    return m.fault(
        FindingKind::RefCount,
        "uses an async object after its last reference was dropped",
        {{createdBy->getLoc(), "the object was created here"},
         {releasedBy->getLoc(), "the last reference was dropped here"}});
  const Strand &strand = m.getScheduler().getCurrent().strand;
  while (!uses.empty() && strand.isAfter(uses.back().strand, uses.back().time))
    uses.pop_back();
  uses.push_back(getMoment(m));
  return success();
}

LogicalResult AsyncObject::dropReferences(Machine &m, int64_t count) {
  if (!m.getOptions().checkRefCounts || hasEscaped)
    return success();
  Fault::Note creation = {createdBy->getLoc(), "the object was created here"};
  if (count > references)
    return m.fault(FindingKind::RefCount,
                   "drops " + Twine(count) + " of " + Twine(references) +
                       " references",
                   creation);
  drops.join(m.getScheduler().publish());
  references -= count;
  if (references > 0)
    return success();
  releasedBy = m.getOp();
  for (const Moment &use : std::exchange(uses, {}))
    if (drops.get(use.strand) < use.time)
      return m.fault(
          FindingKind::RefCount,
          "drops the last reference to an object that may still be in use",
          {{use.op->getLoc(), "another task uses it here"}, creation});
  return success();
}

AsyncObject *interp::useAsyncOperand(Machine &m, unsigned index) {
  auto *object = m.expect<AsyncObject>(m.operand(index));
  return object && succeeded(object->use(m)) ? object : nullptr;
}

LogicalResult interp::createGroup(Machine &m) {
  Indices size;
  if (failed(m.getIndexOperands(0, 1, size)))
    return failure();
  Ref<AsyncObject> group = AsyncObject::create(m, size[0]);
  group->groupSize = size[0];
  m.setResult(0, std::move(group));
  return success();
}

LogicalResult interp::addToGroup(Machine &m) {
  AsyncObject *member = useAsyncOperand(m, 0), *group = useAsyncOperand(m, 1);
  if (!member || !group || failed(m.charge(stepsPerObject)))
    return failure();
  if (group->numAdded >= group->groupSize)
    return m.fault(
        FindingKind::UndefinedBehavior,
        "adds to a group of size " + Twine(group->groupSize) + " that is full",
        {{group->createdBy->getLoc(), "the group was created here"}});
  // Among tasks, the rank depends on the schedule; other seeds show that.
  m.setResult(0, Scalar::ofInt(group->numAdded++));
  group->clock.join(m.getScheduler().publish());
  if (member->isReady())
    group->complete(m, member->clock, member->isError);
  else
    member->groups.push_back(group);
  return success();
}

LogicalResult interp::block(Machine &m, AsyncObject &object) {
  object.addWaiter(m.getScheduler().getCurrent());
  return failed(m.getScheduler().wait()) ? failure() : object.use(m);
}

LogicalResult interp::loadPayload(Machine &m, AsyncObject &value) {
  if (value.storedAt) {
    m.setResult(0, value.payload);
    return success();
  }
  FailureOr<RuntimeValue> nothing =
      m.makeFilled(m.getOp()->getResult(0).getType(), m.makeUninitialized());
  if (succeeded(nothing))
    m.setResult(0, std::move(*nothing));
  return nothing;
}

LogicalResult interp::raiseError(Machine &m, const Twine &message) {
  if (m.getScheduler().getCurrent().asyncFrame == &m.getFrame())
    return failure();
  return m.fault(FindingKind::RuntimeCrash, message);
}
