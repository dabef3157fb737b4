//===- RaceDetector.h - Accesses that nothing orders ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each element remembers its last two generations of accesses. A generation is
// one write, or any number of reads, or any number of atomic updates. An access
// must come after all of the generation before its own. Races are thus found
// under every schedule in which both accesses happen.
//
// What it can miss: of the reads that parallel iterations of one task make,
// only the first is kept. That loses a race only if the writer is another task,
// which has synchronised with that iteration and not with the rest.
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_ORACLES_INTERPRETER_RACEDETECTOR_H
#define ASSAY_ORACLES_INTERPRETER_RACEDETECTOR_H

#include "oracles/interpreter/Memory.h"
#include "oracles/interpreter/Scheduler.h"

#include <array>

namespace assay::interp {

struct AccessHistory {
  /// Lists of accesses, by their number in the detector; 0 is the empty list.
  struct Cell {
    uint32_t current = 0;
    uint32_t previous = 0;
  };

  std::vector<Cell> cells;
  Reservation reservation;
};

class RaceDetector {
public:
  /// A node of a list. Many elements share one, so it never changes.
  struct Access {
    Operation *op = nullptr;
    uint32_t strand = 0;
    uint32_t time = 0;
    uint32_t task = 0;
    uint32_t next = 0;
    uint32_t references = 0;
    AccessKind kind = AccessKind::Read;
  };

  explicit RaceDetector(Machine &machine) : machine(machine), accesses(1) {}

  /// Records an access, or returns an earlier one that it races with.
  const Access *record(AccessHistory::Cell &cell, const Task &task,
                       Operation *op, AccessKind kind) {
    const Access &head = accesses[cell.current];
    bool isKnown = head.kind == kind && head.strand == task.strand.id &&
                   head.time == task.strand.time;
    return isKnown ? nullptr : recordNew(cell, task, op, kind);
  }
  /// Forgets a buffer's accesses, or returns one that is not before `task`.
  const Access *retire(AccessHistory &history, const Task &task);

private:
  const Access *recordNew(AccessHistory::Cell &cell, const Task &task,
                          Operation *op, AccessKind kind);
  const Access *findUnordered(uint32_t list, const Task &task) const;
  uint32_t prepend(const Task &task, Operation *op, AccessKind kind,
                   uint32_t list);
  void release(uint32_t list);

  Machine &machine;
  std::vector<Access> accesses;
  uint32_t freeList = 0;
  /// The last node of each op, by hash, which a loop can use again.
  std::array<uint32_t, 64> recent = {};
};

} // namespace assay::interp

#endif // ASSAY_ORACLES_INTERPRETER_RACEDETECTOR_H
