//===- RaceDetector.cpp ---------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/RaceDetector.h"

#include "oracles/interpreter/Machine.h"
#include "oracles/interpreter/Scheduler.h"

using namespace assay;
using namespace assay::interp;

static bool isBefore(const RaceDetector::Access &access, const Task &task) {
  return task.strand.isAfter(access.strand, access.time);
}

const RaceDetector::Access *
RaceDetector::findUnordered(uint32_t list, const Task &task) const {
  for (; list; list = accesses[list].next)
    if (!isBefore(accesses[list], task))
      return &accesses[list];
  return nullptr;
}

/// Returns a new reference.
uint32_t RaceDetector::prepend(const Task &task, Operation *op, AccessKind kind,
                               uint32_t list) {
  uint32_t &number =
      recent[(llvm::DenseMapInfo<Operation *>::getHashValue(op) + int(kind)) %
             recent.size()];
  Access &last = accesses[number];
  if (last.references > 0 && last.op == op && last.kind == kind &&
      last.strand == task.strand.id && last.time == task.strand.time &&
      last.next == list) {
    ++last.references;
    return number;
  }

  if (freeList) {
    number = std::exchange(freeList, accesses[freeList].next);
  } else {
    // At the limit, the machine stops at its next step.
    (void)machine.reserveForever(sizeof(Access));
    number = accesses.size();
    accesses.emplace_back();
  }
  accesses[number] = {
      op, task.strand.id, task.strand.time, task.number, list, 1, kind};
  if (list)
    ++accesses[list].references;
  return number;
}

void RaceDetector::release(uint32_t list) {
  while (list && --accesses[list].references == 0) {
    uint32_t next = std::exchange(accesses[list].next, freeList);
    freeList = std::exchange(list, next);
  }
}

const RaceDetector::Access *RaceDetector::recordNew(AccessHistory::Cell &cell,
                                                    const Task &task,
                                                    Operation *op,
                                                    AccessKind kind) {
  const Access &head = accesses[cell.current];
  // Whatever races with this access races with the write just before it, too.
  if (head.kind == AccessKind::Write && head.strand == task.strand.id &&
      head.time == task.strand.time)
    return nullptr;
  if (!cell.current || head.kind != kind || kind == AccessKind::Write) {
    if (const Access *other = findUnordered(cell.current, task))
      return other;
    release(cell.previous);
    cell.previous = std::exchange(cell.current, prepend(task, op, kind, 0));
    return nullptr;
  }

  uint32_t rest = cell.current;
  if (isBefore(head, task)) {
    // What is before this access need not be kept beside it.
    do
      rest = accesses[rest].next;
    while (rest && isBefore(accesses[rest], task));
  } else {
    if (const Access *other = findUnordered(cell.previous, task))
      return other;
    if (head.task == task.number)
      return nullptr;
  }
  release(std::exchange(cell.current, prepend(task, op, kind, rest)));
  return nullptr;
}

const RaceDetector::Access *RaceDetector::retire(AccessHistory &history,
                                                 const Task &task) {
  uint32_t checked = 0;
  for (AccessHistory::Cell &cell : history.cells) {
    if (cell.current != checked)
      if (const Access *other = findUnordered(cell.current, task))
        return other;
    checked = cell.current;
    release(std::exchange(cell.current, 0));
    release(std::exchange(cell.previous, 0));
  }
  return nullptr;
}
