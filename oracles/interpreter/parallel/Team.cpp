//===- Team.cpp - Threads that run one body together ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/parallel/Team.h"

using namespace assay;
using namespace assay::interp;

static constexpr uint64_t stepsPerThread = 40;

LogicalResult interp::runTeam(Machine &m, unsigned size,
                              const Ref<Object> &team,
                              function_ref<LogicalResult(unsigned)> body) {
  Scheduler &scheduler = m.getScheduler();
  Task &leader = scheduler.getCurrent();
  SmallVector<Task *> members;
  for (unsigned rank = 0; rank < size; ++rank) {
    Task *member = scheduler.create([&leader, body, rank](Machine &m) {
      if (failed(body(rank)) || failed(m.releaseStackBuffers(0, m.getOp())))
        return failure();
      m.getScheduler().notify(leader, m.getScheduler().publishEnd());
      return success();
    });
    if (!member || failed(m.charge(stepsPerThread)))
      return failure();
    member->team = team;
    member->rank = rank;
    member->teamSize = size;
    member->outerCallDepth = leader.outerCallDepth + leader.calls.size();
    member->numAwaited = 1;
    members.push_back(member);
  }
  // The task that is readied last runs first.
  for (Task *member : llvm::reverse(members))
    scheduler.notify(*member, {});
  leader.numAwaited += size;
  return scheduler.wait();
}

LogicalResult interp::runCopyOfFrame(Machine &m, const Frame &prototype,
                                     MutableArrayRef<RuntimeValue> arguments) {
  Ref<Frame> frame = m.createFrame(*prototype.code);
  if (!frame)
    return failure();
  for (auto [value, slot] : prototype.code->captures)
    frame->slots[slot] = prototype.slots[slot];
  BlockCode &entry = frame->code->body->blocks.front();
  llvm::move(arguments, frame->slots.begin() + entry.firstArgument);
  Values none;
  return m.runFrame(*frame, entry, none);
}

Ref<Meeting::Offers> Meeting::attend(Machine &m, unsigned position,
                                     unsigned size, bool ordersMemory,
                                     RuntimeValue offer) {
  if (waiters.empty()) {
    place = m.getOp();
    offers = llvm::makeIntrusiveRefCnt<Offers>();
    offers->values.resize(size);
  } else if (place != m.getOp()) {
    (void)m.fault(FindingKind::Deadlock,
                  "waits for a thread that waits at another op",
                  {{place->getLoc(), "that thread waits here"}});
    return nullptr;
  }
  Scheduler &scheduler = m.getScheduler();
  Ref<Offers> all = offers;
  all->values[position] = std::move(offer);
  if (ordersMemory)
    clock.join(scheduler.publish());

  Task &self = scheduler.getCurrent();
  if (waiters.size() + 1 < size) {
    waiters.push_back(&self);
    ++self.numAwaited;
    return succeeded(scheduler.wait()) ? all : nullptr;
  }
  for (Task *waiter : llvm::reverse(waiters))
    scheduler.notify(*waiter, clock);
  self.strand.clock.join(std::exchange(clock, {}));
  waiters.clear();
  return all;
}
